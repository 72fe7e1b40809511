#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace kiln {

using StringList = std::vector<std::string>;

/// A value that this version of Kiln cannot use, kept as TOML so that saving does not lose it.
struct RawValue {
    std::string toml;

    bool operator==(const RawValue&) const = default;
};

/// What a field, a property or a uniform holds, wherever its type is not known when compiling.
class Value {
public:
    /// In the order of the variant's alternatives.
    enum class Type { Bool, Int, Float, String, Vec2, Vec3, Vec4, Strings, Raw };
    using Variant =
        std::variant<bool, std::int64_t, double, std::string, glm::vec2, glm::vec3, glm::vec4, StringList, RawValue>;

    Value() = default;
    Value(bool value) : m_data(value) {}
    Value(int value) : m_data(std::int64_t{value}) {}
    Value(std::int64_t value) : m_data(value) {}
    Value(double value) : m_data(value) {}
    Value(float value); ///< Keeps the decimal spelling: see widen().
    Value(std::string value) : m_data(std::move(value)) {}
    Value(const char* value) : m_data(std::string(value)) {}
    Value(glm::vec2 value) : m_data(value) {}
    Value(glm::vec3 value) : m_data(value) {}
    Value(glm::vec4 value) : m_data(value) {}
    Value(StringList value) : m_data(std::move(value)) {}
    Value(RawValue value) : m_data(std::move(value)) {}

    Type type() const { return static_cast<Type>(m_data.index()); }
    const Variant& variant() const { return m_data; }

    /// Null unless the value is exactly a T.
    template <class T> const T* getIf() const { return std::get_if<T>(&m_data); }
    template <class T> T* getIf() { return std::get_if<T>(&m_data); }

    /// The value must be exactly a T.
    template <class T> const T& get() const { return std::get<T>(m_data); }

    /// An Int or a Float as a double.
    std::optional<double> number() const;

    /// As written in a file, on one line. A whole Float keeps its ".0", so the type survives.
    std::string toml() const;

    bool operator==(const Value&) const = default;

private:
    Variant m_data;
};

/// Empty if there is no value, or it is not a String.
const std::string& textIn(const Value* value);

/// For messages: "a number", "a list of 3 numbers".
std::string_view describe(Value::Type type);

} // namespace kiln
