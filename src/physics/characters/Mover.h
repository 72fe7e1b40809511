#pragma once

#include "physics/characters/Obstacles.h"

namespace kiln {

struct Character;

/// Takes an upright capsule through one tick's moves, keeping it out of its obstacles. It knows nothing of time.
///
/// Level and vertical moves are made apart, and in a level move everything too steep to stand on is an upright wall.
/// So walking never climbs a steep slope, and pressing against a wall never slows a jump or a fall.
class Mover {
public:
    /// `position` is the capsule's centre.
    Mover(const Obstacles& obstacles, const Character& tuning, glm::vec3 position);

    glm::vec3 position() const { return m_position; }
    bool isWalkable(glm::vec3 normal) const { return normal.z >= m_walkableZ; }

    /// Leaves the obstacles that it is in, and lists in `touches` all that it is in or next to. Gives whether it moved.
    bool getClear(std::vector<Touch>& touches);

    /// Along the ground and up steps. Gives the ground where it ends, unless it has walked off an edge.
    std::optional<Touch> walk(glm::vec2 move, const Touch& ground);

    /// A level move through the air.
    void glide(glm::vec2 move);

    /// Goes down onto ground that is at most `reach` below, or stays where it is.
    /// It catches the edge of a ledge only if `heading` points at that.
    std::optional<Touch> land(float reach, glm::vec2 heading);

    /// In any direction, sliding along what it meets.
    void slide(glm::vec3 move, Object ignored = {});

private:
    std::optional<Touch> slideLevel(glm::vec2 move, glm::vec3 groundNormal);
    std::optional<Touch> stepUp(glm::vec2 move, const Touch& ground);
    bool canStandOnEdge(const Touch& edge, glm::vec3 centre, glm::vec2 heading) const;
    std::optional<Touch> supportBeside(const Touch& steep, glm::vec3 centre) const;
    float snapReach(glm::vec2 move) const;

    const Obstacles& m_obstacles;
    float m_stepHeight;
    float m_walkableZ; ///< The cosine of the steepest slope.
    float m_push;
    glm::vec3 m_position;
};

} // namespace kiln
