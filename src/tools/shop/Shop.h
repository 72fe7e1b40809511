#pragma once

#include "tools/shop/Job.h"
#include "tools/shop/format/Package.h"

#include <filesystem>

class QImage;

namespace kiln::shop {

/// Where packages come from. All that reads one may wait for a network.
class Shop {
public:
    /// The address by which a project remembers what the user has typed. A folder that is named from the current one
    /// is then named from the project's.
    static Result<std::string> addressOf(const std::string& typed, const std::filesystem::path& project);
    static bool isRemote(std::string_view address);

    Shop(std::string address, const std::filesystem::path& project);

    Result<std::vector<Entry>> entries(const Job& job) const;
    /// Fails unless the archive and its content are all that the entry says.
    Result<Files> fetch(const Entry& entry, const Job& job) const;
    Result<QImage> preview(const Entry& entry, const Job& job) const;

private:
    std::string placeOf(const std::string& path) const;
    Result<std::string> read(const std::string& path, std::int64_t mostBytes, const Job& job) const;
    Result<std::string> readArchive(const Entry& entry, const Job& job) const;

    std::string m_address;
    std::filesystem::path m_folder; ///< Empty if it is remote.
};

/// Takes only PNG and JPEG, and no more pixels than a preview needs.
Result<QImage> decodePreview(const std::string& bytes);

} // namespace kiln::shop
