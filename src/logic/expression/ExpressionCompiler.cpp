#include "logic/expression/ExpressionCompiler.h"

#include "core/base/Text.h"
#include "logic/expression/Function.h"
#include "logic/run/ObjectIndex.h"
#include "logic/syntax/Printer.h"

#include <limits>

namespace kiln::logic {
namespace {

using Node = Expression::Node;

Error errorAt(const Term& term, std::string message)
{
    return {{{}, term.line}, std::move(message)};
}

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

/// Works out now what would come out the same for every object.
Node folded(Node node)
{
    if (!std::ranges::all_of(node.parts, isConstant) || (node.function && node.function->readsPlaces))
        return node;
    Evaluation evaluation;
    const Operand result = Expression(node).evaluate({}, evaluation);
    return evaluation.failed() ? node : constantNode(result);
}

Node::Kind kindOfChain(const Term& term)
{
    if (term.isLogical())
        return Node::Kind::Logical;
    const bool compares = precedenceOf(term.operators.front()) == Precedence::Comparison;
    return compares ? Node::Kind::Comparison : Node::Kind::Arithmetic;
}

Result<> checkArguments(const Term& call, std::size_t fewest, std::size_t most)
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

Error unknownFunction(const Term& call)
{
    StringList names{"if", "object"};
    for (const Function& function : functions())
        names.emplace_back(function.name);
    return errorAt(call, concat("there is no function '", call.name, "'", didYouMean(call.name, names)));
}

} // namespace

Result<Expression> ExpressionCompiler::compile(const Term& term)
{
    Result<Node> root = node(term);
    if (!root)
        return root.error();
    return Expression(std::move(*root));
}

Result<Value> ExpressionCompiler::constant(const Term& term)
{
    if (term.kind == Term::Kind::List)
        return constantList(term);
    const Result<Expression> expression = compile(term);
    if (!expression)
        return expression.error();
    if (!m_properties.empty() || !m_objectNames.empty() || m_readsPlaces) {
        const std::string_view hint =
            term.kind == Term::Kind::Name ? "; no property can be read here, and text goes in double quotes" : "";
        return errorAt(term, concat("'", print(term), "' is not a fixed value", hint));
    }
    Evaluation evaluation;
    if (std::optional<Value> value = valueOf(expression->evaluate({}, evaluation), std::nullopt, evaluation))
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

Result<Node> ExpressionCompiler::node(const Term& term)
{
    switch (term.kind) {
    case Term::Kind::Literal: return constantNode(operandOf(term.literal));
    case Term::Kind::Name: return name(term);
    case Term::Kind::Call: return call(term);
    case Term::Kind::Prefix: return withParts({.kind = Node::Kind::Prefix}, term);
    case Term::Kind::Chain: return withParts({.kind = kindOfChain(term)}, term);
    case Term::Kind::List: break;
    }
    return errorAt(term, "an expression cannot hold a list");
}

Result<Node> ExpressionCompiler::withParts(Node parent, const Term& term)
{
    parent.operators = term.operators;
    for (const Term& part : term.parts) {
        Result<Node> compiled = node(part);
        if (!compiled)
            return compiled;
        parent.parts.push_back(std::move(*compiled));
    }
    return folded(std::move(parent));
}

Node ExpressionCompiler::name(const Term& term)
{
    if (const auto sensor = std::ranges::find(m_sensorNames, term.name); sensor != m_sensorNames.end())
        return {.kind = Node::Kind::Sensor, .sensor = static_cast<std::size_t>(sensor - m_sensorNames.begin())};
    m_properties.push_back(&term);
    return {.kind = Node::Kind::Property, .name = term.name, .column = &m_world.property(term.name)};
}

Result<Node> ExpressionCompiler::call(const Term& term)
{
    if (term.name == "object") {
        const Result<std::string> objectName = onlyText(term);
        if (!objectName)
            return objectName.error();
        m_objectNames.push_back(&term.parts.front());
        return Node{.kind = Node::Kind::Object, .objects = &m_objects.named(*objectName)};
    }
    if (lowerCase(term.name) == "if") {
        const Result<> checked = checkArguments(term, 3, 3);
        return checked ? withParts({.kind = Node::Kind::Choice}, term) : checked.error();
    }
    const auto function = std::ranges::find(functions(), term.name, &Function::name);
    if (function == functions().end())
        return unknownFunction(term);
    m_readsPlaces |= function->readsPlaces;
    const Result<> checked = checkArguments(term, function->fewestArguments, function->mostArguments);
    return checked ? withParts({.kind = Node::Kind::Call, .function = &*function}, term) : checked.error();
}

Result<std::string> onlyText(const Term& call)
{
    if (call.parts.size() == 1 && call.parts.front().label.empty()) {
        if (const auto* text = call.parts.front().literal.getIf<std::string>())
            return *text;
    }
    return errorAt(call, concat(call.name, " takes one name in double quotes"));
}

} // namespace kiln::logic
