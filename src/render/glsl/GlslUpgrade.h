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

/// What upgradeGlsl() makes of `main`.
std::string entryPointOf(ShaderStage stage);

/// The name under which Kiln brings a varying to a stage.
std::string carriedName(std::string_view name, ShaderStage reader);

/// Gives the words that any of these respelled back their own names, in a name or a driver's message.
std::string withUsersNames(std::string_view text);

} // namespace kiln
