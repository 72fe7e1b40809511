#include "render/glsl/ExplainFault.h"

#include "core/base/Text.h"
#include "core/glsl/GlslText.h"
#include "render/glsl/GlslUpgrade.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

const ShaderSource& sourceOf(const CustomShader& shader, ShaderStage stage)
{
    return shader.*CustomShader::parts[static_cast<std::size_t>(stage)].source;
}

std::array<std::pair<std::string_view, const ShaderSource*>, 3> namedStages(const CustomShader& shader)
{
    return {{{"fragment", &shader.fragment}, {"geometry", &shader.geometry}, {"vertex", &shader.vertex}}};
}

/// A linker gives no line, but it names the variable and often the stage.
Location guessPlace(const CustomShader& shader, const std::string& message)
{
    std::vector<const ShaderSource*> suspects;
    for (const auto& [word, source] : namedStages(shader)) {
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

/// Going by the words that only one stage may use. Empty if it has none, or those of several stages.
std::string_view apparentStage(const GlslText& text)
{
    const auto mentionsAny = [&text](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&text](std::string_view word) { return text.mentions(word) > 0; });
    };
    const bool places = mentionsAny({"gl_Position"});
    const bool shades = mentionsAny({"gl_FragColor", "gl_FragData", "gl_FragCoord", "gl_FragDepth", "discard"});
    if (places == shades)
        return {};
    if (shades)
        return "fragment";
    return mentionsAny({"EmitVertex", "max_vertices", "gl_in"}) ? "geometry" : "vertex";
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

Error withStageHint(const CustomShader& shader, Error error)
{
    std::string hint;
    for (const auto& [stage, source] : namedStages(shader)) {
        const std::string_view apparent = apparentStage(GlslText(source->text));
        if (!apparent.empty() && apparent != stage && (hint.empty() || source->file == error.location.file))
            hint = concat("; ", source->file, " seems to be a ", apparent, " stage, but the material has it as '",
                          stage, '\'');
    }
    error.message += hint;
    return error;
}

} // namespace kiln
