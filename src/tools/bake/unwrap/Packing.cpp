#include "tools/bake/unwrap/Packing.h"

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>

namespace kiln::bake {

Packing Packing::of(std::span<const glm::ivec2> sizes)
{
    constexpr int endless = 1 << 28;
    std::vector<stbrp_rect> rectangles;
    double area = 0;
    int width = 1;
    for (const glm::ivec2 size : sizes) {
        rectangles.push_back({.w = size.x, .h = size.y});
        area += static_cast<double>(size.x) * size.y;
        width = std::max(width, size.x);
    }
    width = std::max(width, static_cast<int>(1.1 * std::sqrt(area)));

    stbrp_context context;
    std::vector<stbrp_node> nodes(width);
    stbrp_init_target(&context, width, endless, nodes.data(), width);
    stbrp_setup_heuristic(&context, STBRP_HEURISTIC_Skyline_BL_sortHeight);
    stbrp_pack_rects(&context, rectangles.data(), static_cast<int>(rectangles.size()));

    Packing packing;
    for (const stbrp_rect& each : rectangles) {
        packing.corners.emplace_back(each.x, each.y);
        packing.size = glm::max(packing.size, {each.x + each.w, each.y + each.h});
    }
    return packing;
}

} // namespace kiln::bake
