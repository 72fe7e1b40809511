#include "gui/player/debug/TrafficMeter.h"

#include "game/Game.h"
#include "net/Session.h"
#include "net/host/Host.h"

#include <nlohmann/json.hpp>

namespace kiln {
namespace {

int longestPing(const net::Session& session)
{
    int longest = 0;
    for (const auto& [player, name] : session.circle().players)
        longest = std::max(longest, session.pingOf(player));
    return longest;
}

std::string ownerOf(const Object& object, const net::Session& session)
{
    const auto found = session.circle().players.find(object.standing().player);
    return found == session.circle().players.end() ? std::string() : found->second;
}

/// `sent` is all that has left, in bytes, and `toRate` turns bytes into a rate.
nlohmann::json trafficRows(std::span<const net::Host::Cost> costs, const net::Session& session, std::uint64_t sent,
                           double toRate)
{
    constexpr std::size_t mostListed = 200;
    std::uint64_t counted = 0;
    for (const net::Host::Cost& cost : costs)
        counted += cost.bytes;
    const std::uint64_t total = std::max(sent, counted); // The last of them may still be on their way out.

    nlohmann::json rows = nlohmann::json::array();
    const auto add = [&](std::string_view name, ObjectId object, const std::string& owner, std::uint64_t bytes) {
        if (bytes > 0)
            rows.push_back({{"name", name},
                            {"object", object.text()},
                            {"owner", owner},
                            {"rate", static_cast<double>(bytes) * toRate},
                            {"share", 100.0 * static_cast<double>(bytes) / static_cast<double>(total)}});
    };
    std::uint64_t unlisted = 0;
    for (const auto& [object, bytes] : costs) {
        if (object && rows.size() < mostListed)
            add(object.name().empty() ? object.id().text() : std::string(object.name()), object.id(),
                ownerOf(object, session), bytes);
        else
            unlisted += bytes;
    }
    add("Mail, game-wide values and other objects", {}, {}, unlisted);
    add("Headers and repeats", {}, {}, total - counted);
    return rows;
}

} // namespace

nlohmann::json TrafficMeter::report(Game& game)
{
    const net::Session& session = net::Session::of(game);
    nlohmann::json report{{"state", session.stateName()}};
    const net::Transport* transport = session.isShared() ? session.side()->transport() : nullptr;
    if (!transport) {
        m_last.reset();
        return report;
    }

    net::Host* host = session.asHost();
    const std::vector<net::Host::Cost> costs = host ? host->takeCosts() : std::vector<net::Host::Cost>();
    const Reading now{session.address(), game.ticks(), transport->bytesSent(), transport->bytesReceived()};
    const std::optional<Reading> last = std::exchange(m_last, now);
    if (!last || last->address != now.address || last->tick >= now.tick || last->sent > now.sent
        || last->received > now.received)
        return report;

    const std::size_t guests = host ? session.circle().players.size() - (session.circle().me == 0 ? 0 : 1) : 1;
    const double seconds = static_cast<double>(now.tick - last->tick) / ticksPerSecond;
    const double toRate = 1e-3 / seconds / static_cast<double>(std::max<std::size_t>(guests, 1));
    report["guests"] = guests;
    report["sent"] = static_cast<double>(now.sent - last->sent) * toRate;
    report["received"] = static_cast<double>(now.received - last->received) * toRate;
    report["ping"] = longestPing(session);
    if (host && guests > 0)
        report["rows"] = trafficRows(costs, session, now.sent - last->sent, toRate);
    return report;
}

} // namespace kiln
