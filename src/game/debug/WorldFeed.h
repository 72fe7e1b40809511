#pragma once

#include "core/scene/Record.h"
#include "core/world/World.h"

#include <unordered_set>

namespace kiln {

/// What has become of one running object.
struct ObjectNews {
    enum class Kind : std::uint8_t { None, Moved, Changed, Ended };

    Kind kind = Kind::None;
    ObjectId id;
    ObjectId parent;
    bool isAsleep = false;
    Record values; ///< Its Transform if it has only moved, and otherwise all.

    /// Does the same to a World that began as the game's did, and has had all earlier news.
    void applyTo(World& world) const;
};

/// Tells, a piece at a time, how a World differs from what it was at first. It costs nothing between calls.
class WorldFeed {
public:
    /// Takes `world`, as it is now, for the start. Objects that were told of before, in another World, are told again.
    void follow(World& world);

    /// Parents come before their children. Objects beyond about `most` wait their turn.
    std::vector<ObjectNews> take(std::size_t most);

private:
    void noteChanges();
    void note(Slot slot, ObjectNews::Kind kind);
    void tell(Slot slot, std::vector<ObjectNews>& news);

    World* m_world = nullptr;
    std::unordered_map<const ChangeSet*, ChangeSet::Reader> m_readers;
    std::vector<ObjectId> m_ids;         ///< By slot, as last seen.
    std::vector<ObjectNews::Kind> m_due; ///< By slot.
    Slot m_next = 0;
    std::vector<ObjectId> m_doubtful; ///< Those that may have ended.
    std::unordered_set<ObjectId> m_atFirst;
    std::unordered_set<ObjectId> m_told; ///< Those that the listener no longer has as they were at first.
};

} // namespace kiln
