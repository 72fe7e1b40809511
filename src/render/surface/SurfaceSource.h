#pragma once

#include "render/glsl/CustomSource.h"

namespace kiln {

/// The features that matter to a surface shader, which may read more of the mesh than its material does.
Features essentialForSurface(Features features);

/// Puts a surface shader into Kiln's own stages. Its lines keep their numbers in each.
Result<CustomSource> assembleSurfaceSource(const CustomShader& shader, Features features);

/// Puts a fault of those stages in terms of the user's files.
Error explainSurfaceFault(const CustomShader& shader, const ShaderFault& fault);

} // namespace kiln
