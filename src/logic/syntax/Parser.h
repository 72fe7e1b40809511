#pragma once

#include "core/base/Result.h"
#include "logic/syntax/Syntax.h"

namespace kiln::logic {

struct Parsed {
    Syntax syntax;             ///< Of no use if there are errors.
    std::vector<Error> errors; ///< At most one for each statement, with a line and no file.
};

Parsed parse(std::string_view text);

} // namespace kiln::logic
