#pragma once

#include "audio/files/Clip.h"
#include "audio/patches/Patch.h"
#include "core/files/FileWatch.h"

#include <map>
#include <memory>
#include <unordered_map>

namespace kiln {
class Diagnostics;
class Object;
class ProjectFiles;
class World;
} // namespace kiln

namespace kiln::audio {

/// A service of the game-wide World that loads each sound once. Loading blocks, because ticks depend on its length.
class ClipLibrary {
public:
    explicit ClipLibrary(World& /*world*/) {}

    /// Null for a file that is missing or damaged. That is a warning, at the first `user` if that names a file.
    /// A patch takes its values from the properties of `player`, if that is an object. It is rendered only for a
    /// project that is trusted, and is otherwise null too.
    std::shared_ptr<const Clip> find(Name path, const Object& player, const Location& user, const ProjectFiles& files,
                                     Diagnostics& diagnostics);

    /// Loads the files again that have been saved or made. One that is now damaged keeps its last clip.
    void reloadChanged(const ProjectFiles& files, Diagnostics& diagnostics);
    /// Counts the clips that it has replaced.
    std::size_t revision() const { return m_revision; }

private:
    using Loaded = Result<std::shared_ptr<const Clip>>;

    struct Decoded {
        FileStamp stamp;
        std::shared_ptr<const Clip> clip;
    };

    struct Rendered {
        FileStamp stamp;
        Result<Patch> patch = Error();
        std::map<std::vector<double>, std::shared_ptr<const Clip>> clips; ///< By the values that were sent.
    };

    Loaded findRendered(const std::filesystem::path& file, const Object& player, bool mayRun);

    std::unordered_map<Name, Decoded> m_clips;
    std::map<std::filesystem::path, Rendered> m_patches;
    std::size_t m_revision = 0;
};

} // namespace kiln::audio
