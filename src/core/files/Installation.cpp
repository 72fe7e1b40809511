#include "core/files/Installation.h"

#include "core/base/Text.h"
#include "core/system/System.h"

namespace kiln {

namespace {

std::filesystem::path& chosenProgramFolder()
{
    static std::filesystem::path folder = os::executablePath().parent_path();
    return folder;
}

} // namespace

const std::filesystem::path& programFolder()
{
    return chosenProgramFolder();
}

void setProgramFolder(const std::filesystem::path& folder)
{
    chosenProgramFolder() = folder;
}

std::filesystem::path programPath(std::string_view name)
{
    return programFolder() / concat(name, os::programEnding);
}

std::filesystem::path libraryPath(std::string_view name)
{
    return programFolder().parent_path() / "lib" / name;
}

std::filesystem::path dataPath(std::string_view name)
{
    return programFolder().parent_path() / "share/kiln" / name;
}

std::filesystem::path includePath(std::string_view name)
{
    return programFolder().parent_path() / "include" / name;
}

} // namespace kiln
