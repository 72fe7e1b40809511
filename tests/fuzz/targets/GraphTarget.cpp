#include "core/formats/GraphFile.h"
#include "core/graph/code/SurfaceGenerator.h"
#include "fuzz/Seeds.h"
#include "fuzz/targets/ShaderInput.h"

namespace kiln::fuzz {
namespace {

bool runGraph(std::string_view text)
{
    const Result<Graph> graph = parseGraph(text, "a.graph");
    if (!graph)
        return false;
    const std::string canonical = canonicalText(*graph);
    const Result<Graph> again = parseGraph(canonical, "a.graph");
    requireSame(canonical, again ? canonicalText(*again) : again.error().text(), "a saved graph reads back the same");

    const GeneratedSurface generated = generateSurface(*graph);
    require(generated.source || !generated.faults.empty(), "a graph gives a shader or says why not");
    return generated.source.has_value();
}

} // namespace

Target graphTarget()
{
    const auto seeds = [](const std::filesystem::path& root) { return assetTexts(root, {".graph"}); };
    return {"graph", runGraph, seeds, glslWords()};
}

} // namespace kiln::fuzz
