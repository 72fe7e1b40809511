#pragma once

#include "core/assets/AssetCache.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/Document.h"
#include "core/scene/SceneInstance.h"
#include "game/draw/Extractor.h"
#include "game/materials/MaterialLibrary.h"
#include "game/materials/RunningMaterials.h"

namespace kiln {

/// A Document made visible: its World, materials and DrawList, all following the document's Edits.
/// The editor shows a Stage as it is; a Game also ticks it. The document and the cache must outlive it.
class Stage : private Document::Observer {
public:
    /// `scene`, if given, is shown in place of the document's own, and must outlive it too.
    Stage(Document& document, AssetCache& assets, Diagnostics& diagnostics, const Scene* scene = nullptr);
    ~Stage() override;
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    SceneInstance& instance() { return m_instance; }
    World& world() { return m_instance.world(); }
    AssetCache& assets() { return *m_assets; }
    PrefabLibrary& prefabs() { return m_prefabs; }
    MaterialLibrary& materials() { return m_materials; }
    Extractor& extractor() { return m_extractor; }

    /// Blocks until everything that is drawn has loaded. `onProgress` is called a few times a second meanwhile.
    void loadAll(const std::function<void(const AssetCache::Loading&)>& onProgress = {});

    /// Picks up models, images, materials, shaders and prefabs that have changed on disk.
    void reloadChanged();

private:
    void afterEdit(const Edit& edit) override;

    Document* m_document;
    AssetCache* m_assets;
    PrefabLibrary m_prefabs;
    SceneInstance m_instance;
    MaterialLibrary m_materials;
    RunningMaterials m_access;
    Extractor m_extractor;
};

} // namespace kiln
