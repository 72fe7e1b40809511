#pragma once

#include "gui/editor/keys/Keymap.h"

#include <QDialog>

class QComboBox;
class QLayout;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace kiln {

/// Chooses the keymap and rebinds commands. Each change takes effect at once.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(Keymap& keymap, QWidget* parent);

private:
    QLayout* makeButtons();
    void refresh();
    void filter();
    void enableButtons();
    /// Its action is null if no row is current.
    ListedCommand current() const;
    void askForKey(bool keepsOthers);
    void offer(const ListedCommand& command, const Keymap::Keys& keys);

    Keymap* m_keymap;
    QComboBox* m_tables;
    QLineEdit* m_filter;
    QTreeWidget* m_rows;
    QList<QPushButton*> m_rowButtons;
};

} // namespace kiln
