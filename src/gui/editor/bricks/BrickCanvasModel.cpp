#include "gui/editor/bricks/BrickCanvasModel.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/bricks/cards/BrickChoices.h"
#include "gui/editor/bricks/cards/ColumnOrder.h"
#include "gui/editor/bricks/cards/FieldRows.h"
#include "gui/editor/canvas/Board.h"
#include "logic/model/PieceFields.h"
#include "logic/model/edit/Excerpts.h"
#include "logic/model/edit/PieceEdits.h"
#include "logic/model/edit/Wiring.h"

namespace kiln {
namespace {

glm::ivec2 toPlace(QPointF point)
{
    return {qRound(point.x()), qRound(point.y())};
}

/// Given no corner, takes their places away.
void shiftPlaces(logic::BrickGraph& graph, std::optional<glm::ivec2> corner)
{
    glm::ivec2 least(std::numeric_limits<int>::max());
    for (const logic::PieceIndex index : graph.inOrder())
        least = glm::min(least, graph.pieces[index].place.value_or(least));
    for (logic::Piece& piece : graph.pieces)
        piece.place = piece.place && corner ? std::optional(*piece.place - least + *corner) : std::nullopt;
}

} // namespace

BrickCanvasModel::BrickCanvasModel(BrickDocument& document, QObject* parent)
    : CanvasModel(parent)
    , m_document(&document)
{
    connect(&document, &BrickDocument::changed, this, [this] {
        deal();
        emit changed();
    });
    connect(&document, &BrickDocument::replaced, this, [this] {
        deal();
        emit replaced();
    });
}

void BrickCanvasModel::setLive(const QHash<QString, Live>& byCard)
{
    if (std::exchange(m_live, byCard) != byCard)
        emit changed();
}

std::vector<CanvasNode> BrickCanvasModel::nodes() const
{
    std::vector<CanvasNode> all = m_cards.nodes;
    for (CanvasNode& node : all) {
        const Live live = m_live.value(node.id);
        node.lit = live.isLit;
        node.title = (live.stops ? "● " : "") + node.title + (live.value.isEmpty() ? QString() : " = " + live.value);
    }
    return all;
}

std::vector<CanvasWire> BrickCanvasModel::wires() const
{
    std::vector<CanvasWire> all = m_cards.wires;
    for (CanvasWire& wire : all) {
        const logic::Piece* from = m_live.value(wire.from.node).isLit ? pieceOf(wire.from.node) : nullptr;
        wire.lit = from && (from->kind == logic::PieceKind::Sensor || m_live.value(wire.to.node).isLit);
    }
    return all;
}

void BrickCanvasModel::setFreeLayout(bool isFree)
{
    if (std::exchange(m_isFree, isFree) != isFree)
        emit replaced();
}

std::optional<logic::PieceIndex> BrickCanvasModel::indexOf(const QString& card) const
{
    const auto found = m_cards.pieces.find(card);
    if (found == m_cards.pieces.end() || !BrickCards::groupOf(card).empty())
        return std::nullopt;
    return found->front();
}

const logic::Piece* BrickCanvasModel::pieceOf(const QString& card) const
{
    const std::optional<logic::PieceIndex> index = indexOf(card);
    return index ? &m_document->graph().pieces[*index] : nullptr;
}

logic::PieceSet BrickCanvasModel::piecesOf(const QSet<QString>& cards) const
{
    logic::PieceSet pieces;
    for (const QString& card : cards)
        std::ranges::copy(m_cards.pieces.value(card), std::inserter(pieces, pieces.end()));
    return pieces;
}

Result<> BrickCanvasModel::setExpression(const CanvasPort& row, const QString& text)
{
    const std::optional<logic::PieceIndex> index = indexOf(row.node);
    if (!index)
        return Error{{}, "this card has gone"};
    return m_document->edit(tr("Change Brick"), [&](logic::BrickGraph& graph) -> Result<> {
        logic::Piece& piece = graph.pieces[*index];
        const std::string source = text.trimmed().toStdString();
        if (row.row == formulaRow)
            return logic::setFormula(piece, source);
        const Result<logic::Term> term = logic::parseExpression(source);
        if (!term && (!source.empty() || row.row == propertyValueRow))
            return term.error();
        if (row.row == propertyValueRow)
            piece.term = *term;
        else
            logic::setArgument(piece, row.row.toStdString(), term ? std::optional(*term) : std::nullopt);
        return {};
    });
}

QStringList BrickCanvasModel::columns() const
{
    if (m_isFree)
        return {};
    QStringList titles{tr("Sensors"), tr("Controllers"), tr("Actuators")};
    if (std::ranges::any_of(m_cards.nodes, [&titles](const CanvasNode& node) { return node.column == titles.size(); }))
        titles << tr("Properties");
    return titles;
}

bool BrickCanvasModel::isReadOnly() const
{
    return !m_document->takesEdits();
}

QString BrickCanvasModel::refusal(const CanvasWire& wire) const
{
    const auto from = indexOf(wire.from.node);
    const auto to = indexOf(wire.to.node);
    if (!from || !to)
        return tr("Unfold the group to wire its bricks");
    return refusalIn(logic::checkWire(m_document->graph(), *from, *to));
}

/// For a loose wire, the other end of a rule comes before the controllers.
std::vector<CanvasChoice> BrickCanvasModel::choices(const std::optional<CanvasPort>& loose) const
{
    using enum logic::PieceKind;
    std::vector kinds{Sensor, Controller, Actuator, Property, State};
    if (const logic::Piece* fixed = loose ? pieceOf(loose->node) : nullptr) {
        kinds = {loose->side == PortSide::Output ? Actuator : Sensor};
        if (fixed->isEnd())
            kinds.push_back(Controller);
    }
    std::vector<CanvasChoice> all;
    for (const logic::PieceKind kind : kinds)
        std::ranges::move(choicesOf(kind), std::back_inserter(all));
    return all;
}

QString BrickCanvasModel::copy(const CanvasPlaces& nodes) const
{
    logic::BrickGraph graph = m_document->graph();
    if (m_isFree)
        place(graph, nodes);
    else
        shiftPlaces(graph, std::nullopt);
    QSet<QString> cards;
    for (const auto& [card, corner] : nodes)
        cards.insert(card);
    return toQt(logic::writeBricks(logic::excerptOf(graph, piecesOf(cards))));
}

QString BrickCanvasModel::add(const QString& kind, QPointF position, const std::optional<CanvasPort>& loose)
{
    const std::optional<logic::PieceIndex> fixed = loose ? indexOf(loose->node) : std::nullopt;
    QString card;
    m_document->change(tr("Add Brick"), [&](logic::BrickGraph& graph) {
        const logic::PieceIndex added = logic::addPiece(graph, pieceFor(kind, graph), anchorFor(position, loose));
        if (m_isFree)
            graph.pieces[added].place = toPlace(position);
        if (fixed && loose->side == PortSide::Output)
            logic::addWire(graph, *fixed, added);
        else if (fixed)
            logic::addWire(graph, added, *fixed);
        card = BrickCards::idOf(graph.pieces[added]);
    });
    if (const logic::Piece* piece = pieceOf(card); piece && !piece->isBrick())
        emit nameWanted(card);
    return card;
}

QStringList BrickCanvasModel::paste(const QString& text, QPointF topLeft)
{
    logic::BrickGraph excerpt = logic::readBricks(text.toStdString()).graph;
    shiftPlaces(excerpt, m_isFree ? std::optional(toPlace(topLeft)) : std::nullopt);
    QSet<int> keys;
    m_document->change(tr("Paste Bricks"), [&](logic::BrickGraph& graph) {
        for (const logic::PieceIndex index : logic::insertExcerpt(graph, std::move(excerpt)))
            keys.insert(graph.pieces[index].key);
    });
    QStringList added;
    for (const logic::PieceIndex index : m_document->graph().inOrder()) {
        if (keys.contains(m_document->graph().pieces[index].key))
            added << m_cards.cardOf[index];
    }
    return added;
}

void BrickCanvasModel::remove(const QStringList& nodes, const std::vector<CanvasWire>& wires)
{
    m_document->change(nodes.isEmpty() ? tr("Remove Wire") : tr("Delete Bricks"), [&](logic::BrickGraph& graph) {
        for (const CanvasWire& wire : wires) {
            for (const logic::PieceIndex from : m_cards.pieces.value(wire.from.node)) {
                for (const logic::PieceIndex to : m_cards.pieces.value(wire.to.node))
                    logic::removeWire(graph, from, to);
            }
        }
        logic::removePieces(graph, piecesOf({nodes.begin(), nodes.end()}));
    });
}

void BrickCanvasModel::link(const CanvasWire& wire)
{
    if (!refusal(wire).isEmpty())
        return;
    m_document->change(tr("Wire Bricks"), [&](logic::BrickGraph& graph) {
        logic::addWire(graph, *indexOf(wire.from.node), *indexOf(wire.to.node));
    });
}

void BrickCanvasModel::move(const CanvasPlaces& nodes)
{
    if (m_isFree) {
        m_document->change(tr("Move Bricks"), [&](logic::BrickGraph& graph) { place(graph, nodes); });
        return;
    }
    m_document->change(tr("Reorder Bricks"),
                       [&](logic::BrickGraph& graph) { reorderByPlaces(graph, nodes, *m_board, m_cards); });
}

void BrickCanvasModel::setValue(const CanvasPort& row, const std::optional<Value>& value)
{
    const std::optional<logic::PieceIndex> index = indexOf(row.node);
    const std::string key = row.row.toStdString();
    if (!index || (!value && key.starts_with('+')))
        return;
    if (value && showsExpression(*pieceOf(row.node), key)) {
        if (const QString text = toQt(value->get<std::string>()); !setExpression(row, text))
            emit typingRefused(row, text);
        return;
    }
    m_document->change(tr("Change Brick"), [&](logic::BrickGraph& graph) {
        logic::Piece& piece = graph.pieces[*index];
        const FieldInfo* field = logic::findFieldOf(piece, key);
        const bool isNoFile = field && field->asset != AssetKind::None && value == Value("");
        if (key != propertyValueRow)
            logic::setArgument(piece, key, value && !isNoFile ? std::optional(logic::termFor(*value)) : std::nullopt);
        else // A property keeps the type of its first value, so a decimal keeps its point.
            piece.term = value->getIf<double>() ? *logic::parseExpression(value->toml()) : logic::termFor(*value);
    });
}

void BrickCanvasModel::beginGesture()
{
    m_document->workspace().beginGesture();
}

void BrickCanvasModel::endGesture()
{
    m_document->workspace().endGesture();
}

void BrickCanvasModel::cancelGesture()
{
    m_document->workspace().cancelGesture();
}

void BrickCanvasModel::deal()
{
    m_cards = BrickCards::of(m_document->graph(), m_document->mistakes());
}

/// A folded group's card stands where its first piece does, and takes the others along.
void BrickCanvasModel::place(logic::BrickGraph& graph, const CanvasPlaces& nodes) const
{
    for (const auto& [card, corner] : nodes) {
        const std::vector<logic::PieceIndex> pieces = m_cards.pieces.value(card);
        if (pieces.empty())
            continue;
        const glm::ivec2 shift = toPlace(corner) - graph.pieces[pieces.front()].place.value_or(toPlace(corner));
        for (const logic::PieceIndex index : pieces) {
            if (graph.pieces[index].place)
                *graph.pieces[index].place += shift;
        }
        graph.pieces[pieces.front()].place = toPlace(corner);
    }
}

std::optional<logic::PieceIndex> BrickCanvasModel::anchorFor(QPointF position,
                                                             const std::optional<CanvasPort>& loose) const
{
    if (const std::optional<logic::PieceIndex> fixed = loose ? indexOf(loose->node) : std::nullopt) {
        const std::vector<logic::PieceIndex> rules = m_document->graph().rulesOf(*fixed);
        return rules.empty() ? *fixed : rules.back();
    }
    if (!m_isFree)
        return pieceAbove(position.y(), *m_board, m_cards);
    for (const Board::Group& frame : m_board->groups()) {
        if (frame.frame.contains(position))
            return m_cards.pieces.value(frame.nodes.back()).back();
    }
    return std::nullopt;
}

} // namespace kiln
