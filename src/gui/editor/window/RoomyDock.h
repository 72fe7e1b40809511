#pragma once

#include "gui/editor/window/Dock.h"

class QMainWindow;

namespace kiln {

/// A dock that needs far more room than its neighbours at the bottom, so it takes that when it opens and gives it back
/// when it closes.
class RoomyDock : public Dock {
public:
    RoomyDock(const QString& name, const QString& title, QWidget* content, QMainWindow* window);

    /// Comes to the front.
    void takeRoom();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    bool isAtBottom();

    QMainWindow* m_window;
};

} // namespace kiln
