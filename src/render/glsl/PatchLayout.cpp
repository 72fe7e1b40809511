#include "render/glsl/PatchLayout.h"

#include "core/base/Text.h"
#include "render/glsl/LayoutQualifiers.h"
#include "render/glsl/join/UserStage.h"

namespace kiln {
namespace {

constexpr std::pair<std::string_view, PrimitiveKind> patchDomains[] = {
    {"triangles", PrimitiveKind::Triangles}, {"quads", PrimitiveKind::Quads}, {"isolines", PrimitiveKind::Lines}};

/// Kiln's own evaluation stage takes triangles.
Result<PatchLayout> layoutWithoutEvaluation(const UserStage& control, const LayoutQualifier& vertices)
{
    const Location place = control.source->locate(vertices.line);
    if (vertices.value.value_or(3) == 3)
        return PatchLayout{.location = place};
    return Error{place,
                 concat("a control stage that makes patches of ", *vertices.value,
                        " needs an evaluation stage: give the material 'tess_evaluation', or make patches of 3")};
}

} // namespace

Result<PatchLayout> PatchLayout::read(const UserStage* control, const UserStage& evaluation)
{
    if (control) {
        const std::optional<LayoutQualifier> vertices = findLayoutQualifier(control->text, "vertices");
        if (!vertices) {
            return Error{{control->source->file, 1},
                         "a control stage must say what it makes, such as 'layout(vertices = 3) out;'"};
        }
        if (!*evaluation.source)
            return layoutWithoutEvaluation(*control, *vertices);
    }

    std::vector<PatchLayout> found;
    const bool makesPoints = findLayoutQualifier(evaluation.text, "point_mode").has_value();
    for (const auto& [name, patch] : patchDomains) {
        if (const std::optional<LayoutQualifier> domain = findLayoutQualifier(evaluation.text, name)) {
            found.push_back({patch, makesPoints ? PrimitiveKind::Points : plainKind(patch),
                             evaluation.source->locate(domain->line)});
        }
    }
    if (found.size() == 1)
        return found.front();
    return Error{found.empty() ? Location{evaluation.source->file, 1} : found.back().location,
                 "an evaluation stage must take just one of triangles, quads and isolines, such as with "
                 "'layout(triangles) in;'"};
}

} // namespace kiln
