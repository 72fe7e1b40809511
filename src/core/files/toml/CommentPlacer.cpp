#include "core/files/toml/CommentPlacer.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {
namespace {

/// The length of the string that `text` starts with, quotes included.
std::size_t stringLength(std::string_view text)
{
    const char quote = text.front();
    const std::string triple(3, quote);
    const std::string_view delimiter = text.substr(0, text.starts_with(triple) ? 3 : 1);
    std::size_t end = delimiter.size();
    while (end < text.size() && !text.substr(end).starts_with(delimiter))
        end += quote == '"' && text[end] == '\\' ? 2 : 1;
    end += delimiter.size();
    // Up to two quotes may stand just inside the end of a multi-line string.
    while (delimiter.size() == 3 && end < text.size() && text[end] == quote)
        ++end;
    return std::min(end, text.size());
}

} // namespace

CommentPlacer::CommentPlacer(std::string_view text)
{
    int line = 1;
    bool blankSoFar = true;
    while (!text.empty()) {
        const char letter = text.front();
        std::string_view token = text.substr(0, 1);
        if (letter == '#') {
            token = text.substr(0, text.find('\n'));
            m_comments.push_back({line, blankSoFar, std::string(trim(token))});
        } else if (letter == '"' || letter == '\'') {
            token = text.substr(0, stringLength(text));
        }
        line += static_cast<int>(std::ranges::count(token, '\n'));
        blankSoFar = letter == '\n' || (blankSoFar && (letter == ' ' || letter == '\t'));
        text.remove_prefix(token.size());
    }
}

void CommentPlacer::anchor(int line, Record& record, FieldKey key)
{
    if (!m_comments.empty())
        m_anchors.push_back({line, &record, key});
}

StringList CommentPlacer::place()
{
    std::ranges::stable_sort(m_anchors, {}, &Anchor::line);
    StringList footer;
    for (Comment& comment : m_comments) {
        const auto below = std::ranges::upper_bound(m_anchors, comment.line, {}, &Anchor::line);
        if (!comment.ownLine && below != m_anchors.begin()) {
            Record::Comment& owner = std::prev(below)->record->commentFor(std::prev(below)->key);
            // A value of several lines may have had a comment beside each.
            if (!owner.beside.empty())
                owner.above.push_back(std::move(owner.beside));
            owner.beside = std::move(comment.text);
        } else if (below != m_anchors.end()) {
            below->record->commentFor(below->key).above.push_back(std::move(comment.text));
        } else {
            footer.push_back(std::move(comment.text));
        }
    }
    return footer;
}

} // namespace kiln
