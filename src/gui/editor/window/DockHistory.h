#pragma once

#include <QDockWidget>
#include <QPointer>
#include <QTimer>

#include <vector>

class QMainWindow;

namespace kiln {

/// When a dock closes, brings back the tab that was in front before it, as high as it was. Qt would show the next tab.
class DockHistory : public QObject {
public:
    explicit DockHistory(QMainWindow& window);

    /// For when the docks have been arranged anew.
    void forget();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Showing {
        QPointer<QDockWidget> dock;
        int height = 0; ///< The last that it had while no RoomyDock held the room; 0 if there was none.
    };

    Showing successorOf(QDockWidget& dock) const;
    void restoreHeight();
    void noteDocksInFront();
    bool isRoomTaken() const;

    QMainWindow* m_window;
    QTimer m_settled;                ///< A dock can be in front for a moment while others are moved.
    std::vector<Showing> m_showings; ///< One for each dock, with the latest first.
    Showing m_successor;             ///< Of the dock that is closing.
};

} // namespace kiln
