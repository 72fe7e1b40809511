#pragma once

namespace kiln {

struct Model;

/// Gives each large mesh of triangles its MeshData::levels. The model must be valid.
void addDetailLevels(Model& model);

} // namespace kiln
