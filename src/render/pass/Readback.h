#pragma once

#include "core/assets/Image.h"
#include "render/gl/Framebuffer.h"

namespace kiln {

/// Resolves a picture whose colours are premultiplied by alpha, and reads it back with colours that are not.
Result<Image> readImage(Gl& gl, const Framebuffer& picture);

/// Each pixel is the mean of four, weighted by their alpha. If `isSrgb`, the mean is taken in linear light.
Image halved(const Image& image, bool isSrgb);

} // namespace kiln
