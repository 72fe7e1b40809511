#include "tools/ProjectToChange.h"

#include "core/base/Diagnostics.h"
#include "core/project/Project.h"

namespace kiln {

Result<ProjectFiles> projectToChange(const std::filesystem::path& path)
{
    Result<ProjectFiles> files = Project::filesAround(path);
    if (!files)
        return files;
    // With a target, a start scene that is missing is no fault, and nor is a folder with no project.
    Diagnostics unheard;
    const Result<Project> project = Project::open(*files, std::string(Project::fileName), unheard);
    return project ? files : project.error();
}

} // namespace kiln
