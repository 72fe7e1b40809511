#pragma once

#include "render/shadow/ShadowAtlas.h"

namespace kiln {

struct LightingBlock;
struct QualityPreset;

/// The cascades of a list's first sun.
class SunShadows {
public:
    SunShadows(Stores& stores, DepthPass& depths) : m_atlas(stores, depths) {}

    ShadowAtlas& atlas() { return m_atlas; }

    /// Brings them up to date for a picture, and describes them in `block`. `scene` holds all that is drawn.
    void draw(const DrawList& list, const View& view, glm::vec2 size, const Bounds& scene, const QualityPreset& preset,
              LightingBlock& block, RenderStats& stats);

private:
    ShadowAtlas m_atlas;
};

} // namespace kiln
