#include "gui/editor/keys/CommandList.h"

#include "gui/editor/viewport/Viewport.h"

#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>

namespace kiln {
namespace {

QString withoutMnemonics(QString text)
{
    static const QRegularExpression marked("&(.)");
    return text.replace(marked, "\\1");
}

QString commandIdOf(const QAction& action, const QString& place)
{
    if (!action.objectName().isEmpty())
        return action.objectName();
    if (const auto* dock = qobject_cast<const QDockWidget*>(action.parent()))
        return "dock " + dock->objectName();
    return place + ' ' + withoutMnemonics(action.text());
}

QList<ListedCommand> commandsAmong(const QList<QAction*>& actions, const QString& place)
{
    QList<ListedCommand> found;
    for (QAction* action : actions) {
        const QString title = withoutMnemonics(action->text());
        if (action->menu())
            found += commandsIn(*action->menu(), place.isEmpty() ? title : place + QStringLiteral(" › ") + title);
        else if (!action->isSeparator() && !title.isEmpty())
            found.push_back({action, commandIdOf(*action, place), place});
    }
    return found;
}

} // namespace

QString ListedCommand::title() const
{
    return action ? withoutMnemonics(action->text()) : QString();
}

QList<ListedCommand> commandsIn(QMenu& menu, const QString& place)
{
    return commandsAmong(menu.actions(), place);
}

QList<ListedCommand> commandsOf(QMainWindow& window)
{
    QList<ListedCommand> all = commandsAmong(window.menuBar()->actions(), {});
    if (const auto* viewport = window.findChild<Viewport*>())
        all += commandsAmong(viewport->actions(), QMainWindow::tr("Tools of the view"));
    all += commandsAmong(window.actions(), {});

    QList<ListedCommand> once;
    QSet<const QAction*> seen;
    for (const ListedCommand& command : qAsConst(all)) {
        if (!seen.contains(command.action))
            once << command;
        seen << command.action;
    }
    return once;
}

QList<QMenu*> menusOf(QMainWindow& window)
{
    QList<QMenu*> menus;
    for (QList<QAction*> pending = window.menuBar()->actions(); !pending.isEmpty();) {
        if (QMenu* menu = pending.takeFirst()->menu()) {
            menus << menu;
            pending += menu->actions();
        }
    }
    return menus;
}

QMenu* menuTitled(QMainWindow& window, const QString& title)
{
    for (const QAction* action : window.menuBar()->actions()) {
        if (withoutMnemonics(action->text()) == title)
            return action->menu();
    }
    return nullptr;
}

QKeySequence sequenceOf(const QKeyEvent& event)
{
    const int key = event.key();
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr
                            || key == Qt::Key_Super_L || key == Qt::Key_Super_R;
    if (isModifier || key == 0 || key == Qt::Key_unknown)
        return {};
    Qt::KeyboardModifiers held = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // Shift has already made '!' of '1'.
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(static_cast<uint>(key)))
        held.setFlag(Qt::ShiftModifier, false);
    return {(key == Qt::Key_Backtab ? int{Qt::Key_Tab} : key) | static_cast<int>(held)};
}

QString keysText(const QList<QKeySequence>& keys)
{
    QStringList names;
    for (const QKeySequence& key : keys)
        names << key.toString(QKeySequence::NativeText);
    return names.join(QMainWindow::tr("  or  "));
}

} // namespace kiln
