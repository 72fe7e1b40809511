#include "fuzz/Target.h"

#include "core/base/Text.h"

namespace kiln::fuzz {

const std::vector<Target>& targets()
{
    static const std::vector all{logicTarget(), expressionTarget(), surfaceTarget(), glslTarget(), graphTarget(),
                                 blendTarget(), cookedTarget(),     packetTarget(),  linkTarget(), codecTarget(),
                                 teamTarget(),  sceneTarget(),      inputTarget(),   mergeTarget()};
    return all;
}

void require(bool holds, std::string_view promise, std::string_view evidence)
{
    if (!holds)
        throw BrokenPromise(concat("it is not true that ", promise, '\n', evidence));
}

void requireSame(std::string_view first, std::string_view second, std::string_view promise)
{
    if (first != second)
        require(false, promise, concat(first, "\n---- became ----\n", second));
}

} // namespace kiln::fuzz
