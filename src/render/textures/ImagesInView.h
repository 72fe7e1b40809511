#pragma once

#include <glm/glm.hpp>

#include <vector>

namespace kiln {

struct Image;
struct MaterialData;
struct TextureFrame;
struct View;

/// The stand-ins among a material's textures and samplers.
std::vector<const Image*> standInsOf(const MaterialData& material);

/// Those of all that may be in a picture. Only the items that have one are culled.
std::vector<const Image*> standInsInView(const TextureFrame& frame, const View& view, glm::vec2 size);

} // namespace kiln
