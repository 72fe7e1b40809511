// The part of ExpressionCompiler that finds objects, and what is read of them with a dot.

#include "core/base/Text.h"
#include "core/components/FieldPath.h"
#include "core/glsl/MaterialAccess.h"
#include "logic/expression/ExpressionCompiler.h"
#include "logic/run/ObjectIndex.h"
#include "logic/syntax/Printer.h"

#include <algorithm>

namespace kiln::logic {
namespace {

using Node = Expression::Node;
using In = const Arguments&;

const StringList objectWords{"self", "parent", "target", "source", "hit", "game"};
const StringList hitDetails{"point", "normal", "subject", "body"};

const std::string* literalText(const Term& term)
{
    return term.kind == Term::Kind::Literal ? term.literal.getIf<std::string>() : nullptr;
}

Operand readProperty(const Column<Value>& column, Name name, Object object, Evaluation& evaluation)
{
    const Value* value = object ? column.find(object.slot()) : nullptr;
    if (value)
        return operandOf(*value);
    return object ? evaluation.fail(missingProperty(object, name)) : Failure();
}

} // namespace

bool ExpressionCompiler::isObjectWord(const Term& term)
{
    return term.kind == Term::Kind::Name && std::ranges::count(objectWords, term.name) > 0;
}

Result<Node> ExpressionCompiler::object(const Term& term)
{
    if (isObjectWord(term))
        return objectWord(term);
    if (const std::string* name = literalText(term)) {
        m_uses.objectNames.push_back(&term);
        return reading(Depends::Places,
                       [&set = m_scope.objects.named(*name)](In in) { return set.nearestTo(in.subject); });
    }
    Result<Node> inner = node(term);
    if (!inner)
        return inner;
    if (term.kind == Term::Kind::Name)
        m_uses.namingProperties.push_back(&term);
    const auto find = [&index = m_scope.objects](In in) -> Operand {
        const auto* name = std::get_if<std::string_view>(&in.values[0]);
        if (name)
            return name->empty() ? Object() : index.named(std::string(*name)).nearestTo(in.subject);
        return std::holds_alternative<Object>(in.values[0]) ? in.values[0] : in.give(in.object(0));
    };
    return reading(Depends::Places, find, {std::move(*inner)});
}

Result<Node> ExpressionCompiler::objectWord(const Term& term)
{
    const std::string& word = term.name;
    if (word == "self" || (word == "target" && !m_scope.hasTarget))
        return reading(Depends::Nothing, [](In in) { return in.evaluation.owner ? in.evaluation.owner : in.subject; });
    if (word == "parent")
        return reading(Depends::Places, [](In in) { return in.subject.parent(); });
    if (word == "target")
        return reading(Depends::Nothing, [](In in) { return in.evaluation.target; });
    if (word == "game")
        return errorAt(term, "'game' has only properties, as in 'game.score'");
    if (!m_scope.hasCause)
        return errorAt(term, concat("'", word, "' can be read only in an actuator's fields other than 'target:'"));
    (word == "hit" ? m_uses.hit : m_uses.source) = true;
    if (word == "source")
        return reading(Depends::Nothing, [](In in) { return in.evaluation.source; });
    return reading(Depends::Nothing, [](In in) { return in.evaluation.hit ? in.evaluation.hit->object : Object(); });
}

/// The object whose properties the expression's names are.
Node ExpressionCompiler::subject()
{
    return reading(Depends::Nothing, [](In in) { return in.subject; });
}

/// A function of all objects with a tag. A fixed tag is looked up now.
Result<Node> ExpressionCompiler::group(const Term& term, SetReader read, Depends depends)
{
    if (const Result<> checked = checkArguments(term, 1, 1); !checked)
        return checked.error();
    if (const std::string* tag = literalText(term.parts.front())) {
        m_uses.tags.push_back(&term.parts.front());
        return reading(depends, [read, &set = m_scope.objects.tagged(*tag)](In in) { return read(set, in.subject); });
    }
    const auto lookUp = [read, &index = m_scope.objects](In in) {
        return in.give(read(index.tagged(std::string(in.text(0))), in.subject));
    };
    return withParts(reading(depends, lookUp), term);
}

Result<Node> ExpressionCompiler::member(const Term& term)
{
    const Term& base = term.parts.front();
    const bool isNamed = base.kind == Term::Kind::Name || base.kind == Term::Kind::Member;
    if (base.isWord("game")) {
        m_uses.properties.push_back({&term, Uses::Property::Of::Game});
        const Object globals = m_scope.globals;
        return reading(Depends::Nothing,
                       [globals, name = Name(term.name), &column = globals.world().property(term.name)](In in) {
                           return readProperty(column, name, globals, in.evaluation);
                       });
    }
    if (base.isWord("hit") && std::ranges::count(hitDetails, term.name) > 0)
        return hitDetail(term);
    if (isNamed && FieldKey{base.name, term.name}.isUniform())
        return uniform(term);
    if (const ComponentType* component = isNamed ? ComponentRegistry::instance().find(Name(base.name)) : nullptr)
        return componentField(term, *component);

    Result<Node> owner = ownerOf(term);
    if (!owner)
        return owner;
    if (const Function* attribute = findAttribute(term.name))
        return reading(attribute->depends, attribute->call, {std::move(*owner)});
    return property(term, std::move(*owner));
}

/// What stands before the dot. An attribute alone, as in `position.z`, is the subject's.
Result<Node> ExpressionCompiler::ownerOf(const Term& member)
{
    const Term& base = member.parts.front();
    if (isObjectWord(base))
        return objectWord(base);
    if (base.kind != Term::Kind::Name)
        return node(base);
    if (const Function* attribute = findAttribute(base.name))
        return reading(attribute->depends, attribute->call, {subject()});

    StringList names = objectWords;
    for (const Function& attribute : attributes())
        names.emplace_back(attribute.name);
    for (const ComponentType& component : ComponentRegistry::instance().all())
        names.push_back(component.type->name.text());
    const std::string hint = didYouMean(base.name, names);
    return errorAt(base, concat("nothing can be read of '", base.name, "' with a dot",
                                hint.empty() ? concat("; for an object, write object(\"", base.name, "\")") : hint));
}

Result<Node> ExpressionCompiler::hitDetail(const Term& term)
{
    if (Result<Node> allowed = objectWord(term.parts.front()); !allowed)
        return allowed;
    const auto detail = [this](auto read) {
        return reading(Depends::Nothing, [read](In in) -> Operand {
            return in.evaluation.hit ? Operand(read(*in.evaluation.hit)) : in.evaluation.fail("nothing was hit");
        });
    };
    if (term.name == "subject" || term.name == "body") {
        const auto part = term.name == "body" ? &Hit::body : &Hit::subject;
        return detail([part](const Hit& hit) { return std::string_view(hit.*part); });
    }
    return detail(
        [part = term.name == "point" ? &Hit::point : &Hit::normal](const Hit& hit) { return Vector::of(hit.*part); });
}

/// `owner.Light.color`, or the subject's `Light.color`.
Result<Node> ExpressionCompiler::componentField(const Term& term, const ComponentType& component)
{
    const Result<const FieldInfo*> field = findField(*component.type, term.name);
    if (!field)
        return errorAt(term, field.error().message);
    const Term& base = term.parts.front();
    Result<Node> owner = base.kind == Term::Kind::Name ? Result<Node>(subject()) : ownerOf(base);
    if (!owner)
        return owner;

    const ColumnBase& column = m_scope.world.column(component);
    m_uses.components.push_back(&column);
    const auto read = [&column, &component, field = *field](In in) -> Operand {
        const Object object = in.object(0);
        if (const void* instance = object ? column.findErased(object.slot()) : nullptr)
            return operandOfField(field->get(instance), in.evaluation);
        return object ? in.evaluation.fail(concat(labelOf(object), " has no ", component.type->name)) : Failure();
    };
    return reading(Depends::Nothing, read, {std::move(*owner)});
}

/// `owner.uniforms.tint`, or the subject's `uniforms.tint`.
Result<Node> ExpressionCompiler::uniform(const Term& term)
{
    const Term& base = term.parts.front();
    Result<Node> owner = base.kind == Term::Kind::Name ? Result<Node>(subject()) : ownerOf(base);
    if (!owner)
        return owner;

    m_uses.components.push_back(&m_scope.world.column<Uniforms>());
    const auto read = [name = Name(term.name)](In in) -> Operand {
        const Object object = in.object(0);
        if (const std::optional<Value> value = object ? uniformOf(object, name) : std::nullopt)
            return operandOfField(*value, in.evaluation);
        return object ? in.evaluation.fail(concat(labelOf(object), " has no uniform '", name, '\'')) : Failure();
    };
    return reading(Depends::Nothing, read, {std::move(*owner)});
}

/// Only the owner's value tells whether `.x` is a property of an object or a part of a list.
Node ExpressionCompiler::property(const Term& term, Node owner)
{
    const Term& base = term.parts.front();
    const std::string* objectName =
        base.kind == Term::Kind::Call && base.name == "object" ? literalText(base.parts.front()) : nullptr;
    if (objectName)
        m_uses.properties.push_back({&term, Uses::Property::Of::Named, &m_scope.objects.named(*objectName)});
    else
        m_uses.properties.push_back(
            {&term, base.isWord("self") ? Uses::Property::Of::Owner : Uses::Property::Of::Unknown});

    const auto read = [name = Name(term.name), axis = findAxis(term.name),
                       &column = m_scope.world.property(term.name)](In in) -> Operand {
        const auto* vector = std::get_if<Vector>(&in.values[0]);
        if (!vector)
            return readProperty(column, name, in.object(0), in.evaluation);
        if (axis && *axis < vector->size)
            return double{vector->parts[*axis]};
        return in.evaluation.fail(concat(describe(in.values[0]), " has no part '", name, "'"));
    };
    return reading(Depends::Nothing, read, {std::move(owner)});
}

} // namespace kiln::logic
