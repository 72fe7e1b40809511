#pragma once

#include "core/components/Light.h"

#include <cstdint>
#include <memory>

namespace kiln {

class SkyMap;

struct DrawLight {
    LightKind kind = LightKind::Point;
    glm::vec3 position{0.0f};
    glm::vec3 direction{0.0f, 0.0f, -1.0f}; ///< The way the light travels.
    /// The linear colour of a white matte surface that faces the light. For a point or a spot, that is at 1 m;
    /// it falls with the square of the distance, and fades to nothing at `range`.
    glm::vec3 intensity{1.0f};
    float range = 0.0f;
    float flatness = 0.0f; ///< In m². It is added to the square of the distance.
    float cosInner = 1.0f; ///< A spot is at full strength within this angle of its direction,
    float cosOuter = 0.0f; ///< and dark beyond this one.
    bool castsShadow = false;
    float shadowBlur = 1.0f;
    LightMode mode = LightMode::Mixed;
    float radius = 0.0f;     ///< For a bake. A sun's is as if it were 1 m away.
    std::uint32_t owner = 0; ///< The same in every frame, so that it keeps its shadow map.

    /// Against `direction`, and 1 m long.
    glm::vec3 backwards() const
    {
        const float length = glm::length(direction);
        return length > 0.0f ? -direction / length : glm::vec3(0.0f, 0.0f, 1.0f);
    }
};

/// The kinds of light that shaders have to be ready for. A lamp is any light but the first sun.
struct LightUses {
    bool lamps = false;
    bool lampShadows = false;
    bool sunShadows = false;
    bool aimedLamps = false; ///< Spots, further suns, or lamps with a flatness.

    void add(const LightUses& other)
    {
        lamps = lamps || other.lamps;
        lampShadows = lampShadows || other.lampShadows;
        sunShadows = sunShadows || other.sunShadows;
        aimedLamps = aimedLamps || other.aimedLamps;
    }

    /// `hasSun` says whether there is one already, and is set by a sun.
    void add(LightKind kind, bool castsShadow, bool isFlat, bool& hasSun)
    {
        const bool isSun = kind == LightKind::Sun;
        const bool isLamp = !isSun || hasSun;
        add({isLamp, !isSun && castsShadow, isSun && castsShadow, isLamp && (kind != LightKind::Point || isFlat)});
        hasSun = hasSun || isSun;
    }
};

struct DrawSky {
    std::shared_ptr<const SkyMap> map; ///< Null if the list's background and ambient light stand in.
    float strength = 1.0f;
    float turn = 0.0f; ///< In radians about Z.
    glm::vec3 toSun{0.0f, 0.0f, 1.0f};
    glm::vec3 sunDisc{0.0f}; ///< It is only seen; its light is a DrawLight's.

    bool operator==(const DrawSky&) const = default;
};

/// A ReflectionProbe.
struct DrawProbe {
    glm::vec3 position{0.0f};
    glm::vec3 halfSize{1.0f};
    float fade = 0.5f;
    std::uint64_t revision = 0; ///< Its pictures are taken again whenever this or the rest differs.

    bool operator==(const DrawProbe&) const = default;
};

} // namespace kiln
