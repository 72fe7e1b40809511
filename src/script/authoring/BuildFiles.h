#pragma once

#include "script/FunctionName.h"

#include <map>

namespace kiln::script {

/// Text by a path of the project.
using GeneratedFiles = std::map<std::string, std::string>;

/// What an IDE or a build tool needs to build a language's modules apart from Kiln. They are the user's to change.
GeneratedFiles buildFilesFor(LanguageKind language);

/// Kiln's interface in a language, for typings/, where those files and type checkers look.
Result<GeneratedFiles> typingsFor(LanguageKind language);

} // namespace kiln::script
