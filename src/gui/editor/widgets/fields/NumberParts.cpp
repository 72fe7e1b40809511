#include "gui/editor/widgets/fields/NumberParts.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <cmath>

namespace kiln {

std::vector<double> partsOf(const Value& value)
{
    std::vector<double> parts;
    const auto ofVector = [&parts]<int Size>(const glm::vec<Size, float>& vector) {
        for (int i = 0; i < Size; ++i)
            parts.push_back(widen(vector[i]));
    };
    std::visit(Overloaded{ofVector, [&](const auto&) { parts.push_back(value.number().value_or(0)); }},
               value.variant());
    return parts;
}

Value withPart(const Value& value, int part, double number)
{
    const auto ofVector = [&]<int Size>(glm::vec<Size, float> vector) {
        vector[std::min(part, Size - 1)] = static_cast<float>(number);
        return Value(vector);
    };
    const auto ofWhole = [number](std::int64_t) { return Value(static_cast<std::int64_t>(std::llround(number))); };
    return std::visit(Overloaded{ofVector, ofWhole, [number](const auto&) { return Value(number); }}, value.variant());
}

} // namespace kiln
