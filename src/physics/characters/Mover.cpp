#include "physics/characters/Mover.h"

#include "physics/characters/Character.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

constexpr glm::vec3 upwards{0.0f, 0.0f, 1.0f};
constexpr int mostSlides = 4;
constexpr float shortestMove = 1e-5f;
/// Bullet's distances are good to about a millimetre. Correcting less would make a resting capsule tremble.
constexpr float tolerance = 0.003f;

/// The move over a plane that looks like `move` from above.
glm::vec3 overPlane(glm::vec2 move, glm::vec3 normal)
{
    return {move, -glm::dot(move, glm::vec2(normal)) / normal.z};
}

} // namespace

Mover::Mover(const Obstacles& obstacles, const Character& tuning, glm::vec3 position)
    : m_obstacles(obstacles)
    , m_stepHeight(tuning.stepHeight)
    , m_walkableZ(std::cos(glm::radians(tuning.maxSlope + 0.5f))) // A slope of exactly the limit must not flicker.
    , m_push(tuning.push)
    , m_position(position)
{}

bool Mover::getClear(std::vector<Touch>& touches)
{
    const glm::vec3 start = m_position;
    for (int round = 0; round < mostSlides; ++round) {
        m_obstacles.findTouches(m_position, touches);
        glm::vec3 push(0.0f);
        for (const Touch& touch : touches) {
            const float depth = -touch.distance - glm::dot(push, touch.normal);
            if (depth <= tolerance || touch.weight) // The solver moves a dynamic body out of the capsule.
                continue;
            // Leaving a slope along its normal would creep down it.
            push += isWalkable(touch.normal) ? upwards * (depth / touch.normal.z) : touch.normal * depth;
        }
        if (push == glm::vec3(0.0f))
            break;
        m_position += push;
    }
    return m_position != start;
}

std::optional<Touch> Mover::walk(glm::vec2 move, const Touch& ground)
{
    const glm::vec3 start = m_position;
    const std::optional<Touch> wall = slideLevel(move, isWalkable(ground.normal) ? ground.normal : upwards);
    const bool kicks = wall && wall->weight && *wall->weight < m_push; // A ball is for pushing, however small.
    if (wall && !kicks && m_stepHeight > 0) {
        const glm::vec3 stopped = std::exchange(m_position, start);
        const std::optional<Touch> step = stepUp(move, ground);
        if (step && glm::dot(glm::vec2(m_position - stopped), move) > 0.01f * glm::dot(move, move))
            return step;
        m_position = stopped;
    }
    return land(snapReach(move), move);
}

void Mover::glide(glm::vec2 move)
{
    slideLevel(move, upwards);
}

std::optional<Touch> Mover::land(float reach, glm::vec2 heading)
{
    std::optional<Touch> ground = m_obstacles.sweep(m_position, -upwards * reach);
    if (!ground)
        return {};
    const glm::vec3 centre = m_position - upwards * ground->distance;
    if (!isWalkable(ground->normal) && !canStandOnEdge(*ground, centre, heading))
        ground = supportBeside(*ground, centre);
    if (ground)
        m_position = centre;
    return ground;
}

void Mover::slide(glm::vec3 move, Object ignored)
{
    std::optional<glm::vec3> lastNormal;
    for (int i = 0; i < mostSlides && glm::length(move) > shortestMove; ++i) {
        const std::optional<Touch> hit = m_obstacles.sweep(m_position, move, ignored);
        const glm::vec3 made = hit ? glm::normalize(move) * hit->distance : move;
        m_position += made;
        if (!hit)
            return;
        move -= made;
        move -= hit->normal * glm::dot(move, hit->normal);
        if (lastNormal && glm::dot(move, *lastNormal) < 0) {
            const glm::vec3 crease = glm::cross(*lastNormal, hit->normal);
            if (const float squared = glm::dot(crease, crease); squared > 1e-4f)
                move = crease * (glm::dot(move, crease) / squared);
        }
        lastNormal = hit->normal;
    }
}

