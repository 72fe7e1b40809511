#pragma once

#include "logic/brick/Linker.h"
#include "logic/run/Events.h"

namespace kiln::logic {

class MessageSensor {
public:
    static void describe(TypeBuilder<MessageSensor>& type)
    {
        type.name("Message").doc("Is positive, and triggers once, on each tick with mail. Its `hit` is each sender, "
                                 "with `hit.subject` and `hit.body`.");
        type.field("subject", &MessageSensor::m_subject).doc("Only mail with this subject counts; all does if empty.");
    }

    void link(Linker& linker) { m_mailbox = &linker.mailbox(m_subject.fixed() ? *m_subject.fixed() : std::string()); }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        if (probe.owner.standing().isCopy()) // The host's object has had the mail, and what came of it is on its way.
            return {};
        const std::string_view wanted = m_subject(call, probe);
        bool hasMail = false;
        for (const auto letters : {m_mailbox->addressedTo(probe.target.slot()), m_mailbox->toAll()}) {
            for (const auto& [message, sender] : letters) {
                if (call.failed() || (!wanted.empty() && message->subject != wanted))
                    continue;
                hasMail = true;
                if (!probe.hits)
                    break;
                probe.found({.object = sender, .body = message->body, .subject = message->subject});
            }
        }
        return hasMail ? Reading{true, Reading::Trigger::Always, 1} : Reading();
    }

private:
    Param<std::string> m_subject;
    const Mailbox* m_mailbox = nullptr;
};

} // namespace kiln::logic
