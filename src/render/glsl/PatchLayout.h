#pragma once

#include "core/base/Result.h"
#include "render/topology/PrimitiveKind.h"

namespace kiln {

struct UserStage;

/// What tessellation stages take and make.
struct PatchLayout {
    PrimitiveKind patch = PrimitiveKind::Triangles;  ///< Lines, Triangles or Quads.
    PrimitiveKind output = PrimitiveKind::Triangles; ///< Points, Lines or Triangles.
    Location location;                               ///< Where the user chose them.

    /// `control` may be null.
    static Result<PatchLayout> read(const UserStage* control, const UserStage& evaluation);
};

} // namespace kiln
