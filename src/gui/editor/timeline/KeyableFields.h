#pragma once

#include "core/reflect/FieldKey.h"
#include "core/reflect/Value.h"
#include "core/scene/ObjectId.h"

#include <QString>

namespace kiln {

class Workspace;

/// The fields of the object's components, its properties and the uniforms of its shaders.
std::vector<FieldKey> keyableFieldsOf(Workspace& workspace, ObjectId object);

/// What the viewport shows: the preview's value, the running game's, or else the scene's.
std::optional<Value> shownValueOf(Workspace& workspace, ObjectId object, FieldKey key);

/// Such as "Light Color".
QString trackTitle(FieldKey key);

} // namespace kiln
