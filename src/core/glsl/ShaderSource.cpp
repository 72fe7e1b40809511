#include "core/glsl/ShaderSource.h"

#include <algorithm>

namespace kiln {

Location ShaderSource::locate(int line) const
{
    const auto next = std::ranges::upper_bound(runs, line, {}, &Run::firstLine);
    if (next == runs.begin())
        return {file, line};
    const Run& run = *std::prev(next);
    return {run.origin.file, run.origin.line + line - run.firstLine};
}

} // namespace kiln
