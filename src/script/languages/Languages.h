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

struct BuiltModule {
    std::filesystem::path folder; ///< Empty after a fault, which the host has been told.
    std::vector<std::filesystem::path> sources;
};

/// Builds the C++, Java or C# module in a file of the project without loading it.
BuiltModule buildModule(LanguageKind kind, const std::string& file, const LanguageHost& host);

/// The JDK that builds Java modules, or an exported game's run time. Empty if there is none.
std::filesystem::path javaHome();

/// What a Python file declares, as JSON like a plugin's, with its faults in "errors". It is read and not run.
Result<std::string> describePython(const std::filesystem::path& file);

} // namespace kiln::script
