#include "import/legacy/logic/Sheet.h"

#include "core/base/Text.h"
#include "import/legacy/ActuatorType.h"
#include "import/legacy/GameProperties.h"
#include "import/legacy/Job.h"
#include "logic/CheckLogic.h"
#include "logic/syntax/Lexer.h"

namespace kiln::legacy {
namespace {

constexpr int allStates = (1 << 30) - 1;

int startMaskOf(Struct object)
{
    const int mask =
        (object.integer("init_state") != 0 ? object.integer("init_state") : object.integer("state")) & allStates;
    return mask == 0 ? 1 : mask;
}

} // namespace

Sheet::Sheet(Job& job, const Unit& unit, Struct object) : m_job(&job), m_unit(&unit), m_object(object)
{
    for (const Struct brick : bricksOf(object, "sensors"))
        add(BrickKind::Sensor, brick);
    for (const Struct brick : bricksOf(object, "actuators"))
        add(BrickKind::Actuator, brick);
    for (const BrickKind kind : {BrickKind::Sensor, BrickKind::Controller, BrickKind::Actuator}) {
        for (const Struct brick : object.list(concat(nameOf(kind), 's'))) {
            if (!job.census.ownerOf(brick))
                OldBrick{job, unit, kind, brick, object}.leftOut("", "it was switched off");
        }
    }
}

bool Sheet::isAlwaysOn(Struct object)
{
    const auto startsOn = [&](Struct controller) {
        return (std::max(controller.integer("state_mask"), 1) & startMaskOf(object)) != 0;
    };
    const auto changesState = [](Struct actuator) { return actuatorTypeOf(actuator) == ActuatorType::State; };
    return std::ranges::all_of(bricksOf(object, "controllers"), startsOn)
           && std::ranges::none_of(bricksOf(object, "actuators"), changesState);
}

std::string Sheet::sensor(Struct brick)
{
    return add(BrickKind::Sensor, brick).front();
}

StringList Sheet::actuator(Struct brick)
{
    return add(BrickKind::Actuator, brick);
}

std::string Sheet::freeName(BrickKind kind, const std::string& wanted)
{
    std::string name = wanted;
    for (std::size_t serial = m_names.size(); !m_names.emplace(kind, name).second; ++serial)
        name = concat(wanted, '~', serial);
    return name;
}

const StringList& Sheet::add(BrickKind kind, Struct brick)
{
    StringList& spellings = m_spellings[brick];
    if (!spellings.empty())
        return spellings;
    const Struct owner = m_job->census.ownerOf(brick);
    const OldBrick old{*m_job, *m_unit, kind, brick, owner, owner != m_object};
    const std::string own = spellable(brick.name());
    const std::string name = freeName(
        kind, old.isForeign && m_names.contains({kind, own}) ? concat(own, " @", spellable(owner.name())) : own);
    for (const BrickText& part :
         kind == BrickKind::Sensor ? std::vector{translateSensor(old)} : translateActuator(old)) {
        m_entries.push_back(
            {old, spellings.empty() ? name : freeName(kind, concat(name, " (", spellings.size() + 1, ')')), part});
        spellings.push_back(logic::spell(m_entries.back().name));
        if (part.type() == "Next" && m_names.emplace(BrickKind::Controller, part.text()).second) {
            const char* job = old.data.integer("type") == 4 ? "save_global_dict" : "load_global_dict";
            addRule(concat("when Next(name: \"", job, "\") run Bge(function: \"bge._runtime.", job, "\")"), 0);
        }
    }
    return spellings;
}

void Sheet::addRule(std::string text, int mask, bool isFirst)
{
    m_rules.push_back({std::move(text), mask & allStates, isFirst});
}

/// None if nothing could ever tell.
int Sheet::usedStates() const
{
    const bool hasRules = std::ranges::any_of(m_rules, [](const Rule& rule) { return rule.mask != 0; });
    if (isAlwaysOn(m_object) && !(hasRules && m_job->scripts.mentions("state")))
        return 0;
    int mask = startMaskOf(m_object);
    for (const Rule& rule : m_rules)
        mask |= rule.mask;
    for (const Struct actuator : bricksOf(m_object, "actuators"))
        mask |= actuatorTypeOf(actuator) == ActuatorType::State ? actuator.owned("data").integer("mask") : 0;
    return mask & allStates;
}

std::string Sheet::rulesIn(int mask) const
{
    std::string text;
    for (const bool first : {true, false}) {
        for (const Rule& rule : m_rules) {
            if (rule.isFirst == first && (mask == allStates || (mask == 0 ? rule.mask == 0 : (rule.mask & mask) != 0)))
                text += rule.text + '\n';
        }
    }
    return text;
}

std::string Sheet::text() const
{
    std::string text;
    for (const Entry& entry : m_entries)
        text += concat(nameOf(entry.old.kind), ' ', logic::spell(entry.name), " = ", entry.brick.text(), '\n');
    for (const GameProperty& property : propertiesOf(m_object)) {
        if (property.isTimer)
            text += concat("timer ", logic::spell(spellable(property.name)), " = ", literalOf(property.value), '\n');
    }
    const int used = usedStates();
    if (const std::string always = rulesIn(used == 0 ? allStates : 0); !always.empty())
        text += '\n' + always;
    const int first = startMaskOf(m_object) & -startMaskOf(m_object);
    for (const int group : {used & first, used & ~first}) {
        for (int left = group; left != 0; left &= left - 1)
            text += concat("\nstate ", stateNames(left).front(), " {\n", rulesIn(left & -left), "}\n");
    }
    return text;
}

Record Sheet::finish()
{
    m_entries.sort([](const Entry& a, const Entry& b) { return a.old.kind < b.old.kind; });
    std::set<std::size_t> refused;
    for (const Error& fault : checkLogic(text(), {{}, 1})) {
        const auto index = static_cast<std::size_t>(fault.location.line - 1);
        if (index >= m_entries.size()) {
            m_job->conversion.report.leftOut(m_object.name(), "logic",
                                             concat("none of it runs until this is mended: ", fault.message));
        } else if (refused.insert(index).second) {
            Entry& entry = *std::next(m_entries.begin(), fault.location.line - 1);
            entry.brick = entry.old.leftOut(entry.brick.type(), fault.message);
        }
    }
    for (const Entry& entry : m_entries) {
        if (entry.brick.type() != "Idle" && !entry.old.isForeign)
            entry.old.converted(entry.brick.text());
    }

    Record record;
    const Result<std::string> formatted = formatLogic(text(), {});
    if (const std::string whole = formatted ? *formatted : text(); !whole.empty())
        record.exchange(ObjectKey::logic, whole);
    if (const StringList starts = stateNames(startMaskOf(m_object)); starts.size() > 1 && usedStates() != 0)
        record.exchange(FieldKey::bare("start_states"), starts);
    return record;
}

} // namespace kiln::legacy
