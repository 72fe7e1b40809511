#include "render/gl/Driver.h"

#include <algorithm>

namespace kiln {

bool isSoftwareRasteriser(Gl& gl)
{
    constexpr std::string_view names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software Renderer", "Basic Render"};
    const auto* renderer = reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER));
    return renderer && std::ranges::any_of(names, [renderer](std::string_view name) {
               return std::string_view(renderer).find(name) != std::string_view::npos;
           });
}

} // namespace kiln
