#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/tools/Run.h"
#include "core/base/Diagnostics.h"
#include "tools/ProjectToChange.h"
#include "tools/references/FileMove.h"

#include <cstdio>

namespace kiln {

int run(const MoveCommand& command)
{
    const Result<ProjectFiles> project = projectToChange(command.relinks ? command.to : command.from);
    if (!project)
        return fail(project.error());
    const std::string from = project->relative(command.from);
    const std::string to = project->relative(command.to) + (command.to.ends_with('/') ? "/" : "");
    const Result<FileMove> move = (command.relinks ? FileMove::planRelink : FileMove::plan)(*project, from, to);
    Diagnostics diagnostics(Diagnostics::print);
    const Result<StringList> rewritten = move ? move->perform(*project, diagnostics) : move.error();
    if (!rewritten)
        return fail(rewritten.error());
    for (const std::string& path : *rewritten)
        std::puts(path.c_str());
    return 0;
}

} // namespace kiln
