#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

/// All that decides where an emitter's particles are.
struct ParticleMotion {
    enum class Shape { Point, Sphere, Box, Cone, Ring };
    enum class Space { World, Local };

    /// Alive at once in one emitter. The GPU needs 64 bytes for each.
    static constexpr int mostParticles = 4'000'000;

    bool emitting = true;
    float rate = 40.0f;
    int burst = 0;
    float burstInterval = 0.0f;
    float duration = 0.0f;
    float lifetime = 2.0f;
    float lifetimeVariation = 0.3f;
    bool prewarm = false;
    int seed = 0;

    Shape shape = Shape::Point;
    float radius = 0.5f;
    float thickness = 1.0f;
    float angle = 50.0f;
    glm::vec3 box{1.0f};
    Space space = Space::World;

    float speed = 1.5f;
    float speedVariation = 0.4f;
    glm::vec3 direction{0.0f, 0.0f, 1.0f};
    float spread = 40.0f;
    float outward = 0.0f;
    float inherit = 0.0f;

    float gravity = 0.0f;
    glm::vec3 wind{0.0f};
    float drag = 0.0f;
    float turbulence = 0.0f;
    float turbulenceSize = 2.0f;
    float attraction = 0.0f;
    float vortex = 0.0f;
    bool floor = false;
    float floorHeight = 0.0f;
    float bounce = 0.4f;

    bool operator==(const ParticleMotion&) const = default;

    /// Downwards, in m/s^2.
    float fall() const { return gravity * 9.81f; }
    /// Whether a particle's acceleration depends on where it is.
    bool hasFields() const { return turbulence > 0.0f || attraction != 0.0f || vortex != 0.0f; }
    /// Whether it goes on emitting until it is stopped.
    bool isEndless() const { return duration == 0.0f && (rate > 0.0f || (burst > 0 && burstInterval > 0.0f)); }
};

struct Particles : ParticleMotion {
    enum class Sprite { Soft, Disc, Puff };
    enum class Blend { Additive, Alpha };

    float size = 0.2f;
    float sizeVariation = 0.4f;
    glm::vec3 sizeOverLife{0.6f, 1.0f, 0.3f};
    glm::vec4 startColor{3.0f, 2.0f, 0.8f, 1.0f};
    glm::vec4 middleColor{2.0f, 0.5f, 0.1f, 0.9f};
    glm::vec4 endColor{1.0f, 0.1f, 0.05f, 0.0f};
    float middle = 0.4f;
    float rotation = 180.0f;
    float spin = 0.0f;
    float stretch = 0.0f;
    Name texture;
    Sprite sprite = Sprite::Soft;
    int sheetColumns = 1;
    int sheetRows = 1;
    Blend blend = Blend::Additive;
    float cover = 0.3f;
    bool lit = false;
    float softness = 0.0f;

    static void describe(TypeBuilder<Particles>& type);
};

} // namespace kiln
