#pragma once

#include "tools/bake/trace/LightSources.h"
#include "tools/bake/trace/Sampler.h"

namespace kiln::bake {

/// Follows paths of light backwards through matte surfaces. Any number of threads may use it at once.
class PathTracer {
public:
    struct Path {
        glm::vec3 light{0.0f};
        bool startsInside = false; ///< Its first ray met the inside of a solid.
    };

    /// The mean of the sum of these colours is that of all that is seen from a point.
    struct Surroundings {
        std::array<std::pair<glm::vec3, glm::vec3>, 3> rays{}; ///< A direction and a colour.
        bool startsInside = false;
    };

    /// Both must outlive it.
    PathTracer(const BakeInput& input, const RayScene& scene);

    /// One estimate of the colour of a white matte surface, without the direct light of mixed lights.
    Path arrivingAt(const SurfacePoint& point, Sampler& sampler) const;
    /// One estimate. Lights themselves are not seen.
    Surroundings seenFrom(glm::vec3 position, Sampler& sampler) const;

    /// Whether a ray reaches some point of a light's disc, for which `sample` is its unshadowedLight().
    bool reaches(const DrawLight& light, const LightSample& sample, glm::vec3 from, glm::vec2 chance) const;

private:
    /// `density` is how likely the direction was.
    Path follow(glm::vec3 from, glm::vec3 direction, float density, Sampler& sampler) const;
    glm::vec3 directLight(const SurfacePoint& point, bool withMixed, Sampler& sampler) const;
    glm::vec3 fromALight(const SurfacePoint& point, bool withMixed, Sampler& sampler) const;
    glm::vec3 fromArea(const SurfacePoint& point, const LightSample& sample) const;

    const BakeInput* m_input;
    const RayScene* m_scene;
    SkySource m_sky;
    GlowSource m_glow;
};

} // namespace kiln::bake
