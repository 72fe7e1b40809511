#include "game/debug/ProfileTable.h"

#include "logic/trace/Trace.h"

#include <map>

namespace kiln {

std::vector<ProfileRow> takeProfile(std::span<const Profiler::Span> spans, logic::Trace& trace, std::size_t frames)
{
    std::map<std::tuple<std::string, std::string, std::size_t>, ProfileRow> sums;
    const auto add = [&](ProfileRow row, double nanoseconds, std::size_t which = 0) {
        sums.try_emplace({row.group, row.name, which}, row).first->second.milliseconds +=
            nanoseconds / 1e6 / static_cast<double>(std::max<std::size_t>(frames, 1));
    };
    for (const Profiler::Span& span : spans) {
        const std::string name = span.name;
        const std::string group = name.substr(0, name.find(' '));
        const auto time = static_cast<double>(span.end - span.start);
        if (group == "Module") // As in "Module player.jump in scripts/player.py".
            add({group, name.substr(7, name.find(" in ") - 7), 0, {}, {name.substr(name.find(" in ") + 4)}}, time);
        else if (group != "Brick")
            add({group == "GPU" ? group : "System", group == "GPU" ? name.substr(4) : name}, time);
    }
    const logic::BrickTimes times = std::exchange(trace.times, {});
    for (const auto& [number, own] : times.bricks) {
        const logic::BrickRecord& brick = trace.history.bricks.at(number);
        add({"Brick", brick.title(), 0, own.example, {brick.file, brick.site.line}}, own.time, number);
        if (!brick.file.empty())
            add({"Logic set", brick.file, 0, {}, {brick.file}}, own.time);
    }
    for (const auto& [id, own] : times.objects)
        add({"Object", own.label.text(), 0, id}, own.time, std::hash<ObjectId>()(id));

    std::vector<ProfileRow> rows;
    rows.reserve(sums.size());
    for (auto& [key, row] : sums)
        rows.push_back(std::move(row));
    std::ranges::stable_sort(rows, std::greater(), &ProfileRow::milliseconds);
    std::map<std::string, int> counts;
    std::erase_if(rows, [&counts](const ProfileRow& row) { return ++counts[row.group] > 100; });
    return rows;
}

} // namespace kiln
