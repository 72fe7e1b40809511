#pragma once

#include "core/assets/MaterialData.h"

#include <functional>

namespace kiln {

class ImportContext;

struct ClassicMap {
    /// Empty if the material has no such map. Gives null, after a warning, if the image cannot be read.
    std::function<std::shared_ptr<const Image>()> load;
    Texture layout; ///< All but the image.

    /// For the coordinates of these formats, whose origin is an image's bottom left corner. In radians.
    void setTransform(glm::vec2 offset, glm::vec2 scale, float rotation);
};

/// A material as OBJ, FBX and Collada describe it.
struct ClassicMaterial {
    glm::vec3 diffuse{0.8f};
    glm::vec3 specular{0.0f};
    glm::vec3 emission{0.0f};
    float shininess = 0.0f; ///< 0 if not given.
    float opacity = 1.0f;
    float normalStrength = 1.0f;
    ClassicMap diffuseMap;
    ClassicMap emissionMap;
    ClassicMap opacityMap;
    ClassicMap normalMap;
    ClassicMap bumpMap; ///< Heights by definition, but many programs put a normal map here.

    /// Loads the images, and gives a double-sided Phong material.
    std::shared_ptr<const MaterialData> convert(ImportContext& context) const;
};

/// White and double-sided, for a mesh in these formats that has no material.
std::shared_ptr<const MaterialData> blankMaterial();

} // namespace kiln
