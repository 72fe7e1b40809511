#pragma once

#include "core/assets/MaterialData.h"
#include "core/assets/MeshData.h"
#include "core/components/Lightmap.h"
#include "core/draw/DrawLight.h"

namespace kiln {

/// One mesh with one material, of an object that is marked static.
struct StaticPart {
    Name object; ///< Its id.
    std::uint32_t part = 0;
    std::string name;
    Location location;
    std::shared_ptr<const MeshData> mesh;
    std::shared_ptr<const MaterialData> material;
    glm::mat4 transform{1.0f};
    float detail = 1.0f;
    bool castsShadow = true;
    bool isDeformed = false;
};

/// All that a bake depends on.
struct BakeInput {
    std::vector<StaticPart> parts;
    std::vector<DrawLight> lights; ///< Baked and mixed ones.
    DrawSky sky;
    glm::vec3 ambient{0.0f}; ///< Counts only without a sky.
    Lightmap settings;

    /// Differs if a bake would. The order of parts and lights does not matter.
    std::uint64_t fingerprint() const;
};

/// A hash of a mesh's triangles and where their corners are.
std::uint64_t shapeOf(const MeshData& mesh);

} // namespace kiln
