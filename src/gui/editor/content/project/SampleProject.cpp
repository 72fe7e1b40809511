#include "gui/editor/content/project/SampleProject.h"

#include "core/project/Project.h"
#include "gui/editor/QtText.h"
#include "tools/NewProject.h"

#include <QStandardPaths>

namespace kiln {

Result<std::filesystem::path> sampleProject()
{
    const std::string name = "gems";
    const std::filesystem::path folder =
        toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "samples" / name;
    std::error_code ignored;
    if (!std::filesystem::exists(folder / Project::fileName, ignored)) {
        if (const Result<> made = createProject(folder, name); !made)
            return made.error();
    }
    return folder;
}

} // namespace kiln
