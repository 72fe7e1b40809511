#include "core/keyframes/Sample.h"

#include <algorithm>
#include <cmath>

namespace kiln::keyframes {

Sample Sample::of(const Value& value)
{
    Sample sample{value.type()};
    if (const std::optional<double> number = value.number())
        sample.numbers.x = *number;
    else if (const auto* pair = value.getIf<glm::vec2>())
        sample.numbers = glm::vec4(*pair, 0.0f, 0.0f);
    else if (const auto* triple = value.getIf<glm::vec3>())
        sample.numbers = glm::vec4(*triple, 0.0f);
    else if (const auto* four = value.getIf<glm::vec4>())
        sample.numbers = *four;
    else
        sample.whole = &value;
    return sample;
}

Sample Sample::mix(const Sample& from, const Sample& to, double share)
{
    if (from.whole || to.whole)
        return share < 0.5 ? from : to;
    return share >= 1.0 ? to : Sample{to.type, from.numbers + (to.numbers - from.numbers) * share};
}

Value Sample::value() const
{
    switch (type) {
    case Value::Type::Int: return static_cast<std::int64_t>(std::llround(std::clamp(numbers.x, -9e18, 9e18)));
    case Value::Type::Float: return numbers.x;
    case Value::Type::Vec2: return glm::vec2(numbers);
    case Value::Type::Vec3: return glm::vec3(numbers);
    case Value::Type::Vec4: return glm::vec4(numbers);
    default: return *whole;
    }
}

} // namespace kiln::keyframes
