#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace tinygltf {
class Model;
}

// Reads accessors of every kind: strided, normalised, quantised, sparse, or with no buffer view.

namespace kiln {

/// All components of all elements. Rejects an accessor whose elements do not have `width` components.
std::vector<float> readGltfFloats(const tinygltf::Model& gltf, int accessor, int width);
std::vector<std::uint32_t> readGltfIntegers(const tinygltf::Model& gltf, int accessor, int width);

template <int Size> std::vector<glm::vec<Size, float>> readGltfVectors(const tinygltf::Model& gltf, int accessor)
{
    const std::vector<float> floats = readGltfFloats(gltf, accessor, Size);
    std::vector<glm::vec<Size, float>> vectors(floats.size() / Size);
    for (std::size_t i = 0; i < floats.size(); ++i)
        vectors[i / Size][i % Size] = floats[i];
    return vectors;
}

} // namespace kiln
