#pragma once

#include <glm/glm.hpp>

#include <array>
#include <span>

namespace kiln {

struct DrawLight;

/// One element of gl_LightSource, in eye space and in std140. It starts as a light that is off.
struct FixedLight {
    glm::vec4 ambient{0.0f, 0.0f, 0.0f, 1.0f};
    glm::vec4 diffuse{0.0f, 0.0f, 0.0f, 1.0f};
    glm::vec4 specular{0.0f, 0.0f, 0.0f, 1.0f};
    glm::vec4 position{0.0f, 0.0f, 1.0f, 0.0f};
    glm::vec4 halfVector{0.0f, 0.0f, 1.0f, 1.0f};
    glm::vec3 spotDirection{0.0f, 0.0f, -1.0f};
    float spotExponent = 0.0f;
    float spotCutoff = 180.0f;
    float spotCosCutoff = -1.0f;
    glm::vec3 attenuation{1.0f, 0.0f, 0.0f}; ///< Constant, linear and quadratic.
    glm::vec3 padding{0.0f};
};

/// The first of a scene's lights, as shaders/custom/fixed-lights.glsl reads them.
std::array<FixedLight, 8> fixedLightsOf(std::span<const DrawLight> lights, const glm::mat4& worldToEye);

} // namespace kiln
