#include "gui/editor/bricks/cards/BrickCards.h"

#include "core/base/Text.h"
#include "gui/editor/PlainDescription.h"
#include "gui/editor/QtText.h"
#include "gui/editor/bricks/cards/BrickChoices.h"
#include "gui/editor/bricks/cards/FieldRows.h"
#include "logic/model/PieceFields.h"
#include "logic/syntax/Printer.h"

#include <QSet>

#include <numeric>

namespace kiln {
namespace {

using logic::Piece;
using logic::PieceIndex;
using logic::PieceKind;

constexpr QLatin1String groupCardPrefix("group:", 6);
constexpr int propertyColumn = 3;

QString inputRowKey(std::size_t position)
{
    return '+' + QString::number(position + 1);
}

class CardDealer {
public:
    explicit CardDealer(const logic::BrickGraph& graph) : m_graph(graph), m_states(graph.statesOfPassages())
    {
        m_cards.cardOf.resize(graph.pieces.size());
    }

    BrickCards deal(const std::vector<logic::Mistake>& mistakes)
    {
        for (const std::size_t passage : inShownOrder())
            addPassage(passage);
        for (const logic::Passage& passage : m_graph.passages)
            addWires(passage.piece);
        for (const logic::Mistake& mistake : mistakes) {
            CanvasNode& node = nodeOf(mistake.piece);
            node.onlyWarns = mistake.severity != Severity::Error && (node.onlyWarns || node.fault.isEmpty());
            node.fault += (node.fault.isEmpty() ? "" : "\n") + toQt(mistake.message);
        }
        return std::move(m_cards);
    }

private:
    QString frameOf(std::size_t at) const
    {
        const logic::Passage& passage = m_graph.passages[at];
        QStringList parts;
        if (m_states[at])
            parts << QObject::tr("State %1").arg(toQt(m_graph.pieces[*m_states[at]].name));
        if (!passage.group.empty() && !passage.folded)
            parts << toQt(passage.group);
        return parts.join(QStringLiteral("  ›  "));
    }

    /// That of the text, except that a frame's statements all follow its first.
    std::vector<std::size_t> inShownOrder() const
    {
        std::vector<std::size_t> order(m_graph.passages.size());
        std::iota(order.begin(), order.end(), 0);
        std::map<QString, std::size_t> starts;
        std::vector<std::size_t> ranks;
        for (const std::size_t at : order) {
            const QString frame = frameOf(at);
            ranks.push_back(frame.isEmpty() ? at : starts.try_emplace(frame, at).first->second);
        }
        std::ranges::stable_sort(order, {}, [&ranks](std::size_t at) { return ranks[at]; });
        return order;
    }

    void addPassage(std::size_t at)
    {
        const logic::Passage& passage = m_graph.passages[at];
        const Piece& head = m_graph.pieces[passage.piece];
        if (passage.closes)
            return;
        if (head.kind == PieceKind::Property)
            return addCard(passage, passage.piece, -1, {});

        // A rule shares its band with the named bricks above it, and with its own actuators below.
        const QString frame = frameOf(at);
        const bool trails =
            m_lastRule && !passage.folded && std::ranges::count(m_lastRule->actuators, passage.piece) > 0;
        if (frame != m_frame || (m_bandIsFull && !trails) || passage.folded) {
            ++m_band;
            m_lastRule = nullptr;
        }
        m_frame = frame;
        m_bandIsFull = m_lastRule || !head.isEnd() || passage.folded;
        if (head.kind == PieceKind::Controller)
            m_lastRule = &head;
        for (const PieceIndex index : m_graph.piecesIn(passage))
            passage.folded ? addToFolded(passage, index) : addCard(passage, index, m_band, frame);
    }

    CanvasNode& addNode(CanvasNode node, const Piece& placed)
    {
        if (placed.place)
            node.position = QPointF(placed.place->x, placed.place->y);
        m_places[node.id] = m_cards.nodes.size();
        return m_cards.nodes.emplace_back(std::move(node));
    }

    void addCard(const logic::Passage& passage, PieceIndex index, int band, const QString& frame)
    {
        const Piece& piece = m_graph.pieces[index];
        const int column = piece.isBrick()                  ? static_cast<int>(piece.kind)
                           : piece.kind == PieceKind::State ? 1
                                                            : propertyColumn;
        const CanvasNode& node = addNode({.id = BrickCards::idOf(piece),
                                          .title = BrickCards::titleOf(piece),
                                          .toolTip = toolTipOf(passage, index),
                                          .color = colorOf(piece.kind),
                                          .column = column,
                                          .group = frame,
                                          .rows = rowsOf(piece),
                                          .muted = piece.muted,
                                          .band = band},
                                         piece);
        m_cards.pieces[node.id] = {index};
        m_cards.cardOf[index] = node.id;
    }

    void addToFolded(const logic::Passage& passage, PieceIndex index)
    {
        const QString id = BrickCards::idOfGroup(passage.group);
        if (!m_places.contains(id)) {
            const CanvasSocket socket{colorOf(PieceKind::Controller)};
            addNode({.id = id,
                     .title = toQt(passage.group),
                     .column = 1,
                     .group = m_frame,
                     .rows = {{.key = unfoldRow, .input = socket, .output = socket, .button = CanvasButton{}}},
                     .muted = true,
                     .band = m_band},
                    m_graph.pieces[index]);
        }
        m_cards.cardOf[index] = id;
        std::vector<PieceIndex>& members = m_cards.pieces[id];
        members.push_back(index);
        CanvasNode& node = nodeOf(index);
        node.muted &= m_graph.pieces[index].muted;
        node.rows.front().button->text =
            members.size() == 1 ? QObject::tr("Unfold 1 brick") : QObject::tr("Unfold %1 bricks").arg(members.size());
    }

