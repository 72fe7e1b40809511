#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <string>
#include <string_view>

namespace kiln::test {

/// A folder of files for one test, removed afterwards.
class TempFolder {
public:
    std::filesystem::path path() const { return m_folder.path().toStdString(); }

    /// Writes the bytes as they are, making folders as needed. Returns the full path.
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace kiln::test
