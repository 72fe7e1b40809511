#include "app/bench/scenes/GameScenes.h"

#include "app/bench/scenes/PeerScenes.h"
#include "app/bench/scenes/Props.h"
#include "app/bench/scenes/SceneParts.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/world/World.h"
#include "game/particles/Emitters.h"

namespace kiln::bench {
namespace {

Scene outdoors()
{
    Scene scene;
    add(scene, {{{"Environment", "sky"}, "procedural"}});
    add(scene, aimed({4, -3, 5}, {}, {{{"Light", "kind"}, "sun"}}));
    return scene;
}

/// From 0 to 1, in no pattern that shows. Each index has eight such numbers.
float scatter(std::uint32_t index, std::uint32_t draw = 0)
{
    std::uint32_t bits = (8 * index + draw + 1) * 2654435761U;
    bits = (bits ^ bits >> 15) * 2246822519U;
    return static_cast<float>(bits >> 8) / (1 << 24);
}

} // namespace

Scene crowd(double scale)
{
    const Grid grid(25, 20, scale);
    Scene scene = outdoors();
    add(scene, camera(grid.zoom * glm::vec3(0, -34, 15), grid.zoom * glm::vec3(0, -4, 0), grid.zoom * 300));
    Record ground = matte({}, {0.2, 0.35, 0.12}, "plane");
    ground.add({ObjectKey::scale, glm::vec3(200 * grid.zoom, 200 * grid.zoom, 1)});
    add(scene, std::move(ground));
    constexpr std::array clips{"Run", "Run", "Cheer"};
    for (int i = 0; i < grid.count; ++i) {
        add(scene, {{ObjectKey::position, glm::vec3(1.8f * grid.cell(i), 0)},
                    {ObjectKey::rotation, glm::vec3(0, 0, 360 * scatter(i))},
                    {{"Mesh", "model"}, "models/fox.glb"},
                    {{"Animation", "clip"}, clips[i % clips.size()]},
                    {{"Animation", "time"}, scatter(i, 1)},
                    {ObjectKey::logic, "when Always() -> Motion(move: [0, 1, 0], turn: [0, 0, 90])\n"}});
    }
    return scene;
}

Scene level(double scale)
{
    const Grid grid(40, 30, scale);
    Scene scene = outdoors();
    const ObjectId walker =
        add(scene, {{ObjectKey::logic, "when Always() -> Motion(move: [0, 4, 0], turn: [0, 0, 5])\n"}});
    const float start = -40 * std::min(grid.zoom, 1.0f);
    add(scene, camera({0, start, 2.5}, {3, start + 10, 1.5}, 150), walker);
    const FieldKey textureKey{"Material", "base_color_texture"};
    for (int i = 0; i < grid.count; ++i) {
        const glm::vec3 place(5.0f * grid.cell(i), 0);
        const int prop = static_cast<int>(scatter(i) * propCount);
        add(scene, {{ObjectKey::position, place + glm::vec3(scatter(i, 1) - 0.5f, scatter(i, 2) - 0.5f, 0)},
                    {ObjectKey::rotation, glm::vec3(0, 0, 360 * scatter(i, 3))},
                    {ObjectKey::scale, glm::vec3(0.7f + 0.6f * scatter(i, 4))},
                    {{"Mesh", "model"}, propModel(prop)},
                    {textureKey, propTexture(prop)},
                    {{"Material", "roughness"}, 0.4 + 0.6 * scatter(prop)}});
        Record tile = matte(place, glm::vec3(0.6f), "plane");
        tile.add({ObjectKey::scale, glm::vec3(5, 5, 1)});
        tile.add({textureKey, propTexture(i % 3)});
        add(scene, std::move(tile));
    }
    return scene;
}

Scene sparks(double scale)
{
    const Grid grid(40, 25, scale);
    Scene scene = daylight();
    add(scene, camera(grid.zoom * glm::vec3(0, -60, 45), grid.zoom * glm::vec3(0, -6, 0), grid.zoom * 300));
    for (int i = 0; i < grid.count; ++i) {
        add(scene,
            {{ObjectKey::position, glm::vec3(2.0f * grid.cell(i), 0)},
             {ObjectKey::rotation, glm::vec3(20, 0, 360 * scatter(i))},
             {ObjectKey::logic, R"(when Always(pulse: true) -> AddObject(prefab: "spark.prefab", life: 0.15))"}});
    }
    return scene;
}

Result<> writeSpark(const std::filesystem::path& folder)
{
    return writeAtomically(folder / "spark.prefab", R"toml(format = 1

[objects.spark]
name = "Spark"
tags = ["sparks"]
Transform.scale = [0.3, 0.3, 0.3]
Mesh.primitive = "cube"
Material.base_color = [1, 0.5, 0.1]
properties.damage = 1
logic = "when Always() -> Motion(move: [0, 0, 30], turn: [0, 0, 360])"
)toml");
}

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

Scene cubeBehindHud(double scale)
{
    Scene scene = oneCube(scale);
    add(scene, {{{"Hud", "source"}, "BenchHud.qml"}, {FieldKey::property("score"), 1200}});
    return scene;
}

} // namespace kiln::bench
