#include "render/glsl/ExplainFault.h"

#include "core/base/Text.h"
#include "render/glsl/GlslText.h"
#include "render/glsl/GlslUpgrade.h"

#include <algorithm>

namespace kiln {
namespace {

const ShaderSource& sourceOf(const CustomShader& shader, ShaderStage stage)
{
    switch (stage) {
    case ShaderStage::Vertex: return shader.vertex;
    case ShaderStage::Geometry: return shader.geometry;
    case ShaderStage::Fragment: break;
    }
    return shader.fragment;
}

/// A linker gives no line, but it names the variable and often the stage.
Location guessPlace(const CustomShader& shader, const std::string& message)
{
    std::vector<const ShaderSource*> suspects;
    const std::pair<std::string_view, const ShaderSource*> stages[] = {
        {"fragment", &shader.fragment}, {"geometry", &shader.geometry}, {"vertex", &shader.vertex}};
    for (const auto& [word, source] : stages) {
        if (!source->file.empty())
            suspects.insert(lowerCase(message).starts_with(word) ? suspects.begin() : suspects.end(), source);
    }
    for (const ShaderSource* source : suspects) {
        const GlslText text(source->text);
        for (const GlslToken& token : tokenizeGlsl(message)) {
            const bool quoted = token.isWord() && token.space.empty();
            if (quoted && token.text != "main" && text.declares(token.text))
                return {source->file, text.lineOf(token.text)};
        }
    }
    return {suspects.empty() ? "" : suspects.front()->file};
}

} // namespace

Error explainFault(const CustomShader& shader, const ShaderFault& fault)
{
    std::string message = withUsersNames(fault.message);
    if (!fault.stage || sourceOf(shader, *fault.stage).file.empty())
        return {guessPlace(shader, message), message};

    // A fault in the code after the user's comes from something that they left open, such as a brace.
    const ShaderSource& source = sourceOf(shader, *fault.stage);
    const std::vector<GlslToken> tokens = tokenizeGlsl(source.text);
    return {{source.file, std::clamp(fault.line, 1, tokens.back().line)}, std::move(message)};
}

} // namespace kiln
