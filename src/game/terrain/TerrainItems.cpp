#include "game/terrain/TerrainItems.h"

#include "core/components/Camera.h"
#include "core/components/Mesh.h"
#include "core/components/Uniforms.h"
#include "core/scene/SceneInstance.h"
#include "core/terrain/Terrain.h"
#include "game/draw/Placements.h"
#include "game/terrain/TerrainLibrary.h"
#include "game/terrain/TerrainMaterial.h"
#include "game/terrain/TerrainPreview.h"

namespace kiln {
namespace {

TerrainChunks::Eye eyeOf(const View& view)
{
    if (view.orthographicHeight > 0.0f)
        return {glm::vec3(0.0f), view.orthographicHeight, 0.0f};
    return {view.position(), 0.0f, 2 * std::tan(glm::radians(view.fov) / 2)};
}

} // namespace

TerrainItems::TerrainItems(SceneInstance& instance, MaterialLibrary& materials, DrawList& list)
    : m_instance(&instance)
    , m_materials(&materials)
    , m_list(&list)
    , m_library(&instance.world().service<TerrainLibrary>())
    , m_preview(&instance.world().service<TerrainPreview>())
{}

void TerrainItems::update(const Placements& placements)
{
    const Column<Terrain>& terrains = m_instance->world().column<Terrain>();
    if (terrains.owners().empty() && m_drawn.empty())
        return;
    noteChanges();
    const bool eyesMoved = findEyes(placements);
    for (auto& [slot, drawn] : m_drawn) {
        const bool changed = refresh(slot, drawn);
        const glm::mat4 toWorld = placements.matrix(slot) * terrains.read(slot).toObject(drawn.chunks.map()->cells);
        if (std::exchange(drawn.toWorld, toWorld) != toWorld || changed || eyesMoved)
            show(slot, drawn);
    }
}

Bounds TerrainItems::boundsOf(Slot slot) const
{
    Bounds whole;
    if (const auto found = m_drawn.find(slot); found != m_drawn.end()) {
        for (const std::uint32_t item : found->second.items)
            whole.add(m_list->items[item].bounds);
    }
    return whole;
}

void TerrainItems::noteChanges()
{
    const World& world = m_instance->world();
    const auto note = [&](Slot slot) {
        if (world.column<Terrain>().has(slot)) {
            m_drawn[slot].isStale = true;
        } else if (const auto gone = m_drawn.find(slot); gone != m_drawn.end()) {
            setItemCount(gone->second, 0);
            m_drawn.erase(gone);
        }
    };
    world.column<Terrain>().changes().drain(m_terrainReader, note);
    world.column<Material>().changes().drain(m_materialReader, note);
    world.column<Uniforms>().changes().drain(m_uniformsReader, note);
    world.sleepChanges().drain(m_sleepReader, note);
    if (const std::uint64_t now = m_library->revision() + m_materials->revision();
        std::exchange(m_revision, now) != now)
        std::ranges::for_each(world.column<Terrain>().owners(), note);
}

bool TerrainItems::findEyes(const Placements& placements)
{
    const World& world = m_instance->world();
    m_eyes.swap(m_lastEyes);
    m_eyes.clear();
    if (m_preview->viewer)
        m_eyes.push_back(eyeOf(*m_preview->viewer));
    for (const Slot slot : world.column<Camera>().owners()) {
        if (!world.isAsleep(slot))
            m_eyes.push_back(eyeOf(world.column<Camera>().read(slot).viewFrom(placements.matrix(slot))));
    }
    return m_eyes != m_lastEyes;
}

bool TerrainItems::refresh(Slot slot, Drawn& drawn)
{
    const Object object = m_instance->world().at(slot);
    const auto& terrain = object.read<Terrain>();
    const auto locate = [this, slot](FieldKey key) { return m_instance->locate(slot, key); };
    if (drawn.isStale) {
        const TerrainLibrary::File& file = m_library->file(terrain.file, locate({"Terrain", "file"}));
        drawn.saved = file.map;
        drawn.isStandIn = file.isStandIn;
    }

    const std::shared_ptr<const Heightmap>& map = slot == m_preview->sculpted ? m_preview->draft : drawn.saved;
    const bool isReshaped = map != drawn.chunks.map();
    if (isReshaped) {
        if (!drawn.paint || map->shares != drawn.chunks.map()->shares) {
            drawn.paint = paintOf(*map);
            drawn.isStale = true;
        }
        drawn.chunks.setMap(map);
    }
    if (!std::exchange(drawn.isStale, false))
        return isReshaped;

    MaterialData material = terrainMaterial(terrain, drawn.paint, *m_materials, locate);
    if (!object.find<Mesh>()) // Its Material and uniforms would be meant for that.
        material = m_materials->forObject(object, material, locate);
    material.broken = material.broken || drawn.isStandIn;
    drawn.material = std::make_shared<const MaterialData>(std::move(material));
    return true;
}

void TerrainItems::show(Slot slot, Drawn& drawn)
{
    const Terrain& terrain = m_instance->world().column<Terrain>().read(slot);
    if (!terrain.visible || m_instance->world().isAsleep(slot))
        return setItemCount(drawn, 0);

    drawn.chunks.chooseDetail(drawn.toWorld, m_eyes, terrain.detail);
    setItemCount(drawn, drawn.chunks.all().size());
    for (std::size_t index = 0; index < drawn.items.size(); ++index) {
        const TerrainChunks::Chunk& chunk = drawn.chunks.all()[index];
        DrawItem& item = m_list->items[drawn.items[index]];
        const bool isReplaced = item.mesh != chunk.mesh || item.material != drawn.material;
        if (!isReplaced && item.transform == drawn.toWorld)
            continue;
        item = {chunk.mesh, drawn.material, nullptr, drawn.toWorld, chunk.bounds.transformed(drawn.toWorld), slot};
        (isReplaced ? m_list->replaced : m_list->moved).mark(drawn.items[index]);
    }
}

void TerrainItems::setItemCount(Drawn& drawn, std::size_t count)
{
    for (; drawn.items.size() > count; drawn.items.pop_back())
        m_itemPool.giveBack(drawn.items.back());
    while (drawn.items.size() < count)
        drawn.items.push_back(m_itemPool.take());
}

} // namespace kiln
