#include "logic/syntax/TermParser.h"

#include "core/base/Text.h"
#include "logic/syntax/TokenReader.h"

namespace kiln::logic {
namespace {

constexpr int maxDepth = 50;

class TermParser {
public:
    explicit TermParser(TokenReader& tokens) : m_tokens(tokens) {}

    /// Every way for one term to hold another leads through here.
    Term nested(Precedence level)
    {
        if (m_depth == maxDepth) {
            m_tokens.fail(m_tokens.peek().line, concat("this is nested more than ", maxDepth, " levels deep"));
            return {};
        }
        ++m_depth;
        Term term = operation(level);
        --m_depth;
        return term;
    }

    Term call()
    {
        const Token& word = m_tokens.take();
        Term term{.kind = Term::Kind::Call, .line = word.line, .name = std::string(word.text)};
        term.parts = parts(")");
        return term;
    }

private:
    Term operation(Precedence level)
    {
        if (level == Precedence::Atom)
            return members(atom());
        return level == Precedence::Not || level == Precedence::Sign ? prefix(level) : chain(level);
    }

    std::optional<Operator> acceptOperator(Precedence level)
    {
        const std::optional<Operator> op = findOperator(m_tokens.peek().text, level);
        if (op) {
            m_tokens.take();
            m_tokens.skipLineBreaks();
        }
        return op;
    }

    Term prefix(Precedence level)
    {
        const int line = m_tokens.peek().line;
        const std::optional<Operator> op = acceptOperator(level);
        if (!op)
            return operation(tighterThan(level));
        Term term{.kind = Term::Kind::Prefix, .line = line, .operators = {*op}};
        term.parts.push_back(nested(level));
        return term;
    }

    Term chain(Precedence level)
    {
        Term first = operation(tighterThan(level));
        std::optional<Operator> op = acceptOperator(level);
        if (!op)
            return first;
        Term term{.kind = Term::Kind::Chain, .line = first.line};
        term.parts.push_back(std::move(first));
        for (; op; op = acceptOperator(level)) {
            term.operators.push_back(*op);
            // An exponent may have a sign, and takes any further power with it.
            term.parts.push_back(level == Precedence::Power ? nested(Precedence::Sign) : operation(tighterThan(level)));
        }
        return term;
    }

    Term members(Term term)
    {
        for (int depth = m_depth; m_tokens.accept("."); ++depth) {
            if (m_tokens.peek().kind != Token::Kind::Word || depth == maxDepth) {
                m_tokens.failExpecting("a name after the '.'");
                return {};
            }
            Term member{.kind = Term::Kind::Member, .line = term.line, .name = m_tokens.take().name()};
            member.parts.push_back(std::move(term));
            term = std::move(member);
        }
        return term;
    }

    Term atom()
    {
        const Token& token = m_tokens.peek();
        if (token.kind == Token::Kind::Literal)
            return {.line = token.line, .literal = m_tokens.take().value};
        if (token.kind == Token::Kind::Word)
            return word();
        if (token.is("["))
            return {.kind = Term::Kind::List, .line = token.line, .parts = parts("]")};
        if (token.is("("))
            return bracketed();
        m_tokens.failExpecting("a value");
        return {};
    }

    Term word()
    {
        const Token& token = m_tokens.peek();
        if (const std::string lower = lowerCase(token.text); lower == "true" || lower == "false")
            return {.line = m_tokens.take().line, .literal = lower == "true"};
        if (isReserved(token.text)) {
            m_tokens.failExpecting("a value");
            return {};
        }
        if (m_tokens.peekSecond().is("("))
            return call();
        return {.kind = Term::Kind::Name, .line = token.line, .name = m_tokens.take().name()};
    }

    Term bracketed()
    {
        m_tokens.openBracket();
        Term term = nested(Precedence::Or);
        m_tokens.closeBracket(")", "')'");
        term.bracketed = true;
        return term;
    }

    /// The contents of a list or, with their labels, of a call. A comma may follow the last.
    std::vector<Term> parts(std::string_view closer)
    {
        std::vector<Term> terms;
        m_tokens.openBracket();
        while (!m_tokens.peek().is(closer)) {
            std::string label;
            if (closer == ")" && m_tokens.peek().kind == Token::Kind::Word && m_tokens.peekSecond().is(":")) {
                label = m_tokens.take().text;
                m_tokens.take();
            }
            terms.push_back(nested(Precedence::Or));
            terms.back().label = std::move(label);
            if (!m_tokens.accept(","))
                break;
        }
        m_tokens.closeBracket(closer, concat("',' or '", closer, "'"));
        return terms;
    }

    TokenReader& m_tokens;
    int m_depth = 0;
};

} // namespace

Term parseTerm(TokenReader& tokens)
{
    return TermParser(tokens).nested(Precedence::Or);
}

Term parseCall(TokenReader& tokens)
{
    if (tokens.peek().kind == Token::Kind::Word && tokens.peekSecond().is("("))
        return TermParser(tokens).call();
    tokens.failExpecting("a brick with its brackets");
    return {};
}

} // namespace kiln::logic
