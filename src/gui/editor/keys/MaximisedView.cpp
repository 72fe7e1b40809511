#include "gui/editor/keys/MaximisedView.h"

#include "gui/editor/viewport/ViewportPanel.h"

#include <QDockWidget>
#include <QMainWindow>

namespace kiln {

MaximisedView::MaximisedView(QMainWindow& window) : QAction(tr("Ma&ximise View"), &window), m_window(&window)
{
    setObjectName("maximise-view");
    setCheckable(true);
    setAutoRepeat(false);
    setShortcut(tr("Ctrl+Shift+F11"));
    connect(this, &QAction::toggled, this, [this](bool on) {
        if (on)
            putDocksAway();
        else
            m_window->restoreState(m_layout);
    });
}

void MaximisedView::end(const QMainWindow& window)
{
    if (auto* action = window.findChild<QAction*>("maximise-view", Qt::FindDirectChildrenOnly))
        action->setChecked(false);
}

void MaximisedView::putDocksAway()
{
    m_layout = m_window->saveState();
    if (auto* view = m_window->findChild<ViewportPanel*>())
        view->setFocus();
    for (QDockWidget* dock : m_window->findChildren<QDockWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        if (!dock->isFloating())
            dock->hide();
    }
}

} // namespace kiln
