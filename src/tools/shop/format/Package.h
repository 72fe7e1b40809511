#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"
#include "tools/shop/format/Version.h"

#include <map>

namespace kiln::shop {

inline constexpr std::array<std::string_view, 6> packageKinds{"assets",  "prefabs", "logic",
                                                              "shaders", "plugins", "hud"};

/// The address of Kiln's own shop, which is packed from its sources whenever it is read.
inline constexpr const char* builtInShop = "built-in";

// A package is in memory while it is checked, so that nothing of a bad one reaches the disk.
inline constexpr std::int64_t mostPackageBytes = 1'000'000'000;
inline constexpr std::size_t mostPackageFiles = 20'000;
inline constexpr std::int64_t mostPreviewBytes = 2'000'000;

/// The bytes of each file, by its path in the package.
using Files = std::map<std::string, std::string>;
/// The versions that will do, by package.
using Ranges = std::map<std::string, VersionRange>;

/// What a package says of itself.
struct Manifest {
    static constexpr const char* fileName = "package.toml";

    std::string name;
    Version version;
    std::string kind;
    std::string summary;
    std::string licence;
    std::string author;
    std::string preview; ///< A path in the package or, in an Entry, in the shop. May be empty.
    Version kiln;        ///< The oldest that can use it.
    Ranges dependencies;

    std::string title() const { return name + ' ' + version.text(); }
};

/// One version of a package, as a shop offers it.
struct Entry : Manifest {
    std::string shop;    ///< Its address.
    std::string archive; ///< A path in the shop.
    std::int64_t size = 0;
    std::int64_t unpackedSize = 0;
    std::string sha256;
    bool holdsCode = false; ///< The shop's word, which is only shown.

    /// Whether each word is in its name, kind, summary or author, in any letter case.
    bool matches(const StringList& words) const;
};

/// A package's name is also that of a folder and of a Python module.
Result<> checkPackageName(std::string_view name);
/// "packages/NAME".
std::string folderOfPackage(std::string_view name);

std::string sha256Of(std::string_view bytes);
/// Undoes what Git may do to a text's line ends. Like Git, it leaves bytes with a zero among them alone.
std::string withPlainLineEnds(std::string_view bytes);
/// As sha256Of(), but the same for a text whichever line ends it has.
std::string hashOfContent(std::string_view bytes);

/// The paths of those that may be run.
StringList codeAmong(const Files& files);

/// "12 kB".
std::string describeSize(std::int64_t bytes);

} // namespace kiln::shop
