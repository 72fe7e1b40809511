#include "app/cli/Commands.h"
#include "app/tools/QtCompilers.h"
#include "app/tools/Run.h"
#include "core/base/Diagnostics.h"
#include "import/ImportProcess.h"

namespace kiln {

int run(const CheckCommand& command)
{
    // What play would only warn of is a fault here. A file that is read twice has its faults withdrawn and said anew,
    // so it takes a second Diagnostics to say them once.
    Diagnostics printed(Diagnostics::print);
    Diagnostics diagnostics([&printed](const Diagnostic& each) { printed.error({each.location, each.message}); });

    QtCompilers qt(diagnostics);
    Compilers compilers = qt.compilers();
    compilers.runsPlugins = command.trusts;
    ImportProcess importer;
    checkFiles(command.path, importer, compilers, diagnostics);
    return printed.all().empty() ? 0 : exitBadInput;
}

} // namespace kiln
