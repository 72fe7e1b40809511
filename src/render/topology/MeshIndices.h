#pragma once

#include "core/assets/MeshData.h"
#include "render/topology/PrimitiveKind.h"

namespace kiln {

PrimitiveKind primitiveKindOf(Topology topology);

/// Indices that draw a mesh as `kind`, whose plainKind() must have no more vertices than the mesh's own.
/// docs/shader-stages.md gives the order of the vertices, on which users' stages rely.
std::vector<std::uint32_t> indicesAs(const MeshData& mesh, PrimitiveKind kind);

} // namespace kiln
