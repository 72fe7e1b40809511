#pragma once

#include "core/assets/Model.h"

#include <assimp/scene.h>

#include <map>

namespace kiln {

using NodesByName = std::map<std::string_view, int>;

/// Appends the channels of an animation, timed in seconds. Leaves out those for nodes that the model lacks.
void convertAssimpAnimation(const aiAnimation& source, const Model& model, const NodesByName& nodes,
                            std::vector<AnimationChannel>& channels);

} // namespace kiln
