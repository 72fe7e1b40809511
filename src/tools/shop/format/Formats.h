#pragma once

#include "tools/shop/format/Package.h"

#include <filesystem>
#include <set>

// In an index and a lock file, every line stands alone and starts with its package's name. So two versions of one are
// merged by taking the lines of both, as Git's `merge=union` does.

namespace kiln::shop {

/// `file` is for messages.
Result<Manifest> parseManifest(std::string_view bytes, const std::string& file);
std::string canonicalText(const Manifest& manifest);

/// All that a shop offers.
struct Index {
    static constexpr const char* fileName = "index.toml";

    std::vector<Entry> entries;

    static Result<Index> parse(std::string_view bytes, const std::string& file);
    std::string text() const;
};

struct Installed : Entry {
    bool isRequested = false;                  ///< Otherwise it stays only while another needs it.
    std::map<std::string, std::string> hashes; ///< hashOfContent() of each file.
};

/// What a project has installed, and the shops that it knows beside the built-in one.
struct Lock {
    static constexpr const char* fileName = "packages.lock";

    std::set<std::string> shops;
    std::map<std::string, Installed> packages;

    /// Empty if the project has none.
    static Result<Lock> read(const std::filesystem::path& project);
    std::string text() const;

    /// The packages that need this one directly.
    StringList usersOf(const std::string& name) const;
};

} // namespace kiln::shop
