#include "logic/syntax/Lexer.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>

namespace kiln::logic {
namespace {

constexpr auto twoCharacterSymbols =
    std::to_array<std::string_view>({"->", "==", "!=", "<=", ">=", "//", "**", "&&", "||"});
constexpr std::string_view oneCharacterSymbols = "()[]{},:=<>+-*/%!&|.";

/// What may follow a backslash, and what each of those stands for.
constexpr std::string_view escapeLetters = "nrt\"\\";
constexpr std::string_view escapedCharacters = "\n\r\t\"\\";

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Every byte beyond ASCII counts, so that names can be in any language.
bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

Token invalid(std::string_view text, std::string reason)
{
    return {Token::Kind::Invalid, text, 0, std::move(reason)};
}

Token readWord(std::string_view rest)
{
    const auto end = std::ranges::find_if_not(rest, [](char c) { return isLetter(c) || isDigit(c); });
    return {Token::Kind::Word, {rest.begin(), end}};
}

Token readQuotedWord(std::string_view rest)
{
    const std::size_t end = std::min(rest.find_first_of("`\n", 1), rest.size());
    if (end == 1 || !rest.substr(end).starts_with('`'))
        return invalid(rest.substr(0, end), "a backtick needs a name and another backtick after it");
    return {Token::Kind::Word, rest.substr(0, end + 1)};
}

/// Takes letters too, so that `2x` is one bad number and not a number and a name.
Token readNumber(std::string_view rest)
{
    std::size_t length = 1;
    for (; length < rest.size(); ++length) {
        const char c = rest[length];
        const bool exponentSign = (c == '+' || c == '-') && (rest[length - 1] == 'e' || rest[length - 1] == 'E');
        if (!isDigit(c) && !isLetter(c) && c != '.' && !exponentSign)
            break;
    }
    const std::string_view text = rest.substr(0, length);
    if (std::ranges::all_of(text, isDigit)) {
        if (const std::optional<std::int64_t> whole = parseInteger(text))
            return {Token::Kind::Literal, text, 0, *whole};
        return invalid(text, concat(text, " is too large for a whole number"));
    }
    if (const std::optional<double> number = parseNumber(text))
        return {Token::Kind::Literal, text, 0, *number};
    return invalid(text, concat("'", text, "' is not a number"));
}

Token readText(std::string_view rest)
{
    std::string text;
    std::size_t at = 1;
    for (; at < rest.size() && rest[at] != '\n'; ++at) {
        if (rest[at] == '"')
            return {Token::Kind::Literal, rest.substr(0, at + 1), 0, std::move(text)};
        if (rest[at] != '\\') {
            text += rest[at];
            continue;
        }
        const std::size_t escape = at + 1 < rest.size() ? escapeLetters.find(rest[at + 1]) : std::string_view::npos;
        if (escape == std::string_view::npos)
            return invalid(rest.substr(0, at + 1), R"(a backslash in text needs n, r, t, " or \ after it)");
        text += escapedCharacters[escape];
        ++at;
    }
    return invalid(rest.substr(0, at), "this text has no closing quote");
}

Token readSymbol(std::string_view rest)
{
    if (std::ranges::find(twoCharacterSymbols, rest.substr(0, 2)) != twoCharacterSymbols.end())
        return {Token::Kind::Symbol, rest.substr(0, 2)};
    const std::string_view text = rest.substr(0, 1);
    if (oneCharacterSymbols.find(text) != std::string_view::npos)
        return {Token::Kind::Symbol, text};
    if (text == "'")
        return invalid(text, "text goes in double quotes");
    if (text.front() < ' ' || text.front() > '~')
        return invalid(text, concat("unexpected control character ", static_cast<int>(text.front())));
    return invalid(text, concat("unexpected '", text, "'"));
}

Token readToken(std::string_view rest)
{
    const char first = rest.front();
    if (first == '\n')
        return {Token::Kind::LineBreak, rest.substr(0, 1)};
    if (first == '#')
        return {Token::Kind::Comment, trim(rest.substr(0, rest.find('\n')))};
    if (first == '"')
        return readText(rest);
    if (first == '`')
        return readQuotedWord(rest);
    if (isDigit(first) || (first == '.' && rest.size() > 1 && isDigit(rest[1])))
        return readNumber(rest);
    return isLetter(first) ? readWord(rest) : readSymbol(rest);
}

} // namespace

std::vector<Token> tokenize(std::string_view text)
{
    std::vector<Token> tokens;
    int line = 1;
    std::size_t at = 0;
    while ((at = text.find_first_not_of(" \t\r", at)) != std::string_view::npos) {
        Token& token = tokens.emplace_back(readToken(text.substr(at)));
        token.line = token.kind == Token::Kind::LineBreak ? line++ : line;
        at += token.text.size();
    }
    tokens.push_back({Token::Kind::End, {}, line});
    return tokens;
}

bool isReserved(std::string_view word)
{
    const std::string lower = lowerCase(word);
    return word == "when" || lower == "and" || lower == "or" || lower == "not" || lower == "true" || lower == "false";
}

std::string quote(std::string_view text)
{
    std::string quoted = "\"";
    for (const char c : text) {
        if (const std::size_t escape = escapedCharacters.find(c); escape != std::string_view::npos)
            quoted += {'\\', escapeLetters[escape]};
        else
            quoted += c;
    }
    return quoted + '"';
}

std::string spell(std::string_view name)
{
    const bool isPlain = name.empty() || (isLetter(name.front()) && readWord(name).text == name && !isReserved(name));
    return isPlain ? std::string(name) : concat('`', name, '`');
}

} // namespace kiln::logic
