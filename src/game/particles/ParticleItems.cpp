#include "game/particles/ParticleItems.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/particles/Particles.h"
#include "core/scene/SceneInstance.h"
#include "game/draw/Placements.h"
#include "game/materials/TextureLibrary.h"
#include "game/particles/Emitters.h"
#include "game/particles/Preview.h"

namespace kiln::particles {

ParticleItems::ParticleItems(SceneInstance& instance, TextureLibrary& textures, Diagnostics& diagnostics)
    : m_instance(&instance)
    , m_textures(&textures)
    , m_diagnostics(&diagnostics)
    , m_running(&instance.world().service<Emitters>())
    , m_preview(&instance.world().service<Preview>())
{}

void ParticleItems::update(DrawList& list, const Placements& placements, float blend)
{
    list.particles.clear();
    if (m_running->isRunning()) {
        for (const Emitter& emitter : m_running->all())
            list.particles.push_back(itemFor(emitter, placements, m_running->lagAt(blend)));
        return;
    }
    const float lag = m_preview->showAt(list.time);
    for (const auto& [slot, shown] : m_preview->all()) {
        const Emitter& emitter = shown.emitter;
        DrawParticles& item = list.particles.emplace_back(itemFor(emitter, placements, lag));
        // More are to come here, which an editor must wait for.
        if (emitter.isOn() && (emitter.settings()->rate > 0.0f || emitter.settings()->burst > 0))
            item.bounds.add(item.origin);
    }
}

/// It is asked for while there is no particle too, so that it has loaded before the first.
Texture ParticleItems::textureOf(const Emitter& emitter)
{
    const Name path = emitter.settings()->texture;
    if (path.empty())
        return {};
    static const FieldKey key{"Particles", "texture"};
    const Location user = emitter.object() ? m_instance->locate(emitter.object().slot(), key) : Location();
    return {.image = m_textures->image(path, user, true), .wrapU = TextureWrap::Clamp, .wrapV = TextureWrap::Clamp};
}

DrawParticles ParticleItems::itemFor(const Emitter& emitter, const Placements& placements, float lag)
{
    const Particles& settings = *emitter.settings();
    const Object object = emitter.object();
    if (emitter.hasOverflowed() && object) {
        m_diagnostics->warning(
            {m_instance->locate(object.slot(), {"Particles", "rate"}),
             concat("an emitter can have ", Particles::mostParticles, " particles at once, so some are left out")});
    }
    DrawParticles item{.track = emitter.track(),
                       .settings = emitter.settings(),
                       .texture = textureOf(emitter),
                       .origin = emitter.pose().position(),
                       .scale = emitter.pose().magnitude(),
                       .lag = lag};
    if (item.track->steps().empty())
        return item;
    if (object && settings.space == Particles::Space::Local)
        item.carry = EmitterPose::of(placements.matrix(object.slot())).carryFrom(emitter.pose());

    const glm::vec3 sizes = settings.sizeOverLife * settings.size * item.scale;
    const float margin = std::max({sizes.x, sizes.y, sizes.z}) + item.track->topSpeed() * settings.stretch;
    const Bounds centres = item.track->bounds().transformed(item.carry);
    item.bounds = {centres.min - margin, centres.max + margin};
    return item;
}

} // namespace kiln::particles
