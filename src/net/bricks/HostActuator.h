#pragma once

#include "net/bricks/SessionBrick.h"

namespace kiln::net {

class HostActuator : public SessionBrick {
public:
    static constexpr bool lasting = false;
    static logic::Reach reach() { return logic::Reach::Personal; }

    static void describe(TypeBuilder<HostActuator>& type)
    {
        type.name("Host").doc("Lets others [join](multiplayer.md) the game as it is, unless it is shared already.");
        type.field("address", &HostActuator::m_address).doc("`PORT` or `ADDRESS:PORT`, in place of the project's.");
        type.field("password", &HostActuator::m_password).doc("If not empty, guests must give it.");
        type.field("name", &HostActuator::m_name).doc("Of this machine's player.");
        type.field("dedicated", &HostActuator::m_isDedicated).doc("Gives this machine no player.");
    }

    void link(logic::Linker& linker)
    {
        findSession(linker);
        checkAddress(linker, m_address, Address::Use::Listen);
    }

    void act(logic::BrickCall& call, const logic::Subject& subject) const
    {
        const Session::Terms terms{std::string(m_address(call, subject)), std::string(m_password(call, subject)),
                                   std::string(m_name(call, subject)), m_isDedicated};
        if (!session().isShared())
            attempt(call, [&] { return session().host(terms); });
    }

private:
    logic::Param<std::string> m_address;
    logic::Param<std::string> m_password;
    logic::Param<std::string> m_name;
    bool m_isDedicated = false;
};

} // namespace kiln::net
