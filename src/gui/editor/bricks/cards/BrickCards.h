#pragma once

#include "gui/editor/canvas/CanvasItems.h"
#include "logic/model/Mistakes.h"

#include <QHash>

namespace kiln {

/// A graph as the canvas shows it: a card for each piece or folded group, and a frame for each state or open group.
struct BrickCards {
    std::vector<CanvasNode> nodes;
    std::vector<CanvasWire> wires;
    /// The one piece of a card, or all of a folded group's.
    QHash<QString, std::vector<logic::PieceIndex>> pieces;
    /// By PieceIndex, the card that shows or hides it.
    std::vector<QString> cardOf;

    static BrickCards of(const logic::BrickGraph& graph, const std::vector<logic::Mistake>& mistakes);

    /// It lasts through edits of the text.
    static QString idOf(const logic::Piece& piece) { return QString::number(piece.key); }
    static QString idOfGroup(const std::string& group);
    /// Empty unless the card is a folded group's.
    static std::string groupOf(const QString& card);
    static QString titleOf(const logic::Piece& piece);
};

} // namespace kiln
