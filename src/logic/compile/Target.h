#pragma once

#include "logic/BrickKind.h"
#include "logic/expression/Expression.h"

namespace kiln::logic {

class ExpressionCompiler;
class ObjectSet;
class Runtime;
struct Term;

/// A brick's `target:`.
struct Target {
    enum class Kind { Self, Named, Any, All, Game, Source, Others, Hit, Formula };

    Kind kind = Kind::Self;
    const ObjectSet* objects = nullptr; ///< For the kinds that take a name or a tag.
    Object globals;
    std::shared_ptr<const Expression> formula; ///< Gives an object, as `parent` and `nearest("tag")` do.

    /// The error has a line and no file.
    static Result<Target> compile(const Term& term, BrickKind user, Runtime& runtime, ExpressionCompiler& compiler);

    /// Replaces `found` with every object that this could mean for `owner`. Source and Hit give none.
    void findCandidates(Object owner, Evaluation& evaluation, std::vector<Object>& found) const;
};

} // namespace kiln::logic
