#include "physics/characters/CharacterBody.h"

#include "core/components/Velocity.h"
#include "core/world/Tick.h"
#include "core/world/WorldSpace.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/characters/Character.h"
#include "physics/constraints/Turn.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

/// Steps that can be made again: two seconds.
constexpr std::size_t longestPast = 120;

bool isAlike(const Momentum& a, const Momentum& b)
{
    const float gap = glm::distance(a.walk, b.walk) + glm::distance(a.drift, b.drift) + std::abs(a.rise - b.rise);
    return gap < 1e-3f && a.jumpsMade == b.jumpsMade && a.isGrounded == b.isGrounded;
}

float longestShift(const Character& tuning, float seconds)
{
    return tuning.teleportDistance * std::max(1.0f, seconds * ticksPerSecond);
}

} // namespace

CharacterBody::CharacterBody(Physics& physics, Object object)
    : m_physics(physics)
    , m_object(object)
    , m_position(worldPosition(object))
    , m_localPosition(object.read<Transform>().position)
    , m_parent(object.parent())
{
    object.write<Velocity>();
}

const Character& CharacterBody::tuning() const
{
    static const Character defaults;
    const auto* own = m_object.find<Character>();
    return own ? *own : defaults;
}

void CharacterBody::takeEdits(float seconds, bool velocityWasWritten)
{
    const auto& body = m_object.read<Body>();
    const float gravity = -body.fall(m_physics.gravity()).z;
    m_influences = {.seconds = seconds, .gravity = isSimulable(glm::vec3(gravity)) ? gravity : 0.0f};

    // Like a dynamic body, it keeps its place in the world when its parent moves.
    const Object parent = m_object.parent();
    glm::vec3 shift = m_object.read<Transform>().position - m_localPosition;
    if (parent)
        shift = glm::mat3(m_object.world().worldMatrix(parent.slot())) * shift;
    if (parent != m_parent || glm::length(shift) > longestShift(tuning(), seconds)) {
        m_teleport = m_position = worldPosition(m_object);
        m_walker.noteTeleport();
    } else if (parent || shift != glm::vec3(0.0f)) {
        m_influences.shift = shift;
        setWorldPosition(m_object, m_position);
        m_physics.place(m_object);
    }

    const auto* velocity = m_object.find<Velocity>();
    if (!velocity || !isSimulable(velocity->linear) || !isSimulable(velocity->force))
        return;
    m_influences.acceleration = velocity->force / body.simulatedMass();
    if (velocityWasWritten && velocity->linear != m_walker.velocity())
        m_launch = velocity->linear;
    if (velocityWasWritten)
        m_walker.setVelocity(velocity->linear);
}

void CharacterBody::move(const WalkOrders& orders, float seconds)
{
    const auto* velocity = m_object.find<Velocity>();
    const float spin = velocity && isSimulable(velocity->angular) ? glm::radians(velocity->angular.z) : 0.0f;
    const float carriedRound = followPlatform() + spin * seconds;
    ++m_steps;
    Stride* stride = nullptr;
    if (m_object.standing().role == Standing::Role::Predicted) {
        const glm::quat steered = glm::angleAxis(carriedRound, glm::vec3(0, 0, 1)) * worldRotation(m_object);
        const glm::quat before = m_past.empty() ? steered : m_past.back().rotation;
        if (m_past.size() == longestPast)
            m_past.erase(m_past.begin());
        stride = &m_past.emplace_back(
            Stride{m_steps, orders, m_influences, steered * glm::conjugate(before), m_launch, m_teleport});
    }
    m_launch = m_teleport = std::nullopt;

    turn(carriedRound, orders);
    walk(orders);
    publish();
    if (stride)
        noteOutcome(*stride);
}

void CharacterBody::walk(const WalkOrders& orders)
{
    const Collider& collider = *m_physics.collider(m_object.slot());
    const Obstacles obstacles(m_physics, collider);
    const glm::vec3 start = toGlm(collider.frameAt({m_position, worldRotation(m_object)}).getOrigin());
    Mover mover(obstacles, tuning(), start);
    m_walker.step(mover, tuning(), orders, m_influences);
    if (isSimulable(mover.position()))
        m_position += mover.position() - start;
    else
        m_walker = {};
}

void CharacterBody::noteOutcome(Stride& stride) const
{
    stride.walker = m_walker;
    stride.position = m_position;
    stride.rotation = worldRotation(m_object);
}

