#pragma once

#include "core/components/Velocity.h"
#include "physics/Physics.h"
#include "physics/bodies/Body.h"
#include "physics/queries/Queries.h"
#include "support/Play.h"

/// Fails, showing the value, unless a number or a vector is within `tolerance` of another.
#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        auto measured = (actual);                                                                                      \
        QVERIFY2(glm::distance(measured, decltype(measured)(expected)) <= (tolerance),                                 \
                 (#actual " is " + kiln::Value(measured).toml()).c_str());                                             \
    } while (false)

namespace kiln::test {

/// An object's table for a scene file. Its name is its id, and "; " stands for a line break in `fields`.
inline std::string thing(std::string_view id, std::string fields, std::string_view logic = {})
{
    for (std::size_t at = 0; (at = fields.find("; ", at)) != std::string::npos;)
        fields.replace(at, 2, "\n");
    std::string text = concat("[objects.", id, "]\nname = '", id, "'\n", fields, '\n');
    return logic.empty() ? text : concat(text, "logic = '''\n", logic, "\n'''\n");
}

/// An object with a cube for its mesh, and a body.
inline std::string block(std::string_view id, std::string_view kind, glm::vec3 position, std::string_view fields = {},
                         std::string_view logic = {})
{
    return thing(id,
                 concat("Mesh.primitive = 'cube'; Body.kind = '", kind,
                        "'; Transform.position = ", Value(position).toml(), "; ", fields),
                 logic);
}

/// 40 m across, with its top at 0.
inline std::string ground()
{
    return block("ground", "static", {0, 0, -0.5f}, "Transform.scale = [40, 40, 1]; tags = ['ground']");
}

/// A game of some objects' tables.
class Yard : public Play {
public:
    explicit Yard(const std::string& objects, const Files& files = {}) : Play("format = 1\n" + objects, files) {}

    Physics& physics() { return game().world().service<Physics>(); }
    glm::vec3 velocity(ObjectId id) { return object(id).read<Velocity>().linear; }

    /// The height at which a ray from above meets a body, or -100.
    float heightAt(float x, float y)
    {
        const std::optional<QueryHit> hit = castRay(physics(), {x, y, 50}, {x, y, -50});
        return hit ? hit->point.z : -100.0f;
    }
};

} // namespace kiln::test
