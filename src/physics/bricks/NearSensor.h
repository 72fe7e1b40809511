#pragma once

#include "core/base/Text.h"
#include "core/world/WorldSpace.h"
#include "physics/bricks/BodyLinks.h"
#include "physics/bricks/RegionSearch.h"

namespace kiln::logic {

class NearSensor {
public:
    static void describe(TypeBuilder<NearSensor>& type)
    {
        type.name("Near").doc(
            "Is positive while something is close to its target's origin: a body by its shape, and an object with "
            "none by its own origin. `hit` is the nearest first.");
        type.field("with", &NearSensor::m_with)
            .doc("A tag that the other must have. If empty, any dynamic, kinematic or character body will do.");
        type.field("distance", &NearSensor::m_distance).min(0).unit("m").doc("How close it has to come.");
        type.field("reset", &NearSensor::m_reset)
            .min(0)
            .unit("m")
            .doc("How far it then has to go, if that is more than `distance`.");
    }

    void link(Linker& linker)
    {
        m_search.emplace(linker.world());
        linker.keepMemory();
        linker.expectTag("with", m_with);
        wakeOnTraffic(linker);
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const bool wasPositive = !probe.restarted && *probe.memory == Value(true);
        const float radius = std::max(m_distance(call, probe), wasPositive ? m_reset(call, probe) : 0.0f);
        const std::string_view tag = m_with(call, probe);
        const Reading reading =
            call.failed() ? Reading() : readingOf(m_search->findWithin(probe.target, radius, tag), probe);
        *probe.memory = reading.positive;
        return reading;
    }

    std::string explain(BrickCall& call, const Subject& subject) const
    {
        constexpr float farthest = 1000.0f;
        const RecycledVector<Hit> all = m_search->findWithin(subject.target, farthest, m_with(call, subject));
        if (all.empty())
            return m_with(call, subject).empty()
                       ? "with no tag it finds only moving bodies, and none is awake within a kilometre"
                       : "no object with that tag is awake within a kilometre";
        const float metres = glm::distance(all.front().point, worldPosition(subject.target));
        return concat("the nearest, ", labelOf(all.front().object), ", is ", std::round(metres * 100) / 100,
                      " m away, and it reaches ", m_distance(call, subject));
    }

private:
    Param<std::string> m_with;
    Param<float> m_distance = 1.0f;
    Param<float> m_reset;

    std::optional<RegionSearch> m_search;
};

} // namespace kiln::logic
