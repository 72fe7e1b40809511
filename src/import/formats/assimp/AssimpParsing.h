#pragma once

#include <assimp/scene.h>

#include <memory>
#include <string_view>

namespace kiln {

class ImportContext;

/// Parses with no post-processing, and opens no other file. `extension` names the format, with no dot.
std::unique_ptr<aiScene> parseWithAssimp(std::string_view bytes, const char* extension, ImportContext& context);

} // namespace kiln
