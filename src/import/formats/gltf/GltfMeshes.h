#pragma once

#include "core/assets/MeshData.h"

#include <memory>

namespace tinygltf {
class Model;
struct Primitive;
} // namespace tinygltf

namespace kiln {

/// `uvSets` names the TEXCOORD sets to read. Gives null for a primitive with nothing to draw.
std::shared_ptr<const MeshData> convertGltfPrimitive(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                                                     std::array<int, 2> uvSets);

} // namespace kiln
