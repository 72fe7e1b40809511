#include "logic/brick/Linker.h"

#include "core/base/Text.h"
#include "core/components/Identity.h"
#include "core/components/Transform.h"
#include "logic/BrickRegistry.h"
#include "logic/expression/ExpressionCompiler.h"
#include "logic/run/Runtime.h"
#include "logic/syntax/Printer.h"

namespace kiln::logic {
namespace {

StringList fieldNamesOf(const BrickType& type)
{
    StringList names = type.type->fieldNames();
    if (type.kind == BrickKind::Sensor)
        std::ranges::copy(BrickRegistry::sensorOptions().fieldNames(), std::back_inserter(names));
    if (type.kind != BrickKind::Controller)
        names.emplace_back("target");
    return names;
}

} // namespace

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

bool Linker::require(std::string_view field)
{
    if (!has(field))
        fail(field, concat(m_brick.name, " needs '", field, ":'"));
    return has(field);
}

void Linker::fail(std::string_view field, std::string message)
{
    m_program.fail(lineOf(field), std::move(message));
}

Expression Linker::compile(std::string_view field, Reads reads)
{
    if (!require(field))
        return {};
    ExpressionCompiler compiler(world(), m_runtime.objects, m_sensorNames);
    Result<Expression> expression = compiler.compile(*find(field));
    if (!expression) {
        m_program.errors.push_back(expression.error());
        return {};
    }
    for (const Term* property : compiler.properties()) {
        expectProperty(property->line, reads, property->name);
        wakeOn(world().property(property->name).changes());
    }
    for (const Term* name : compiler.objectNames())
        expectObjects(name->line, name->literal.get<std::string>(), false);
    if (m_isSensor && compiler.readsPlaces()) {
        listen(m_runtime.events.changes(world().column<Transform>().changes()), true);
        listen(m_runtime.events.changes(world().structureChanges()), true);
    }
    return std::move(*expression);
}

Column<Value>& Linker::property(std::string_view field, Name name)
{
    Column<Value>& column = world().property(name);
    expectProperty(lineOf(field), Reads::Target, name);
    wakeOn(column.changes());
    return column;
}

Column<Value>& Linker::newProperty(Name name)
{
    (targetsOwner() ? m_program.givesOwner : m_program.givesOthers).push_back(name);
    return world().property(name);
}

void Linker::expectOfTarget(std::string_view field, Expectation::Check check)
{
    expect(lineOf(field), Reads::Target, std::move(check));
}

void Linker::expectObjectNamed(std::string_view field, const std::string& name)
{
    expectObjects(lineOf(field), name, false);
}

void Linker::wakeOn(Key key)
{
    listen(m_runtime.events.key(key), true);
}

void Linker::wakeOn(const ChangeSet& changes)
{
    if (m_isSensor)
        listen(m_runtime.events.changes(changes), !targetsOwner());
}

const Mailbox& Linker::mailbox(const std::string& subject)
{
    Mailbox& mailbox = m_runtime.events.mailbox(subject);
    listen(mailbox.signal, !targetsOwner());
    return mailbox;
}

bool Linker::readFields(const BrickType& type, void* instance)
{
    const std::size_t errorsBefore = m_program.errors.size();
    m_isSensor = type.kind == BrickKind::Sensor;
    for (const Term& argument : m_brick.parts) {
        if (argument.label.empty())
            m_program.fail(argument.line,
                           concat(m_brick.name, " needs a field's name and ':' before ", print(argument)));
        else if (find(argument.label) != &argument)
            m_program.fail(argument.line, concat(m_brick.name, " has '", argument.label, ":' twice"));
        else if (argument.label == "target" && type.kind != BrickKind::Controller)
            readTarget(type.kind, argument);
        else
            readField(type, instance, argument);
    }
    if (m_options.tap && m_options.level)
        fail("level", "a sensor cannot have both 'tap' and 'level'");
    return m_program.errors.size() == errorsBefore;
}

SensorSpec Linker::finishSensor(std::unique_ptr<Sensor> brick)
{
    if (!targetsOwner()) // The targets themselves may come and go.
        wakeOn(world().column<Identity>().changes());
    return {std::move(brick), std::move(m_site), m_target, m_options, std::move(m_wakes), m_keepsMemory};
}

ActuatorSpec Linker::finishActuator(std::unique_ptr<Actuator> brick)
{
    return {std::move(brick), std::move(m_site), m_target};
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

void Linker::readField(const BrickType& type, void* instance, const Term& argument)
{
    const FieldInfo* field = type.type->find(argument.label);
    if (!field && m_isSensor) {
        field = BrickRegistry::sensorOptions().find(argument.label);
        instance = &m_options;
    }
    if (!field) {
        m_program.fail(argument.line, concat("the ", m_brick.name, " ", nameOf(type.kind), " has no field '",
                                             argument.label, "'", didYouMean(argument.label, fieldNamesOf(type))));
        return;
    }
    if (field->hint == FieldHint::Expression)
        return; // The brick asks for it with compile().

    const Result<Value> given = ExpressionCompiler(world(), m_runtime.objects).constant(argument);
    const std::string fieldName = concat(m_brick.name, ".", field->name);
    if (!given)
        m_program.fail(given.error().location.line, concat(fieldName, ": ", given.error().message));
    else if (const Result<Value> value = field->coerce(*given))
        field->set(instance, *value);
    else
        m_program.fail(argument.line, concat(fieldName, " ", value.error().message));
}

void Linker::readTarget(BrickKind kind, const Term& argument)
{
    const Result<Target> target = Target::compile(argument, kind, m_runtime.objects);
    if (!target) {
        m_program.errors.push_back(target.error());
        return;
    }
    m_target = *target;
    if (m_target.objects)
        expectObjects(argument.line, *onlyText(argument), m_target.kind != Target::Kind::Named);
}

void Linker::expect(int line, Reads subject, Expectation::Check check, Severity severity)
{
    m_program.expectations.push_back(
        {m_site, line, subject == Reads::Target ? m_target : Target(), std::move(check), severity});
}

void Linker::expectProperty(int line, Reads subject, Name name)
{
    // A misspelt sensor looks like a property.
    const auto check = [name, &column = world().property(name), &program = m_program](Object object) -> Result<> {
        if (column.has(object.slot()))
            return {};
        return Error{{}, missingProperty(object, name, program.sensorNames)};
    };
    expect(line, subject, check);
    m_program.expectations.back().unlessGiven = name;
}

/// An empty group is only a warning, since it can fill up in play.
void Linker::expectObjects(int line, const std::string& key, bool isTag)
{
    ObjectIndex& index = m_runtime.objects;
    const auto check = [key, isTag, &index, &set = isTag ? index.tagged(key) : index.named(key),
                        fault = std::string()](Object) mutable -> Result<> {
        if (!set.slots().empty())
            return {};
        if (fault.empty()) // A suggestion reads every name in the scene, so all owners share one.
            fault = concat("no object ", isTag ? "has the tag '" : "is named '", key, "'",
                           didYouMean(key, isTag ? index.tags() : index.names()));
        return Error{{}, fault};
    };
    expect(line, Reads::Owner, check, isTag ? Severity::Warning : Severity::Error);
}

void Linker::listen(Signal& signal, bool anyObject)
{
    if (const Wake wake{&signal, anyObject}; std::ranges::find(m_wakes, wake) == m_wakes.end())
        m_wakes.push_back(wake);
}

} // namespace kiln::logic
