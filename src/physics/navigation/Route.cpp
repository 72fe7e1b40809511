#include "physics/navigation/Route.h"

namespace kiln::navigation {
namespace {

/// A walker notices this soon that the level has changed, or that it was pushed off its path.
constexpr float secondsBetweenSearches = 0.5f;
/// The share of the distance to the goal by which that may move before the path is stale.
constexpr float goalSlack = 0.1f;

float levelDistance(glm::vec2 from, glm::vec2 to)
{
    return glm::distance(from, to);
}

} // namespace

void Route::update(Pathfinder& pathfinder, glm::vec3 position, glm::vec3 goal, float seconds, float reach)
{
    m_validFor -= seconds;
    if (m_validFor <= 0 || glm::distance(goal, m_goal) > goalSlack * glm::distance(position, goal)) {
        m_path = pathfinder.find(position, goal);
        m_next = m_path.corners.size() > 1 ? 1 : 0;
        m_goal = goal;
        m_validFor = secondsBetweenSearches;
    }
    while (m_next + 1 < m_path.corners.size() && levelDistance(position, nextCorner()) <= reach)
        ++m_next;
}

float Route::metresLeft(glm::vec3 position) const
{
    float metres = levelDistance(position, nextCorner());
    for (std::size_t i = m_next + 1; i < m_path.corners.size(); ++i)
        metres += glm::distance(m_path.corners[i - 1], m_path.corners[i]);
    return metres;
}

float Route::shortfall() const
{
    return m_path.arrives ? levelDistance(m_path.corners.back(), m_goal) : std::numeric_limits<float>::infinity();
}

} // namespace kiln::navigation
