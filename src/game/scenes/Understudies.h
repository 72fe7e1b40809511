#pragma once

#include "core/scene/Scene.h"

#include <map>
#include <optional>

namespace kiln {

class ProjectFiles;
namespace logic {
enum class Sought;
}

/// Knows the objects that a scene lacks and may gain in play, so that logic which names them is not called wrong:
/// those of the project's prefabs, and the persistent ones of its scenes. For a prefab, and for mail, any scene's
/// objects count.
class Understudies {
public:
    explicit Understudies(const ProjectFiles& files) : m_files(&files) {}

    /// Reads files, so it is for when something is missing. `user` is the file of the scene or prefab that asks.
    bool include(const std::string& key, logic::Sought sought, const std::string& user);

private:
    const ProjectFiles* m_files;
    std::optional<StringList> m_paths;
    std::map<std::tuple<std::string, logic::Sought, std::string>, bool> m_answers;
};

/// The project's .prefab files and then its .scene files, outside hidden folders. The search gives up after some
/// thousands of entries, since a lone scene's folder may be a whole home.
StringList findSceneFiles(const ProjectFiles& files);

} // namespace kiln
