#pragma once

#include "import/legacy/assets/Allowance.h"
#include "import/legacy/assets/action/Actions.h"

namespace kiln::legacy::assets {

/// What an action's channels are played on.
struct Player {
    Struct object;   ///< Null for any object with no parent.
    Struct material; ///< The first of its mesh.
    std::optional<glm::vec4> tinted;
    bool isTextured = false; ///< An image takes the place of that material's colour.
    bool isForLamp = false;  ///< The action is a lamp's own, which matters only if there is no object.
};

/// The text of a .clip file for all that is not a bone or a shape key. Empty if there is nothing.
std::string objectClipOf(const Action& action, const Player& player, Conversion& conversion, Allowance& work);

} // namespace kiln::legacy::assets
