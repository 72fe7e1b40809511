#pragma once

#include "core/scene/ObjectId.h"

#include <filesystem>
#include <vector>

namespace kiln {

class Workspace;

/// Whether a file of this name means something for an object: a material, a surface shader, an image, a sound or a
/// logic set.
bool isAssignable(const std::string& path);

/// Gives objects such a file, and selects them. One outside the project is refused.
void assignFile(Workspace& workspace, const std::filesystem::path& file, std::vector<ObjectId> objects);

} // namespace kiln
