#pragma once

#include <string>

namespace kiln::legacy {

/// Kiln's name for one of Blender's key codes. Empty if it has none.
std::string keyNameOf(int code);

} // namespace kiln::legacy
