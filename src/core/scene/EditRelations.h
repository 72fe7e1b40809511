#pragma once

#include "core/scene/Edit.h"

#include <tuple>

// How Edits bear on each other, and on a scene that is no longer the one that they were made for.

namespace kiln {

/// Stands for one value of a document: whether it is in a file beside the scene, then the Names of owner, group and
/// field.
using ValuePlace = std::tuple<bool, const void*, const void*, const void*>;

/// What the edit sets. Empty for one that changes the tree.
std::optional<ValuePlace> placeSetBy(const Edit& edit);

/// The file beside the scene that the edit changes, or else an empty Name.
Name fileSetBy(const Edit& edit);

/// The edit, aimed at the nearest place that is left: last if the sibling that it names has gone, and for new objects
/// at the top if their parent has.
Edit fittedTo(const Scene& scene, Edit edit);

/// Whether applying `edit` to the scene would take away what `other` has done there.
bool wouldTakeBack(const Scene& scene, const Edit& edit, const Edit& other);

/// The object and all below it, as they would be put back after being removed.
AddObjects branchOf(const Scene& scene, ObjectId root);

} // namespace kiln
