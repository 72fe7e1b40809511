#include "app/cli/Commands.h"
#include "app/tools/Run.h"

namespace kiln {

int run(const MergeCommand& /*command*/)
{
    return exitBadUsage;
}

} // namespace kiln
