#pragma once

#include <QString>

#include <span>
#include <string>

namespace kiln {

/// A kind of file, as the Assets dock sorts them.
struct AssetGroup {
    const char* title;
    const char* icon;

    /// In the order in which they are listed.
    static std::span<const AssetGroup> all();
    /// An index into all().
    static int of(const std::string& path);
};

} // namespace kiln
