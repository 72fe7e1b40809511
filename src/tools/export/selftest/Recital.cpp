#include "tools/export/selftest/Recital.h"

#include "core/base/Text.h"

#include <QRegularExpression>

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
        const std::string title = object.value("name", "");
        const std::string id = object.value("id", "");
        const std::string owner = title.empty() ? " of " + id : concat(" of '", title, "' (", id, ')');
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

StringList Recital::errors() const
{
    static const QRegularExpression fault(R"(^[^:]+\.\w+(:\d+)?: (?!warning: ))");
    StringList found;
    std::ranges::copy_if(messages, std::back_inserter(found),
                         [](const std::string& line) { return QString::fromStdString(line).contains(fault); });
    // The loader, or a crash, does not keep to that form.
    if (found.empty() && !ending.empty())
        found.assign(messages.end() - std::min<std::ptrdiff_t>(std::ssize(messages), 5), messages.end());
    return found;
}

StringList Recital::failuresBeyond(const Recital& project) const
{
    StringList faults = ending.empty() ? StringList() : errors();
    std::ranges::copy_if(messages, std::back_inserter(faults),
                         [](const std::string& line) { return line.find("warning: ") != std::string::npos; });
    StringList failures;
    if (!ending.empty() && ending != project.ending)
        failures.push_back("the export " + ending);
    else if (state.empty())
        failures.emplace_back("the export wrote no state");
    for (const std::string& line : faults) {
        if (std::ranges::count(project.messages, line) == 0)
            failures.push_back("only the export says: " + line);
    }
    return failures;
}

Recital::Differences Recital::differencesFrom(const Recital& project) const
{
    std::map<std::string, std::array<std::string, 2>> sides;
    for (const int side : {0, 1}) {
        for (const auto& [name, value] : valuesIn(side == 0 ? project.state : state))
            sides.try_emplace(name, std::array<std::string, 2>{"missing", "missing"}).first->second[side] =
                value.dump();
    }
    Differences differences;
    for (const auto& [name, values] : sides) {
        if (values[0] != values[1])
            differences[name] = concat(name, " is ", values[0], " in the project, and ", values[1], " in the export");
    }
    if (std::string seen = describeFrames(project.frame, frame); !seen.empty())
        differences[frameKey] = std::move(seen);
    return differences;
}

} // namespace kiln::shipping
