#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <functional>

namespace kiln {

class Diagnostics;
class Importer;
class ProjectFiles;
class World;
struct DrawList;

/// The checks that need OpenGL or Qt Quick, which the caller brings.
struct Compilers {
    std::function<void(const DrawList&)> shaders;
    std::function<void(const ProjectFiles&, const std::string& path, const Location& user)> qml;
    /// Optional. Unlike `shaders`, it also gets the lists that need only Kiln's own. `scene` is empty for a list
    /// that was made up to show one file.
    std::function<void(const std::string& scene, const DrawList&)> everyList = nullptr;

    /// Optional. It gets each scene and prefab with its logic compiled, and the World of the game-wide services.
    std::function<void(World& scene, World& game)> everyScene = nullptr;
    /// Optional. A folder's file that this refuses is checked only through whatever uses it.
    std::function<bool(const std::string& path)> takes = nullptr;

    bool runsPlugins = false; ///< Otherwise only what is known of them from earlier runs is used.
};

/// Reports every fault in a file and what it refers to, or in all the files of a folder. Runs none of them.
void checkFiles(const std::filesystem::path& path, Importer& importer, const Compilers& compilers,
                Diagnostics& diagnostics);

} // namespace kiln
