#pragma once

#include "core/base/Result.h"
#include "core/reflect/Catalogue.h"
#include "core/reflect/TypeInfo.h"

#include <atomic>
#include <filesystem>

namespace kiln {

class ProjectFiles;

struct Conversion {
    std::filesystem::path file;
    StringList warnings;
    std::vector<std::filesystem::path> dependencies; ///< The other files that the original names, found or not.
};

/// Turns files of a format that Kiln does not read into one that it does.
struct Converter {
    using Path = std::filesystem::path;

    std::string ending; ///< In lower case, with the dot.
    AssetKind kind = AssetKind::None;
    /// Any thread may call it. The error has no location.
    std::function<Result<Conversion>(const ProjectFiles& files, const Path& file, const std::atomic<bool>& cancelled)>
        convert;

    bool hides(const Converter& other) const { return ending == other.ending; }
};

Catalogue<Converter>& converters();
/// Null if there is none for the path's ending.
const Converter* findConverter(std::string_view path);

/// What a file becomes, or the file itself if no converter is for its ending or an export has converted it.
/// The error names the file.
Result<Conversion> runConverter(const ProjectFiles& files, const std::filesystem::path& file,
                                const std::atomic<bool>& cancelled);
/// The same, for a caller that needs only the file.
Result<std::filesystem::path> converted(const ProjectFiles& files, const std::filesystem::path& file);
/// What it last became in this process, without running anything. Empty if it is still to be converted.
std::filesystem::path lastConverted(const std::filesystem::path& file);

} // namespace kiln
