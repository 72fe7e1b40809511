#pragma once

#include "core/base/Result.h"
#include "core/world/World.h"

#include <set>

// A name that may be new on purpose is reported only if it looks much like a slip for one that is in use.

namespace kiln::logic {

/// As didYouMean(), but stricter. Short and numbered names get no hint, since they are often alike on purpose.
std::string hintForSlip(std::string_view name, StringList candidates);

/// Fails if writing this property would add it to the object, which has one with nearly its name.
Result<> checkWriteIsNoSlip(Object object, Name property);

/// Fails if the object's shaders have no such uniform, but one with nearly its name. Another shader may come later.
Result<> checkUniformIsNoSlip(Object object, Name uniform);

/// A service of the World: the names that its Next sensors wait for.
struct AwaitedNames {
    explicit AwaitedNames(World& /*world*/) {}

    std::set<std::string> all;
};

} // namespace kiln::logic
