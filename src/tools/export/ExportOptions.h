#pragma once

#include "core/system/System.h"

#include <array>
#include <cstdint>

namespace kiln {

/// In the order of os::Platform.
inline constexpr std::array<std::string_view, 3> platformNames{"linux", "windows", "macos"};

inline std::string_view nameOf(os::Platform platform)
{
    return platformNames[static_cast<std::size_t>(platform)];
}

inline std::optional<os::Platform> platformNamed(std::string_view name)
{
    for (std::size_t index = 0; index < platformNames.size(); ++index) {
        if (platformNames[index] == name)
            return static_cast<os::Platform>(index);
    }
    return std::nullopt;
}

/// The options of `kiln export`. An empty file name means that the option was not given.
struct ExportOptions {
    std::string project;
    std::string output;
    std::optional<os::Platform> platform;
    std::string playerTemplate;
    bool isServer = false;
    bool ignoresFaults = false;
    bool skipsSelfTest = false;
    std::optional<std::uint64_t> testTicks;
    std::string testInput;
};

} // namespace kiln
