#pragma once

#include "core/prefab/Part.h"
#include "net/guest/Prediction.h"
#include "net/guest/SharedValues.h"
#include "net/guest/Trails.h"
#include "net/share/Notices.h"

namespace kiln {
class Game;
}

namespace kiln::net {

/// Keeps the shared objects of a guest's main scene like the host's.
class Mirror {
public:
    Mirror(Game& game, int player);

    /// The main scene has just been replaced, and all its objects are about to arrive.
    void enterScene();

    // For each tick, in this order.

    void beginTick();
    /// Any item that is about an object. It fails if the host names a file or a part that this game lacks.
    Result<> apply(const Item& item, std::uint64_t hostTick);
    void catchUp(double shownTick);
    void endTick(std::uint64_t frame);

    /// By its shared id or else by its own.
    Object find(NetId id, ObjectId local = {}) const;
    Object objectOf(int player) const;
    Trails& trails() { return m_trails; }
    Prediction& prediction() { return m_prediction; }

private:
    Result<> arrive(const Item& item, std::uint64_t hostTick);
    Result<const Part*> findPart(const ArrivalNotice& notice);
    Object findExisting(const ArrivalNotice& notice, const Part* part) const;
    void reset(Object object);
    void move(NetId id, const MoveNotice& notice, std::uint64_t hostTick);
    void rest(NetId id, const Transform& transform, std::uint64_t hostTick);
    void removeUntold();
    void enterStates(const Item& item) const;

    Game& m_game;
    int m_player;
    World* m_world;
    Roll m_roll;
    std::optional<SharedValues> m_values;
    SharedValues m_globals;
    Trails m_trails;
    Prediction m_prediction;

    std::map<int, Object> m_avatars;
    std::vector<Item> m_states; ///< They wait until their objects' logic has started.
    bool m_isNewScene = false;
    bool m_hasNewObjects = false;
    double m_time = 0.0;
    ChangeSet::Reader m_markChanges;
};

} // namespace kiln::net
