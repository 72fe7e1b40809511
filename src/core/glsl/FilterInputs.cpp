#include "core/glsl/FilterInputs.h"

#include "core/glsl/CustomShader.h"

#include <algorithm>

namespace kiln {

std::span<const FilterInput> filterInputs()
{
    static constexpr FilterInput inputs[] = {
        {"screenTexture", "kiln_picture", "sampler2D"},
        {"depthTexture", "kiln_depth", "sampler2D"},
        {"previousTexture", "kiln_previous", "sampler2D"},
        {"screenSize", "kiln_size", "vec2"},
        {"time", "kiln_time", "float"},
        {"deltaTime", "kiln_deltaTime", "float"},
        {"screenUv", "kiln_uv", {}},
        {"imageUv", "kiln_imageUv", {}},
        {"neighbour", "kiln_neighbour", {}},
        {"metresAt", "kiln_metresAt", {}},
        {"toSrgb", "kiln_toSrgb", {}},
        {"toLinear", "kiln_toLinear", {}},
        // The Blender Game Engine's.
        {"bgl_RenderedTexture", "kiln_picture", "sampler2D"},
        {"bgl_DepthTexture", "kiln_depth", "sampler2D"},
        {"bgl_LuminanceTexture", "kiln_luminance", "sampler2D"},
        {"bgl_RenderedTextureWidth", "kiln_width", "float"},
        {"bgl_RenderedTextureHeight", "kiln_height", "float"},
        {"bgl_TextureCoordinateOffset", "kiln_offsets", "vec2"},
    };
    return inputs;
}

bool isFilterInput(std::string_view type, std::string_view name)
{
    return std::ranges::any_of(
        filterInputs(), [&](const FilterInput& input) { return input.name == name && input.uniformType == type; });
}

std::shared_ptr<const CustomShader> withoutFilterInputs(CustomShader shader)
{
    std::erase_if(shader.parameters,
                  [](const ShaderParameter& each) { return isFilterInput(each.glslType, each.field.name.text()); });
    return std::make_shared<const CustomShader>(std::move(shader));
}

} // namespace kiln
