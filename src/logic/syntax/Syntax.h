#pragma once

#include "core/reflect/Value.h"
#include "logic/BrickKind.h"
#include "logic/syntax/Operator.h"

#include <algorithm>

// Logic text as plain data. It knows no brick by name, so text that names a brick from elsewhere prints unharmed.
// Lines count from 1 at the start of the text.

namespace kiln::logic {

/// An expression, a condition, or a brick written in place.
struct Term {
    enum class Kind {
        Literal, ///< `literal`; a number is never negative.
        Name,    ///< `name`
        List,    ///< `[parts]`
        Call,    ///< `name(parts)`: a brick, a function or a target.
        Member,  ///< `part.name`
        Prefix,  ///< One operator and one part.
        Chain,   ///< Parts with operators of one precedence between them, so a long sum is no deep tree.
    };

    Kind kind = Kind::Literal;
    int line = 0;
    Value literal;
    std::string name;
    std::vector<Operator> operators;
    std::vector<Term> parts;
    std::string label;      ///< Of a call's part: the `move` of `move: [0, 1, 0]`.
    bool bracketed = false; ///< Written in brackets, needed or not.

    /// Bricks start with a capital letter, and functions do not.
    bool isBrick() const { return kind == Kind::Call && name.front() >= 'A' && name.front() <= 'Z'; }

    /// Also true of a brick whose capital letter was forgotten, which its named fields give away.
    bool isMeantAsBrick() const
    {
        return isBrick() || std::ranges::any_of(parts, [](const Term& part) { return !part.label.empty(); });
    }

    bool isWord(std::string_view word) const { return kind == Kind::Name && name == word; }

    /// Whether this is an `and`, an `or` or a `not`.
    bool isLogical() const { return !operators.empty() && precedenceOf(operators.front()) <= Precedence::Not; }
};

/// The comments at one line. Each includes its '#'.
struct Notes {
    StringList above; ///< An empty string is a blank line.
    std::string beside;
};

struct Statement;

/// `property name = value`, `timer name = value` or `property game.name = value`
struct PropertySyntax {
    enum class Kind { Plain, Timer, GameWide };

    std::string name;
    Term value;
    Kind kind = Kind::Plain;
};

/// `sensor name = brick` or `actuator name = brick`
struct BrickSyntax {
    BrickKind kind = BrickKind::Sensor;
    std::string name;
    Term brick;
};

/// `when sensors run controller -> actuators`. With no controller, `sensors` is one condition.
struct RuleSyntax {
    std::vector<Term> sensors;
    std::optional<Term> controller;
    std::vector<Term> actuators;
};

/// `state name { body }`
struct StateSyntax {
    std::string name;
    std::vector<Statement> body;
    Notes closing; ///< At the closing brace.
};

struct Statement {
    std::variant<PropertySyntax, BrickSyntax, RuleSyntax, StateSyntax> content;
    int line = 0;
    Notes notes;
};

/// One object's own logic, or one .logic file.
struct Syntax {
    std::vector<Statement> statements;
    StringList footer; ///< As Notes::above, after the last statement.
};

} // namespace kiln::logic
