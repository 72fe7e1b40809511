#pragma once

#include "physics/navigation/Pathfinder.h"

namespace kiln::navigation {

/// One walker's progress along a path to a goal that may move, through a level that may change.
class Route {
public:
    /// Finds the path again if that is due, and moves on past the corners that are within `reach` of `position`.
    void update(Pathfinder& pathfinder, glm::vec3 position, glm::vec3 goal, float seconds, float reach);

    /// False if the walker had no ground under it at the last search. Nothing below may be asked then.
    bool exists() const { return !m_path.corners.empty(); }

    glm::vec3 nextCorner() const { return m_path.corners[m_next]; }
    /// From `position` to the end of the path.
    float metresLeft(glm::vec3 position) const;
    /// From there on to the goal: level, if the path arrives, and otherwise infinity.
    float shortfall() const;

private:
    Path m_path;
    std::size_t m_next = 0;
    glm::vec3 m_goal{0.0f}; ///< Of the last search.
    float m_validFor = 0.0f;
};

} // namespace kiln::navigation
