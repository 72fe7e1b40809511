#pragma once

#include <glm/glm.hpp>

#include <cstdint>

namespace kiln {

struct DrawParticles;
struct ParticleStep;

/// The uniforms of shaders/particles/step.vert, in std140. Lengths are in the world's metres.
struct alignas(16) StepBlock {
    glm::mat4 carry{1.0f};
    glm::mat4 fromFrame{1.0f};
    glm::mat4 toFrame{1.0f};
    glm::vec3 extent{0.0f}; ///< From the shape's middle.
    float thickness = 0.0f;
    glm::vec3 direction{0.0f};
    float cosSpread = 0.0f;
    glm::vec3 inherited{0.0f};
    float coneAngle = 0.0f; ///< From the axis, in radians.
    glm::vec3 wind{0.0f};
    float fall = 0.0f;
    glm::vec2 speeds{0.0f}; ///< Lowest and highest.
    glm::vec2 lifetimes{0.0f};
    float outward = 0.0f;
    float drag = 0.0f;
    float turbulence = 0.0f;
    float eddyFrequency = 0.0f;
    float eddyPhase = 0.0f;
    float attraction = 0.0f;
    float vortex = 0.0f;
    float floorHeight = 0.0f;
    float bounce = 0.0f;
    float seconds = 0.0f;     ///< To move on by.
    float stepSeconds = 0.0f; ///< The first part of those, in which particles are born.
    float firstBirth = 0.0f;
    float birthGap = 0.0f;
    std::int32_t shape = 0;
    std::int32_t burst = 0;
    std::uint32_t firstSerial = 0;
    std::uint32_t seed = 0;

    /// For going from the start of `step` to the end of `last`, which is usually the same step.
    static StepBlock of(const ParticleStep& step, const ParticleStep& last, std::uint32_t seed);
};

/// The uniforms of shaders/particles/look.glsl, in std140.
struct alignas(16) LookBlock {
    glm::mat4 toView{1.0f};
    glm::mat3x4 colors{0.0f}; ///< At the start, middle and end of a life.
    glm::vec3 radii{0.0f};    ///< Likewise.
    float sizeVariation = 0.0f;
    glm::vec3 wind{0.0f};
    float middle = 0.0f;
    glm::vec2 sheet{1.0f};
    float rotation = 0.0f;
    float spin = 0.0f;
    float stretch = 0.0f;
    float cover = 0.0f;
    float softness = 0.0f;
    float lag = 0.0f;
    float lit = 0.0f;
    float sharpness = 0.0f;
    std::uint32_t firstSerial = 0;
    std::uint32_t seed = 0;

    /// The item's track must have steps.
    static LookBlock of(const DrawParticles& item, const glm::mat4& view);
};

} // namespace kiln
