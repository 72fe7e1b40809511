#pragma once

#include "core/assets/MaterialData.h"

#include <span>

namespace kiln {

struct UserStage;

/// A uniform that Kiln leaves at 0, which its author cannot have meant: a matrix, or a misspelling of a supplied name.
/// It is a fault if the linked program uses it and the material gives it no value.
struct UnsetUniform {
    std::string name;      ///< As the driver knows it.
    bool settable = false; ///< As a whole. A matrix takes values for its columns.
    Error fault;

    bool isSetBy(const MaterialData& material) const;
};

/// Takes all of a program's stages, as an initialiser in one serves the others.
std::vector<UnsetUniform> findUnsetUniforms(std::span<const UserStage> stages);

} // namespace kiln
