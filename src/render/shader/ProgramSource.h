#pragma once

#include <optional>
#include <string>

namespace kiln {

enum class ShaderStage { Vertex, Geometry, Fragment };

/// Whole GLSL texts, as the driver gets them.
struct ProgramSource {
    std::string vertex;
    std::string geometry; ///< May be empty.
    std::string fragment;

    auto operator<=>(const ProgramSource&) const = default;
};

/// Why a ProgramSource does not work. It names no file, as equal texts may come from several.
struct ShaderFault {
    std::optional<ShaderStage> stage; ///< Empty if the stages compile, but do not link.
    int line = 0;                     ///< 0 if the driver gives none.
    std::string message;
};

} // namespace kiln
