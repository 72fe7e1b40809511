#pragma once

#include "gui/editor/git/GitState.h"

#include <QSplitter>

#include <set>

class QPlainTextEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace kiln {

class GitCommands;
class GitSession;

/// Changed files with their changes in words, beside the details of the selected row and what can be done to it.
class ChangeBrowser : public QSplitter {
    Q_OBJECT

public:
    struct RowAction {
        QString name; ///< The button's object name.
        QString text;
        std::function<void()> run;
    };

    /// `object` is empty for a file's own row, and for a change that is not to an object of a scene.
    using Actions = std::function<std::vector<RowAction>(const ListedFile& file, ObjectId object)>;

    /// With `choosesFiles`, each file has a check box.
    ChangeBrowser(GitSession& session, const GitCommands& commands, bool choosesFiles, const QString& emptyHint,
                  Actions actions);

    /// What differs between two revisions, of which an empty `to` means now. The selection, the folds and the check
    /// boxes stay. `overview` is shown while no row is selected.
    void showFiles(std::vector<ListedFile> files, const std::string& from, const std::string& to,
                   const QString& overview = {});
    StringList chosenPaths() const;

signals:
    void choiceChanged();

private:
    QTreeWidgetItem* makeRows(const ListedFile& file) const;
    void showSelected();
    void showActions(const std::vector<RowAction>& actions);

    GitSession* m_session;
    bool m_choosesFiles;
    Actions m_actions;
    QTreeWidget* m_list;
    QWidget* m_buttons;
    QPlainTextEdit* m_details;
    std::vector<ListedFile> m_files; ///< In the order of the list's top rows.
    std::string m_from;
    std::string m_to;
    QString m_overview;
    std::set<std::string> m_leftOut;
    std::map<std::string, bool> m_isUnfolded; ///< Where the user has said.
    int m_lastRequest = 0;                    ///< Only the latest line diff is shown.
};

} // namespace kiln
