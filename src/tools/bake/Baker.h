#pragma once

#include "core/light/BakedLight.h"

#include <functional>

namespace kiln {
class Diagnostics;
struct BakeInput;
} // namespace kiln

namespace kiln::bake {

struct Progress {
    double done = 0;        ///< From 0 to 1.
    double secondsLeft = 0; ///< A guess from the pace so far.
};

struct Bake {
    BakedLight light;
    std::size_t texels = 0; ///< Those that lie on a surface.
    std::size_t probes = 0; ///< Those that were traced.
};

/// Unwraps, traces on all cores and retouches. Equal inputs give equal results. `onProgress` is called a few times a
/// second, by one thread at a time.
Result<Bake> bakeLight(const BakeInput& input, Diagnostics& diagnostics,
                       const std::function<void(const Progress&)>& onProgress = {});

} // namespace kiln::bake
