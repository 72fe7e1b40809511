#include "physics/pointer/UnderPointer.h"

#include "core/components/Camera.h"
#include "core/draw/View.h"
#include "core/input/Input.h"
#include "core/world/ScreenLayout.h"
#include "core/world/Tick.h"
#include "core/world/WorldSpace.h"
#include "physics/Physics.h"

#include <algorithm>

namespace kiln::physics {

UnderPointer::UnderPointer(World& world) : m_world(world), m_physics(world.service<Physics>()) {}

const QueryHit* UnderPointer::at(const Tick& tick, Object asker, std::size_t index)
{
    const Input& input = tick.inputOf(asker);
    if (const std::pair wanted(tick.number, &input); std::exchange(m_aimed, wanted) != wanted)
        aim(input, asker.standing());
    const auto isNew = [this](Object object) { return std::ranges::count(m_hits, object, &QueryHit::object) == 0; };
    while (index >= m_hits.size() && !m_hasAll) {
        if (const auto hit = castRay(m_physics, m_from, m_to, {.findsTriggers = true, .accepts = isNew}))
            m_hits.push_back(*hit);
        else
            m_hasAll = true;
    }
    return index < m_hits.size() ? &m_hits[index] : nullptr;
}

void UnderPointer::aim(const Input& input, Standing asker)
{
    m_hits.clear();
    const glm::vec2 pointer = input.pointer();
    std::optional<Pane> pane = m_world.service<CurrentLayout>().get().paneAt(m_world, input.viewSize(), pointer);
    for (const Slot camera : m_world.column<Camera>().owners()) {
        if (asker.isOthers && m_world.standingOf(camera).player == asker.player && !m_world.isAsleep(camera))
            pane = {.camera = camera, .size = input.viewSize()};
    }
    m_hasAll = !pane;
    if (!pane)
        return;
    const Object eye = m_world.at(pane->camera);
    const View view =
        eye.read<Camera>().viewFrom(Transform{.position = worldPosition(eye), .rotation = worldRotation(eye)}.matrix());
    const Segment ray = view.rayThrough(pane->normalized(pointer), pane->size.x / pane->size.y);
    m_from = ray.from;
    m_to = ray.to;
}

} // namespace kiln::physics
