#pragma once

#include "core/project/ProjectFiles.h"
#include "core/project/ProjectSettings.h"

namespace kiln {

/// What a path from the command line or a file dialog stands for.
struct Project {
    static constexpr std::string_view fileName = "project.kiln";

    ProjectFiles files;
    ProjectSettings settings;
    std::string target; ///< The file that was asked for, or else the start scene; relative to `files`.

    /// Takes a project's folder, its project.kiln, or any other file. That file belongs to the nearest project at
    /// or above its folder, and failing that stands alone in its own folder.
    static Result<Project> open(const std::filesystem::path& path, Diagnostics& diagnostics);

    /// Takes a file that need not be on disk, or with an empty `target` the start scene.
    static Result<Project> open(const ProjectFiles& files, const std::string& target, Diagnostics& diagnostics);

    /// The folder that a file's paths are relative to, found in the same way but without reading anything.
    static Result<ProjectFiles> filesAround(const std::filesystem::path& path);
};

} // namespace kiln
