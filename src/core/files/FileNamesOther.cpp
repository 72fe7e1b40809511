#include "core/base/Text.h"
#include "core/files/FileNames.h"

// The file systems of Windows and macOS find a name in any letter case themselves, and macOS's in either form too.

namespace kiln {

std::string composedName(std::string_view name)
{
    return std::string(name);
}

std::string foldedName(std::string_view name)
{
    return lowerCase(name);
}

} // namespace kiln
