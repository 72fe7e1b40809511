#include "logic/input/MouseLookActuator.h"

#include "core/components/Camera.h"
#include "core/components/Light.h"
#include "core/input/Input.h"
#include "core/world/WorldSpace.h"
#include "logic/input/GameActions.h"

#include <algorithm>
#include <cmath>

namespace kiln::logic {
namespace {

/// As much of `turn` as the limits allow. What starts beyond one may come back, and is not snapped to it.
float limitedTurn(float turn, float pitch, float lowest, float highest)
{
    if (highest - lowest >= 360.0f)
        return turn;
    return std::clamp(turn, std::min(lowest - pitch, 0.0f), std::max(highest - pitch, 0.0f));
}

} // namespace

void MouseLookActuator::link(Linker& linker)
{
    if (m_minPitch.fixed() && m_maxPitch.fixed() && *m_minPitch.fixed() > *m_maxPitch.fixed())
        linker.fail("min_pitch", "MouseLook.min_pitch is above max_pitch");
    m_actions = &linker.gameWorld().service<GameActions>();
    // A project can rebind the built-in actions, but not remove them.
    m_left = *m_actions->find("look_left");
    m_right = *m_actions->find("look_right");
    m_up = *m_actions->find("look_up");
    m_down = *m_actions->find("look_down");
}

void MouseLookActuator::act(BrickCall& call, const Subject& subject) const
{
    const InputState& input = call.tick.inputOf(subject.owner).now();
    const auto strength = [&](const Action* action) { return m_actions->strength(*action, input); };
    const glm::vec2 stick(strength(m_left) - strength(m_right), strength(m_up) - strength(m_down));
    // A time scale of 0 is a pause, in which the mouse is wanted for menus.
    if (call.tick.seconds == 0.0f || (stick == glm::vec2(0.0f) && input.motion == glm::vec2(0.0f)))
        return;

    const glm::vec2 degrees =
        stick * (m_speed(call, subject) * call.tick.seconds) - input.motion * m_sensitivity(call, subject);
    const float yaw = m_yaws(call, subject) ? degrees.x : 0.0f;
    const float pitch = m_pitches(call, subject)
                            ? limitedTurn(m_invertsY(call, subject) ? -degrees.y : degrees.y, pitchOf(subject.target),
                                          m_minPitch(call, subject), m_maxPitch(call, subject))
                            : 0.0f;
    if (call.failed() || (yaw == 0.0f && pitch == 0.0f))
        return;
    setWorldRotation(subject.target, glm::angleAxis(glm::radians(yaw), glm::vec3(0, 0, 1))
                                         * worldRotation(subject.target)
                                         * glm::angleAxis(glm::radians(pitch), glm::vec3(1, 0, 0)));
}

/// Degrees above the horizon. Beyond 90 either way, the object is upside down.
float MouseLookActuator::pitchOf(Object object) const
{
    const bool looksAlongZ =
        m_front == Front::Auto ? object.find<Camera>() || object.find<Light>() : m_front == Front::MinusZ;
    const glm::mat3 axes = glm::mat3_cast(worldRotation(object));
    return glm::degrees(looksAlongZ ? std::atan2(-axes[2].z, axes[1].z) : std::atan2(axes[1].z, axes[2].z));
}

} // namespace kiln::logic
