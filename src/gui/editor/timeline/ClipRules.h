#pragma once

#include "core/scene/Edit.h"

#include <QString>

// How an object's own logic plays clips.

namespace kiln {

/// The .clip files that it names, in their order.
StringList clipsPlayedBy(const SceneObject& object);

/// A ready-made way to play a clip.
struct ClipRule {
    QString title;
    std::string sensor;
    std::string mode;

    static std::vector<ClipRule> all();

    /// Adds the rule to the object's logic, on a layer of its own.
    Edit addTo(const SceneObject& object, const std::string& clip) const;
};

} // namespace kiln
