#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace kiln {

class CommandSearch;
class Keymap;
class Viewport;
class Workspace;

/// Adds the searches, the Object menu and the choice of keys to a window whose menus are made, and applies the keymap.
/// Checking the action "keymap-NAME" chooses the KeymapTable of that name.
class EditorKeys : public QObject {
    Q_OBJECT

public:
    EditorKeys(Workspace& workspace, Viewport& viewport, QMainWindow& window);

private:
    void addSearchTo(QMenu& addMenu);
    void addKeymapsTo(QMenu& menu);

    QMainWindow* m_window;
    CommandSearch* m_search;
    Keymap* m_keymap = nullptr;
};

} // namespace kiln
