#include "import/legacy/Numbers.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"

#include <charconv>
#include <cmath>

namespace kiln::legacy {

double rounded(double number)
{
    constexpr double largest = 1e30;
    if (!(std::abs(number) >= 1e-6))
        return 0.0;
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(),
                                       std::clamp(number, -largest, largest), std::chars_format::scientific, 5);
    return parseNumber({digits.data(), written.ptr}).value_or(0.0);
}

Value fitted(const FieldInfo* field, const Value& value)
{
    const auto fit = [field](double number) {
        const double limit = field && field->type == Value::Type::Int ? 2e9 : 1e30;
        return std::clamp(number, field ? field->min.value_or(-limit) : -limit,
                          field ? field->max.value_or(limit) : limit);
    };
    if (const std::optional<double> number = value.number()) {
        const bool isWhole = field ? field->type == Value::Type::Int : value.type() == Value::Type::Int;
        return isWhole ? Value(static_cast<std::int64_t>(std::llround(fit(*number)))) : Value(fit(rounded(*number)));
    }
    return std::visit(Overloaded{[&fit]<int Size>(glm::vec<Size, float> vector) {
                                     for (int index = 0; index < Size; ++index)
                                         vector[index] = static_cast<float>(fit(rounded(vector[index])));
                                     return Value(vector);
                                 },
                                 [&value](const auto&) { return value; }},
                      value.variant());
}

void setField(Record& record, Name component, Name field, const Value& value)
{
    const FieldKey key{component, field};
    record.exchange(key, fitted(ComponentRegistry::instance().find(key).field, value));
}

} // namespace kiln::legacy
