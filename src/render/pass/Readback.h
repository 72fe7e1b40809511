#pragma once

#include "core/assets/Image.h"
#include "render/gl/Framebuffer.h"

namespace kiln {

/// Resolves a picture whose colours are premultiplied by alpha, and reads it back with colours that are not.
Result<Image> readImage(Gl& gl, const Framebuffer& picture);

} // namespace kiln
