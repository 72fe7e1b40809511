#pragma once

#include <QObject>

class QKeySequence;

namespace kiln {

class Keymap;

/// Decides who gets a key that a command of the window has.
///
/// A key that could be typing or moving about is left to the widget that has the keyboard, unless that is the 3D view
/// or a list. Where Qt finds a key ambiguous, and would do nothing, a dock's own command comes before the window's, and
/// the window's before a mnemonic of the menu bar.
class KeyScope : public QObject {
public:
    KeyScope(QWidget& window, Keymap& keymap);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasKeyboard() const;
    bool belongsToWidget(const QWidget& focus, const QKeySequence& key) const;
    bool settleAmbiguous(const QKeySequence& key) const;

    QWidget* m_window;
    const Keymap* m_keymap;
};

} // namespace kiln
