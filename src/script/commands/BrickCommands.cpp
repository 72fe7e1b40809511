// Reading, driving and changing the bricks of any object. A text is named by its Cohort's serial.

#include "core/base/Text.h"
#include "logic/compile/Compiler.h"
#include "logic/run/Cohort.h"
#include "script/SceneScripts.h"
#include "script/calls/Wiring.h"
#include "script/commands/Command.h"

namespace kiln::script {
namespace {

Datum wholeNumber(std::uint64_t number)
{
    return Value(static_cast<std::int64_t>(number));
}

Datum wholeNumbers(std::span<const std::size_t> numbers)
{
    Datum::List list;
    std::ranges::transform(numbers, std::back_inserter(list), wholeNumber);
    return list;
}

std::span<const logic::Seat> seatsOf(const Request& request)
{
    // An object that has just been added may have the slot of one that has just ended.
    const auto seats = request.scene.runtime->roster.seatsOf(request.object(0).slot());
    return seats.empty() || seats.front().cohort->owner(seats.front().row) == request.object(0) ? seats
                                                                                                : seats.first(0);
}

Result<logic::Seat> findSeat(const Request& request)
{
    for (const logic::Seat& seat : seatsOf(request)) {
        if (static_cast<double>(seat.cohort->serial()) == request.number(1))
            return seat;
    }
    return Error{{}, "that object no longer runs this logic"};
}

struct BrickPlace {
    logic::Cohort& cohort;
    logic::Row row;
    std::size_t index;
};

/// For commands that take an object, a text and the index of a sensor or an actuator.
template <BrickKind Kind, Result<Datum> (*Run)(const Request&, const BrickPlace&)>
Result<Datum> onBrick(const Request& request)
{
    const Result<logic::Seat> seat = findSeat(request);
    if (!seat)
        return seat.error();
    const logic::Program& program = seat->cohort->program();
    const std::size_t count = Kind == BrickKind::Sensor ? program.sensors.size() : program.actuators.size();
    if (request.number(2) < 0 || request.number(2) >= static_cast<double>(count))
        return Error{{}, "there is no such brick"};
    return Run(request, {*seat->cohort, seat->row, static_cast<std::size_t>(request.number(2))});
}

Result<Datum> listTexts(const Request& request)
{
    Datum::List serials;
    for (const logic::Seat& seat : seatsOf(request))
        serials.push_back(wholeNumber(seat.cohort->serial()));
    return Datum(serials);
}

/// Its sensors and actuators as names and texts, and its rules as sites, texts, states, sensors and actuators.
Result<Datum> describeText(const Request& request)
{
    const Result<logic::Seat> seat = findSeat(request);
    if (!seat)
        return seat.error();
    const logic::Program& program = seat->cohort->program();
    const auto describeAll = [](const auto& specs) {
        Datum::List all;
        for (const auto& spec : specs)
            all.emplace_back(Datum::List{Value(std::string(nameOfBrick(spec.site))), Value(spec.site.text)});
        return all;
    };
    Datum::List rules;
    for (const logic::RuleSpec& rule : program.rules) {
        rules.emplace_back(Datum::List{wholeNumber(rule.site.index), Value(rule.site.text),
                                       Value(program.states[rule.state].text()), wholeNumbers(rule.sensors),
                                       wholeNumbers(rule.actuators)});
    }
    return Datum(Datum::List{describeAll(program.sensors), describeAll(program.actuators), rules});
}

Result<Datum> readSensor(const Request& /*request*/, const BrickPlace& brick)
{
    const logic::SensorRun& run = brick.cohort.sensor(brick.index);
    return Datum(
        Datum::List{Value(run.values().has(brick.row)), Value(run.triggered() && run.triggers().has(brick.row))});
}

/// For each: the object, the point, the normal, and a message's subject and body.
Result<Datum> readHits(const Request& request, const BrickPlace& brick)
{
    std::vector<logic::Hit> hits;
    brick.cohort.sensor(brick.index).findHits(brick.row, hits);
    Datum::List all;
    for (const logic::Hit& hit : hits)
        all.emplace_back(Datum::List{request.datumOf(hit.object), Value(hit.point), Value(hit.normal),
                                     Value(hit.subject), Value(hit.body)});
    return Datum(all);
}

Result<Datum> restartSensor(const Request& /*request*/, const BrickPlace& brick)
{
    brick.cohort.restartSensor(brick.index, brick.row);
    return Datum();
}

Result<Datum> sendEvent(const Request& request, const BrickPlace& brick)
{
    brick.cohort.send(request.tick, brick.index, brick.row, request.flag(3));
    return Datum();
}

template <BrickKind Kind> Result<Datum> replaceBrick(const Request& request, const BrickPlace& brick)
{
    auto variant = logic::compile(concat(nameOf(Kind), " changed = ", request.text(3)), *request.scene.runtime);
    if (!variant->errors.empty())
        return Error{{}, variant->errors.front().message};
    if (variant->sensors.size() + variant->actuators.size() != 1)
        return Error{{}, "that is not one brick"};
    if constexpr (Kind == BrickKind::Sensor)
        brick.cohort.replaceSensor(brick.index, brick.row, std::move(variant), request.tick.number);
    else
        brick.cohort.replaceActuator(brick.index, brick.row, std::move(variant));
    return Datum();
}

/// Those that it will be in on the next tick; nothing if none of its texts has states.
Result<Datum> readStates(const Request& request)
{
    for (const logic::Seat& seat : seatsOf(request)) {
        if (seat.cohort->program().states.size() > 1)
            return Datum(Datum::listOf(seat.cohort->stateNames(seat.row)));
    }
    return Datum();
}

Result<Datum> writeStates(const Request& request)
{
    for (const logic::Seat& seat : seatsOf(request)) {
        const std::vector<Name>& states = seat.cohort->program().states;
        for (logic::StateIndex state = logic::everyState + 1; state < states.size(); ++state) {
            const auto isIt = [&](const Datum& name) { return name.text() && *name.text() == states[state].text(); };
            const bool isOn = std::ranges::any_of(request.list(1), isIt);
            seat.cohort->changeState(seat.row, isOn ? logic::StateChange::Add : logic::StateChange::Remove, state);
        }
    }
    return Datum();
}

} // namespace

std::span<const Command> brickCommands()
{
    using enum BrickKind;
    static constexpr Command all[]{
        {"texts", "O", listTexts},
        {"describe_text", "ON", describeText},
        {"sensor", "ONN", onBrick<Sensor, readSensor>},
        {"hits", "ONN", onBrick<Sensor, readHits>},
        {"restart_sensor", "ONN", onBrick<Sensor, restartSensor>},
        {"replace_sensor", "ONNT", onBrick<Sensor, replaceBrick<Sensor>>},
        {"send_event", "ONNB", onBrick<Actuator, sendEvent>},
        {"replace_actuator", "ONNT", onBrick<Actuator, replaceBrick<Actuator>>},
        {"states", "O", readStates},
        {"set_states", "OL", writeStates},
    };
    return all;
}

} // namespace kiln::script
