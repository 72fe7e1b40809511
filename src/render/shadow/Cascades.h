#pragma once

#include "core/draw/View.h"
#include "render/light/LightingBlock.h"

namespace kiln {

struct QualityPreset;

/// One of a sun's shadow maps, and the sphere that it serves.
struct Cascade {
    glm::vec3 middle{0.0f};
    float radius = 0.0f;
    View view;
};

/// As many as the preset has, from the finest to the coarsest. Their size does not follow the way that the camera
/// turns, and they move in steps of many whole texels: so edges never crawl, and most frames can keep the maps of the
/// last. `scene` holds all that is drawn, and is not empty.
std::array<Cascade, mostCascades> fitCascades(const View& view, float aspect, glm::vec3 toSun, float distance,
                                              const Bounds& scene, const QualityPreset& preset);

} // namespace kiln
