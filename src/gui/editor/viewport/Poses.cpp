#include "gui/editor/viewport/Poses.h"

#include "core/components/Transform.h"
#include "core/prefab/Expansion.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/timeline/ClipDisplay.h"

#include <ranges>

namespace kiln {
namespace {

/// Empty for an id that stands for nothing.
std::optional<SceneObject> poseOf(Workspace& workspace, ObjectId id)
{
    const SceneObject* written = workspace.scene().find(id);
    // Only the World knows what lies between an instance and its override, and has the parts that have none.
    const bool asksWorld = workspace.inScratch() || !written || isOverride(*written);
    const Object running = asksWorld ? workspace.stage().world().find(id) : Object();
    if (!written && !running)
        return std::nullopt;
    SceneObject pose{id};
    if (running && running.parent())
        pose.parent = running.parent().id();
    else if (!running)
        pose.parent = written->parent;
    const ComponentType& transform = componentType<Transform>();
    for (const FieldInfo& field : transform.type->fields) {
        const FieldKey key = transform.keyOf(field);
        if (const Value* previewed = ClipDisplay::of(workspace).find(id, key))
            pose.record.exchange(key, *previewed);
        else
            pose.record.exchange(key, running ? running.get(key) : written->valueOf(key));
    }
    return pose;
}

} // namespace

Scene posesOfSelection(Workspace& workspace)
{
    Scene poses;
    for (const ObjectId id : workspace.selection()) {
        std::vector<SceneObject> line;
        for (auto pose = poseOf(workspace, id); pose && !poses.find(pose->id); pose = poseOf(workspace, pose->parent))
            line.push_back(*pose);
        for (SceneObject& pose : line | std::views::reverse)
            std::ignore = poses.insert(std::move(pose));
    }
    return poses;
}

} // namespace kiln
