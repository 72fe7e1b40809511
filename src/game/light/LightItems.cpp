#include "game/light/LightItems.h"

#include "core/assets/AssetCache.h"
#include "core/components/ReflectionProbe.h"
#include "core/light/SkyMap.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/SceneInstance.h"
#include "core/world/ActiveCamera.h"
#include "game/draw/Placements.h"

namespace kiln {
namespace {

DrawLight toDraw(const Light& light, const glm::mat4& toWorld, Slot owner)
{
    const bool isSun = light.kind == LightKind::Sun;
    const float flatness = isSun ? 0.0f : std::min(light.halfDistance * light.halfDistance, 1e12f);
    const float reach = isSun ? 1.0f : flatness > 0 ? flatness : Light::referenceDistance * Light::referenceDistance;
    const float halfAngle = glm::radians(light.angle) / 2;
    DrawLight drawn{.kind = light.kind,
                    .position = toWorld[3],
                    .direction = -toWorld[2],
                    .intensity = light.color * light.strength * reach,
                    .range = light.range,
                    .flatness = flatness,
                    .cosInner = std::cos(halfAngle * (1 - light.softness)),
                    .cosOuter = std::cos(halfAngle),
                    .castsShadow = light.shadows,
                    .shadowBlur = light.shadowBlur,
                    .mode = light.mode,
                    .radius = isSun ? std::tan(glm::radians(light.disc) / 2) : light.radius,
                    .owner = owner};
    drawn.direction = -drawn.backwards();
    return drawn;
}

} // namespace

LightItems::LightItems(SceneInstance& instance, AssetCache& assets, Diagnostics& diagnostics, DrawList& list)
    : m_instance(&instance)
    , m_assets(&assets)
    , m_list(&list)
    , m_skies(assets, diagnostics)
{}

void LightItems::update(const Placements& placements, std::span<const Slot> moved, bool isPlaying)
{
    const World& world = m_instance->world();
    const bool sleepChanged = world.sleepChanges().any(m_sleepReader) || std::exchange(m_isFirst, false);
    const bool isReordered = world.structureChanges().any(m_structureReader) || sleepChanged;
    const bool hasLoaded = std::exchange(m_assetsRevision, m_assets->revision()) != m_assets->revision();
    const bool lightsChanged = readLights(placements, moved, sleepChanged);
    const bool skyChanged = readEnvironment(isReordered, lightsChanged || hasLoaded);

    ++m_updates;
    m_list->probes.clear();
    if (world.column<ReflectionProbe>().owners().empty())
        return;
    const bool isReplaced = m_list->replaced.any(m_replacedReader);
    const bool isMoved = m_list->moved.any(m_movedReader);
    if (hasLoaded || (!isPlaying && (isReplaced || isMoved || lightsChanged || skyChanged)))
        m_lastChange = m_updates;
    listProbes(placements);
}

bool LightItems::readLights(const Placements& placements, std::span<const Slot> moved, bool sleepChanged)
{
    const World& world = m_instance->world();
    const Column<Light>& lights = world.column<Light>();
    const bool isBaked = m_list->baked != nullptr;
    const bool changed = lights.changes().any(m_lightReader) || sleepChanged || isBaked != m_wasBaked;
    if (!changed && std::ranges::none_of(moved, [&lights](Slot slot) { return lights.has(slot); }))
        return false;
    m_wasBaked = isBaked;

    m_lights.clear();
    for (const Slot slot : lights.owners()) {
        if (!world.isAsleep(slot))
            m_lights.push_back(toDraw(lights.read(slot), placements.matrix(slot), slot));
    }
    // A prefab is lit by the scene that it is put in, so on its own it borrows a sun.
    if (isPrefabFile(m_instance->scene().file) && std::ranges::count(m_lights, LightKind::Sun, &DrawLight::kind) == 0) {
        const glm::quat slant(glm::radians(glm::vec3(45, 0, 30)));
        m_lights.push_back(toDraw({.kind = LightKind::Sun}, glm::mat4_cast(slant), noSlot));
    }
    m_list->lights = m_lights;
    if (isBaked)
        std::erase_if(m_list->lights, [](const DrawLight& light) { return light.mode == LightMode::Baked; });
    return true;
}

bool LightItems::readEnvironment(bool isReordered, bool lightsChanged)
{
    const Column<Environment>& environments = m_instance->world().column<Environment>();
    const bool changed = environments.changes().any(m_environmentReader) || isReordered;
    if (!changed && !lightsChanged)
        return false;
    if (changed)
        m_environment = firstAwake(m_instance->world(), environments.owners());

    const Environment& environment = m_list->environment =
        m_environment == noSlot ? Environment() : environments.read(m_environment);
    const auto sun = std::ranges::find(m_lights, LightKind::Sun, &DrawLight::kind);
    m_list->sky = m_skies.skyFor(environment, sun == m_lights.end() ? nullptr : &*sun, [this](Name field) {
        return m_instance->locate(m_environment, {"Environment", field});
    });
    const bool hasSky = m_list->sky.map != nullptr;
    m_list->ambient =
        hasSky ? m_skies.mean() * environment.skyStrength : environment.ambientColor * environment.ambient;
    m_list->background = hasSky ? m_list->ambient / 2.0f : environment.background;
    return true;
}

void LightItems::listProbes(const Placements& placements)
{
    const World& world = m_instance->world();
    const Column<ReflectionProbe>& probes = world.column<ReflectionProbe>();
    for (const Slot slot : probes.owners()) {
        if (const ReflectionProbe& probe = probes.read(slot); !world.isAsleep(slot))
            m_list->probes.push_back(
                {placements.matrix(slot)[3], probe.size / 2.0f, probe.fade, probe.live ? m_updates : m_lastChange});
    }
}

} // namespace kiln
