#pragma once

#include "physics/bodies/Yard.h"
#include "physics/characters/Footings.h"

// Parts for scenes in which something walks or drives along +Y from the origin.

namespace kiln::test {

/// A static box between two corners.
inline std::string slab(std::string_view id, glm::vec3 low, glm::vec3 high, std::string_view fields = {})
{
    return block(id, "static", (low + high) / 2.0f,
                 concat("Transform.scale = ", Value(high - low).toml(), "; ", fields));
}

/// A slope 20 m wide and 30 m long, whose middle line is on the ground at `y`. It rises towards +Y.
inline std::string ramp(std::string_view id, float y, float degrees)
{
    const float angle = glm::radians(degrees);
    return block(id, "static", {0, y + std::sin(angle) / 2, -std::cos(angle) / 2},
                 concat("Transform.scale = [20, 30, 1]; Transform.rotation = [", degrees, ", 0, 0]"));
}

/// Eight steps from y = 2, and a landing 20 m long.
inline std::string stairs(float rise, float tread)
{
    std::string text;
    for (int i = 0; i < 8; ++i)
        text += slab(concat("step", i), {-5, 2 + tread * i, 0}, {5, 22 + tread * 8, rise * (i + 1)});
    return text;
}

inline std::string usesSet(std::string_view name)
{
    return concat("logic_sets = ['kiln:", name, ".logic']; ");
}

/// A capsule 2 m tall, called Player.
inline std::string player(glm::vec3 position, std::string_view fields = {}, std::string_view logic = {})
{
    return thing("Player",
                 concat("Mesh.primitive = 'capsule'; Body.kind = 'character'; Transform.position = ",
                        Value(position).toml(), "; ", fields),
                 logic);
}

/// Looks along +Y.
inline std::string camera(std::string_view fields = {}, std::string_view logic = {})
{
    return thing("Camera", concat("Camera.fov = 60; Transform.rotation = [90, 0, 0]; ", fields), logic);
}

/// Degrees anticlockwise from +Y.
inline float heading(Object object)
{
    const glm::vec3 right = worldRotation(object) * glm::vec3(1, 0, 0);
    return glm::degrees(std::atan2(right.y, right.x));
}

inline bool isGrounded(Object object)
{
    return object.world().service<Footings>().of(object.slot()) != nullptr;
}

} // namespace kiln::test
