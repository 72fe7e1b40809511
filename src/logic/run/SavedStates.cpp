#include "logic/run/SavedStates.h"

#include "core/scene/Record.h"
#include "logic/run/Cohort.h"

#include <algorithm>

namespace kiln::logic {
namespace {

FieldKey statesKey(const Seat& seat)
{
    const std::string& file = seat.cohort->program().file;
    return {"states", file.empty() ? "logic" : file};
}

} // namespace

void saveStates(std::span<const Seat> seats, Record& record)
{
    for (const Seat& seat : seats) {
        if (seat.cohort->program().states.size() > 1)
            record.exchange(statesKey(seat), seat.cohort->stateNames(seat.row));
    }
}

void restoreStates(std::span<const Seat> seats, const Record& record)
{
    for (const Seat& seat : seats) {
        const Value* saved = record.find(statesKey(seat));
        const StringList* names = saved ? saved->getIf<StringList>() : nullptr;
        const std::vector<Name>& states = seat.cohort->program().states;
        for (StateIndex state = everyState + 1; names && state < states.size(); ++state) {
            const bool isOn = std::ranges::count(*names, states[state].text()) > 0;
            seat.cohort->changeState(seat.row, isOn ? StateChange::Add : StateChange::Remove, state);
        }
    }
}

} // namespace kiln::logic
