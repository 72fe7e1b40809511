#include "logic/trace/WhyNot.h"

#include "core/base/Text.h"
#include "logic/brick/Adapters.h"
#include "logic/compile/Condition.h"
#include "logic/run/Cohort.h"
#include "logic/run/Runtime.h"
#include "logic/trace/Trace.h"

#include <ranges>

namespace kiln::logic {
namespace {

class Inquiry {
public:
    Inquiry(const Seat& seat, Trace& trace, const Tick& tick)
        : m_cohort(*seat.cohort)
        , m_row(seat.row)
        , m_trace(trace)
        , m_tick(tick)
    {}

    std::vector<Obstacle> ofActuator(std::size_t index)
    {
        const Site& site = m_cohort.program().actuators[index].site;
        if (m_owner.world().isAsleep(m_owner.slot()))
            return {{"asleep", labelOf(m_owner) + " is asleep, so its logic rests", site.line}};
        if (const std::optional<Obstacle> fault = faultOf(site))
            return {*fault};
        if (const TraceEvent* last = m_trace.history.lastOf(numberOf(site), m_owner.id()); last && !last->isPositive)
            return {{"no-target", concat("it was started on tick ", last->tick, ", but its target was no object"),
                     site.line}};
        std::vector<Obstacle> found;
        for (const RuleSpec& rule : m_cohort.program().rules) {
            if (std::ranges::count(rule.actuators, index) > 0)
                found.push_back(ofRule(rule, m_cohort.program().actuators[index]));
        }
        return found.empty() ? std::vector<Obstacle>{{"unwired", "no rule leads to it", site.line}} : found;
    }

    Obstacle ofIdleSensor(std::size_t index) { return ofSensor(index, true); }

private:
    std::size_t numberOf(const Site& site) { return m_trace.history.bricks.numberOf(m_cohort, site); }
    std::string titleOf(const Site& site) { return m_trace.history.bricks.at(numberOf(site)).title(); }
    bool isPositive(std::size_t sensor) const { return m_cohort.sensor(sensor).values().has(m_row); }

    std::optional<Obstacle> faultOf(const Site& site)
    {
        const std::string* fault = m_trace.faultOf(numberOf(site), m_owner.id());
        return fault ? std::optional(Obstacle{"fault", concat(titleOf(site), " has failed: ", *fault), site.line})
                     : std::nullopt;
    }

    Obstacle ofRule(const RuleSpec& rule, const ActuatorSpec& actuator)
    {
        if (!m_cohort.isIn(rule.state, m_row)) {
            const StringList states = m_cohort.stateNames(m_row);
            return {"state",
                    concat("its rule is in the state '", m_cohort.program().states[rule.state], "', and ",
                           labelOf(m_owner), " is in ", states.empty() ? "none" : "'" + join(states, "' and '") + "'"),
                    rule.site.line};
        }
        const auto* condition = dynamic_cast<const ControllerOf<Condition>*>(rule.controller.get());
        if (const std::optional<Obstacle> unmet =
                condition ? firstUnmet(condition->brick, true, rule) : faultOf(rule.site))
            return *unmet;
        const TraceEvent* last = m_trace.history.lastOf(numberOf(rule.site), m_owner.id());
        if (!last && !condition
            && std::ranges::none_of(rule.sensors, [this](std::size_t each) { return isPositive(each); }))
            return ofSensor(rule.sensors.front(), true);
        if (!last || (condition && !last->isPositive))
            return {"untriggered",
                    "none of its rule's sensors has triggered, since none has changed; `pulse` or `level` on one would "
                    "make it",
                    rule.site.line};
        if (!last->isPositive)
            return {
                "controller",
                concat(rule.site.text, " last ran on tick ", last->tick, " and did not start it; ", readingsOf(rule)),
                rule.site.line};
        if (!m_trace.history.lastOf(numberOf(actuator.site), m_owner.id()))
            return {"controller",
                    concat(rule.site.text, " last ran on tick ", last->tick, " and started only other actuators"),
                    rule.site.line};
        if (actuator.brick->duration() == Duration::Lasting)
            return {"stopped",
                    concat("its rule started it on tick ", last->tick,
                           ", and another rule that leads to it has stopped it since"),
                    rule.site.line};
        return {"done",
                concat("it acted on tick ", last->tick,
                       ", and acts only once each time that its rule fires; `pulse: true` on a sensor would repeat it"),
                rule.site.line};
    }

