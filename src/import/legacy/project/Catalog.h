#pragma once

#include "import/legacy/Draft.h"
#include "import/legacy/blend/Struct.h"
#include "import/legacy/project/TagLedger.h"

#include <optional>

namespace kiln::legacy {

/// Gives scenes and prefabs their files before they are written, since they name each other.
class Catalog {
public:
    using Paths = std::map<std::string, std::string>;

    explicit Catalog(Draft& draft) : m_draft(&draft) {}

    const std::string& sceneFile(Struct scene) { return fileOf(scene, "scenes", ".scene"); }

    /// Of an object that is a template, or of a group. takeWanted() then gives it once.
    const std::string& prefabFile(Struct source)
    {
        if (!m_files.contains(source))
            m_wanted.push_back(source);
        return fileOf(source, source.type() == "Group" ? "prefabs/groups" : "prefabs", ".prefab");
    }

    std::optional<Struct> takeWanted()
    {
        return m_taken < m_wanted.size() ? std::optional(m_wanted[m_taken++]) : std::nullopt;
    }

    TagLedger tags;

    // What scripts may ask for by name.
    Paths meshes;
    Paths actions;
    std::map<Struct, std::string> libraries; ///< The prefab that holds all of a scene's live objects.

private:
    const std::string& fileOf(Struct source, std::string_view folder, std::string_view ending)
    {
        std::string& file = m_files[source];
        if (file.empty())
            file = m_draft->reserve(folder, source.name(), ending);
        return file;
    }

    Draft* m_draft;
    std::map<Struct, std::string> m_files;
    std::vector<Struct> m_wanted;
    std::size_t m_taken = 0;
};

} // namespace kiln::legacy
