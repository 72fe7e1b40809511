#include "core/assets/ModelParts.h"

#include "core/base/Text.h"

#include <algorithm>
#include <map>

namespace kiln {

StringList partNames(const Model& model)
{
    StringList names;
    std::map<std::string, int> seen;
    for (const ModelNode& node : model.nodes) {
        const std::string name = node.name.empty() ? "Part" : node.name;
        const int count = ++seen[name];
        names.push_back(count == 1 ? name : concat(name, '#', count));
    }
    return names;
}

Result<std::shared_ptr<const Model>> partOf(const std::shared_ptr<const Model>& model, Name part)
{
    if (!model || part.empty())
        return model;
    const StringList names = partNames(*model);
    const auto found = std::ranges::find(names, part.text());
    if (found == names.end())
        return Error{{}, concat("the model has no part called '", part, "'", didYouMean(part.text(), names))};
    Model alone;
    ModelNode& node = alone.nodes.emplace_back(model->nodes[found - names.begin()]);
    node.parent = -1;
    node.skin = -1;
    node.transform = {};
    return std::make_shared<const Model>(std::move(alone));
}

} // namespace kiln
