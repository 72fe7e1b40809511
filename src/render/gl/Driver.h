#pragma once

#include "render/gl/Gl.h"

namespace kiln {

/// Whether the driver draws on the CPU, as llvmpipe does.
bool isSoftwareRasteriser(Gl& gl);

/// Has the whole process keep freed memory for reuse instead of returning it to the system at once.
/// A software rasteriser allocates and frees tens of megabytes a frame, and faulting those pages in again can take
/// a third of the frame's time.
void keepFreedMemory();

} // namespace kiln
