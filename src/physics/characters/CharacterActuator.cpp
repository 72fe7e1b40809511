#include "physics/characters/CharacterActuator.h"

#include "core/base/Text.h"
#include "core/input/Input.h"
#include "core/world/ScreenLayout.h"
#include "core/world/WorldSpace.h"
#include "physics/bodies/Body.h"

#include <algorithm>

namespace kiln::logic {

void CharacterActuator::link(Linker& linker)
{
    m_orders = &linker.world().service<Orders<WalkOrders>>();
    m_hasSpeed = linker.has("speed");
    if (m_axes == Axes::Local && linker.has("face"))
        linker.fail("face", R"('face:' needs the axes "world" or "camera", or the character would walk in circles)");
    linker.expectOfTarget("walk", [](Object target) -> Result<> {
        if (const auto* body = target.find<Body>(); body && body->kind == BodyKind::Character)
            return {};
        return Error{{}, concat(labelOf(target), R"( needs Body.kind = "character" to walk or jump)")};
    });
}

void CharacterActuator::act(BrickCall& call, const Subject& subject) const
{
    glm::vec2 walk = m_walk(call, subject);
    if (m_hasSpeed)
        walk *= m_speed(call, subject) / std::max(glm::length(walk), 1.0f);
    const float turn = glm::radians(m_turn(call, subject)) * call.tick.seconds;
    const float face = m_face(call, subject);
    std::optional<WalkOrders::Jump> jump;
    if (m_jumps(call, subject))
        jump = {m_jumpHeight(call, subject), m_shortHop(call, subject)};
    if (call.failed())
        return;

    const Object target = subject.target;
    if (turn != 0)
        setWorldRotation(target, glm::angleAxis(turn, glm::vec3(0, 0, 1)) * worldRotation(target));
    WalkOrders& orders = m_orders->give(target);
    const std::optional<glm::vec2> guestsRight = call.tick.inputOf(subject.owner).now().cameraRight;
    const glm::vec2 right = m_axes == Axes::Camera && guestsRight ? *guestsRight : rightOf(target);
    orders.walk += right * walk.x + glm::vec2(-right.y, right.x) * walk.y;
    orders.faceSpeed = std::max(orders.faceSpeed, face);
    if (jump)
        orders.jump = jump;
}

/// Looking up or down leaves this axis alone, even for a camera that looks straight down.
glm::vec2 CharacterActuator::rightOf(Object target) const
{
    World& world = target.world();
    Object frame = m_axes == Axes::Local ? target : Object();
    if (m_axes == Axes::Camera)
        frame = world.at(world.service<CurrentLayout>().get().cameraOf(world, target.slot()));
    const glm::vec2 right = frame ? worldRotation(frame) * glm::vec3(1, 0, 0) : glm::vec3(0.0f);
    return glm::length(right) > 1e-4f ? glm::normalize(right) : glm::vec2(1, 0);
}

} // namespace kiln::logic
