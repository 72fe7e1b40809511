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
/// A child for each of the object's rigid body joints, with a name and a Joint.
std::vector<Record> jointsOf(Conversion& conversion, Struct object);

} // namespace kiln::legacy
