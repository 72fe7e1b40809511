#include "logic/syntax/Operator.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>

namespace kiln::logic {
namespace {

struct Spelling {
    std::string_view text;
    Operator op;
    Precedence level;
};

/// An operator's first spelling is the canonical one. The rest are those of the Blender Game Engine.
constexpr auto spellings = std::to_array<Spelling>({
    {"or", Operator::Or, Precedence::Or},
    {"and", Operator::And, Precedence::And},
    {"not", Operator::Not, Precedence::Not},
    {"==", Operator::Equal, Precedence::Comparison},
    {"!=", Operator::NotEqual, Precedence::Comparison},
    {"<", Operator::Less, Precedence::Comparison},
    {"<=", Operator::LessOrEqual, Precedence::Comparison},
    {">", Operator::Greater, Precedence::Comparison},
    {">=", Operator::GreaterOrEqual, Precedence::Comparison},
    {"+", Operator::Add, Precedence::Sum},
    {"-", Operator::Subtract, Precedence::Sum},
    {"*", Operator::Multiply, Precedence::Product},
    {"/", Operator::Divide, Precedence::Product},
    {"//", Operator::FloorDivide, Precedence::Product},
    {"%", Operator::Remainder, Precedence::Product},
    {"+", Operator::Plus, Precedence::Sign},
    {"-", Operator::Minus, Precedence::Sign},
    {"**", Operator::Power, Precedence::Power},
    {"||", Operator::Or, Precedence::Or},
    {"|", Operator::Or, Precedence::Or},
    {"&&", Operator::And, Precedence::And},
    {"&", Operator::And, Precedence::And},
    {"!", Operator::Not, Precedence::Not},
    {"=", Operator::Equal, Precedence::Comparison},
});

const Spelling& canonical(Operator op)
{
    return *std::ranges::find(spellings, op, &Spelling::op);
}

} // namespace

Precedence precedenceOf(Operator op)
{
    return canonical(op).level;
}

Precedence tighterThan(Precedence level)
{
    return static_cast<Precedence>(static_cast<int>(level) + 1);
}

std::string_view spellingOf(Operator op)
{
    return canonical(op).text;
}

std::optional<Operator> findOperator(std::string_view spelling, Precedence level)
{
    const std::string lower = lowerCase(spelling);
    for (const Spelling& each : spellings) {
        if (each.level == level && each.text == lower)
            return each.op;
    }
    return std::nullopt;
}

} // namespace kiln::logic
