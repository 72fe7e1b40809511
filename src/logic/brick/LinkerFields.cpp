// The part of Linker that reads a brick's fields from its text.

#include "core/base/Text.h"
#include "core/components/FieldPath.h"
#include "core/components/Identity.h"
#include "core/components/Transform.h"
#include "logic/BrickRegistry.h"
#include "logic/expression/ExpressionCompiler.h"
#include "logic/run/Runtime.h"
#include "logic/syntax/Printer.h"

#include <algorithm>
#include <cmath>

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

Expression fixedText(const std::string& text)
{
    return Expression({.constant = std::string_view(Name(text).text())});
}

/// The kind of file that the field at this path holds, such as "Mesh.model".
AssetKind assetKindAt(const std::optional<Value>& path)
{
    const std::string* text = path ? path->getIf<std::string>() : nullptr;
    const Result<FieldPath> parsed = text ? FieldPath::parse(*text) : Error{};
    return parsed && parsed->place.field ? parsed->place.field->asset : AssetKind::None;
}

} // namespace

bool Linker::readFields(const BrickType& type, void* instance)
{
    const std::size_t errorsBefore = m_program.errors.size();
    m_kind = type.kind;
    const Term* target = m_kind == BrickKind::Controller ? nullptr : find("target");
    if (target) // First, because what the other fields mean depends on it.
        readTarget(*target);
    for (const Term& argument : m_brick.parts) {
        if (argument.label.empty())
            m_program.fail(argument.line,
                           concat(m_brick.name, " needs a field's name and ':' before ", print(argument)));
        else if (find(argument.label) != &argument)
            m_program.fail(argument.line, concat(m_brick.name, " has '", argument.label, ":' twice"));
        else if (&argument != target)
            readField(type, instance, argument);
    }
    if (m_options.tap && m_options.level)
        fail("level", "a sensor cannot have both 'tap' and 'level'");
    return m_program.errors.size() == errorsBefore;
}

Expression Linker::compile(std::string_view field, Reads reads)
{
    if (!require(field))
        return {};
    ExpressionCompiler compiler(scope());
    return adopt(compiler.compile(*find(field)), compiler.uses(), reads);
}

std::optional<Value> Linker::fixedValue(std::string_view field) const
{
    const Result<Value> value = has(field) ? ExpressionCompiler(scope()).constant(*find(field)) : Error{};
    return value ? std::optional(*value) : std::nullopt;
}

void Linker::readField(const BrickType& type, void* instance, const Term& argument)
{
    const FieldInfo* field = type.type->find(argument.label);
    if (!field && m_kind == BrickKind::Sensor) {
        field = BrickRegistry::sensorOptions().find(argument.label);
        instance = &m_options;
    }
    if (!field) {
        m_program.fail(argument.line, concat("the ", m_brick.name, " ", nameOf(type.kind), " has no field '",
                                             argument.label, "'", didYouMean(argument.label, fieldNamesOf(type))));
        return;
    }
    if (field->hint == FieldHint::Expression) { // The brick asks for it with compile().
        // In a brick that has a `field:`, it is a value for that field, and so may name a file.
        const AssetKind kind = assetKindAt(fixedValue("field"));
        const std::optional<Value> value = kind == AssetKind::None ? std::nullopt : fixedValue(argument.label);
        if (const std::string* path = value ? value->getIf<std::string>() : nullptr)
            expectFile(argument.line, kind, fixedText(*path));
        return;
    }

    ExpressionCompiler compiler(scope());
    const Result<Value> given = compiler.constant(argument);
    auto* formula = static_cast<Formula*>(field->formula ? field->formula(instance) : nullptr);
    if (formula && (formula->givesObject || compiler.uses().anything))
        return readFormula(*field, *formula, argument);

    const std::string fieldName = concat(m_brick.name, ".", field->name);
    if (!given)
        return m_program.fail(given.error().location.line, concat(fieldName, ": ", given.error().message));
    // As in play, since `1.1 * 60` does not come out whole.
    const auto* decimal = given->getIf<double>();
    const bool rounds = formula && decimal && field->type == Value::Type::Int && argument.kind != Term::Kind::Literal;
    const Result<Value> value = field->coerce(rounds ? Value(std::round(*decimal)) : *given);
    if (!value)
        return m_program.fail(argument.line, concat(fieldName, " ", value.error().message));
    field->set(instance, *value);
    if (const auto* path = value->getIf<std::string>(); path && field->asset != AssetKind::None)
        expectFile(argument.line, field->asset, fixedText(*path));
}

