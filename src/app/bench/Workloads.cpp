#include "app/bench/Workloads.h"

#include "app/bench/HudCost.h"
#include "core/base/Text.h"
#include "core/components/Transform.h"
#include "core/components/Velocity.h"
#include "core/scene/Scene.h"
#include "core/world/World.h"
#include "game/particles/Emitters.h"

namespace kiln {
namespace {

const FieldKey positionKey{"Transform", "position"};
const FieldKey logicKey = FieldKey::bare("logic");

ObjectId add(Scene& scene, Record record, ObjectId parent = {})
{
    const ObjectId id = generateObjectId();
    [[maybe_unused]] const Result<> added = scene.insert({id, parent, std::move(record)});
    assert(added);
    return id;
}

Record aimed(glm::vec3 from, glm::vec3 to, Record record)
{
    Transform transform{.position = from};
    transform.lookAt(to);
    record.add({positionKey, from});
    record.add({{"Transform", "rotation"}, transform.euler()});
    return record;
}

Record camera(glm::vec3 eye, glm::vec3 target, double farClip = 300)
{
    return aimed(eye, target, {{{"Camera", "fov"}, 60}, {{"Camera", "near"}, 0.5}, {{"Camera", "far"}, farClip}});
}

Scene daylight(double ambient = 0.25, double sun = 0.75, const char* toneMap = "neutral")
{
    Scene scene;
    add(scene, {{{"Environment", "ambient"}, ambient},
                {{"Environment", "background"}, glm::vec3(0.1f)},
                {{"Environment", "tone_map"}, toneMap}});
    add(scene, aimed({2, -3, 6}, {},
                     {{{"Light", "kind"}, "sun"}, {{"Light", "strength"}, sun}, {{"Light", "shadows"}, false}}));
    return scene;
}

glm::vec3 colorOf(int index)
{
    return glm::vec3(64 + 67 * index % 191, 64 + 101 * index % 181, 64 + 139 * index % 179) / 255.0f;
}

Record matte(glm::vec3 position, glm::vec3 color, const char* shape = "cube")
{
    return {{positionKey, position},
            {{"Mesh", "primitive"}, shape},
            {{"Material", "base_color"}, color},
            {{"Material", "roughness"}, 1}};
}

std::string spin(double degreesPerSecond)
{
    return concat("when Always() -> Motion(turn: [0, 0, ", degreesPerSecond, "])\n");
}

/// 10,000 cubes, each with a material of its own.
Scene cubeField(bool turning)
{
    Scene scene = daylight();
    add(scene, camera({0, -70, 115}, {0, -12, 0}));
    for (int i = 0; i < 10'000; ++i) {
        const int row = i / 125;
        Record record = matte(1.6f * glm::vec3(i % 125 - 62, row - 39.5, 0), colorOf(i));
        if (turning)
            record.add({logicKey, spin(glm::degrees(1 + 0.25 * (i % 7)))});
        add(scene, std::move(record));
    }
    return scene;
}

/// 100,000 cubes, a few of them in view of a turning camera.
Scene culling()
{
    Scene scene = daylight();
    const ObjectId tripod = add(scene, {{logicKey, spin(180)}});
    add(scene, camera({0, 0, 12}, {1, 0, 11.75}, 132), tripod);
    for (int i = 0; i < 100'000; ++i) {
        const int row = i / 400;
        add(scene, matte(3.0f * glm::vec3(i % 400 - 199.5, row - 124.5, 0), colorOf(i % 7)));
    }
    return scene;
}

/// 256 point lights that each circle over a floor with 400 cubes.
Scene circlingLights()
{
    const glm::vec3 grey(0.8f);
    Scene scene = daylight(0.05, 0.15, "none"); // The neutral curve would give the floor the background's grey.
    add(scene, camera({0, -52, 46}, {0, -10, 0}));
    for (int i = 0; i < 400; ++i) {
        const int row = i / 20;
        add(scene, matte({4 * (i % 20 - 9.5), 4 * (row - 9.5), 0.5}, grey));
    }
    Record floor = matte({}, grey, "plane");
    floor.add({{"Transform", "scale"}, glm::vec3(80, 80, 1)});
    add(scene, std::move(floor));
    for (int i = 0; i < 256; ++i) {
        const int row = i / 16;
        const ObjectId pivot = add(scene, {{positionKey, glm::vec3(5 * (i % 16 - 7.5), 5 * (row - 7.5), 1.5)},
                                           {{"Transform", "rotation"}, glm::vec3(0, 0, glm::degrees(1.0 * i))},
                                           {logicKey, spin(glm::degrees(2.0))}});
        add(scene,
            {{positionKey, glm::vec3(1.5, 0, 0)},
             {{"Light", "color"}, colorOf(i)},
             {{"Light", "strength"}, 0.13},
             {{"Light", "range"}, 4},
             {{"Light", "shadows"}, false}},
            pivot);
    }
    return scene;
}

/// 100,000 objects that each move and count while `sensor` is positive.
Scene walkers(std::string_view sensor)
{
    Scene scene;
    for (int i = 0; i < 100'000; ++i) {
        const std::string rule = concat("when ", sensor, " -> Motion(move: [", i % 3 - 1, ", ", i % 5 - 2,
                                        ", 1]), Property(name: \"count\", add: 1)\n");
        const int row = i / 400;
        add(scene, {{positionKey, glm::vec3(i % 400, row, 0)}, {FieldKey::property("count"), 0}, {logicKey, rule}});
    }
    return scene;
}

double meanHeightPlusCount(World& world)
{
    const Column<Value>& counts = world.property("count");
    double total = 0;
    for (const Slot slot : counts.owners())
        total += world.worldMatrix(slot)[3].z + *counts.read(slot).number();
    return total / static_cast<double>(counts.owners().size());
}

/// 2,000 cubes that fall into a heap.
Scene heap()
{
    Scene scene;
    for (int i = 0; i < 2000; ++i) {
        const int layer = i / 100;
        const glm::vec2 cell(i % 10, i / 10 % 10);
        const glm::quat tilt = glm::angleAxis(0.1f * static_cast<float>(i % 7 - 3), glm::normalize(glm::vec3(1.0f)));
        add(scene, {{positionKey, glm::vec3(1.5f * (cell - 4.5f) + 0.6f * (layer % 2), 1 + 1.5 * layer)},
                    {{"Transform", "rotation"}, Transform{.rotation = tilt}.euler()},
                    {{"Mesh", "primitive"}, "cube"},
                    {{"Body", "kind"}, "dynamic"},
                    {{"Body", "damping"}, 0},
                    {{"Body", "spin_damping"}, 0},
                    {{"Body", "may_sleep"}, false}});
    }
    add(scene, {{positionKey, glm::vec3(0, 0, -1)},
                {{"Transform", "scale"}, glm::vec3(200, 200, 2)},
                {{"Mesh", "primitive"}, "cube"},
                {{"Body", "kind"}, "static"}});
    return scene;
}

double meanHeightOfMovers(World& world)
{
    const std::span<const Slot> movers = world.column<Velocity>().owners();
    double total = 0;
    for (const Slot slot : movers)
        total += world.worldMatrix(slot)[3].z;
    return total / static_cast<double>(movers.size());
}

/// A fountain that keeps `count` particles alive, which fall, slow down and bounce.
Scene fountain(int count)
{
    constexpr double lifetime = 2;
    Scene scene;
    add(scene, {{{"Environment", "background"}, glm::vec3(0.0f)}});
    add(scene, camera({0, -26, 7}, {0, 0, 3}));
    add(scene, {{{"Particles", "rate"}, count / lifetime},
                {{"Particles", "lifetime"}, lifetime},
                {{"Particles", "lifetime_variation"}, 0},
                {{"Particles", "prewarm"}, true},
                {{"Particles", "seed"}, 1},
                {{"Particles", "speed"}, 16},
                {{"Particles", "speed_variation"}, 0.7},
                {{"Particles", "spread"}, 110},
                {{"Particles", "gravity"}, 1},
                {{"Particles", "drag"}, 0.2},
                {{"Particles", "floor"}, true},
                {{"Particles", "size"}, 0.02}});
    return scene;
}

double particleCount(World& world)
{
    double total = 0;
    for (const particles::Emitter& emitter : world.service<particles::Emitters>().all())
        total += emitter.track()->count();
    return total;
}

Scene cubeBehindHud()
{
    Scene scene = oneCube();
    add(scene, {{{"Hud", "source"}, "BenchHud.qml"}, {FieldKey::property("score"), 1200}});
    return scene;
}

} // namespace

Scene oneCube()
{
    Scene scene = daylight();
    add(scene, camera({3, -4, 2.5}, {}));
    add(scene, matte({}, colorOf(1)));
    return scene;
}

std::span<const Workload> workloads()
{
    constexpr int idleTicks = 10'000; // Thirty such ticks are too short to time.
    static const Workload all[] = {
        {.name = "materials", .build = [] { return cubeField(false); }},
        {.name = "movers", .build = [] { return cubeField(true); }},
        {.name = "culling", .build = culling},
        {.name = "lights", .build = circlingLights},
        {.name = "logic",
         .build = [] { return walkers("Always(pulse: true)"); },
         .drawn = false,
         .check = meanHeightPlusCount},
        {.name = "idle-key",
         .build = [] { return walkers(R"(Keyboard(key: "Space", pulse: true))"); },
         .drawn = false,
         .timedTicks = idleTicks,
         .check = meanHeightPlusCount},
        {.name = "idle-message",
         .build = [] { return walkers(R"(Message(subject: "go"))"); },
         .drawn = false,
         .timedTicks = idleTicks,
         .check = meanHeightPlusCount},
        {.name = "physics",
         .build = heap,
         .drawn = false,
         .warmUpTicks = 0,
         .timedTicks = 300,
         .check = meanHeightOfMovers},
        {.name = "particles", .build = [] { return fountain(1'000'000); }, .check = particleCount},
        {.name = "few-particles", .build = [] { return fountain(1000); }, .check = particleCount},
        {.name = "hud", .build = cubeBehindHud, .timedTicks = 200, .compare = compareWithQuad},
        {.name = "startup", .build = oneCube, .warmUpTicks = 0, .timedTicks = 1},
    };
    return all;
}

} // namespace kiln
