#include "import/legacy/Placement.h"

#include <glm/gtc/matrix_transform.hpp>

namespace kiln::legacy {
namespace {

constexpr int slowParentBit = 16;

} // namespace

Parenting parentingOf(Struct object)
{
    return static_cast<Parenting>(object.integer("partype") % slowParentBit);
}

bool hasSlowParent(Struct object)
{
    return object.flag("partype", slowParentBit);
}

glm::quat rotationOfEuler(glm::vec3 radians, int mode)
{
    constexpr std::array<std::string_view, 6> orders{"XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"};
    glm::quat rotation(1, 0, 0, 0);
    for (const char letter : orders[std::clamp(mode, 1, 6) - 1]) {
        glm::vec3 axis(0.0f);
        axis[letter - 'X'] = 1.0f;
        rotation = glm::angleAxis(radians[letter - 'X'], axis) * rotation;
    }
    return rotation;
}

glm::quat rotationOf(Struct posed)
{
    const int mode = posed.integer("rotmode", 1);
    if (mode > 0)
        return rotationOfEuler(posed.vec3("drot"), mode)
               * rotationOfEuler(posed.vec3(posed.has("eul") ? "eul" : "rot"), mode);
    if (mode == 0) // glm::normalize() gives no rotation for zeros.
        return glm::normalize(glm::quat(posed.number("quat", 1.0f), posed.vec3("quat", {}, 1)));
    const glm::vec3 axis = posed.vec3("rotAxis");
    return glm::length(axis) > 0 ? glm::angleAxis(posed.number("rotAngle"), glm::normalize(axis))
                                 : glm::quat(1, 0, 0, 0);
}

glm::mat4 ownMatrix(Struct object)
{
    const glm::mat4 moved = glm::translate(glm::mat4(1.0f), object.vec3("loc") + object.vec3("dloc"));
    return glm::scale(moved * glm::mat4_cast(rotationOf(object)), object.vec3("size", glm::vec3(1.0f)));
}

glm::mat4 localMatrix(Struct object)
{
    return object.follow("parent") ? object.mat4("parentinv") * ownMatrix(object) : ownMatrix(object);
}

} // namespace kiln::legacy
