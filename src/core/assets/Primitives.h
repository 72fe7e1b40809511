#pragma once

#include "core/assets/MeshData.h"
#include "core/components/Mesh.h"

#include <memory>

namespace kiln {

/// A built-in shape, centred on the origin with its axis along Z, with normals and texture coordinates.
/// Each is made once and shared.
const std::shared_ptr<const MeshData>& primitiveMesh(Primitive primitive);

} // namespace kiln
