#pragma once

#include "gui/editor/canvas/CanvasItems.h"

#include <QFont>
#include <QPixmap>

namespace kiln {

/// A node, measured. Its parts are given from its top left corner, in the board's units: pixels at a zoom of 1.
class Card {
public:
    static constexpr qreal width = 180;
    static constexpr qreal headerHeight = 26;
    static constexpr qreal padding = 10;
    static constexpr qreal cornerRadius = 6;
    static constexpr qreal socketRadius = 5;

    struct Row {
        QRectF area;
        QRectF label;
        std::vector<QRectF> controls; ///< One for each number of a vector, or one for any other field or a button.
        qreal socketY = 0;
    };

    explicit Card(CanvasNode node);

    /// Unhinted, so that text is as wide at one zoom as at another.
    static QFont font();

    const CanvasNode& node() const { return m_node; }
    void setNode(CanvasNode node);

    const std::vector<Row>& rows() const { return m_rows; }
    const QRectF& pictureArea() const { return m_picture; }
    const QRectF& faultArea() const { return m_fault; }
    /// Folds the picture. Empty if the node has none.
    QRectF foldButton() const;
    QSizeF size() const { return {width, m_height}; }

    /// The row that has this socket, or -1.
    int rowOf(const QString& key, PortSide side) const;

    // These are on the board.
    QRectF rect() const { return {position, size()}; }
    /// With its sockets and its shadow.
    QRectF reach() const { return rect().adjusted(-10, -10, 10, 10); }
    QPointF socketCentre(int row, PortSide side) const;

    QPointF position;
    std::optional<QPointF> arranged; ///< Its place for as long as the model gives it none.
    mutable QPixmap face;            ///< As last painted; null if that is out of date.

private:
    void measure();
    Row measureRow(const CanvasRow& row, qreal top, qreal left) const;

    CanvasNode m_node;
    std::vector<Row> m_rows;
    QRectF m_picture;
    QRectF m_fault;
    qreal m_height = 0;
};

} // namespace kiln
