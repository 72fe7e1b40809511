#include "script/commands/Command.h"

#include "core/components/Velocity.h"
#include "core/world/ActiveCamera.h"
#include "core/world/Tags.h"
#include "core/world/WorldSpace.h"
#include "physics/Physics.h"
#include "physics/bodies/Body.h"
#include "physics/bodies/Gravity.h"
#include "physics/bodies/Inertia.h"
#include "physics/bodies/Solver.h"
#include "physics/characters/Footings.h"
#include "physics/characters/Orders.h"
#include "physics/characters/WalkOrders.h"
#include "physics/debug/Colliders.h"
#include "physics/navigation/Navigation.h"
#include "physics/queries/ContactPoints.h"
#include "physics/queries/Queries.h"
#include "script/commands/LayerArgument.h"

#include <algorithm>
#include <array>

namespace kiln::script {
namespace physical {
namespace {

Physics& physicsOf(const Request& request)
{
    return request.world().service<Physics>();
}

bool actsAsDynamic(Object object)
{
    const auto* body = object.find<Body>();
    return body && body->enabled && actingKind(object) == BodyKind::Dynamic && !hostOf(object);
}

// Bodies. Spin is in radians here, and only a dynamic body takes any notice of being pushed.

Result<Datum> bodyVelocity(const Request& request)
{
    const auto* found = request.object(0).find<Velocity>();
    const Velocity velocity = found ? *found : Velocity();
    return Datum(Value(request.flag(1) ? glm::radians(velocity.angular) : velocity.linear));
}

Result<Datum> setBodyVelocity(const Request& request)
{
    if (!actsAsDynamic(request.object(0)))
        return Datum();
    auto& velocity = request.object(0).write<Velocity>();
    if (request.flag(1))
        velocity.angular = glm::degrees(request.vector(2));
    else
        velocity.linear = request.vector(2);
    return Datum();
}

Result<Datum> pushBody(const Request& request)
{
    if (actsAsDynamic(request.object(0))) {
        auto& velocity = request.object(0).write<Velocity>();
        (request.flag(1) ? velocity.torque : velocity.force) += request.vector(2);
    }
    return Datum();
}

Result<Datum> strikeBody(const Request& request)
{
    strikeAt(request.object(0), request.vector(1), request.vector(2));
    return Datum();
}

Result<Datum> bodyInertia(const Request& request)
{
    return Datum(Value(inertiaOf(request.object(0))));
}

/// The component that counts for the whole scene. If there is none, the first object gets one.
template <class T> T* sceneSetting(const Request& request)
{
    World& world = request.world();
    const Slot found = firstAwake(world, world.column<T>().owners());
    const Object holder = world.at(found == noSlot ? world.first() : found);
    return holder ? &holder.write<T>() : nullptr;
}

Result<Datum> worldGravity(const Request& request)
{
    World& world = request.world();
    const Object holder = world.at(firstAwake(world, world.column<Gravity>().owners()));
    return Datum(Value((holder ? holder.read<Gravity>() : Gravity()).acceleration));
}

Result<Datum> setWorldGravity(const Request& request)
{
    if (auto* gravity = sceneSetting<Gravity>(request))
        gravity->acceleration = request.vector(0);
    return Datum();
}

template <int Solver::* Field, int Most> Result<Datum> tuneSolver(const Request& request)
{
    if (auto* solver = sceneSetting<Solver>(request))
        solver->*Field = static_cast<int>(request.number(0, 1, Most));
    return Datum();
}

template <float Solver::* Field> Result<Datum> tuneSleep(const Request& request)
{
    if (auto* solver = sceneSetting<Solver>(request))
        solver->*Field = static_cast<float>(request.number(0, 0.0, 1e6));
    return Datum();
}

Result<Datum> drawColliders(const Request& request)
{
    if (auto* colliders = sceneSetting<Colliders>(request))
        colliders->draw = request.flag(0);
    return Datum();
}

// Rays and contacts.

/// From the caster, start, end, tag, x-ray, mask and whether normals keep their side, to [object, point, normal].
Result<Datum> castBodyRay(const Request& request)
{
    const Result<LayerMask> mask = maskAt(request, 5);
    if (!mask)
        return mask.error();
    // One that has no body of its own casts from within its parent's.
    Object caster = request.object(0);
    if (const Object host = hostOf(caster))
        caster = host;
    else if (!caster.find<Body>())
        caster = caster.parent();
    const std::string& tag = request.text(3);
    const auto accepts = [&](Object other) {
        return other != caster && (!request.flag(4) || passesFilter(other, tag));
    };

    const glm::vec3 from = request.vector(1);
    glm::vec3 path = request.vector(2) - from;
    path *= std::min(1.0f, longestRay / glm::length(path));
    const std::optional<QueryHit> hit = castRay(physicsOf(request), from, from + path,
                                                {.mask = *mask, .accepts = accepts, .turnsNormals = !request.flag(6)});
    if (!hit || !passesFilter(hit->object, tag))
        return Datum();
    return Datum(Datum::List{request.datumOf(hit->object), Value(hit->point), Value(hit->normal)});
}

/// Gives [object, point, normal] for each body but triggers. Contacts are recorded from the first call on.
Result<Datum> bodyTouches(const Request& request)
{
    Contacts& contacts = physicsOf(request).contacts();
    contacts.want();
    Datum::List found;
    for (const Contacts::Touch& touch : contacts.of(request.object(0))) {
        const Body* body = touch.other ? touch.other.find<Body>() : nullptr;
        if (body && body->kind != BodyKind::Trigger)
            found.emplace_back(Datum::List{request.datumOf(touch.other), Value(touch.point), Value(touch.normal)});
    }
    return Datum(std::move(found));
}

/// As they now stand if the flag is set, or else from the last step.
Result<Datum> contactPoints(const Request& request)
{
    const auto find = request.flag(2) ? presentContacts : solvedContacts;
    const std::vector<ContactPoint> points = find(physicsOf(request), request.object(0), request.object(1));
    Datum::List found;
    found.reserve(points.size());
    for (const ContactPoint& each : points)
        found.emplace_back(
            Datum::List{Value(each.point), Value(each.otherPoint), Value(each.normal), Value(each.impulse)});
    return Datum(std::move(found));
}

// Characters and paths.

/// At this velocity for one tick, on top of its other orders. Gives the seconds that this is.
Result<Datum> walkCharacter(const Request& request)
{
    const Object object = request.object(0);
    const glm::vec3 velocity = glm::clamp(request.vector(1), -1e4f, 1e4f);
    request.world().service<Orders<WalkOrders>>().give(object).walk += glm::vec2(velocity);
    if (velocity.z != 0.0f)
        setWorldPosition(object, worldPosition(object) + glm::vec3(0.0f, 0.0f, velocity.z * request.tick.seconds));
    return Datum(Value(request.tick.seconds));
}

Result<Datum> jumpCharacter(const Request& request)
{
    request.world().service<Orders<WalkOrders>>().give(request.object(0)).jump = WalkOrders::Jump{.isAnother = true};
    return Datum();
}

Result<Datum> hasFooting(const Request& request)
{
    return Datum(Value(request.world().service<Footings>().of(request.object(0).slot()) != nullptr));
}

navigation::Pathfinder& pathfinderOf(const Request& request)
{
    physicsOf(request).currentCollider(request.object(0)); // Its shape may have changed in this tick.
    return request.world().service<navigation::Navigation>().pathfinderFor(request.object(0));
}

Result<Datum> findWalk(const Request& request)
{
    const navigation::Path path = pathfinderOf(request).find(request.vector(1), request.vector(2));
    Datum::List corners;
    corners.reserve(path.corners.size());
    for (const glm::vec3 corner : path.corners)
        corners.emplace_back(Value(corner));
    return Datum(std::move(corners));
}

Result<Datum> clearShareOfWalk(const Request& request)
{
    return Datum(Value(pathfinderOf(request).clearShare(request.vector(1), request.vector(2))));
}

constexpr auto table = std::to_array<Command>({
    {"body_velocity", "OB", bodyVelocity},
    {"set_body_velocity", "OBV", setBodyVelocity},
    {"push_body", "OBV", pushBody},
    {"strike_body", "OVV", strikeBody},
    {"body_inertia", "O", bodyInertia},
    {"world_gravity", "", worldGravity},
    {"set_world_gravity", "V", setWorldGravity},
    {"set_solver_steps", "N", tuneSolver<&Solver::steps, 16>},
    {"set_solver_iterations", "N", tuneSolver<&Solver::iterations, 200>},
    {"set_sleep_speed", "N", tuneSleep<&Solver::sleepSpeed>},
    {"set_sleep_spin", "N", tuneSleep<&Solver::sleepSpin>},
    {"draw_colliders", "B", drawColliders},
    {"cast_body_ray", "OVVTBAB", castBodyRay},
    {"body_touches", "O", bodyTouches},
    {"contact_points", "OOB", contactPoints},
    {"walk_character", "OV", walkCharacter},
    {"jump_character", "O", jumpCharacter},
    {"has_footing", "O", hasFooting},
    {"find_walk", "OVV", findWalk},
    {"clear_share_of_walk", "OVV", clearShareOfWalk},
});

} // namespace
} // namespace physical

std::span<const Command> physicsCommands()
{
    return physical::table;
}

} // namespace kiln::script
