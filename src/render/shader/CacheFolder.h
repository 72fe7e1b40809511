#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace kiln {

/// Values by key, one a file, in a folder that several processes may use at once. A value comes back exactly as it
/// was written for that key, or not at all.
class CacheFolder {
public:
    /// The folder is made by the first write(). Beyond `mostBytes`, the values that were used longest ago go.
    CacheFolder(std::filesystem::path folder, std::uintmax_t mostBytes);

    std::optional<std::string> read(std::string_view key) const;
    void write(std::string_view key, std::string_view value);

    /// False once a write has failed. No other is tried.
    bool isWritable() const { return m_isWritable; }

private:
    void prune() const;

    std::filesystem::path m_folder;
    std::uintmax_t m_mostBytes;
    std::uintmax_t m_bytesUntilPruning = 0;
    bool m_isWritable = true;
};

} // namespace kiln