    QString toolTipOf(const logic::Passage& passage, PieceIndex index) const
    {
        const Piece& piece = m_graph.pieces[index];
        QStringList lines{BrickCards::titleOf(piece)};
        if (passage.piece == index) {
            for (const std::string& note : passage.notes.above)
                lines << toQt(note).mid(1).trimmed();
            lines << toQt(passage.notes.beside).mid(1).trimmed();
        }
        if (const TypeInfo* type = logic::descriptionOf(piece))
            lines << plainDescription(type->doc);
        lines.removeAll({});
        return lines.join('\n');
    }

    std::vector<CanvasRow> rowsOf(const Piece& piece)
    {
        if (piece.kind == PieceKind::State)
            return {{.label = std::exchange(m_hasState, true) ? QObject::tr("Entered by an actuator")
                                                              : QObject::tr("The object starts here")}};
        std::vector<CanvasRow> rows =
            piece.kind == PieceKind::Controller ? controllerRowsOf(piece) : std::vector<CanvasRow>();
        std::ranges::move(fieldRowsOf(piece), std::back_inserter(rows));
        if (rows.empty())
            rows.emplace_back();
        if (piece.kind == PieceKind::Sensor || piece.kind == PieceKind::Controller)
            rows.front().output = {colorOf(piece.kind)};
        if (piece.kind == PieceKind::Actuator || piece.kind == PieceKind::Controller)
            rows.front().input = {colorOf(piece.kind)};
        return rows;
    }

    std::vector<CanvasRow> controllerRowsOf(const Piece& controller) const
    {
        std::vector<CanvasRow> rows{{.key = controllerTypeRow,
                                     .toolTip = QObject::tr("How the rule decides."),
                                     .button = CanvasButton{toQt(controller.type())}}};
        if (!numbersInputs(controller))
            return rows;
        const std::string formula = logic::print(controller.term);
        rows.push_back({.key = formulaRow,
                        .toolTip = toQt(formula),
                        .field = CanvasField({.type = Value::Type::String}, formula)});
        for (std::size_t at = 0; at < controller.sensors.size(); ++at) {
            const Piece& sensor = m_graph.pieces[controller.sensors[at]];
            const std::string name = !sensor.name.empty() ? sensor.name
                                     : sensor.isTest()    ? logic::print(sensor.term)
                                                          : sensor.type();
            rows.push_back({inputRowKey(at), toQt(concat(at + 1, "   ", name)), toQt(name),
                            CanvasSocket{colorOf(PieceKind::Controller)}});
        }
        return rows;
    }

    static bool numbersInputs(const Piece& controller)
    {
        return controller.hasFormula() && controller.type() == "Condition";
    }

    void addWires(PieceIndex rule)
    {
        const Piece& controller = m_graph.pieces[rule];
        if (controller.kind != PieceKind::Controller)
            return;
        const bool isNumbered = numbersInputs(controller) && BrickCards::groupOf(m_cards.cardOf[rule]).empty();
        for (std::size_t at = 0; at < controller.sensors.size(); ++at)
            addWire(controller.sensors[at], rule, isNumbered ? inputRowKey(at) : QString());
        for (const PieceIndex actuator : controller.actuators)
            addWire(rule, actuator, {});
    }

    void addWire(PieceIndex from, PieceIndex to, const QString& row)
    {
        const CanvasNode& source = nodeOf(from);
        const CanvasNode& sink = nodeOf(to);
        if (&source != &sink) {
            m_cards.wires.push_back({{source.id, source.rows.front().key, PortSide::Output},
                                     {sink.id, row.isEmpty() ? sink.rows.front().key : row}});
        }
    }

    CanvasNode& nodeOf(PieceIndex index) { return m_cards.nodes[m_places.value(m_cards.cardOf[index])]; }

    const logic::BrickGraph& m_graph;
    std::vector<std::optional<PieceIndex>> m_states;
    BrickCards m_cards;
    QHash<QString, std::size_t> m_places; ///< Among the nodes.
    int m_band = 0;
    bool m_bandIsFull = false;
    const Piece* m_lastRule = nullptr; ///< In this band.
    QString m_frame;
    bool m_hasState = false;
};

} // namespace

BrickCards BrickCards::of(const logic::BrickGraph& graph, const std::vector<logic::Mistake>& mistakes)
{
    return CardDealer(graph).deal(mistakes);
}

QString BrickCards::idOfGroup(const std::string& group)
{
    return groupCardPrefix + toQt(group);
}

std::string BrickCards::groupOf(const QString& card)
{
    return card.startsWith(groupCardPrefix) ? card.mid(groupCardPrefix.size()).toStdString() : std::string();
}

QString BrickCards::titleOf(const Piece& piece)
{
    QString name = toQt(piece.name);
    if (piece.kind == PieceKind::Controller)
        return name.isEmpty() ? QObject::tr("Rule") : name;
    if (piece.propertyKind == logic::PropertySyntax::Kind::GameWide)
        return "game." + name;
    if (!piece.isBrick() && piece.propertyKind == logic::PropertySyntax::Kind::Plain)
        return name;
    const QString type = toQt(piece.type());
    return name.isEmpty() || name == type ? type : name + QStringLiteral("  ·  ") + type;
}

} // namespace kiln
