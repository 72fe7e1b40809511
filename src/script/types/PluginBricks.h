#pragma once

#include "logic/BrickRegistry.h"
#include "script/types/Declarations.h"

namespace kiln::script {

/// Lets the fields of a plugin's brick take expressions. Fails if one has a name that every such brick has.
Result<> prepareBrick(Declarations::Type& declared);

/// `declared` must last as long as the program.
BrickType brickTypeFor(const Declarations::Type& declared);

} // namespace kiln::script