    std::string readingsOf(const RuleSpec& rule)
    {
        StringList readings;
        for (const std::size_t each : rule.sensors)
            readings.push_back(titleOf(m_cohort.sensor(each).spec().site)
                               + (isPositive(each) ? " is positive" : " is negative"));
        return join(readings, ", ");
    }

    /// Empty if the condition is as `wanted`. Later parts that are in the way too follow in its text.
    std::optional<Obstacle> firstUnmet(const Condition& condition, bool wanted, const RuleSpec& rule)
    {
        if (!condition.op) {
            const std::size_t sensor = rule.sensors[condition.sensor];
            return isPositive(sensor) == wanted ? std::nullopt : std::optional(ofSensor(sensor, wanted));
        }
        if (condition.op == Operator::Not)
            return firstUnmet(condition.parts.front(), !wanted, rule);
        const bool needsAll = (condition.op == Operator::And) == wanted;
        std::optional<Obstacle> all;
        for (const Condition& part : condition.parts) {
            std::optional<Obstacle> unmet = firstUnmet(part, wanted, rule);
            if (!unmet && !needsAll)
                return unmet;
            if (all && unmet)
                all->text += ", and " + unmet->text;
            else if (unmet)
                all = unmet;
        }
        return all;
    }

    Obstacle ofSensor(std::size_t index, bool wanted)
    {
        const SensorSpec& spec = m_cohort.sensor(index).spec();
        if (const std::optional<Obstacle> fault = faultOf(spec.site))
            return *fault;
        StringList details = valuesReadBy(spec);
        BrickCall call(m_tick, m_cohort, spec.site);
        if (std::string own =
                spec.target.kind == Target::Kind::Self ? spec.brick->explain(call, {m_owner, m_owner, m_row}) : "";
            !own.empty() && !call.failed())
            details.push_back(std::move(own));
        if (spec.options.invert)
            details.emplace_back("it is inverted");
        if (const TraceEvent* start = m_trace.history.lastStartOf(numberOf(spec.site), m_owner.id()))
            details.push_back(concat("it last turned positive on tick ", start->tick));
        else if (spec.site.type == "Message")
            details.push_back(describeMail(spec.site.channel));
        return {"sensor",
                concat(titleOf(spec.site), wanted ? " is negative" : " is positive, and the rule needs it not to be",
                       details.empty() ? "" : ": ", join(details, "; ")),
                spec.site.line};
    }

    StringList valuesReadBy(const SensorSpec& spec) const
    {
        StringList values;
        for (const Name name : spec.target.kind == Target::Kind::Self ? spec.reads : std::vector<Name>()) {
            const std::optional<Value> own = m_owner.get(FieldKey::property(name));
            const std::optional<Value> value = own ? own : m_cohort.runtime().globals.get(FieldKey::property(name));
            if (const std::string text = value ? concat(own ? "" : "game.", name, " is ", value->toml()) : "";
                value && std::ranges::count(values, text) == 0)
                values.push_back(text);
        }
        return values;
    }

    std::string describeMail(const std::string& subject) const
    {
        std::set<std::string> sent;
        for (const TraceEvent& event : m_trace.history.events() | std::views::reverse) {
            if (event.kind == TraceEvent::Kind::Message && event.subject.text() == subject)
                return concat("'", event.label, "' sent that on tick ", event.tick,
                              ", but to another object or while this was not listening");
            if (event.kind == TraceEvent::Kind::Message)
                sent.insert(event.subject.text());
        }
        return "no brick has sent that" + didYouMean(subject, StringList(sent.begin(), sent.end()));
    }

    Cohort& m_cohort;
    Row m_row;
    Trace& m_trace;
    const Tick& m_tick;
    Object m_owner = m_cohort.owner(m_row);
};

} // namespace

std::vector<Obstacle> whyNot(const Seat& seat, std::size_t actuator, Trace& trace, const Tick& tick)
{
    return Inquiry(seat, trace, tick).ofActuator(actuator);
}

Obstacle whyNegative(const Seat& seat, std::size_t sensor, Trace& trace, const Tick& tick)
{
    return Inquiry(seat, trace, tick).ofIdleSensor(sensor);
}

} // namespace kiln::logic
