#include "game/animation/path/Curve.h"

#include "game/animation/path/Path.h"

#include <algorithm>
#include <array>

namespace kiln::animation {
namespace {

constexpr float shortestStep = 1e-5f;

/// The centripetal Catmull-Rom spline between the middle two points. Unlike the uniform one, it makes no loop or cusp
/// where points are unevenly spaced.
glm::vec3 splineAt(const std::array<glm::vec3, 4>& points, float t)
{
    const auto& [a, b, c, d] = points;
    const float ab = std::sqrt(glm::distance(a, b));
    const float bc = std::sqrt(glm::distance(b, c));
    const float cd = std::sqrt(glm::distance(c, d));
    const glm::vec3 leaving = c - b + bc * ((b - a) / ab - (c - a) / (ab + bc));
    const glm::vec3 arriving = c - b + bc * ((d - c) / cd - (d - b) / (bc + cd));
    return glm::mix(b, c, t * t * (3 - 2 * t)) + t * (1 - t) * (leaving * (1 - t) - arriving * t);
}

std::vector<glm::vec3> withoutRepeats(std::span<const glm::vec3> points, bool closed)
{
    const auto coincide = [](glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < shortestStep; };
    std::vector<glm::vec3> kept;
    std::ranges::unique_copy(points, std::back_inserter(kept), coincide);
    if (closed && kept.size() > 1 && coincide(kept.front(), kept.back()))
        kept.pop_back();
    return kept;
}

} // namespace

Curve::Curve(std::span<const glm::vec3> points, const Path& shape)
    : m_closed(shape.closed)
    , m_corners{points.front()}
    , m_distances{0.0}
{
    const std::vector<glm::vec3> knots = withoutRepeats(points, m_closed);
    const auto count = static_cast<int>(knots.size());
    // An open curve is led straight on past its ends.
    const auto knot = [&](int i) {
        if (m_closed || (i >= 0 && i < count))
            return knots[(i + count) % count];
        return i < 0 ? 2.0f * knots[0] - knots[1] : 2.0f * knots[count - 1] - knots[count - 2];
    };
    const int pieces = shape.smooth && count > 2 ? 48 : 1;
    for (int i = 0; i < (m_closed ? count : count - 1); ++i) {
        for (int piece = 1; piece < pieces; ++piece) {
            // The curve bends most at its points, so the pieces are shortest there.
            const float t = glm::smoothstep(0.0f, static_cast<float>(pieces), static_cast<float>(piece));
            lineTo(splineAt({knot(i - 1), knot(i), knot(i + 1), knot(i + 2)}, t));
        }
        lineTo(knot(i + 1));
    }
}

void Curve::lineTo(glm::vec3 point)
{
    const double distance = length() + glm::distance(m_corners.back(), point);
    if (std::isfinite(distance) && distance > length()) {
        m_distances.push_back(distance);
        m_corners.push_back(point);
    }
}

glm::vec3 Curve::positionAt(double metres) const
{
    if (m_closed && length() > 0.0)
        metres -= std::floor(metres / length()) * length();
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(m_distances, metres) - m_distances.begin());
    if (next == 0 || next == m_corners.size())
        return next == 0 ? m_corners.front() : m_corners.back();
    const double share = (metres - m_distances[next - 1]) / (m_distances[next] - m_distances[next - 1]);
    return glm::mix(m_corners[next - 1], m_corners[next], static_cast<float>(share));
}

glm::vec3 Curve::directionAt(double metres) const
{
    const double reach = std::min(0.25, length() / 8);
    return positionAt(metres + reach) - positionAt(metres - reach);
}

} // namespace kiln::animation
