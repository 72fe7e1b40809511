#include "core/files/InputFile.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/base/Words.h"
#include "core/files/InlineCodec.h"

#include <algorithm>

namespace kiln {
namespace {

std::string_view withoutComment(std::string_view text)
{
    return trim(text.substr(0, text.find('#')));
}

template <class Event> Result<InputEvent> asEvent(const Result<Event>& event)
{
    return event ? Result<InputEvent>(*event) : event.error();
}

Result<InputEvent> parseEvent(std::string_view text)
{
    const std::string kind = lowerCase(takeWord(text));
    if (kind == "down" || kind == "up") {
        const Result<Key> key = parseKey(withoutComment(text));
        return key ? Result<InputEvent>(KeyEvent{*key, kind == "down"}) : key.error();
    }
    if (kind == "mouse") {
        const std::optional<double> x = parseNumber(takeWord(text));
        const std::optional<double> y = parseNumber(withoutComment(text));
        if (!x || !y)
            return Error{{}, "mouse needs two numbers, as in '12 mouse 320 200'"};
        return InputEvent(PointerEvent{{*x, *y}});
    }
    if (kind == "message")
        return asEvent(decodeMessage(text));
    if (kind == "edit")
        return asEvent(decodeEdit(text));
    return Error{{}, concat("expected down, up, mouse, message or edit after the tick, not '", kind, "'")};
}

} // namespace

Result<std::vector<TimedEvent>> parseInputFile(std::string_view text, const std::string& file)
{
    std::vector<TimedEvent> events;
    Location place{file, 0};
    for (std::string_view line : split(text, '\n')) {
        ++place.line;
        line = trim(line);
        if (withoutComment(line).empty())
            continue;
        const std::string_view number = takeWord(line);
        const std::optional<std::int64_t> tick = parseInteger(number);
        if (!tick || *tick < 1)
            return Error{place, concat("a line starts with a tick, counted from 1, not '", number, "'")};
        Result<InputEvent> event = parseEvent(line);
        if (!event)
            return Error{place, event.error().message};
        events.push_back({static_cast<std::uint64_t>(*tick), std::move(*event)});
    }
    std::ranges::stable_sort(events, {}, &TimedEvent::tick);
    return events;
}

std::string inputFileText(std::span<const TimedEvent> events)
{
    const Overloaded describeEvent{
        [](const KeyEvent& event) { return concat(event.down ? "down " : "up ", nameOf(event.key)); },
        [](const PointerEvent& event) { return concat("mouse ", event.position.x, ' ', event.position.y); },
        [](const Message& message) { return "message " + encode(message); },
        [](const Edit& edit) { return "edit " + encode(edit); },
    };
    std::string text;
    for (const TimedEvent& each : events)
        text += concat(each.tick, ' ', std::visit(describeEvent, each.event), '\n');
    return text;
}

} // namespace kiln
