#pragma once

#include "link/team/Invitation.h"

#include <filesystem>

namespace kiln::team {

/// Lets a guest save, quit, and come back to the same session with the edits that the host never got. While the saved
/// scene has such edits, a hidden file has the scene without them, which is the base for merging.
class UnsentWork {
public:
    /// Reads what an earlier run has left. Make it before the scene's file is replaced.
    UnsentWork(const std::filesystem::path& root, const std::string& scene, const Invitation& invitation);

    struct Versions {
        std::string base;
        std::string own;
    };

    /// What the earlier run has left, once.
    std::optional<Versions> take() { return std::exchange(m_left, {}); }

    /// The scene has been saved. `ordered` is empty if the host has all of it.
    Result<> noteSaved(const std::optional<std::string>& ordered) const;

private:
    std::filesystem::path m_file;
    std::optional<Versions> m_left;
};

} // namespace kiln::team
