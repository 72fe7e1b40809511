#pragma once

#include "physics/bricks/Heading.h"
#include "physics/bricks/RegionSearch.h"

namespace kiln::logic {

class RadarSensor : public Heading {
public:
    static void describe(TypeBuilder<RadarSensor>& type)
    {
        type.name("Radar").doc(
            "As Near, for a cone with its tip at the target's origin. It sees through walls: see `can_see`.");
        type.field("with", &RadarSensor::m_with)
            .doc("A tag that the other must have. If empty, any dynamic, kinematic or character body will do.");
        describeHeading(type);
        type.field("angle", &RadarSensor::m_angle).range(0, 179).unit("deg").doc("The whole opening.");
        type.field("distance", &RadarSensor::m_distance).min(0).unit("m").doc("From the tip to the flat base.");
    }

    void link(Linker& linker);
    Reading sense(BrickCall& call, const Probe& probe) const;

private:
    Param<std::string> m_with;
    Param<float> m_angle = 60.0f;
    Param<float> m_distance = 10.0f;

    std::optional<RegionSearch> m_search;
};

} // namespace kiln::logic
