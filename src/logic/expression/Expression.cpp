#include "logic/expression/Expression.h"

#include "core/base/Text.h"
#include "logic/expression/Arithmetic.h"

namespace kiln::logic {
namespace {

std::optional<bool> needBoolean(std::string_view user, const Operand& operand, Evaluation& evaluation)
{
    if (const bool* flag = std::get_if<bool>(&operand))
        return *flag;
    evaluation.fail(concat("'", user, "' needs true or false, not ", describe(operand)));
    return std::nullopt;
}

} // namespace

Operand Expression::evaluate(const Node& node, const Object& subject, Evaluation& evaluation)
{
    const auto part = [&](std::size_t index) { return evaluate(node.parts[index], subject, evaluation); };
    switch (node.kind) {
    case Node::Kind::Constant: return node.constant;
    case Node::Kind::Property:
        if (const Value* value = node.column->find(subject.slot()))
            return operandOf(*value);
        return evaluation.fail(missingProperty(subject, node.name));
    case Node::Kind::Sensor: return static_cast<bool>(evaluation.sensors[node.sensor]);
    case Node::Kind::Prefix: return calculate(node.operators.front(), part(0), evaluation);
    case Node::Kind::Arithmetic: {
        const std::size_t last = node.parts.size() - 1;
        Operand result = part(0);
        for (std::size_t i = 1; i < last; ++i)
            result = calculate(node.operators[i - 1], result, part(i), evaluation);
        return calculate(node.operators.back(), result, part(last), evaluation);
    }
    case Node::Kind::Comparison: return compareParts(node, subject, evaluation);
    case Node::Kind::Logical: return joinParts(node, subject, evaluation);
    case Node::Kind::Choice:
        if (const std::optional<bool> condition = needBoolean("if", part(0), evaluation))
            return part(*condition ? 1 : 2);
        return {};
    case Node::Kind::Call: return call(node, subject, evaluation);
    }
    return {};
}

/// `a < b < c` means `a < b and b < c`.
Operand Expression::compareParts(const Node& node, const Object& subject, Evaluation& evaluation)
{
    Operand left = evaluate(node.parts.front(), subject, evaluation);
    for (std::size_t i = 0; i < node.operators.size(); ++i) {
        const Operand right = evaluate(node.parts[i + 1], subject, evaluation);
        const Operand holds = compare(node.operators[i], left, right, evaluation);
        if (evaluation.failed() || !std::get<bool>(holds))
            return holds;
        left = right;
    }
    return true;
}

Operand Expression::joinParts(const Node& node, const Object& subject, Evaluation& evaluation)
{
    const Operator op = node.operators.front();
    const bool decisive = op == Operator::Or;
    for (const Node& part : node.parts) {
        const std::optional<bool> value = needBoolean(spellingOf(op), evaluate(part, subject, evaluation), evaluation);
        if (!value)
            return {};
        if (*value == decisive)
            return decisive;
    }
    return !decisive;
}

Operand Expression::call(const Node& node, const Object& subject, Evaluation& evaluation)
{
    std::array<Operand, Function::maxArguments> arguments;
    for (std::size_t i = 0; i < node.parts.size(); ++i)
        arguments[i] = evaluate(node.parts[i], subject, evaluation);
    if (evaluation.failed())
        return {};
    return node.call({std::span(arguments).first(node.parts.size()), subject, evaluation});
}

} // namespace kiln::logic
