#pragma once

#include "import/legacy/blend/Struct.h"

#include <filesystem>
#include <map>
#include <memory>

namespace kiln::legacy {

class BlendFiles;

/// One file of Blender 2.50 to 2.79, or of UPBGE 0.2.
class BlendFile {
public:
    struct Block {
        std::string_view code; ///< Such as "OB" or "DATA".
        std::string_view bytes;
        std::size_t layout = 0;
    };

    /// `libraries` finds what it links to, and must outlive it.
    static Result<std::unique_ptr<BlendFile>> open(const std::filesystem::path& path, BlendFiles& libraries);

    const std::filesystem::path& path() const { return m_path; }
    /// Such as 279.
    int version() const { return m_version; }
    bool isBefore(int version, int subversion = 0) const;
    bool isUpbge() const { return global().has("upbgeversion"); }
    /// Its FileGlobal.
    Struct global() const { return m_global; }
    /// Its own data blocks of one kind, such as "SC", in the order of the file.
    std::vector<Struct> all(std::string_view code) const;
    /// Likewise, those that it links from libraries.
    std::vector<Struct> linked(std::string_view code) const;
    /// One of its own, by a name with the two letters of its kind. Null if there is none.
    Struct named(const std::string& name) const;
    /// Where a file that this one names is now. "//" is this file's folder; either slash and any letter case will do,
    /// and a file that has moved is looked for by its name nearby. Empty unless it is an ordinary file.
    std::filesystem::path locate(std::string_view path) const;

    // For Struct.

    Encoding encoding() const { return m_encoding; }
    std::size_t blockCount() const { return m_blocks.size(); }
    const Block* blockAt(std::uint64_t address) const;
    /// `declared` counts for a block that was saved as plain bytes.
    Struct structAt(std::uint64_t address, const Layout* declared) const;
    /// Counts bytes that are read. Pointers that share their targets could otherwise make work without end.
    void spend(std::size_t bytes) const;
    [[noreturn]] void refuse(std::string_view fault) const;

private:
    BlendFile(std::filesystem::path path, BlendFiles& libraries) : m_path(std::move(path)), m_libraries(&libraries) {}

    Result<> readHeader();
    Result<> readBlocks();
    Struct resolve(const Block& link) const;
    Struct structOf(const Block& block, const Layout* declared) const;

    std::filesystem::path m_path;
    BlendFiles* m_libraries;
    std::string m_bytes;
    Encoding m_encoding;
    int m_version = 0;
    std::vector<Layout> m_layouts;
    std::vector<Block> m_blocks;
    std::unordered_map<std::uint64_t, std::size_t> m_byAddress;
    std::map<std::string, Struct> m_byName;
    Struct m_global;
    mutable std::uint64_t m_spent = 0;
};

} // namespace kiln::legacy
