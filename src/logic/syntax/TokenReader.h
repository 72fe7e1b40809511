#pragma once

#include "core/base/Result.h"
#include "logic/syntax/Lexer.h"

namespace kiln::logic {

/// The parser's place in a text. After a failure it gives only End until recover(), so that parsing functions
/// unwind by themselves and need not check each step.
class TokenReader {
public:
    explicit TokenReader(std::string_view text) : m_tokens(tokenize(text)) {}

    const Token& peek() const { return m_tokens[m_failed ? m_tokens.size() - 1 : m_next]; }
    /// The token after that one.
    const Token& peekSecond() const;
    const Token& take();

    bool accept(std::string_view spelling);
    /// As accept(), and the token may also start a later line.
    bool acceptOnAnyLine(std::string_view spelling);
    void expect(std::string_view spelling, std::string_view wanted);

    /// Between these, line breaks are passed over.
    void openBracket();
    void closeBracket(std::string_view spelling, std::string_view wanted);

    /// Passes over line breaks and comments. The comments are kept for takeNotes().
    void skipLineBreaks();
    /// The comments passed over since the last call, with an empty string for each gap of blank lines.
    StringList takeNotes();

    /// Only the first failure before a recover() is kept.
    void fail(int line, std::string message);
    /// Fails with "expected `wanted`, not" the next token.
    void failExpecting(std::string_view wanted);
    /// After a failure, goes on at the next line that starts with a closing brace or one of `keywords`.
    void recover(const StringList& keywords);

    std::vector<Error> takeErrors() { return std::move(m_errors); }

private:
    bool isBreak(std::size_t index) const;
    bool startsLine(std::size_t index) const;
    int lineOfLastTaken() const;

    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    int m_openBrackets = 0;
    StringList m_notes;
    bool m_failed = false;
    std::vector<Error> m_errors;
};

} // namespace kiln::logic
