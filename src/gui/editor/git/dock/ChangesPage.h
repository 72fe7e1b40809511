#pragma once

#include "gui/editor/git/dock/ChangeBrowser.h"

class QPushButton;

namespace kiln {

class OpenFiles;

/// What has changed since the last commit, and the means to make the next.
class ChangesPage : public QWidget {
    Q_OBJECT

public:
    ChangesPage(GitSession& session, GitCommands& commands, OpenFiles& files);

private:
    std::vector<ChangeBrowser::RowAction> actionsFor(const ListedFile& file, ObjectId object) const;
    void showState();
    void showCommitButton();

    GitSession* m_session;
    GitCommands* m_commands;
    OpenFiles* m_files;
    ChangeBrowser* m_browser;
    QPlainTextEdit* m_message;
    QPushButton* m_commit;
    QString m_mergeMessage; ///< As last offered.
};

} // namespace kiln
