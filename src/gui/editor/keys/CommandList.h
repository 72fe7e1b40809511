#pragma once

#include <QAction>
#include <QPointer>

class QKeyEvent;
class QMainWindow;
class QMenu;

namespace kiln {

/// An action as the keymap and the search know it.
struct ListedCommand {
    QPointer<QAction> action;
    QString id;    ///< Its objectName(), or one made from its dock's or its text. The same at each start.
    QString place; ///< The way to it, such as "Add › Particles".

    /// Without the marks of mnemonics.
    QString title() const;
};

/// The actions of a menu and of its submenus, in order.
QList<ListedCommand> commandsIn(QMenu& menu, const QString& place = {});
/// Those of the menu bar, then the 3D view's and the window's own that are in no menu. Each comes once.
QList<ListedCommand> commandsOf(QMainWindow& window);

/// Those of the menu bar, and all below them.
QList<QMenu*> menusOf(QMainWindow& window);
/// Null if the menu bar has none with this title, which is given without '&'.
QMenu* menuTitled(QMainWindow& window, const QString& title);

/// As a shortcut names it. Empty for a modifier alone.
QKeySequence sequenceOf(const QKeyEvent& event);
/// As the user reads them.
QString keysText(const QList<QKeySequence>& keys);

} // namespace kiln
