#include "core/files/Installation.h"

#include "core/system/System.h"

namespace kiln {

namespace {

std::filesystem::path& programFolder()
{
    static std::filesystem::path folder = os::executablePath().parent_path();
    return folder;
}

} // namespace

void setProgramFolder(const std::filesystem::path& folder)
{
    programFolder() = folder;
}

std::filesystem::path programPath(std::string_view name)
{
    return programFolder() / name;
}

std::filesystem::path libraryPath(std::string_view name)
{
    return programPath("../lib").lexically_normal() / name;
}

std::filesystem::path dataPath(std::string_view name)
{
    return programPath("../share/kiln").lexically_normal() / name;
}

} // namespace kiln
