#pragma once

#include <string_view>

namespace kiln {

bool isBlendFile(std::string_view path);

/// Makes .blend files models, which an installed Blender turns into glTF. Call it once.
void installBlendConverter();

} // namespace kiln
