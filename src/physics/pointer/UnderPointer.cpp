#include "physics/pointer/UnderPointer.h"

#include "core/components/Camera.h"
#include "core/input/Input.h"
#include "core/world/ActiveCamera.h"
#include "core/world/Tick.h"
#include "core/world/WorldSpace.h"
#include "physics/Physics.h"

#include <algorithm>

namespace kiln::physics {

UnderPointer::UnderPointer(World& world) : m_world(world), m_physics(world.service<Physics>()) {}

const QueryHit* UnderPointer::at(const Tick& tick, std::size_t index)
{
    if (std::exchange(m_tick, tick.number) != tick.number)
        aim(tick);
    const auto isNew = [this](Object object) { return std::ranges::count(m_hits, object, &QueryHit::object) == 0; };
    while (index >= m_hits.size() && !m_hasAll) {
        if (const auto hit = castRay(m_physics, m_from, m_to, {.findsTriggers = true, .accepts = isNew}))
            m_hits.push_back(*hit);
        else
            m_hasAll = true;
    }
    return index < m_hits.size() ? &m_hits[index] : nullptr;
}

void UnderPointer::aim(const Tick& tick)
{
    m_hits.clear();
    const Object eye = m_world.at(findActiveCamera(m_world));
    m_hasAll = !eye;
    if (!eye)
        return;
    const auto& camera = eye.read<Camera>();
    const glm::vec2 size = tick.input.viewSize();
    const glm::vec2 aside = (2.0f * tick.input.pointer() - size) / size.y * std::tan(glm::radians(camera.fov) / 2);
    const glm::vec3 way = worldRotation(eye) * glm::vec3(aside.x, -aside.y, -1.0f);
    m_from = worldPosition(eye) + way * camera.nearClip;
    m_to = worldPosition(eye) + way * camera.farClip;
}

} // namespace kiln::physics
