#pragma once

#include "core/scene/ObjectId.h"

#include <optional>
#include <span>
#include <vector>

namespace kiln {

/// One answer to "Why can't I see this?". docs/visibility.md lists the causes, and what each one's value measures.
struct Finding {
    std::string cause; ///< A fixed word, such as "covered" or "visible".
    double value = 0.0;
    std::string text; ///< What was measured, in a sentence or two.
    std::string fix;  ///< Empty if nothing is wrong.
    ObjectId other;   ///< The object that is to blame, if another one is.
    std::string otherName;
    ObjectId object;
    std::string name;

    bool isVisible() const { return cause == "visible"; }
};

std::string findingsAsJson(std::span<const Finding> findings);
/// Empty if the text is not from findingsAsJson().
std::vector<Finding> findingsFromJson(std::string_view text);

} // namespace kiln
