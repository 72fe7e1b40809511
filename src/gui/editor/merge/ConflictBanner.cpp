#include "gui/editor/merge/ConflictBanner.h"

#include "gui/editor/QtText.h"
#include "gui/editor/merge/ConflictDialog.h"
#include "gui/editor/merge/ProjectConflicts.h"

#include <QLabel>
#include <QPushButton>

namespace kiln {

ConflictBanner::ConflictBanner(Workspace& workspace)
    : m_workspace(&workspace)
    , m_conflicts(new ProjectConflicts(workspace, this))
{
    connect(addButton("settleConflicts", tr("Settle…")), &QPushButton::clicked, this, &ConflictBanner::openDialog);
    connect(m_conflicts, &ProjectConflicts::changed, this, &ConflictBanner::followConflicts);
}

ConflictBanner::~ConflictBanner()
{
    delete m_dialog; // It is the window's child, so that it outlasts the last conflict, but it uses m_conflicts.
}

void ConflictBanner::followConflicts()
{
    const std::vector<MergeConflict>& all = m_conflicts->all();
    setVisible(!all.empty());
    if (all.empty())
        return;
    std::set<std::string> files;
    for (const MergeConflict& conflict : all)
        files.insert(conflict.location.file);
    const QString count = all.size() == 1 ? tr("a conflict") : tr("%1 conflicts").arg(all.size());
    const QString where = files.size() == 1 ? toQt(*files.begin()) : tr("%1 files").arg(files.size());
    label().setText(tr("A merge left %1 in %2. Pick which version to keep.").arg(count, where));
}

void ConflictBanner::openDialog()
{
    if (!m_dialog) {
        m_dialog = new ConflictDialog(*m_workspace, *m_conflicts, window());
        m_dialog->setAttribute(Qt::WA_DeleteOnClose);
    }
    m_dialog->show();
    m_dialog->raise();
    m_dialog->activateWindow();
}

} // namespace kiln
