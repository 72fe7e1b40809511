#pragma once

#include "gui/editor/git/GitState.h"
#include "gui/editor/git/GitWorker.h"

#include <QTimer>

namespace kiln {

class OpenFiles;
class Workspace;

/// Keeps up with the open project's repository for as long as someone watches.
class GitSession : public QObject {
    Q_OBJECT

public:
    GitSession(Workspace& workspace, const OpenFiles& files, QObject* parent);

    const std::filesystem::path& folder() const { return m_folder; }
    const GitState& state() const { return m_state; }

    void setWatched(bool isWatched);
    /// Looks again, after any work that was begun before.
    void refresh();

    /// Has `work` return a Result off the editor's thread, and gives that to `done`.
    template <class Work, class Done> void run(Work work, Done done) { m_worker.run(std::move(work), std::move(done)); }

    /// As run(), for `work` that takes the repository.
    template <class Work, class Done> void runInRepository(Work work, Done done)
    {
        run(
            [folder = m_folder, work = std::move(work)] {
                const Result<git::Repository> repository = git::Repository::open(folder);
                return repository ? work(*repository) : repository.error();
            },
            std::move(done));
    }

signals:
    /// After each look, even one that found nothing new.
    void stateChanged();

private:
    void followProject();
    void followEdits();
    void survey();

    Workspace* m_workspace;
    const OpenFiles* m_files;
    std::filesystem::path m_folder;
    GitState m_state;
    std::shared_ptr<const Document> m_front; ///< The copy that was last surveyed, until the next edit.
    QTimer m_nextLook;
    bool m_isWatched = false;
    bool m_isSurveying = false;
    bool m_isOutdated = false; ///< The survey under way began too early.
    GitSurveyor m_surveyor;    ///< The worker's.
    GitWorker m_worker;        ///< Last, so that it ends before what it uses is destroyed.
};

} // namespace kiln
