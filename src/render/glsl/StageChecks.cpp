#include "render/glsl/StageChecks.h"

#include "core/base/Text.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/glsl/LayoutQualifiers.h"
#include "render/glsl/SuppliedValues.h"
#include "render/glsl/join/StageInputs.h"

#include <algorithm>

namespace kiln {
namespace {

bool readsPosition(const GlslText& vertex)
{
    const SuppliedValue& position = suppliedInputs().front();
    return vertex.reads(position.name) || std::ranges::any_of(vertex.variables("in"), [&](const GlslVariable& input) {
               return suppliedAttribute(input) == &position && vertex.reads(input.name);
           });
}

/// They are 0. If one stands in for the position, every vertex lands on the same point.
std::optional<Error> findUnknownAttributes(const UserStage& vertex, std::vector<Error>& warnings)
{
    const bool placed = readsPosition(vertex.text);
    for (const GlslVariable& input : vertex.text.variables("in")) {
        if (suppliedAttribute(input) || !vertex.text.reads(input.name))
            continue;
        Error unknown{vertex.placeOf(input.name),
                      concat("meshes have no attribute '", withUsersNames(input.name),
                             placed ? "', so it is 0" : "', and this stage never reads their position",
                             "; they have qt_Vertex, qt_Normal, qt_Tangent, qt_Color, qt_MultiTexCoord0 and "
                             "qt_MultiTexCoord1")};
        if (!placed)
            return unknown;
        warnings.push_back(std::move(unknown));
    }
    return {};
}

/// `gl_in[0].gl_Position` is not the stage's own.
bool namesOwnPosition(const GlslText& text)
{
    return std::ranges::adjacent_find(text.tokens(),
                                      [](const GlslToken& before, const GlslToken& word) {
                                          return word.text == "gl_Position" && before.text != ".";
                                      })
           != text.tokens().end();
}

Error omission(const UserStage& stage, std::string_view what)
{
    return {stage.placeOf(entryPointOf(stage.kind)),
            concat("this ", nameOf(stage.kind), " stage never ", what, ", so nothing would be drawn")};
}

} // namespace

Result<> checkOutlines(std::span<const UserStage> stages)
{
    for (const UserStage& stage : stages) {
        if (stage.text.mentions(entryPointOf(stage.kind)) == 0) {
            return Error{
                {stage.source->file, 1},
                concat("this shader has no main() function", stage.source->file.ends_with(".surface")
                                                                 ? "; a surface shader goes in the field 'surface'"
                                                                 : "")};
        }
    }
    const UserStage* geometry = findStage(stages, ShaderStage::Geometry);
    if (geometry && geometry->text.mentions("max_vertices") == 0) {
        return Error{{geometry->source->file, 1},
                     "a geometry stage must say what it takes and makes, such as "
                     "'layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;'"};
    }
    return {};
}

Result<> checkVaryings(std::span<const UserStage> stages)
{
    for (std::size_t index = 1; index < stages.size(); ++index) {
        const UserStage& stage = stages[index];
        const GlslText& previous = stages[index - 1].text;
        for (const GlslVariable& input : stage.text.variables("in")) {
            if (!input.location && stage.text.surelyUses(input.name) && previous.mentions(input.name) == 0) {
                return Error{stage.placeOf(input.name),
                             concat("no earlier stage writes the varying '", withUsersNames(input.name), '\'')};
            }
        }
    }
    return {};
}

Result<> checkPatchSize(std::span<const UserStage> stages, int corners)
{
    const UserStage* control = findStage(stages, ShaderStage::TessControl);
    if (!control || (control->passed.empty() && stages.back().kind == ShaderStage::Fragment))
        return {};
    const std::optional<LayoutQualifier> vertices = findLayoutQualifier(control->text, "vertices");
    if (!vertices || vertices->value.value_or(corners) >= corners)
        return {};
    return Error{control->source->locate(vertices->line),
                 concat("Kiln carries what later stages need in the first ", corners,
                        " vertices of a patch, so 'vertices' cannot be ", *vertices->value)};
}

std::optional<Error> findInvisibility(std::span<const UserStage> stages, std::vector<Error>& warnings)
{
    if (std::optional<Error> unplaced = findUnknownAttributes(stages.front(), warnings))
        return unplaced;
    const UserStage* control = findStage(stages, ShaderStage::TessControl);
    if (control && control->text.mentions("gl_TessLevelOuter") == 0)
        return omission(*control, "sets gl_TessLevelOuter");
    const UserStage& last = placingStage(stages);
    if (last.kind == ShaderStage::Geometry
        && last.text.mentions("EmitVertex") + last.text.mentions("EmitStreamVertex") == 0)
        return omission(last, "calls EmitVertex()");
    if (!namesOwnPosition(last.text))
        return omission(last, "writes gl_Position");
    if (const UserStage* fragment = findStage(stages, ShaderStage::Fragment);
        fragment && fragment->text.variables("out").empty())
        return omission(*fragment, "sets gl_FragColor or an 'out vec4' of its own");
    return {};
}

} // namespace kiln