/// Gives the first wall in the way.
std::optional<Touch> Mover::slideLevel(glm::vec2 move, glm::vec3 groundNormal)
{
    const glm::vec2 asked = move;
    std::optional<Touch> firstWall;
    std::optional<glm::vec2> lastWall;
    for (int i = 0; i < mostSlides && glm::length(move) > shortestMove; ++i) {
        const glm::vec3 way = overPlane(move, groundNormal);
        const std::optional<Touch> hit = m_obstacles.sweep(m_position, way);
        const glm::vec3 made = hit ? glm::normalize(way) * hit->distance : way;
        m_position += made;
        if (!hit)
            break;
        move -= glm::vec2(made);
        if (isWalkable(hit->normal)) {
            groundNormal = hit->normal;
            continue;
        }
        if (glm::length(glm::vec2(hit->normal)) < 0.01f) // A slope has led up to a ceiling.
            break;
        const glm::vec2 wall = glm::normalize(glm::vec2(hit->normal));
        move -= wall * std::min(glm::dot(move, wall), 0.0f);
        const bool isCornered = lastWall && glm::dot(*lastWall, wall) < 0.999f && glm::dot(move, *lastWall) < 0;
        lastWall = wall;
        if (!firstWall)
            firstWall = hit;
        if (isCornered || glm::dot(move, asked) <= 0)
            break;
    }
    return firstWall;
}

/// Up, across and down again. The round foot then rests on the step's edge, and rolls over it in the next ticks.
std::optional<Touch> Mover::stepUp(glm::vec2 move, const Touch& ground)
{
    const std::optional<Touch> ceiling = m_obstacles.sweep(m_position, upwards * m_stepHeight);
    const float rise = ceiling ? ceiling->distance : m_stepHeight;
    m_position.z += rise;
    slideLevel(move, upwards);
    const std::optional<Touch> step = land(rise + Obstacles::skin, move);
    if (!step || step->point.z - ground.point.z > m_stepHeight + Obstacles::skin)
        return {};
    return step;
}

/// An edge that meets the round foot gives a steep normal, though the surface behind it may be level.
bool Mover::canStandOnEdge(const Touch& edge, glm::vec3 centre, glm::vec2 heading) const
{
    const glm::vec3 foot = centre - upwards * m_obstacles.halfHeight();
    if (edge.normal.z < 0.05f || edge.point.z - foot.z > m_stepHeight + Obstacles::skin)
        return false;

    // Far enough in to be past the rounding that Bullet gives to edges.
    const glm::vec3 inwards(-glm::normalize(glm::vec2(edge.normal)), 0.0f);
    const glm::vec3 behind = edge.point + inwards * 0.04f;
    const std::optional<QueryHit> top = m_obstacles.castRay(behind + upwards * 0.1f, -upwards * 0.15f, edge.object);
    if (!top || !isWalkable(top->normal))
        return false;

    // On stairs it may stop anywhere, but it does not hang from the brink of a drop.
    return glm::dot(heading, glm::vec2(inwards)) > 0
           || m_obstacles.castRay(centre, -upwards * (m_obstacles.halfHeight() + m_stepHeight)).has_value();
}

/// What keeps it from sliding down a steep slope: a floor at its foot, or the other side of a gully.
std::optional<Touch> Mover::supportBeside(const Touch& steep, glm::vec3 centre) const
{
    const glm::vec3 downhill = glm::normalize(steep.normal * steep.normal.z - upwards);
    std::optional<Touch> support = m_obstacles.sweep(centre, downhill * Obstacles::skin);
    if (!support || isWalkable(support->normal))
        return support;
    const glm::vec3 crease = glm::cross(steep.normal, support->normal);
    const bool isGully = glm::dot(glm::vec2(steep.normal), glm::vec2(support->normal)) < 0
                         && crease.z * crease.z <= (1 - m_walkableZ * m_walkableZ) * glm::dot(crease, crease);
    if (!isGully)
        return {};
    support->normal = upwards;
    return support;
}

/// How far the ground can fall away under a move and still be followed.
float Mover::snapReach(glm::vec2 move) const
{
    const float steepest = std::sqrt(1 - m_walkableZ * m_walkableZ) / m_walkableZ;
    return std::max(m_stepHeight, 2 * glm::length(move) * steepest) + Obstacles::skin;
}

} // namespace kiln
