#pragma once

#include "import/formats/assembly/ClassicMaterial.h"

#include <assimp/scene.h>

#include <map>

namespace kiln {

/// Reads the materials of one scene, decoding each embedded image once.
class AssimpMaterials {
public:
    AssimpMaterials(const aiScene& scene, ImportContext& context) : m_scene(&scene), m_context(&context) {}

    /// The result's maps refer to this object.
    ClassicMaterial read(const aiMaterial& source);

private:
    /// The first of these aiTextureTypes that the material has.
    ClassicMap readMap(const aiMaterial& source, std::initializer_list<unsigned> types);
    std::shared_ptr<const Image> image(const std::string& reference);
    const aiTexture* embedded(const std::string& reference) const;

    const aiScene* m_scene;
    ImportContext* m_context;
    std::map<const aiTexture*, std::shared_ptr<const Image>> m_embedded;
};

} // namespace kiln
