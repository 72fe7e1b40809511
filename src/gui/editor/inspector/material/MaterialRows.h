#pragma once

#include "gui/editor/inspector/ValueSource.h"

#include <memory>

class QWidget;

namespace kiln {

class Section;
class Workspace;

/// The fields of a Material, as an object's component has them in `group` or a file has them bare: the numbers, the
/// surface shader, what `addUniforms` adds, and then the textures and the stages, folded away.
void addMaterialRows(Section& section, Workspace& workspace, const std::shared_ptr<const ValueSource>& source,
                     Name group, const std::function<void()>& addUniforms);

QWidget* makeNewMaterialLink(Workspace& workspace, const std::vector<ObjectId>& objects);

} // namespace kiln
