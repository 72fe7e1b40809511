#pragma once

#include "net/bricks/SessionBrick.h"

namespace kiln::net {

class KickActuator : public SessionBrick {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<KickActuator>& type)
    {
        type.name("Kick").doc("On a host, drops a guest.");
        type.field("player", &KickActuator::m_player).min(0).doc("Their number. With 0, the target's player.");
        type.field("reason", &KickActuator::m_reason).doc("What they are told.");
    }

    void link(logic::Linker& linker) { findSession(linker); }

    void act(logic::BrickCall& call, const logic::Subject& subject) const
    {
        const int given = m_player(call, subject);
        const std::string reason(m_reason(call, subject));
        attempt(call, [&] { return session().kick(given != 0 ? given : subject.target.standing().player, reason); });
    }

private:
    logic::Param<int> m_player;
    logic::Param<std::string> m_reason;
};

} // namespace kiln::net
