#pragma once

#include "logic/brick/Brick.h"

// These put a loop around a brick's function, so that it is inlined there and no object costs a virtual call.

namespace kiln::logic {

template <class T> struct SensorOf final : Sensor {
    T brick;

    void sense(BrickCall& call, std::span<Probe> probes) const override
    {
        for (Probe& probe : probes) {
            call.target = probe.target;
            probe.reading = brick.sense(call, probe);
            call.finish(probe.row);
        }
    }

    std::string explain([[maybe_unused]] BrickCall& call, [[maybe_unused]] const Subject& subject) const override
    {
        if constexpr (requires { &T::explain; })
            return brick.explain(call, subject);
        else
            return {};
    }
};

template <class T> struct ControllerOf final : Controller {
    T brick;

    void control(Circuit& circuit) const override { brick.control(circuit); }
    bool readsHits() const override
    {
        return requires { requires T::readsHits; };
    }

    bool runsFirst() const override
    {
        if constexpr (requires { &T::runsFirst; })
            return brick.runsFirst();
        else
            return false;
    }
};

template <class T> Reach reachOf([[maybe_unused]] const T& brick)
{
    if constexpr (requires { brick.reach(); })
        return brick.reach();
    else
        return Reach::Host;
}

template <class T> struct ActuatorOf final : Actuator {
    static constexpr Duration kind = T::lasting ? Duration::Lasting : Duration::OneShot;

    T brick;

    Duration duration() const override { return kind; }
    Reach reach() const override { return reachOf(brick); }

    [[gnu::flatten]] void actOnOwners(BrickCall& call, const RowSet& rows,
                                      std::span<const Object> owners) const override
    {
        for (std::size_t word = 0; word < rows.wordCount(); ++word) {
            Word left = rows.word(word);
            if constexpr (requires { &T::actOnMany; })
                left = left == 0 ? 0 : brick.actOnMany(call.tick, left, owners.subspan(word * rowsPerWord));
            forEachRow(word, left, [&](Row row) {
                brick.act(call, {owners[row], owners[row], row});
                call.finish(row);
            });
        }
    }

    void actOnTargets(BrickCall& call, std::span<const Occasion> occasions) const override
    {
        for (const Occasion& occasion : occasions) {
            call.turnTo(occasion);
            brick.act(call, occasion);
            call.finish(occasion.row);
        }
    }

    void release([[maybe_unused]] BrickCall& call, [[maybe_unused]] const Subject& subject) const override
    {
        if constexpr (requires { &T::release; })
            brick.release(call, subject);
    }
};

template <class T> struct TaskOf final : Actuator {
    static constexpr Duration kind = Duration::Task;

    T brick;

    Duration duration() const override { return kind; }
    Reach reach() const override { return reachOf(brick); }

    bool run(BrickCall& call, const Subject& subject, Cue cue, std::shared_ptr<void>& state) const override
    {
        using Held = std::optional<typename T::Task>;
        if (!state)
            state = std::make_shared<Held>();
        Held& task = *static_cast<Held*>(state.get());
        const bool goesOn = brick.run(call, subject, cue, task ? *task : task.emplace());
        if (!goesOn)
            task.reset();
        return goesOn;
    }
};

} // namespace kiln::logic
