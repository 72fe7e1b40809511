#include "physics/bodies/Body.h"

#include "core/components/Attachment.h"
#include "core/world/World.h"

#include <algorithm>

namespace kiln {

glm::vec3 freedomOf(AxisLock lock)
{
    const auto along = [lock](int axis) { return (static_cast<int>(lock) >> axis & 1) != 0 ? 0.0f : 1.0f; };
    return {along(0), along(1), along(2)};
}

BodyKind actingKind(Object object)
{
    const auto& body = object.read<Body>();
    if (body.kind == BodyKind::Walkway)
        return body.kind;
    if (const auto* attachment = object.find<Attachment>(); attachment && object.parent())
        return attachment->solid && body.kind != BodyKind::Trigger ? BodyKind::Kinematic : BodyKind::Trigger;
    const bool isHeld = body.frozen || object.standing().role == Standing::Role::Followed;
    return falls(body.kind) && isHeld ? BodyKind::Kinematic : body.kind;
}

Object hostOf(Object object)
{
    Object host;
    const Body* body = object.find<Body>();
    for (Object above = object.parent(); above && body && body->merged; above = above.parent()) {
        if (const auto* found = above.find<Body>()) {
            host = above;
            body = found;
        }
    }
    return host && body->kind != BodyKind::Character ? host : Object();
}

float Body::simulatedMass() const
{
    // From about 1e7 kg, Bullet takes the inverse for 0 and gives the body no contacts with what is static.
    return std::clamp(mass, 0.001f, 1e6f);
}

void Body::describe(TypeBuilder<Body>& type)
{
    const StringList dynamic{"dynamic"};
    const StringList falling{"dynamic", "character"};
    const StringList solid{"static", "dynamic", "kinematic"};
    const StringList axes = axisNames();

    type.name("Body").doc("Makes the object collide.");
    type.choice("kind", &Body::kind, {"static", "dynamic", "kinematic", "trigger", "character", "walkway"})
        .alwaysWritten()
        .doc("It stays put; falls and is pushed; is moved by logic and pushes; only senses; walks; or only bears "
             "paths.");
    type.choice("shape", &Body::shape,
                {"auto", "box", "sphere", "capsule", "cylinder", "cone", "hull", "mesh", "compound"})
        .doc("Fitted to the mesh. A compound joins a model's parts and the meshes of children that have no Body.");
    type.field("model", &Body::model).asset(AssetKind::Model).doc("The shape is fitted to this in place of the Mesh.");
    type.field("size", &Body::size)
        .min(0)
        .unit("m")
        .when("shape", {"auto", "box", "sphere", "capsule", "cylinder", "cone", "hull", "mesh"})
        .doc("From side to side, before the object's scale. A part that is 0 is fitted.");
    type.field("offset", &Body::offset).unit("m").doc("Moves the shape from where it is fitted, before scale.");
    type.field("centered", &Body::centered)
        .doc("Puts a box, sphere, capsule, cylinder or cone around the object's origin, and a dynamic body's mass at "
             "it.");
    type.field("merged", &Body::merged).doc("Adds its shape to that of the body above it, and is no body of its own.");
    type.field("ghost", &Body::ghost)
        .when("kind", {"static", "dynamic", "kinematic", "character"})
        .doc("Other bodies pass through it. Sensors, rays and the pointer still find it.");
    type.field("mass", &Body::mass).min(0.001).max(1e6).unit("kg").when("kind", falling).doc("Centred in the shape.");
    type.field("inertia_scale", &Body::inertiaScale)
        .min(0.001)
        .max(1000)
        .slider(0.1, 4)
        .when("kind", dynamic)
        .doc("Above 1, it is harder to spin than its shape and mass say.");
    type.field("friction", &Body::friction)
        .min(0)
        .slider(0, 2)
        .when("kind", solid)
        .doc("A contact has the geometric mean of the two bodies' values.");
    type.field("bounce", &Body::bounce)
        .range(0, 1)
        .when("kind", solid)
        .doc("The share of speed that a hit gives back.");
    type.choice("bounce_mix", &Body::bounceMix, {"higher", "product"})
        .when("kind", solid)
        .doc("A hit has the higher `bounce` of the two bodies, or their product if either asks for that.");
    type.field("damping", &Body::damping).range(0, 1).when("kind", dynamic).doc("The share of speed lost in a second.");
    type.field("spin_damping", &Body::spinDamping).range(0, 1).when("kind", dynamic).doc("Likewise, of its spin.");
    type.field("gravity_scale", &Body::gravityScale).slider(0, 3).when("kind", falling).doc("0 floats.");
    type.field("pull", &Body::pull).unit("m/s²").when("kind", falling).doc("Its own gravity, on top of the scene's.");
    type.field("min_speed", &Body::minSpeed)
        .min(0)
        .unit("m/s")
        .when("kind", dynamic)
        .doc("While it moves at all, it goes at least this fast.");
    type.field("max_speed", &Body::maxSpeed).min(0).unit("m/s").when("kind", dynamic).doc("0 is no limit.");
    type.field("min_spin", &Body::minSpin).min(0).unit("deg/s").when("kind", dynamic).doc("As `min_speed`.");
    type.field("max_spin", &Body::maxSpin).min(0).unit("deg/s").when("kind", dynamic).doc("0 is no limit.");
    type.choice("lock_move", &Body::lockMove, axes).when("kind", dynamic).doc("World axes that it cannot move along.");
    type.choice("lock_turn", &Body::lockTurn, axes).when("kind", dynamic).doc("World axes that it cannot turn about.");
    type.field("tumbles", &Body::tumbles)
        .when("kind", dynamic)
        .doc("If false, contacts and joints cannot turn it, but a torque or a spin from logic can.");
    type.field("continuous", &Body::continuous)
        .when("kind", dynamic)
        .doc("Checks its whole path, so that it cannot pass through thin things at speed.");
    type.field("may_sleep", &Body::maySleep)
        .when("kind", dynamic)
        .doc("Whether it stops being simulated while it lies still.");
    type.field("frozen", &Body::frozen).when("kind", falling).doc("Makes it act as a kinematic body for now.");
    type.field("layers", &Body::layers).doc("The names of the layers that it is in; 'default' if none.");
    type.field("mask", &Body::mask).doc("The layers that it meets; all if none. '!name' leaves one out.");
    type.field("enabled", &Body::enabled).doc("While false, it neither collides nor falls.");
}

} // namespace kiln
