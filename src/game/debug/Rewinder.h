#pragma once

#include "game/Playthrough.h"

#include <map>

namespace kiln {

/// Takes a game back to an earlier tick, by playing what it was given again from the start. That is exact for physics
/// and for scripts too, which no snapshot could be.
class Rewinder {
public:
    /// The playthrough must not have ticked yet. It is replaced by each rewind. It and the importer must outlive this.
    Rewinder(std::unique_ptr<Playthrough>& playthrough, Importer& importer);

    Playthrough& playthrough() const { return **m_playthrough; }

    /// The latest tick that can be gone to.
    std::uint64_t lastTick() const { return m_future ? m_future->lastTick : playthrough().game().ticks(); }

    /// Call it after each tick that is played anew.
    void noteTick();

    /// Calls `beforeTick` with the new game before each of its ticks. Returns the first tick by which that was seen
    /// to differ from the game that was played, if it did.
    std::optional<std::uint64_t> goTo(std::uint64_t tick, const std::function<void(Game&)>& beforeTick);

    /// Call it before a tick or an edit. After a rewind, it lets go of what was played later, but for its edits, and
    /// of the keys that were held.
    void playOn();

private:
    struct Future {
        std::vector<TimedEvent> events;
        std::uint64_t lastTick = 0;
    };

    std::unique_ptr<Playthrough>* m_playthrough;
    Importer* m_importer;
    Document m_start;
    ProjectSettings m_settings;
    std::map<std::uint64_t, std::size_t> m_checksums; ///< By tick.
    std::optional<Future> m_future;                   ///< The whole game as it was played, while that is rewound.
};

} // namespace kiln
