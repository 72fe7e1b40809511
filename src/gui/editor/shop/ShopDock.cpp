#include "gui/editor/shop/ShopDock.h"

#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/shop/ShopPanel.h"

#include <QBoxLayout>

namespace kiln {

ShopDock::ShopDock(Workspace& workspace, QMainWindow* window)
    : RoomyDock("shop", tr("Shop"), new QWidget, window)
    , m_workspace(&workspace)
{
    (new QVBoxLayout(widget()))->setContentsMargins({});
    // Queued, since a dock is in front for a moment while a layout is made.
    connect(this, &QDockWidget::visibilityChanged, this, &ShopDock::follow, Qt::QueuedConnection);
    connect(&workspace, &Workspace::opened, this, &ShopDock::follow);
}

void ShopDock::follow()
{
    if (m_panel && m_panel->project() != m_workspace->document().files().root()) {
        m_panel->hide();
        std::exchange(m_panel, nullptr)->deleteLater();
    }
    if (m_panel || visibleRegion().isEmpty())
        return;
    m_panel = new ShopPanel(*m_workspace);
    widget()->layout()->addWidget(m_panel);
}

} // namespace kiln
