#include "physics/bricks/ServoActuator.h"

#include "core/components/Velocity.h"
#include "core/world/WorldSpace.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/bricks/BodyLinks.h"

namespace kiln::logic {
namespace {

struct ServoGains {
    float proportional;
    float integral;
    float derivative;
    float seconds;
};

/// The force or torque for an error. `inertia` is the mass, or the inertia tensor in the same axes.
glm::vec3 regulate(ServoActuator::Loop& loop, glm::vec3 error, const ServoGains& gains, const glm::mat3& inertia,
                   glm::vec3 low, glm::vec3 high)
{
    const float ticks = gains.seconds * ticksPerSecond;
    const glm::vec3 sum = loop.sum + error * ticks;
    const glm::vec3 change = (error - loop.lastError.value_or(error)) / ticks;
    loop.lastError = error;
    // A gain that made up more than the whole error in one step would swing ever wider.
    const float proportional = std::min(gains.proportional, 1.0f / gains.seconds);
    const glm::vec3 wanted = inertia * (proportional * error + gains.integral * sum + gains.derivative * change);

    const glm::vec3 given = glm::mix(wanted, glm::min(glm::max(wanted, low), high), glm::lessThan(low, high));
    loop.sum = glm::mix(loop.sum, sum, glm::equal(given, wanted)); // Summing at a limit would only make it overshoot.
    return given;
}

/// The motion, in m/s and rad/s, of something that is fixed to `object` at `point`.
std::pair<glm::vec3, glm::vec3> motionAt(Object object, glm::vec3 point)
{
    const Velocity* velocity = object ? object.find<Velocity>() : nullptr;
    if (!velocity)
        return {glm::vec3(0.0f), glm::vec3(0.0f)};
    const glm::vec3 spin = glm::radians(velocity->wholeAngular());
    return {velocity->wholeLinear() + glm::cross(spin, point - worldPosition(object)), spin};
}

} // namespace

void ServoActuator::link(Linker& linker)
{
    m_physics = &linker.world().service<Physics>();
    m_pushes = linker.has("velocity");
    m_twists = linker.has("spin");
    m_hasMinForce = linker.has("min_force");
    if (!m_pushes && !m_twists)
        linker.fail("velocity", "Servo needs 'velocity:' or 'spin:'");
    expectBody(linker);
}

bool ServoActuator::run(BrickCall& call, const Subject& subject, Cue cue, Task& task) const
{
    const Object target = subject.target;
    const Collider* collider = m_physics->colliderOf(target);
    if (!cue.held || call.tick.seconds == 0 || !collider || collider->kind() != BodyKind::Dynamic)
        return cue.held;

    const ServoGains gains{m_proportional(call, subject), m_integral(call, subject), m_derivative(call, subject),
                           call.tick.seconds};
    const glm::vec3 wantedLinear = m_velocity(call, subject);
    const glm::vec3 wantedAngular = glm::radians(m_spin(call, subject));
    const glm::vec3 maxForce = m_maxForce(call, subject);
    const glm::vec3 minForce = m_hasMinForce ? m_minForce(call, subject) : -maxForce;
    const glm::vec3 maxTorque = m_maxTorque(call, subject);
    const auto [baseLinear, baseAngular] = motionAt(m_reference(call, subject), worldPosition(target));
    if (call.failed())
        return true;

    const glm::mat3 bodyToWorld = glm::mat3_cast(worldRotation(target));
    const glm::mat3 toWorld = m_axes == Axes::World ? glm::mat3(1.0f) : bodyToWorld;
    auto& velocity = target.write<Velocity>();
    if (m_pushes) {
        const glm::vec3 error = (wantedLinear - (velocity.linear - baseLinear) * toWorld) * freedomOf(m_free);
        velocity.force +=
            toWorld * regulate(task.linear, error, gains, glm::mat3(collider->getMass()), minForce, maxForce);
    }
    if (m_twists) {
        const glm::mat3 turn = glm::transpose(toWorld) * bodyToWorld;
        const glm::vec3 moments = toGlm(collider->getLocalInertia());
        const glm::mat3 inertia =
            glm::mat3(turn[0] * moments.x, turn[1] * moments.y, turn[2] * moments.z) * glm::transpose(turn);
        const glm::vec3 error = wantedAngular - (glm::radians(velocity.angular) - baseAngular) * toWorld;
        velocity.torque += toWorld * regulate(task.angular, error, gains, inertia, -maxTorque, maxTorque);
    }
    return true;
}

} // namespace kiln::logic
