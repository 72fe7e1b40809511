#pragma once

#include "net/share/Roll.h"

namespace kiln::net {

/// Where the host has had each followed object, and so where it is at the moment that is shown.
class Trails {
public:
    /// An object may be heard of before it is there.
    void add(NetId id, std::uint64_t tick, const Transform& transform);
    /// For one that has arrived, stopped or changed its parent. What came before no longer matters.
    void pin(NetId id, std::uint64_t tick, const Transform& transform);
    void remove(NetId id) { m_trails.erase(id); }
    /// For another scene, whose objects may have been heard of already.
    void removeAll(const Roll& roll);

    /// It also puts back those that anything else has moved.
    void show(World& world, const Roll& roll, double tick);

private:
    struct Sample {
        double tick = 0;
        Transform transform;
        bool isPinned = false;
    };

    struct Trail {
        std::vector<Sample> samples; ///< By rising tick.
        bool isBusy = false;
    };

    std::vector<Sample>& wake(NetId id);
    static Transform at(std::span<const Sample> trail, double tick);

    std::unordered_map<NetId, Trail> m_trails;
    std::vector<NetId> m_busy;
    ChangeSet::Reader m_writes;
};

} // namespace kiln::net
