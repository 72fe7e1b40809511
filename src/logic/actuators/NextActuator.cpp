#include "logic/actuators/NextActuator.h"

#include "logic/Slips.h"
#include "logic/run/Cohort.h"

#include <algorithm>

namespace kiln::logic {
namespace {

bool waitsFor(std::span<const Seat> seats, const Signal& signal)
{
    const auto listens = [&signal](const SensorSpec& sensor) {
        return std::ranges::count(sensor.wakes, &signal, &Wake::signal) > 0;
    };
    return std::ranges::any_of(
        seats, [&](const Seat& seat) { return std::ranges::any_of(seat.cohort->program().sensors, listens); });
}

} // namespace

void NextActuator::link(Linker& linker)
{
    m_runtime = &linker.runtime();
    m_relay = &m_runtime->relays.named(m_name);

    // A set may fire a name just in case its user wants it, so only one that is nearly awaited is reported.
    const auto check = [name = m_name, &runtime = *m_runtime,
                        &awaited = linker.world().service<AwaitedNames>().all](Object target) -> Result<> {
        if (awaited.contains(name.text()))
            return {};
        StringList others;
        for (const std::string& other : awaited) {
            if (waitsFor(runtime.roster.seatsOf(target.slot()), runtime.relays.named(other).signal))
                others.push_back(other);
        }
        const std::string hint = hintForSlip(name.text(), std::move(others));
        if (hint.empty())
            return {};
        return Error{{}, concat("no Next sensor waits for '", name, "'", hint)};
    };
    linker.expectOfTarget("name", check, Severity::Warning);
}

} // namespace kiln::logic
