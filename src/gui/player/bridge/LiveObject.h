#pragma once

#include "core/world/World.h"

namespace kiln {

class RunningScene;

/// An object that may be kept after its whole scene has ended.
class LiveObject {
public:
    LiveObject() = default;
    /// With no scene, it is the one that holds the game-wide properties.
    LiveObject(Object object, const std::shared_ptr<RunningScene>& scene)
        : m_object(object)
        , m_scene(scene)
        , m_isInScene(scene != nullptr)
    {}

    /// False once it has ended.
    Object get() const { return m_isInScene && m_scene.expired() ? Object() : m_object; }
    std::shared_ptr<RunningScene> scene() const { return m_scene.lock(); }

private:
    Object m_object;
    std::weak_ptr<RunningScene> m_scene;
    bool m_isInScene = false;
};

} // namespace kiln
