#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace kiln {

/// The folder of a project in which each package has a folder of its own.
inline constexpr std::string_view packagesFolder = "packages";

/// The project's folder, and then each package's: those that may have `scripts/`, `plugins/` and `fonts/`.
inline std::vector<std::filesystem::path> projectAndPackageFolders(const std::filesystem::path& root)
{
    std::vector folders{root};
    std::error_code ignored;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(root / packagesFolder, ignored)) {
        // A dot would end the name of a module.
        if (entry.path().filename().string().find('.') == std::string::npos && entry.is_directory(ignored))
            folders.push_back(entry.path());
    }
    return folders;
}

} // namespace kiln
