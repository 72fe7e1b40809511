#include "script/authoring/BuildFiles.h"

#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/reflect/Value.h"
#include "script/authoring/Stubs.h"

namespace kiln::script {
namespace {

/// Of all files of a folder, or only of those that are named.
Result<GeneratedFiles> copiesOf(const std::filesystem::path& folder, const std::string& into,
                                const StringList& names = {})
{
    GeneratedFiles copies;
    std::error_code fault;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, fault)) {
        if (!names.empty() && std::ranges::count(names, file.filename().string()) == 0)
            continue;
        const Result<std::string> text = readText(file);
        if (!text)
            return text.error();
        copies[into + file.filename().string()] = *text;
    }
    return fault ? Error{{folder.string()}, fault.message()} : Result<GeneratedFiles>(copies);
}

} // namespace

GeneratedFiles buildFilesFor(LanguageKind language)
{
    constexpr std::array names{"mypy.ini", "CMakeLists.txt", "build.xml", "Modules.csproj"};
    const Result<GeneratedFiles> files =
        copiesOf(dataPath("languages/build"), "", {names[static_cast<std::size_t>(language)]});
    return files ? *files : GeneratedFiles();
}

Result<GeneratedFiles> typingsFor(LanguageKind language)
{
    switch (language) {
    case LanguageKind::Cpp:
        return copiesOf(includePath("kiln"), "typings/cpp/kiln/",
                        {"module.h", "module.hpp", "plugin.h", "plugin.hpp", "editor.hpp"});
    case LanguageKind::Java: return copiesOf(dataPath("languages/java/kiln"), "typings/java/kiln/");
    case LanguageKind::CSharp: return copiesOf(dataPath("languages/csharp"), "typings/csharp/");
    default: break;
    }
    Result<GeneratedFiles> files = copiesOf(dataPath("languages/python"), "typings/", {"_kiln.pyi"});
    const Result<std::string> stubs = files ? pythonStubs() : files.error();
    if (!stubs)
        return stubs.error();
    (*files)["typings/kiln.pyi"] = *stubs;
    return files;
}

} // namespace kiln::script
