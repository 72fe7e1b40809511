#include "core/graph/RampStop.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

std::optional<RampStop> readRampStop(std::string_view list)
{
    std::vector<float> numbers;
    for (const std::string_view part : split(list, ',')) {
        const std::optional<double> number = parseNumber(trim(part));
        if (!number || std::abs(*number) > 1e30)
            return {};
        numbers.push_back(static_cast<float>(*number));
    }
    if (numbers.size() != 4 && numbers.size() != 5)
        return {};
    numbers.push_back(1.0f);
    return RampStop{numbers[0], {numbers[1], numbers[2], numbers[3], numbers[4]}};
}

} // namespace

Result<std::vector<RampStop>> readRampStops(const Value& value)
{
    const Error fault{{}, "needs a list of stops, each [position, red, green, blue] or with alpha after that"};
    const auto* raw = value.getIf<RawValue>();
    if (!raw || !raw->toml.starts_with('['))
        return fault;
    const std::vector<std::string_view> parts = split(std::string_view(raw->toml).substr(1), '[');
    const auto isPunctuation = [](std::string_view text) {
        return text.find_first_not_of("], \n") == std::string_view::npos;
    };
    if (parts.size() < 2 || !isPunctuation(parts.front()))
        return fault;
    std::vector<RampStop> stops;
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const std::size_t end = std::min(part.find(']'), part.size());
        const std::optional<RampStop> stop = readRampStop(part.substr(0, end));
        if (!stop || !isPunctuation(part.substr(end)))
            return fault;
        stops.push_back(*stop);
    }
    std::ranges::stable_sort(stops, {}, &RampStop::position);
    return stops;
}

Value rampStopsValue(std::vector<RampStop> stops)
{
    std::ranges::stable_sort(stops, {}, &RampStop::position);
    std::string text = "[\n";
    for (const auto& [position, color] : stops) {
        text += concat("    [", position, ", ", color.r, ", ", color.g, ", ", color.b);
        text += color.a == 1.0f ? "],\n" : concat(", ", color.a, "],\n");
    }
    return RawValue{text + ']'};
}

} // namespace kiln
