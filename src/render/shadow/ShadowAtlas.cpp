#include "render/shadow/ShadowAtlas.h"

#include "core/base/Profiler.h"
#include "core/draw/DrawList.h"
#include "render/RenderTypes.h"
#include "render/batch/Disturbance.h"
#include "render/cull/Frustum.h"
#include "render/gl/Sampling.h"
#include "render/pass/DepthPass.h"
#include "render/store/Stores.h"

#include <glm/gtc/matrix_transform.hpp>

namespace kiln {

bool ShadowAtlas::resize(glm::ivec2 size)
{
    if (!m_picture || m_picture->size() != size)
        m_drawn.clear();
    if (!m_sampler)
        m_sampler = comparingSampler(m_stores->gl);
    return Framebuffer::sized(m_stores->gl, m_picture, size, {.color = GL_NONE}, m_stores->diagnostics) != nullptr;
}

void ShadowAtlas::release()
{
    m_picture.reset();
    m_drawn.clear();
}

void ShadowAtlas::disturb(const Disturbance& disturbance)
{
    if (disturbance.isEverywhere)
        m_drawn.clear();
    for (Drawn& drawn : m_drawn) {
        const Frustum frustum(drawn.culling);
        const int side = drawn.tile.side;
        const auto texelAt = [side](glm::vec2 point) {
            return glm::ivec2((point * 0.5f + 0.5f) * static_cast<float>(side));
        };
        for (const Bounds& box : disturbance.boxes) {
            if (!frustum.mayContain(box))
                continue;
            const Bounds seen = projected(box, drawn.worldToClip);
            const Area area{glm::max(texelAt(seen.min) - 2, 0), glm::min(texelAt(seen.max) + 3, side)};
            drawn.stale = drawn.stale.empty()
                              ? area
                              : Area{glm::min(drawn.stale.begin, area.begin), glm::max(drawn.stale.end, area.end)};
        }
    }
}

void ShadowAtlas::refresh(const DrawList& list, const Tile& tile, RenderStats& stats)
{
    Drawn& drawn = drawnAs(tile);
    if (drawn.time && drawn.time != list.time) {
        drawn.stale = {{0, 0}, glm::ivec2(tile.side)};
        drawn.time.reset();
    }
    if (!drawn.stale.empty())
        draw(list, drawn, stats);
    stats.isAnimated = stats.isAnimated || drawn.time.has_value();
}

void ShadowAtlas::bind(int unit) const
{
    if (m_picture)
        bindTexture(m_stores->gl, unit, GL_TEXTURE_2D, m_picture->depthTexture(), m_sampler->id());
}

ShadowAtlas::Drawn& ShadowAtlas::drawnAs(const Tile& tile)
{
    const glm::mat4 worldToClip = tile.view.worldToClip(1.0f);
    for (Drawn& drawn : m_drawn) {
        if (drawn.tile.corner == tile.corner && drawn.tile.side == tile.side && drawn.worldToClip == worldToClip)
            return drawn;
    }
    std::erase_if(m_drawn, [&tile](const Drawn& other) {
        return glm::all(glm::lessThan(other.tile.corner, tile.corner + tile.side))
               && glm::all(glm::lessThan(tile.corner, other.tile.corner + other.tile.side));
    });
    constexpr float endless = 1e4f;
    View culled = tile.view;
    if (culled.orthographicHeight > 0.0f)
        culled.nearClip = -endless * culled.orthographicHeight;
    return m_drawn.emplace_back(Drawn{tile, worldToClip, culled.worldToClip(1.0f), {{0, 0}, glm::ivec2(tile.side)}});
}

void ShadowAtlas::draw(const DrawList& list, Drawn& drawn, RenderStats& stats)
{
    const ProfileZone zone("Draw shadows");
    Gl& gl = m_stores->gl;
    const Tile& tile = drawn.tile;
    const Area area = std::exchange(drawn.stale, {});
    const glm::ivec2 size = area.end - area.begin;
    const bool isSun = tile.view.orthographicHeight > 0.0f;
    resetGlState(gl);
    m_picture->bind();
    gl.glViewport(tile.corner.x, tile.corner.y, tile.side, tile.side);
    gl.glEnable(GL_SCISSOR_TEST);
    gl.glScissor(tile.corner.x + area.begin.x, tile.corner.y + area.begin.y, size.x, size.y);
    gl.glClear(GL_DEPTH_BUFFER_BIT);
    setEnabled(gl, GL_DEPTH_CLAMP, isSun);

    // A lamp shines out of a closed shape, such as its own bulb, since it sees only the backs of its faces. Likewise
    // the sun shines into an unlit dome that stands for a sky.
    const glm::mat4 toArea = glm::pickMatrix(glm::vec2(area.begin + area.end) / 2.0f, glm::vec2(size),
                                             glm::ivec4(0, 0, tile.side, tile.side));
    if (m_depths->draw(list,
                       {tile.view, glm::ivec2(tile.side), toArea * drawn.culling, true,
                        isSun ? Painter::BothSides::AlsoFlatOrLit : Painter::BothSides::AlsoFlatMeshes},
                       stats))
        drawn.time = list.time;
    ++stats.shadowMapsDrawn;
    resetGlState(gl);
}

} // namespace kiln
