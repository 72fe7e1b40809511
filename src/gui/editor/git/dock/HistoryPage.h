#pragma once

#include "gui/editor/git/dock/ChangeBrowser.h"
#include "tools/git/Commits.h"

class QPushButton;

namespace kiln {

/// The branch's commits, and what the selected one changed.
class HistoryPage : public QSplitter {
    Q_OBJECT

public:
    HistoryPage(GitSession& session, GitCommands& commands);

protected:
    void showEvent(QShowEvent* event) override;

private:
    static constexpr std::size_t commitsAtOnce = 200;

    std::vector<ChangeBrowser::RowAction> actionsFor(const ListedFile& file, ObjectId object) const;
    void followHead();
    void load();
    void showCommits(std::vector<git::Commit> commits);
    void showSelected();

    GitSession* m_session;
    GitCommands* m_commands;
    QTreeWidget* m_list;
    QPushButton* m_older;
    ChangeBrowser* m_browser;
    std::vector<git::Commit> m_commits;
    git::Commit m_shown; ///< In the browser.
    std::string m_head;  ///< Where the list starts.
    std::size_t m_most = commitsAtOnce;
    bool m_isDescribing = false;
};

} // namespace kiln
