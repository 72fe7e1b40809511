#include "logic/model/MarkedComments.h"

#include "core/base/Text.h"
#include "logic/model/BrickText.h"
#include "logic/syntax/Lexer.h"
#include "logic/syntax/Parser.h"

namespace kiln::logic {
namespace {

bool skipWords(std::string_view& text, std::string_view words)
{
    const bool found = text.starts_with(words);
    text.remove_prefix(found ? words.size() : 0);
    return found;
}

std::optional<Statement> onlyStatement(std::string_view text)
{
    Parsed parsed = parse(text);
    if (!parsed.errors.empty() || parsed.syntax.statements.size() != 1)
        return std::nullopt;
    return std::move(parsed.syntax.statements.front());
}

bool readPlaces(std::string_view text, StatementMarks& marks)
{
    constexpr std::int64_t furthest = 10'000'000;
    std::vector<std::optional<glm::ivec2>> places;
    for (const std::string_view word : split(text, ' ')) {
        const std::vector<std::string_view> numbers = split(word, ',');
        const auto x = numbers.size() == 2 ? parseInteger(numbers[0]) : std::nullopt;
        const auto y = x ? parseInteger(numbers[1]) : std::nullopt;
        if (y && std::max(*x, *y) <= furthest && std::min(*x, *y) >= -furthest)
            places.emplace_back(glm::ivec2(*x, *y));
        else if (word == "-")
            places.emplace_back();
        else
            return false;
    }
    marks.places = std::move(places);
    return true;
}

bool readMark(std::string_view note, StatementMarks& marks)
{
    if (!skipWords(note, markPrefix))
        return false;
    if (skipWords(note, "at "))
        return readPlaces(note, marks);
    const std::vector<Token> tokens = tokenize(note);
    const bool isQuoted = tokens.size() > 2 && tokens[1].kind == Token::Kind::Literal;
    const std::string* text = isQuoted ? tokens[1].value.getIf<std::string>() : nullptr;
    if (text && tokens[0].is("name") && tokens.size() == 3) {
        marks.title = *text;
        return true;
    }
    const bool folded = tokens.size() == 4 && tokens[2].is("folded");
    if (!text || !tokens[0].is("group") || (tokens.size() != 3 && !folded))
        return false;
    marks.group = *text;
    marks.folded = folded;
    return true;
}

} // namespace

std::optional<DraftStatement> readDraft(std::string_view comment)
{
    if (!skipWords(comment, markPrefix))
        return std::nullopt;
    const bool muted = skipWords(comment, "muted ");
    const bool isEnd = comment.starts_with("sensor ") || comment.starts_with("actuator ");
    if (!isEnd && !comment.starts_with("when "))
        return std::nullopt;
    std::optional<Statement> statement = onlyStatement(comment);
    if (!statement && isEnd) {
        const std::size_t gap = comment.find(' ');
        statement = onlyStatement(concat(comment.substr(0, gap), " _ =", comment.substr(gap)));
        if (statement)
            std::get<BrickSyntax>(statement->content).name.clear();
    }
    return statement ? std::optional(DraftStatement{std::move(*statement), muted}) : std::nullopt;
}

StatementMarks StatementMarks::take(StringList& notes)
{
    StatementMarks marks;
    std::erase_if(notes, [&marks](const std::string& note) { return readMark(note, marks); });
    return marks;
}

} // namespace kiln::logic
