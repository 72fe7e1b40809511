#pragma once

#include "core/assets/Model.h"

#include <filesystem>

// Steps that every reader takes to fill a Model.

namespace kiln {

/// Takes (x, y, z) to (x, -z, y).
inline constexpr glm::mat4 yUpToKiln{1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1};

/// A model of one node, named after the file, which takes the file's axes and unit to Kiln's.
Model startModel(const std::filesystem::path& file, const glm::mat4& toKiln);

/// Both return the new node's index.
int addNode(Model& model, std::string_view name, int parent, const Transform& transform);
/// A Transform cannot shear, so a matrix that does becomes two nodes; the index is the inner one's.
int addNode(Model& model, std::string_view name, int parent, const glm::mat4& matrix);

/// Works out the duration, normalises rotations, and makes up or numbers the name if it is missing or taken.
void addClip(Model& model, std::string_view name, std::vector<AnimationChannel> channels);

} // namespace kiln
