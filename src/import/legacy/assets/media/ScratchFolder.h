#pragma once

#include "core/base/Result.h"

#include <filesystem>

namespace kiln::legacy::assets {

/// A private folder among the system's temporary files, for what other programs must read. It goes with this.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    /// Gives the file's full path.
    Result<std::filesystem::path> write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path m_path; ///< Empty if it could not be made.
};

} // namespace kiln::legacy::assets
