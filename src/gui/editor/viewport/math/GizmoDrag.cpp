#include "gui/editor/viewport/math/GizmoDrag.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

constexpr std::string_view axisNames = "XYZ";

template <class Vector> Vector unitOrZero(Vector vector)
{
    const float length = glm::length(vector);
    return length > 0.0f ? vector / length : vector;
}

} // namespace

GizmoDrag::GizmoDrag(const Gizmo& gizmo, Handle handle, const Projection& projection, glm::vec2 pixel)
    : m_gizmo(gizmo)
    , m_handle(handle)
    , m_projection(projection)
    , m_center(projection.project(gizmo.origin).value_or(pixel))
    , m_start(pixel)
    , m_last(pixel)
    , m_change{.pivot = gizmo.origin, .scaleAxes = gizmo.axes, .turnAxis = axis()}
{}

void GizmoDrag::moveTo(glm::vec2 pixel, bool snap)
{
    switch (m_gizmo.tool) {
    case Tool::Select: break;
    case Tool::Move: move(pixel, snap); break;
    case Tool::Rotate: rotate(pixel, snap); break;
    case Tool::Scale: scale(pixel, snap); break;
    }
    m_last = pixel;
}

std::string GizmoDrag::readout() const
{
    const bool oneAxis = m_handle.kind == Handle::Kind::Axis;
    const std::string prefix = oneAxis ? concat(axisNames[m_handle.axis], "  ") : "";
    if (m_gizmo.tool == Tool::Rotate)
        return concat(prefix, m_change.degrees, "°");
    if (m_gizmo.tool == Tool::Scale)
        return concat(prefix, "× ", m_change.scale[m_handle.axis]);

    const double step = decadeBelow(m_projection.metresPerPixel(m_gizmo.origin));
    const glm::vec3 metres = m_change.move * m_gizmo.axes;
    std::vector<std::string> parts;
    for (int i = 0; i < 3; ++i) {
        if (m_handle.kind == Handle::Kind::View || oneAxis == (i == m_handle.axis))
            parts.push_back(concat(axisNames[i], "  ", roundTo(metres[i], step), " m"));
    }
    return join(parts, "     ");
}

std::optional<HandleShape> GizmoDrag::shape() const
{
    if (m_gizmo.tool == Tool::Rotate)
        return HandleShape{m_handle, ringPath(360.0f)};

    std::vector<HandleShape> shapes =
        Gizmo{m_gizmo.tool, m_gizmo.origin + m_change.move, m_gizmo.axes}.shapes(m_projection);
    const auto held = std::ranges::find(shapes, m_handle, &HandleShape::handle);
    if (held == shapes.end())
        return std::nullopt;
    if (m_gizmo.tool == Tool::Scale && !held->line.empty()) {
        const glm::vec2 growth = (held->line.back() - m_center) * (m_change.scale[m_handle.axis] - 1.0f);
        held->line = {m_center, held->line.back() + growth};
        for (glm::vec2& corner : held->area)
            corner += growth;
    }
    return *held;
}

Path GizmoDrag::sweep() const
{
    if (m_gizmo.tool != Tool::Rotate)
        return {};
    Path sector = ringPath(std::fmod(m_change.degrees, 360.0f));
    sector.push_back(m_center);
    return sector;
}

void GizmoDrag::move(glm::vec2 pixel, bool snap)
{
    const auto from = pointOnHandle(m_start);
    const auto to = pointOnHandle(pixel);
    if (!from || !to)
        return;
    // Snapping follows the zoom, in steps of 12 to 120 pixels. Without it, digits finer than a pixel are noise.
    const double step = decadeBelow(m_projection.metresPerPixel(m_gizmo.origin) * (snap ? 120.0f : 1.0f));
    glm::vec3 metres = (*to - *from) * m_gizmo.axes;
    for (int i = 0; i < 3; ++i)
        metres[i] = roundTo(metres[i], step);
    if (m_handle.kind == Handle::Kind::Plane)
        metres[m_handle.axis] = 0.0f;
    m_change.move = m_handle.kind == Handle::Kind::Axis ? axis() * metres[m_handle.axis] : m_gizmo.axes * metres;
}

