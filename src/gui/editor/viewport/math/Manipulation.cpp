#include "gui/editor/viewport/math/Manipulation.h"

#include "core/scene/SceneEdits.h"

#include <cmath>

namespace kiln {
namespace {

glm::mat3 diagonal(glm::vec3 values)
{
    return {values.x, 0.0f, 0.0f, 0.0f, values.y, 0.0f, 0.0f, 0.0f, values.z};
}

/// Zero for a parent that is flattened, in which a child has no position that gives a wanted place.
glm::mat3 inverseOrZero(const glm::mat3& matrix)
{
    return std::isnormal(glm::determinant(matrix)) ? glm::inverse(matrix) : glm::mat3(0.0f);
}

int nearestAxis(const glm::mat3& axes, glm::vec3 direction)
{
    const glm::vec3 shares = glm::abs(direction * axes);
    if (shares.x >= shares.y && shares.x >= shares.z)
        return 0;
    return shares.y >= shares.z ? 1 : 2;
}

} // namespace

glm::mat3 worldAxes(const Scene& scene, ObjectId id)
{
    glm::mat3 axes(1.0f);
    for (const SceneObject* object = scene.find(id); object; object = scene.find(object->parent)) {
        const Transform local = localTransform(*object);
        axes = glm::mat3_cast(local.rotation) * diagonal(glm::step(0.0f, local.scale) * 2.0f - 1.0f) * axes;
    }
    return axes;
}

std::optional<Gizmo> gizmoFor(const Scene& scene, std::span<const ObjectId> selection, Tool tool, bool localAxes)
{
    if (selection.empty())
        return std::nullopt;
    const glm::mat3 axes = localAxes || tool == Tool::Scale ? worldAxes(scene, selection.back()) : glm::mat3(1.0f);
    return Gizmo{tool, Manipulation(scene, selection).pivot(), axes};
}

Edits alignToView(const Scene& scene, ObjectId id, const View& view)
{
    const SceneObject& object = *scene.find(id);
    const glm::mat4 parent = worldMatrix(scene, object.parent);
    const glm::mat3 toParent = inverseOrZero(parent);
    if (toParent == glm::mat3(0.0f))
        return {};

    Transform local = localTransform(object);
    const glm::vec3 back = glm::normalize(toParent * -view.forward()) * std::copysign(1.0f, local.scale.z);
    const glm::vec3 upwards = toParent * glm::vec3(view.toWorld[1]) * std::copysign(1.0f, local.scale.y);
    const glm::vec3 right = glm::normalize(glm::cross(upwards, back));
    local.rotation = glm::quat_cast(glm::mat3(right, glm::cross(back, right), back));
    local.position = toParent * (view.position() - glm::vec3(parent[3]));
    return setLocalTransform(scene, id, local);
}

Manipulation::Manipulation(const Scene& scene, std::span<const ObjectId> ids)
{
    for (const ObjectId id : topmost(scene, ids)) {
        const SceneObject& object = *scene.find(id);
        const glm::mat4 parent = worldMatrix(scene, object.parent);
        const Transform local = localTransform(object);
        m_starts.push_back({id, local, parent * glm::vec4(local.position, 1.0f), worldAxes(scene, id),
                            worldAxes(scene, object.parent), inverseOrZero(parent)});
    }
}

glm::vec3 Manipulation::pivot() const
{
    glm::dvec3 sum(0.0);
    for (const Start& start : m_starts)
        sum += start.origin;
    return m_starts.empty() ? sum : sum / static_cast<double>(m_starts.size());
}

Edits Manipulation::edits(const Scene& scene, const TransformChange& change) const
{
    Edits all;
    for (const Start& start : m_starts) {
        if (!scene.find(start.id))
            continue;
        for (Edit& edit : setLocalTransform(scene, start.id, changed(start, change)))
            all.push_back(std::move(edit));
    }
    return all;
}

Transform Manipulation::changed(const Start& start, const TransformChange& change)
{
    Transform local = start.local;
    const glm::vec3 arm = start.origin - change.pivot;
    glm::vec3 newArm = arm;

    if (change.scale != glm::vec3(1.0f)) {
        newArm = change.scaleAxes * (change.scale * (arm * change.scaleAxes));
        const bool even = change.scale == glm::vec3(change.scale.x);
        for (int i = 0; i < 3; ++i)
            local.scale[even ? i : nearestAxis(start.axes, change.scaleAxes[i])] *= change.scale[i];
    }
    if (change.degrees != 0.0f) {
        const float radians = glm::radians(change.degrees);
        newArm = glm::angleAxis(radians, change.turnAxis) * newArm;
        // In a mirror, a turn goes the other way.
        const float hand = std::copysign(1.0f, glm::determinant(start.parentAxes));
        const glm::quat turn = glm::angleAxis(radians * hand, change.turnAxis * start.parentAxes);
        local.rotation = glm::normalize(turn * local.rotation);
    }
    local.position += start.toParent * (newArm - arm + change.move);
    return local;
}

} // namespace kiln
