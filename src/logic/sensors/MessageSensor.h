#pragma once

#include "logic/brick/Linker.h"
#include "logic/run/Events.h"

namespace kiln::logic {

class MessageSensor {
public:
    static void describe(TypeBuilder<MessageSensor>& type)
    {
        type.name("Message").doc("Is positive, and triggers once, on each tick with mail. Its `hit` is the sender.");
        type.field("subject", &MessageSensor::m_subject).doc("Only mail with this subject counts; all does if empty.");
    }

    void link(Linker& linker) { m_mailbox = &linker.mailbox(m_subject); }

    Reading sense(BrickCall&, const Probe& probe) const
    {
        const std::optional<Object> sender = m_mailbox->senderTo(probe.target.slot());
        if (!sender)
            return {};
        return {.positive = true, .trigger = Reading::Trigger::Always, .again = 1, .hit = *sender};
    }

private:
    std::string m_subject;
    const Mailbox* m_mailbox = nullptr;
};

} // namespace kiln::logic
