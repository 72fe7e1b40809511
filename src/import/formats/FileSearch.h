#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <map>
#include <vector>

namespace kiln {

/// As readBytes(), but refuses a device or a pipe, which might never end.
Result<std::string> readRegularFile(const std::filesystem::path& file);

/// Finds the files that a model names, though the names were written on another computer.
class FileSearch {
public:
    explicit FileSearch(std::filesystem::path modelFolder) : m_modelFolder(std::move(modelFolder)) {}

    /// The file that `reference` would be in `folder`, if it were right.
    static std::filesystem::path literally(const std::filesystem::path& folder, std::string_view reference);

    /// Tries the reference from `folder`, then ever shorter ends of it, then its file name around the model.
    /// Either slash and any letter case will do. An error has no location, and does not repeat the reference.
    Result<std::filesystem::path> find(const std::filesystem::path& folder, std::string_view reference);

private:
    Result<std::filesystem::path> findByName(const std::string& name);
    void listFilesAroundModel();

    std::filesystem::path m_modelFolder;
    /// By lower-case file name; listed on first use.
    std::map<std::string, std::vector<std::filesystem::path>> m_filesAround;
};

} // namespace kiln
