#include "tools/export/Shipment.h"

#include "core/base/Text.h"

#include <array>
#include <fstream>

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

/// Whoever gets the game may read it, whatever the originals allow.
std::error_code writeItem(const fs::path& file, const Shipment::Item& item)
{
    std::error_code fault;
    if (fs::create_directories(item.isFolder ? file : file.parent_path(), fault); fault || item.isFolder)
        return fault;
    if (item.isLink) {
        fs::create_symlink(item.bytes, file, fault);
        return fault;
    }
    if (!item.source.empty()) {
        fs::copy_file(item.source, file, fault);
    } else {
        std::ofstream stream(file, std::ios::binary);
        stream << item.bytes;
        if (stream.close(); !stream)
            fault.assign(errno != 0 ? errno : EIO, std::generic_category());
    }
    std::error_code hasNoPermissions;
    fs::permissions(file, static_cast<fs::perms>(item.isProgram ? 0755 : 0644), hasNoPermissions);
    return fault;
}

} // namespace

const char* titleOf(Group group)
{
    constexpr std::array titles{"Game", "Player", "Qt",        "Other libraries", "Python",
                                "Java", "C#",     "Pure Data", "Fonts",           "Licences and notes"};
    return titles[static_cast<std::size_t>(group)];
}

Error cancellation()
{
    return {{}, "the export was cancelled"};
}

void Shipment::copy(const std::string& path, const Path& source, Group group)
{
    std::error_code ignored;
    const bool isProgram = (fs::status(source, ignored).permissions() & fs::perms::owner_exec) != fs::perms::none;
    add(path, {group, source, {}, isProgram});
}

void Shipment::copyFolder(const std::string& path, const Path& folder, Group group,
                          const std::function<bool(const std::string&)>& takes)
{
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, ignored)) {
        const std::string name = entry.path().lexically_relative(folder).generic_string();
        if (entry.is_regular_file(ignored) && (!takes || takes(name)))
            copy(concat(path, '/', name), entry.path(), group);
    }
}

void Shipment::merge(const Shipment& other, const std::string& prefix)
{
    for (const auto& [path, item] : other.m_items)
        add(prefix + path, item);
}

Shipment::Sizes Shipment::sizes() const
{
    Sizes sizes;
    for (const auto& [path, item] : m_items) {
        std::error_code fault;
        const std::uintmax_t size = item.source.empty() ? item.bytes.size() : fs::file_size(item.source, fault);
        sizes[item.group] += fault ? 0 : size;
    }
    return sizes;
}

Result<> Shipment::writeTo(const Path& folder, const std::atomic<bool>& cancelled) const
{
    for (const auto& [path, item] : m_items) {
        if (cancelled)
            return cancellation();
        if (const std::error_code fault = writeItem(folder / path, item))
            return Error{{}, concat("the export's ", path, " cannot be written: ", fault.message())};
    }
    return {};
}

} // namespace kiln::shipping
