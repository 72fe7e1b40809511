#pragma once

#include "core/world/World.h"

#include <forward_list>

namespace kiln {
struct Tick;
}

namespace kiln::logic {

/// The result of a step that went wrong. It passes through every later step, and the Evaluation holds the reason.
struct Failure {};

/// A list of 2 to 4 numbers. The parts beyond its size are 0.
struct Vector {
    glm::vec4 parts{0.0f};
    int size = 3;

    template <int Size> static Vector of(const glm::vec<Size, float>& numbers)
    {
        Vector vector{.size = Size};
        for (int i = 0; i < Size; ++i)
            vector.parts[i] = numbers[i];
        return vector;
    }

    bool operator==(const Vector&) const = default;
};

/// A value while an expression is worked out. It owns nothing, so making one allocates nothing.
using Operand = std::variant<Failure, bool, std::int64_t, double, std::string_view, Object, Vector>;

/// One thing that a sensor found.
struct Hit {
    Object object;          ///< It may have ended since.
    glm::vec3 point{0.0f};  ///< In the world.
    glm::vec3 normal{0.0f}; ///< Out of the object's surface.
    std::string body;       ///< Of a message.
    std::string subject;    ///< Likewise.
};

/// What working out expressions for one object needs beside that object.
class Evaluation {
public:
    /// Without a tick, as when a text is checked, the functions that need one fail.
    explicit Evaluation(const Tick* now = nullptr) : now(now) {}
    /// Keeps the first reason given.
    Failure fail(std::string reason);
    bool failed() const { return !m_reason.empty(); }
    std::string takeReason() { return std::exchange(m_reason, {}); }

    /// Holds text that an Operand points to, for as long as this lives.
    std::string_view keep(std::string text) { return m_texts.emplace_front(std::move(text)); }

    /// The values of the sensors that a controller's expression can name.
    std::vector<bool> sensors;
    const Tick* now;
    /// What `self` stands for, if that is not the object whose properties are read.
    Object owner;
    // What `target`, `source` and `hit` stand for.
    Object target;
    Object source;
    const Hit* hit = nullptr;

private:
    std::string m_reason;
    std::forward_list<std::string> m_texts;
};

/// As operandOf(), but it takes vectors too, and keeps a copy of a text.
Operand operandOfField(const Value& value, Evaluation& evaluation);

/// Points into `value` if that is text. A Failure unless it is of a type that properties have.
inline Operand operandOf(const Value& value)
{
    if (const auto* whole = value.getIf<std::int64_t>())
        return *whole;
    if (const auto* number = value.getIf<double>())
        return *number;
    if (const auto* flag = value.getIf<bool>())
        return *flag;
    if (const auto* text = value.getIf<std::string>())
        return std::string_view(*text);
    return {};
}

/// A whole or a decimal number.
inline std::optional<double> numberOf(const Operand& operand)
{
    if (const auto* whole = std::get_if<std::int64_t>(&operand))
        return static_cast<double>(*whole);
    if (const auto* number = std::get_if<double>(&operand))
        return *number;
    return std::nullopt;
}

/// As joined to text or stored in a text property: decimals have six places, and booleans are TRUE and FALSE.
std::string textOf(const Operand& operand);

/// For messages: "the number 3", "the text 'far'".
std::string describe(const Operand& operand);

/// Whether a boolean is true or a number is not zero. Anything else fails, and is false.
bool truthOf(const Operand& operand, Evaluation& evaluation);

/// Converts to what a property of `type` holds or, given none, to the operand's own type.
std::optional<Value> valueOf(const Operand& operand, std::optional<Value::Type> type, Evaluation& evaluation);

/// For a field, which has not yet checked it. Empty for an object, which fails, and for a failure.
std::optional<Value> fieldValueOf(const Operand& operand, Evaluation& evaluation);

/// The message for a property that `object` lacks. It suggests one that the object has, or one of `otherNames`.
std::string missingProperty(Object object, Name property, StringList otherNames = {});

/// The object's name in quotes, or its id if it has no name.
std::string labelOf(Object object);

} // namespace kiln::logic
