#include "gui/editor/session/SceneTabs.h"

#include "core/prefab/PrefabLibrary.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QMouseEvent>
#include <QToolButton>

namespace kiln {

SceneTabs::SceneTabs(Workspace& workspace, FileCommands& files) : m_workspace(&workspace), m_files(&files)
{
    setObjectName("sceneTabs");
    setExpanding(false);
    setDrawBase(false);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        m_files->showTab(index);
        refresh(); // The user may have chosen to stay.
    });
    connect(&workspace, &Workspace::tabsChanged, this, &SceneTabs::refresh);
    connect(&workspace, &Workspace::historyChanged, this, &SceneTabs::refresh);
    refresh();
}

void SceneTabs::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton && tabAt(event->pos()) >= 0)
        m_files->closeTab(tabAt(event->pos()));
    else
        QTabBar::mouseReleaseEvent(event);
}

/// The height is fixed, or the 3D view below would jump whenever a tab is styled anew.
QSize SceneTabs::tabSizeHint(int index) const
{
    constexpr int height = 28;
    return {QTabBar::tabSizeHint(index).width(), height};
}

void SceneTabs::refresh()
{
    const QSignalBlocker quiet(this);
    const std::vector<Workspace::TabInfo> tabs = m_workspace->tabs();
    while (count() > std::ssize(tabs))
        removeTab(count() - 1);
    while (count() < std::ssize(tabs)) {
        const int index = addTab({});
        QToolButton* closer = makeIconButton("close", Workspace::tr("Close"));
        closer->setIconSize({12, 12});
        connect(closer, &QToolButton::clicked, this, [this, index] { m_files->closeTab(index); }, Qt::QueuedConnection);
        setTabButton(index, RightSide, closer);
    }
    for (int index = 0; index < count(); ++index) {
        const QString file = toQt(tabs[index].file);
        const QString name = file.isEmpty() ? Workspace::tr("Untitled") : plainMenuText(file.section('/', -1));
        if (const QString text = tabs[index].isModified ? name + '*' : name; text != tabText(index)) {
            setTabText(index, text);
            setTabIcon(index, theme::icon(isPrefabFile(tabs[index].file) ? "prefab" : "environment", theme::dimText));
        }
        setTabToolTip(index, plainToolTip(file));
    }
    setCurrentIndex(m_workspace->currentTab());
}

} // namespace kiln
