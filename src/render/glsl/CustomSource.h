#pragma once

#include "core/assets/MaterialData.h"
#include "render/gl/DriverLimits.h"
#include "render/glsl/PatchLayout.h"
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
    std::optional<Error> excess;    ///< A limit that it seems to pass, which is the cause if it fails to link.
    std::optional<PatchLayout> patches;
    bool writesPointSize = false;
    bool movesVertices = false;
};

/// Fails for the faults that a driver would blame on Kiln's part of the text, or that some drivers pass over.
Result<CustomSource> assembleCustomSource(const CustomShader& shader, Features features,
                                          const DriverLimits& limits = {});

} // namespace kiln
