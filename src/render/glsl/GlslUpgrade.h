#pragma once

#include "render/shader/ProgramSource.h"

#include <string_view>

namespace kiln {

class GlslText;

/// Respells a stage so that GLSL 3.30 core accepts it. The fixed pipeline's inputs get their `qt_` names, and are
/// left for the caller to supply.
void upgradeGlsl(GlslText& text, ShaderStage stage);

/// Another name for a word of the user's that cannot stay as it is.
std::string respelledName(std::string_view word);

/// Gives the words that were respelled back their own names, in a name or a driver's message.
std::string withUsersNames(std::string_view text);

} // namespace kiln
