#pragma once

#include "script/FunctionName.h"
#include "script/Language.h"

namespace kiln {
class Diagnostics;
}

namespace kiln::script {

/// Both must outlive the Language that gets it.
LanguageHost hostFor(const ProjectFiles& files, Diagnostics& diagnostics, std::uint64_t seed = 0);

/// Fails, saying what to install, if the language is missing.
Result<std::unique_ptr<Language>> startLanguage(LanguageKind kind, const LanguageHost& host);
/// That for C++, Java and C#.
Result<std::unique_ptr<Language>> startCompiled(LanguageKind kind, const LanguageHost& host);

/// What a Python file declares, as JSON like a plugin's, with its faults in "errors". It is read and not run.
Result<std::string> describePython(const std::filesystem::path& file);

} // namespace kiln::script
