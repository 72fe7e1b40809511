#pragma once

#include "net/share/Roll.h"
#include "net/wire/News.h"
#include "net/wire/PoseSteps.h"

#include <map>

namespace kiln::net {

/// The shared objects that are on the move, with where they were at the last snapshots.
class Movers {
public:
    /// For so many snapshots after its last move an object is still sent, in case some are lost.
    static constexpr std::uint64_t lingering = 10;

    struct Mover {
        Object object;
        std::uint64_t first = 0; ///< The snapshot from which `past` holds.
        std::uint64_t lastMoved = 0;
        std::array<Steps, oldestBaseline + 1> past{};

        const Steps& at(std::uint64_t snapshot) const { return past[snapshot % past.size()]; }
    };

    Movers(World& world, const Roll& roll) : m_world(world), m_roll(roll) {}

    /// Guests have been told where it is now.
    void noteKnown(Object object) { m_known.ensure(object.slot()) = object.read<Transform>(); }

    /// After each tick. `next` is the coming snapshot.
    void findMoved(std::uint64_t next);
    /// Adds the exact place of each that has come to rest, and is done with it.
    void takeSnapshot(std::uint64_t snapshot, std::vector<Item>& items);

    const std::map<NetId, Mover>& all() const { return m_movers; }

private:
    World& m_world;
    const Roll& m_roll;
    ChangeSet::Reader m_changes;
    Column<Transform> m_known;
    std::map<NetId, Mover> m_movers;
};

} // namespace kiln::net
