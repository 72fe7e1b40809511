#pragma once

#include "core/assets/AssetCache.h"
#include "core/assets/CustomProperties.h"
#include "core/components/Mesh.h"
#include "core/world/World.h"

namespace kiln {

class SceneInstance;
class Stage;

/// Gives objects the custom properties of their models, unless their files give other values. A service of the World.
class ModelProperties {
public:
    explicit ModelProperties(World& world) : m_world(&world) {}

    /// For the editor. It changes no object and waits for no converter, so it is empty until such a model has loaded.
    static const CustomProperties::List& shownFor(Stage& stage, Name model, Name part);

    /// For a game, before its logic gives defaults. It sees to the objects whose Mesh or model has changed.
    /// `afterEdits` has it look at all, since an edit may have taken an object's own value away.
    void give(Stage& stage, bool afterEdits);

private:
    struct Source {
        const AssetCache::Asset<Model>* asset = nullptr; ///< Null if there was no such file.
        std::weak_ptr<const Model> version;              ///< What the asset held when the properties were read.
        std::filesystem::path file;
        CustomProperties properties;
    };

    Source& sourceOf(AssetCache& assets, Name model, const Location& user);
    /// If the asset has been loaded again. It then returns the properties that it replaces.
    static std::optional<CustomProperties> readAgain(Source& source);
    void giveMissing(Slot slot);
    void giveChanged(const SceneInstance& instance, Name model, const CustomProperties& before);

    World* m_world;
    std::unordered_map<Name, Source> m_sources;
    ChangeSet::Reader m_meshChanges;
    std::uint64_t m_revision = 0;
};

} // namespace kiln
