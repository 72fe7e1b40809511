#pragma once

#include "render/gl/Gl.h"

namespace kiln {

/// Whether the driver draws on the CPU, as llvmpipe does.
bool isSoftwareRasteriser(Gl& gl);

} // namespace kiln
