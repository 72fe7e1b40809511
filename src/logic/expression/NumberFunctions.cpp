#include "core/base/Text.h"
#include "core/world/Tick.h"
#include "logic/expression/Arithmetic.h"
#include "logic/expression/Function.h"

#include <cmath>

namespace kiln::logic {
namespace {

/// The first value that no other beats.
Operand best(Operator beats, std::span<const Operand> values, Evaluation& evaluation)
{
    Operand winner = values.front();
    for (const Operand& each : values.subspan(1)) {
        if (truthOf(compare(beats, each, winner, evaluation), evaluation))
            winner = each;
    }
    return evaluation.failed() ? Operand() : winner;
}

Operand clamped(const Arguments& in)
{
    const std::array raised{best(Operator::Greater, in.values.first(2), in.evaluation), in.values[2]};
    return best(Operator::Less, raised, in.evaluation);
}

Operand absolute(const Arguments& in)
{
    return in.give(in.number(0) < 0 ? calculate(Operator::Minus, in.values[0], in.evaluation) : in.values[0]);
}

Operand signedRemainder(const Arguments& in)
{
    const Operand size = absolute({in.values.subspan(1), in.subject, in.evaluation});
    const Operand rest = calculate(Operator::Remainder, absolute(in), size, in.evaluation);
    return in.give(in.number(0) < 0 ? calculate(Operator::Minus, rest, in.evaluation) : rest);
}

Operand mixed(const Arguments& in)
{
    const Operand gap = calculate(Operator::Subtract, in.values[1], in.values[0], in.evaluation);
    const Operand step = calculate(Operator::Multiply, gap, in.number(2), in.evaluation);
    return calculate(Operator::Add, in.values[0], step, in.evaluation);
}

Operand whole(const Arguments& in, double number)
{
    if (std::holds_alternative<std::int64_t>(in.values[0]))
        return in.values[0];
    return std::abs(number) < 0x1p63 ? in.give(static_cast<std::int64_t>(number))
                                     : in.evaluation.fail("the result is out of range");
}

Operand drawn(const Arguments& in)
{
    if (in.values.size() == 1)
        return in.evaluation.fail("random takes no values, or the lowest and the highest");
    const double low = in.values.empty() ? 0.0 : in.number(0);
    const double high = in.values.empty() ? 1.0 : in.number(1);
    const Tick* tick = in.tick();
    if (in.evaluation.failed())
        return {};
    const auto isWhole = [](const Operand& each) { return std::holds_alternative<std::int64_t>(each); };
    if (in.values.empty() || !std::ranges::all_of(in.values, isWhole))
        return in.give(std::lerp(low, high, std::generate_canonical<double, 53>(tick->random)));
    const auto [least, most] = std::minmax(std::get<std::int64_t>(in.values[0]), std::get<std::int64_t>(in.values[1]));
    return std::uniform_int_distribution(least, most)(tick->random);
}

Operand parsed(const Arguments& in)
{
    if (const bool* flag = std::get_if<bool>(&in.values[0]))
        return std::int64_t{*flag ? 1 : 0};
    if (numberOf(in.values[0]))
        return in.values[0];
    const std::string_view text = trim(in.text(0));
    if (const std::optional<std::int64_t> integer = parseInteger(text))
        return *integer;
    const std::optional<double> number = parseNumber(text);
    return number ? Operand(*number) : in.evaluation.fail(concat(describe(in.values[0]), " is not a number"));
}

} // namespace

void addNumberFunctions(std::deque<Function>& all)
{
    using In = const Arguments&;
    constexpr std::size_t many = Function::maxArguments;
    all.insert(
        all.end(),
        {
            {"abs", "x", "`x` without its sign.", 1, 1, absolute},
            {"sign", "x", "-1, 0 or 1.", 1, 1,
             [](In in) { return in.give(static_cast<std::int64_t>(glm::sign(in.number(0)))); }},
            {"min", "a, b, ...", "The lowest of up to 8 values.", 2, many,
             [](In in) { return best(Operator::Less, in.values, in.evaluation); }},
            {"max", "a, b, ...", "The highest of up to 8 values.", 2, many,
             [](In in) { return best(Operator::Greater, in.values, in.evaluation); }},
            {"clamp", "x, low, high", "`x`, kept within the limits.", 3, 3, clamped},
            {"mix", "a, b, share", "`a` at a share of 0 and `b` at 1; numbers or lists.", 3, 3, mixed},
            {"round", "x", "The nearest whole number.", 1, 1,
             [](In in) { return whole(in, std::round(in.number(0))); }},
            {"floor", "x", "The whole number at or below `x`.", 1, 1,
             [](In in) { return whole(in, std::floor(in.number(0))); }},
            {"ceil", "x", "The whole number at or above `x`.", 1, 1,
             [](In in) { return whole(in, std::ceil(in.number(0))); }},
            {"truncate", "x", "`x` without its fraction, as a whole number.", 1, 1,
             [](In in) { return whole(in, std::trunc(in.number(0))); }},
            {"remainder", "a, b", "Like `a % b`, but with the sign of `a`.", 2, 2, signedRemainder},
            {"sqrt", "x", "The square root.", 1, 1, [](In in) { return in.give(std::sqrt(in.number(0))); }},
            {"sin", "degrees", "The sine.", 1, 1, [](In in) { return in.give(std::sin(glm::radians(in.number(0)))); }},
            {"cos", "degrees", "The cosine.", 1, 1,
             [](In in) { return in.give(std::cos(glm::radians(in.number(0)))); }},
            {"atan2", "y, x", "The angle of a direction from +X, in degrees.", 2, 2,
             [](In in) { return in.give(glm::degrees(std::atan2(in.number(0), in.number(1)))); }},
            {"number", "x", "The number that a text spells; 1 for true and 0 for false.", 1, 1, parsed},
            {"random", "low, high",
             "From `low` to `high`, and whole if both are. With no values, from 0 to 1. It follows the game's seed.", 0,
             2, drawn, Depends::Tick},
            {"time", "", "The seconds that the scene has run, at its time scale.", 0, 0,
             [](In in) { return in.tick() ? Operand(in.tick()->time) : Operand(); }, Depends::Tick},
            {"step", "", "The length of this tick in seconds, at the scene's time scale.", 0, 0,
             [](In in) { return in.tick() ? Operand(double{in.tick()->seconds}) : Operand(); }, Depends::Tick},
        });
}

} // namespace kiln::logic
