#include "core/base/Text.h"
#include "logic/model/BrickText.h"
#include "logic/model/Formulas.h"
#include "logic/syntax/Lexer.h"
#include "logic/syntax/Printer.h"

#include <algorithm>
#include <utility>

namespace kiln::logic {
namespace {

Term mentionOf(const Piece& end)
{
    if (!end.name.empty())
        return {.kind = Term::Kind::Name, .name = end.name};
    return end.muted ? Term{.kind = Term::Kind::Call, .name = "muted", .parts = {end.term}} : end.term;
}

RuleSyntax ruleFor(const BrickGraph& graph, const Piece& controller, bool keepsMuted)
{
    const auto mention = [&](PieceIndex index) {
        const Piece& end = graph.pieces[index];
        return keepsMuted || !end.muted ? std::optional(mentionOf(end)) : std::nullopt;
    };
    const auto add = [](std::vector<Term>& terms, std::optional<Term> term) {
        if (term)
            terms.push_back(std::move(*term));
    };
    RuleSyntax rule;
    if (controller.hasFormula()) {
        add(rule.sensors, fillInputs(controller.term, [&](std::size_t at) { return mention(controller.sensors[at]); }));
    } else {
        rule.controller = controller.term;
        for (const PieceIndex sensor : controller.sensors)
            add(rule.sensors, mention(sensor));
    }
    for (const PieceIndex actuator : controller.actuators)
        add(rule.actuators, mention(actuator));
    return rule;
}

class BrickWriter {
public:
    explicit BrickWriter(const BrickGraph& graph) : m_graph(graph) {}

    std::string write()
    {
        for (const Passage& passage : m_graph.passages) {
            std::ranges::copy(passage.notes.above, std::back_inserter(m_notes));
            if (passage.closes) {
                m_state->closing = {std::exchange(m_notes, {}), passage.notes.beside};
                m_state = nullptr;
            } else {
                writeMarks(passage);
                writePiece(m_graph.pieces[passage.piece], passage.notes.beside);
            }
        }
        m_syntax.footer = std::move(m_notes);
        std::ranges::copy(m_graph.footer, std::back_inserter(m_syntax.footer));
        return print(m_syntax);
    }

private:
    void writeMarks(const Passage& passage)
    {
        if (!passage.group.empty())
            m_notes.push_back(concat(markPrefix, "group ", quote(passage.group), passage.folded ? " folded" : ""));
        if (const Piece& head = m_graph.pieces[passage.piece]; head.kind == PieceKind::Controller && !head.name.empty())
            m_notes.push_back(concat(markPrefix, "name ", quote(head.name)));
        StringList places;
        for (const PieceIndex index : m_graph.piecesIn(passage)) {
            const std::optional<glm::ivec2>& place = m_graph.pieces[index].place;
            places.push_back(place ? concat(place->x, ',', place->y) : "-");
        }
        if (std::ranges::count(places, "-") < std::ssize(places))
            m_notes.push_back(concat(markPrefix, "at ", join(places, " ")));
    }

    void writePiece(const Piece& piece, const std::string& beside)
    {
        const auto kind = static_cast<BrickKind>(piece.kind);
        if (piece.kind == PieceKind::Property)
            add({PropertySyntax{piece.name, piece.term, piece.propertyKind}}, beside);
        else if (piece.kind == PieceKind::State)
            m_state = &std::get<StateSyntax>(add({StateSyntax{.name = piece.name}}, beside).content);
        else if (piece.kind == PieceKind::Controller)
            writeRule(piece, beside);
        else if (piece.name.empty())
            addDraft(piece, concat(nameOf(kind), ' ', print(piece.term)), beside);
        else if (piece.muted)
            addDraft(piece, concat(nameOf(kind), ' ', spell(piece.name), " = ", print(piece.term)), beside);
        else
            add({BrickSyntax{kind, piece.name, piece.term}}, beside);
    }

    void writeRule(const Piece& controller, const std::string& beside)
    {
        const auto isMuted = [this](PieceIndex index) { return m_graph.pieces[index].muted; };
        std::optional<RuleSyntax> running = runningRule(m_graph, controller);
        if (!running || std::ranges::any_of(controller.sensors, isMuted)
            || std::ranges::any_of(controller.actuators, isMuted)) {
            RuleSyntax whole = ruleFor(m_graph, controller, true);
            const Term nothing{.kind = Term::Kind::Call, .name = "nothing"};
            if (whole.sensors.empty())
                whole.sensors.push_back(nothing);
            if (whole.actuators.empty() && !whole.controller)
                whole.actuators.push_back(nothing);
            addDraft(controller, printOnOneLine(whole), running ? std::string() : beside);
        }
        if (running)
            add({std::move(*running)}, beside);
    }

    Statement& add(Statement statement, const std::string& beside)
    {
        statement.notes = {std::exchange(m_notes, {}), beside};
        return (m_state ? m_state->body : m_syntax.statements).emplace_back(std::move(statement));
    }

    void addDraft(const Piece& piece, const std::string& text, const std::string& beside)
    {
        m_notes.push_back(concat(markPrefix, piece.muted ? "muted " : "", text, beside.empty() ? "" : "  ", beside));
    }

    const BrickGraph& m_graph;
    Syntax m_syntax;
    StateSyntax* m_state = nullptr;
    StringList m_notes; ///< For the next statement.
};

} // namespace

std::string writeBricks(const BrickGraph& graph)
{
    return BrickWriter(graph).write();
}

std::optional<RuleSyntax> runningRule(const BrickGraph& graph, const Piece& controller)
{
    RuleSyntax rule = ruleFor(graph, controller, false);
    if (controller.muted || rule.sensors.empty() || (rule.actuators.empty() && !rule.controller))
        return std::nullopt;
    return rule;
}

std::string printOnOneLine(const RuleSyntax& rule)
{
    const auto list = [](const std::vector<Term>& terms) {
        StringList printed;
        for (const Term& term : terms)
            printed.push_back(print(term));
        return join(printed, ", ");
    };
    return concat("when ", list(rule.sensors), rule.controller ? " run " + print(*rule.controller) : "",
                  rule.actuators.empty() ? "" : " -> ", list(rule.actuators));
}

} // namespace kiln::logic
