#include "core/base/Text.h"
#include "core/glsl/CustomShader.h"
#include "fuzz/Seeds.h"
#include "fuzz/targets/ShaderInput.h"
#include "render/glsl/CustomSource.h"
#include "render/glsl/ExplainFault.h"

namespace kiln::fuzz {
namespace {

constexpr char stageSeparator = '\f';

/// The input has the stages in the order in which they run, with a form feed after each. An empty one is left out.
bool runGlsl(std::string_view bytes)
{
    const std::vector<std::string_view> texts = split(bytes, stageSeparator);
    CustomShader shader;
    for (std::size_t stage = 0; stage < std::min(texts.size(), shaderStages.size()); ++stage) {
        const CustomShader::Part& part = CustomShader::parts[stage];
        const Result<ShaderSource> source = expandedSource(std::string(part.field), texts[stage]);
        if (source && !texts[stage].empty())
            shader.*part.source = *source;
    }
    if (shader.sources().empty())
        return false;
    shader.readParameters();

    const Result<CustomSource> assembled = assembleCustomSource(shader, {Feature::Normals});
    const Error fault = assembled ? explainFault(shader, {ShaderStage::Fragment, 3, "a fault"})
                                  : withStageHint(shader, assembled.error());
    require(!fault.message.empty(), "a fault has a cause", fault.text());
    if (assembled) {
        for (const std::string& text : {assembled->source.vertex, assembled->source.fragment})
            require(text.starts_with("#version "), "an upgraded stage starts with its version", text);
    }
    return static_cast<bool>(assembled);
}

/// The assets' stages, with those of one name together.
StringList glslSeeds(const std::filesystem::path& root)
{
    const StringList endings{".vert", ".tesc", ".tese", ".geom", ".frag"};
    std::map<std::filesystem::path, StringList> programs;
    for (const auto& [path, text] : filesBelow(root / "assets", endings)) {
        StringList& stages = programs[path.parent_path() / path.stem()];
        stages.resize(endings.size());
        stages[std::ranges::find(endings, path.extension().string()) - endings.begin()] = text;
    }
    StringList seeds;
    for (const auto& [name, stages] : programs)
        seeds.push_back(join(stages, {&stageSeparator, 1}));
    return seeds;
}

} // namespace

Target glslTarget()
{
    return {"glsl", runGlsl, glslSeeds, glslWords()};
}

} // namespace kiln::fuzz
