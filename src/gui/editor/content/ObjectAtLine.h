#pragma once

#include "core/scene/Scene.h"

namespace kiln {

/// The last object that begins at or before a line of the scene's file. Empty if none does.
inline ObjectId objectAtLine(const Scene& scene, int line)
{
    const SceneObject* found = nullptr;
    for (const ObjectId id : scene.subtree({})) {
        const SceneObject* each = scene.find(id);
        if (each->line > 0 && each->line <= line && (!found || each->line > found->line))
            found = each;
    }
    return found ? found->id : ObjectId();
}

} // namespace kiln
