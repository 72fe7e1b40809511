#include "logic/syntax/TokenReader.h"

#include "core/base/Text.h"

#include <algorithm>
#include <utility>

namespace kiln::logic {

const Token& TokenReader::peekSecond() const
{
    return peek().kind == Token::Kind::End ? peek() : m_tokens[m_next + 1];
}

const Token& TokenReader::take()
{
    const Token& token = peek();
    if (token.kind != Token::Kind::End)
        ++m_next;
    if (m_openBrackets > 0)
        skipLineBreaks();
    return token;
}

bool TokenReader::accept(std::string_view spelling)
{
    if (!peek().is(spelling))
        return false;
    take();
    return true;
}

bool TokenReader::acceptOnAnyLine(std::string_view spelling)
{
    std::size_t index = m_next;
    while (isBreak(index))
        ++index;
    if (m_tokens[index].is(spelling))
        skipLineBreaks();
    return accept(spelling);
}

void TokenReader::expect(std::string_view spelling, std::string_view wanted)
{
    if (!accept(spelling))
        failExpecting(wanted);
}

void TokenReader::openBracket()
{
    ++m_openBrackets;
    take();
}

void TokenReader::closeBracket(std::string_view spelling, std::string_view wanted)
{
    --m_openBrackets;
    expect(spelling, wanted);
}

void TokenReader::skipLineBreaks()
{
    for (; !m_failed && isBreak(m_next); ++m_next) {
        const Token& token = m_tokens[m_next];
        if (token.kind == Token::Kind::Comment)
            m_notes.emplace_back(token.text);
        else if (startsLine(m_next) && (m_notes.empty() || !m_notes.back().empty()))
            m_notes.emplace_back();
    }
}

StringList TokenReader::takeNotes()
{
    return std::exchange(m_notes, {});
}

void TokenReader::fail(int line, std::string message)
{
    if (!std::exchange(m_failed, true))
        m_errors.push_back({{{}, line}, std::move(message)});
}

void TokenReader::failExpecting(std::string_view wanted)
{
    const Token& found = peek();
    if (found.kind == Token::Kind::Invalid)
        fail(found.line, found.value.get<std::string>());
    else if (found.kind == Token::Kind::End || isBreak(m_next))
        fail(lineOfLastTaken(), concat("expected ", wanted, " before the end of the line"));
    else // What is missing belongs after the last token, which may be lines above.
        fail(lineOfLastTaken(), concat("expected ", wanted, ", not '", found.text, "'"));
}

void TokenReader::recover(const StringList& keywords)
{
    if (!std::exchange(m_failed, false))
        return;
    const auto startsStatement = [&](std::size_t index) {
        const Token& token = m_tokens[index];
        const bool isKeyword = std::ranges::find(keywords, token.text) != keywords.end();
        return startsLine(index) && (token.is("}") || (isKeyword && !m_tokens[index + 1].is(":")));
    };
    while (m_tokens[m_next].kind != Token::Kind::End && !startsStatement(m_next))
        ++m_next;
}

bool TokenReader::isBreak(std::size_t index) const
{
    return m_tokens[index].kind == Token::Kind::LineBreak || m_tokens[index].kind == Token::Kind::Comment;
}

bool TokenReader::startsLine(std::size_t index) const
{
    return index == 0 || m_tokens[index - 1].kind == Token::Kind::LineBreak;
}

int TokenReader::lineOfLastTaken() const
{
    for (std::size_t index = m_next; index > 0; --index) {
        if (!isBreak(index - 1))
            return m_tokens[index - 1].line;
    }
    return m_tokens[m_next].line;
}

} // namespace kiln::logic
