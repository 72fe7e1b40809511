#pragma once

#include "core/glsl/GlslText.h"
#include "core/glsl/ShaderSource.h"

#include <set>

namespace kiln {

/// A surface shader, checked and taken apart so that one text can serve three stages.
struct SurfaceText {
    GlslText text; ///< Without its varyings.
    std::vector<GlslVariable> varyings;
    bool hasVertex = false;
    bool hasSurface = false;
    int corners = 0; ///< That geometry() takes; 0 if there is none.

    /// Fails for the faults that a driver would blame on Kiln's part of the text, or pass over.
    static Result<SurfaceText> read(const ShaderSource& source);

    /// The text for the stage that calls `entry`, without the functions and layouts that belong to the others, as
    /// these may use what that stage lacks. Functions that nothing calls go with surface(), to be compiled once.
    GlslText forStage(const std::string& entry) const;
    /// Whether it says what geometry() makes.
    bool hasOutputLayout() const;
};

/// The functions, variables and types that a text declares outside any function.
std::set<std::string> globalNames(const GlslText& text);

} // namespace kiln
