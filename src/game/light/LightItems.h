#pragma once

#include "core/draw/DrawList.h"
#include "core/world/Column.h"
#include "game/light/SkyMaker.h"

namespace kiln {

class Placements;
class SceneInstance;

/// Keeps a DrawList's lights, sky, fog and reflection probes in step with a World.
class LightItems {
public:
    LightItems(SceneInstance& instance, AssetCache& assets, Diagnostics& diagnostics, DrawList& list);

    /// Call it once the list has its items and its bake. Outside play, probes follow every change.
    void update(const Placements& placements, std::span<const Slot> moved, bool isPlaying);

    /// Those that are awake, baked ones included.
    std::span<const DrawLight> lights() const { return m_lights; }

private:
    /// These return whether anything may have changed.
    bool readLights(const Placements& placements, std::span<const Slot> moved, bool sleepChanged);
    bool readEnvironment(bool isReordered, bool lightsChanged);
    void listProbes(const Placements& placements);

    const SceneInstance* m_instance;
    const AssetCache* m_assets;
    DrawList* m_list;
    SkyMaker m_skies;
    std::vector<DrawLight> m_lights;
    Slot m_environment = noSlot;
    bool m_isFirst = true;
    bool m_wasBaked = false;
    std::uint64_t m_assetsRevision = 0;
    std::uint64_t m_updates = 0;
    std::uint64_t m_lastChange = 0; ///< The update in which probes that are not live were last outdated.
    ChangeSet::Reader m_structureReader;
    ChangeSet::Reader m_sleepReader;
    ChangeSet::Reader m_lightReader;
    ChangeSet::Reader m_environmentReader;
    ChangeSet::Reader m_replacedReader;
    ChangeSet::Reader m_movedReader;
};

} // namespace kiln
