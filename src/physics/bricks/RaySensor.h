#pragma once

#include "core/world/Tags.h"
#include "physics/Physics.h"
#include "physics/bricks/BodyLinks.h"
#include "physics/bricks/Heading.h"
#include "physics/queries/Queries.h"

namespace kiln::logic {

class RaySensor : public Heading {
public:
    static void describe(TypeBuilder<RaySensor>& type)
    {
        type.name("Ray").doc(
            "Is positive while a line from its target's origin meets a body, other than its own and those it carries.");
        type.field("with", &RaySensor::m_with).doc("A tag that the first body must have; any will do if empty.");
        describeHeading(type);
        type.field("range", &RaySensor::m_range).min(0).unit("m").doc("The line's length.");
        type.field("xray", &RaySensor::m_xray).doc("Passes through bodies that lack the tag.");
        type.field("mask", &RaySensor::m_layers).doc("The layers that it meets, as for a Body.");
        type.field("triggers", &RaySensor::m_meetsTriggers).doc("Whether it meets trigger bodies.");
        type.field("retrigger", &RaySensor::m_retriggers).doc("Also triggers when it moves on to another object.");
    }

    void link(Linker& linker)
    {
        m_physics = &linker.world().service<Physics>();
        m_mask = linkMask(linker, m_layers);
        if (m_retriggers)
            linker.keepMemory();
        linker.expectTag("with", m_with);
        wakeOnTraffic(linker);
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const std::string_view tag = m_with(call, probe);
        const glm::vec3 from = worldPosition(probe.target);
        const glm::vec3 to = from + headingOf(probe.target) * std::min(m_range(call, probe), longestRay);
        if (call.failed())
            return {};
        const auto accepts = [&](Object object) { return !m_xray || passesFilter(object, tag); };
        const std::optional<QueryHit> hit =
            castRay(*m_physics, from, to, {m_mask, probe.target, m_meetsTriggers, accepts});
        if (!hit || !passesFilter(hit->object, tag))
            return {};

        probe.found({hit->object, hit->point, hit->normal});
        const Value slot = std::int64_t{hit->object.slot()};
        const bool isAnother = m_retriggers && std::exchange(*probe.memory, slot) != slot;
        return {.positive = true, .trigger = isAnother ? Reading::Trigger::Always : Reading::Trigger::OnChange};
    }

private:
    Param<std::string> m_with;
    Param<float> m_range = 100.0f;
    bool m_xray = false;
    StringList m_layers;
    bool m_meetsTriggers = false;
    bool m_retriggers = false;

    LayerMask m_mask = allLayers;
    const Physics* m_physics = nullptr;
};

} // namespace kiln::logic
