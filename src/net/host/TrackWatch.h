#pragma once

#include "net/share/Notices.h"
#include "net/share/Roll.h"

#include <map>

namespace kiln::animation {
struct Track;
}

namespace kiln::net {

/// Tells guests what the Animation actuator plays on shared objects. They play it on by themselves, so a clip that
/// runs as it began costs nothing more. What a .clip file keys goes as values instead.
class TrackWatch {
public:
    TrackWatch(World& world, const Roll& roll) : m_world(world), m_roll(roll) {}

    /// `time` is the scene's, and `step` the length of its last tick.
    void addChanges(double time, double step, std::vector<Item>& items);
    /// For a guest that knows nothing yet.
    void addAll(Object object, double step, std::vector<Item>& items) const;

private:
    struct Told {
        std::weak_ptr<animation::Track> track;
        TrackNotice notice;
        double time = 0.0;
    };

    World& m_world;
    const Roll& m_roll;
    ChangeSet::Reader m_changes;
    std::map<std::pair<Slot, int>, Told> m_told;
};

} // namespace kiln::net
