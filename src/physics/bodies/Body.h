#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

enum class BodyKind { Static, Dynamic, Kinematic, Trigger, Character };
enum class BodyShape { Auto, Box, Sphere, Capsule, Cylinder, Cone, Hull, Mesh, Compound };
/// A bit for each of the world's axes.
enum class AxisLock { None, X, Y, Xy, Z, Xz, Yz, Xyz };

struct Body {
    static constexpr float lowestMass = 0.001f;

    BodyKind kind = BodyKind::Static;
    BodyShape shape = BodyShape::Auto;
    glm::vec3 size{0.0f};
    glm::vec3 offset{0.0f};
    float mass = 1.0f;
    float friction = 0.5f;
    float bounce = 0.0f;
    float damping = 0.04f;
    float spinDamping = 0.1f;
    float gravityScale = 1.0f;
    AxisLock lockMove = AxisLock::None;
    AxisLock lockTurn = AxisLock::None;
    bool continuous = false;
    bool maySleep = true;
    bool frozen = false;
    StringList layers;
    StringList mask;
    bool enabled = true;

    static void describe(TypeBuilder<Body>& type);
};

} // namespace kiln
