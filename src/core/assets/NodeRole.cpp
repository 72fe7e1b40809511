#include "core/assets/NodeRole.h"

#include "core/assets/Model.h"
#include "core/base/Text.h"

#include <algorithm>

namespace kiln {

NodeRole NodeRole::of(std::string_view name)
{
    const std::size_t dash = name.rfind('-');
    if (dash == std::string_view::npos)
        return {};
    std::string_view ending = name.substr(dash + 1);
    if (const std::size_t dot = ending.find_last_not_of("0123456789"); dot < ending.size() && ending[dot] == '.')
        ending = ending.substr(0, dot);

    const std::string word = lowerCase(ending);
    if (word != "col" && word != "convcol" && word != "colonly" && word != "convcolonly")
        return {};
    return {.isDrawn = !word.ends_with("only"), .collides = true, .isConvex = word.starts_with("conv")};
}

bool hasColliders(const Model& model)
{
    return std::ranges::any_of(
        model.nodes, [](const ModelNode& node) { return !node.parts.empty() && NodeRole::of(node.name).collides; });
}

} // namespace kiln
