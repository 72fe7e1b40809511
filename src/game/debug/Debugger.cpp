#include "game/debug/Debugger.h"

#include "core/base/Text.h"
#include "core/formats/InlineCodec.h"
#include "logic/run/Cohort.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace kiln {

using Json = nlohmann::json;

namespace {

/// A sensor and an actuator may have the same title.
std::string labelOf(const logic::BrickRecord& brick)
{
    return (brick.kind == BrickKind::Actuator ? "→ " : "") + brick.title();
}

bool isNews(const logic::TraceEvent& event, const logic::TraceHistory& history)
{
    return !event.isRepeat && (event.isPositive || history.bricks.at(event.brick).kind != BrickKind::Controller);
}

/// The latest first. What happens tick after tick is listed once, or it would bury all else.
DebugAnswer timelineOf(Inquirer& inquirer, std::uint64_t until, ObjectId only)
{
    constexpr std::size_t mostListed = 200;
    constexpr std::ptrdiff_t mostRead = 30'000;
    const logic::TraceHistory& history = inquirer.trace().history;
    const auto end = std::ranges::upper_bound(history.events(), until, {}, &logic::TraceEvent::tick);
    std::map<std::tuple<std::size_t, const void*, const void*, bool>, std::uint64_t> earliest;
    DebugAnswer timeline;
    for (const logic::TraceEvent& event :
         std::ranges::subrange(history.events().begin(), end) | std::views::reverse | std::views::take(mostRead)) {
        if (!isNews(event, history) || (!only.empty() && event.object != only))
            continue;
        const auto [seen, isNew] = earliest.try_emplace(
            {event.brick, &event.object.text(), &event.subject.text(), event.isPositive}, event.tick);
        if (std::exchange(seen->second, event.tick) > event.tick + 1 || isNew)
            timeline.push_back(inquirer.lineOf(event));
        if (timeline.size() == mostListed)
            break;
    }
    return timeline;
}

} // namespace

Json asJson(const DebugAnswer& answer)
{
    Json lines = Json::array();
    for (const AnswerLine& each : answer) {
        lines.push_back({{"kind", each.kind},
                         {"text", each.text},
                         {"object", each.object.text()},
                         {"name", each.label},
                         {"file", each.place.file},
                         {"line", each.place.line},
                         {"tick", each.tick},
                         {"serial", each.serial}});
    }
    return lines;
}

Debugger::Debugger(std::unique_ptr<Playthrough>& playthrough, Importer& importer)
    : m_rewinder(playthrough, importer)
    , m_inquirer(std::in_place, playthrough->game())
{
    m_feed.follow(playthrough->game().world());
}

bool Debugger::afterTick()
{
    m_rewinder.noteTick();
    m_inquirer->catchUp();
    m_stop = 0;
    const logic::TraceHistory& history = m_inquirer->trace().history;
    for (const logic::TraceEvent& event : history.events() | std::views::reverse) {
        if (m_breakpoints.empty() || event.tick < playthrough().game().ticks())
            break;
        const auto stops = [&](const Breakpoint& each) {
            if (each.object != event.object || event.kind == logic::TraceEvent::Kind::Message)
                return false;
            return event.kind == logic::TraceEvent::Kind::Property
                       ? each.property == event.subject
                       : event.isPositive && !event.isRepeat && each.brick == labelOf(history.bricks.at(event.brick));
        };
        if (std::ranges::any_of(m_breakpoints, stops))
            m_stop = event.serial;
    }
    return m_stop != 0;
}

void Debugger::rewind(std::uint64_t tick)
{
    constexpr std::uint64_t ticksTraced = 60 * ticksPerSecond;
    const std::unordered_set<ObjectId> watched = m_inquirer->trace().watched;
    m_inquirer.reset();
    m_stop = 0;
    const auto trace = [&](Game& game) {
        if (game.ticks() == 0)
            m_feed.follow(game.world());
        if (m_inquirer)
            m_inquirer->catchUp();
        else if (game.ticks() + ticksTraced >= std::min(tick, m_rewinder.lastTick()))
            m_inquirer.emplace(game).trace().watched = watched;
    };
    m_difference = m_rewinder.goTo(tick, trace);
    trace(playthrough().game());
    m_inquirer->trace().times = {};
}

std::vector<ProfileRow> Debugger::takeProfile(std::size_t frames)
{
    return kiln::takeProfile(Profiler::take(), m_inquirer->trace(), frames);
}

Json Debugger::ask(const Json& request)
{
    const std::string kind = request.value("ask", "");
    if (kind == "state")
        return stateFor(request);
    if (kind == "world")
        return {{"news", takeNews()}};
    if (kind == "why")
        return {{"lines", asJson(whyFor(request))}};
    if (kind == "stops") {
        m_breakpoints.clear();
        for (const Json& each : request.at("list"))
            m_breakpoints.push_back({each.value("object", ""), each.value("brick", ""), each.value("property", "")});
        watch({});
    }
    return Json::object();
}

