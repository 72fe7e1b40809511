#pragma once

#include "audio/files/Clip.h"
#include "core/base/Name.h"

#include <memory>
#include <unordered_map>

namespace kiln {
class Diagnostics;
class ProjectFiles;
class World;
struct Location;
} // namespace kiln

namespace kiln::audio {

/// A service of the game-wide World that loads each sound once. Loading blocks, because ticks depend on its length.
class ClipLibrary {
public:
    explicit ClipLibrary(World& /*world*/) {}

    /// Null for a file that is missing or damaged. That is a warning, at the first `user` if that names a file.
    std::shared_ptr<const Clip> find(Name path, const Location& user, const ProjectFiles& files,
                                     Diagnostics& diagnostics);

private:
    std::unordered_map<Name, std::shared_ptr<const Clip>> m_clips;
};

} // namespace kiln::audio
