#include "gui/editor/viewport/math/Gizmo.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

constexpr float grabPixels = 8.0f;
constexpr float centerRadius = 0.1f;

/// Makes handles in the gizmo's own space, where an axis has length 1.
class ShapeBuilder {
public:
    ShapeBuilder(const Gizmo& gizmo, const Projection& projection)
        : m_gizmo(gizmo)
        , m_projection(projection)
        , m_toWorld(gizmo.axes * (projection.metresPerPixel(gizmo.origin) * Gizmo::size))
        , m_toEye(projection.towardsEye(gizmo.origin) * gizmo.axes)
    {}

    void addArrow(int axis)
    {
        std::vector<glm::vec3> cone = circle(unit(axis) * 0.8f, unit(axis + 1) * 0.065f, unit(axis + 2) * 0.065f);
        cone.push_back(unit(axis));
        addAxis(axis, 0.8f, cone);
    }

    void addScaleAxis(int axis)
    {
        const glm::vec3 middle = unit(axis) * 0.92f;
        addAxis(axis, 0.9f, cornersOf({middle - 0.055f, middle + 0.055f}));
    }

    void addPlane(int axis)
    {
        if (std::abs(m_toEye[axis]) < 0.2f)
            return;
        const glm::vec3 u = unit(axis + 1);
        const glm::vec3 v = unit(axis + 2);
        constexpr float inner = 0.22f;
        constexpr float outer = 0.4f;
        const std::array corners{(u + v) * inner, u * outer + v * inner, (u + v) * outer, u * inner + v * outer};
        add({Handle::Kind::Plane, axis}, {}, onScreen(corners), corners[2]);
    }

    /// Only the half that is towards the eye, unless the ring faces it.
    void addRing(int axis)
    {
        const float nearest = std::atan2(m_toEye[(axis + 2) % 3], m_toEye[(axis + 1) % 3]);
        const float spread = glm::half_pi<float>() * (1.0f + glm::smoothstep(0.85f, 0.98f, std::abs(m_toEye[axis])));
        const auto points = arc(glm::vec3(0.0f), unit(axis + 1) * Gizmo::ringRadius, unit(axis + 2) * Gizmo::ringRadius,
                                nearest - spread, nearest + spread, 64);
        add({Handle::Kind::Axis, axis}, onScreen(points), {}, points[points.size() / 2]);
    }

    void addViewRing() { add({}, facingCircle(Gizmo::viewRingRadius), {}, glm::vec3(0.0f)); }
    void addCenter() { add({}, {}, facingCircle(centerRadius), m_toEye); }

    std::vector<HandleShape> finish()
    {
        std::ranges::sort(m_shapes, std::greater(), &HandleShape::depth);
        return std::move(m_shapes);
    }

private:
    static glm::vec3 unit(int axis) { return glm::mat3(1.0f)[axis % 3]; }

    void addAxis(int axis, float length, std::span<const glm::vec3> tip)
    {
        if (std::abs(m_toEye[axis]) > 0.97f)
            return;
        const std::array shaft{unit(axis) * 0.2f, unit(axis) * length};
        add({Handle::Kind::Axis, axis}, onScreen(shaft), convexHull(onScreen(tip)), unit(axis));
    }

    void add(Handle handle, Path line, Path area, glm::vec3 place)
    {
        const float depth = m_projection.depthOf(m_gizmo.origin + m_toWorld * place);
        m_shapes.push_back({handle, std::move(line), std::move(area), depth});
    }

    Path onScreen(std::span<const glm::vec3> points) const
    {
        Path path;
        for (const glm::vec3 point : points) {
            if (const auto pixel = m_projection.project(m_gizmo.origin + m_toWorld * point))
                path.push_back(*pixel);
        }
        return path;
    }

    Path facingCircle(float radius) const
    {
        const glm::mat3 picture(m_projection.view().toWorld);
        return onScreen(
            circle(glm::vec3(0.0f), picture[0] * m_gizmo.axes * radius, picture[1] * m_gizmo.axes * radius));
    }

    const Gizmo& m_gizmo;
    const Projection& m_projection;
    glm::mat3 m_toWorld;
    glm::vec3 m_toEye;
    std::vector<HandleShape> m_shapes;
};

} // namespace

std::vector<HandleShape> Gizmo::shapes(const Projection& projection) const
{
    if (tool == Tool::Select || !projection.project(origin))
        return {};
    ShapeBuilder builder(*this, projection);
    for (int axis = 0; axis < 3; ++axis) {
        if (tool == Tool::Move) {
            builder.addArrow(axis);
            builder.addPlane(axis);
        } else if (tool == Tool::Rotate) {
            builder.addRing(axis);
        } else {
            builder.addScaleAxis(axis);
        }
    }
    if (tool == Tool::Rotate)
        builder.addViewRing();
    else
        builder.addCenter();
    return builder.finish();
}

std::optional<Handle> Gizmo::handleAt(const Projection& projection, glm::vec2 pixel) const
{
    std::optional<Handle> found;
    float nearest = grabPixels;
    for (const HandleShape& shape : shapes(projection)) {
        const float distance = std::min(distanceToLine(shape.line, pixel), distanceToArea(shape.area, pixel));
        if (distance <= nearest) {
            nearest = distance;
            found = shape.handle;
        }
    }
    return found;
}

} // namespace kiln
