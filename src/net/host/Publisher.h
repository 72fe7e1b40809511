#pragma once

#include "net/host/Avatars.h"
#include "net/host/Movers.h"
#include "net/host/TrackWatch.h"
#include "net/share/Ledger.h"

#include <unordered_set>

namespace kiln {
class RunningScene;
}

namespace kiln::net {

/// Decides which objects of one run of a scene are shared and whose they are, and turns what happens to them into
/// Items.
class Publisher {
public:
    /// `lastId` counts on through all scenes.
    Publisher(std::shared_ptr<RunningScene> scene, const Avatars& avatars, const Circle& circle, NetId& lastId,
              Diagnostics& diagnostics);

    // After each tick, in this order.

    /// Those that have come, or have another parent or player.
    void addArrivals(std::vector<Item>& items);
    /// Any tick will do, and none needs it.
    void addValues(std::vector<Item>& items);
    void addEndings(std::vector<Item>& items);

    /// Every shared object as it is, for a guest that knows nothing yet. Call addValues() first.
    void addAll(std::vector<Item>& items) const;

    /// Even if it has ended in this tick.
    bool isShared(ObjectId id) const;
    const Roll& roll() const { return m_roll; }
    Movers& movers() { return m_movers; }
    std::vector<Roll::Entry> objectsOf(int player) const;

private:
    struct Seat {
        ObjectId id;
        Object parent;
    };

    Standing standingFor(Object object) const;
    void review(Object object, std::vector<Item>& items);
    void place(Object object, MoveNotice& notice) const;
    Item arrivalOf(Object object) const;
    void checkPatterns(Object object) const;
    Changes statesOf(Object object) const;
    double step() const;

    std::shared_ptr<RunningScene> m_scene;
    World& m_world;
    const Avatars& m_avatars;
    const Circle& m_circle;
    NetId& m_lastId;
    Diagnostics& m_diagnostics;

    Roll m_roll;
    Column<Seat> m_seats;
    Ledger m_ledger{m_world};
    Movers m_movers{m_world, m_roll};
    TrackWatch m_tracks{m_world, m_roll};
    std::map<NetId, Changes> m_states; ///< As last told, for each object that is a player's.
    double m_readAt = 0.0;

    ChangeSet::Reader m_structureChanges;
    ChangeSet::Reader m_markChanges;
    std::vector<NetId> m_ended;
    std::unordered_set<ObjectId> m_endedIds;
};

} // namespace kiln::net
