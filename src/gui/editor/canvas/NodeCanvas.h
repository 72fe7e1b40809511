#pragma once

#include "gui/editor/canvas/Board.h"
#include "gui/editor/canvas/CanvasView.h"

#include <QWidget>

class QMenu;

namespace kiln {

class CanvasCommands;
class CanvasDrag;
class FieldControls;
class Workspace;

/// Shows a CanvasModel as cards joined by wires, and turns the mouse and the keys into requests to it.
/// It knows nothing of what the nodes mean, and keeps only the view and the selection.
class NodeCanvas : public QWidget {
    Q_OBJECT

public:
    /// The model must outlive it. The workspace has the files that asset fields offer.
    NodeCanvas(CanvasModel& model, Workspace& workspace);
    ~NodeCanvas() override;

    CanvasModel& model() const { return *m_model; }
    CanvasCommands& commands() const { return *m_commands; }
    Board& board() { return m_board; }
    /// Shows the model as it is now. Its signals call this.
    void followModel();

    const CanvasView& view() const { return m_view; }
    void setView(const CanvasView& view);
    /// Of all nodes, if `nodes` is empty.
    void frame(const QSet<QString>& nodes);
    /// Pans as little as will bring these nodes into view.
    void reveal(const QSet<QString>& nodes);
    /// The nodes whose picture can be seen now.
    QStringList visiblePictures() const;
    /// The pixel under the pointer; the middle if that is elsewhere.
    QPointF pointer() const;

    void select(const QSet<QString>& nodes);
    /// Opens the add list, for a node at this pixel.
    void offerNodes(QPointF pixel, const std::optional<CanvasPort>& loose);

signals:
    void selectionChanged();
    /// visiblePictures() may differ.
    void viewChanged();
    /// `area` is the button's on the screen, for a pop-up to stand by.
    void buttonClicked(const kiln::CanvasPort& row, const QRect& area);
    void headerDoubleClicked(const QString& node);
    /// For more entries in a card's menu. `control` has no row unless the menu is that of a control.
    void menuAboutToShow(QMenu* menu, const kiln::CanvasPort& control);
    /// The selected cards are held at this point of the screen, outside the canvas; with none, they no longer are.
    void heldOutside(const std::optional<QPoint>& global);
    void droppedOutside(QPoint global);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void startAfresh();
    CanvasView openingView() const;
    Board::Hit hitAt(QPointF pixel) const;
    std::unique_ptr<CanvasDrag> pressCard(const Board::Hit& hit, const QMouseEvent& event);
    std::unique_ptr<CanvasDrag> pressBackground(const QMouseEvent& event);
    void showMenu(QPointF pixel);
    void cancelDrag();
    QString toolTipAt(QPointF pixel) const;
    void repaintArea(const QRectF& area);

    CanvasModel* m_model;
    Board m_board;
    CanvasView m_view;
    CanvasCommands* m_commands;
    FieldControls* m_controls;
    std::unique_ptr<CanvasDrag> m_drag;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    std::optional<QPointF> m_pointer;
    bool m_keepsFramed = true; ///< Until the user does anything, resizing frames all again.
};

} // namespace kiln
