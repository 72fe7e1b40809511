#include "game/debug/ProfileTable.h"

#include "logic/trace/Trace.h"

#include <map>

namespace kiln {
namespace {

/// By name, the nanoseconds that spans of that name spent in others.
std::map<std::string_view, double> nestedTimes(std::vector<Profiler::Span> spans)
{
    std::erase_if(spans, [](const Profiler::Span& span) { return std::string_view(span.name).starts_with("GPU "); });
    std::ranges::sort(spans, {},
                      [](const Profiler::Span& span) { return std::tuple(span.thread, span.start, -span.end); });
    std::map<std::string_view, double> nested;
    std::vector<const Profiler::Span*> open;
    for (const Profiler::Span& span : spans) {
        while (!open.empty() && (open.back()->thread != span.thread || open.back()->end < span.end))
            open.pop_back();
        if (!open.empty())
            nested[open.back()->name] += static_cast<double>(span.end - span.start);
        open.push_back(&span);
    }
    return nested;
}

ProfileRow rowFor(const std::string& zone)
{
    if (zone.starts_with("Module ")) // As in "Module player.jump in scripts/player.py".
        return {"Module", zone.substr(7, zone.find(" in ") - 7), 0, {}, {zone.substr(zone.find(" in ") + 4)}};
    return zone.starts_with("GPU ") ? ProfileRow{"GPU", zone.substr(4)} : ProfileRow{"System", zone};
}

} // namespace

std::vector<ProfileRow> takeProfile(std::span<const Profiler::Span> spans, logic::Trace& trace, std::size_t frames)
{
    std::map<std::string_view, double> nested = nestedTimes({spans.begin(), spans.end()});
    std::map<std::string_view, double> totals;
    for (const Profiler::Span& span : spans)
        totals[span.name] += static_cast<double>(span.end - span.start);
    const auto ownShareOf = [&](std::string_view zone) {
        return nested.contains(zone) && totals[zone] > 0 ? 1 - nested[zone] / totals[zone] : 1.0;
    };

    std::map<std::tuple<std::string, std::string, std::size_t>, ProfileRow> sums;
    const auto add = [&](const ProfileRow& row, double nanoseconds, std::size_t which = 0, double ownShare = 1.0) {
        const double milliseconds = nanoseconds / 1e6 / static_cast<double>(std::max<std::size_t>(frames, 1));
        ProfileRow& sum = sums.try_emplace({row.group, row.name, which}, row).first->second;
        sum.milliseconds += milliseconds;
        sum.own += milliseconds * ownShare;
    };
    for (const auto& [zone, time] : totals) {
        if (!zone.starts_with("Brick "))
            add(rowFor(std::string(zone)), time, 0, ownShareOf(zone));
    }
    const logic::BrickTimes times = std::exchange(trace.times, {});
    for (const auto& [number, own] : times.bricks) {
        const logic::BrickRecord& brick = trace.history.bricks.at(number);
        const auto owner = times.objects.find(own.example);
        const std::string text =
            brick.file.empty() && owner != times.objects.end() ? owner->second.label.text() : brick.file;
        add({"Brick",
             text.empty() ? brick.title() : brick.title() + "  in " + text,
             0,
             own.example,
             {brick.file, brick.site.line}},
            own.time, number, ownShareOf("Brick " + brick.title()));
        if (!brick.file.empty())
            add({"Logic set", brick.file, 0, {}, {brick.file}}, own.time);
    }
    for (const auto& [id, own] : times.objects)
        add({"Object", own.label.text(), 0, id}, own.time, std::hash<ObjectId>()(id));

    std::vector<ProfileRow> rows;
    rows.reserve(sums.size());
    for (auto& [key, row] : sums)
        rows.push_back(std::move(row));
    std::ranges::stable_sort(rows, std::greater(), &ProfileRow::own);
    std::map<std::string, int> counts;
    std::erase_if(rows, [&counts](const ProfileRow& row) { return ++counts[row.group] > 100; });
    return rows;
}

} // namespace kiln
