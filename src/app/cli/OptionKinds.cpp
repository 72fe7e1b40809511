#include "app/cli/OptionKinds.h"

#include "core/project/Project.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr int maxPixels = 16384;

std::optional<PixelSize> parseSize(std::string_view text)
{
    const std::string lower = lowerCase(text);
    const std::vector<std::string_view> parts = split(lower, 'x');
    const std::int64_t width = parseInteger(parts.front()).value_or(0);
    const std::int64_t height = parseInteger(parts.back()).value_or(0);
    if (parts.size() != 2 || std::min(width, height) < 1 || std::max(width, height) > maxPixels)
        return std::nullopt;
    return PixelSize{static_cast<int>(width), static_cast<int>(height)};
}

std::optional<float> parseFloat(std::string_view text)
{
    const std::optional<double> number = parseNumber(trim(text));
    return number && std::abs(*number) < 1e30 ? std::optional(static_cast<float>(*number)) : std::nullopt;
}

std::optional<float> parseFov(std::string_view text)
{
    const std::optional<float> degrees = parseFloat(text);
    return degrees > 0.0f && degrees < 180.0f ? degrees : std::nullopt;
}

std::optional<glm::vec3> parsePoint(std::string_view text)
{
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 3
        || !std::ranges::all_of(parts, [](std::string_view part) { return parseFloat(part).has_value(); }))
        return std::nullopt;
    return glm::vec3(*parseFloat(parts[0]), *parseFloat(parts[1]), *parseFloat(parts[2]));
}

std::optional<std::uint64_t> parseCount(std::string_view text)
{
    const std::optional<std::int64_t> number = parseInteger(text);
    return number >= 0 ? std::optional<std::uint64_t>(*number) : std::nullopt;
}

std::optional<Quality> parseQuality(std::string_view text)
{
    constexpr std::array<std::string_view, 4> names{"auto", "low", "medium", "high"};
    const auto* found = std::ranges::find(names, text);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Quality>(found - names.begin()));
}

std::optional<os::Platform> parsePlatform(std::string_view text)
{
    return platformNamed(lowerCase(text));
}

} // namespace

const Syntax<PixelSize> sizeSyntax{"WxH", "a size such as 1280x720, at most 16384 each way", parseSize};
const Syntax<glm::vec3> pointSyntax{"X,Y,Z", "three numbers such as 0,-5,2", parsePoint};
const Syntax<std::uint64_t> countSyntax{"N", "a whole number from 0", parseCount};
const Syntax<Quality> qualitySyntax{"LEVEL", "auto, low, medium or high", parseQuality};
const Syntax<os::Platform> platformSyntax{"SYSTEM", "linux, windows or macos", parsePlatform};
const Syntax<float> fovSyntax{"DEG", "an angle between 0 and 180", parseFov};
const Syntax<float> secondsSyntax{"S", "a number of seconds", parseFloat};

CLI::Option* addFile(CLI::App& app, const std::string& name, std::string& target, const std::string& help)
{
    return app.add_option(name, target, help)->type_name("FILE");
}

CLI::Option* addOutput(CLI::App& app, const std::string& name, std::string& target, const std::string& help)
{
    return addFile(app, name, target, help)->check([](const std::string& path) {
        const std::string lower = lowerCase(path);
        const bool isSource = assetKindOf(path) != AssetKind::None || lower.ends_with(Project::fileName);
        return isSource && !lower.ends_with(".png")
                   ? concat("'", path, "' is named as another kind of file than is written")
                   : std::string();
    });
}

CLI::Option* addAddress(CLI::App& app, const std::string& name, std::optional<std::string>& target, Address::Use use,
                        const std::string& help)
{
    const auto store = [name, &target, use](const std::string& text) {
        if (const Result<Address> address = Address::parse(text, use); !address)
            throw CLI::ValidationError(concat(name, ": ", address.error().message));
        target = text;
    };
    return app.add_option_function<std::string>(name, store, help)
        ->type_name(use == Address::Use::Listen ? "[ADDRESS:]PORT" : "HOST[:PORT]");
}

void addArgument(CLI::App& app, const std::string& name, std::string& target, const std::string& help)
{
    app.add_option(name, target, help)->type_name("")->required();
}

} // namespace kiln
