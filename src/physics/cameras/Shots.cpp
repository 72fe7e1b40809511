#include "physics/cameras/Shots.h"

#include "core/world/Tick.h"
#include "core/world/WorldSpace.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/constraints/Turn.h"
#include "physics/queries/Queries.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

constexpr glm::vec3 worldUp{0.0f, 0.0f, 1.0f};

/// The share of a gap that is closed in `seconds`, by closing `perTick` of it in each sixtieth.
float closedShare(float perTick, float seconds)
{
    return 1 - std::pow(1 - std::min(perTick, 1.0f), seconds * ticksPerSecond);
}

/// A part of the turn about Z that takes one direction to another, as seen from above.
glm::quat swingTowards(glm::vec2 from, glm::vec2 to, float perSecond, float seconds)
{
    const bool isDefined = glm::length(from) > 1e-3f && glm::length(to) > 1e-3f;
    const float angle = isDefined ? physics::angleBetween(from, to) : 0.0f;
    return glm::angleAxis(angle * closedShare(perSecond / ticksPerSecond, seconds), worldUp);
}

/// The origin of a model is often at its feet, where a sweep would start in the floor.
glm::vec3 middleOf(const Physics& physics, Object subject)
{
    const Collider* collider = physics.collider(subject.slot());
    return collider ? toGlm(collider->getWorldTransform().getOrigin()) : worldPosition(subject);
}

/// As far towards `to` as scenery lets a ball go. What walks or tumbles past would only make the camera twitch.
glm::vec3 stopAtWalls(const Physics& physics, Object subject, float radius, glm::vec3 from, glm::vec3 to)
{
    const QueryFilter filter{.ignored = subject,
                             .accepts =
                                 [&physics](Object other) {
                                     const BodyKind kind = physics.collider(other.slot())->kind();
                                     return kind == BodyKind::Static || kind == BodyKind::Kinematic;
                                 },
                             .findsGhosts = false};
    const std::optional<QueryHit> wall = radius > 0 ? sweepSphere(physics, radius, from, to, filter) : std::nullopt;
    return wall ? from + glm::normalize(to - from) * wall->distance : to;
}

} // namespace

void ChaseShot::take(const Physics& physics, Object camera, Object subject, float seconds) const
{
    const glm::vec3 aim = worldPosition(subject);
    glm::vec3 offset = worldPosition(camera) - aim;
    const glm::vec3 behind = worldRotation(subject) * -front;
    if (glm::length(glm::vec2(offset)) < 1e-3f) // From straight above there is no way back.
        offset += behind * 0.01f;

    offset.z += (height - offset.z) * closedShare(1.0f / 16, seconds);
    offset = swingTowards(offset, behind, swing, seconds) * offset;

    const float squared = glm::dot(offset, offset);
    if (squared > farthest * farthest)
        offset *= 1 - closedShare(0.15f * (1 - farthest * farthest / squared), seconds);
    else if (squared < nearest * nearest)
        offset *= 1 + closedShare(0.15f * (1 - squared / (nearest * nearest)), seconds);

    Transform pose{stopAtWalls(physics, subject, clearance, middleOf(physics, subject), aim + offset)};
    if (!isSimulable(pose.position))
        return;
    pose.lookAt(aim);
    setWorldPosition(camera, pose.position);
    setWorldRotation(camera, pose.rotation);
}

void OrbitShot::take(const Physics& physics, Object camera, Object subject, float seconds) const
{
    constexpr float longestTrail = 5.0f; // A subject that goes farther in a tick has been teleported, in metres.
    constexpr float boomReturn = 0.08f;  // The share of its lost length that the boom regains in a tick.

    const glm::vec3 goal = worldPosition(subject) + worldUp * height;
    if (!isSimulable(goal))
        return;
    const bool cuts = boom->subject != subject || glm::distance(goal, boom->lastGoal) > longestTrail;
    if (cuts)
        *boom = {subject, goal, goal, distance};
    boom->lastGoal = goal;
    boom->pivot = lag > 0 ? glm::mix(goal, boom->pivot, std::exp(-seconds / lag)) : goal;

    glm::quat rotation = worldRotation(camera);
    if (swing > 0) {
        // The subject's heading, a quarter turn to the right, holds good when it leans or lies on its roof.
        const glm::vec3 right = glm::cross(worldRotation(subject) * glm::vec3(0, 1, 0), worldUp);
        rotation =
            swingTowards(rotation * glm::vec3(1, 0, 0), right, cuts ? ticksPerSecond : swing, seconds) * rotation;
        setWorldRotation(camera, rotation);
    }

    const glm::vec3 root = stopAtWalls(physics, subject, clearance, middleOf(physics, subject),
                                       boom->pivot + rotation * glm::vec3(side, 0, 0));
    const glm::vec3 back = rotation * glm::vec3(0, 0, 1);
    // It comes in at once, so that no frame is seen from inside a wall, and goes out gently.
    boom->length += (distance - boom->length) * closedShare(boomReturn, seconds);
    const glm::vec3 position = stopAtWalls(physics, subject, clearance, root, root + back * boom->length);
    boom->length = glm::distance(root, position);
    if (isSimulable(position) && position != worldPosition(camera))
        setWorldPosition(camera, position);
}

} // namespace kiln
