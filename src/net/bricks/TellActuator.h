#pragma once

#include "net/bricks/SessionBrick.h"

namespace kiln::net {

class TellActuator : public SessionBrick {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<TellActuator>& type)
    {
        type.name("Tell").doc("Sends [mail to other machines](multiplayer.md#messages), for their Message sensors.");
        type.field("subject", &TellActuator::m_subject).doc("A guest may send only those in `network.messages`.");
        type.field("body", &TellActuator::m_body).hint(FieldHint::Expression).doc("Sent along as text.");
        type.choice("to", &TellActuator::m_to, {"host", "all"}).doc("With all, this machine gets it too.");
        type.field("player", &TellActuator::m_player).min(0).doc("In place of `to`: the one player who gets it.");
    }

    void link(logic::Linker& linker)
    {
        findSession(linker);
        linker.require("subject");
        if (linker.has("body"))
            m_body = linker.compile("body");
        if (linker.has("to") && linker.has("player"))
            linker.fail("player", "Tell takes 'to:' or 'player:', not both");
    }

    void act(logic::BrickCall& call, const logic::Subject& subject) const
    {
        const Letter letter{m_to == To::All ? Letter::toAll : m_player(call, subject),
                            std::string(m_subject(call, subject)), textOf(m_body.evaluate(subject.owner, call))};
        attempt(call, [&] { return session().send(letter); });
    }

private:
    enum class To { Host, All };

    logic::Param<std::string> m_subject;
    logic::Expression m_body;
    To m_to = To::Host;
    logic::Param<int> m_player = Letter::toHost;
};

} // namespace kiln::net
