#pragma once

#include "gui/editor/widgets/Dock.h"

class QMainWindow;

namespace kiln {

/// A dock that needs far more room than its neighbours at the bottom, so it takes that when it opens and gives it back
/// when it closes.
class RoomyDock : public Dock {
    Q_OBJECT

public:
    RoomyDock(const QString& name, const QString& title, QWidget* content, QMainWindow* window);

    /// Comes to the front.
    void takeRoom();
    /// For one that stays open behind other tabs: it then has the room only while it is in front.
    void followTabs();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    bool isAtBottom();
    void giveRoomBack();

    QMainWindow* m_window;
    bool m_followsTabs = false;
    bool m_wasInFront = false;
    bool m_wasBehind = false; ///< When it was last closed.
};

} // namespace kiln
