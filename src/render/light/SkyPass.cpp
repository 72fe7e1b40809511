#include "render/light/SkyPass.h"

#include "core/draw/DrawList.h"
#include "core/light/SkyMap.h"
#include "render/pass/Cover.h"
#include "render/shader/Program.h"

namespace kiln {

void SkyPass::update(const DrawSky& sky, Features context)
{
    using enum Feature;
    const Features features = context.only({Sky, Reflections, Fog, Glow, Filmic, Clipped});
    if (std::exchange(m_features, features) != features)
        m_defines = features.defines();
    const std::shared_ptr<const SkyMap> wanted = context.has(Sky) ? sky.map : nullptr;
    if (std::exchange(m_map, wanted) == wanted)
        return;
    m_texture.reset();
    if (!m_map)
        return;

    m_gl->glBindTexture(GL_TEXTURE_CUBE_MAP, m_texture.emplace(*m_gl).id());
    m_gl->glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (int index = 0; const SkyMap::Level& level : m_map->levels()) {
        const int side = level.grid.side;
        for (int face = 0; face < CubeGrid::faces; ++face)
            m_gl->glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, index, GL_RGB9_E5, side, side, 0, GL_RGB,
                               GL_UNSIGNED_INT_5_9_9_9_REV, &level.texels[face * side * side]);
        ++index;
    }
}

void SkyPass::draw(const DrawList& list)
{
    if (!m_features.hasAny({Feature::Sky, Feature::Fog, Feature::Reflections}))
        return;
    const Program* program =
        m_cover->use("light/sky.frag", m_texture ? m_texture->id() : 0, GL_TEXTURE_CUBE_MAP, m_defines);
    if (!program)
        return;
    m_cover->smoothSource();
    const DrawSky& sky = list.sky;
    m_gl->glUniform2f(program->location("turn"), std::cos(sky.turn), std::sin(sky.turn));
    m_gl->glUniform1f(program->location("strength"), sky.strength);
    m_gl->glUniform3fv(program->location("toSun"), 1, &sky.toSun.x);
    m_gl->glUniform3fv(program->location("sunDisc"), 1, &sky.sunDisc.x);
    m_gl->glUniform3fv(program->location("background"), 1, &list.background.x);

    m_gl->glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    m_gl->glDisable(GL_CULL_FACE);
    m_gl->glDepthMask(GL_FALSE);
    m_gl->glDepthRange(1.0, 1.0);
    m_cover->draw();
    m_gl->glDepthRange(0.0, 1.0);
}

} // namespace kiln
