#include "logic/expression/ExpressionCompiler.h"

#include "core/base/Text.h"
#include "logic/run/ObjectIndex.h"
#include "logic/syntax/Printer.h"

#include <algorithm>
#include <limits>

namespace kiln::logic {
namespace {

using Node = Expression::Node;

bool isConstant(const Node& node)
{
    return node.kind == Node::Kind::Constant;
}

/// Text is interned, so that the node need not own it.
Node constantNode(Operand operand)
{
    if (const auto* text = std::get_if<std::string_view>(&operand))
        operand = std::string_view(Name(*text).text());
    return {.constant = operand};
}

/// Works out now what would come out the same for every object. The node must read nothing but its parts.
Result<Node> folded(Result<Node> node)
{
    if (!node || !std::ranges::all_of(node->parts, isConstant))
        return node;
    Evaluation evaluation;
    const Operand result = Expression(*node).evaluate({}, evaluation);
    return evaluation.failed() ? *node : constantNode(result);
}

Node::Kind kindOfChain(const Term& term)
{
    if (term.isLogical())
        return Node::Kind::Logical;
    const bool compares = precedenceOf(term.operators.front()) == Precedence::Comparison;
    return compares ? Node::Kind::Comparison : Node::Kind::Arithmetic;
}

Operand makeVector(const Arguments& in)
{
    Vector vector{.size = static_cast<int>(in.values.size())};
    for (int i = 0; i < vector.size; ++i)
        vector.parts[i] = static_cast<float>(in.number(i));
    return in.give(vector);
}

Result<Expression> finish(Result<Node> root)
{
    return root ? Result<Expression>(Expression(std::move(*root))) : root.error();
}

} // namespace

Result<Expression> ExpressionCompiler::compile(const Term& term)
{
    return finish(node(term));
}

Result<Expression> ExpressionCompiler::compileObject(const Term& term)
{
    return finish(object(term));
}

Result<Value> ExpressionCompiler::constant(const Term& term)
{
    if (term.kind == Term::Kind::List)
        return constantList(term);
    const Result<Expression> expression = compile(term);
    if (!expression)
        return expression.error();
    if (m_uses.anything) {
        const std::string_view hint =
            term.kind == Term::Kind::Name ? "; no property can be read here, and text goes in double quotes" : "";
        return errorAt(term, concat("'", print(term), "' is not a fixed value", hint));
    }
    Evaluation evaluation;
    if (std::optional<Value> value = fieldValueOf(expression->evaluate({}, evaluation), evaluation))
        return std::move(*value);
    return errorAt(term, evaluation.takeReason());
}

Result<Value> ExpressionCompiler::constantList(const Term& term)
{
    StringList texts;
    std::vector<float> numbers;
    for (const Term& part : term.parts) {
        Result<Value> value = constant(part);
        if (!value)
            return value;
        const std::optional<double> number = value->number();
        if (number && std::abs(*number) > std::numeric_limits<float>::max())
            return errorAt(part, concat(print(part), " is too large"));
        if (number)
            numbers.push_back(static_cast<float>(*number));
        else if (const auto* text = value->getIf<std::string>())
            texts.push_back(*text);
    }
    if (texts.size() == term.parts.size())
        return Value(std::move(texts));
    switch (numbers.size() == term.parts.size() ? numbers.size() : 0) {
    case 2: return Value(glm::vec2(numbers[0], numbers[1]));
    case 3: return Value(glm::vec3(numbers[0], numbers[1], numbers[2]));
    case 4: return Value(glm::vec4(numbers[0], numbers[1], numbers[2], numbers[3]));
    default: return errorAt(term, concat("a list holds texts, or 2 to 4 numbers, not ", print(term)));
    }
}

Error ExpressionCompiler::errorAt(const Term& term, std::string message)
{
    return {{{}, term.line}, std::move(message)};
}

Result<> ExpressionCompiler::checkArguments(const Term& call, std::size_t fewest, std::size_t most)
{
    if (call.parts.size() < fewest || call.parts.size() > most) {
        const std::string count = fewest == most ? concat(most) : concat(fewest, " to ", most);
        return errorAt(
            call, concat(call.name, " takes ", count, most == 1 ? " value" : " values", ", not ", call.parts.size()));
    }
    for (const Term& part : call.parts) {
        if (!part.label.empty())
            return errorAt(part, concat(call.name, " takes values without names such as '", part.label, ":'"));
    }
    return {};
}

Result<Node> ExpressionCompiler::node(const Term& term)
{
    switch (term.kind) {
    case Term::Kind::Literal: return constantNode(operandOf(term.literal));
    case Term::Kind::Name: return name(term);
    case Term::Kind::Call: return call(term);
    case Term::Kind::Member: return member(term);
    case Term::Kind::Prefix: return folded(withParts({.kind = Node::Kind::Prefix}, term));
    case Term::Kind::Chain: return folded(withParts({.kind = kindOfChain(term)}, term));
    case Term::Kind::List: break;
    }
    return list(term);
}

Result<Node> ExpressionCompiler::withParts(Node parent, const Term& term, bool partsAreObjects)
{
    parent.operators = term.operators;
    for (const Term& part : term.parts) {
        Result<Node> compiled = partsAreObjects && isObjectWord(part) ? objectWord(part) : node(part);
        if (!compiled)
            return compiled;
        parent.parts.push_back(std::move(*compiled));
    }
    return parent;
}

Node ExpressionCompiler::name(const Term& term)
{
    m_uses.anything = true;
    const StringList& sensors = m_scope.sensorNames;
    if (const auto sensor = std::ranges::find(sensors, term.name); sensor != sensors.end())
        return {.kind = Node::Kind::Sensor, .sensor = static_cast<std::size_t>(sensor - sensors.begin())};
    m_uses.properties.push_back({&term});
    return {.kind = Node::Kind::Property, .name = term.name, .column = &m_scope.world.property(term.name)};
}

Result<Node> ExpressionCompiler::list(const Term& term)
{
    if (term.parts.size() < 2 || term.parts.size() > 4)
        return errorAt(term, concat("a list in an expression holds 2 to 4 numbers, not ", print(term)));
    return folded(withParts({.kind = Node::Kind::Call, .call = makeVector}, term));
}

Result<Node> ExpressionCompiler::call(const Term& term)
{
    if (term.name == "object") {
        const Result<> checked = checkArguments(term, 1, 1);
        return checked ? object(term.parts.front()) : checked.error();
    }
    if (term.name == "nearest")
        return group(
            term, [](const ObjectSet& set, Object subject) -> Operand { return set.closestTo(subject); },
            Depends::Places);
    if (term.name == "count")
        return group(
            term, [](const ObjectSet& set, Object subject) -> Operand { return set.countAwake(subject.world()); },
            Depends::Members);
    if (lowerCase(term.name) == "if") {
        const Result<> checked = checkArguments(term, 3, 3);
        return checked ? folded(withParts({.kind = Node::Kind::Choice}, term)) : checked.error();
    }

    const auto function = std::ranges::find(functions(), term.name, &Function::name);
    if (function == functions().end()) {
        StringList names{"if", "object", "nearest", "count"};
        for (const Function& each : functions())
            names.emplace_back(each.name);
        return errorAt(term, concat("there is no function '", term.name, "'", didYouMean(term.name, names)));
    }
    if (const Result<> checked = checkArguments(term, function->fewestArguments, function->mostArguments); !checked)
        return checked.error();
    if (function->bind)
        return boundCall(*function, term);
    if (function->depends == Depends::Nothing)
        return folded(withParts({.kind = Node::Kind::Call, .call = function->call}, term, function->takesObjects));
    return withParts(reading(function->depends, function->call), term, function->takesObjects);
}

Result<Node> ExpressionCompiler::boundCall(const Function& function, const Term& term)
{
    Result<Node> node = withParts(reading(function.depends, {}), term, function.takesObjects);
    if (!node)
        return node;
    std::vector<Operand> constants;
    for (const Node& part : node->parts)
        constants.push_back(isConstant(part) ? part.constant : Operand());
    Result<Function::Call> bound = function.bind({constants, m_scope.globals.world(), m_uses.changes});
    if (!bound)
        return errorAt(term, bound.error().message);
    node->call = std::move(*bound);
    return node;
}

/// A call whose result does not follow from its parts alone.
Node ExpressionCompiler::reading(Depends depends, Function::Call call, std::vector<Node> parts)
{
    m_uses.anything = true;
    m_uses.depends = std::max(m_uses.depends, depends);
    return {.kind = Node::Kind::Call, .call = std::move(call), .parts = std::move(parts)};
}

Result<std::string> onlyText(const Term& call)
{
    if (call.parts.size() == 1 && call.parts.front().label.empty()) {
        if (const auto* text = call.parts.front().literal.getIf<std::string>())
            return *text;
    }
    return Error{{{}, call.line}, concat(call.name, " takes one name in double quotes")};
}

} // namespace kiln::logic
