#include "core/files/Installation.h"

namespace kiln {

std::filesystem::path programPath(std::string_view name)
{
    static const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    return folder / name;
}

std::filesystem::path dataPath(std::string_view name)
{
    return programPath("../share/kiln").lexically_normal() / name;
}

} // namespace kiln
