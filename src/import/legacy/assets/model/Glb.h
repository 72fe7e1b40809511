#pragma once

#include "core/components/Transform.h"

#include <nlohmann/json.hpp>

#include <span>

namespace kiln::legacy::assets {

/// A binary glTF file in the making. Numbers that are not finite become 0.
class Glb {
public:
    using Json = nlohmann::json;

    Glb();

    /// Appends to a list such as "nodes", and gives the item's index.
    int add(const char* list, Json item);
    Json& item(const char* list, int index) { return m_document[list][index]; }
    int addNode(const std::string& name, const Transform& transform, int parent);
    /// A node of the scene, below which all is in Blender's axes.
    int addTopNode(const std::string& name, const glm::mat4& matrix);
    /// The same address gives the same image.
    int addImage(const std::string& uri);
    void useExtension(const char* name);

    // Each gives an accessor.
    int addFloats(std::vector<float> numbers, int width, bool withRange = false);
    int addIndices(std::span<const std::uint32_t> indices);
    int addJoints(std::span<const std::uint16_t> fours);

    template <int Size> static Json listOf(glm::vec<Size, float> vector)
    {
        Json list;
        for (int index = 0; index < Size; ++index)
            list.push_back(tamed(vector[index]));
        return list;
    }

    std::string bytes() const;

private:
    static float tamed(float number);
    int addAccessor(std::span<const std::byte> bytes, int componentType, std::size_t count, int width);

    Json m_document;
    std::string m_binary;
    std::map<std::string, int> m_images;
};

} // namespace kiln::legacy::assets
