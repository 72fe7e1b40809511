#include "render/glsl/CustomSource.h"

#include "render/glsl/GlslUpgrade.h"
#include "render/glsl/StageChecks.h"
#include "render/glsl/StageLimits.h"
#include "render/glsl/join/StageInputs.h"
#include "render/glsl/join/StageMain.h"
#include "render/glsl/join/Varyings.h"

namespace kiln {
namespace {

/// All that can be told from the texts as the user wrote them.
Result<CustomSource> examine(std::span<const UserStage> stages, const DriverLimits& limits)
{
    for (const Result<>& checked : {checkLimits(stages, limits), checkOutlines(stages)}) {
        if (!checked)
            return checked.error();
    }
    CustomSource custom;
    if (const UserStage* evaluation = findStage(stages, ShaderStage::TessEvaluation)) {
        const UserStage* control = findStage(stages, ShaderStage::TessControl);
        const Result<PatchLayout> layout = PatchLayout::read(control, *evaluation);
        if (!layout)
            return layout.error();
        custom.patches = *layout;
        if (!control)
            custom.uniformNames.emplace_back("tess_level");
    }
    for (const UserStage& stage : stages) {
        for (const GlslVariable& uniform : stage.text.variables("uniform"))
            custom.uniformNames.push_back(withUsersNames(uniform.name));
    }
    custom.unsetUniforms = findUnsetUniforms(stages);
    custom.invisible = findInvisibility(stages, custom.warnings);
    custom.excess = findExcessSamplers(stages, limits);
    custom.writesPointSize = placingStage(stages).text.mentions("gl_PointSize") > 0;
    custom.movesVertices = *stages.front().source || placingStage(stages).kind != ShaderStage::Vertex;
    return custom;
}

} // namespace

Result<CustomSource> assembleCustomSource(const CustomShader& shader, Features features, const DriverLimits& limits)
{
    std::vector<UserStage> stages = userStagesOf(shader);
    Result<CustomSource> custom = examine(stages, limits);
    if (!custom)
        return custom;

    const int patchCorners = custom->patches ? verticesIn(custom->patches->patch) : 0;
    for (UserStage& stage : stages)
        supplyInputs(stage);
    carryVaryings(stages, patchCorners);
    for (const Result<>& checked : {checkVaryings(stages), checkPatchSize(stages, patchCorners)}) {
        if (!checked)
            return checked.error();
    }
    if (const std::optional<Error> excess = findExcessOutput(stages, features, limits)) {
        custom->warnings.push_back(*excess);
        custom->excess = custom->excess.value_or(*excess);
    }
    custom->source = finishStages(std::move(stages), features, patchCorners);
    return custom;
}

} // namespace kiln
