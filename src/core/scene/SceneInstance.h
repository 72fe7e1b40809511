#pragma once

#include "core/prefab/Part.h"
#include "core/scene/Edit.h"
#include "core/world/World.h"

namespace kiln {

class PrefabLibrary;

/// A World made from a Scene, and kept in step with the Edits made to that scene. It knows where each object came
/// from. The editor's viewport shows one, and a game runs one. The library and every Scene must outlive it.
class SceneInstance {
public:
    explicit SceneInstance(const Scene& scene, PrefabLibrary* prefabs = nullptr);

    World& world() { return m_world; }
    const World& world() const { return m_world; }
    const Scene& scene() const { return *m_scene; }
    /// Changes no object. Those of `scene` are still to be added.
    void setScene(const Scene& scene) { m_scene = &scene; }

    /// Makes an object that came from `origin`, with no values yet. If `id` is in use, it gets one like it.
    Object create(ObjectId id, const Part& origin, Object parent);
    /// Makes an object for each part, except for those that `skips` and all below them.
    void add(std::span<const Part> parts, Object parent, const std::function<bool(const Part&)>& skips = {});

    /// Does to the World what `edit` has just done to `edited`. An object that play has ended is passed over, and
    /// of another scene than scene(), only the objects that have lived on follow.
    void follow(const Scene& edited, const Edit& edit);
    /// Makes the scene's instances anew, after their prefabs have changed.
    void rebuildInstances();

    /// Null for an object that was made in the World directly.
    const Part* originOf(Slot slot) const;
    /// Where an object's value came from, for messages. For text of several lines, this is its first line.
    Location locate(Slot slot, FieldKey key) const;

private:
    struct Origin {
        Object object;
        Part part;
    };

    void addBranch(ObjectId root);
    void rebuild(ObjectId id);
    void followField(const Scene& edited, const SetField& edit);
    void followStructure(ObjectId id);
    void place(ObjectId id);

    const Scene* m_scene;
    PrefabLibrary* m_prefabs;
    World m_world;
    std::vector<Origin> m_origins; ///< By slot.
};

} // namespace kiln
