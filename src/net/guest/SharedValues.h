#pragma once

#include "net/share/Ledger.h"

#include <deque>
#include <map>

namespace kiln::net {

/// Writes the host's values to a guest's objects in one World.
///
/// What the guest has written itself, as by predicting, is a guess. It stands while the host's values are those that it
/// went through, so that nothing flickers back, and is undone if the host has not come to it in good time.
class SharedValues {
public:
    explicit SharedValues(World& world) : m_ledger(world) {}

    void watch(Object object);

    /// Before the host's values of a tick. `seconds` are those of the scene's last tick.
    void findGuesses(double seconds);
    /// One that is not fit for its key, or that names a file outside the project, is left out.
    void apply(Object object, const Change& change);
    /// After them.
    void settle();

private:
    struct Guess {
        Object object;
        Change host;
        std::deque<std::optional<Value>> ahead;
        int patience = 0; ///< In ticks.
    };
    using Place = std::tuple<Slot, std::size_t, std::size_t>;

    static Place placeOf(Object object, FieldKey key) { return {object.slot(), key.group.hash(), key.field.hash()}; }

    Ledger m_ledger;
    std::map<Place, Guess> m_guesses;
    bool m_hasWritten = false; ///< Since the ledger was last read.
};

} // namespace kiln::net
