#include "core/formats/toml/CommentPlacer.h"

#include "core/base/Text.h"
#include "core/formats/toml/TomlScanner.h"

#include <algorithm>

namespace kiln {

CommentPlacer::CommentPlacer(std::string_view text)
{
    bool blankSoFar = true;
    for (TomlScanner scanner(text); !scanner.atEnd();) {
        const std::string_view token = scanner.next();
        if (token.front() == '#')
            m_comments.push_back({scanner.line(), blankSoFar, std::string(trim(token))});
        blankSoFar = token == "\n" || (blankSoFar && trim(token).empty());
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
