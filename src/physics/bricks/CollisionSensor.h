#pragma once

#include "core/base/Text.h"
#include "core/world/Tags.h"
#include "physics/Physics.h"
#include "physics/bodies/Body.h"
#include "physics/bricks/BodyLinks.h"

namespace kiln::logic {

class CollisionSensor {
public:
    static void describe(TypeBuilder<CollisionSensor>& type)
    {
        type.name("Collision").doc("Is positive while its target's body touches another.");
        type.field("with", &CollisionSensor::m_with).doc("A tag that the other must have; any will do if empty.");
        type.field("triggers", &CollisionSensor::m_meetsTriggers).doc("Whether bodies of the kind `trigger` count.");
        type.field("retrigger", &CollisionSensor::m_retriggers)
            .doc("Also triggers when it touches more, fewer or other objects. If some are new, `hit` is only those.");
    }

    void link(Linker& linker)
    {
        m_contacts = &linker.world().service<Physics>().contacts();
        m_contacts->want();
        linker.wakeOn(m_contacts->changes());
        if (m_retriggers)
            linker.keepMemory();
        m_pulses = linker.options().pulse;
        linker.expectTag("with", m_with);
        expectBody(linker);
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const std::string_view tag = m_with(call, probe);
        if (call.failed())
            return {};
        const auto counts = [&](const Contacts::Touch& each) {
            return each.other && passesFilter(each.other, tag) && (m_meetsTriggers || !isTrigger(each.other));
        };
        const auto isNew = [&](const Contacts::Touch& each) { return each.since + 1 == call.tick.number; };
        const std::span<const Contacts::Touch> touches = m_contacts->of(probe.target);
        const std::int64_t count = std::ranges::count_if(touches, counts);
        const bool anyIsNew =
            std::ranges::any_of(touches, [&](const auto& each) { return isNew(each) && counts(each); });
        const bool isNews = m_retriggers && (std::exchange(*probe.memory, count) != Value(count) || anyIsNew);

        const bool onlyNew = isNews && anyIsNew && !m_pulses && !probe.restarted;
        for (const Contacts::Touch& touch : touches) {
            if (probe.hits && counts(touch) && (!onlyNew || isNew(touch)))
                probe.found({touch.other, touch.point, touch.normal});
        }
        // A contact's point moves with no event, which matters only to actuators that go on asking for it.
        return {.positive = count > 0,
                .trigger = count > 0 && isNews ? Reading::Trigger::Always : Reading::Trigger::OnChange,
                .again = count > 0 && probe.hits && m_pulses ? 1U : 0U};
    }

    std::string explain(BrickCall& /*call*/, const Subject& subject) const
    {
        if (!subject.target.get({"Body", "kind"}))
            return "it has no Body";
        StringList others;
        for (const Contacts::Touch& touch : m_contacts->of(subject.target)) {
            if (touch.other)
                others.push_back(labelOf(touch.other));
        }
        return "it touches " + (others.empty() ? "nothing" : join(others, ", "));
    }

private:
    static bool isTrigger(Object object)
    {
        const auto* body = object.find<Body>();
        return body && body->kind == BodyKind::Trigger;
    }

    Param<std::string> m_with;
    bool m_meetsTriggers = true;
    bool m_retriggers = false;

    bool m_pulses = false;
    Contacts* m_contacts = nullptr;
};

} // namespace kiln::logic
