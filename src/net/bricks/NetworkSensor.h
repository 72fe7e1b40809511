#pragma once

#include "core/base/Text.h"
#include "net/bricks/SessionBrick.h"

namespace kiln::net {

class NetworkSensor : public SessionBrick {
public:
    static void describe(TypeBuilder<NetworkSensor>& type)
    {
        type.name("Network").doc(
            "Is positive, and triggers once, on each tick on which this happens in a [shared game](multiplayer.md). "
            "Its `hit` is each player's object, with their name as `hit.body` and their number as `hit.subject`.");
        type.choice("on", &NetworkSensor::m_on, {"started", "stopped", "joined", "left"})
            .doc("The first two are this machine's hosting or joining. With `stopped`, `hit.body` is the reason.");
    }

    void link(logic::Linker& linker)
    {
        findSession(linker);
        linker.wakeWhen("network", [&seat = linker.gameWorld().service<Session::Seat>()](const Tick&) {
            return seat.session && seat.session->hasNews();
        });
    }

    logic::Reading sense(logic::BrickCall& /*call*/, const logic::Probe& probe) const
    {
        bool happens = false;
        for (const Happening& each : session().happenings()) {
            if (each.kind != m_on)
                continue;
            happens = true;
            const Object object = each.kind == Happening::Kind::Left ? Object() : session().objectOf(each.player);
            const bool isInScene = object && &object.world() == &probe.owner.world();
            probe.found({.object = isInScene ? object : Object(), .body = each.text, .subject = concat(each.player)});
        }
        return happens ? logic::Reading{true, logic::Reading::Trigger::Always, 1} : logic::Reading();
    }

private:
    Happening::Kind m_on = Happening::Kind::Joined;
};

} // namespace kiln::net
