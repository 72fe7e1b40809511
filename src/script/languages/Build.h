#pragma once

#include "script/languages/Toolchain.h"

namespace kiln::script {

/// Gives the folder in the user's cache that holds what `inputs` compile to, and compiles them if it is not there yet.
/// Empty, having told the host each error with its file and line, if that fails. Any thread may call it.
/// In an exported game, each source holds only the name of that folder, which is in lib/modules.
Toolchain::Path build(const Toolchain& toolchain, const Toolchain::Paths& inputs, const LanguageHost& host);

} // namespace kiln::script
