#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/tools/Run.h"
#include "tools/merge/Merge.h"

namespace kiln {

int run(const MergeCommand& command)
{
    int status = 0;
    for (const Error& fault : mergeFiles(command.base, command.ours, command.theirs, command.name))
        status = fail(fault);
    return status;
}

} // namespace kiln
