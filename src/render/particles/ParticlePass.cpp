#include "render/particles/ParticlePass.h"

#include "core/base/Profiler.h"
#include "core/base/ShortSort.h"
#include "core/draw/DrawList.h"
#include "core/draw/View.h"
#include "core/particles/ParticleTrack.h"
#include "core/particles/Particles.h"
#include "render/cull/Frustum.h"
#include "render/gl/Framebuffer.h"
#include "render/particles/ParticleBlocks.h"
#include "render/pass/FrameInputs.h"
#include "render/pass/SceneBuffer.h"
#include "render/store/Stores.h"

namespace kiln {
namespace {

using Job = ParticlePrograms::Job;

/// An emitter that is out of view catches up when it is next seen, unless it is large enough for that to stutter.
constexpr std::uint32_t mostLeftBehind = 10'000;
/// In pixels. Some drivers claim far more than they draw well.
constexpr float widestTrustedPoint = 60.0f;

Job rectanglesFor(const Particles& settings)
{
    if (!settings.texture.empty())
        return Job::DrawTextured;
    return settings.sprite == Particles::Sprite::Puff ? Job::DrawPuffs : Job::DrawRound;
}

/// A point costs a fraction of a rectangle, but cannot be turned or stretched.
bool mayBePoints(const Particles& settings)
{
    return rectanglesFor(settings) == Job::DrawRound && settings.stretch == 0.0f;
}

/// The most pixels that one of its particles can be across.
float widestSeen(const DrawParticles& item, const View& view, float height)
{
    const glm::vec3 sizes = item.settings->sizeOverLife * item.settings->size * item.scale;
    const float nearest = glm::dot(item.bounds.center() - view.position(), view.forward())
                          - glm::dot(item.bounds.halfSize(), glm::abs(view.forward()));
    const float metresHigh = view.orthographicHeight > 0.0f
                                 ? view.orthographicHeight
                                 : 2 * std::max(nearest, view.nearClip) * std::tan(glm::radians(view.fov) / 2);
    return std::max({sizes.x, sizes.y, sizes.z}) * height / metresHigh;
}

} // namespace

ParticlePass::ParticlePass(Stores& stores) : m_stores(&stores), m_programs(stores)
{
    glm::vec2 range(0.0f);
    stores.gl.glGetFloatv(GL_POINT_SIZE_RANGE, &range.x);
    m_widestPoint = range.y < 2.0f ? -1.0f : std::min(range.y, widestTrustedPoint);
}

void ParticlePass::prepare(const DrawList& list)
{
    for (const DrawParticles& item : list.particles) {
        const Particles& settings = *item.settings;
        m_programs.use(Job::Spawn);
        m_programs.use(settings.hasFields() ? Job::AdvanceInFields : Job::Advance);
        m_programs.use(rectanglesFor(settings), settings.softness > 0.0f);
        if (mayBePoints(settings))
            m_programs.use(Job::DrawPoints, settings.softness > 0.0f);
    }
}

void ParticlePass::select(const DrawList& list, const View& view, glm::ivec2 size)
{
    const ProfileZone zone("Particles");
    dropUnlisted(list);
    m_chosen.clear();
    m_unseen.clear();
    m_isAnimated = false;
    const auto height = static_cast<float>(size.y);
    const Frustum frustum(view.worldToClip(static_cast<float>(size.x) / height));
    for (const DrawParticles& item : list.particles) {
        const bool isInView = !item.bounds.empty() && frustum.mayContain(item.bounds);
        const bool awaitsTexture = !item.settings->texture.empty() && !item.texture.image;
        const float depth = glm::dot(item.origin - view.position(), view.forward());
        m_isAnimated |= isInView;
        if (isInView && item.track->count() > 0 && !awaitsTexture && !std::isnan(depth)) {
            const bool asPoints = mayBePoints(*item.settings) && widestSeen(item, view, height) <= m_widestPoint;
            m_chosen.push_back({&item, asPoints ? Job::DrawPoints : rectanglesFor(*item.settings), depth});
        } else if (item.track->count() > mostLeftBehind) {
            m_unseen.push_back(&item);
        }
    }
    // At one place, what glows goes over what hides, as a fire does over its smoke.
    sortShortList(m_chosen, [](const Chosen& chosen) {
        return std::pair(-chosen.depth, chosen.item->settings->blend != Particles::Blend::Alpha);
    });
}

bool ParticlePass::needsDepth() const
{
    return std::ranges::any_of(m_chosen, [](const Chosen& chosen) { return chosen.item->settings->softness > 0.0f; });
}

void ParticlePass::draw(const FrameInputs& frame, SceneBuffer* scene, RenderStats& stats)
{
    stats.isAnimated |= m_isAnimated;
    if (m_chosen.empty() && m_unseen.empty())
        return;
    const ProfileZone zone("Particles");
    Gl& gl = m_stores->gl;
    for (const DrawParticles* item : m_unseen)
        stats.drawCalls += entryFor(*item).swarm.catchUp(m_programs);
    for (const Chosen& chosen : m_chosen) {
        Entry& entry = entryFor(*chosen.item);
        stats.drawCalls += entry.swarm.catchUp(m_programs);
        entry.texture = chosen.item->texture.image ? m_stores->textures.obtain(chosen.item->texture, ColorSpace::Srgb)
                                                   : GpuTexture();
    }

    const GLuint depth = needsDepth() && scene && scene->isInUse() ? scene->copyDepth() : 0;
    resetGlState(gl);
    gl.glEnable(GL_DEPTH_TEST);
    gl.glDepthMask(GL_FALSE);
    gl.glEnable(GL_PROGRAM_POINT_SIZE);
    gl.glEnable(GL_BLEND);
    gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    bindTexture(gl, ParticlePrograms::DepthUnit, GL_TEXTURE_2D, depth);
    for (const Chosen& chosen : m_chosen) {
        if (!m_programs.use(chosen.job, depth != 0 && chosen.item->settings->softness > 0.0f))
            continue;
        const Entry& entry = entryFor(*chosen.item);
        entry.texture.bind(gl, ParticlePrograms::ImageUnit);
        m_programs.send(LookBlock::of(*chosen.item, frame.view()));
        entry.swarm.draw();
        ++stats.drawCalls;
    }
    resetGlState(gl);
    stats.bytesUploaded += m_programs.takeBytesSent();
}

std::vector<GpuParticle> ParticlePass::read(const DrawList& list)
{
    std::vector<GpuParticle> particles;
    const Result<Framebuffer> unused = Framebuffer::create(m_stores->gl, {1, 1}, {});
    for (const DrawParticles& item : list.particles) {
        if (!unused || item.track->count() == 0)
            continue;
        Swarm& swarm = entryFor(item).swarm;
        swarm.catchUp(m_programs);
        swarm.read(particles);
    }
    m_programs.takeBytesSent();
    return particles;
}

ParticlePass::Entry& ParticlePass::entryFor(const DrawParticles& item)
{
    auto found = m_entries.find(item.track.get());
    if (found == m_entries.end())
        found = m_entries.emplace(item.track.get(), Entry{.swarm = Swarm(m_stores->gl, item.track)}).first;
    return found->second;
}

void ParticlePass::dropUnlisted(const DrawList& list)
{
    for (auto& [track, entry] : m_entries)
        entry.isListed = false;
    for (const DrawParticles& item : list.particles) {
        if (const auto found = m_entries.find(item.track.get()); found != m_entries.end())
            found->second.isListed = item.track->count() > 0;
    }
    std::erase_if(m_entries, [](const auto& each) { return !each.second.isListed; });
}

} // namespace kiln
