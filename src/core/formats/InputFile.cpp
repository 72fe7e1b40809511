#include "core/formats/InputFile.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/files/TextSlips.h"
#include "core/formats/InlineCodec.h"
#include "core/formats/toml/TomlValues.h"
#include "core/input/Control.h"
#include "core/reflect/TomlText.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

// Each read…() takes what follows the word that gives the kind of line.

std::string_view withoutComment(std::string_view text)
{
    return trim(text.substr(0, text.find('#')));
}

template <class Event> Result<InputEvent> asEvent(const Result<Event>& event)
{
    return event ? Result<InputEvent>(*event) : event.error();
}

/// The limit keeps sums far from overflow.
std::optional<float> readAmount(std::string_view word)
{
    const std::optional<double> number = parseNumber(word);
    return number && std::abs(*number) <= 1e9 ? std::optional(static_cast<float>(*number)) : std::nullopt;
}

Result<glm::vec2> readPair(std::string_view kind, std::string_view text)
{
    const std::optional<float> x = readAmount(takeWord(text));
    const std::optional<float> y = readAmount(withoutComment(text));
    if (!x || !y)
        return Error{{}, concat(kind, " needs two numbers, as in '12 ", kind, " 320 200'")};
    return glm::vec2(*x, *y);
}

/// A number that is left out is 0.
Result<int> readPadNumber(std::string_view text)
{
    text = withoutComment(text);
    const std::optional<std::int64_t> pad = text.empty() ? 0 : parseInteger(text);
    if (!pad || *pad < 0 || *pad >= gamepadLimit)
        return Error{{}, concat("a gamepad's number is from 0 to ", gamepadLimit - 1, ", not '", text, "'")};
    return static_cast<int>(*pad);
}

Result<InputEvent> readPress(std::string_view kind, std::string_view text)
{
    const bool down = kind == "down";
    const std::string_view whole = text = withoutComment(text);
    const std::string_view name = takeWord(text);
    const Result<Control> control = parseControl(name);
    if (!control)
        return Error{{}, concat("there is no key called '", name, "'", didYouMean(name, controlNames()))};
    if (control->kind == Control::Kind::Key) {
        const Result<Key> key = parseKey(whole);
        return key ? Result<InputEvent>(KeyEvent{*key, down}) : key.error();
    }
    if (control->kind == Control::Kind::Wheel)
        return Error{{}, "the wheel is turned with a line such as '12 wheel 1'"};

    const Result<int> pad = readPadNumber(text);
    if (!pad)
        return pad.error();
    if (control->kind == Control::Kind::PadButton)
        return InputEvent(PadButtonEvent{static_cast<PadButton>(control->index), down, *pad});
    const float end = control->negative ? -1.0f : 1.0f;
    return InputEvent(PadAxisEvent{static_cast<PadAxis>(control->index), down ? end : 0.0f, *pad});
}

Result<InputEvent> readPointer(std::string_view kind, std::string_view text)
{
    const Result<glm::vec2> pair = readPair(kind, text);
    if (!pair)
        return pair.error();
    return kind == "motion" ? InputEvent(MotionEvent{*pair}) : InputEvent(PointerEvent{*pair, kind == "warp"});
}

Result<InputEvent> readWheel(std::string_view /*kind*/, std::string_view text)
{
    text = withoutComment(text);
    const std::optional<float> up = readAmount(takeWord(text));
    const std::optional<float> right = text.empty() ? 0.0f : readAmount(trim(text));
    if (!up || !right)
        return Error{{}, "wheel needs the notches upwards, and may have those to the right, as in '12 wheel -1'"};
    return InputEvent(WheelEvent{{*right, *up}});
}

std::optional<std::string> readQuoted(std::string_view text)
{
    const Result<toml::table> table = parseToml(concat("text = ", text), {});
    return table ? (*table)["text"].value_exact<std::string>() : std::nullopt;
}

/// In the order of CommandEvent::Kind.
const StringList commandNames{"pause", "resume", "scene", "restart", "quit"};

