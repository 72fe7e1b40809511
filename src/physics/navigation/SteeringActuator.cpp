#include "physics/navigation/SteeringActuator.h"

#include "core/base/Text.h"
#include "core/components/Velocity.h"
#include "core/world/WorldSpace.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/constraints/Turn.h"
#include "physics/navigation/Navigation.h"

namespace kiln::navigation {
namespace {

constexpr glm::vec3 level(1.0f, 1.0f, 0.0f);
/// In metres. A body that physics moves never gets exactly anywhere.
constexpr float nearEnough = 0.01f;
constexpr float cornerReach = 0.1f;

} // namespace

void SteeringActuator::link(logic::Linker& linker)
{
    m_goesToPoint = linker.requireOneOf({"object", "point"}) == 1U;
    if (m_flies && m_mode == Mode::Path)
        linker.fail("fly", "a path keeps to the ground, so it cannot go with 'fly'");
    m_physics = &linker.world().service<Physics>();
    m_navigation = &linker.world().service<Navigation>();
    m_walkOrders = &linker.world().service<Orders<WalkOrders>>();
}

bool SteeringActuator::run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const
{
    const bool goesOn = steer(call, subject, cue, task);
    if (!goesOn) {
        task.walkerPass.reset();
        task.goalPass.reset();
    }
    return goesOn;
}

bool SteeringActuator::steer(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const
{
    const Object target = subject.target;
    const Object object = m_object(call, subject);
    const glm::vec3 goal = object ? worldPosition(object) : m_point(call, subject);
    const float distance = m_distance(call, subject);
    const float speed = m_speed(call, subject);
    const float turn = glm::radians(m_turn(call, subject));
    const float seconds = call.tick.seconds;
    if (!cue.held || call.failed())
        return false;
    m_navigation->walkers().hold(task.walkerPass, target);
    if (m_mode == Mode::Path)
        m_navigation->goals().hold(task.goalPass, staysClearOf(object, distance) ? object : Object());
    if (cue.first || seconds == 0 || (!object && !m_goesToPoint) || target.world().isAsleep(target.slot()))
        return true;

    const std::optional<Leg> leg = m_mode == Mode::Path
                                       ? pathLeg(target, goal, distance, speed * seconds, seconds, task.route)
                                       : straightLeg(target, goal, distance);
    if (!leg) {
        // One that has walked and then lost the ground has only fallen off.
        if (!task.isUnderWay)
            call.fail(concat(logic::labelOf(target), " has no static body to walk on"));
        return true;
    }
    if (!(leg->metres > nearEnough)) {
        if (std::exchange(task.isUnderWay, false))
            drive(target, glm::vec3(0.0f), seconds, task);
        return !m_terminates;
    }
    task.isUnderWay = true;
    drive(target, leg->direction * std::min(speed, leg->metres / seconds), seconds, task);
    face(target, leg->direction, turn * seconds);
    return true;
}

/// Whether the goal has a body that ends within `distance` of its middle. A larger one, such as a deck or a house, has
/// to be walked onto or around.
bool SteeringActuator::staysClearOf(Object goal, float distance) const
{
    const Collider* collider = m_physics->colliderOf(goal);
    if (!collider)
        return false;
    btVector3 low;
    btVector3 high;
    collider->getAabb(low, high);
    return std::max(high.x() - low.x(), high.y() - low.y()) / 2 <= distance;
}

SteeringActuator::Leg SteeringActuator::straightLeg(Object target, glm::vec3 goal, float distance) const
{
    const glm::vec3 way = (goal - worldPosition(target)) * (m_flies ? glm::vec3(1.0f) : level);
    const float gap = glm::length(way);
    const glm::vec3 direction = std::isnormal(gap) ? way / gap : glm::vec3(0.0f, -1.0f, 0.0f);
    return m_mode == Mode::Seek ? Leg{direction, gap - distance} : Leg{-direction, distance - gap};
}

std::optional<SteeringActuator::Leg> SteeringActuator::pathLeg(Object target, glm::vec3 goal, float distance,
                                                               float stride, float seconds, Route& route) const
{
    const glm::vec3 position = worldPosition(target);
    route.update(m_navigation->pathfinderFor(target), position, goal, seconds, std::max(stride, cornerReach));
    if (!route.exists())
        return std::nullopt;
    const glm::vec3 way = (route.nextCorner() - position) * level;
    const float gap = glm::length(way);
    if (gap <= nearEnough)
        return Leg();
    return Leg{way / gap, std::min(gap, route.metresLeft(position) - std::max(distance - route.shortfall(), 0.0f))};
}

void SteeringActuator::drive(Object target, glm::vec3 velocity, float seconds, Task& task) const
{
    const Collider* collider = m_physics->collider(target.slot());
    const BodyKind kind = collider ? collider->kind() : BodyKind::Kinematic;
    if (kind == BodyKind::Dynamic) {
        glm::vec3& linear = target.write<Velocity>().linear;
        linear = {velocity.x, velocity.y, m_flies ? velocity.z : linear.z};
    } else if (kind == BodyKind::Character && !m_flies) {
        m_walkOrders->give(target).walk += glm::vec2(velocity);
    } else {
        glm::vec3 step = velocity * seconds;
        if (m_mode == Mode::Path)
            step.z = riseAfter(target, step, task);
        setWorldPosition(target, worldPosition(target) + step);
    }
}

/// Nothing else keeps such a target on the ground, so it rises and falls as that does.
float SteeringActuator::riseAfter(Object target, glm::vec3 step, Task& task) const
{
    Pathfinder& pathfinder = m_navigation->pathfinderFor(target);
    const auto heightAt = [&pathfinder](glm::vec3 point) -> std::optional<float> {
        const std::optional<glm::vec3> ground = pathfinder.groundAt(point);
        return ground ? std::optional(ground->z) : std::nullopt;
    };
    const glm::vec3 position = worldPosition(target);
    const std::optional<float> before = task.ground ? task.ground : heightAt(position);
    task.ground = heightAt(position + step);
    return before && task.ground ? *task.ground - *before : 0.0f;
}

void SteeringActuator::face(Object target, glm::vec3 direction, float radians) const
{
    const glm::quat rotation = worldRotation(target);
    glm::vec3 ahead = rotation * directionOf(m_facing);
    if (!m_flies && glm::length(ahead * level) > 0.1f)
        ahead *= level; // It keeps its tilt.
    const physics::Turn turn = physics::Turn::between(ahead, direction);
    if (const float angle = std::min(turn.radians, radians); angle > 1e-4f)
        setWorldRotation(target, glm::angleAxis(angle, turn.axis) * rotation);
}

} // namespace kiln::navigation
