#pragma once

#include "core/draw/DrawList.h"
#include "core/world/Column.h"
#include "game/draw/ItemPool.h"
#include "game/terrain/TerrainChunks.h"

#include <map>

namespace kiln {

class MaterialLibrary;
class Placements;
class SceneInstance;
class TerrainLibrary;
struct Terrain;
struct TerrainPreview;

/// Keeps items of a DrawList in step with the objects' Terrain components, and with where those are seen from.
class TerrainItems {
public:
    TerrainItems(SceneInstance& instance, MaterialLibrary& materials, DrawList& list);

    void update(const Placements& placements);

    Bounds boundsOf(Slot slot) const;

private:
    struct Drawn {
        std::shared_ptr<const Heightmap> saved; ///< As the file has it. The chunks may show a draft.
        bool isStandIn = false;
        bool isStale = true; ///< Its components or their files have changed.
        TerrainChunks chunks;
        std::shared_ptr<const Image> paint;
        std::shared_ptr<const MaterialData> material;
        glm::mat4 toWorld{1.0f};
        std::vector<std::uint32_t> items; ///< One for each chunk, or none while it is hidden.
    };

    void noteChanges();
    /// Returns whether they have changed.
    bool findEyes(const Placements& placements);
    /// Returns whether anything has changed.
    bool refresh(Slot slot, Drawn& drawn);
    void show(Slot slot, Drawn& drawn);
    void setItemCount(Drawn& drawn, std::size_t count);

    SceneInstance* m_instance;
    MaterialLibrary* m_materials;
    DrawList* m_list;
    TerrainLibrary* m_library;
    const TerrainPreview* m_preview;

    std::map<Slot, Drawn> m_drawn;
    ItemPool m_itemPool{*m_list};
    std::vector<TerrainChunks::Eye> m_eyes;
    std::vector<TerrainChunks::Eye> m_lastEyes;
    std::uint64_t m_revision = 0; ///< Of both libraries.
    ChangeSet::Reader m_terrainReader;
    ChangeSet::Reader m_materialReader;
    ChangeSet::Reader m_uniformsReader;
    ChangeSet::Reader m_sleepReader;
};

} // namespace kiln
