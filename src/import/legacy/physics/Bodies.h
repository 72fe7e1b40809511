#pragma once

#include "core/scene/Record.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

struct Conversion;
struct ModelFile;

struct BodyContext {
    Struct scene;
    bool hasParent = false; ///< In the game, where the instance of a group is no parent.
};

/// Gives `record` the Body, Character and NavMesh of an object.
void addBody(Conversion& conversion, Struct object, const ModelFile& model, const BodyContext& context, Record& record);

} // namespace kiln::legacy
