#include "gui/editor/keys/EditorKeys.h"

#include "gui/editor/keys/CommandSearch.h"
#include "gui/editor/keys/KeyScope.h"
#include "gui/editor/keys/KeymapTables.h"
#include "gui/editor/keys/KeysDialog.h"
#include "gui/editor/keys/MaximisedView.h"
#include "gui/editor/viewport/ObjectCommands.h"
#include "gui/editor/widgets/Commands.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolButton>

namespace kiln {

EditorKeys::EditorKeys(Workspace& workspace, Viewport& viewport, QMainWindow& window)
    : QObject(&window)
    , m_window(&window)
    , m_search(new CommandSearch(workspace, window))
{
    QMenu* edit = menuTitled(window, tr("Edit"));
    QMenu* add = menuTitled(window, tr("Add"));
    QMenu* view = menuTitled(window, tr("View"));
    assert(edit && add && view);

    auto* object = new QMenu(tr("&Object"), &window);
    window.menuBar()->insertMenu(view->menuAction(), object);
    const auto* commands = new ObjectCommands(workspace, viewport, *object);
    object->addSeparator();
    object->addActions(commands->selectionActions());
    view->addSeparator();
    view->addAction(new MaximisedView(window));
    addSearchTo(*add);

    edit->addSeparator();
    edit->addAction(
        makeCommand(this, "search", tr("&Search…"), {tr("Ctrl+Shift+P")}, [this] { m_search->searchEverything(); }));
    QAction* keys = makeCommand(this, "keys", tr("&Keys…"), {}, [this] {
        auto* dialog = new KeysDialog(*m_keymap, m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    keys->setIcon(theme::icon("keyboard"));
    edit->addAction(keys);

    m_keymap = new Keymap(window);
    new KeyScope(window, *m_keymap);
    addKeymapsTo(*edit->addMenu(tr("Key&map")));
}

void EditorKeys::addSearchTo(QMenu& addMenu)
{
    QAction* action = makeCommand(this, "add", tr("Add by Name…"), {tr("Ctrl+A")},
                                  [this, &addMenu] { m_search->searchMenu(addMenu, tr("Add an object")); });
    action->setIcon(theme::icon("search"));
    action->setAutoRepeat(false);
    addMenu.insertAction(addMenu.insertSeparator(addMenu.actions().value(0)), action);

    // The buttons that open the menu name the key too.
    connect(action, &QAction::changed, this, [this, action, &addMenu, shown = action->shortcut()]() mutable {
        for (QToolButton* button : m_window->findChildren<QToolButton*>()) {
            if (button->menu() == &addMenu)
                button->setToolTip(Keymap::retitled(button->toolTip(), shown, action->shortcut()));
        }
        shown = action->shortcut();
    });
}

void EditorKeys::addKeymapsTo(QMenu& menu)
{
    auto* group = new QActionGroup(this);
    for (const KeymapTable& table : KeymapTable::all()) {
        QAction* action = group->addAction(table.title);
        action->setObjectName("keymap-" + table.name);
        action->setCheckable(true);
        action->setChecked(&m_keymap->table() == &table);
        menu.addAction(action);
        connect(m_keymap, &Keymap::changed, action, [this, action, &table] {
            if (&m_keymap->table() == &table)
                action->setChecked(true);
        });
        connect(action, &QAction::toggled, this, [this, &table](bool on) {
            if (on && &m_keymap->table() != &table)
                m_keymap->choose(table.name);
        });
    }
}

} // namespace kiln
