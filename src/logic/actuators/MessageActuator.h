#pragma once

#include "logic/brick/Linker.h"

namespace kiln::logic {

class MessageActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<MessageActuator>& type)
    {
        type.name("Message").doc("Sends mail, which Message sensors read in the next tick.");
        type.field("subject", &MessageActuator::m_subject).doc("What Message sensors choose by.");
        type.field("body", &MessageActuator::m_body).hint(FieldHint::Expression).doc("Sent along as text.");
        type.field("to", &MessageActuator::m_to)
            .doc("Only objects with this name get it; all do if empty. With a `target:` instead, only that does.");
    }

    void link(Linker& linker)
    {
        if (linker.has("body"))
            m_body = linker.compile("body");
        m_toTarget = linker.has("target");
        if (m_toTarget && !m_to.empty())
            linker.fail("to", "Message takes 'to:' or 'target:', not both");
        else if (!m_to.empty())
            linker.expectAddressee("to", m_to);
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const std::string_view topic = m_subject(call, subject);
        std::string body = textOf(m_body.evaluate(subject.owner, call));
        if (call.failed())
            return;
        Message message{std::string(topic), std::move(body), m_to, subject.owner.id()};
        if (m_toTarget) {
            message.to = subject.target.name();
            message.only = subject.target.id();
        }
        call.tick.outbox.push_back(std::move(message));
    }

private:
    Param<std::string> m_subject;
    Expression m_body;
    std::string m_to;
    bool m_toTarget = false;
};

} // namespace kiln::logic