Result<InputEvent> readCommand(std::string_view /*kind*/, std::string_view text)
{
    const std::string name = lowerCase(takeWord(text));
    const auto found = std::ranges::find(commandNames, name);
    if (found == commandNames.end())
        return Error{{}, concat("game needs one of ", join(commandNames, ", "), ", not '", name, "'")};
    const auto kind = static_cast<CommandEvent::Kind>(found - commandNames.begin());
    const std::optional<std::string> scene = kind == CommandEvent::Kind::Scene ? readQuoted(text) : std::string();
    if (!scene)
        return Error{{}, "a scene is named in double quotes, as in '12 game scene \"level.scene\"'"};
    return InputEvent(CommandEvent{kind, *scene});
}

Result<InputEvent> readResult(std::string_view /*kind*/, std::string_view text)
{
    const std::optional<std::int64_t> serial = parseInteger(trim(text));
    if (!serial || *serial < 1)
        return Error{{}, "result needs the number of a threaded call, counted from 1, as in '12 result 3'"};
    return InputEvent(ResultEvent{static_cast<std::uint64_t>(*serial)});
}

Result<InputEvent> readBinding(std::string_view /*kind*/, std::string_view text)
{
    const Result<toml::table> table = parseToml(text, {});
    const Value names = table && table->size() == 1 ? toValue(table->begin()->second) : Value();
    if (!names.getIf<StringList>())
        return Error{{}, R"(bind needs an action and its controls, as in '12 bind jump = ["Space", "PadA"]')"};
    const Result<std::vector<Control>> controls = parseControls(names.get<StringList>());
    if (!controls)
        return controls.error();
    return InputEvent(BindEvent{{std::string(table->begin()->first.str()), *controls}});
}

Result<InputEvent> readTyping(std::string_view /*kind*/, std::string_view text)
{
    const std::optional<std::string> typed = readQuoted(text);
    if (!typed)
        return Error{{}, "text needs a text in double quotes, as in '12 text \"Ada\"'"};
    return InputEvent(TextEvent{*typed});
}

Result<InputEvent> readViewSize(std::string_view kind, std::string_view text)
{
    const Result<glm::vec2> size = readPair(kind, text);
    if (!size)
        return size.error();
    if (std::min(size->x, size->y) < 1.0f || *size != glm::floor(*size))
        return Error{{}, "a size is two whole numbers from 1"};
    return InputEvent(ViewSizeEvent{glm::ivec2(*size)});
}

Result<InputEvent> readAxis(std::string_view /*kind*/, std::string_view text)
{
    text = withoutComment(text);
    const std::span<const std::string> names = padAxisNames();
    const std::string_view name = takeWord(text);
    const auto found = std::ranges::find(names, lowerCase(name), lowerCase);
    if (found == names.end())
        return Error{{},
                     concat("an axis is one of ", join(names, ", "), ", not '", name, "'", didYouMean(name, names))};

    const auto axis = static_cast<PadAxis>(found - names.begin());
    const float lowest = isTrigger(axis) ? 0.0f : -1.0f;
    const std::optional<float> value = readAmount(takeWord(text));
    if (!value || *value < lowest || *value > 1.0f)
        return Error{{}, concat(*found, " needs a number from ", lowest, " to 1")};
    const Result<int> pad = readPadNumber(text);
    return pad ? Result<InputEvent>(PadAxisEvent{axis, *value, *pad}) : pad.error();
}

Result<InputEvent> readConnection(std::string_view kind, std::string_view text)
{
    const Result<int> pad = readPadNumber(text);
    return pad ? Result<InputEvent>(PadConnectionEvent{kind == "connect", *pad}) : pad.error();
}

Result<InputEvent> readInline(std::string_view kind, std::string_view text)
{
    if (kind == "set")
        return asEvent(decodePropertyEvent(text));
    return kind == "message" ? asEvent(decodeMessage(text)) : asEvent(decodeEdit(text));
}

Result<InputEvent> parseEvent(std::string_view text)
{
    using Reader = Result<InputEvent> (*)(std::string_view kind, std::string_view text);
    static constexpr std::pair<std::string_view, Reader> readers[] = {
        {"down", readPress},     {"up", readPress},           {"mouse", readPointer},         {"warp", readPointer},
        {"motion", readPointer}, {"wheel", readWheel},        {"text", readTyping},           {"size", readViewSize},
        {"axis", readAxis},      {"connect", readConnection}, {"disconnect", readConnection}, {"message", readInline},
        {"edit", readInline},    {"set", readInline},         {"game", readCommand},          {"bind", readBinding},
        {"result", readResult},
    };
    const std::string kind = lowerCase(takeWord(text));
    for (const auto& [name, read] : readers) {
        if (name == kind)
            return read(kind, text);
    }
    StringList kinds;
    for (const auto& [name, read] : readers)
        kinds.emplace_back(name);
    return Error{
        {},
        concat("expected one of ", join(kinds, ", "), " after the tick, not '", kind, "'", didYouMean(kind, kinds))};
}

