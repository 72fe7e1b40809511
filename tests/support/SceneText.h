#pragma once

#include "core/base/Text.h"

namespace kiln::test {

/// One object of a scene or a prefab, named like its id. Its logic starts on the line after `keys` and one more.
inline std::string objectText(std::string_view id, std::string_view keys, std::string_view logic = {})
{
    const std::string text = concat("[objects.", id, "]\nname = \"", id, "\"\n", keys, keys.empty() ? "" : "\n");
    return logic.empty() ? text : concat(text, "logic = '''\n", logic, "\n'''\n");
}

} // namespace kiln::test
