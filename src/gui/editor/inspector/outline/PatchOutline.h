#pragma once

#include "audio/patches/Patch.h"

namespace kiln {

class ProjectFiles;
struct SceneObject;

/// A Pure Data patch that an object plays. The inspector shows its parameters, which are properties of the object.
struct PatchOutline {
    std::string path;
    std::vector<audio::Patch::Parameter> parameters;

    /// That of its Sound, and those that its own logic names.
    static std::vector<PatchOutline> of(const SceneObject& object, const ProjectFiles& files);

    bool operator==(const PatchOutline&) const = default;
};

FieldInfo fieldFor(const audio::Patch::Parameter& parameter);

} // namespace kiln
