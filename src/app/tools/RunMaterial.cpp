#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/tools/Run.h"
#include "core/base/Diagnostics.h"
#include "import/ImportProcess.h"
#include "tools/MaterialReport.h"

#include <cstdio>

namespace kiln {

int run(const MaterialCommand& command)
{
    Diagnostics diagnostics(Diagnostics::print);
    ImportProcess importer;
    const Result<std::string> report = reportMaterial(command.path, command.object, importer, diagnostics);
    if (!report)
        return fail(report.error());
    return std::fputs(report->c_str(), stdout) >= 0 && !diagnostics.hasErrors() ? 0 : exitBadInput;
}

} // namespace kiln
