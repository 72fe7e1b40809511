#include "gui/editor/play/Spawned.h"

#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"

namespace kiln {

const SceneObject* writtenObject(Workspace& workspace, ObjectId id)
{
    const bool isForeign =
        workspace.inScratch() && workspace.stage().world().service<ForeignObjects>().ids.contains(id);
    return isForeign ? nullptr : workspace.scene().find(id);
}

} // namespace kiln
