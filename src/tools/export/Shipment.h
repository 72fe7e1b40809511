#pragma once

#include "core/base/Result.h"

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>

namespace kiln::shipping {

/// What a file counts as when sizes are told.
enum class Group { Game, Player, Qt, Libraries, Python, Java, CSharp, PureData, Fonts, Notices };

const char* titleOf(Group group);

/// All the files of an export, before any is written. Paths are from its top, with forward slashes.
/// The first to add a path keeps it.
class Shipment {
public:
    using Path = std::filesystem::path;
    using Sizes = std::map<Group, std::uintmax_t>;

    struct Item {
        Group group = Group::Game;
        Path source; ///< If it is empty, the file holds `bytes`.
        std::string bytes;
        bool isProgram = false;
        bool isFolder = false; ///< An empty one. Others are made for their files.
        bool isLink = false;   ///< A symbolic one, to `bytes`.
    };

    void add(const std::string& path, Item item) { m_items.emplace(path, std::move(item)); }
    void write(const std::string& path, std::string bytes, Group group) { add(path, {group, {}, std::move(bytes)}); }
    void copy(const std::string& path, const Path& source, Group group);
    /// Those files below `folder` that `takes` accepts. It gets their paths from there.
    void copyFolder(const std::string& path, const Path& folder, Group group,
                    const std::function<bool(const std::string&)>& takes = nullptr);
    /// Adds another's files, with `prefix` before their paths.
    void merge(const Shipment& other, const std::string& prefix = {});
    void remove(const std::string& path) { m_items.erase(path); }

    const std::map<std::string, Item>& items() const { return m_items; }
    Sizes sizes() const;

    Result<> writeTo(const Path& folder, const std::atomic<bool>& cancelled) const;

private:
    std::map<std::string, Item> m_items;
};

Error cancellation();

} // namespace kiln::shipping
