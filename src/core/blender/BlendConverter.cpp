#include "core/blender/BlendConverter.h"

#include "core/base/Text.h"
#include "core/blender/BlendCache.h"
#include "core/blender/BlenderProgram.h"
#include "core/files/FileLock.h"
#include "core/files/FileWatch.h"
#include "core/files/Installation.h"
#include "core/programs/Programs.h"

#include <algorithm>
#include <fstream>

namespace kiln {
namespace {

namespace fs = std::filesystem;

constexpr const char* blendEnding = ".blend";
constexpr int mostAttempts = 4;

/// Catches, without Blender, what is no .blend file at all.
Result<> checkBeginning(const fs::path& blend)
{
    std::error_code ignored;
    std::ifstream stream;
    if (fs::is_regular_file(blend, ignored))
        stream.open(blend, std::ios::binary);
    if (!stream.is_open())
        return Error{{}, "it cannot be read"};
    std::string start(32, '\0');
    stream.read(start.data(), std::ssize(start));
    if (start.starts_with("version https://git-lfs"))
        return Error{{}, "this only points to a file in Git LFS; fetch that with 'git lfs pull'"};
    const bool isCompressed = start.starts_with("\x1f\x8b") || start.starts_with("\x28\xb5\x2f\xfd");
    if (!start.starts_with("BLENDER") && !isCompressed)
        return Error{{}, "this is not a Blender file, or it is damaged"};
    return {};
}

std::chrono::seconds patienceWith(const fs::path& blend)
{
    const char* given = std::getenv("KILN_BLENDER_TIMEOUT");
    if (const std::optional<std::int64_t> seconds = parseInteger(given ? given : ""); seconds > 0)
        return std::chrono::seconds(std::min<std::int64_t>(*seconds, 1000000));
    std::error_code fault;
    const std::uintmax_t bytes = fs::file_size(blend, fault);
    return std::chrono::seconds(120 + (fault ? 0 : bytes / 1000000));
}

Result<BlendReport> runBlender(const fs::path& blender, const fs::path& blend, const fs::path& folder,
                               const std::atomic<bool>& cancelled)
{
    const Result<ProgramRun> run =
        runProgram({blender.string(), "--background", "--factory-startup", "--disable-autoexec", "-noaudio", "--python",
                    dataPath("assets/blender/to_gltf.py").string(), "--", blend.string(), folder.string()},
                   patienceWith(blend), &cancelled);
    if (!run) {
        const std::string& cause = run.error().message;
        return Error{{},
                     concat("Blender ", cause,
                            cause.starts_with("did not end") ? "; KILN_BLENDER_TIMEOUT can give it longer"
                            : cause.starts_with("crashed")   ? "; the file may be damaged, or from a newer Blender"
                                                             : "")};
    }
    const std::optional<BlendReport> report = BlendReport::in(folder);
    if (report && !report->error.empty())
        return Error{{}, report->error};
    if (std::error_code ignored; report && fs::exists(folder / "model.glb", ignored))
        return *report;

    std::string lastWords;
    for (const std::string_view line : split(run->output, '\n')) {
        if (!trim(line).empty() && !line.starts_with("Blender quit"))
            lastWords = concat(": ", trim(line));
    }
    return Error{{}, concat("Blender (", blender.string(), ") made no model", lastWords)};
}

/// A time in the future comes from another machine's clock.
bool wasWrittenSince(const fs::path& file, fs::file_time_type start)
{
    const fs::file_time_type time = FileStamp::of(file).time;
    return time > start && time <= fs::file_time_type::clock::now();
}

/// Empty if a file was saved meanwhile, so that there is no telling which version Blender read.
std::optional<Result<Conversion>> attemptConversion(const ProjectFiles& files, const fs::path& blend,
                                                    const std::atomic<bool>& cancelled)
{
    // The editor and its game both see each save. The second then finds the work done.
    const FileLock lock(blend, cancelled);
    const FileStamp stamp = FileStamp::of(blend);
    const BlendCache cache(files, blend);
    if (std::optional<Conversion> cached = cache.find())
        return Result<Conversion>(std::move(*cached));

    const Result<fs::path> blender = findBlender();
    if (!blender) {
        std::optional<Conversion> latest = cache.findLatest();
        if (!latest)
            return Result<Conversion>(blender.error());
        latest->warnings = {"an earlier version is shown, because " + blender.error().message};
        return Result<Conversion>(std::move(*latest));
    }

    const Result<fs::path> folder = cache.makeWorkFolder();
    if (!folder)
        return Result<Conversion>(folder.error());
    const fs::file_time_type start = fs::file_time_type::clock::now();
    const Result<BlendReport> report = runBlender(*blender, blend, *folder, cancelled);
    const auto hasChanged = [&](const std::string& need) { return wasWrittenSince(blend.parent_path() / need, start); };
    std::optional<Result<Conversion>> outcome;
    if (FileStamp::of(blend) == stamp && (!report || std::ranges::none_of(report->needs, hasChanged)))
        outcome.emplace(report ? cache.keep(*folder, *report) : report.error());
    std::error_code ignored;
    fs::remove_all(*folder, ignored);
    return outcome;
}

Result<Conversion> convertBlend(const ProjectFiles& files, const fs::path& blend, const std::atomic<bool>& cancelled)
{
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        if (const Result<> plausible = checkBeginning(blend); !plausible)
            return plausible.error();
        if (std::optional<Result<Conversion>> outcome = attemptConversion(files, blend, cancelled))
            return std::move(*outcome);
    }
    return Error{{}, "it was saved again each time that Blender was converting it"};
}

} // namespace

bool isBlendFile(std::string_view path)
{
    return lowerCase(path).ends_with(blendEnding);
}

void installBlendConverter()
{
    converters().add({blendEnding, AssetKind::Model, convertBlend});
}

} // namespace kiln
