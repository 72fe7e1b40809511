#pragma once

#include "script/FunctionName.h"
#include "script/Language.h"

namespace kiln::script {

/// C++, Java or C#. Fails, saying what to install, if the language is missing.
Result<std::unique_ptr<Language>> startCompiled(LanguageKind kind, const LanguageHost& host);

} // namespace kiln::script
