#pragma once

#include "core/assets/Surface.h"
#include "core/reflect/TypeBuilder.h"

#include <array>

namespace kiln {

/// The fields of a .material file. As a component, the fields that are set override those of every material that
/// the object's mesh is drawn with, for this object alone.
struct Material : Surface {
    Name baseColorTexture;
    Name metallicRoughnessTexture;
    Name normalTexture;
    Name occlusionTexture;
    Name emissionTexture;
    Name surface;
    Name vertex;
    Name tessControl;
    Name tessEvaluation;
    Name geometry;
    Name fragment;
    std::uint64_t assigned = 0; ///< See TypeInfo::assignedMask.

    static void describe(TypeBuilder<Material>& type);
};

} // namespace kiln
