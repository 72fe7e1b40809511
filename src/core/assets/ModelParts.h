#pragma once

#include "core/assets/Model.h"
#include "core/base/Result.h"

namespace kiln {

/// What `Mesh.part` calls each node: its name, with "#2" and so on after that of an earlier node.
StringList partNames(const Model& model);

/// A model of that node alone, at the origin, which shares its meshes. An empty name gives the whole model.
/// The error has no location.
Result<std::shared_ptr<const Model>> partOf(const std::shared_ptr<const Model>& model, Name part);

} // namespace kiln
