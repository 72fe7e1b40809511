#pragma once

#include "core/assets/AssetCache.h"
#include "core/world/Column.h"

namespace kiln {
class SceneInstance;
}

namespace kiln::animation {

/// Finds the model that an object shows, cheaply enough for every tick.
class ModelFinder {
public:
    /// A game has to wait for a model, or its course would depend on the disk. The editor cannot afford to.
    enum class Loading { Wait, GoOn };

    ModelFinder(const SceneInstance& instance, AssetCache& assets, Loading loading)
        : m_instance(instance)
        , m_assets(assets)
        , m_loading(loading)
    {}

    /// Null if the object has no Mesh.model. A model that fails to load is reported by the cache.
    const AssetCache::Asset<Model>* find(Slot slot);

private:
    const SceneInstance& m_instance;
    AssetCache& m_assets;
    Loading m_loading;
    std::unordered_map<Name, const AssetCache::Asset<Model>*> m_known;
};

} // namespace kiln::animation
