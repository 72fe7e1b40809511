#include "import/legacy/LegacyImport.h"

#include "core/base/Text.h"
#include "import/legacy/Job.h"
#include "import/legacy/blend/Damage.h"
#include "import/legacy/project/Manifest.h"
#include "import/legacy/project/Settings.h"
#include "import/legacy/scenes/SceneFiles.h"

namespace kiln::legacy {
namespace {

ImportReport::Counts countIn(const BlendFile& file)
{
    ImportReport::Counts counts;
    std::set<Struct> seen;
    for (const Struct scene : file.all("SC")) {
        for (const Struct base : scene.list("base")) {
            const Struct object = base.owned("object");
            if (!object || object.isMissing() || &object.file() != &file || !seen.insert(object).second)
                continue;
            ++counts.objects;
            counts.sensors += object.list("sensors").size();
            counts.controllers += object.list("controllers").size();
            counts.actuators += object.list("actuators").size();
            counts.properties += object.list("prop").size();
        }
    }
    return counts;
}

void takeRates(Conversion& conversion)
{
    const Struct render = conversion.startScene.part("r");
    const float frames = render.number("frs_sec", 24.0f) / render.number("frs_sec_base", 1.0f);
    conversion.framesPerSecond = frames >= 0.1f && frames <= 1000.0f ? frames : 24.0f;
    const float ticks = conversion.startScene.part("gm").number("ticrate");
    conversion.ticksPerSecond = ticks >= 1 ? std::min(ticks, 10'000.0f) : 60.0f;
    if (conversion.ticksPerSecond != 60) {
        conversion.report.approximated({}, {},
                                       concat("the game had ", conversion.ticksPerSecond,
                                              " ticks a second and Kiln has 60. Speeds and delays are scaled, but what "
                                              "runs on every tick runs at the new rate"));
    }
}

/// A game may start other files, or load from them, and so may those.
void surveyGames(Job& job, const BlendFile& first)
{
    std::vector<const BlendFile*> games{&first};
    for (std::size_t next = 0; next < games.size(); ++next) {
        const BlendFile& game = *games[next];
        job.census.addGame(game);
        job.scripts.gather(job.census.objects());
        std::vector<std::filesystem::path> others = job.scripts.namedGames();
        std::ranges::copy(job.census.startedGames(), std::back_inserter(others));
        for (const std::filesystem::path& path : others) {
            const Result<const BlendFile*> other = job.conversion.files.open(path);
            if (!other)
                job.conversion.report.leftOut(path.filename().string(), {}, other.error().message);
            else if (std::ranges::count(games, *other) == 0)
                games.push_back(*other);
        }
    }
}

Result<> convert(Job& job, const BlendFile& file)
{
    Conversion& conversion = job.conversion;
    conversion.report.counts = countIn(file);
    surveyGames(job, file);
    if (job.census.scenes().empty() || job.census.scenes().front().game != &file)
        return Error{{file.path().string()}, "it has no scene, so it holds no game"};
    conversion.startScene = job.census.scenes().front().scene;
    conversion.objects = job.census.objects();
    takeRates(conversion);

    job.scripts.copyDataFiles();
    writeScenes(job);
    writeSettings(job, file);
    writeManifest(job);
    job.scripts.keepOtherTexts(file);
    for (const BlendFiles::Lack& lack : conversion.files.lacks())
        conversion.report.leftOut(lack.name, {}, concat(lack.reason, "; a placeholder stands for it"));
    return {};
}

} // namespace

Result<ImportReport> importGame(const std::filesystem::path& file, const std::filesystem::path& folder)
{
    if (const Result<> free = Draft::checkIsFree(folder); !free)
        return free.error();
    try {
        Job job(file);
        const Result<const BlendFile*> opened = job.conversion.files.open(file);
        if (const Result<> converted = opened ? convert(job, **opened) : opened.error(); !converted)
            return converted.error();
        job.conversion.draft.put("import-report.txt", job.conversion.report.text(true));
        if (const Result<> written = job.conversion.draft.writeTo(folder); !written)
            return written.error();
        return std::move(job.conversion.report);
    } catch (const Damage& damage) {
        return damage.error;
    } catch (const std::bad_alloc&) {
        return Error{{file.string()}, "there is not enough memory to import it"};
    }
}

} // namespace kiln::legacy
