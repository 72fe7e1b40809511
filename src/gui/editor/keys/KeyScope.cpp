#include "gui/editor/keys/KeyScope.h"

#include "gui/editor/keys/Keymap.h"
#include "gui/editor/tree/SceneTreePanel.h"
#include "gui/editor/viewport/Viewport.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>

namespace kiln {
namespace {

int bareKeyOf(const QKeySequence& key)
{
    return key[0] & ~static_cast<int>(Qt::KeyboardModifierMask);
}

bool hasControl(const QKeySequence& key)
{
    return (key[0] & (Qt::CTRL | Qt::META)) != 0;
}

bool listsUse(const QKeySequence& key)
{
    const int bare = bareKeyOf(key);
    const bool movesAbout = bare >= Qt::Key_Home && bare <= Qt::Key_PageDown;
    return !hasControl(key) && (movesAbout || bare == Qt::Key_Tab || bare == Qt::Key_Return || bare == Qt::Key_Enter);
}

bool fieldsUse(const QKeySequence& key)
{
    const int bare = bareKeyOf(key);
    // Ctrl+Space asks for completions.
    return bare == Qt::Key_Space || listsUse(key) || (!hasControl(key) && bare <= Qt::Key_Backspace);
}

/// The enabled action with this key that acts only around the widget.
QAction* localActionFor(const QWidget* focus, const QKeySequence& key)
{
    for (const QWidget* widget = focus; widget; widget = widget->parentWidget()) {
        for (QAction* action : widget->actions()) {
            const bool reaches = action->shortcutContext() == Qt::WidgetWithChildrenShortcut
                                 || (action->shortcutContext() == Qt::WidgetShortcut && widget == focus);
            if (reaches && action->isEnabled() && action->shortcuts().contains(key))
                return action;
        }
    }
    return nullptr;
}

} // namespace

KeyScope::KeyScope(QWidget& window, Keymap& keymap) : QObject(&keymap), m_window(&window), m_keymap(&keymap)
{
    qApp->installEventFilter(this);
}

bool KeyScope::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Shortcut) {
        const auto* shortcut = static_cast<QShortcutEvent*>(event);
        return shortcut->isAmbiguous() && hasKeyboard() && settleAmbiguous(shortcut->key());
    }
    if (event->type() != QEvent::ShortcutOverride || watched != QApplication::focusWidget() || !hasKeyboard()
        || !belongsToWidget(*QApplication::focusWidget(), sequenceOf(*static_cast<QKeyEvent*>(event))))
        return false;
    event->accept();
    return true;
}

bool KeyScope::hasKeyboard() const
{
    const QWidget* active = QApplication::activeWindow();
    if (active && active->windowType() == Qt::Tool && active->parentWidget()) // A floating dock.
        active = active->parentWidget()->window();
    return active == m_window && !QApplication::activePopupWidget();
}

bool KeyScope::belongsToWidget(const QWidget& focus, const QKeySequence& key) const
{
    if (key.isEmpty() || qobject_cast<const Viewport*>(&focus))
        return false;
    const ListedCommand* holder = fieldsUse(key) ? m_keymap->holderOf(key) : nullptr;
    if (!holder || localActionFor(&focus, key))
        return false;
    // Naming what is not a field is safer than naming what is: any new kind of widget keeps its keys.
    if (!qobject_cast<const QAbstractItemView*>(&focus) || listsUse(key))
        return true;
    // In a list of other things, a letter that deletes would seem to mean those.
    return holder->id == "delete" && !qobject_cast<const SceneTreePanel*>(focus.parentWidget());
}

bool KeyScope::settleAmbiguous(const QKeySequence& key) const
{
    QAction* action = localActionFor(QApplication::focusWidget(), key);
    if (const ListedCommand* holder = m_keymap->holderOf(key); holder && !action)
        action = holder->action;
    if (!action || !action->isEnabled())
        return false;
    action->trigger();
    return true;
}

} // namespace kiln
