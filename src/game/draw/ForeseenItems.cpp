#include "game/draw/ForeseenItems.h"

#include "core/draw/Foresight.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/SceneInstance.h"
#include "game/draw/MeshItems.h"
#include "game/draw/Placements.h"
#include "game/materials/MaterialLibrary.h"

namespace kiln {
namespace {

LightUses usesOfLightsIn(const World& world, bool hasSun, bool isBaked)
{
    LightUses uses;
    const Column<Light>& lights = world.column<Light>();
    for (const Slot slot : lights.owners()) {
        if (const Light& light = lights.read(slot); !isBaked || light.mode != LightMode::Baked)
            uses.add(light.kind, light.shadows, light.halfDistance > 0, hasSun);
    }
    return uses;
}

} // namespace

struct ForeseenItems::Specimen {
    Specimen(const Prefab& prefab, ForeseenItems& owner)
        : instance(prefab.scene, owner.m_foresight->library)
        , placements(instance.world())
        , meshes(instance, *owner.m_assets, *owner.m_materials, *owner.m_diagnostics, owner.m_items)
    {}

    void update() { meshes.update(placements, placements.update(1.0f), 1.0f); }

    SceneInstance instance;
    Placements placements;
    MeshItems meshes;
};

ForeseenItems::ForeseenItems(World& world, AssetCache& assets, MaterialLibrary& materials, Diagnostics& diagnostics)
    : m_world(&world)
    , m_foresight(&world.service<Foresight>())
    , m_assets(&assets)
    , m_materials(&materials)
    , m_diagnostics(&diagnostics)
{}

ForeseenItems::~ForeseenItems() = default;

void ForeseenItems::update(DrawList& list, bool isPlaying)
{
    const bool isBaked = list.baked != nullptr;
    if (std::exchange(m_materialsRevision, m_materials->revision()) != m_materials->revision())
        std::ranges::for_each(m_specimens, &Specimen::update);
    for (const Prefab* prefab : std::span(m_foresight->prefabs).subspan(m_specimens.size())) {
        Specimen& specimen = *m_specimens.emplace_back(std::make_unique<Specimen>(*prefab, *this));
        specimen.update();
        list.foreseen = &m_items;
        m_mayCome.add(usesOfLightsIn(specimen.instance.world(), true, isBaked));
    }
    if (m_foresight->runsCode)
        m_mayCome = {true, true, true, true};
    if (m_world->column<Light>().changes().any(m_lightReader) || isBaked != m_wasBaked) {
        if (isPlaying) // What play takes away, it may bring back.
            m_mayCome.add(list.foreseenLights);
        list.foreseenLights = usesOfLightsIn(*m_world, false, isBaked);
    }
    m_wasBaked = isBaked;
    list.foreseenLights.add(m_mayCome);
    if (m_foresight->setsLights && !list.foreseenLights.lamps) // Otherwise the brick is taken to be for those.
        list.foreseenLights.add({.lamps = true, .lampShadows = true});
    list.foreseenLights.add({.aimedLamps = m_foresight->setsLights});
}

} // namespace kiln
