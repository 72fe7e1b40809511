#pragma once

#include "game/debug/Inquirer.h"
#include "game/debug/ProfileTable.h"
#include "game/debug/Rewinder.h"
#include "game/debug/WorldFeed.h"

#include <nlohmann/json_fwd.hpp>

namespace kiln {

/// The game's side of the editor's debugger and profiler. It knows no window or socket.
class Debugger {
public:
    /// As for a Rewinder.
    Debugger(std::unique_ptr<Playthrough>& playthrough, Importer& importer);

    Playthrough& playthrough() const { return m_rewinder.playthrough(); }

    /// See Rewinder::playOn().
    void playOn() { m_rewinder.playOn(); }
    /// Returns whether a breakpoint was hit.
    bool afterTick();
    /// Nothing may point into the playthrough, which is replaced.
    void rewind(std::uint64_t tick);

    /// Since the last call, for each of `frames`. The Profiler must be recording.
    std::vector<ProfileRow> takeProfile(std::size_t frames);

    /// Answers a request in JSON, whose "ask" is one of:
    ///
    ///     state    "object", and for the timeline "until" and "onlyObject"
    ///     world    nothing. The answer's "news" are a WorldFeed's
    ///     why      "serial"; or "object" with a brick's "number" or with "property"
    ///     stops    "list", each with "object" and "brick" or "property". A brick is as in the state's rows
    nlohmann::json ask(const nlohmann::json& request);

private:
    struct Breakpoint {
        ObjectId object;
        std::string brick;
        Name property;
    };

    nlohmann::json stateFor(const nlohmann::json& request);
    nlohmann::json takeNews();
    DebugAnswer whyFor(const nlohmann::json& request);
    void watch(ObjectId selected);

    Rewinder m_rewinder;
    std::optional<Inquirer> m_inquirer;
    WorldFeed m_feed;
    std::vector<Breakpoint> m_breakpoints;
    std::uint64_t m_stop = 0; ///< The serial of the event at which the last tick stopped.
    std::optional<std::uint64_t> m_difference;
};

/// A list of objects with "kind", "text", "object", "name", "file", "line", "tick" and "serial".
nlohmann::json asJson(const DebugAnswer& answer);

} // namespace kiln
