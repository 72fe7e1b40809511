#include "app/bench/scenes/SceneParts.h"

#include "core/base/Text.h"
#include "core/components/Transform.h"

namespace kiln::bench {

int scaled(int count, double scale)
{
    return std::max(1, static_cast<int>(std::lround(count * scale)));
}

Grid::Grid(int columns, int rows, double scale)
    : count(scaled(columns * rows, scale))
    , columns(scaled(columns, std::sqrt(scale)))
    , zoom(static_cast<float>(std::sqrt(scale)))
{}

glm::vec2 Grid::cell(int index) const
{
    const int rows = (count + columns - 1) / columns;
    return glm::vec2(index % columns, index / columns) - glm::vec2(columns - 1, rows - 1) / 2.0f;
}

ObjectId add(Scene& scene, Record record, ObjectId parent)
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
    record.add({ObjectKey::position, from});
    record.add({ObjectKey::rotation, transform.euler()});
    return record;
}

Record camera(glm::vec3 eye, glm::vec3 target, double farClip)
{
    return aimed(eye, target, {{{"Camera", "fov"}, 60}, {{"Camera", "near"}, 0.5}, {{"Camera", "far"}, farClip}});
}

Scene daylight(double ambient, double sun)
{
    Scene scene;
    add(scene, {{{"Environment", "ambient"}, ambient},
                {{"Environment", "background"}, glm::vec3(0.1f)},
                {{"Environment", "tone_map"}, "none"}});
    add(scene, aimed({2, -3, 6}, {},
                     {{{"Light", "kind"}, "sun"}, {{"Light", "strength"}, sun}, {{"Light", "shadows"}, false}}));
    return scene;
}

glm::vec3 colorOf(int index)
{
    return glm::vec3(64 + index % 191 * 67 % 191, 64 + index % 181 * 101 % 181, 64 + index % 179 * 139 % 179) / 255.0f;
}

Record matte(glm::vec3 position, glm::vec3 color, const char* shape)
{
    return {{ObjectKey::position, position},
            {{"Mesh", "primitive"}, shape},
            {{"Material", "base_color"}, color},
            {{"Material", "roughness"}, 1},
            {{"Material", "specular"}, 0}};
}

std::string spin(double degreesPerSecond)
{
    return concat("when Always() -> Motion(turn: [0, 0, ", degreesPerSecond, "])\n");
}

} // namespace kiln::bench
