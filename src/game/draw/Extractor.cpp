#include "game/draw/Extractor.h"

#include "core/base/Profiler.h"
#include "core/components/Camera.h"
#include "core/draw/DebugLines.h"
#include "core/interface/PanelPictures.h"
#include "core/light/BakeInput.h"
#include "core/scene/SceneInstance.h"
#include "core/world/ScreenLayout.h"
#include "game/animation/Animators.h"
#include "game/animation/Attachments.h"
#include "game/animation/rig/Rigger.h"
#include "game/draw/CardItems.h"
#include "game/draw/ForeseenItems.h"
#include "game/draw/MeshItems.h"
#include "game/draw/Placements.h"
#include "game/filters/FilterItems.h"
#include "game/light/LightItems.h"
#include "game/light/Lightmaps.h"
#include "game/materials/MaterialLibrary.h"
#include "game/particles/ParticleItems.h"
#include "game/terrain/TerrainItems.h"
#include "game/textures/TextureSources.h"

#include <algorithm>

namespace kiln {
namespace {

/// The matrix without its scale, shear or mirror, and still facing the same way.
glm::mat4 rigid(const glm::mat4& matrix)
{
    const glm::vec3 back = glm::normalize(glm::vec3(matrix[2]));
    const glm::vec3 right = glm::normalize(glm::cross(glm::vec3(matrix[1]), back));
    if (glm::any(glm::isnan(right)))
        return Transform{.position = matrix[3]}.matrix();
    return {glm::vec4(right, 0), glm::vec4(glm::cross(back, right), 0), glm::vec4(back, 0), matrix[3]};
}

} // namespace

struct Extractor::State {
    State(SceneInstance& instance, AssetCache& assets, MaterialLibrary& materials, Diagnostics& diagnostics)
        : shown(&instance)
        , world(&instance.world())
        , files(&assets.files())
        , diagnostics(&diagnostics)
        , lightmaps(&instance.world().service<Lightmaps>())
        , debugLines(&instance.world().service<DebugLines>())
        , currentLayout(&instance.world().service<CurrentLayout>())
        , placements(*world)
        , meshes(instance, assets, materials, diagnostics, list)
        , lights(instance, assets, diagnostics, list)
        , foreseen(instance.world(), assets, materials, diagnostics)
        , cards(instance, materials, diagnostics, list)
        , terrains(instance, materials, list)
        , panels(&instance.world().service<PanelPictures>())
        , filters(instance, materials, diagnostics)
        , emitters(instance, materials.textures(), diagnostics)
        , textures(instance, materials, diagnostics, [this](Slot camera) { return viewThrough(camera); })
        , animators(&instance.world().service<animation::Animators>())
        , rigger(instance, assets, diagnostics, animation::ModelFinder::Loading::GoOn)
        , attachments(instance, assets, diagnostics, animation::ModelFinder::Loading::GoOn)
    {}

    /// A game moves attached objects in the World. A scene that is only shown keeps its Transforms, and has such
    /// objects drawn on their bones.
    void pinAttached()
    {
        if (animators->isConnected())
            return;
        rigger.update();
        attachments.update();
        const auto& seats = attachments.seats();
        for (const Slot slot : pinned) {
            if (!seats.contains(slot) || !seats.at(slot).isFound)
                placements.unpin(slot);
        }
        pinned.clear();
        for (const auto& [slot, seat] : seats) {
            if (seat.isFound)
                placements.pin(pinned.emplace_back(slot), seat.position, seat.rotation);
        }
    }

    void updateCameras()
    {
        const Column<Camera>& cameras = world->column<Camera>();
        layout = currentLayout->get();
        view = cameras.has(layout.mainCamera()) ? std::optional(viewThrough(layout.mainCamera())) : std::nullopt;
    }

    View viewThrough(Slot slot) const
    {
        return world->column<Camera>().read(slot).viewFrom(rigid(placements.matrix(slot)));
    }

    void listTextures()
    {
        list.textures.clear();
        textures.update(list);
        for (const auto& [slot, picture] : panels->bySlot) {
            if (!picture->standIn.expired())
                list.textures.push_back(picture);
        }
    }

