#include "tools/bake/Baker.h"

#include "core/base/Jobs.h"
#include "tools/bake/ProbeBaker.h"
#include "tools/bake/Retouch.h"
#include "tools/bake/TexelSheet.h"
#include "tools/bake/trace/PathTracer.h"
#include "tools/bake/unwrap/AtlasPlan.h"

#include <chrono>
#include <random>

namespace kiln::bake {
namespace {

void traceTexel(Texel& texel, const PathTracer& tracer, int samples)
{
    constexpr int firstLook = 16;
    constexpr std::uint8_t allRound = 0xff;
    Sampler sampler(static_cast<std::uint64_t>(texel.place.y) * AtlasPlan::longestSide + texel.place.x);
    glm::dvec3 sum(0.0);
    double squares = 0.0;
    int inside = 0;
    int paths = 0;
    for (; paths < samples && (paths != firstLook || inside < paths); ++paths) {
        sampler.beginPath();
        SurfacePoint point = texel.point;
        // Paths from all over the texel keep a shadow's edge from showing steps. Beside a wall they could be behind it.
        if (const glm::vec2 within = sampler.pair() - 0.5f; texel.joined == allRound)
            point.position += texel.steps * within;
        const PathTracer::Path path = tracer.arrivingAt(point, sampler);
        sum += path.light;
        squares += std::pow(luminanceOf(path.light), 2);
        inside += path.startsInside ? 1 : 0;
    }
    texel.light = sum / static_cast<double>(paths);
    texel.variance = std::max(squares / paths - std::pow(luminanceOf(texel.light), 2), 0.0) / paths;
    texel.isBuried = inside > 0.4 * paths;
}

/// Runs tasks on all cores in a shuffled order, so that the pace so far is a fair guess at that of the rest.
void runAll(std::vector<std::function<void()>> tasks, const std::function<void(const Progress&)>& onProgress)
{
    using Clock = std::chrono::steady_clock;
    std::ranges::shuffle(tasks, std::mt19937(1));
    const Clock::time_point start = Clock::now();
    Clock::time_point told = start;
    std::mutex mutex;
    std::size_t finished = 0;
    Jobs().parallelFor(tasks.size(), 1, [&](std::size_t task, std::size_t) {
        tasks[task]();
        const std::scoped_lock lock(mutex);
        const double done = static_cast<double>(++finished) / static_cast<double>(tasks.size());
        if (onProgress && Clock::now() - told > std::chrono::milliseconds(200)) {
            told = Clock::now();
            onProgress({done, std::chrono::duration<double>(told - start).count() * (1.0 - done) / done});
        }
    });
}

} // namespace

Result<Bake> bakeLight(const BakeInput& input, Diagnostics& diagnostics,
                       const std::function<void(const Progress&)>& onProgress)
{
    if (input.parts.empty())
        return Error{{}, "there is nothing to bake; tick Static on the meshes that never move"};
    Result<AtlasPlan> plan = AtlasPlan::of(input.parts, input.settings.density, diagnostics);
    const Result<RayScene> scene = plan ? RayScene::of(input.parts) : plan.error();
    if (!scene)
        return scene.error();

    const PathTracer tracer(input, *scene);
    TexelSheet sheet(*plan);
    ProbeBaker probes(input);
    constexpr std::size_t pathsInTask = 8192;
    const std::size_t texelsInTask = pathsInTask / input.settings.samples + 1;
    const std::size_t probesInTask = pathsInTask / probes.pathsForEach() + 1;
    std::vector<std::function<void()>> tasks;
    for (std::span<Texel> rest = sheet.texels(); !rest.empty();
         rest = rest.subspan(std::min(texelsInTask, rest.size()))) {
        tasks.emplace_back([&, some = rest.first(std::min(texelsInTask, rest.size()))] {
            for (Texel& texel : some) {
                sheet.link(texel, *scene);
                traceTexel(texel, tracer, input.settings.samples);
            }
        });
    }
    for (std::size_t first = 0; first < probes.count(); first += probesInTask) {
        tasks.emplace_back([&, first] {
            for (std::size_t probe = first; probe < std::min(first + probesInTask, probes.count()); ++probe)
                probes.trace(probe, tracer);
        });
    }
    runAll(std::move(tasks), onProgress);

    sheet.findTwins(*scene);
    if (input.settings.denoise)
        denoise(sheet);
    sealWalls(sheet);
    std::vector<glm::vec3> picture = paddedPicture(sheet);
    stitchSeams(*plan, picture);

    Bake bake{{.fingerprint = input.fingerprint(),
               .size = plan->size,
               .layouts = std::move(plan->layouts),
               .places = std::move(plan->places),
               .probes = probes.finish(tracer, *scene)},
              sheet.texels().size(),
              probes.count()};
    std::ranges::transform(picture, std::back_inserter(bake.light.texels), packLight);
    return bake;
}

} // namespace kiln::bake
