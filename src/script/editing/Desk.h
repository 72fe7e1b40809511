#pragma once

#include "core/scene/Edit.h"

namespace kiln {
class Document;
class World;
} // namespace kiln

namespace kiln::script {

/// What code that edits a project works on: the editor's open scene, or a project's files.
class Desk {
public:
    virtual ~Desk() = default;

    virtual const Document& document() const = 0;
    /// It follows the document, and has what objects get from their prefabs.
    virtual World& world() = 0;
    /// The error has no location.
    virtual Result<> apply(const Edits& edits) = 0;

    virtual std::vector<ObjectId> selection() const = 0;
    virtual void select(std::vector<ObjectId> objects) = 0;

    /// Turns to another scene or prefab.
    virtual Result<> open(const std::string& /*scene*/)
    {
        return Error{{}, "only `kiln script` can open another scene"};
    }

    /// A line of output.
    virtual void say(const std::string& text) = 0;
};

} // namespace kiln::script