    const SceneInstance* shown;
    const World* world;
    const ProjectFiles* files;
    Diagnostics* diagnostics;
    Lightmaps* lightmaps;
    const DebugLines* debugLines;
    CurrentLayout* currentLayout;
    DrawList list;
    Placements placements;
    MeshItems meshes;
    LightItems lights;
    ForeseenItems foreseen;
    CardItems cards;
    TerrainItems terrains;
    const PanelPictures* panels;
    FilterItems filters;
    particles::ParticleItems emitters;
    TextureSources textures;
    const animation::Animators* animators;
    animation::Rigger rigger;
    animation::Attachments attachments;
    std::vector<Slot> pinned;
    std::optional<View> view;
    ScreenLayout layout;
    bool isPlaying = false;
};

Extractor::Extractor(SceneInstance& instance, AssetCache& assets, MaterialLibrary& materials, Diagnostics& diagnostics)
    : m_state(std::make_unique<State>(instance, assets, materials, diagnostics))
{}

Extractor::~Extractor() = default;

void Extractor::beginTick()
{
    m_state->isPlaying = true;
    m_state->placements.beginTick();
    m_state->meshes.beginTick();
}

const DrawList& Extractor::extract(float seconds, float blend)
{
    const ProfileZone zone("Extract");
    m_state->list.isAnimated = false;
    m_state->pinAttached();
    const std::span<const Slot> moved = m_state->placements.update(blend);
    m_state->lightmaps->update(*m_state->shown, *m_state->files, *m_state->diagnostics);
    m_state->list.baked = m_state->lightmaps->baked();
    m_state->meshes.update(m_state->placements, moved, blend);
    m_state->cards.update(m_state->placements, moved);
    m_state->terrains.update(m_state->placements);
    m_state->lights.update(m_state->placements, moved, m_state->isPlaying);
    m_state->foreseen.update(m_state->list, m_state->isPlaying);
    m_state->updateCameras();
    m_state->filters.update(m_state->list.filters);
    m_state->debugLines->paint(m_state->list.lines);
    m_state->list.time = seconds;
    m_state->emitters.update(m_state->list, m_state->placements, blend);
    m_state->listTextures();
    return m_state->list;
}

const DrawList& Extractor::drawList() const
{
    return m_state->list;
}

BakeInput Extractor::bakeInput() const
{
    const Column<Lightmap>& settings = m_state->world->column<Lightmap>();
    const Slot first = firstLightmap(*m_state->world);
    BakeInput input{.parts = m_state->meshes.staticParts(),
                    .sky = m_state->list.sky,
                    .ambient = m_state->list.ambient,
                    .settings = first == noSlot ? Lightmap() : settings.read(first)};
    std::ranges::copy_if(m_state->lights.lights(), std::back_inserter(input.lights),
                         [](const DrawLight& light) { return light.mode != LightMode::Realtime; });
    return input;
}

std::optional<View> Extractor::cameraView() const
{
    return m_state->view;
}

const ScreenLayout& Extractor::layout() const
{
    return m_state->layout;
}

View Extractor::viewThrough(Slot camera) const
{
    return m_state->viewThrough(camera);
}

glm::vec3 Extractor::positionOf(Slot slot) const
{
    return m_state->placements.matrix(slot)[3];
}

void Extractor::setGlobals(Object globals)
{
    m_state->cards.setGlobals(globals);
}

Bounds Extractor::boundsOf(Slot slot) const
{
    Bounds whole = m_state->cards.boundsOf(slot);
    whole.add(m_state->terrains.boundsOf(slot));
    for (const std::uint32_t item : m_state->meshes.itemsOf(slot))
        whole.add(m_state->list.items[item].bounds);
    return whole;
}

Bounds Extractor::bounds() const
{
    Bounds whole;
    for (const DrawItem& item : m_state->list.items)
        whole.add(item.bounds);
    return whole;
}

const MaterialData* Extractor::materialOf(Slot slot) const
{
    const std::vector<std::uint32_t> items = m_state->meshes.itemsOf(slot);
    return items.empty() ? nullptr : m_state->list.items[items.front()].material.get();
}

} // namespace kiln
