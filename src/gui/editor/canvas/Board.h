#pragma once

#include "gui/editor/canvas/Card.h"

#include <QHash>
#include <QPainterPath>
#include <QSet>

#include <memory>

namespace kiln {

class CanvasModel;

/// The cards and wires of a model, in their places, with the selection.
class Board {
public:
    /// A wire both of whose sockets exist.
    struct Link {
        CanvasWire wire;
        const Card* from = nullptr;
        const Card* to = nullptr;
        int fromRow = 0;
        int toRow = 0;

        QPainterPath path() const;
    };

    struct Group {
        QString title;
        QRectF frame;
        QStringList nodes;

        QRectF titleArea() const { return {frame.topLeft(), QSizeF(frame.width(), Card::headerHeight)}; }
    };

    /// What is at a point. All is left as it starts if that is no card.
    struct Hit {
        const Card* card = nullptr;
        int row = -1;
        int control = -1;
        std::optional<PortSide> socket;
        bool foldButton = false;

        /// Needs a row.
        CanvasPort port() const
        {
            return {card->node().id, card->node().rows[row].key, socket.value_or(PortSide::Input)};
        }
    };

    /// Measures only the nodes that differ. Returns the area to paint again, or nothing if that is everywhere.
    std::optional<QRectF> follow(const CanvasModel& model);

    /// From back to front.
    const std::vector<std::unique_ptr<Card>>& cards() const { return m_cards; }
    const std::vector<Link>& links() const { return m_links; }
    const QStringList& columns() const { return m_columns; }
    std::vector<Group> groups() const;
    Card* find(const QString& node) const { return m_byId.value(node); }
    std::optional<QPointF> centreOf(const CanvasPort& port) const;

    /// `reach` is how far from its centre a socket is hit.
    Hit hit(QPointF point, qreal reach) const;
    const Link* linkAt(QPointF point, qreal reach) const;

    /// Of all cards, if `nodes` is empty.
    QRectF bounds(const QSet<QString>& nodes = {}) const;
    CanvasPlaces placesOf(const QSet<QString>& nodes) const;
    /// Where the cards stand that the model has given no position.
    CanvasPlaces unsavedPlaces() const;
    /// Where all cards would stand after automatic layout.
    CanvasPlaces arranged() const;
    void raise(const QString& node);

    QSet<QString> selection;
    std::optional<CanvasWire> selectedWire;

private:
    bool followWires(const std::vector<CanvasWire>& wires);
    void arrangeUnplaced(const std::vector<const Card*>& inOrder);
    std::vector<CanvasWire> wires() const;

    std::vector<std::unique_ptr<Card>> m_cards;
    QHash<QString, Card*> m_byId;
    std::vector<Link> m_links;
    QStringList m_columns;
};

/// The curve of a wire, which leaves and arrives level.
QPainterPath wirePath(QPointF from, QPointF to);

} // namespace kiln
