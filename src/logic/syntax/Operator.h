#pragma once

#include <optional>
#include <string_view>

namespace kiln::logic {

enum class Operator {
    Or,
    And,
    Not,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Plus,
    Minus,
    Power,
};

/// Python's, loosest first. The operators of Not and Sign are prefixes; the others stand between operands.
enum class Precedence { Or, And, Not, Comparison, Sum, Product, Sign, Power, Atom };

Precedence precedenceOf(Operator op);
Precedence tighterThan(Precedence level);

/// The canonical spelling.
std::string_view spellingOf(Operator op);

/// The operator of one level that is spelt so. Words may have any letter case.
std::optional<Operator> findOperator(std::string_view spelling, Precedence level);

} // namespace kiln::logic
