#pragma once

#include "net/bricks/SessionBrick.h"

namespace kiln::net {

class JoinActuator : public SessionBrick {
public:
    static constexpr bool lasting = false;
    static logic::Reach reach() { return logic::Reach::Personal; }

    static void describe(TypeBuilder<JoinActuator>& type)
    {
        type.name("Join").doc("Plays in [another machine's game](multiplayer.md) once its host has answered, unless "
                              "this one is shared or joining already.");
        type.field("address", &JoinActuator::m_address).doc("`HOST` or `HOST:PORT`.");
        type.field("password", &JoinActuator::m_password).doc("If the host asks for one.");
        type.field("name", &JoinActuator::m_name).doc("Of this machine's player.");
    }

    void link(logic::Linker& linker)
    {
        findSession(linker);
        if (linker.require("address"))
            checkAddress(linker, m_address, Address::Use::Connect);
    }

    void act(logic::BrickCall& call, const logic::Subject& subject) const
    {
        const Session::Terms terms{std::string(m_address(call, subject)), std::string(m_password(call, subject)),
                                   std::string(m_name(call, subject))};
        if (session().state() == Session::State::Alone)
            attempt(call, [&] { return session().join(terms); });
    }

private:
    logic::Param<std::string> m_address;
    logic::Param<std::string> m_password;
    logic::Param<std::string> m_name;
};

} // namespace kiln::net
