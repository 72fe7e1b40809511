#include "logic/brick/Linker.h"

#include "core/base/Text.h"
#include "core/components/Identity.h"
#include "logic/expression/ExpressionCompiler.h"
#include "logic/run/Runtime.h"
#include "logic/syntax/Syntax.h"

#include <algorithm>

namespace kiln::logic {

Linker::Linker(Runtime& runtime, Program& program, const Term& brick, Site site, StringList sensorNames)
    : m_runtime(runtime)
    , m_program(program)
    , m_brick(brick)
    , m_site(std::move(site))
    , m_sensorNames(std::move(sensorNames))
{}

World& Linker::world() const
{
    return m_runtime.world;
}

World& Linker::gameWorld() const
{
    return m_runtime.globals.world();
}

bool Linker::require(std::string_view field)
{
    if (!has(field))
        fail(field, concat(m_brick.name, " needs '", field, ":'"));
    return has(field);
}

std::optional<std::size_t> Linker::requireOneOf(std::initializer_list<std::string_view> fields)
{
    const auto isGiven = [this](std::string_view field) { return has(field); };
    if (std::ranges::count_if(fields, isGiven) == 1)
        return std::ranges::find_if(fields, isGiven) - fields.begin();
    StringList names;
    for (const std::string_view field : fields)
        names.push_back(concat("'", field, ":'"));
    const std::string others = join(std::span(names).first(names.size() - 1), ", ");
    m_program.fail(m_brick.line, concat(m_brick.name, " needs one of ", others, " or ", names.back()));
    return std::nullopt;
}

void Linker::fail(std::string_view field, std::string message)
{
    m_program.fail(lineOf(field), std::move(message));
}

Column<Value>& Linker::property(std::string_view field, Name name)
{
    expectProperty(lineOf(field), m_target, name);
    return optionalProperty(name);
}

Column<Value>& Linker::optionalProperty(Name name)
{
    Column<Value>& column = targetWorld().property(name);
    wakeOn(column.changes());
    m_sensor.reads.push_back(name);
    return column;
}

Column<Value>& Linker::newProperty(Name name)
{
    (targetsOwner() ? m_program.givesOwner : m_program.givesOthers).push_back(name);
    return targetWorld().property(name);
}

void Linker::wakeOn(Key key)
{
    listen(m_runtime.events.key(key), true);
}

void Linker::wakeOn(const ChangeSet& changes)
{
    if (m_kind == BrickKind::Sensor)
        wakeOn(m_runtime.events.changes(changes));
}

void Linker::wakeOnAny(const ChangeSet& changes)
{
    if (m_kind == BrickKind::Sensor)
        listen(m_runtime.events.changes(changes), true);
}

void Linker::wakeOn(Signal& signal)
{
    listen(signal, !targetsOwner());
}

void Linker::wakeWhen(const std::string& name, std::function<bool(const Tick&)> holds)
{
    if (m_kind == BrickKind::Sensor)
        listen(m_runtime.events.condition(name, std::move(holds)), true);
}

const Mailbox& Linker::mailbox(const std::string& subject)
{
    Mailbox& mailbox = m_runtime.events.mailbox(subject);
    wakeOn(mailbox.signal);
    return mailbox;
}

std::optional<std::size_t> Linker::watchActuator(std::string_view field, const std::string& name)
{
    const auto found = m_program.actuatorsByName.find(name);
    if (found != m_program.actuatorsByName.end())
        return m_sensor.watchedActuator = found->second;
    fail(field, concat("no actuator is named '", name, "'", didYouMean(name, m_program.actuatorNames())));
    return std::nullopt;
}

SensorSpec Linker::finishSensor(std::unique_ptr<Sensor> brick)
{
    checkTarget();
    if (!targetsOwner()) // The targets themselves may come and go.
        wakeOn(world().column<Identity>().changes());
    m_sensor.brick = std::move(brick);
    m_sensor.site = std::move(m_site);
    m_sensor.target = m_target;
    m_sensor.options = m_options;
    return std::move(m_sensor);
}

ActuatorSpec Linker::finishActuator(std::unique_ptr<Actuator> brick)
{
    checkTarget();
    m_actuator.brick = std::move(brick);
    m_actuator.site = std::move(m_site);
    m_actuator.target = m_target;
    return std::move(m_actuator);
}

const Term* Linker::find(std::string_view field) const
{
    const auto found = std::ranges::find(m_brick.parts, field, &Term::label);
    return found == m_brick.parts.end() ? nullptr : &*found;
}

int Linker::lineOf(std::string_view field) const
{
    return has(field) ? find(field)->line : m_brick.line;
}

Scope Linker::scope() const
{
    return {world(),       m_runtime.objects, m_runtime.globals,
            m_sensorNames, !targetsOwner(),   m_kind == BrickKind::Actuator};
}

World& Linker::targetWorld()
{
    m_mayTargetGame = true;
    return m_target.kind == Target::Kind::Game ? gameWorld() : world();
}

void Linker::checkTarget()
{
    if (m_target.kind == Target::Kind::Game && !m_mayTargetGame && m_program.errors.empty())
        fail("target", concat("this ", m_brick.name, " cannot have the target 'game', which has only properties"));
}

void Linker::listen(Signal& signal, bool anyObject)
{
    if (const Wake wake{&signal, anyObject}; std::ranges::find(m_sensor.wakes, wake) == m_sensor.wakes.end())
        m_sensor.wakes.push_back(wake);
}

} // namespace kiln::logic
