#pragma once

#include "core/glsl/CustomShader.h"
#include "core/glsl/GlslText.h"
#include "render/shader/ProgramSource.h"

namespace kiln {

/// One stage of a material, and the code that Kiln gathers to put around it.
struct UserStage {
    ShaderStage kind;
    const ShaderSource* source; ///< It has no file if Kiln stands in for the user.
    GlslText text;              ///< Upgraded.

    std::string header;               ///< Declarations ahead of the text.
    std::string prologue;             ///< Statements ahead of its main().
    std::vector<GlslVariable> passed; ///< The members of the block that carries varyings to the next stage.
    std::string carrying;             ///< Statements that fill that block, for each vertex that it puts out.

    /// Whether it sees several vertices at once, so that its inputs are arrays.
    bool takesArrays() const { return kind != ShaderStage::Vertex && kind != ShaderStage::Fragment; }
    /// Whether it gives its vertices a normal of its own.
    bool writesNormal() const;
    /// Where the user first wrote a word, or else the file's first line.
    Location placeOf(std::string_view word) const;
};

/// In the order in which they run, with Kiln's own vertex and evaluation stages where the others need them.
std::vector<UserStage> userStagesOf(const CustomShader& shader);

/// Null if there is none.
const UserStage* findStage(std::span<const UserStage> stages, ShaderStage kind);

/// The last that is not a fragment stage, whose gl_Position counts.
const UserStage& placingStage(std::span<const UserStage> stages);

const ShaderSource& sourceOf(const CustomShader& shader, ShaderStage kind);

/// As Kiln's messages and those of most drivers have it: "vertex", "tessellation control" and so on.
std::string_view nameOf(ShaderStage kind);

} // namespace kiln
