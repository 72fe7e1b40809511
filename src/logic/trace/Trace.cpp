#include "logic/trace/Trace.h"

#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/world/Tick.h"
#include "logic/run/Cohort.h"
#include "logic/run/Runtime.h"

#include <ranges>

namespace kiln::logic {
namespace {

/// A service of a World: the values of its properties as the trace last saw them.
struct SeenProperties {
    struct Seen {
        ChangeSet::Reader reader;
        std::vector<std::pair<Object, Value>> bySlot;
    };

    explicit SeenProperties(World& /*world*/) {}

    std::unordered_map<Name, Seen> byName;
};

std::string shortText(const Value& value)
{
    return value.type() == Value::Type::Float ? concat(static_cast<float>(value.get<double>())) : value.toml();
}

Name labelFor(Object object)
{
    return object.name().empty() ? object.id() : Name(object.name());
}

std::uint64_t serialOf(const TraceEvent* event)
{
    return event ? event->serial : 0;
}

std::string describeTargets(const std::vector<Object>& targets, Object owner)
{
    if (targets.empty())
        return ", but its target is no object";
    if (targets.size() > 1)
        return concat(" on ", targets.size(), " objects");
    return targets.front() == owner ? "" : " on " + labelOf(targets.front());
}

} // namespace

bool isTimer(Object object, Name property)
{
    const Runtime* runtime = object.world().service<Runtime::Link>().runtime;
    return runtime && std::ranges::any_of(runtime->roster.seatsOf(object.slot()), [property](const Seat& seat) {
               return std::ranges::count(seat.cohort->program().timers, property) > 0;
           });
}

Trace::Trace(World& game, std::function<std::uint64_t()> now) : m_game(&game), m_now(std::move(now))
{
    game.service<Link>().observer = this;
}

Trace::~Trace()
{
    m_game->service<Link>().observer = nullptr;
}

void Trace::catchUp(World& scene)
{
    m_blamed.clear();
    m_firstEvent = 0;
    noteProperties(scene);
    noteProperties(*m_game);
}

const std::string* Trace::faultOf(std::size_t brick, ObjectId object) const
{
    const auto found = m_faults.find({brick, &object.text()});
    return found == m_faults.end() ? nullptr : &found->second;
}

void Trace::beginTick(Runtime& runtime)
{
    catchUp(runtime.world);
}

void Trace::beginBrick(const Tick& tick)
{
    m_tick = &tick;
    m_mailBefore = tick.outbox.size();
    m_started.clear();
    m_targets.clear();
    m_start = Profiler::nowNanoseconds();
}

std::vector<Row> Trace::endBrick(const Cohort& cohort, const Site& site, const RowSet* rows)
{
    const auto time = static_cast<double>(Profiler::nowNanoseconds() - m_start);
    const std::size_t number = history.bricks.numberOf(cohort, site);
    std::vector<Row> traced;
    std::size_t count = 0;
    if (rows) {
        rows->forEach([&](Row row) {
            if (cohort.owner(row) && (++count <= mostObjects || watched.contains(cohort.owner(row).id())))
                traced.push_back(row);
        });
    }
    BrickTimes::OfBrick& own = times.bricks[number];
    own.time += time;
    if (const Object first = cohort.owner(traced.empty() ? 0 : traced.front()))
        own.example = first.id();
    const auto charge = [&](Object owner, std::size_t sharers) {
        BrickTimes::OfObject& share = times.objects[owner.id()];
        share = {labelFor(owner), share.time + time / static_cast<double>(sharers)};
    };
    for (const Row row : traced)
        charge(cohort.owner(row), count);
    // Most sensors find nothing on most ticks, and only one that takes long over it is worth a record.
    constexpr double notableNanoseconds = 10'000;
    const bool isSlowIdler = count == 0 && time > notableNanoseconds;
    for (Row row = 0; isSlowIdler && row < std::min<std::size_t>(cohort.rowCount(), mostObjects); ++row) {
        if (cohort.owner(row))
            charge(cohort.owner(row), cohort.rowCount());
    }
    if ((count > 0 || isSlowIdler) && Profiler::isRecording())
        Profiler::record(Name("Brick " + history.bricks.at(number).title()).text().c_str(), m_start);

    m_blamed.clear();
    m_firstEvent = 0;
    return traced;
}

TraceEvent Trace::eventOf(const Cohort& cohort, const Site& site, Row row)
{
    const Object owner = cohort.owner(row);
    return {.brick = history.bricks.numberOf(cohort, site),
            .object = owner.id(),
            .label = labelFor(owner),
            .tick = m_now()};
}

void Trace::sensed(const Cohort& cohort, const SensorRun& sensor)
{
    const SensorOptions& options = sensor.spec().options;
    for (const Row row : endBrick(cohort, sensor.spec().site, sensor.triggered() ? &sensor.triggers() : nullptr)) {
        TraceEvent event = eventOf(cohort, sensor.spec().site, row);
        event.isPositive = sensor.values().has(row);
        std::vector<Hit> hits;
        if (event.isPositive)
            sensor.findHits(row, hits);
        const TraceEvent* last = history.lastOf(event.brick, event.object);
        const bool isMail =
            !hits.empty() && (sensor.spec().site.type == "Message" || sensor.spec().site.type == "Next");
        event.isRepeat =
            (options.pulse || options.falsePulse) && last && last->isPositive == event.isPositive && !isMail;
        event.cause = !event.isRepeat ? causeOfSensor(sensor, cohort.owner(row), hits.empty() ? nullptr : &hits.front())
                      : last->isRepeat ? last->cause
                                       : last->serial;
        if (!hits.empty() && hits.front().object)
            event.detail = (isMail ? ", from " : ", finding ") + labelOf(hits.front().object);
        else if (isMail && event.cause == 0)
            event.detail = ", from outside the scene's logic";
        history.add(std::move(event));
    }
}

std::uint64_t Trace::causeOfSensor(const SensorRun& sensor, Object owner, const Hit* hit) const
{
    const SensorSpec& spec = sensor.spec();
    std::uint64_t latest = 0;
    for (const Name property : spec.reads) {
        const TraceEvent* own =
            spec.target.kind == Target::Kind::Self ? history.lastChange(property, owner.id()) : nullptr;
        const TraceEvent* change = own ? own : history.lastChange(property);
        if (change && change->tick + 1 >= m_now())
            latest = std::max(latest, change->serial);
    }
    if (!hit || (spec.site.type != "Message" && spec.site.type != "Next"))
        return latest;
    // A sender may have ended since, as a coin does.
    const auto isIt = [&](const TraceEvent& event) {
        if (hit->object && event.object != hit->object.id())
            return false;
        if (spec.site.type == "Message")
            return event.kind == TraceEvent::Kind::Message && event.tick < m_now()
                   && event.subject.text() == hit->subject;
        const BrickRecord& brick = history.bricks.at(event.brick);
        return event.kind == TraceEvent::Kind::Brick && brick.kind == BrickKind::Actuator && brick.site.type == "Next"
               && brick.site.channel == spec.site.channel;
    };
    for (const TraceEvent& event : history.events() | std::views::reverse) {
        if (event.tick + 1 < m_now())
            break;
        if (isIt(event))
            return event.serial;
    }
    return 0;
}

void Trace::decided(const Cohort& cohort, const RuleSpec& rule, const RowSet& triggered)
{
    for (const Row row : endBrick(cohort, rule.site, &triggered)) {
        TraceEvent event = eventOf(cohort, rule.site, row);
        event.isPositive = rule.actuators.empty() || (m_started[row / rowsPerWord] & RowSet::bitOf(row)) != 0;
        // Of its sensors, the one that changed last has tipped it.
        std::uint64_t latestChange = 0;
        for (const std::size_t index : rule.sensors) {
            const TraceEvent* sensed =
                history.lastOf(history.bricks.numberOf(cohort, cohort.sensor(index).spec().site), event.object);
            if (const std::uint64_t change = !sensed            ? 0
                                             : sensed->isRepeat ? sensed->cause
                                                                : sensed->serial;
                change > latestChange) {
                latestChange = change;
                event.cause = sensed->serial;
            }
        }
        const TraceEvent& added = history.add(std::move(event));
        m_blamed[added.object] = added.serial;
        m_firstEvent = m_firstEvent == 0 ? added.serial : m_firstEvent;
    }
    if (rule.controller->readsHits()) // Only such a one runs code that can change things.
        noteEffects(cohort);
}

std::uint64_t Trace::causeOfActuator(const Cohort& cohort, const ActuatorRun& actuator, ObjectId owner)
{
    std::uint64_t fired = 0;
    std::uint64_t ran = 0; // A threaded function starts its actuators after its rule's event.
    for (const RuleSpec& rule : cohort.program().rules) {
        if (std::ranges::count(rule.actuators,
                               static_cast<std::size_t>(&actuator.spec() - cohort.program().actuators.data()))
            == 0)
            continue;
        const std::size_t number = history.bricks.numberOf(cohort, rule.site);
        fired = std::max(fired, serialOf(history.lastStartOf(number, owner)));
        ran = std::max(ran, serialOf(history.lastOf(number, owner)));
    }
    return fired != 0 ? fired : ran;
}

void Trace::aimed(Row row, std::span<const Occasion> occasions)
{
    std::vector<Object>& targets = m_targets[row];
    for (const Occasion& each : occasions)
        targets.push_back(each.target);
}

void Trace::acted(const Cohort& cohort, const ActuatorRun& actuator)
{
    for (const Row row : endBrick(cohort, actuator.spec().site, &actuator.acting())) {
        TraceEvent event = eventOf(cohort, actuator.spec().site, row);
        event.cause = causeOfActuator(cohort, actuator, event.object);
        const TraceEvent* last = history.lastOf(event.brick, event.object);
        event.isRepeat = last && last->cause == event.cause && actuator.spec().brick->duration() == Duration::Lasting;
        const auto targets = m_targets.find(row);
        if (targets != m_targets.end()) {
            event.isPositive = !targets->second.empty();
            event.detail = describeTargets(targets->second, cohort.owner(row));
        }
        const TraceEvent& added = history.add(std::move(event));
        m_blamed.try_emplace(added.object, added.serial);
        for (const Object target : targets != m_targets.end() ? targets->second : std::vector<Object>())
            m_blamed[target.id()] = added.serial;
        m_firstEvent = m_firstEvent == 0 ? added.serial : m_firstEvent;
    }
    noteEffects(cohort);
}

void Trace::failed(const Cohort& cohort, const Site& site, Row row, const std::string& reason)
{
    m_faults[{history.bricks.numberOf(cohort, site), &cohort.owner(row).id().text()}] = reason;
}

void Trace::noteEffects(const Cohort& cohort)
{
    for (const Message& message : std::span(m_tick->outbox).subspan(m_mailBefore)) {
        if (const auto sender = m_blamed.find(message.from); sender != m_blamed.end())
            history.add({TraceEvent::Kind::Message, true, false, 0, message.from, history.find(sender->second)->label,
                         message.subject, message.body, sender->second, 0, m_now()});
    }
    noteProperties(cohort.runtime().world);
    noteProperties(*m_game);
}

void Trace::noteProperties(World& world)
{
    auto& known = world.service<SeenProperties>();
    for (const Name name : world.propertyNames()) {
        const Column<Value>& column = *world.findProperty(name);
        SeenProperties::Seen& seen = known.byName[name];
        std::size_t count = 0;
        column.changes().drain(seen.reader, [&](Slot slot) {
            if (!column.has(slot))
                return;
            seen.bySlot.resize(std::max<std::size_t>(seen.bySlot.size(), slot + 1));
            const Object object = world.at(slot);
            const auto [before, old] = std::exchange(seen.bySlot[slot], {object, column.read(slot)});
            const auto blamed = m_blamed.find(object.id());
            const std::uint64_t cause = blamed != m_blamed.end() ? blamed->second : m_firstEvent;
            // The value that an object starts with is no change.
            if (before == object ? old == column.read(slot) || (cause == 0 && isTimer(object, name)) : cause == 0)
                return;
            if (++count <= mostObjects || watched.contains(object.id()))
                history.add({TraceEvent::Kind::Property, true, false, 0, object.id(), labelFor(object), name,
                             shortText(column.read(slot)), cause, 0, m_now()});
        });
    }
}

} // namespace kiln::logic
