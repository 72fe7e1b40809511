#include "core/files/TextSlips.h"

#include "core/base/Text.h"
#include "core/base/Utf8.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

struct LookAlike {
    std::string_view character;
    std::string_view description;
    std::string_view remedy;
};

constexpr auto lookAlikeCharacters = std::to_array<LookAlike>({
    {"\u00a0", "a non-breaking space", "type a plain space"},
    {"\u202f", "a non-breaking space", "type a plain space"},
    {"\u3000", "a full-width space", "type a plain space"},
    {"\u00ad", "an invisible hyphen", "delete it"},
    {"\u200b", "an invisible space", "delete it"},
    {"\ufeff", "an invisible byte order mark", "delete it"},
    {"\x1a", "an end-of-file mark (Ctrl+Z)", "delete it"},
    {"\u2018", "a curly quote", "type a straight one"},
    {"\u2019", "a curly quote", "type a straight one"},
    {"\u201c", "a curly quote", "type a straight one"},
    {"\u201d", "a curly quote", "type a straight one"},
    {"\u201e", "a curly quote", "type a straight one"},
    {"\u00ab", "an angled quote", "type a straight one"},
    {"\u2013", "a long dash", "type -"},
    {"\u2014", "a long dash", "type -"},
    {"\u2212", "a typeset minus", "type -"},
    {"\u2192", "an arrow", "type ->"},
    {"\uff08", "a full-width bracket", "type ("},
    {"\uff09", "a full-width bracket", "type )"},
    {"\uff0c", "a full-width comma", "type a plain one"},
    {"\uff1a", "a full-width colon", "type a plain one"},
    {"\uff1b", "a full-width semicolon", "type a plain one"},
});

/// Empty unless the line is one that another program wrote.
std::string_view foreignLineCause(std::string_view line)
{
    const auto isMark = [line](std::string_view mark) { return line.substr(0, line.find(' ')) == mark; };
    if (isMark("<<<<<<<"))
        return "a Git conflict starts here; keep one side and remove the marks";
    if (isMark("=======") || isMark("|||||||") || isMark(">>>>>>>"))
        return "this is a mark of a Git conflict; keep one side and remove the marks";
    if (line.starts_with(R"({\rtf)"))
        return "this is rich text (RTF); save the file as plain text";
    if (line.starts_with("version https://git-lfs."))
        return "this is only Git LFS's pointer to the file; run 'git lfs pull'";
    return {};
}

/// Of the quoted text that `rest` starts with. A quote that its line does not close is only itself.
std::size_t quotedLength(std::string_view rest)
{
    for (std::size_t at = 1; at < rest.size() && rest[at] != '\n'; ++at) {
        if (rest[at] == rest.front())
            return at + 1;
        if (rest[at] == '\\')
            ++at;
    }
    return 1;
}

/// Of the comment that `rest` starts with, or 0.
std::size_t commentLength(std::string_view rest, CommentStyle style)
{
    if (rest.starts_with(style == CommentStyle::Hash ? "#" : "//"))
        return std::min(rest.find('\n'), rest.size());
    if (style == CommentStyle::Slashes && rest.starts_with("/*"))
        return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    return 0;
}

class SlipFinder {
public:
    SlipFinder(std::string_view text, Location firstLine, CommentStyle style)
        : m_text(text)
        , m_firstLine(std::move(firstLine))
        , m_style(style)
    {}

    std::optional<Diagnostic> find() &&
    {
        for (std::size_t at = 0; at < m_text.size();) {
            const std::string_view rest = m_text.substr(at);
            if (at == 0 || m_text[at - 1] == '\n') {
                if (const std::string_view cause = foreignLineCause(rest.substr(0, rest.find('\n'))); !cause.empty())
                    return slipAt(at, Severity::Error, cause);
            }
            const std::size_t comment = m_style == CommentStyle::Slashes ? commentLength(rest, m_style) : 0;
            if (comment > 0 && at >= m_freeTextEnd) {
                at += comment;
                continue;
            }
            const std::size_t length = rest.front() == '\0' ? 0 : utf8Length(rest);
            if (length == 0)
                return slipAt(at, Severity::Error, "this is not UTF-8 text; save the file as UTF-8");
            if (at >= m_freeTextEnd)
                readCode(at);
            at += length;
        }
        return std::move(m_firstLookAlike);
    }

private:
    void readCode(std::size_t at)
    {
        const std::string_view rest = m_text.substr(at);
        const char first = rest.front();
        const bool isQuote = first == '"' || first == '\'' || first == '`';
        m_freeTextEnd = at + (isQuote ? quotedLength(rest) : commentLength(rest, m_style));
        if (m_firstLookAlike || (first >= ' ' && first <= '~'))
            return;
        for (const LookAlike& each : lookAlikeCharacters) {
            if (rest.starts_with(each.character))
                m_firstLookAlike = slipAt(at, Severity::Warning, describe(each, at));
        }
    }

    /// The column helps most with what cannot be seen.
    std::string describe(const LookAlike& found, std::size_t at) const
    {
        const std::string_view before = m_text.substr(0, at);
        const std::string_view inLine = before.substr(before.rfind('\n') + 1);
        const auto column = 1 + std::ranges::count_if(inLine, [](char each) { return (each & 0xc0) != 0x80; });
        return concat("there is ", found.description, " in column ", column, "; ", found.remedy);
    }

    Diagnostic slipAt(std::size_t at, Severity severity, std::string_view message) const
    {
        Location place = m_firstLine;
        place.line += static_cast<int>(std::ranges::count(m_text.substr(0, at), '\n'));
        return {severity, place, std::string(message)};
    }

    std::string_view m_text;
    Location m_firstLine;
    CommentStyle m_style;
    std::size_t m_freeTextEnd = 0; ///< Where the last quoted text or comment ends.
    std::optional<Diagnostic> m_firstLookAlike;
};

} // namespace

std::optional<Diagnostic> findSlip(std::string_view text, const Location& firstLine, CommentStyle style)
{
    return SlipFinder(text, firstLine, style).find();
}

} // namespace kiln
