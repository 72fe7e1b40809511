#include "app/bench/ScriptCost.h"

#include "app/bench/scenes/SceneParts.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Transform.h"
#include "core/files/Installation.h"
#include "game/Game.h"
#include "import/ImportProcess.h"

#include <algorithm>
#include <chrono>

namespace kiln {
namespace {

/// Each has `callers` in a property, for a function that stands for them all.
Document sceneOfCallers(int count, int callers, std::string_view controller)
{
    Scene scene;
    const Record record{{ObjectKey::logic, concat("when Always(pulse: true) run ", controller)},
                        {FieldKey::property("count"), callers}};
    for (int index = 0; index < count; ++index)
        static_cast<void>(scene.insert({concat('o', index), {}, record}));
    return {ProjectFiles(dataPath("languages/bench")), std::move(scene)};
}

} // namespace

Figures measureScripts(double scale, Diagnostics& diagnostics)
{
    const int callers = bench::scaled(10'000, scale);
    constexpr int warmUpTicks = 30; // Java and Mono compile as they go.
    constexpr int timedTicks = 31;
    ImportProcess importer;
    Figures figures;
    for (const auto& [name, controller] : {std::pair("cpp_ns", R"(Cpp(function: "walk.walk"))"),
                                           {"java_ns", R"(Java(function: "Walk.walk"))"},
                                           {"csharp_ns", R"(CSharp(function: "Walk.Step"))"},
                                           {"python_ns", R"(Python(function: "walk.walk"))"}}) {
        Game game(sceneOfCallers(callers, callers, controller), importer, diagnostics, {});
        std::vector<double> times;
        for (int tick = 0; tick < warmUpTicks + timedTicks; ++tick) {
            const auto start = std::chrono::steady_clock::now();
            game.tick();
            times.push_back(std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
        }
        std::sort(times.begin() + warmUpTicks, times.end());
        // A language that is missing has said so, and gets no figure.
        if (game.world().find("o0").read<Transform>().position.z > 0.06f)
            figures.emplace_back(name, times[warmUpTicks + timedTicks / 2] / callers);
    }

    Game plain(sceneOfCallers(1, callers, R"(Python(function: "walk.compare"))"), importer, diagnostics, {});
    plain.tick();
    if (const std::optional<Value> seconds = plain.world().find("o0").get(FieldKey::property("seconds")))
        figures.emplace_back("plain_python_ns", seconds->get<double>() * 1e9);
    return figures;
}

} // namespace kiln
