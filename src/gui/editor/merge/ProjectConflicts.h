#pragma once

#include "core/base/Diagnostics.h"
#include "core/base/Jobs.h"
#include "core/scene/Edit.h"
#include "gui/editor/merge/ConflictScan.h"

#include <QObject>
#include <QTimer>

#include <set>

namespace kiln {

class Workspace;

/// The unsettled conflicts of the open project, with the edits that are not saved yet taken into account.
class ProjectConflicts : public QObject {
    Q_OBJECT

public:
    ProjectConflicts(Workspace& workspace, QObject* parent);

    /// Those of the open scene come first. There are none during play.
    const std::vector<MergeConflict>& all() const { return m_all; }

    /// One undo step. Each other scene that is concerned is opened in a tab, and gets a step of its own.
    Result<> settle(const std::vector<MergeConflict>& conflicts, MergeSide side);

signals:
    void changed();

private:
    void followDocument();
    void followEdit(const Edit& edit);
    void startScan();
    void finishScan(const std::filesystem::path& root, ConflictsByFile found);
    void refresh();
    void updateWarnings(const std::vector<MergeConflict>& now);
    Result<> settleInFront(const std::vector<MergeConflict>& conflicts, MergeSide side);

    Workspace* m_workspace;
    std::vector<MergeConflict> m_all;
    std::vector<Diagnostic> m_withdrawn; ///< The warnings of settled conflicts, for when undo brings one back.
    std::filesystem::path m_root;
    ConflictsByFile m_onDisk;
    std::set<std::string> m_edited; ///< Files that an edit may have given a conflict, as undoing a saved pick does.
    std::optional<ConflictsByFile> m_inOtherTabs; ///< Each file that they have not saved, conflicts or not.
    QTimer m_refreshTimer;
    QTimer m_scanTimer;
    bool m_isScanning = false;
    ConflictScan m_scan; ///< Only the worker uses it.
    Jobs m_worker{1};    ///< Last, so that it ends first.
};

} // namespace kiln
