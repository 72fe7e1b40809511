#pragma once

#include "core/base/Result.h"

#include <array>
#include <filesystem>
#include <map>
#include <set>
#include <vector>

namespace kiln::shipping {

/// The pieces that a game may be shipped with. A player template has a folder for each.
enum class RuntimePart { Base, Server, Player, Interfaces, Forms, Python, Java, CSharp, Patches };

struct RuntimePartInfo {
    RuntimePart part;
    const char* folder;
    const char* purpose;
};

inline constexpr std::array<RuntimePartInfo, 9> runtimeParts{{
    {RuntimePart::Base, "base", "starting a game"},
    {RuntimePart::Server, "server", "a dedicated server"},
    {RuntimePart::Player, "player", "a game with a window"},
    {RuntimePart::Interfaces, "interfaces", "interfaces"},
    {RuntimePart::Forms, "forms", "widgets"},
    {RuntimePart::Python, "python", "Python"},
    {RuntimePart::Java, "java", "Java"},
    {RuntimePart::CSharp, "csharp", "C#"},
    {RuntimePart::Patches, "patches", "Pure Data patches"},
}};

/// What one game asks of its run time.
struct Needs {
    using Names = std::map<std::string, Location>; ///< Each with the first place that asks for it.
    using Paths = std::vector<std::filesystem::path>;

    bool has(RuntimePart part) const { return parts.contains(part); }

    std::set<RuntimePart> parts{RuntimePart::Base};
    /// For a template, which has to serve any game. The lists below then only add to what its parts have.
    bool takesAll = false;
    bool usesGamepads = false;
    bool usesItalics = false;
    std::set<std::string> pictureEndings; ///< Of the files that Qt may have to read.
    Names qmlModules;
    Names fontFamilies;
    Names quotedNames;      ///< In interfaces. Those that are the names of installed fonts count as such.
    Names standardModules;  ///< Python's own.
    Names installedModules; ///< Python's others, such as numpy.
    Paths nativeFiles;      ///< The game's own shared libraries.
    Paths javaFolders;
    Paths assemblies;
};

} // namespace kiln::shipping
