#pragma once

#include "core/base/Name.h"

namespace kiln {

/// An object's key in its file, which never changes. Any text but the empty one, which means "no object".
using ObjectId = Name;

/// 64 random bits as 16 hexadecimal digits, so that ids made on two branches do not collide.
ObjectId generateObjectId();

} // namespace kiln
