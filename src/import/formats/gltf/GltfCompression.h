#pragma once

namespace tinygltf {
class Model;
}

namespace kiln {

/// Replaces meshopt and Draco data by plain buffers, so that nothing else need know of either.
void decompressGltf(tinygltf::Model& gltf);

} // namespace kiln
