#pragma once

#include "core/assets/MaterialData.h"

#include <map>

namespace tinygltf {
class Model;
struct TextureInfo;
class Value;
} // namespace tinygltf

namespace kiln {

class ImportContext;

struct GltfMaterial {
    std::shared_ptr<const MaterialData> data;
    /// Which of the file's TEXCOORD sets become a mesh's two.
    std::array<int, 2> uvSets{0, 1};
};

/// Converts each material when it is first used, so that unused images cost nothing.
class GltfMaterials {
public:
    GltfMaterials(const tinygltf::Model& gltf, ImportContext& context) : m_gltf(&gltf), m_context(&context) {}

    /// -1 gives the material of a primitive that has none.
    const GltfMaterial& get(int index);

private:
    GltfMaterial convert(int index);
    void applySpecularGlossiness(MaterialData& material, const tinygltf::Value& settings);
    /// Its `uvSet` is still the file's.
    Texture texture(const tinygltf::TextureInfo& use, TextureSlot slot);
    std::shared_ptr<const Image> image(int index);

    const tinygltf::Model* m_gltf;
    ImportContext* m_context;
    std::map<int, GltfMaterial> m_materials;
    std::map<int, std::shared_ptr<const Image>> m_images;
};

} // namespace kiln
