#pragma once

#include "core/scene/Scene.h"

namespace kiln {

/// One difference between two versions of a file, as a person would tell it.
struct Change {
    enum class Kind { Added, Removed, Changed };

    Kind kind = Kind::Changed;
    ObjectId object;     ///< Empty where it concerns no object, as in a material.
    std::string summary; ///< "Coin moved", or "Door gained a rule".
    StringList details;  ///< "Transform.position: [0, 2, 1] → [3, 2, 1]"
};

/// One for each object that differs, in the scene's order.
std::vector<Change> changesBetween(const Scene& before, const Scene& after);

/// For a file that isMergeable(). An empty text is a file that is not there. Fails if either cannot be read.
Result<std::vector<Change>> changesBetween(const std::string& path, std::string_view before, std::string_view after);

} // namespace kiln
