#pragma once

#include "core/base/Result.h"

#include <QObject>

#include <glm/glm.hpp>

#include <functional>
#include <memory>

class QMenu;

namespace kiln {

class CodePanel;
class FileMove;
class ProjectIndex;
class Workspace;

namespace audio {
class Audition;
}

/// What can be done to a project's files. Paths are the project's, and failures are shown.
class AssetCommands : public QObject {
    Q_OBJECT

public:
    /// `placement` says where a new object goes. Dialogs belong to `window`.
    AssetCommands(Workspace& workspace, CodePanel& code, std::function<glm::vec3()> placement, QWidget* window);
    ~AssetCommands() override;

    ProjectIndex& index() const { return *m_index; }
    void fillMenu(QMenu& menu, const std::string& path);

    /// What a double click means: it opens, places, plays or assigns the file.
    void activate(const std::string& path);
    /// A file that names another, as the user knows it.
    static QString titleOfUser(const std::string& file);
    /// Goes to the object or the line that names a file.
    void showUse(const Location& user);
    bool isPlayingSound() const;

    /// Of a file or a folder.
    bool move(const std::string& from, const std::string& to);
    void askToMove(const std::string& path);
    /// Warns of what uses it, and moves it to the desktop's trash.
    void askToDelete(const std::string& path);
    /// Relinks every missing file that has been found again.
    void relinkFound();

signals:
    void missingRequested();
    void selectionRequested(const QString& path);

private:
    bool perform(const Result<FileMove>& move);
    void askToRelink(const std::string& missing);
    void toggleSound(const std::string& path);

    Workspace* m_workspace;
    CodePanel* m_code;
    std::function<glm::vec3()> m_placement;
    QWidget* m_window;
    ProjectIndex* m_index;
    std::unique_ptr<audio::Audition> m_audition;
    std::string m_heard; ///< The sound that was last played.
};

} // namespace kiln
