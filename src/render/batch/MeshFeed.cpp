#include "render/batch/MeshFeed.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/glsl/GlslText.h"
#include "render/glsl/LayoutQualifiers.h"
#include "render/store/MaterialStore.h"
#include "render/store/MeshStore.h"
#include "render/store/ProgramStore.h"

#include <algorithm>

namespace kiln {
namespace {

/// By PrimitiveKind. Quads are only ever patches.
constexpr GLenum drawModes[] = {GL_POINTS,  GL_LINES,           GL_TRIANGLES,
                                GL_PATCHES, GL_LINES_ADJACENCY, GL_TRIANGLES_ADJACENCY};

PrimitiveKind drawnKind(PrimitiveKind own, DrawAs drawAs)
{
    if (drawAs == DrawAs::Mesh || own == PrimitiveKind::Points)
        return own;
    return drawAs == DrawAs::Lines ? PrimitiveKind::Lines : PrimitiveKind::Points;
}

/// The end of a message about a stage that takes `wanted`, and gets `drawn` from a mesh of `own`.
std::string explainMismatch(PrimitiveKind wanted, PrimitiveKind drawn, PrimitiveKind own)
{
    const std::string cause =
        concat(", but the ", drawn == own ? "mesh is made of " : "material draws the mesh as ", nameOf(drawn));
    const PrimitiveKind plain = plainKind(wanted);
    if (verticesIn(plain) > verticesIn(own))
        return concat(cause, "; 'draw_as' cannot make ", nameOf(plain), " of ", nameOf(own));
    return concat(cause, "; give the material draw_as = \"", plain == own ? "mesh" : nameOf(plain), '"');
}

Error geometryMismatch(const CustomShader& shader, PrimitiveKind input, std::string_view cause)
{
    const ShaderSource& source = shader.surface ? shader.surface : shader.geometry;
    const GlslText text(source.text);
    const std::optional<LayoutQualifier> layout = findLayoutQualifier(text, nameOf(input));
    const int line = shader.surface || !layout ? text.lineOf("geometry") : layout->line;
    return {source.locate(std::max(line, 1)), concat("this geometry stage takes ", nameOf(input), cause)};
}

float tessellationLevel(const Look& look, Diagnostics& diagnostics)
{
    const ShaderParameter* parameter = look.shader->findParameter("tess_level");
    if (!parameter)
        return 1.0f;
    std::vector<double> numbers = numbersIn(parameter->field.defaultValue);
    for (const Uniform& given : look.example->uniforms) {
        if (given.name != parameter->field.name)
            continue;
        if (numbersIn(given.value).size() == 1)
            numbers = numbersIn(given.value);
        else
            diagnostics.warning({given.location, "the uniform 'tess_level' needs a number, not " + given.value.toml()});
    }
    // OpenGL drops a patch whose level is 0 or NaN. It clamps a high one itself.
    return !numbers.empty() && numbers[0] > 1.0 ? static_cast<float>(std::min(numbers[0], 1024.0)) : 1.0f;
}

} // namespace

MeshFeed::MeshFeed(const GpuMesh& mesh, const Look& look)
    : m_mesh(&mesh)
    , m_kind(drawnKind(mesh.primitive(), look.example->surface.drawAs))
{}

Result<MeshFeed> MeshFeed::forStages(const GpuMesh& mesh, const Look& look, const SurfaceProgram& program,
                                     Diagnostics& diagnostics)
{
    MeshFeed feed(mesh, look);
    const PrimitiveKind drawn = feed.m_kind;
    const std::optional<PatchLayout>& patches = program.patches;
    if (patches) {
        if (plainKind(patches->patch) != drawn) {
            return Error{patches->location, concat("this tessellation stage takes ", nameOf(patches->patch),
                                                   explainMismatch(patches->patch, drawn, mesh.primitive()))};
        }
        feed.m_kind = patches->patch;
        feed.m_patches.emplace(verticesIn(patches->patch), tessellationLevel(look, diagnostics));
    }
    if (!program.geometryInput)
        return feed;

    const auto input = static_cast<PrimitiveKind>(std::ranges::find(drawModes, *program.geometryInput) - drawModes);
    if (patches && input != patches->output) {
        return geometryMismatch(*look.shader, input,
                                concat(", but tessellation makes ", nameOf(patches->output), "; write 'layout(",
                                       nameOf(patches->output), ") in;'"));
    }
    if (patches)
        return feed;
    if (plainKind(input) != drawn)
        return geometryMismatch(*look.shader, input, explainMismatch(input, drawn, mesh.primitive()));
    feed.m_kind = input;
    return feed;
}

void MeshFeed::draw(Cut cut, std::size_t firstInstance, std::size_t count) const
{
    if (m_patches)
        m_patches->apply();
    m_mesh->draw(m_kind, mode(), cut, firstInstance, count);
}

GLenum MeshFeed::mode() const
{
    return m_patches ? GL_PATCHES : drawModes[static_cast<std::size_t>(m_kind)];
}

} // namespace kiln
