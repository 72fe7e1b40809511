#include "game/animation/path/Curves.h"

#include "core/base/Text.h"
#include "core/world/WorldSpace.h"
#include "logic/expression/Operand.h"

namespace kiln::animation {

Result<const Curve*> Curves::of(Object path, std::uint64_t tick)
{
    const Path* shape = path.find<Path>();
    if (!shape)
        return Error{{}, concat(logic::labelOf(path), " has no Path component")};

    Entry& entry = m_entries[path.slot()];
    if (entry.path != path || entry.tick != tick) {
        m_points.clear();
        const Column<PathFollower>& followers = m_world.column<PathFollower>();
        for (Slot slot = path.slot(); slot != noSlot; slot = m_world.next(slot, path.slot())) {
            if (m_world.parentOf(slot) == path.slot() && !followers.has(slot))
                m_points.push_back(worldPosition(m_world.at(slot)));
        }
        if (m_points != entry.points || *shape != entry.shape) {
            entry.points = m_points;
            entry.shape = *shape;
            entry.curve = m_points.empty() ? std::nullopt : std::optional(Curve(m_points, *shape));
        }
        entry.path = path;
        entry.tick = tick;
    }
    if (!entry.curve)
        return Error{{}, concat("the path ", logic::labelOf(path), " has no children to be its points")};
    return &*entry.curve;
}

} // namespace kiln::animation
