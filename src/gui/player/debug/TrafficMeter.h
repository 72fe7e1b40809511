#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace kiln {

class Game;

/// Says what a shared game sends, for the editor's Profiler. Rates are in kB a game second, so a pause does not thin
/// them, and a host's are for one guest.
class TrafficMeter {
public:
    /// Since the last call. It has the session's "state", and from the second call on "guests", "sent", "received" and
    /// "ping". A host adds "rows", each with "name", "object", "owner", "rate" and "share".
    nlohmann::json report(Game& game);

private:
    struct Reading {
        std::string address;
        std::uint64_t tick = 0;
        std::uint64_t sent = 0;
        std::uint64_t received = 0;
    };

    std::optional<Reading> m_last;
};

} // namespace kiln
