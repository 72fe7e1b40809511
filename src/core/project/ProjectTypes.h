#pragma once

#include "core/base/Result.h"

#include <memory>
#include <vector>

namespace kiln {

class ProjectFiles;

/// Keeps the components, bricks and importers that a project declares in their registries, for as long as it lives.
/// `src/script` implements it. It runs a project's code only if that is trusted, and never in this process.
class ProjectTypes {
public:
    /// Set at start-up. It returns once the types are registered.
    static inline std::unique_ptr<ProjectTypes> (*load)(const ProjectFiles& files) = nullptr;

    virtual ~ProjectTypes() = default;

    /// Starts to read what has been added or changed. It does not wait for a compiler.
    virtual void lookForChanges(const ProjectFiles& /*files*/) {}
    /// Registers what has been read since. Returns whether there was anything.
    virtual bool takeChanges() { return false; }
    virtual bool isBusy() const { return false; }

    /// Of the files as they were last read. One with a fault keeps the types that it had.
    virtual std::vector<Error> faults() const { return {}; }
};

} // namespace kiln
