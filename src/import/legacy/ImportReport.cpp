#include "import/legacy/ImportReport.h"

#include "core/base/Text.h"

#include <nlohmann/json.hpp>

namespace kiln::legacy {
namespace {

using Outcome = ImportReport::Outcome;

/// Names from the file must not move a terminal's cursor.
std::string sentenceOf(const ImportReport::Line& line)
{
    const std::string subject = concat(line.object, line.object.empty() || line.part.empty() ? "" : ", ", line.part);
    std::string text = concat(subject, subject.empty() ? "" : ": ", line.text);
    std::ranges::replace_if(text, [](unsigned char each) { return each < ' ' || each == 0x7f; }, ' ');
    return text;
}

std::string counted(std::size_t count, std::string_view one, std::string_view many)
{
    return concat(count, ' ', count == 1 ? one : many);
}

} // namespace

void ImportReport::converted(std::string object, std::string part, std::string text)
{
    add({Outcome::Converted, std::move(object), std::move(part), std::move(text)});
}

void ImportReport::approximated(std::string object, std::string part, std::string text)
{
    add({Outcome::Approximated, std::move(object), std::move(part), std::move(text)});
}

void ImportReport::leftOut(std::string object, std::string part, std::string text)
{
    add({Outcome::LeftOut, std::move(object), std::move(part), std::move(text)});
}

void ImportReport::add(Line line)
{
    if (m_known.insert(line).second)
        m_lines.push_back(std::move(line));
}

std::string ImportReport::json() const
{
    using Json = nlohmann::ordered_json;
    Json all{{"objects", counts.objects},     {"sensors", counts.sensors},       {"controllers", counts.controllers},
             {"actuators", counts.actuators}, {"properties", counts.properties}, {"unsupported", Json::array()},
             {"approximated", Json::array()}, {"details", Json::array()}};
    for (const Line& line : m_lines) {
        constexpr std::array outcomes{"converted", "approximated", "left_out"};
        all["details"].push_back({{"outcome", outcomes[static_cast<std::size_t>(line.outcome)]},
                                  {"object", line.object},
                                  {"part", line.part},
                                  {"text", line.text}});
        if (line.outcome != Outcome::Converted)
            all[line.outcome == Outcome::LeftOut ? "unsupported" : "approximated"].push_back(sentenceOf(line));
    }
    return all.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string ImportReport::text(bool isFull) const
{
    std::string text = concat("The file's own scenes have ", counted(counts.objects, "object", "objects"), ", with ",
                              counted(counts.sensors, "sensor", "sensors"), ", ",
                              counted(counts.controllers, "controller", "controllers"), ", ",
                              counted(counts.actuators, "actuator", "actuators"), " and ",
                              counted(counts.properties, "property", "properties"), ".\n");
    for (const auto& [outcome, title] : {std::pair(Outcome::LeftOut, "Left out"),
                                         {Outcome::Approximated, "Approximated"},
                                         {Outcome::Converted, "Converted"}}) {
        std::string section;
        for (const Line& line : m_lines) {
            if (line.outcome == outcome && (isFull || outcome != Outcome::Converted))
                section += concat("  ", sentenceOf(line), '\n');
        }
        if (!section.empty())
            text += concat('\n', title, ":\n", section);
    }
    return text;
}

} // namespace kiln::legacy
