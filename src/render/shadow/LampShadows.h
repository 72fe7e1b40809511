#pragma once

#include "render/shadow/ShadowAtlas.h"

namespace kiln {

struct LightingBlock;
struct QualityPreset;
struct SeenLamp;

/// The shadow maps of point and spot lights. The atlas has slots of three by two tiles: a cube fills one, and a
/// narrow spot has one map of two by two. They go to the lamps that matter most to the picture.
class LampShadows {
public:
    LampShadows(Stores& stores, DepthPass& depths) : m_atlas(stores, depths) {}

    ShadowAtlas& atlas() { return m_atlas; }

    /// Brings the chosen lamps' maps up to date, and gives each its `shadow`: the corner of its slot from 0 to 1, 1
    /// over the tangent of half the angle of its maps, which is negative for a cube, and its blur.
    void assign(const DrawList& list, std::span<SeenLamp> lamps, const View& view, const glm::mat4& worldToClip,
                const QualityPreset& preset, LightingBlock& block, RenderStats& stats);

private:
    /// Fills m_chosen. A lamp that had a slot keeps the same.
    void choose(std::span<SeenLamp> lamps, glm::vec3 eye);

    ShadowAtlas m_atlas;
    std::vector<std::optional<std::uint32_t>> m_holders; ///< The owner that last had each slot.
    std::vector<SeenLamp*> m_chosen;                     ///< For each slot, its lamp or null.
    std::vector<std::pair<float, SeenLamp*>> m_ranked;   ///< Kept for its memory.
};

} // namespace kiln
