#pragma once

#include "core/scene/Journal.h"
#include "gui/editor/session/RecoveryFolder.h"

#include <QObject>

namespace kiln {

class CodePanel;
class Workspace;

/// Journals the unsaved text of the Code dock's files, a few times a second.
class CodeDrafts : public QObject {
public:
    CodeDrafts(Workspace& workspace, CodePanel& panel);

    /// Opens the file of an abandoned journal with its text as one undo step, and removes the journal.
    static Result<> recover(const std::filesystem::path& journal, Workspace& workspace, CodePanel& panel);

private:
    struct Draft {
        std::unique_ptr<Journal> journal;
        QString text;
    };

    void keepUp();

    Workspace* m_workspace;
    CodePanel* m_panel;
    RecoveryFolder m_folder;
    std::map<std::string, Draft> m_drafts;
    int m_lastNumber = 0;
};

} // namespace kiln
