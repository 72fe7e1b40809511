#include "app/bench/scenes/PeerScenes.h"

#include "app/bench/scenes/SceneParts.h"
#include "core/base/Text.h"
#include "core/components/Transform.h"
#include "core/components/Velocity.h"
#include "core/world/World.h"

namespace kiln::bench {

Scene cubeField(double scale, bool turning)
{
    const Grid grid(125, 80, scale);
    Scene scene = daylight();
    add(scene, camera(grid.zoom * glm::vec3(0, -70, 115), grid.zoom * glm::vec3(0, -12, 0), grid.zoom * 300));
    for (int i = 0; i < grid.count; ++i) {
        Record record = matte({1.6f * grid.cell(i), 0}, colorOf(i));
        if (turning)
            record.add({ObjectKey::logic, spin(glm::degrees(1 + 0.25 * (i % 7)))});
        add(scene, std::move(record));
    }
    return scene;
}

Scene culling(double scale)
{
    Scene scene = daylight();
    const ObjectId tripod = add(scene, {{ObjectKey::logic, spin(180)}});
    add(scene, camera({0, 0, 12}, {1, 0, 11.75}, 132), tripod);
    const int rowsEachWay = scaled(125, scale);
    for (int row = 125 - rowsEachWay; row < 125 + rowsEachWay; ++row) {
        for (int column = 0; column < 400; ++column)
            add(scene,
                matte(3.0f * glm::vec3(column - 199.5, row - 124.5, 0), colorOf(std::abs(400 * row + column) % 7)));
    }
    return scene;
}

Scene circlingLights(double scale)
{
    const glm::vec3 grey(0.8f);
    const Grid cubes(20, 20, scale);
    Scene scene = daylight(0.05, 0.15);
    add(scene, camera(cubes.zoom * glm::vec3(0, -52, 46), cubes.zoom * glm::vec3(0, -10, 0), cubes.zoom * 300));
    for (int i = 0; i < cubes.count; ++i)
        add(scene, matte({4.0f * cubes.cell(i), 0.5}, grey));
    Record floor = matte({}, grey, "plane");
    floor.add({ObjectKey::scale, glm::vec3(80 * cubes.zoom, 80 * cubes.zoom, 1)});
    add(scene, std::move(floor));

    const Grid lights(16, 16, scale);
    for (int i = 0; i < lights.count; ++i) {
        const ObjectId pivot = add(scene, {{ObjectKey::position, glm::vec3(5.0f * lights.cell(i), 1.5)},
                                           {ObjectKey::rotation, glm::vec3(0, 0, glm::degrees(1.0 * i))},
                                           {ObjectKey::logic, spin(glm::degrees(2.0))}});
        add(scene,
            {{ObjectKey::position, glm::vec3(1.5, 0, 0)},
             {{"Light", "color"}, colorOf(i)},
             {{"Light", "strength"}, 0.13},
             {{"Light", "range"}, 4},
             {{"Light", "shadows"}, false}},
            pivot);
    }
    return scene;
}

Scene walkers(double scale, std::string_view sensor)
{
    Scene scene;
    for (int i = 0; i < scaled(100'000, scale); ++i) {
        const std::string rule = concat("when ", sensor, " -> Motion(move: [", i % 3 - 1, ", ", i % 5 - 2,
                                        ", 1]), Property(name: \"count\", add: 1)\n");
        const int row = i / 400;
        add(scene, {{ObjectKey::position, glm::vec3(i % 400, row, 0)},
                    {FieldKey::property("count"), 0},
                    {ObjectKey::logic, rule}});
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

Scene heap(double scale)
{
    // A wider heap would stay taller, with more contacts for each cube. So it grows by having more heaps.
    constexpr float apart = 100;
    const Grid heaps(1, 1, std::ceil(scale));
    const Grid layer(10, 10, scale / heaps.count);
    Scene scene;
    for (int cube = 0; cube < 20 * layer.count * heaps.count; ++cube) {
        const int i = cube % (20 * layer.count);
        const int height = i / layer.count;
        const glm::vec2 middle = apart * heaps.cell(cube / (20 * layer.count));
        const glm::quat tilt = glm::angleAxis(0.1f * static_cast<float>(i % 7 - 3), glm::normalize(glm::vec3(1.0f)));
        add(scene, {{ObjectKey::position,
                     glm::vec3(middle + 1.5f * layer.cell(i % layer.count) + 0.6f * (height % 2), 1 + 1.5 * height)},
                    {ObjectKey::rotation, Transform{.rotation = tilt}.euler()},
                    {{"Mesh", "primitive"}, "cube"},
                    {{"Body", "kind"}, "dynamic"},
                    {{"Body", "damping"}, 0},
                    {{"Body", "spin_damping"}, 0},
                    {{"Body", "may_sleep"}, false}});
    }
    const float width = 2 * apart * heaps.zoom;
    add(scene, {{ObjectKey::position, glm::vec3(0, 0, -1)},
                {ObjectKey::scale, glm::vec3(width, width, 2)},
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

Scene oneCube(double scale)
{
    const Grid grid(1, 1, scale);
    Scene scene = daylight();
    add(scene, camera(std::max(grid.zoom, 1.0f) * glm::vec3(3, -4, 2.5), {}));
    for (int i = 0; i < grid.count; ++i)
        add(scene, matte({1.6f * grid.cell(i), 0}, colorOf(i + 1)));
    return scene;
}

} // namespace kiln::bench
