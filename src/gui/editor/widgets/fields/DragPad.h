#pragma once

#include <QWidget>

namespace kiln {

/// A picture with a handle that jumps to the pointer and follows it. Escape or the right button cancels.
class DragPad : public QWidget {
    Q_OBJECT

public:
    explicit DragPad(QWidget* parent = nullptr);

    bool isDragging() const { return m_dragging; }

signals:
    void dragStarted();
    void dragFinished();
    void dragCancelled();

protected:
    /// `point` is in the widget's pixels, and may lie outside it.
    virtual void dragTo(QPointF point) = 0;

    static void paintHandle(QPainter& painter, QPointF center, const QColor& fill);

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool m_dragging = false;
};

} // namespace kiln
