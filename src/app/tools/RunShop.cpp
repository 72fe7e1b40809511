#include "app/cli/Commands.h"
#include "app/tools/Run.h"

namespace kiln {

int run(const ShopCommand& /*command*/)
{
    return exitBadUsage;
}

} // namespace kiln
