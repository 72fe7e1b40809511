#pragma once

#include "core/world/World.h"
#include "logic/BrickKind.h"

namespace kiln::logic {

class ObjectIndex;
class ObjectSet;
struct Term;

/// A brick's `target:`.
struct Target {
    /// Sensors take the first four.
    enum class Kind { Self, Named, Any, All, Source, Others, Hit };

    Kind kind = Kind::Self;
    const ObjectSet* objects = nullptr; ///< For the kinds that take a name or a tag.

    /// The error has a line and no file.
    static Result<Target> compile(const Term& term, BrickKind user, ObjectIndex& index);

    /// Replaces `found` with every object that this could mean for `owner`. Source and Hit give none.
    void findCandidates(Object owner, std::vector<Object>& found) const;
};

} // namespace kiln::logic
