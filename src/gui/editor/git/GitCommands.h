#pragma once

#include "gui/editor/git/GitState.h"
#include "gui/editor/git/GitTransfer.h"

namespace kiln {

class GitSession;
class OpenFiles;
class Workspace;

/// What the user can do with the repository, with the questions that keep them from losing work. One command runs at
/// a time, in the background, and shows its own failure.
class GitCommands : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    GitCommands(Workspace& workspace, OpenFiles& files, GitSession& session, QWidget* window, QObject* parent);

    bool isBusy() const { return m_isBusy; }
    /// What is being done, or else how the last command ended.
    const QString& activity() const { return m_activity; }
    /// Null unless the network is in use.
    const GitTransfer* transfer() const { return m_transfer.get(); }
    void cancelTransfer();

    void startRepository();
    /// Registers the merge driver, and adds .gitignore and .gitattributes, where each is missing.
    void setUp();
    void commit(const StringList& paths, const QString& message);

    void createBranch();
    void switchTo(const git::Branch& branch);
    void merge(const git::Branch& branch);
    void abortMerge();
    void settle(const ListedFile& file, git::Choice choice);

    /// `version` names the revision to the user, as in "the last commit".
    void restoreFile(const ListedFile& file, const std::string& revision, const QString& version);
    void restoreObject(const ListedFile& file, ObjectId object, const std::string& revision);

    void chooseRemote();
    void fetch();
    void pull();
    void push();

signals:
    void activityChanged();
    void committed();

private:
    /// It returns what to tell the user.
    using Work = std::function<Result<QString>(const git::Repository&)>;

    bool prepareToChangeFiles();
    void perform(const QString& activity, const QString& whatFailed, Work work);
    void exchange(const QString& activity, const QString& whatFailed, GitTransfer::Work work,
                  const std::function<void()>& next);
    void askForRemote(const std::function<void()>& next);
    void setActivity(const QString& activity, bool isBusy);
    void finish(const Result<QString>& result, const QString& whatFailed);

    Workspace* m_workspace;
    OpenFiles* m_files;
    GitSession* m_session;
    QWidget* m_window;
    std::unique_ptr<GitTransfer> m_transfer;
    QString m_activity;
    bool m_isBusy = false;
};

} // namespace kiln
