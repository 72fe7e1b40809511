#include "render/gl/Driver.h"

#include <algorithm>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace kiln {

bool isSoftwareRasteriser(Gl& gl)
{
    constexpr std::string_view names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software Renderer", "Basic Render"};
    const auto* renderer = reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER));
    return renderer && std::ranges::any_of(names, [renderer](std::string_view name) {
               return std::string_view(renderer).find(name) != std::string_view::npos;
           });
}

void keepFreedMemory()
{
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
    // Setting one threshold stops glibc from adapting the other. Images and meshes above this still go straight back.
    mallopt(M_MMAP_THRESHOLD, 4 * megabyte);
#endif
}

} // namespace kiln
