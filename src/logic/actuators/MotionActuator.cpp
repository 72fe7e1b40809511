#include "logic/actuators/MotionActuator.h"

#include "core/world/WorldSpace.h"

#include <algorithm>

namespace kiln::logic {
namespace {

constexpr glm::vec3 none{0.0f};

} // namespace

void MotionActuator::link(Linker& linker)
{
    m_transforms = &linker.world().column<Transform>();
    m_velocities = &linker.world().column<Velocity>();
    constexpr std::array physical{"force", "torque", "velocity", "spin"};
    m_isSimple = m_move.fixed() && m_turn.fixed() && m_axes == Axes::Local && m_turnAxes != OwnAxes::World
                 && std::ranges::none_of(physical, [&linker](const char* field) { return linker.has(field); });
    if (m_isSimple && *m_move.fixed() != none)
        m_stepPerTick = *m_move.fixed() * (1.0f / ticksPerSecond);
    if (m_isSimple && *m_turn.fixed() != none)
        m_turnPerTick = glm::quat(glm::radians(*m_turn.fixed()) / static_cast<float>(ticksPerSecond));
}

Word MotionActuator::actOnMany(const Tick& tick, Word rows, std::span<const Object> targets) const
{
    if (!m_isSimple || tick.seconds != 1.0f / ticksPerSecond)
        return rows;
    Column<Transform>::Sweep transforms(*m_transforms);
    if (m_stepPerTick) {
        forEachRow(0, rows, [&transforms, targets, step = *m_stepPerTick](Row row) {
            transforms.moveTo(targets[row].slot());
            Transform& transform = transforms.write();
            const glm::quat& turned = transform.rotation;
            const bool isUnturned = turned.z == 0.0f && turned.x == 0.0f && turned.y == 0.0f;
            transform.position += isUnturned ? step : turned * step;
        });
    }
    if (m_turnPerTick) {
        forEachRow(0, rows, [&transforms, targets, turn = *m_turnPerTick](Row row) {
            transforms.moveTo(targets[row].slot());
            glm::quat& rotation = transforms.write().rotation;
            rotation = glm::normalize(rotation * turn);
        });
    }
    return 0;
}

void MotionActuator::actInFull(BrickCall& call, const Subject& subject) const
{
    const glm::vec3 force = m_force(call, subject);
    const glm::vec3 torque = m_torque(call, subject);
    const glm::vec3 move = m_move(call, subject);
    const glm::vec3 turn = m_turn(call, subject);
    const glm::vec3 linear = m_velocity(call, subject);
    const glm::vec3 angular = m_spin(call, subject);
    if (call.failed())
        return;

    const Object target = subject.target;
    const auto inWorld = [target](Axes axes, glm::vec3 vector) {
        return axes == Axes::World ? vector : worldRotation(target) * vector;
    };
    if (force != none || torque != none) {
        Velocity& velocity = m_velocities->ensure(target.slot());
        velocity.force += inWorld(chosen(m_forceAxes, m_axes), force);
        velocity.torque += inWorld(chosen(m_torqueAxes, m_axes), torque);
    }
    displace(target, move * call.tick.seconds, turn * call.tick.seconds);
    if (linear != none)
        steer(m_velocities->ensure(target.slot()).linear, inWorld(m_velocityAxes, linear), call.tick.seconds);
    if (angular != none)
        steer(m_velocities->ensure(target.slot()).angular, inWorld(chosen(m_spinAxes, m_velocityAxes), angular),
              call.tick.seconds);
}

void MotionActuator::displace(Object target, glm::vec3 step, glm::vec3 degrees) const
{
    if (step != none && m_axes == Axes::World) {
        setWorldPosition(target, worldPosition(target) + step);
    } else if (step != none) {
        Transform& transform = m_transforms->write(target.slot());
        transform.position += transform.rotation * step;
    }
    if (degrees == none)
        return;
    const glm::quat turn(glm::radians(degrees));
    if (chosen(m_turnAxes, m_axes) == Axes::World)
        return setWorldRotation(target, turn * worldRotation(target));
    glm::quat& rotation = m_transforms->write(target.slot()).rotation;
    rotation = glm::normalize(rotation * turn);
}

void MotionActuator::steer(glm::vec3& present, glm::vec3 wanted, float seconds) const
{
    const float ticks = seconds * ticksPerSecond;
    if (m_adds) {
        present += wanted * ticks;
        return;
    }
    const float gap = glm::distance(present, wanted);
    const float reach = m_ramp == 0 ? gap : glm::length(wanted) * ticks / static_cast<float>(m_ramp);
    present = gap <= reach ? wanted : glm::mix(present, wanted, reach / gap);
}

} // namespace kiln::logic
