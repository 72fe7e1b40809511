#pragma once

#include "core/base/Result.h"
#include "render/shader/ProgramSource.h"

#include <vector>

namespace kiln {

struct ShaderSource;

/// A user's screen filter, made into a whole program.
struct FilterSource {
    ProgramSource source;
    std::vector<std::string> uniformNames; ///< The filter's own, as the user spells them.
    std::vector<Error> warnings;
    bool mayDiscard = false;
};

/// Makes no GL call. Fails for what a driver would accept in silence, or explain badly.
Result<FilterSource> assembleFilterSource(const ShaderSource& filter);

/// Puts a driver's complaint about that program in terms of the user's own files and names.
Error explainFilterFault(const ShaderSource& filter, const ShaderFault& fault);

} // namespace kiln
