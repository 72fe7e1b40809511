#pragma once

#include "core/scene/Scene.h"

namespace kiln::bench {

/// At least 1.
int scaled(int count, double scale);

/// Places 1 m apart around the origin. With `scale` times as many, it keeps its shape.
struct Grid {
    Grid(int columns, int rows, double scale);

    glm::vec2 cell(int index) const;

    int count;
    int columns;
    float zoom; ///< How much wider it is than at a scale of 1.
};

ObjectId add(Scene& scene, Record record, ObjectId parent = {});

/// Adds a place and a direction.
Record aimed(glm::vec3 from, glm::vec3 to, Record record);
Record camera(glm::vec3 eye, glm::vec3 target, double farClip = 300);
/// Even light and a sun. As in the other engines, there are no shadows and no tone curve.
Scene daylight(double ambient = 0.25, double sun = 0.75);
glm::vec3 colorOf(int index);
/// With no highlight, as in the other engines.
Record matte(glm::vec3 position, glm::vec3 color, const char* shape = "cube");
/// Logic that turns about Z.
std::string spin(double degreesPerSecond);

} // namespace kiln::bench
