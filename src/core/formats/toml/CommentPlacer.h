#pragma once

#include "core/scene/Record.h"

#include <string_view>

namespace kiln {

/// Finds the comments of a TOML text, which toml++ drops, and gives each to the key that it is above or beside.
class CommentPlacer {
public:
    /// `text` must be valid TOML.
    explicit CommentPlacer(std::string_view text);

    /// Says that a key, or with an empty key a table's header, is on a line. The record must stay where it is.
    void anchor(int line, Record& record, FieldKey key);

    /// Hands out the comments, and returns those after the last key.
    StringList place();

private:
    struct Comment {
        int line;
        bool ownLine;
        std::string text;
    };

    struct Anchor {
        int line;
        Record* record;
        FieldKey key;
    };

    std::vector<Comment> m_comments;
    std::vector<Anchor> m_anchors;
};

} // namespace kiln
