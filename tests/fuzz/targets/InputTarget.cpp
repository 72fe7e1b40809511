#include "core/base/Text.h"
#include "core/formats/InputFile.h"
#include "fuzz/Seeds.h"
#include "fuzz/targets/Sandbox.h"

namespace kiln::fuzz {
namespace {

bool runInput(std::string_view text)
{
    const Result<std::vector<TimedEvent>> events = parseInputFile(text, "a.input");
    if (!events)
        return false;
    const std::string written = inputFileText(*events);
    const Result<std::vector<TimedEvent>> again = parseInputFile(written, "a.input");
    requireSame(written, again ? inputFileText(*again) : again.error().text(), "a recording reads back the same");
    return true;
}

/// A line of each kind.
StringList inputSeeds(const std::filesystem::path& /*root*/)
{
    const std::vector<InputEvent> events{KeyEvent{*parseKey("Space"), true},
                                         PointerEvent{{320, 200}},
                                         MotionEvent{{1, -2}},
                                         WheelEvent{{0, 1}},
                                         TextEvent{"typed"},
                                         ViewSizeEvent{{640, 480}},
                                         PadButtonEvent{},
                                         PadAxisEvent{},
                                         PadConnectionEvent{},
                                         Message{"subject", "body", "Cube", {}},
                                         PropertyEvent{{}, {}, FieldKey::property("volume"), 0.5},
                                         CommandEvent{CommandEvent::Kind::Scene, "main.scene"},
                                         BindEvent{{"jump", {}}},
                                         ResultEvent{1},
                                         sampleEdits().front()};
    StringList seeds;
    for (const InputEvent& event : events)
        seeds.push_back(inputFileText(std::vector<TimedEvent>{{3, event}, {12, events.front(), true}}));
    return seeds;
}

} // namespace

Target inputTarget()
{
    return {"input", runInput, inputSeeds, wordsIn(R"("Space" "PadA" warp 1e9 nan 18446744073709551615 \u0000 #)")};
}

} // namespace kiln::fuzz
