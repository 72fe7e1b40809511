#pragma once

#include "import/legacy/assets/Assets.h"
#include "import/legacy/assets/Workshop.h"
#include "import/legacy/assets/action/Skeleton.h"
#include "import/legacy/assets/model/Recipe.h"

namespace kiln::legacy::assets {

struct MadeModel {
    ModelFile file;
    std::set<std::string> clips;
    Struct material;         ///< The first that is drawn.
    bool isTextured = false; ///< An image takes the place of its colour.
};

MadeModel makeMeshModel(const Recipe& recipe, Workshop& workshop);
/// Bones and their clips, with no mesh.
MadeModel makeArmatureModel(const Skeleton& skeleton, const std::string& name, Workshop& workshop);

} // namespace kiln::legacy::assets
