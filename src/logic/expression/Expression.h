#pragma once

#include "logic/expression/Function.h"
#include "logic/syntax/Operator.h"

namespace kiln::logic {

/// A compiled expression, with every name already looked up. It can be a brick's field: see Linker::compile().
class Expression {
public:
    struct Node {
        enum class Kind { Constant, Property, Sensor, Prefix, Arithmetic, Comparison, Logical, Choice, Call };

        Kind kind = Kind::Constant;
        Operand constant;
        Name name;                             ///< Of a Property.
        const Column<Value>* column = nullptr; ///< Of a Property.
        std::size_t sensor = 0;                ///< An index into Evaluation::sensors.
        Function::Call call;                   ///< Gets the values of the parts.
        std::vector<Operator> operators;
        std::vector<Node> parts;
    };

    /// One that was left out: it gives the empty text.
    Expression() = default;
    explicit Expression(Node root) : m_root(std::move(root)) {}

    /// Names are the properties of `subject`.
    Operand evaluate(const Object& subject, Evaluation& evaluation) const
    {
        return evaluate(m_root, subject, evaluation);
    }

    /// Null unless the result is the same for every object at all times.
    const Operand* constant() const { return m_root.kind == Node::Kind::Constant ? &m_root.constant : nullptr; }

    /// Of a comparison, unless that side is just a property or a constant.
    std::optional<Expression> leftSide() const
    {
        if (m_root.kind != Node::Kind::Comparison || m_root.parts.front().kind == Node::Kind::Property
            || m_root.parts.front().kind == Node::Kind::Constant)
            return std::nullopt;
        return Expression(m_root.parts.front());
    }

private:
    static Operand evaluate(const Node& node, const Object& subject, Evaluation& evaluation);
    static Operand compareParts(const Node& node, const Object& subject, Evaluation& evaluation);
    static Operand joinParts(const Node& node, const Object& subject, Evaluation& evaluation);
    static Operand call(const Node& node, const Object& subject, Evaluation& evaluation);

    Node m_root{.constant = std::string_view()};
};

} // namespace kiln::logic

/// Reflection shows an Expression as an empty text: its source stays in the Syntax, which is what editors change.
template <> struct kiln::FieldTraits<kiln::logic::Expression> {
    static Value toValue(const logic::Expression&) { return std::string(); }
    static logic::Expression fromValue(const Value&) { return {}; }
};
