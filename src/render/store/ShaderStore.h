#pragma once

#include "core/glsl/CustomShader.h"
#include "render/store/SharedStore.h"

namespace kiln {

/// Shares users' shaders by their text, and remembers the last version of each that worked, to stand in for an edit
/// that does not.
class ShaderStore {
public:
    using Shader = std::shared_ptr<const CustomShader>;

    /// The one copy of this shader or, if that is refused, of its last good version.
    Shader obtain(const CustomShader& shader);

    /// These take what obtain() gave.
    void accept(const Shader& shader);
    /// Returns whether obtain() gives an earlier version from now on.
    bool refuse(const Shader& shader);

private:
    struct Versions {
        Shader good;
        Shader refused;
    };

    SharedStore<std::string, CustomShader> m_shaders;
    std::map<std::string, Versions> m_versions; ///< By name.
};

} // namespace kiln
