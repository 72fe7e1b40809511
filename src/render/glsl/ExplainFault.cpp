#include "render/glsl/ExplainFault.h"

#include "core/base/Text.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/glsl/SuppliedValues.h"
#include "render/glsl/join/UserStage.h"

#include <algorithm>

namespace kiln {
namespace {

/// A linker gives no line, but it names the variable and often the stage.
Location guessPlace(const CustomShader& shader, const std::string& message)
{
    std::vector<const ShaderSource*> suspects;
    for (const ShaderStage stage : shaderStages) {
        if (sourceOf(shader, stage))
            suspects.insert(suspects.begin(), &sourceOf(shader, stage));
    }
    for (const ShaderStage stage : shaderStages) {
        if (sourceOf(shader, stage) && lowerCase(message).starts_with(nameOf(stage)))
            suspects.insert(suspects.begin(), &sourceOf(shader, stage));
    }
    for (const ShaderSource* source : suspects) {
        const GlslText text(source->text);
        for (const GlslToken& token : tokenizeGlsl(message)) {
            const bool quoted = token.isWord() && token.space.empty();
            if (quoted && token.text != "main" && text.declares(token.text))
                return source->locate(text.lineOf(token.text));
        }
    }
    return {suspects.empty() ? "" : suspects.front()->file};
}

/// Going by the words that only one stage may use. Empty if it has none, or those of several stages.
std::optional<ShaderStage> apparentStage(const GlslText& text)
{
    const auto mentionsAny = [&text](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&text](std::string_view word) { return text.mentions(word) > 0; });
    };
    if (mentionsAny({"gl_TessCoord"}))
        return ShaderStage::TessEvaluation;
    if (mentionsAny({"gl_out", "gl_TessLevelOuter"}))
        return ShaderStage::TessControl;
    const bool places = mentionsAny({"gl_Position"});
    const bool shades = mentionsAny({"gl_FragColor", "gl_FragData", "gl_FragCoord", "gl_FragDepth", "discard"});
    if (places == shades)
        return {};
    if (shades)
        return ShaderStage::Fragment;
    if (mentionsAny({"EmitVertex", "max_vertices"}))
        return ShaderStage::Geometry;
    return mentionsAny({"gl_in"}) ? std::nullopt : std::optional(ShaderStage::Vertex);
}

/// For a message about a name that is nearly that of a ready-made uniform.
std::string suggestReadyMade(const std::string& message, const ShaderSource& source)
{
    StringList names;
    for (const SuppliedValue& value : readyMadeUniforms())
        names.emplace_back(value.name);
    for (const GlslToken& word : tokenizeGlsl(message)) {
        const bool isUnknown = word.text.starts_with("kiln_") && !findSupplied(readyMadeUniforms(), word.text);
        if (isUnknown && GlslText(source.text).mentions(word.text) > 0)
            return didYouMean(word.text, names);
    }
    return {};
}

} // namespace

Error explainFault(const CustomShader& shader, const ShaderFault& fault)
{
    const std::string message = withUsersNames(fault.message);
    if (!fault.stage || !sourceOf(shader, *fault.stage))
        return {guessPlace(shader, message), message};

    // A fault in the code after the user's comes from something that they left open, such as a brace.
    const ShaderSource& source = sourceOf(shader, *fault.stage);
    const std::vector<GlslToken> tokens = tokenizeGlsl(source.text);
    return {source.locate(std::clamp(fault.line, 1, tokens.back().line)), message + suggestReadyMade(message, source)};
}

Error withStageHint(const CustomShader& shader, Error error)
{
    std::string hint;
    for (const ShaderStage stage : shaderStages) {
        const ShaderSource& source = sourceOf(shader, stage);
        const std::optional<ShaderStage> apparent = apparentStage(GlslText(source.text));
        if (apparent && apparent != stage && (hint.empty() || source.file == error.location.file)) {
            hint =
                concat("; ", source.file, " seems to be a ", nameOf(*apparent), " stage, but the material has it as '",
                       CustomShader::parts[static_cast<std::size_t>(stage)].field, '\'');
        }
    }
    error.message += hint;
    return error;
}

} // namespace kiln
