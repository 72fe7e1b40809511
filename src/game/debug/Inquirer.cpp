#include "game/debug/Inquirer.h"

#include "core/base/Text.h"
#include "core/components/Logic.h"
#include "game/Game.h"
#include "game/RunningScene.h"
#include "logic/run/Cohort.h"
#include "logic/run/Runtime.h"
#include "logic/trace/WhyNot.h"

#include <ranges>

namespace kiln {
namespace {

using logic::TraceEvent;

std::span<const logic::Seat> seatsOf(Object object)
{
    const logic::Runtime* runtime = object.world().service<logic::Runtime::Link>().runtime;
    return runtime ? runtime->roster.seatsOf(object.slot()) : std::span<const logic::Seat>();
}

/// Of a rule that has fired.
bool stillHolds(const logic::Seat& seat, std::size_t index)
{
    const logic::RuleSpec& rule = seat.cohort->program().rules[index];
    const auto isPositive = [&seat](std::size_t sensor) { return seat.cohort->sensor(sensor).values().has(seat.row); };
    return seat.cohort->isIn(rule.state, seat.row) && std::ranges::any_of(rule.sensors, isPositive);
}

bool isActuatorCalled(const logic::BrickRecord& brick, const std::string& word)
{
    return brick.kind == BrickKind::Actuator
           && (brick.site.name == word || brick.site.type == word || concat(brick.site.line) == word);
}

AnswerLine remarkOn(Object object, std::string kind, std::string text, Location place = {})
{
    return {std::move(kind), std::move(text), object.id(), object.label(), std::move(place)};
}

} // namespace

Inquirer::Inquirer(Game& game) : m_game(&game), m_trace(game.globals().world(), [&game] { return game.ticks(); })
{
    catchUp();
}

void Inquirer::catchUp()
{
    for (const auto& scene : m_game->scenes().all())
        m_trace.catchUp(scene->stage().world());
}

Object Inquirer::find(const std::string& word) const
{
    for (const auto& scene : m_game->scenes().all()) {
        World& world = scene->stage().world();
        if (const Object found = world.find(word) ? world.find(word) : world.findByName(word))
            return found;
    }
    return word == "game" ? m_game->globals() : Object();
}

RunningScene* Inquirer::sceneOf(Object object) const
{
    for (const auto& scene : m_game->scenes().all()) {
        if (&scene->stage().world() == &object.world())
            return scene.get();
    }
    return nullptr;
}

std::vector<Inquirer::Brick> Inquirer::bricksOf(Object object)
{
    std::vector<Brick> all;
    for (const logic::Seat& seat : seatsOf(object)) {
        const std::size_t first = all.size();
        const auto add = [&](const auto& specs) {
            for (std::size_t index = 0; index < specs.size(); ++index) {
                const std::size_t number = m_trace.history.bricks.numberOf(*seat.cohort, specs[index].site);
                const logic::BrickRecord& record = m_trace.history.bricks.at(number);
                const TraceEvent* last = m_trace.history.lastOf(number, object.id());
                const bool hasJustFired = last && last->isPositive && last->tick == m_game->ticks();
                bool isOn = false;
                if (record.kind == BrickKind::Sensor)
                    isOn = seat.cohort->sensor(index).values().has(seat.row);
                else if (record.kind == BrickKind::Actuator)
                    isOn = hasJustFired || seat.cohort->actuator(index).isAwake(seat.row);
                else
                    isOn = hasJustFired || (last && last->isPositive && stillHolds(seat, index));
                all.push_back({seat, &record, number, index, isOn});
            }
        };
        add(seat.cohort->program().sensors);
        add(seat.cohort->program().rules);
        add(seat.cohort->program().actuators);
        std::ranges::stable_sort(all | std::views::drop(first), {},
                                 [](const Brick& each) { return each.record->site.line; });
    }
    return all;
}

AnswerLine Inquirer::lineOf(const TraceEvent& event) const
{
    const logic::BrickRecord* brick =
        event.kind == TraceEvent::Kind::Brick ? &m_trace.history.bricks.at(event.brick) : nullptr;
    return {"event",
            m_trace.history.describe(event),
            event.object,
            event.label.text(),
            brick ? Location{brick->file, brick->site.line} : Location(),
            event.tick,
            event.serial};
}

DebugAnswer Inquirer::why(const TraceEvent& event) const
{
    DebugAnswer answer;
    const std::vector<const TraceEvent*> chain = m_trace.history.chainOf(event);
    answer.reserve(chain.size());
    for (const TraceEvent* each : chain)
        answer.push_back(lineOf(*each));
    if (chain.back()->cause != 0)
        answer.back().text +=
            m_trace.history.find(chain.back()->cause) ? "; the chain goes on" : "; its cause is older than the trace";
    return answer;
}

DebugAnswer Inquirer::whyNot(const Brick& actuator)
{
    const Object owner = actuator.seat.cohort->owner(actuator.seat.row);
    const RunningScene& scene = *sceneOf(owner);
    const Location place{actuator.record->file, actuator.record->site.line};
    if (m_game->isHeld() || scene.isSuspended())
        return {remarkOn(owner, "paused", m_game->isHeld() ? "a menu has paused the game" : "its scene is suspended",
                         place)};
    const TraceEvent* last = m_trace.history.lastOf(actuator.number, owner.id());
    if (actuator.isOn && last && last->isPositive && !m_trace.faultOf(actuator.number, owner.id()))
        return why(*last);

    // What a sensor does to explain itself must not reach the game.
    const Input input;
    std::vector<Message> outbox;
    std::mt19937_64 random;
    const Tick tick{m_game->ticks(), 1.0f / ticksPerSecond, input, {}, outbox, random, scene.time()};
    DebugAnswer answer;
    for (logic::Obstacle& each : actuator.record->kind == BrickKind::Sensor
                                     ? std::vector{logic::whyNegative(actuator.seat, actuator.index, m_trace, tick)}
                                     : logic::whyNot(actuator.seat, actuator.index, m_trace, tick))
        answer.push_back(remarkOn(owner, std::move(each.kind), std::move(each.text), {place.file, each.line}));
    return answer;
}

DebugAnswer Inquirer::ofIdleTexts(Object object) const
{
    DebugAnswer answer;
    for (const logic::Seat& seat : seatsOf(object)) {
        if (const logic::Program& program = seat.cohort->program(); !program.errors.empty())
            answer.push_back(remarkOn(object, "broken",
                                      "a text with an error does not run: " + program.errors.front().message,
                                      {program.file, program.errors.front().location.line}));
    }
    for (const std::string& file : object.find<Logic>() ? object.read<Logic>().off : StringList())
        answer.push_back(remarkOn(object, "switched-off", concat("the logic set ", file, " is switched off"), {file}));
    return answer;
}

Result<DebugAnswer> Inquirer::why(const std::string& object, const std::string& what)
{
    const Object live = find(object);
    for (const TraceEvent& event : m_trace.history.events() | std::views::reverse) {
        if (live ? event.object != live.id() : event.object.text() != object && event.label.text() != object)
            continue;
        if (event.kind == TraceEvent::Kind::Brick
                ? isActuatorCalled(m_trace.history.bricks.at(event.brick), what)
                : event.kind == TraceEvent::Kind::Property && event.subject.text() == what)
            return why(event);
    }
    const std::optional<Value> value = live ? live.get(FieldKey::property(what)) : std::nullopt;
    if (!value)
        return whyNot(object, what);
    const std::deque<TraceEvent>& events = m_trace.history.events();
    const std::string text =
        concat(what, " is ", value->toml(),
               logic::isTimer(live, what) ? ", and is a timer that no brick has set" : ", and has not changed",
               events.empty() || events.front().serial == 1
                   ? ""
                   : concat(" since tick ", events.front().tick, ", which is as far back as the trace reaches"));
    return DebugAnswer{remarkOn(live, "unchanged", text)};
}

Result<DebugAnswer> Inquirer::whyNot(const std::string& object, const std::string& actuator)
{
    const Object live = find(object);
    if (!live) {
        for (const TraceEvent& event : m_trace.history.events() | std::views::reverse) {
            if (event.object.text() == object || event.label.text() == object)
                return DebugAnswer{{"ended",
                                    concat("it has ended; the last that it did was on tick ", event.tick, ": ",
                                           m_trace.history.describe(event)),
                                    event.object, event.label.text()}};
        }
        return Error{{},
                     concat("no object has the id or name '", object, "'",
                            didYouMean(object, m_game->scenes().main().objectNames()))};
    }
    DebugAnswer answer;
    StringList known;
    for (const Brick& brick : bricksOf(live)) {
        if (isActuatorCalled(*brick.record, actuator))
            std::ranges::move(whyNot(brick), std::back_inserter(answer));
        else if (brick.record->kind == BrickKind::Actuator)
            known.push_back(brick.record->site.name.empty() ? brick.record->site.type : brick.record->site.name);
    }
    if (answer.empty())
        answer = ofIdleTexts(live);
    if (!answer.empty())
        return answer;
    if (live.get(FieldKey::property(actuator)))
        return Error{{}, concat("'", actuator, "' is a property: ask about the actuator that should change it")};
    return Error{{},
                 concat(logic::labelOf(live), " has no property '", actuator,
                        "', and no such actuator that is not muted", didYouMean(actuator, known))};
}

} // namespace kiln
