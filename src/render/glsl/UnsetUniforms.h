#pragma once

#include "core/assets/MaterialData.h"

#include <span>

namespace kiln {

class GlslText;

/// A uniform that Kiln leaves at 0, which its author cannot have meant: a matrix, or a misspelling of a supplied name.
/// It is a fault if the linked program uses it and the material gives it no value.
struct UnsetUniform {
    std::string name; ///< As the driver knows it.
    bool settable = false;
    Error fault;

    bool isSetBy(const MaterialData& material) const;
};

/// A user's file, and its upgraded text.
struct UpgradedStage {
    std::string_view file;
    const GlslText* text = nullptr;
};

/// Takes all of a program's stages, as an initialiser in one serves the others.
std::vector<UnsetUniform> findUnsetUniforms(std::span<const UpgradedStage> stages);

} // namespace kiln
