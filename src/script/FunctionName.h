#pragma once

#include "core/base/Result.h"

#include <filesystem>

namespace kiln {
class ProjectFiles;
}

namespace kiln::script {

enum class LanguageKind { Python, Cpp, Java, CSharp };

struct LanguageInfo {
    const char* brick;
    const char* title;
    const char* source; ///< The ending of its source files.
    const char* built;  ///< That of a module that comes ready built; empty if it has none.
    const char* example;
};

const LanguageInfo& infoOf(LanguageKind language);

/// A file that a language names, as the project would.
std::string shownPath(const ProjectFiles& files, const std::string& file);

/// What a controller's `function:` names.
struct FunctionName {
    LanguageKind language = LanguageKind::Python;
    std::string module; ///< With a dot after each folder or package.
    std::string function;

    /// Fails, with no location, unless the text is names with dots between them.
    static Result<FunctionName> parse(LanguageKind language, std::string_view text);

    /// Of a script or a plugin, given as a path of the project.
    static FunctionName inFile(std::string_view file, std::string function);

    std::string text() const { return module + '.' + function; }
    /// Where a new module of this name belongs in a project.
    std::string newFile() const;
    /// Its file in the project's folder or in scripts/, as a path of the project. A source comes before what is built.
    Result<std::string> findFile(const ProjectFiles& files) const;

    auto operator<=>(const FunctionName&) const = default;
};

} // namespace kiln::script
