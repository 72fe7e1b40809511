#pragma once

#include "import/legacy/assets/material/Finishes.h"
#include "import/legacy/assets/model/Glb.h"

#include <functional>

namespace kiln::legacy::assets {

/// Gives its index. `uvSetOf` gives the set of texture coordinates for a mapping.
int addMaterial(Glb& glb, const Finish& finish, const std::function<int(const Mapping&)>& uvSetOf);

} // namespace kiln::legacy::assets
