#pragma once

#include "core/base/Result.h"
#include "core/reflect/Catalogue.h"
#include "core/reflect/TypeInfo.h"

#include <filesystem>

namespace kiln {

class ProjectFiles;

/// Turns files of a format that Kiln does not read into one that it does.
struct Converter {
    using Path = std::filesystem::path;

    std::string ending; ///< In lower case, with the dot.
    AssetKind kind = AssetKind::None;
    /// Any thread may call it. The error has no location.
    std::function<Result<Path>(const ProjectFiles& files, const Path& file)> convert;

    bool hides(const Converter& other) const { return ending == other.ending; }
};

Catalogue<Converter>& converters();
/// Null if there is none for the path's ending.
const Converter* findConverter(std::string_view path);

/// What a file becomes, or the file itself if no converter is for its ending. The error names the file.
Result<std::filesystem::path> converted(const ProjectFiles& files, const std::filesystem::path& file);

} // namespace kiln
