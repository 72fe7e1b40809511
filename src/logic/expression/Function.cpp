#include "logic/expression/Function.h"

#include "core/base/Text.h"
#include "logic/expression/Arithmetic.h"

#include <limits>

namespace kiln::logic {
namespace {

using Arguments = std::span<const Operand>;

/// The first argument that no other beats.
Operand best(Operator beats, Arguments arguments, Evaluation& evaluation)
{
    Operand winner = arguments.front();
    for (const Operand& each : arguments.subspan(1)) {
        if (truthOf(compare(beats, each, winner, evaluation), evaluation))
            winner = each;
    }
    return evaluation.failed() ? Operand() : winner;
}

Operand lowest(Arguments arguments, Object, Evaluation& evaluation)
{
    return best(Operator::Less, arguments, evaluation);
}

Operand highest(Arguments arguments, Object, Evaluation& evaluation)
{
    return best(Operator::Greater, arguments, evaluation);
}

Operand clamped(Arguments arguments, Object, Evaluation& evaluation)
{
    const std::array raised{best(Operator::Greater, arguments.first(2), evaluation), arguments[2]};
    return best(Operator::Less, raised, evaluation);
}

Operand absolute(Arguments arguments, Object, Evaluation& evaluation)
{
    const std::optional<double> number = numberOf(arguments[0]);
    if (!number)
        return evaluation.fail(concat("abs needs a number, not ", describe(arguments[0])));
    return *number < 0 ? calculate(Operator::Minus, arguments[0], evaluation) : arguments[0];
}

Operand distance(Arguments arguments, Object subject, Evaluation& evaluation)
{
    const Object* other = std::get_if<Object>(&arguments[0]);
    if (!other)
        return evaluation.fail(concat(R"(distance needs an object("Name"), not )", describe(arguments[0])));
    if (!*other)
        return std::numeric_limits<double>::infinity();
    const World& world = subject.world();
    return static_cast<double>(
        glm::distance(world.worldMatrix(subject.slot())[3], world.worldMatrix(other->slot())[3]));
}

constexpr auto table = std::to_array<Function>({
    {"abs", 1, 1, absolute},
    {"min", 2, Function::maxArguments, lowest},
    {"max", 2, Function::maxArguments, highest},
    {"clamp", 3, 3, clamped},
    {"distance", 1, 1, distance, true},
});

} // namespace

std::span<const Function> functions()
{
    return table;
}

} // namespace kiln::logic
