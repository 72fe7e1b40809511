#pragma once

#include "core/scene/Edit.h"
#include "core/world/World.h"

namespace kiln {

/// A World made from a Scene, and kept in step with the Edits made to that scene.
/// The editor's viewport shows one, and a game runs one. The Scene must outlive it.
class SceneInstance {
public:
    explicit SceneInstance(const Scene& scene);

    World& world() { return m_world; }
    const World& world() const { return m_world; }

    /// Does to the World what `edit` has just done to the Scene. An object that play has ended is passed over.
    void follow(const Edit& edit);

    /// Where an object's value came from, for messages. For text of several lines, this is its first line.
    Location locate(Slot slot, FieldKey key) const { return m_scene->locate(m_world.idOf(slot), key); }

private:
    void instantiate(ObjectId root);
    void followField(const SetField& edit);
    void followMove(const MoveObject& edit);

    const Scene* m_scene;
    World m_world;
};

} // namespace kiln
