#include "net/host/Movers.h"

#include "net/share/Networked.h"
#include "net/share/Notices.h"

namespace kiln::net {

void Movers::findMoved(std::uint64_t next)
{
    const Column<Transform>& transforms = m_world.column<Transform>();
    transforms.changes().drain(m_changes, [&](Slot slot) {
        const Object object = m_known.has(slot) ? m_world.at(slot) : Object();
        const NetId id = m_roll.idOf(object);
        if (id == 0 || m_known.read(slot) == transforms.read(slot) || !object.standing().isShared()
            || !Networked::sharesPose(object))
            return;
        m_known.write(slot) = transforms.read(slot);
        const auto [place, isNew] = m_movers.try_emplace(id);
        if (isNew) {
            place->second.object = object;
            place->second.first = next;
        }
        place->second.lastMoved = next;
    });
}

void Movers::takeSnapshot(std::uint64_t snapshot, std::vector<Item>& items)
{
    std::erase_if(m_movers, [&](const auto& each) {
        const auto& [id, mover] = each;
        const bool rests = mover.object && snapshot >= mover.lastMoved + lingering;
        if (rests)
            items.push_back(itemOf(RestNotice::of(mover.object.template read<Transform>()), id));
        return rests || !mover.object;
    });
    for (auto& [id, mover] : m_movers) {
        Transform transform = mover.object.read<Transform>();
        // A quaternion and its negative are one rotation. The nearer of them makes the smaller change.
        if (snapshot > mover.first && glm::dot(transform.rotation, transformOf(mover.at(snapshot - 1)).rotation) < 0)
            transform.rotation = -transform.rotation;
        mover.past[snapshot % mover.past.size()] = stepsOf(transform);
    }
}

} // namespace kiln::net
