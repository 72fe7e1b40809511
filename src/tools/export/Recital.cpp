#include "tools/export/Recital.h"

#include "core/base/Text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kiln::shipping {
namespace {

using Json = nlohmann::json;

/// Each value by a name that a user would know, such as "position of 'Coin' (coin)".
std::map<std::string, Json> valuesIn(const std::string& text)
{
    const Json state = Json::parse(text, nullptr, false);
    std::map<std::string, Json> values;
    if (!state.is_object())
        return values;
    for (const auto& [key, value] : state.items()) {
        if (key != "objects" && key != "stats")
            values[key] = value;
    }
    for (const Json& object : state.value("objects", Json::array())) {
        const std::string owner = concat(" of '", object.value("name", ""), "' (", object.value("id", ""), ')');
        for (const char* key : {"parent", "position"})
            values[key + owner] = object.value(key, Json());
        const Json properties = object.value("properties", Json::object());
        for (const auto& [name, value] : properties.items())
            values[concat("property ", name, owner)] = value;
    }
    return values;
}

std::string describeFrames(const QImage& project, const QImage& exported)
{
    if (project.size() != exported.size())
        return "the frame has another size in the export";
    constexpr int unseen = 2; // Of 255. A graphics card need not round alike twice.
    const QImage first = project.convertToFormat(QImage::Format_RGBA8888);
    const QImage second = exported.convertToFormat(QImage::Format_RGBA8888);
    QRect area;
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const uchar* one = first.constScanLine(y) + 4 * x;
            const uchar* other = second.constScanLine(y) + 4 * x;
            if (!std::equal(one, one + 4, other, [](int a, int b) { return std::abs(a - b) <= unseen; })) {
                area |= QRect(x, y, 1, 1);
                ++count;
            }
        }
    }
    return count == 0 ? ""
                      : concat("the frame differs in ", count, " pixels, from ", area.left(), ',', area.top(), " to ",
                               area.right(), ',', area.bottom());
}

} // namespace

StringList Recital::failuresBeyond(const Recital& project) const
{
    // What a script prints may well differ, so it is told only of a run that went wrong.
    const bool wentWrong = ending != project.ending || state.empty();
    StringList failures;
    if (wentWrong)
        failures.push_back("the export " + (ending.empty() ? "had no errors, unlike the project" : ending));
    for (const std::string& line : messages) {
        const bool matters = wentWrong || line.find("warning: ") != std::string::npos;
        if (matters && !line.empty() && std::ranges::count(project.messages, line) == 0)
            failures.push_back("only the export says: " + line);
    }
    return failures;
}

StringList Recital::differencesFrom(const Recital& project) const
{
    constexpr std::size_t mostTold = 8;
    std::map<std::string, std::array<std::string, 2>> sides;
    for (const int side : {0, 1}) {
        for (const auto& [name, value] : valuesIn(side == 0 ? project.state : state))
            sides.try_emplace(name, std::array<std::string, 2>{"missing", "missing"}).first->second[side] =
                value.dump();
    }
    StringList differences;
    for (const auto& [name, values] : sides) {
        if (values[0] != values[1])
            differences.push_back(
                concat(name, " is ", values[0], " in the project, and ", values[1], " in the export"));
    }
    if (const std::size_t count = differences.size(); count > mostTold) {
        differences.resize(mostTold);
        differences.push_back(concat(count - mostTold, " more values differ"));
    }
    if (std::string seen = describeFrames(project.frame, frame); !seen.empty())
        differences.push_back(std::move(seen));
    return differences;
}

} // namespace kiln::shipping
