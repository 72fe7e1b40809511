#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace kiln {

/// In the order in which they run, which is also that of CustomShader::parts.
enum class ShaderStage { Vertex, TessControl, TessEvaluation, Geometry, Fragment };

inline constexpr std::array<ShaderStage, 5> shaderStages{ShaderStage::Vertex, ShaderStage::TessControl,
                                                         ShaderStage::TessEvaluation, ShaderStage::Geometry,
                                                         ShaderStage::Fragment};

/// Whole GLSL texts, as the driver gets them.
struct ProgramSource {
    std::string vertex;
    std::string geometry; ///< May be empty.
    std::string fragment;
    std::string tessControl; ///< These may be empty too, but the first needs the second.
    std::string tessEvaluation;
    std::vector<std::string> captured; ///< The outputs that transform feedback writes, interleaved.

    /// Empty if the program lacks that stage.
    const std::string& text(ShaderStage stage) const
    {
        const std::array texts{&vertex, &tessControl, &tessEvaluation, &geometry, &fragment};
        return *texts[static_cast<std::size_t>(stage)];
    }

    auto operator<=>(const ProgramSource&) const = default;
};

/// Why a ProgramSource does not work. It names no file, as equal texts may come from several.
struct ShaderFault {
    std::optional<ShaderStage> stage; ///< Empty if the stages compile, but do not link.
    int line = 0;                     ///< 0 if the driver gives none.
    std::string message;
};

} // namespace kiln