void GizmoDrag::rotate(glm::vec2 pixel, bool snap)
{
    if (isRingEdgeOn()) {
        // The ring is a line on screen: roll its near side along with the pointer.
        const glm::vec2 along = onScreen(glm::cross(axis(), m_projection.towardsEye(m_gizmo.origin)));
        m_radians = glm::dot(pixel - m_start, along) / (Gizmo::size * Gizmo::ringRadius);
    } else {
        const glm::vec3 from = spokeAt(m_last);
        const glm::vec3 to = spokeAt(pixel);
        m_radians += std::atan2(glm::dot(glm::cross(from, to), axis()), glm::dot(from, to));
    }
    m_change.degrees = roundTo(glm::degrees(m_radians), snap ? snapDegrees : 0.1);
}

void GizmoDrag::scale(glm::vec2 pixel, bool snap)
{
    const double step = snap ? snapScale : 0.01;
    // A scale of 0 could never be scaled back.
    const auto rounded = [step](float factor) {
        return std::copysign(std::max(roundTo(std::abs(factor), step), static_cast<float>(step)), factor);
    };
    if (m_handle.kind == Handle::Kind::View) {
        const glm::vec2 way = (pixel - m_start) / Gizmo::size;
        m_change.scale = glm::vec3(rounded(std::exp2(std::min(way.x - way.y, 16.0f))));
    } else {
        const glm::vec2 along = onScreen(axis());
        const float lever = std::max(glm::dot(m_start - m_center, along), Gizmo::size * 0.25f);
        m_change.scale[m_handle.axis] = rounded(1.0f + glm::dot(pixel - m_start, along) / lever);
    }
}

glm::vec3 GizmoDrag::axis() const
{
    return m_handle.kind == Handle::Kind::View ? -m_projection.view().forward() : m_gizmo.axes[m_handle.axis];
}

bool GizmoDrag::isRingEdgeOn() const
{
    return std::abs(glm::dot(axis(), m_projection.towardsEye(m_gizmo.origin))) < 0.25f;
}

glm::vec2 GizmoDrag::onScreen(glm::vec3 direction) const
{
    const glm::vec3 nearby = m_gizmo.origin + direction * m_projection.metresPerPixel(m_gizmo.origin) * Gizmo::size;
    const auto line = m_projection.project(m_gizmo.origin, nearby);
    return line ? unitOrZero(line->second - line->first) : glm::vec2(0.0f);
}

std::optional<glm::vec3> GizmoDrag::pointOnHandle(glm::vec2 pixel) const
{
    if (m_handle.kind != Handle::Kind::Axis)
        return m_projection.rayThrough(pixel).hitPlane(m_gizmo.origin, axis());

    // The ray through the nearest pixel of the axis meets the axis, in any plane that holds it.
    const glm::vec2 along = onScreen(axis());
    const Ray ray = m_projection.rayThrough(m_center + along * glm::dot(pixel - m_center, along));
    const glm::vec3 toEye = m_projection.towardsEye(m_gizmo.origin);
    return ray.hitPlane(m_gizmo.origin, unitOrZero(toEye - axis() * glm::dot(toEye, axis())));
}

glm::vec3 GizmoDrag::spokeAt(glm::vec2 pixel) const
{
    const glm::vec3 toEye = m_projection.towardsEye(m_gizmo.origin);
    if (isRingEdgeOn())
        return glm::normalize(toEye - axis() * glm::dot(toEye, axis()));

    // The offset of the ray's hit, multiplied through by its divisor, so that it goes smoothly over the horizon.
    const glm::vec3 normal = glm::faceforward(axis(), -toEye, axis());
    const Ray ray = m_projection.rayThrough(pixel);
    const glm::vec3 offset = ray.origin - m_gizmo.origin;
    return unitOrZero(ray.direction * glm::dot(offset, normal) - offset * glm::dot(ray.direction, normal));
}

Path GizmoDrag::ringPath(float degrees) const
{
    const float share = m_handle.kind == Handle::Kind::View ? Gizmo::viewRingRadius : Gizmo::ringRadius;
    const glm::vec3 spoke = spokeAt(m_start) * share * Gizmo::size * m_projection.metresPerPixel(m_gizmo.origin);
    Path path;
    for (const glm::vec3 point : arc(m_gizmo.origin, spoke, glm::cross(axis(), spoke), 0.0f, glm::radians(degrees), 96))
        path.push_back(m_projection.project(point).value_or(m_center));
    return path;
}

} // namespace kiln
