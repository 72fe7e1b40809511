#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;
class QMenu;
class QToolButton;

namespace kiln {

class GitCommands;
class GitSession;

/// For the dock's title bar: its pages, the branch, how that stands to the remote, and pull and push.
class GitBar : public QWidget {
    Q_OBJECT

public:
    GitBar(GitSession& session, GitCommands& commands);

    /// The ids of its buttons are 0 for the changes and 1 for the history.
    QButtonGroup* tabs() const { return m_tabs; }

private:
    QToolButton* addButton(const char* name, const char* icon, const QString& text, const QString& toolTip);
    void fillBranchMenu(QMenu& menu);
    void showState();

    GitSession* m_session;
    GitCommands* m_commands;
    QButtonGroup* m_tabs;
    QLabel* m_standing;
    QToolButton* m_branch = nullptr;
    QList<QToolButton*> m_buttons;
};

} // namespace kiln
