#include "core/base/Text.h"
#include "logic/model/BrickText.h"
#include "logic/model/Formulas.h"
#include "logic/model/MarkedComments.h"
#include "logic/syntax/Parser.h"

#include <algorithm>
#include <map>
#include <utility>

namespace kiln::logic {
namespace {

class BrickReader {
public:
    explicit BrickReader(std::string_view text) : m_lines(split(text, '\n')) {}

    /// Rules come last, since one may use a name from further down.
    BrickGraph read(Syntax syntax)
    {
        collect(syntax.statements);
        m_graph.footer = collectDrafts(std::move(syntax.footer));
        for (std::size_t at = 0; at < m_found.size(); ++at) {
            Found& found = m_found[at];
            if (found.rule) {
                m_inDraft = found.isDraft;
                readRule(found.passage.piece, *found.rule);
                if (found.isDraft && absorbsRunningPart(at))
                    ++at;
            }
            finish(std::move(found.passage));
        }
        return std::move(m_graph);
    }

private:
    struct Found {
        Passage passage;
        std::optional<RuleSyntax> rule;
        bool isDraft = false;
    };

    PieceIndex addPiece(Piece piece)
    {
        piece.key = static_cast<int>(m_graph.pieces.size()) + 1;
        m_graph.pieces.push_back(std::move(piece));
        return m_graph.pieces.size() - 1;
    }

    void collect(std::vector<Statement>& statements)
    {
        for (Statement& statement : statements) {
            statement.notes.above = collectDrafts(std::move(statement.notes.above));
            const PieceIndex piece = collectOne(statement, false, false);
            if (auto* state = std::get_if<StateSyntax>(&statement.content)) {
                collect(state->body);
                state->closing.above = collectDrafts(std::move(state->closing.above));
                m_found.push_back({{piece, true, std::move(state->closing)}});
            }
        }
    }

    /// Returns the notes below the last draft.
    StringList collectDrafts(StringList notes)
    {
        StringList rest;
        for (std::string& note : notes) {
            std::optional<DraftStatement> draft = readDraft(note);
            if (!draft) {
                rest.push_back(std::move(note));
                continue;
            }
            for (bool isFound = false; !isFound && m_nextLine < m_lines.size(); ++m_nextLine)
                isFound = trim(m_lines[m_nextLine]).ends_with(note);
            draft->statement.line = static_cast<int>(m_nextLine);
            draft->statement.notes.above = std::exchange(rest, {});
            collectOne(draft->statement, true, draft->muted);
        }
        return rest;
    }

    PieceIndex collectOne(Statement& statement, bool isDraft, bool muted)
    {
        Found found{.passage = {.notes = std::move(statement.notes)}, .isDraft = isDraft};
        Piece piece{.kind = PieceKind::Controller};
        if (auto* property = std::get_if<PropertySyntax>(&statement.content)) {
            piece = {PieceKind::Property, property->name, std::move(property->value), property->kind};
        } else if (auto* named = std::get_if<BrickSyntax>(&statement.content)) {
            piece = {static_cast<PieceKind>(named->kind), named->name, std::move(named->brick)};
            muted = muted || (isDraft && !piece.name.empty());
            m_names[muted].try_emplace({piece.kind, piece.name}, m_graph.pieces.size());
        } else if (const auto* state = std::get_if<StateSyntax>(&statement.content)) {
            piece = {PieceKind::State, state->name};
        } else {
            found.rule = std::move(std::get<RuleSyntax>(statement.content));
        }
        piece.muted = muted;
        piece.line = statement.line;
        found.passage.piece = addPiece(std::move(piece));
        return m_found.emplace_back(std::move(found)).passage.piece;
    }

    void readRule(PieceIndex index, const RuleSyntax& rule)
    {
        Piece controller = m_graph.pieces[index];
        if (rule.controller) {
            controller.term = *rule.controller;
            readEnds(controller, PieceKind::Sensor, rule.sensors);
        } else if (!isDraftWord(rule.sensors.front(), "nothing", 0)) {
            controller.term = readFormula(controller, rule.sensors.front());
        }
        readEnds(controller, PieceKind::Actuator, rule.actuators);
        m_graph.pieces[index] = std::move(controller);
    }

    void readEnds(Piece& controller, PieceKind kind, const std::vector<Term>& terms)
    {
        for (const Term& term : terms) {
            if (!isDraftWord(term, "nothing", 0))
                controller.wiresTo(kind).push_back(readEnd(controller, kind, term));
        }
    }

