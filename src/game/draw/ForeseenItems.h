#pragma once

#include "core/draw/DrawList.h"

namespace kiln {

class AssetCache;
class Diagnostics;
class MaterialLibrary;
class World;
struct Foresight;

/// Keeps a DrawList's `foreseen` and `foreseenLights` in step with a World's Foresight and its sleeping lights.
class ForeseenItems {
public:
    ForeseenItems(World& world, AssetCache& assets, MaterialLibrary& materials, Diagnostics& diagnostics);
    ~ForeseenItems();

    void update(DrawList& list, bool isPlaying);

private:
    /// One copy of a prefab, in a World of its own that never runs.
    struct Specimen;

    const World* m_world;
    const Foresight* m_foresight;
    AssetCache* m_assets;
    MaterialLibrary* m_materials;
    Diagnostics* m_diagnostics;
    DrawList m_items;
    std::vector<std::unique_ptr<Specimen>> m_specimens;
    LightUses m_mayCome;
    bool m_wasBaked = false;
    std::uint64_t m_materialsRevision = 0;
    ChangeSet::Reader m_lightReader;
};

} // namespace kiln
