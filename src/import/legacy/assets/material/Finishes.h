#pragma once

#include "core/assets/Surface.h"
#include "import/legacy/assets/material/Layers.h"
#include "import/legacy/assets/media/Images.h"
#include "import/legacy/assets/mesh/Polygons.h"

namespace kiln::legacy::assets {

struct TextureUse {
    std::string path; ///< Empty if there is none.
    Mapping mapping;

    bool operator==(const TextureUse&) const = default;
};

/// What a Material and a face's own settings come to together.
struct Finish {
    std::string name; ///< Empty without a material.
    Surface surface;
    TextureUse color;
    TextureUse normal;
    TextureUse emission;
    bool usesVertexColors = false;
    bool usesObjectColor = false;
    bool hidesOwnColor = false; ///< Behind its texture.
    bool isDrawn = true;
    bool isWire = false;
    bool collides = true;
    bool castsShadows = true;

    bool operator==(const Finish&) const = default;
};

class Finishes {
public:
    Finishes(Conversion& conversion, Images& images) : m_conversion(&conversion), m_images(&images) {}

    /// `material` may be null. `hasColors` says whether the mesh has vertex colours.
    const Finish& of(Struct material, FaceLook face, bool hasColors);

private:
    Conversion* m_conversion;
    Images* m_images;
    std::map<std::tuple<Struct, FaceLook, bool>, Finish> m_finishes;
};

} // namespace kiln::legacy::assets
