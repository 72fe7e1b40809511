#pragma once

#include <glm/glm.hpp>

namespace kiln {

enum class Shading { Pbr, Phong, Unlit };
enum class AlphaMode { Opaque, Mask, Blend };
enum class DrawAs { Mesh, Lines, Points };

/// The numbers of a material. Material::describe() says what each means. Colours are linear.
struct Surface {
    Shading shading = Shading::Pbr;
    glm::vec4 baseColor{1.0f};
    float metallic = 0.0f;
    float roughness = 0.5f;
    float specular = 0.5f;
    float shininess = 32.0f;
    glm::vec3 emission{0.0f};
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5f;
    bool doubleSided = false;
    float normalStrength = 1.0f;
    float occlusionStrength = 1.0f;
    DrawAs drawAs = DrawAs::Mesh;
    bool pinShader = false;

    bool operator==(const Surface&) const = default;
};

} // namespace kiln
