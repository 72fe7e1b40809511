#pragma once

#include <QAction>

class QMainWindow;

namespace kiln {

/// While it is checked, the window's docks are put away, so that the 3D view has all the room. Floating ones stay.
class MaximisedView : public QAction {
public:
    explicit MaximisedView(QMainWindow& window);

    /// Brings the docks back. Call it before saving or replacing the window's layout.
    static void end(const QMainWindow& window);

private:
    void putDocksAway();

    QMainWindow* m_window;
    QByteArray m_layout;
};

} // namespace kiln
