#include "core/reflect/Value.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/reflect/TomlText.h"

#include <algorithm>

namespace kiln {

Value::Value(float value) : m_data(widen(value)) {}

std::optional<double> Value::number() const
{
    if (const auto* whole = getIf<std::int64_t>())
        return static_cast<double>(*whole);
    if (const auto* real = getIf<double>())
        return *real;
    return std::nullopt;
}

std::string Value::toml() const
{
    const auto list = [](const StringList& items) { return concat('[', join(items, ", "), ']'); };
    return std::visit(Overloaded{
                          [](bool value) -> std::string { return value ? "true" : "false"; },
                          [](std::int64_t value) { return std::to_string(value); },
                          [](double value) { return tomlFloat(value); },
                          [](const std::string& value) { return tomlString(value); },
                          [](const RawValue& value) { return value.toml; },
                          [&list](StringList items) {
                              std::ranges::transform(items, items.begin(), tomlString);
                              return list(items);
                          },
                          [&list]<int Size>(const glm::vec<Size, float>& vector) {
                              StringList items(Size);
                              for (int i = 0; i < Size; ++i)
                                  items[i] = formatNumber(vector[i]);
                              return list(items);
                          },
                      },
                      m_data);
}

const std::string& textIn(const Value* value)
{
    static const std::string none;
    const std::string* text = value ? value->getIf<std::string>() : nullptr;
    return text ? *text : none;
}

std::string_view describe(Value::Type type)
{
    switch (type) {
    case Value::Type::Bool: return "true or false";
    case Value::Type::Int: return "a whole number";
    case Value::Type::Float: return "a number";
    case Value::Type::String: return "text in quotes";
    case Value::Type::Vec2: return "a list of 2 numbers";
    case Value::Type::Vec3: return "a list of 3 numbers";
    case Value::Type::Vec4: return "a list of 4 numbers";
    case Value::Type::Strings: return "a list of texts in quotes";
    case Value::Type::Raw: break;
    }
    return "a value of another kind";
}

} // namespace kiln
