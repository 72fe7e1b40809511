#pragma once

#include "gui/editor/bricks/cards/BrickCards.h"
#include "gui/editor/canvas/CanvasModel.h"

namespace kiln {

class Board;
class BrickDocument;

/// Shows a BrickDocument on a NodeCanvas, and turns the canvas's requests into changes of its graph.
class BrickCanvasModel : public CanvasModel {
    Q_OBJECT

public:
    BrickCanvasModel(BrickDocument& document, QObject* parent);

    BrickDocument& document() const { return *m_document; }
    const BrickCards& cards() const { return m_cards; }
    /// In columns, where the cards stand decides where in the text a piece goes.
    void setBoard(const Board& board) { m_board = &board; }
    void setFreeLayout(bool isFree);

    /// Empty for a folded group, or a card that has gone.
    std::optional<logic::PieceIndex> indexOf(const QString& card) const;
    const logic::Piece* pieceOf(const QString& card) const;
    logic::PieceSet piecesOf(const QSet<QString>& cards) const;
    /// Sets a row to logic text. An empty text leaves a field out.
    Result<> setExpression(const CanvasPort& row, const QString& text);

    /// What a running game shows on a card.
    struct Live {
        bool isLit = false;
        bool stops = false;
        QString value; ///< Of a property.

        bool operator==(const Live&) const = default;
    };

    void setLive(const QHash<QString, Live>& byCard);

    std::vector<CanvasNode> nodes() const override;
    std::vector<CanvasWire> wires() const override;
    QStringList columns() const override;
    bool isReadOnly() const override;
    bool readsDownwards() const override { return true; }
    bool letsCardsLeave() const override { return true; }
    QString refusal(const CanvasWire& wire) const override;
    std::vector<CanvasChoice> choices(const std::optional<CanvasPort>& loose) const override;
    QString copy(const CanvasPlaces& nodes) const override;

    QString add(const QString& kind, QPointF position, const std::optional<CanvasPort>& loose) override;
    QStringList paste(const QString& text, QPointF topLeft) override;
    void remove(const QStringList& nodes, const std::vector<CanvasWire>& wires) override;
    void link(const CanvasWire& wire) override;
    void move(const CanvasPlaces& nodes) override;
    void setValue(const CanvasPort& row, const std::optional<Value>& value) override;

    void beginGesture() override;
    void endGesture() override;
    void cancelGesture() override;

signals:
    /// A property or a state was added under a stand-in name.
    void nameWanted(const QString& card);
    /// What was typed into a row is no expression, and so has gone nowhere yet.
    void typingRefused(const kiln::CanvasPort& row, const QString& text);

private:
    void deal();
    void place(logic::BrickGraph& graph, const CanvasPlaces& nodes) const;
    std::optional<logic::PieceIndex> anchorFor(QPointF position, const std::optional<CanvasPort>& loose) const;

    BrickDocument* m_document;
    const Board* m_board = nullptr;
    BrickCards m_cards;
    QHash<QString, Live> m_live;
    bool m_isFree = false;
};

} // namespace kiln
