#include "gui/editor/session/Layouts.h"

#include "gui/editor/QtText.h"
#include "gui/editor/keys/MaximisedView.h"
#include "gui/editor/widgets/Commands.h"
#include "gui/editor/widgets/RoomyDock.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QUrl>

namespace kiln {
namespace {

constexpr const char* currentLayoutSetting = "layouts/current";
constexpr const char* ownLayoutsSetting = "layouts/own";

struct BuiltInLayout {
    const char* name;
    std::vector<const char*> docks; ///< To open and bring to the front, in this order.
};

const std::array<BuiltInLayout, 5> builtInLayouts{{{"Scene", {"assets"}},
                                                   {"Logic", {"bricks"}},
                                                   {"Shading", {"graph"}},
                                                   {"Interface", {"code", "assets"}},
                                                   {"Debug", {"debugger"}}}};

QString stateSetting(const QString& layout)
{
    return layout == builtInLayouts.front().name ? "window/layout" : "layouts/of-" + QUrl::toPercentEncoding(layout);
}

QStringList ownLayouts()
{
    return QSettings().value(ownLayoutsSetting).toStringList();
}

QStringList allLayouts()
{
    QStringList names;
    for (const BuiltInLayout& layout : builtInLayouts)
        names << layout.name;
    return names + ownLayouts();
}

} // namespace

Layouts::Layouts(QMainWindow& window, std::function<void()> arrangePlainly)
    : QObject(&window)
    , m_window(&window)
    , m_arrangePlainly(std::move(arrangePlainly))
    , m_menu(new QMenu(tr("&Layout"), &window))
    , m_buttons(new QToolBar)
    , m_choices(new QActionGroup(this))
    , m_remove(makeCommand(this, "delete-layout", tr("&Delete Layout"), {}, [this] { removeCurrent(); }))
    , m_current(QSettings().value(currentLayoutSetting).toString())
{
    if (!allLayouts().contains(m_current))
        m_current = builtInLayouts.front().name;
    m_buttons->setObjectName("layouts");
    m_buttons->toggleViewAction()->setVisible(false);
    m_menu->addSeparator();
    m_menu->addAction(makeCommand(this, "save-layout", tr("Save Layout &As…"), {}, [this] { askForName(); }));
    m_menu->addAction(makeCommand(this, "reset-layout", tr("&Reset Layout"), {}, [this] { arrangeAfresh(); }));
    m_menu->addAction(m_remove);
    listAll();
}

void Layouts::save() const
{
    MaximisedView::end(*m_window);
    QSettings settings;
    settings.setValue(stateSetting(m_current), m_window->saveState());
    settings.setValue(currentLayoutSetting, m_current);
}

void Layouts::switchTo(const QString& name)
{
    if (name == m_current)
        return;
    save();
    m_current = name;
    QSettings().setValue(currentLayoutSetting, m_current);
    arrange();
    listAll();
}

void Layouts::saveAs(const QString& name)
{
    if (!allLayouts().contains(name))
        QSettings().setValue(ownLayoutsSetting, ownLayouts() << name);
    m_current = name;
    save();
    listAll();
}

void Layouts::arrange()
{
    const QByteArray state = QSettings().value(stateSetting(m_current)).toByteArray();
    if (state.isEmpty())
        return arrangeAfresh();
    m_arrangePlainly(); // For the docks that it does not know.
    m_window->restoreState(state);
}

void Layouts::arrangeAfresh()
{
    MaximisedView::end(*m_window);
    m_arrangePlainly();
    const auto known =
        std::ranges::find_if(builtInLayouts, [this](const auto& each) { return m_current == each.name; });
    for (const char* name : (known == builtInLayouts.end() ? builtInLayouts.front() : *known).docks) {
        auto* dock = m_window->findChild<QDockWidget*>(name);
        if (auto* roomy = qobject_cast<RoomyDock*>(dock))
            roomy->takeRoom();
        else if (dock->isHidden())
            dock->toggleViewAction()->trigger();
        dock->raise();
    }
    if (auto* code = m_window->findChild<QDockWidget*>("code"); code && !code->isHidden())
        m_window->resizeDocks({code}, {m_window->height() * 28 / 100}, Qt::Vertical);
}

void Layouts::askForName()
{
    const QString name = QInputDialog::getText(m_window, tr("Save Layout"), tr("Name")).trimmed();
    if (!name.isEmpty())
        saveAs(name);
}

void Layouts::removeCurrent()
{
    const QString name = m_current;
    QStringList own = ownLayouts();
    own.removeAll(name);
    QSettings().setValue(ownLayoutsSetting, own);
    switchTo(builtInLayouts.front().name);
    QSettings().remove(stateSetting(name));
}

void Layouts::listAll()
{
    const QStringList names = allLayouts();
    QStringList listed;
    for (QAction* action : m_choices->actions()) {
        listed << action->data().toString();
        if (!names.contains(listed.back()))
            delete action;
    }
    for (const QString& name : names) {
        if (listed.contains(name))
            continue;
        const int place = m_choices->actions().size();
        const QList<QKeySequence> keys =
            place < 9 ? QList<QKeySequence>{tr("Ctrl+%1").arg(place + 1)} : QList<QKeySequence>();
        QAction* action =
            makeCommand(this, "layout " + name, plainMenuText(name), keys, [this, name] { switchTo(name); });
        action->setData(name);
        action->setToolTip(plainToolTip(tr("The layout %1").arg(name)));
        action->setCheckable(true);
        m_choices->addAction(action);
        m_menu->insertAction(m_menu->actions().at(place), action);
        m_buttons->addAction(action);
    }
    for (QAction* action : m_choices->actions())
        action->setChecked(action->data() == m_current);
    m_remove->setEnabled(ownLayouts().contains(m_current));
}

} // namespace kiln
