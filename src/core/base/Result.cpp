#include "core/base/Result.h"

#include "core/base/Text.h"

namespace kiln {

std::string Error::text() const
{
    if (location.file.empty())
        return message;
    if (location.line == 0)
        return concat(location.file, ": ", message);
    return concat(location.file, ':', location.line, ": ", message);
}

} // namespace kiln
