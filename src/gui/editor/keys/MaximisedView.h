#pragma once

#include <QAction>

class QMainWindow;

namespace kiln {

/// While it is checked, the window's docks are put away, so that the 3D view has all the room. Floating ones stay.
/// Uncheck it before saving or replacing the layout. It does so itself as the window closes.
class MaximisedView : public QAction {
public:
    explicit MaximisedView(QMainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void putDocksAway();

    QMainWindow* m_window;
    QByteArray m_layout;
};

} // namespace kiln
