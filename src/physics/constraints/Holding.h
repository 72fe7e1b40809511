#pragma once

#include "core/reflect/SignedAxis.h"
#include "logic/brick/Linker.h"

#include <cmath>

namespace kiln::physics {

/// What the actuators that hold their target to a rule have in common: they last while their logic holds them, for a
/// limited time if asked, and may correct it gradually.
class Holding {
public:
    struct Task {
        float age = 0.0f; ///< In seconds.
    };

    static logic::Reach reach() { return logic::Reach::Predicted; }

protected:
    template <class T> static void describeTime(TypeBuilder<T>& type)
    {
        type.field("seconds", &Holding::m_seconds).min(0).unit("s").doc("It stops after this long; 0 is no limit.");
    }

    template <class T> static void describeLag(TypeBuilder<T>& type)
    {
        type.field("lag", &Holding::m_lag)
            .min(0)
            .unit("s")
            .doc("About how long it takes to make two thirds of a correction; 0 corrects at once.");
    }

    /// Whether to act in this tick.
    bool goesOn(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const
    {
        const float limit = m_seconds(call, subject);
        task.age += call.tick.seconds;
        return cue.held && !call.failed() && (limit == 0 || task.age - call.tick.seconds / 2 < limit);
    }

    /// How much of a correction to make in this tick. A lag of n ticks makes 1/(n + 1) of it in each.
    float share(logic::BrickCall& call, const logic::Subject& subject) const
    {
        const float lag = m_lag(call, subject);
        return 1 - std::pow(lag / (lag + 1.0f / ticksPerSecond), call.tick.seconds * ticksPerSecond);
    }

private:
    logic::Param<float> m_seconds;
    logic::Param<float> m_lag;
};

} // namespace kiln::physics
