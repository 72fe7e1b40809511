#pragma once

#include "core/reflect/TypeInfo.h"

#include <span>
#include <unordered_map>

namespace kiln {

class ProjectFiles;
class World;

/// A service of the World: the files that its running logic names, so that they can be loaded before they are needed.
class MentionedFiles {
public:
    struct File {
        AssetKind kind = AssetKind::None;
        std::string path;
    };

    explicit MentionedFiles(World& /*world*/) {}

    /// Those that exist. The list only grows, so a reader need only remember how far it has read.
    std::span<const File> all() const { return m_all; }

    /// Fails if there is no such file, or it is of another kind. The error has no location.
    Result<> mention(AssetKind kind, std::string_view path, const ProjectFiles& files);

    /// Whether mention() has failed to find it, so that it has been reported already.
    bool isMissing(std::string_view path) const;

private:
    std::vector<File> m_all;
    std::unordered_map<std::string, Result<>> m_found;
};

} // namespace kiln