    PieceIndex readEnd(const Piece& controller, PieceKind kind, const Term& term)
    {
        if (const std::optional<PieceIndex> named = findEnd(kind, term))
            return *named;
        const bool muted = isDraftWord(term, "muted", 1);
        return addPiece({.kind = kind,
                         .term = muted ? term.parts.front() : term,
                         .muted = muted,
                         .line = m_inDraft ? controller.line : term.line});
    }

    /// Divides a condition into sensors as the compiler does.
    Term readFormula(Piece& controller, const Term& term)
    {
        if (term.isLogical() && (term.kind != Term::Kind::Prefix || mentionsSensor(term))) {
            Term joined{.kind = term.kind, .operators = term.operators, .bracketed = term.bracketed};
            for (const Term& part : term.parts)
                joined.parts.push_back(readFormula(controller, part));
            return joined;
        }
        const PieceIndex sensor = readEnd(controller, PieceKind::Sensor, term);
        if (std::ranges::count(controller.sensors, sensor) == 0)
            controller.sensors.push_back(sensor);
        Term input = formulaInput(std::ranges::find(controller.sensors, sensor) - controller.sensors.begin());
        input.bracketed = term.bracketed && !m_graph.pieces[sensor].name.empty();
        return input;
    }

    bool mentionsSensor(const Term& term) const
    {
        return term.isMeantAsBrick() || findEnd(PieceKind::Sensor, term) || isDraftWord(term, "muted", 1)
               || std::ranges::any_of(term.parts, [this](const Term& part) { return mentionsSensor(part); });
    }

    /// Only a draft sees the names of muted bricks.
    std::optional<PieceIndex> findEnd(PieceKind kind, const Term& term) const
    {
        for (const bool muted : {false, true}) {
            if (term.kind != Term::Kind::Name || (muted && !m_inDraft))
                break;
            if (const auto found = m_names[muted].find({kind, term.name}); found != m_names[muted].end())
                return found->second;
        }
        return std::nullopt;
    }

    bool isDraftWord(const Term& term, std::string_view word, std::size_t parts) const
    {
        return m_inDraft && term.kind == Term::Kind::Call && term.name == word && term.parts.size() == parts
               && !term.isMeantAsBrick();
    }

    /// The cards must show what runs. So if the rule below a draft is no longer its running part, as after an edit by
    /// hand, that rule stands for itself and the draft is muted as a whole.
    bool absorbsRunningPart(std::size_t at)
    {
        Passage& draft = m_found[at].passage;
        Piece& controller = m_graph.pieces[draft.piece];
        const std::optional<RuleSyntax> running = runningRule(m_graph, controller);
        if (!running)
            return false;
        const Found* next = at + 1 < m_found.size() ? &m_found[at + 1] : nullptr;
        if (!next || next->isDraft || !next->rule || printOnOneLine(*next->rule) != printOnOneLine(*running)) {
            controller.muted = true;
            return false;
        }
        if (!draft.notes.beside.empty())
            draft.notes.above.push_back(draft.notes.beside);
        std::ranges::copy(next->passage.notes.above, std::back_inserter(draft.notes.above));
        draft.notes.beside = next->passage.notes.beside;
        for (const PieceIndex index : m_graph.piecesIn(draft))
            m_graph.pieces[index].line = m_graph.pieces[next->passage.piece].line;
        return true;
    }

    void finish(Passage passage)
    {
        if (!passage.closes) {
            StatementMarks marks = StatementMarks::take(passage.notes.above);
            Piece& head = m_graph.pieces[passage.piece];
            if (head.kind == PieceKind::Controller)
                head.name = std::move(marks.title);
            if (head.isBrick()) {
                passage.group = std::move(marks.group);
                passage.folded = marks.folded;
            }
            const std::vector<PieceIndex> pieces = m_graph.piecesIn(passage);
            for (std::size_t at = 0; at < std::min(pieces.size(), marks.places.size()); ++at)
                m_graph.pieces[pieces[at]].place = marks.places[at];
        }
        m_graph.passages.push_back(std::move(passage));
    }

    BrickGraph m_graph;
    std::vector<Found> m_found;
    std::map<std::pair<PieceKind, std::string>, PieceIndex> m_names[2]; ///< Of running bricks, and of muted ones.
    bool m_inDraft = false;
    std::vector<std::string_view> m_lines;
    std::size_t m_nextLine = 0; ///< Comments carry no line, so those of drafts are looked for in order.
};

} // namespace

ReadBricks readBricks(std::string_view text)
{
    Parsed parsed = parse(text);
    if (!parsed.errors.empty())
        return {.errors = std::move(parsed.errors)};
    return {BrickReader(text).read(std::move(parsed.syntax))};
}

} // namespace kiln::logic
