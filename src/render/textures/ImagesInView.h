#pragma once

#include "core/base/Recycled.h"

#include <glm/glm.hpp>

namespace kiln {

struct Image;
struct MaterialData;
struct TextureFrame;
struct View;

/// The stand-ins among a material's textures and samplers.
RecycledVector<const Image*> standInsOf(const MaterialData& material);

/// Those of all that may be in a picture. Only the items that have one are culled.
RecycledVector<const Image*> standInsInView(const TextureFrame& frame, const View& view, glm::vec2 size);

} // namespace kiln
