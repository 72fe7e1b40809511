#pragma once

#include <QGraphicsScene>
#include <QQuickPaintedItem>

namespace kiln {

/// Shows a widget as a Qt Quick item, and gives it input. A QGraphicsScene is what keeps its popups in the picture.
class WidgetItem : public QQuickPaintedItem {
    Q_OBJECT
    Q_PROPERTY(bool hasOpenPopup READ hasOpenPopup)

public:
    /// It owns the widget. Unless it `isOpaque`, the widget's own background is clear and lets clicks through.
    WidgetItem(QWidget& widget, bool isOpaque);
    ~WidgetItem() override;

    bool hasOpenPopup() const;
    Q_INVOKABLE void refresh() { emit refreshing(); }

    void paint(QPainter* painter) override;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    void refreshing();

protected:
    bool event(QEvent* event) override;
    void geometryChanged(const QRectF& now, const QRectF& before) override;

private:
    bool isOverContent(QPointF position) const;
    void takeMouse(QMouseEvent& event);
    void focusAt(QPoint position);
    void takeWheel(QWheelEvent& event);
    void hover(QPointF position);

    QGraphicsScene m_scene;
    QGraphicsProxyWidget* m_proxy = nullptr;
    bool m_isOpaque;
    QPointF m_pressed;
};

} // namespace kiln