void Linker::readFormula(const FieldInfo& field, Formula& formula, const Term& argument)
{
    ExpressionCompiler compiler(scope());
    Result<Expression> compiled = formula.givesObject ? compiler.compileObject(argument) : compiler.compile(argument);
    formula.field = &field;
    formula.expression = std::make_shared<Expression>(adopt(std::move(compiled), compiler.uses(), Reads::Owner));
    if (field.asset != AssetKind::None)
        expectFile(argument.line, field.asset, *formula.expression);
}

void Linker::readTarget(const Term& argument)
{
    ExpressionCompiler compiler({world(), m_runtime.objects, m_runtime.globals});
    const Result<Target> target = Target::compile(argument, m_kind, m_runtime, compiler);
    if (!target) {
        m_program.errors.push_back(target.error());
        return;
    }
    m_target = *target;
    if (m_target.objects)
        expectObjects(argument.line, *onlyText(argument),
                      m_target.kind == Target::Kind::Named ? Sought::Name : Sought::Tag);
    adopt(Expression(), compiler.uses(), Reads::Owner);
}

/// Takes on the faults of an expression, what it expects and what it has to be woken by.
Expression Linker::adopt(Result<Expression> expression, const Uses& uses, Reads reads)
{
    if (!expression) {
        m_program.errors.push_back(expression.error());
        return {};
    }
    for (const auto& [term, of, named] : uses.properties) {
        using Of = Uses::Property::Of;
        if (of == Of::Subject || of == Of::Owner)
            expectProperty(term->line, of == Of::Subject && reads == Reads::Target ? m_target : Target(), term->name);
        else if (of == Of::Game)
            expectProperty(term->line, {.kind = Target::Kind::Game, .globals = m_runtime.globals}, term->name);
        else if (of == Of::Named)
            expectProperty(term->line, {Target::Kind::Named, named}, term->name);
    }
    for (const Term* name : uses.objectNames)
        expectObjects(name->line, name->literal.get<std::string>(), Sought::Name);
    if (reads == Reads::Owner) {
        for (const Term* property : uses.namingProperties)
            expectObjectNamedBy(property->line, property->name);
    }
    for (const Term* tag : uses.tags)
        expectObjects(tag->line, tag->literal.get<std::string>(), Sought::Tag);
    m_actuator.readsHit |= uses.hit;
    m_actuator.readsSource |= uses.source;
    watch(uses);
    return std::move(*expression);
}

void Linker::watch(const Uses& uses)
{
    for (const Uses::Property& property : uses.properties) {
        using Of = Uses::Property::Of;
        const ChangeSet& changes =
            (property.of == Of::Game ? gameWorld() : world()).property(property.term->name).changes();
        property.of == Of::Subject || property.of == Of::Owner ? wakeOn(changes) : wakeOnAny(changes);
        m_sensor.reads.emplace_back(property.term->name);
    }
    for (const ColumnBase* column : uses.components)
        wakeOnAny(column->changes());
    for (const TickTest& change : uses.changes)
        wakeWhen(change.name, change.holds);
    if (uses.depends == Depends::Tick)
        return wakeWhen("every tick", [](const Tick&) { return true; });
    if (uses.depends >= Depends::Members) {
        wakeOnAny(world().column<Identity>().changes());
        wakeOnAny(world().sleepChanges());
    }
    if (uses.depends == Depends::Places) {
        wakeOnAny(world().column<Transform>().changes());
        wakeOnAny(world().structureChanges());
    }
}

} // namespace kiln::logic
