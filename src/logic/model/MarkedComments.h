#pragma once

#include "logic/model/BrickGraph.h"

// Reading the comments that BrickText.h describes.

namespace kiln::logic {

struct DraftStatement {
    Statement statement; ///< A rule, a sensor or an actuator. The last two may lack a name.
    bool muted = false;
};

std::optional<DraftStatement> readDraft(std::string_view comment);

/// What the other marked comments say of the statement below them.
struct StatementMarks {
    std::string group;
    bool folded = false;
    std::string title;
    std::vector<std::optional<glm::ivec2>> places;

    /// Takes those that it understands out of `notes`.
    static StatementMarks take(StringList& notes);
};

} // namespace kiln::logic
