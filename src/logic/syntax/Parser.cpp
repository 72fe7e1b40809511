#include "logic/syntax/Parser.h"

#include "core/base/Text.h"
#include "logic/syntax/TermParser.h"
#include "logic/syntax/TokenReader.h"

namespace kiln::logic {
namespace {

/// These start statements. But for `when`, they are ordinary names anywhere else.
const StringList keywords{"when", "property", "timer", "sensor", "actuator", "state"};

class Parser {
public:
    explicit Parser(std::string_view text) : m_tokens(text) {}

    Parsed parseAll()
    {
        Syntax syntax;
        syntax.statements = block();
        syntax.footer = m_tokens.takeNotes();
        return {std::move(syntax), m_tokens.takeErrors()};
    }

private:
    /// Stops at the end of the text or, within a state, at the closing brace.
    std::vector<Statement> block()
    {
        std::vector<Statement> statements;
        m_tokens.skipLineBreaks();
        while (m_tokens.peek().kind != Token::Kind::End && !(m_inState && m_tokens.peek().is("}"))) {
            statements.push_back(statement());
            m_tokens.recover(keywords);
            m_tokens.skipLineBreaks();
        }
        return statements;
    }

    Statement statement()
    {
        Statement statement{.line = m_tokens.peek().line, .notes = {m_tokens.takeNotes()}};
        if (!m_inState && m_tokens.accept("state")) {
            statement.content = state(statement);
            return statement;
        }
        if (m_tokens.accept("when"))
            statement.content = rule();
        else if (m_tokens.accept("property"))
            statement.content = property();
        else if (m_tokens.accept("timer"))
            statement.content = PropertySyntax{name("timer"), value(), PropertySyntax::Kind::Timer};
        else if (m_tokens.accept("sensor"))
            statement.content = BrickSyntax{BrickKind::Sensor, name("sensor"), value()};
        else if (m_tokens.accept("actuator"))
            statement.content = BrickSyntax{BrickKind::Actuator, name("actuator"), value()};
        else
            failAtStart();
        adoptInnerNotes(statement.notes);
        statement.notes.beside = endOfLine();
        return statement;
    }

    void failAtStart()
    {
        const Token& token = m_tokens.take(); // Taken, so that recovery does not stop at it again.
        if (token.kind == Token::Kind::Invalid) {
            m_tokens.fail(token.line, token.value.get<std::string>());
        } else if (token.is("state")) {
            m_tokens.fail(token.line, "a state cannot be inside another; is a '}' missing?");
        } else {
            m_tokens.fail(token.line,
                          concat("a line starts with when, property, timer, sensor, actuator or state, not '",
                                 token.text, "'", didYouMean(token.text, keywords)));
        }
    }

    /// Comments within a statement of several lines move above it, since its line breaks are not kept.
    void adoptInnerNotes(Notes& notes)
    {
        for (std::string& note : m_tokens.takeNotes()) {
            if (!note.empty())
                notes.above.push_back(std::move(note));
        }
    }

    std::string comment()
    {
        return m_tokens.peek().kind == Token::Kind::Comment ? std::string(m_tokens.take().text) : std::string();
    }

    /// Returns the comment there, if any.
    std::string endOfLine()
    {
        std::string note = comment();
        const Token& token = m_tokens.peek();
        if (token.kind != Token::Kind::LineBreak && token.kind != Token::Kind::End && !(m_inState && token.is("}")))
            m_tokens.failExpecting("the end of the line");
        return note;
    }

    std::string name(std::string_view what)
    {
        if (m_tokens.peek().kind != Token::Kind::Word || isReserved(m_tokens.peek().text))
            m_tokens.failExpecting(concat("a name for the ", what));
        return m_tokens.take().name();
    }

    Term value()
    {
        m_tokens.expect("=", "'='");
        return parseTerm(m_tokens);
    }

    PropertySyntax property()
    {
        std::string first = name("property");
        if (first == "game" && m_tokens.accept("."))
            return {name("property"), value(), PropertySyntax::Kind::GameWide};
        return {std::move(first), value()};
    }

    std::vector<Term> terms()
    {
        std::vector<Term> list;
        do {
            m_tokens.skipLineBreaks();
            list.push_back(parseTerm(m_tokens));
        } while (m_tokens.accept(","));
        return list;
    }

    RuleSyntax rule()
    {
        RuleSyntax rule{.sensors = terms()};
        if (m_tokens.acceptOnAnyLine("run"))
            rule.controller = parseCall(m_tokens);
        else if (rule.sensors.size() > 1)
            m_tokens.fail(rule.sensors[1].line, "join sensors with 'and' or 'or', or follow their list with 'run'");

        if (m_tokens.acceptOnAnyLine("->"))
            rule.actuators = terms();
        else if (!rule.controller)
            m_tokens.failExpecting("'->'");
        return rule;
    }

    StateSyntax state(Statement& statement)
    {
        StateSyntax state{.name = name("state")};
        if (!m_tokens.acceptOnAnyLine("{"))
            m_tokens.failExpecting("'{'");
        adoptInnerNotes(statement.notes);
        statement.notes.beside = comment();
        m_tokens.recover(keywords);

        m_inState = true;
        state.body = block();
        m_inState = false;

        state.closing.above = m_tokens.takeNotes();
        if (!m_tokens.accept("}"))
            m_tokens.fail(statement.line, concat("state '", state.name, "' has no closing '}'"));
        state.closing.beside = endOfLine();
        return state;
    }

    TokenReader m_tokens;
    bool m_inState = false;
};

} // namespace

Parsed parse(std::string_view text)
{
    return Parser(text).parseAll();
}

} // namespace kiln::logic
