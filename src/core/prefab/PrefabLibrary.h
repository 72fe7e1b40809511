#pragma once

#include "core/prefab/Part.h"

#include <deque>

namespace kiln {

class Diagnostics;
class ProjectFiles;

struct Prefab {
    Scene scene;
    std::vector<Part> parts; ///< The root is first.
};

bool isPrefabFile(std::string_view path);

/// Reads each .prefab file once, with the prefabs that it holds. All that it gives lasts as long as it does.
class PrefabLibrary {
public:
    /// Stops prefabs that multiply, by nesting or by adding copies of themselves, before memory runs out.
    static constexpr std::size_t maxObjects = 2'000'000;

    PrefabLibrary(const ProjectFiles& files, Diagnostics& diagnostics) : m_files(&files), m_diagnostics(&diagnostics) {}

    /// Faults that leave it usable are reported.
    Result<const Prefab*> find(Name path);
    /// Null if it cannot be used, which is reported.
    const Prefab* find(Name path, const Location& user);
    /// Forgets every file if one has changed, since others may hold it. Returns whether that was so.
    bool reloadChanged();
    void forgetAll() { m_byPath.clear(); }

    Diagnostics& diagnostics() const { return *m_diagnostics; }

private:
    struct File {
        Result<const Prefab*> prefab = nullptr;
        std::string text;
    };

    Result<const Prefab*> load(const std::string& file, const Result<std::string>& text);

    const ProjectFiles* m_files;
    Diagnostics* m_diagnostics;
    std::unordered_map<Name, File> m_byPath;
    std::deque<Prefab> m_prefabs; ///< Outdated ones stay, since running objects refer to them.
    StringList m_open;            ///< The files being read, each of which holds the next.
};

} // namespace kiln
