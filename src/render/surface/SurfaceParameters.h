#pragma once

// A surface shader's plain parameters follow the material's numbers in their table, one texel each. Objects that differ
// only in these still share a draw call. Its other uniforms, such as samplers and arrays, stay uniforms.

#include "core/base/Name.h"

#include <glm/vec4.hpp>

#include <vector>

namespace kiln {

class Diagnostics;
struct CustomShader;
struct ShaderParameter;
struct Uniform;

/// In the order of their texels. There are none unless it is a surface shader.
std::vector<const ShaderParameter*> tabledParameters(const CustomShader& shader);
bool isTabled(const CustomShader& shader, Name uniform);

/// Appends their texels. A value that does not fit gets a warning, and the default stands.
void appendParameterTexels(std::vector<glm::vec4>& texels, const CustomShader& shader,
                           const std::vector<Uniform>& values, Diagnostics& diagnostics);

} // namespace kiln
