#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/tools/Run.h"
#include "import/legacy/LegacyImport.h"
#include "tools/git/Setup.h"

#include <cstdio>

namespace kiln {

int run(const ImportCommand& command)
{
    const Result<legacy::ImportReport> report = legacy::importGame(command.file, command.folder);
    if (!report)
        return fail(report.error());
    if (const Result<> added = git::addProjectFiles(command.folder); !added)
        return fail(added.error());
    return std::fputs((command.json ? report->json() : report->text(false)).c_str(), stdout) < 0 ? exitBadInput : 0;
}

} // namespace kiln