/// The error has no location.
Result<TimedEvent> parseTimedEvent(std::string_view line)
{
    const std::string_view number = takeWord(line);
    const std::optional<std::int64_t> tick = parseInteger(number);
    if (!tick || *tick < 1)
        return Error{{}, concat("a line starts with a tick, counted from 1, not '", number, "'")};
    std::string_view rest = line;
    const bool isForHud = lowerCase(takeWord(rest)) == "hud";
    Result<InputEvent> event = parseEvent(isForHud ? rest : line);
    if (!event)
        return event.error();
    return TimedEvent{static_cast<std::uint64_t>(*tick), std::move(*event), isForHud};
}

std::string padSuffix(int pad)
{
    return pad == 0 ? std::string() : concat(' ', pad);
}

} // namespace

Result<std::vector<TimedEvent>> parseInputFile(std::string_view text, const std::string& file)
{
    std::vector<TimedEvent> events;
    Location place{file, 0};
    for (const std::string_view line : split(text, '\n')) {
        ++place.line;
        if (withoutComment(line).empty())
            continue;
        Result<TimedEvent> event = parseTimedEvent(trim(line));
        if (!event) {
            const std::optional<Diagnostic> slip = findSlip(line, place, CommentStyle::Hash);
            return Error{place, slip ? slip->message : event.error().message};
        }
        events.push_back(std::move(*event));
    }
    std::ranges::stable_sort(events, {}, &TimedEvent::tick);
    return events;
}

std::string inputFileText(std::span<const TimedEvent> events)
{
    const Overloaded describeEvent{
        [](const KeyEvent& event) { return concat(event.down ? "down " : "up ", nameOf(event.key)); },
        [](const PointerEvent& event) {
            return concat(event.isWarp ? "warp " : "mouse ", event.position.x, ' ', event.position.y);
        },
        [](const MotionEvent& event) { return concat("motion ", event.pixels.x, ' ', event.pixels.y); },
        [](const WheelEvent& event) {
            return concat("wheel ", event.notches.y, event.notches.x == 0 ? "" : concat(' ', event.notches.x));
        },
        [](const TextEvent& event) { return "text " + tomlString(event.text); },
        [](const ViewSizeEvent& event) { return concat("size ", event.pixels.x, ' ', event.pixels.y); },
        [](const PadButtonEvent& event) {
            const std::string& name = padButtonNames()[static_cast<std::size_t>(event.button)];
            return concat(event.down ? "down " : "up ", name, padSuffix(event.pad));
        },
        [](const PadAxisEvent& event) {
            const std::string& name = padAxisNames()[static_cast<std::size_t>(event.axis)];
            return concat("axis ", name, ' ', event.value, padSuffix(event.pad));
        },
        [](const PadConnectionEvent& event) { return concat(event.connected ? "connect " : "disconnect ", event.pad); },
        [](const Message& message) { return "message " + encode(message); },
        [](const PropertyEvent& event) { return "set " + encode(event); },
        [](const CommandEvent& event) {
            return concat("game ", commandNames[static_cast<std::size_t>(event.kind)],
                          event.kind == CommandEvent::Kind::Scene ? ' ' + tomlString(event.scene) : "");
        },
        [](const BindEvent& event) {
            return concat("bind ", tomlKey(event.action.name), " = ", Value(namesOf(event.action.controls)).toml());
        },
        [](const ResultEvent& event) { return concat("result ", event.serial); },
        [](const Edit& edit) { return "edit " + encode(edit); },
    };
    std::string text;
    for (const TimedEvent& each : events)
        text += concat(each.tick, each.isForHud ? " hud " : " ", std::visit(describeEvent, each.event), '\n');
    return text;
}

} // namespace kiln
