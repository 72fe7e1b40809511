#pragma once

#include "core/project/Converters.h"

namespace kiln {

/// What assets/blender/to_gltf.py says of its work.
struct BlendReport {
    std::string error;
    StringList warnings;
    StringList needs; ///< Textures and linked files, there or not: absolute, or from the .blend file's folder.

    /// Empty if the folder has none.
    static std::optional<BlendReport> in(const std::filesystem::path& folder);
};

/// The conversions of one .blend file, in a folder of the project that Git ignores.
///
/// Each is a folder that is named after the content of the file and of those that it needs, and never changes. So
/// a file that is moved, or changed and changed back, needs no Blender. Any thread and process may use the same.
class BlendCache {
public:
    using Path = std::filesystem::path;

    /// For the file as it is now.
    BlendCache(const ProjectFiles& files, Path blend);

    std::optional<Conversion> find() const;
    /// The last that was made for a file at this path, whatever it held then.
    std::optional<Conversion> findLatest() const;

    /// An empty folder for Blender to write in. The caller removes it, unless keep() has taken it.
    Result<Path> makeWorkFolder() const;
    /// Also removes all but the last few of this path's.
    Result<Conversion> keep(const Path& workFolder, const BlendReport& report) const;

private:
    Path folderFor(const BlendReport& report) const;
    Conversion conversionIn(const Path& folder, const BlendReport& report) const;
    /// The newest first.
    std::vector<Path> foldersOfPath() const;

    Path m_root;
    Path m_blend;
    std::string m_source; ///< Its path in the project.
    std::string m_key;
};

} // namespace kiln