Json Debugger::takeNews()
{
    constexpr std::size_t mostAtOnce = 500;
    Json list = Json::array();
    for (const ObjectNews& each : m_feed.take(mostAtOnce)) {
        Game& game = playthrough().game();
        const Object object = game.world().find(each.id);
        const Part* origin = object ? game.stage().instance().originOf(object.slot()) : nullptr;
        list.push_back({{"kind", static_cast<int>(each.kind)},
                        {"foreign", object && (!origin || origin->scene != &game.document().scene())},
                        {"id", each.id.text()},
                        {"parent", each.parent.text()},
                        {"asleep", each.isAsleep},
                        {"values", encode(each.values)}});
    }
    return list;
}

void Debugger::watch(ObjectId selected)
{
    std::unordered_set<ObjectId>& watched = m_inquirer->trace().watched;
    watched = {selected};
    for (const Breakpoint& each : m_breakpoints)
        watched.insert(each.object);
}

Json Debugger::stateFor(const Json& request)
{
    const ObjectId id =
        request.value("object", "").empty() ? playthrough().game().globals().id() : request.value("object", "");
    watch(id);
    const logic::TraceHistory& history = m_inquirer->trace().history;
    const std::uint64_t now = playthrough().game().ticks();
    Json state{{"tick", now},    {"last", m_rewinder.lastTick()}, {"differs", m_difference.value_or(0)},
               {"stop", m_stop}, {"object", id.text()},           {"rows", Json::array()}};

    const Object object = m_inquirer->find(id.text());
    for (const AnswerLine& idle : object ? m_inquirer->ofIdleTexts(object) : DebugAnswer())
        state["rows"].push_back({{"note", idle.text}, {"file", idle.place.file}, {"line", idle.place.line}});
    const logic::Cohort* lastText = nullptr;
    for (const Inquirer::Brick& brick : object ? m_inquirer->bricksOf(object) : std::vector<Inquirer::Brick>()) {
        if (const logic::Cohort* text = brick.seat.cohort; std::exchange(lastText, text) != text) {
            const StringList states = text->stateNames(brick.seat.row);
            const std::string name = brick.record->file.empty() ? "Its own logic" : brick.record->file;
            state["rows"].push_back({{"note", states.empty() ? name : concat(name, ", in ", join(states, " and "))},
                                     {"states", states},
                                     {"file", brick.record->file},
                                     {"line", 1}});
        }
        const logic::TraceEvent* last = history.lastStartOf(brick.number, id);
        state["rows"].push_back({{"brick", labelOf(*brick.record)},
                                 {"number", brick.number},
                                 {"kind", nameOf(brick.record->kind)},
                                 {"file", brick.record->file},
                                 {"line", brick.record->site.line},
                                 {"on", brick.isOn},
                                 {"fired", last ? last->tick : 0}});
    }
    for (const Name name : object ? object.world().propertyNames() : std::vector<Name>()) {
        const logic::TraceEvent* last = history.lastChange(name, id);
        if (const std::optional<Value> value = object.get(FieldKey::property(name)))
            state["rows"].push_back(
                {{"property", name.text()}, {"value", value->toml()}, {"fired", last ? last->tick : 0}});
    }

    state["timeline"] = asJson(
        timelineOf(*m_inquirer, request.value("until", now), request.value("onlyObject", false) ? id : ObjectId()));
    return state;
}

DebugAnswer Debugger::whyFor(const Json& request)
{
    const logic::TraceHistory& history = m_inquirer->trace().history;
    const std::string id = request.value("object", "");
    if (request.contains("property")) {
        const Result<DebugAnswer> answer = m_inquirer->why(id, request["property"].get<std::string>());
        return answer ? *answer : DebugAnswer();
    }
    if (const logic::TraceEvent* event = history.find(request.value("serial", std::uint64_t{0})))
        return m_inquirer->why(*event);
    const Object object = id.empty() ? Object() : m_inquirer->find(id);
    for (const Inquirer::Brick& brick : object ? m_inquirer->bricksOf(object) : std::vector<Inquirer::Brick>()) {
        if (brick.number != request.value("number", ~std::size_t{0}))
            continue;
        const logic::TraceEvent* last = history.lastOf(brick.number, id);
        const bool isIdleSensor = brick.record->kind == BrickKind::Sensor && !brick.isOn;
        DebugAnswer answer =
            brick.record->kind == BrickKind::Actuator || isIdleSensor ? m_inquirer->whyNot(brick) : DebugAnswer();
        if (last && (answer.empty() || answer.front().kind != "event"))
            std::ranges::move(m_inquirer->why(*last), std::back_inserter(answer));
        return answer;
    }
    return object ? m_inquirer->ofIdleTexts(object) : DebugAnswer();
}

} // namespace kiln
