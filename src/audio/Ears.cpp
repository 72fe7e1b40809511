#include "audio/Ears.h"

#include "audio/Listener.h"
#include "core/components/Camera.h"
#include "core/world/ActiveCamera.h"
#include "core/world/WorldSpace.h"

namespace kiln::audio {

Transform Ears::find()
{
    const Column<Listener>& listeners = m_world.column<Listener>();
    bool changed = m_world.structureChanges().any(m_structureReader);
    changed |= m_world.sleepChanges().any(m_sleepReader);
    changed |= m_world.column<Camera>().changes().any(m_cameraReader);
    changed |= listeners.changes().any(m_listenerReader);
    if (changed) {
        m_camera = findActiveCamera(m_world);
        m_listener = firstAwake(m_world, listeners.owners());
    }

    const Object camera = m_world.at(m_camera);
    const Object listener = m_world.at(m_listener);
    const glm::quat facingY = glm::angleAxis(glm::half_pi<float>(), glm::vec3(1, 0, 0));
    if (!listener)
        return camera ? Transform{worldPosition(camera), worldRotation(camera)} : Transform{.rotation = facingY};
    const bool turnsWithCamera = camera && listener.read<Listener>().turnsWithCamera;
    return {worldPosition(listener), turnsWithCamera ? worldRotation(camera) : worldRotation(listener) * facingY};
}

} // namespace kiln::audio
