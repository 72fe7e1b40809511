#pragma once

namespace kiln {

struct MeshData;

/// Whether it has tangents and both sets of texture coordinates.
bool hasWholeVertices(const MeshData& mesh);

/// The second set is a copy of the first, and tangents follow the first. What the mesh has already stays.
void makeVerticesWhole(MeshData& mesh);

} // namespace kiln
