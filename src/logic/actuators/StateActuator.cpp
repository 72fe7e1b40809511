#include "logic/actuators/StateActuator.h"

#include "core/base/Text.h"
#include "logic/run/Cohort.h"
#include "logic/run/Runtime.h"

namespace kiln::logic {
namespace {

void addStateNames(const Program& program, StringList& names)
{
    for (const Name state : std::span(program.states).subspan(everyState + 1))
        names.push_back(state.text());
}

Result<> checkHasState(const Roster& roster, Object object, Name state)
{
    const std::span<const Seat> seats = roster.seatsOf(object.slot());
    if (std::ranges::any_of(seats,
                            [state](const Seat& seat) { return seat.cohort->program().findState(state).has_value(); }))
        return {};
    StringList names;
    for (const Seat& seat : seats)
        addStateNames(seat.cohort->program(), names);
    return Error{{}, concat(labelOf(object), " has no state '", state, "'", didYouMean(state.text(), names))};
}

} // namespace

void StateActuator::link(Linker& linker)
{
    m_hasTarget = linker.has("target");
    linkStep(linker, "set", StateChange::Set, m_set);
    linkStep(linker, "add", StateChange::Add, m_add);
    linkStep(linker, "remove", StateChange::Remove, m_remove);
    linkStep(linker, "toggle", StateChange::Toggle, m_toggle);
    if (m_steps.empty())
        linker.fail("set", "State needs 'set:', 'add:', 'remove:' or 'toggle:'");
}

void StateActuator::linkStep(Linker& linker, std::string_view field, StateChange change, Name state)
{
    if (!linker.has(field))
        return;
    m_steps.emplace_back(change, state);
    if (m_hasTarget) {
        linker.expectOfTarget(field, [&roster = linker.runtime().roster, state](Object target) {
            return checkHasState(roster, target, state);
        });
    } else if (!linker.program().findState(state)) {
        StringList names;
        addStateNames(linker.program(), names);
        linker.fail(field, concat("there is no state '", state, "'", didYouMean(state.text(), names)));
    }
}

void StateActuator::act(BrickCall& call, const Subject& subject) const
{
    const Roster& roster = call.cohort.runtime().roster;
    const Seat own{&call.cohort, subject.row};
    const std::span<const Seat> seats = m_hasTarget ? roster.seatsOf(subject.target.slot()) : std::span(&own, 1);
    for (const auto& [change, name] : m_steps) {
        bool found = false;
        for (const Seat& seat : seats) {
            if (const std::optional<StateIndex> state = seat.cohort->program().findState(name)) {
                seat.cohort->changeState(seat.row, change, *state);
                found = true;
            }
        }
        if (!found)
            call.fail(checkHasState(roster, subject.target, name).error().message);
    }
}

} // namespace kiln::logic
