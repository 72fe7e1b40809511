#pragma once

#include "core/base/Result.h"

#include <filesystem>

namespace kiln {

class Diagnostics;
class Importer;

/// What a material is drawn with, as JSON: its shader's sources, its uniforms and all its textures.
/// `path` is a .material file or, with the name of an `object`, a scene. That gives a list of the object's materials.
Result<std::string> reportMaterial(const std::filesystem::path& path, const std::string& object, Importer& importer,
                                   Diagnostics& diagnostics);

} // namespace kiln
