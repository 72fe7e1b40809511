#pragma once

#include <filesystem>
#include <string>

namespace kiln {

struct ProjectSettings;

/// What puts an exported game in a Linux desktop's menu.
struct DesktopEntry {
    /// A game with no title goes by `folderName`.
    DesktopEntry(const ProjectSettings& settings, const std::string& folderName);

    /// It is also the class of the game's window, by which a desktop finds the entry.
    std::string id() const;
    std::string fileName() const { return id() + ".desktop"; }

    /// For the export in `folder`. With none, it is for whichever folder the entry lies in, and can name no icon.
    std::string text(const std::filesystem::path& folder = {}) const;

    std::string title;
    std::string version;
};

} // namespace kiln
