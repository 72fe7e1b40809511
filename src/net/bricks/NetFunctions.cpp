#include "logic/expression/Function.h"
#include "net/Limits.h"
#include "net/Session.h"
#include "net/bricks/NetBricks.h"

namespace kiln::net {
namespace {

using logic::Arguments;
using logic::Function;
using logic::Operand;

Standing standingIn(const Arguments& in)
{
    const Object object = in.values.empty() ? in.subject : in.object(0);
    return object ? object.standing() : Standing();
}

Function objectReader(std::string_view name, std::string_view doc, Function::Call call)
{
    return {name, "object", doc, 0, 1, std::move(call), logic::Depends::Members, true};
}

/// It takes a player's number if `parameters` is not empty, and is worked out again when the session has news.
Function sessionReader(std::string_view name, std::string_view parameters, std::string_view doc,
                       Operand (*read)(const Session& session, int player, const Arguments& in),
                       logic::Depends depends = logic::Depends::Nothing)
{
    const auto bind = [read](const logic::Binding& binding) -> Result<Function::Call> {
        const Session::Seat& seat = binding.game.service<Session::Seat>();
        binding.changes.push_back(
            {"network", [&seat](const Tick&) { return seat.session && seat.session->hasNews(); }});
        return Function::Call([read, &seat](const Arguments& in) {
            const double player = in.values.empty() ? 0 : std::clamp<double>(in.number(0), 0, mostPlayers + 1);
            return in.tick() && seat.session ? in.give(read(*seat.session, static_cast<int>(player), in)) : Operand();
        });
    };
    const std::size_t count = parameters.empty() ? 0 : 1;
    return {name, parameters, doc, count, count, {}, depends, false, bind};
}

Operand nameOfPlayer(const Session& session, int player, const Arguments& in)
{
    const auto found = session.circle().players.find(player);
    return in.evaluation.keep(found == session.circle().players.end() ? "" : found->second);
}

Operand objectOfPlayer(const Session& session, int player, const Arguments& in)
{
    const Object object = session.objectOf(player);
    return object && &object.world() == &in.subject.world() ? object : Object();
}

} // namespace

void addFunctions()
{
    using In = const Arguments&;
    using Of = const Session&;
    std::deque<Function>& all = logic::functions();
    all.insert(
        all.end(),
        {objectReader(
             "is_mine",
             "Whether an object, or else `self`, is this machine's player's in a [shared game](multiplayer.md). "
             "One that is no player's is the host's, unless it is local.",
             [](In in) {
                 const Standing standing = standingIn(in);
                 return in.give(standing.player != 0 ? !standing.isOthers : !standing.isCopy());
             }),
         objectReader("player_of", "The number of the player whose it is, from 1. It is 0 if it is nobody's.",
                      [](In in) { return in.give(std::int64_t{standingIn(in).player}); }),
         sessionReader("is_host", "", "False only on a guest's machine.",
                       [](Of session, int, In) { return Operand(!session.isGuest()); }),
         sessionReader("my_player", "", "This machine's number; 0 when alone, and on a dedicated server.",
                       [](Of session, int, In) { return Operand(std::int64_t{session.circle().me}); }),
         sessionReader("player_count", "", "How many play; 0 when alone.",
                       [](Of session, int, In) { return Operand(std::ssize(session.circle().players)); }),
         sessionReader("player_name", "player", "Empty if nobody has that number.", nameOfPlayer),
         sessionReader("player_object", "player", "That player's copy of the player prefab.", objectOfPlayer,
                       logic::Depends::Members),
         sessionReader(
             "ping", "player", "The milliseconds to that player and back. A guest knows only its own, to the host.",
             [](Of session, int player, In) { return Operand(std::int64_t{session.pingOf(player)}); },
             logic::Depends::Tick),
         sessionReader("network_state", "", "`alone`, `joining`, `hosting` or `joined`.",
                       [](Of session, int, In) { return Operand(session.stateName()); }),
         sessionReader("network_error", "", "Why hosting or joining last failed or ended; empty if it did not.",
                       [](Of session, int, In in) { return Operand(in.evaluation.keep(session.error())); })});
}

} // namespace kiln::net
