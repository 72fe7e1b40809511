#pragma once

#include "core/assets/Surface.h"
#include "core/base/Result.h"

#include <vector>

namespace kiln {

struct ShaderSource;

/// How a surface shader asks to be drawn, by its `#pragma` lines. One that sets alpha and has no mode is blended.
struct SurfaceModes {
    AlphaMode alphaMode = AlphaMode::Opaque;
    Shading shading = Shading::Pbr;
    DrawAs drawAs = DrawAs::Mesh;
    bool doubleSided = false;

    /// Adds an Error to `warnings` for each of these lines that cannot be read.
    static SurfaceModes of(const ShaderSource& source, std::vector<Error>& warnings);

    /// Sets those that a material has left at their defaults.
    void applyTo(Surface& material) const;
    /// Undoes applyTo(), for a material that gets another shader.
    void removeFrom(Surface& material) const;
};

} // namespace kiln
