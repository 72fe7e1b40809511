#pragma once

#include "core/scene/ObjectId.h"

#include <string>
#include <vector>

namespace kiln {

/// What can be said of one GPU program without OpenGL.
struct ProgramInfo {
    int id = 0; ///< Counts from 1 in the order of linking, and is never reused.
    std::vector<std::string> names;
    /// The usual endings of their files, "vert" to "frag", in the order that they run.
    std::vector<std::string> stages;
    std::string variant;  ///< Such as "pbr, normal map, skin".
    int users = 0;        ///< The objects that are drawn with it.
    bool isInUse = false; ///< Also by what is no object, such as a pass.
    bool isPinned = false;
    bool isFromCache = false;
    double milliseconds = 0.0; ///< To compile and link it, or to read it from the cache.
    std::string fault;         ///< Empty if it works.

    bool operator==(const ProgramInfo&) const = default;
};

/// What is too large to be listed with every program. Empty for a program that is gone.
struct ProgramDetails {
    std::vector<std::string> texts; ///< One for each of ProgramInfo::stages, as the driver got it.
    std::vector<ObjectId> users;
};

/// The programs of a running game or of the editor, for those who must not know the renderer.
class ProgramCatalog {
public:
    virtual ~ProgramCatalog() = default;

    /// By id, and without the old versions of files that have been edited.
    virtual std::vector<ProgramInfo> programs() const = 0;
    virtual ProgramDetails details(int id) const = 0;
    virtual void setPinned(const std::string& name, bool pinned) = 0;
};

} // namespace kiln
