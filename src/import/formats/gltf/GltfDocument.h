#pragma once

#include "import/formats/Rejection.h"

#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include <span>

// Checked access to what tinygltf has parsed.

namespace kiln {

/// The item that the file refers to. `kind` is for the message if there is none.
template <class List> auto& gltfItem(List& list, int index, std::string_view kind)
{
    if (index < 0 || static_cast<std::size_t>(index) >= list.size())
        reject("there is no ", kind, ' ', index, "; the file has ", list.size());
    return list[index];
}

/// `length` bytes from `offset` in a buffer, if it has them.
std::string_view gltfBufferBytes(const tinygltf::Model& gltf, int buffer, std::size_t offset, std::size_t length);
std::string_view gltfViewBytes(const tinygltf::Model& gltf, int view);

/// The content of a "data:" URI; empty if it is damaged.
std::vector<unsigned char> decodeDataUri(std::string_view uri);

// Extensions arrive as untyped values. These give a null value or the fallback for whatever is not there.

const tinygltf::Value& gltfExtension(const tinygltf::ExtensionMap& extensions, const std::string& name);
const tinygltf::Value& gltfMember(const tinygltf::Value& object, const std::string& name);
double gltfNumber(const tinygltf::Value& object, const std::string& name, double fallback);
int gltfIndex(const tinygltf::Value& object, const std::string& name, int fallback = -1);
std::vector<double> gltfNumbers(const tinygltf::Value& object, const std::string& name);

template <int Size> glm::vec<Size, float> gltfVector(std::span<const double> numbers, glm::vec<Size, float> fallback)
{
    if (!numbers.empty() && numbers.size() != Size)
        reject("a vector or colour needs ", Size, " numbers, not ", numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i)
        fallback[static_cast<int>(i)] = static_cast<float>(numbers[i]);
    return fallback;
}

} // namespace kiln
