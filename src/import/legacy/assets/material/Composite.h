#pragma once

#include "import/legacy/assets/material/Layers.h"
#include "import/legacy/assets/material/Paint.h"
#include "import/legacy/assets/media/Images.h"

namespace kiln::legacy::assets {

/// Textures that are laid out alike, for which Kiln's materials have only one place.
struct Composite {
    std::vector<Layer> layers; ///< At least one.
    glm::vec4 ground{1.0f};    ///< What the first lies on, in the game's own numbers.
    bool isAdditive = false;   ///< The result is for blending that stands in for adding: its dark parts are clear.

    /// As large as the largest of them, up to a limit.
    Image flatten(Images& images, const Look& look) const;
};

/// A normal map for an image whose brightness is height.
Image normalsOfHeights(const Image& heights);

} // namespace kiln::legacy::assets
