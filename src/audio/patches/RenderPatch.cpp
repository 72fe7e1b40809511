#include "audio/patches/RenderPatch.h"

#include "audio/patches/Patch.h"
#include "core/files/CachedFolder.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "core/files/Installation.h"
#include "core/programs/Programs.h"
#include "core/project/ExportNote.h"

#include <fstream>

namespace kiln::audio {
namespace {

namespace fs = std::filesystem;

constexpr int patchRate = 44100;

/// With no device, dac~ leads nowhere. This stands in for it: its arguments name the channels of its two inlets.
constexpr std::string_view outlet = R"(#N canvas 0 0 400 300 12;
#X obj 0 0 inlet~;
#X obj 200 0 inlet~;
#X obj 0 100 throw~ kiln-channel-\$1;
#X obj 200 100 throw~ kiln-channel-\$2;
#X connect 0 0 2 0;
#X connect 1 0 3 0;
)";

/// Records from the message kiln-record on. It waits a little longer than the clip, since Pd computes whole blocks.
std::string recorder(double seconds)
{
    const auto frames = static_cast<int>(std::lround(seconds * patchRate));
    const std::array records{
        concat("#N canvas 0 0 400 300 12"),
        concat("#X obj 0 0 r kiln-record"),
        concat("#X obj 0 0 tabwrite~ kiln-left"),
        concat("#X obj 0 0 tabwrite~ kiln-right"),
        concat("#X obj 0 0 delay ", seconds * 1000 + 5),
        concat("#X msg 0 0 write -wave -bytes 4 -rate ", patchRate, " clip.wav kiln-left kiln-right \\; pd quit"),
        concat("#X obj 0 0 soundfiler"),
        concat("#X obj 0 0 catch~ kiln-channel-1"),
        concat("#X obj 0 0 catch~ kiln-channel-2"),
        concat("#X obj 0 0 table kiln-left ", frames),
        concat("#X obj 0 0 table kiln-right ", frames)};
    std::string text = join(records, ";\n") + ";\n";
    for (const auto& [from, to] : {std::pair(0, 1), {0, 2}, {0, 3}, {3, 4}, {4, 5}, {6, 1}, {7, 2}})
        text += concat("#X connect ", from, " 0 ", to, " 0;\n");
    return text;
}

/// The patch first, then those beside it, which it may use as abstractions, and the sounds that it may read.
std::vector<fs::path> inputsOfPatch(const fs::path& file)
{
    std::vector<fs::path> inputs;
    std::error_code ignored;
    for (const fs::path& each : fs::directory_iterator(file.parent_path(), ignored)) {
        if (each != file && assetKindOf(each.string()) == AssetKind::Sound)
            inputs.push_back(each);
    }
    std::ranges::sort(inputs);
    inputs.insert(inputs.begin(), file);
    return inputs;
}

/// Pd names an object that it cannot make on the line before it says so.
Result<> checkOutput(std::string_view output)
{
    const std::vector<std::string_view> lines = split(output, '\n');
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (lines[index].ends_with("couldn't create")) {
            const std::string_view object = lines[index - 1];
            return Error{{}, concat("Pure Data has no object [", trim(object.substr(object.find(':') + 1)), ']')};
        }
    }
    return {};
}

Result<> record(const std::vector<fs::path>& inputs, const PatchValues& values, const fs::path& folder)
{
    const fs::path program = runningExport() ? programPath("pd") : findProgram("pd");
    if (program.empty())
        return Error{{}, "a patch needs Pure Data; on Debian, install puredata-core"};
    for (const fs::path& each : inputs) {
        const Result<std::string> text = isPatchFile(each.string()) ? readText(each) : Error();
        if (const Result<Patch> patch = text ? Patch::parse(*text) : text.error())
            std::ofstream(folder / (each == inputs.front() ? "kiln-patch.pd" : each.filename())) << patch->rerouted;
    }
    std::ofstream(folder / "kiln-dac~.pd") << outlet;
    std::ofstream(folder / "kiln-recorder.pd") << recorder(values.front().second);

    std::string messages = "pd dsp 1;";
    for (const auto& [name, value] : values)
        messages += concat(' ', name, ' ', value, ';');
    const Result<ProgramRun> run =
        runProgram({program.string(), "-nogui", "-batch", "-noprefs", "-nosound", "-nomidi", "-nrt", "-stderr", "-r",
                    concat(patchRate), "-path", inputs.front().parent_path().string(), "-open",
                    (folder / "kiln-recorder.pd").string(), "-open", (folder / "kiln-patch.pd").string(), "-send",
                    messages + " kiln-record bang; start bang"},
                   std::chrono::seconds(30));
    if (!run)
        return Error{{}, "Pure Data " + run.error().message};
    if (std::error_code ignored; !fs::exists(folder / "clip.wav", ignored))
        return Error{{}, concat("Pure Data ended before the clip did: ", trim(run->output.substr(0, 500)))};
    return checkOutput(run->output);
}

} // namespace

Result<fs::path> renderPatch(const fs::path& file, const PatchValues& values)
{
    if (const double seconds = values.front().second; seconds < 0.01 || seconds > Patch::longest)
        return Error{{}, concat("its duration must be from 0.01 to ", Patch::longest, " seconds, not ", seconds)};
    const std::vector<fs::path> inputs = inputsOfPatch(file);
    std::string key = concat(outlet, recorder(values.front().second));
    for (const fs::path& each : inputs)
        key += isPatchFile(each.string()) ? CachedFolder::keyOf({&each, 1})
                                          : concat(each.string(), FileStamp::of(each).text());
    for (const auto& [name, value] : values)
        key += concat(' ', name, ' ', value);
    const Result<fs::path> folder =
        CachedFolder("patches", key).make([&](const fs::path& into) { return record(inputs, values, into); });
    return folder ? Result<fs::path>(*folder / "clip.wav") : folder.error();
}

} // namespace kiln::audio
