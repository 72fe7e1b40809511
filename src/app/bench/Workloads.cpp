#include "app/bench/Workloads.h"

#include "app/bench/HudCost.h"
#include "app/bench/scenes/GameScenes.h"
#include "app/bench/scenes/PeerScenes.h"
#include "app/bench/scenes/Props.h"
#include "app/bench/scenes/SceneParts.h"

namespace kiln {

std::span<const Workload> workloads()
{
    using namespace bench;
    constexpr int idleTicks = 10'000; // Thirty such ticks are too short to time.
    static const Workload all[] = {
        {.name = "materials", .build = [](double scale) { return cubeField(scale, false); }},
        {.name = "movers", .build = [](double scale) { return cubeField(scale, true); }},
        {.name = "culling", .build = culling},
        {.name = "lights", .build = circlingLights},
        {.name = "logic",
         .build = [](double scale) { return walkers(scale, "Always(pulse: true)"); },
         .drawn = false,
         .check = meanHeightPlusCount},
        {.name = "physics",
         .build = heap,
         .drawn = false,
         .warmUpTicks = 0,
         .timedTicks = 300,
         .check = meanHeightOfMovers},
        {.name = "startup", .build = oneCube, .warmUpTicks = 0, .timedTicks = 1},
        {.name = "characters", .build = crowd, .folder = "assets/templates/platformer"},
        {.name = "level", .build = level, .writeFiles = writeProps},
        {.name = "spawning", .build = sparks, .writeFiles = writeSpark, .timedTicks = 120},
        {.name = "idle-key",
         .build = [](double scale) { return walkers(scale, R"(Keyboard(key: "Space", pulse: true))"); },
         .drawn = false,
         .timedTicks = idleTicks,
         .check = meanHeightPlusCount},
        {.name = "idle-message",
         .build = [](double scale) { return walkers(scale, R"(Message(subject: "go"))"); },
         .drawn = false,
         .timedTicks = idleTicks,
         .check = meanHeightPlusCount},
        {.name = "particles",
         .build = [](double scale) { return fountain(scaled(1'000'000, scale)); },
         .check = particleCount},
        {.name = "few-particles",
         .build = [](double scale) { return fountain(scaled(1000, scale)); },
         .check = particleCount},
        {.name = "hud", .build = cubeBehindHud, .timedTicks = 200, .compare = compareWithQuad},
    };
    return all;
}

} // namespace kiln
