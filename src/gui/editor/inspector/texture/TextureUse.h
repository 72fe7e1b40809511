#pragma once

#include "core/base/Name.h"

#include <memory>
#include <vector>

namespace kiln {

class Record;
class Workspace;
struct CustomShader;

/// The .texture files that can be read among those that records name, in any field or uniform, and those that these
/// read in turn. Each comes once, in the spelling of ProjectFiles::identify().
std::vector<Name> texturesNamedIn(Workspace& workspace, std::vector<const Record*> records,
                                  const std::vector<std::shared_ptr<const CustomShader>>& shaders);

/// The values that a .texture file is drawn with. They follow each Edit.
const Record& contentOfTexture(Workspace& workspace, Name file);

/// Null unless it is procedural.
std::shared_ptr<const CustomShader> shaderOfTexture(Workspace& workspace, Name file);

} // namespace kiln
