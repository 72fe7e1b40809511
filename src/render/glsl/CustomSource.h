#pragma once

#include "core/assets/MaterialData.h"
#include "render/glsl/UnsetUniforms.h"
#include "render/shader/Features.h"
#include "render/shader/ProgramSource.h"

namespace kiln {

/// A material's own stages, upgraded, joined to each other and to Kiln's, and ready for the driver.
struct CustomSource {
    ProgramSource source;
    std::vector<std::string> uniformNames; ///< All that the user declares, whether used or not.
    std::vector<UnsetUniform> unsetUniforms;
    std::vector<Error> warnings;
    std::optional<Error> invisible; ///< Why it would draw nothing. A fault that the driver finds comes first.
    bool writesPointSize = false;
    bool movesVertices = false; ///< Only said of a surface shader.
};

/// Fails for the faults that a driver would blame on Kiln's part of the text, or that some drivers pass over.
Result<CustomSource> assembleCustomSource(const CustomShader& shader, Features features);

} // namespace kiln