void CharacterBody::correct(std::uint64_t step, const Transform& local, const Momentum& momentum)
{
    m_past.erase(m_past.begin(), std::ranges::lower_bound(m_past, step, {}, &Stride::number));
    const Collider* collider = m_physics.collider(m_object.slot());
    if (m_past.empty() || !collider || collider->kind() != BodyKind::Character)
        return;

    const Object parent = m_object.parent();
    const glm::mat4 above = parent ? m_object.world().worldMatrix(parent.slot()) : glm::mat4(1.0f);
    const glm::vec3 position = above * glm::vec4(local.position, 1.0f);
    const glm::quat rotation = parent ? worldRotation(parent) * local.rotation : local.rotation;
    Stride& first = m_past.front();
    const bool isThere = glm::distance(first.position, position) < 1e-4f;
    const bool facesSo =
        std::min(glm::length(first.rotation - rotation), glm::length(first.rotation + rotation)) < 1e-4f;
    if (isThere && facesSo && isAlike(first.walker.momentum(), momentum))
        return;

    m_walker = first.walker;
    m_walker.setMomentum(momentum);
    if (!isThere)
        m_walker.noteTeleport();
    m_position = position;
    setWorldRotation(m_object, rotation);
    noteOutcome(first);
    std::for_each(m_past.begin() + 1, m_past.end(), [this](Stride& each) { retake(each); });
    showPlace();
}

/// No platform carries it, since those are not taken back.
void CharacterBody::retake(Stride& stride)
{
    if (stride.teleport) {
        m_position = *stride.teleport;
        m_walker.noteTeleport();
    }
    if (stride.launch)
        m_walker.setVelocity(*stride.launch);
    m_influences = stride.influences;
    m_influences.carry = {};
    setWorldRotation(m_object, glm::normalize(stride.steering * worldRotation(m_object)));
    turn(0.0f, stride.orders);
    walk(stride.orders);
    noteOutcome(stride);
}

/// Notes how far the ground has carried it, and gives how far that has turned it, in radians.
float CharacterBody::followPlatform()
{
    const Collider* platform = ground() && ground()->object ? m_physics.collider(ground()->object.slot()) : nullptr;
    if (!platform || platform->kind() == BodyKind::Static) // A static body's move is a jump.
        return 0;
    const Placement& before = m_groundPlacement;
    const Placement now = platform->placement();
    if (now.position == before.position && now.rotation == before.rotation)
        return 0;

    const glm::quat turn = now.rotation * glm::conjugate(before.rotation);
    const glm::vec3 carry = now.position + turn * (ground()->point - before.position) - ground()->point;
    if (glm::length(carry) > longestShift(tuning(), m_influences.seconds)) // A platform that jumps leaves it behind.
        return 0;
    m_influences.carry = carry;
    const bool turnsAsItsChild = m_object.world().isWithin(m_object.slot(), ground()->object.slot());
    return turnsAsItsChild ? 0.0f : physics::angleBetween({1, 0}, turn * glm::vec3(1, 0, 0));
}

void CharacterBody::turn(float radians, const WalkOrders& orders) const
{
    const glm::quat rotation = worldRotation(m_object);
    if (orders.faceSpeed > 0 && orders.walk != glm::vec2(0.0f)) {
        const float most = glm::radians(orders.faceSpeed) * m_influences.seconds;
        radians += std::clamp(physics::angleBetween(rotation * glm::vec3(0, 1, 0), orders.walk) - radians, -most, most);
    }
    if (std::abs(radians) > 1e-6f)
        setWorldRotation(m_object, glm::angleAxis(radians, glm::vec3(0, 0, 1)) * rotation);
}

/// Brings a dynamic body up to its own speed, as far as its strength allows. A push at the centre tips nothing over.
void CharacterBody::push(const Touch& touch) const
{
    if (std::abs(touch.normal.z) > 0.9f || (ground() && ground()->object == touch.object))
        return;
    Collider& other = *m_physics.collider(touch.object.slot());
    const glm::vec2 away = -glm::normalize(glm::vec2(touch.normal));
    const float wanted = glm::dot(m_walker.effort(), away);
    const float lacking = wanted - glm::dot(glm::vec2(toGlm(other.getLinearVelocity())), away);
    const float impulse = std::min(lacking * other.getMass(), tuning().push * m_influences.seconds);
    if (wanted > 0 && impulse > 0) {
        other.applyCentralImpulse(toBullet(glm::vec3(away * impulse, 0.0f)));
        other.activate();
    }
}

void CharacterBody::showPlace()
{
    if (worldPosition(m_object) != m_position)
        setWorldPosition(m_object, m_position);
    m_physics.place(m_object);
    m_localPosition = m_object.read<Transform>().position;
    m_parent = m_object.parent();
    if (const Collider* platform = ground() ? m_physics.collider(ground()->object.slot()) : nullptr)
        m_groundPlacement = platform->placement();
}

void CharacterBody::publish()
{
    showPlace();
    if (const auto* velocity = m_object.find<Velocity>(); !velocity || velocity->linear != m_walker.velocity())
        m_object.write<Velocity>().linear = m_walker.velocity();

    const std::vector<Touch>& touches = m_walker.touches();
    for (auto touch = touches.begin(); touch != touches.end(); ++touch) {
        if (std::ranges::find(touches, touch->object, &Touch::object) != touch)
            continue;
        m_physics.contacts().report(m_object, touch->object, touch->point, touch->normal);
        if (touch->weight)
            push(*touch);
    }
}

} // namespace kiln
