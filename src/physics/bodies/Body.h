#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

class Object;

enum class BodyKind { Static, Dynamic, Kinematic, Trigger, Character, Walkway };
enum class BodyShape { Auto, Box, Sphere, Capsule, Cylinder, Cone, Hull, Mesh, Compound };
enum class BounceMix { Higher, Product };
/// A bit for each of the world's axes.
enum class AxisLock { None, X, Y, Xy, Z, Xz, Yz, Xyz };

/// Whether gravity and forces move this kind.
inline bool falls(BodyKind kind)
{
    return kind == BodyKind::Dynamic || kind == BodyKind::Character;
}

/// 0 for each locked axis, and 1 for each free one.
glm::vec3 freedomOf(AxisLock lock);

/// What an object's Body acts as now: a frozen, followed or carried one is kinematic, or a trigger if carried and not
/// solid.
BodyKind actingKind(Object object);

/// The object whose shape takes in that of a merged Body. False if the object collides by itself.
Object hostOf(Object object);

struct Body {
    BodyKind kind = BodyKind::Static;
    BodyShape shape = BodyShape::Auto;
    Name model;
    glm::vec3 size{0.0f};
    glm::vec3 offset{0.0f};
    bool centered = false;
    bool merged = false;
    bool ghost = false;
    float mass = 1.0f;
    float inertiaScale = 1.0f;
    float friction = 0.5f;
    float bounce = 0.0f;
    BounceMix bounceMix = BounceMix::Higher;
    float damping = 0.04f;
    float spinDamping = 0.1f;
    float gravityScale = 1.0f;
    glm::vec3 pull{0.0f};
    float minSpeed = 0.0f;
    float maxSpeed = 0.0f;
    float minSpin = 0.0f;
    float maxSpin = 0.0f;
    AxisLock lockMove = AxisLock::None;
    AxisLock lockTurn = AxisLock::None;
    bool tumbles = true;
    bool continuous = false;
    bool maySleep = true;
    bool frozen = false;
    StringList layers;
    StringList mask;
    bool enabled = true;

    /// `mass`, within the range that the solver can work with.
    float simulatedMass() const;
    /// How it falls in a scene with this gravity, in m/s².
    glm::vec3 fall(glm::vec3 gravity) const { return gravity * gravityScale + pull; }

    /// For a field that is an AxisLock.
    static StringList axisNames() { return {"none", "x", "y", "xy", "z", "xz", "yz", "xyz"}; }
    static void describe(TypeBuilder<Body>& type);
};

} // namespace kiln
