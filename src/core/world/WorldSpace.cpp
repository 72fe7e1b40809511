#include "core/world/WorldSpace.h"

namespace kiln {
namespace {

/// From the world's space to an object's. One that is scaled to nothing has none, and gives the world's own.
glm::mat4 intoSpaceOf(Object object)
{
    const glm::mat4 toWorld = object.world().worldMatrix(object.slot());
    return std::isnormal(glm::determinant(toWorld)) ? glm::inverse(toWorld) : glm::mat4(1.0f);
}

} // namespace

glm::vec3 worldPosition(Object object)
{
    glm::vec3 position = object.read<Transform>().position;
    for (Object above = object.parent(); above; above = above.parent()) {
        const auto& transform = above.read<Transform>();
        position = transform.position + transform.rotation * (transform.scale * position);
    }
    return position;
}

glm::quat worldRotation(Object object)
{
    glm::quat rotation = object.read<Transform>().rotation;
    for (Object above = object.parent(); above; above = above.parent())
        rotation = above.read<Transform>().rotation * rotation;
    return rotation;
}

Transform worldTransform(Object object)
{
    return object.parent() ? Transform::fromMatrix(object.world().worldMatrix(object.slot()))
                           : object.read<Transform>();
}

void setWorldPosition(Object object, glm::vec3 position)
{
    const Object parent = object.parent();
    object.write<Transform>().position = parent ? glm::vec3(intoSpaceOf(parent) * glm::vec4(position, 1.0f)) : position;
}

void setWorldRotation(Object object, glm::quat rotation)
{
    const Object parent = object.parent();
    object.write<Transform>().rotation =
        glm::normalize(parent ? glm::inverse(worldRotation(parent)) * rotation : rotation);
}

void reparentInPlace(Object object, Object parent)
{
    World& world = object.world();
    const glm::mat4 toWorld = world.worldMatrix(object.slot());
    world.setParent(object, parent);
    object.write<Transform>() = Transform::fromMatrix(parent ? intoSpaceOf(parent) * toWorld : toWorld);
}

} // namespace kiln
