#include "fuzz/Seeds.h"
#include "fuzz/targets/ShaderInput.h"

namespace kiln::fuzz {

Target surfaceTarget()
{
    const auto seeds = [](const std::filesystem::path& root) { return assetTexts(root, {".surface"}); };
    return {"surface", assemblesAsSurface, seeds, glslWords()};
}

} // namespace kiln::fuzz
