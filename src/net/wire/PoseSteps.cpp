#include "net/wire/PoseSteps.h"

#include <algorithm>
#include <cmath>

namespace kiln::net {
namespace {

constexpr float stepsPerUnit = 1024.0f;

std::int32_t inSteps(float value)
{
    constexpr float most = 1 << 30;
    return std::isnan(value) ? 0 : static_cast<std::int32_t>(std::round(std::clamp(value * stepsPerUnit, -most, most)));
}

Steps combined(const Steps& a, const Steps& b, std::int64_t sign)
{
    Steps result{};
    for (std::size_t index = 0; index < result.size(); ++index)
        result[index] = static_cast<std::int32_t>(a[index] + sign * b[index]);
    return result;
}

} // namespace

Steps stepsOf(const Transform& transform)
{
    const auto& [p, r, s] = transform;
    Steps steps{};
    std::ranges::transform(std::array{p.x, p.y, p.z, r.w, r.x, r.y, r.z, s.x, s.y, s.z}, steps.begin(), inSteps);
    return steps;
}

Transform transformOf(const Steps& steps)
{
    const auto at = [&steps](std::size_t index) { return static_cast<float>(steps[index]) / stepsPerUnit; };
    return {{at(0), at(1), at(2)}, glm::normalize(glm::quat(at(3), at(4), at(5), at(6))), {at(7), at(8), at(9)}};
}

Steps foretell(const std::array<int, 2>& ages, const Steps& later, const Steps& earlier)
{
    static const Steps origin = stepsOf({});
    if (ages[1] == 0)
        return ages[0] == 0 ? origin : later;
    Steps onwards{};
    for (std::size_t index = 0; index < onwards.size(); ++index) {
        const std::int64_t stride = std::int64_t{later[index]} - earlier[index];
        onwards[index] = static_cast<std::int32_t>(later[index] + stride * ages[0] / (ages[1] - ages[0]));
    }
    return onwards;
}

Steps difference(const Steps& steps, const Steps& foretold)
{
    return combined(steps, foretold, -1);
}

Steps sum(const Steps& error, const Steps& foretold)
{
    return combined(error, foretold, 1);
}

} // namespace kiln::net
