#pragma once

#include "logic/brick/Brick.h"

// These put a loop around a brick's function, so that it is inlined there and no object costs a virtual call.

namespace kiln::logic {

template <class T> struct SensorOf final : Sensor {
    T brick;

    void sense(BrickCall& call, std::span<Probe> probes) const override
    {
        for (Probe& probe : probes) {
            probe.reading = brick.sense(call, probe);
            call.finish(probe.row);
        }
    }
};

template <class T> struct ControllerOf final : Controller {
    T brick;

    void control(Circuit& circuit) const override { brick.control(circuit); }
};

template <class T> struct ActuatorOf final : Actuator {
    T brick;

    bool lasts() const override { return T::lasting; }

    [[gnu::flatten]] void actOnOwners(BrickCall& call, const RowSet& rows,
                                      std::span<const Object> owners) const override
    {
        rows.forEach([&](Row row) {
            brick.act(call, {owners[row], owners[row], row});
            call.finish(row);
        });
    }

    void actOnTargets(BrickCall& call, std::span<const Subject> subjects) const override
    {
        for (const Subject& subject : subjects) {
            brick.act(call, subject);
            call.finish(subject.row);
        }
    }
};

} // namespace kiln::logic
