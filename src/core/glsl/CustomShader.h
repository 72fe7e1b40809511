#pragma once

#include "core/glsl/ShaderParameter.h"
#include "core/glsl/ShaderSource.h"

#include <array>

namespace kiln {

/// A material's own GLSL: any of five stages, or else a surface shader.
struct CustomShader {
    struct Part {
        std::string_view field; ///< The field of Material that names its file.
        ShaderSource CustomShader::* source;
    };
    /// The stages in the order in which they run, then the surface shader.
    static const std::array<Part, 6> parts;

    ShaderSource vertex;
    ShaderSource geometry;
    ShaderSource fragment;
    ShaderSource tessControl;
    ShaderSource tessEvaluation;
    ShaderSource surface;
    std::vector<ShaderParameter> parameters; ///< Of all parts, each once. See readParameters().

    /// Fills `parameters` from the sources. Returns a warning for each hint that cannot be read.
    std::vector<Error> readParameters();
    const ShaderParameter* findParameter(Name name) const;

    /// Those that it has, in the order of `parts`.
    std::vector<const ShaderSource*> sources() const;
    /// Its files, as in "wave.vert + wave.frag". This stays the same when they are edited.
    std::string name() const;
};

} // namespace kiln
