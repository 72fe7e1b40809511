#include "logic/actuators/ShaderActuator.h"

#include "core/glsl/CustomShader.h"
#include "core/glsl/MaterialAccess.h"

#include <algorithm>

namespace kiln::logic {

void ShaderActuator::describe(TypeBuilder<ShaderActuator>& type)
{
    type.name("Shader").doc("Replaces the whole shader of its target, or of a material for all that use it.");
    type.field("surface", &ShaderActuator::m_surface)
        .asset(AssetKind::Surface)
        .doc("A surface shader or a node graph. The empty text stands for the built-in shader.");
    const auto stage = [&type](Name name, Param<std::string> ShaderActuator::* member, std::string doc) {
        type.field(name, member).asset(AssetKind::Shader).when("surface", {""}).doc(std::move(doc));
    };
    stage("vertex", &ShaderActuator::m_vertex, "Or else a vertex stage,");
    stage("tess_control", &ShaderActuator::m_tessControl, "a tessellation control stage,");
    stage("tess_evaluation", &ShaderActuator::m_tessEvaluation, "a tessellation evaluation stage,");
    stage("geometry", &ShaderActuator::m_geometry, "a geometry stage");
    stage("fragment", &ShaderActuator::m_fragment, "and a fragment stage, as far as they are given.");
    type.field("material", &ShaderActuator::m_material)
        .asset(AssetKind::Material)
        .doc("If given, this material changes in place of the target, until the scene does.");
}

void ShaderActuator::link(Linker& linker)
{
    const auto given = std::ranges::count_if(CustomShader::parts, [&](auto& part) { return linker.has(part.field); });
    if (given == 0)
        linker.fail("surface", "Shader needs 'surface:', or stages such as 'vertex:' and 'fragment:'");
    else if (given > 1 && linker.has("surface"))
        linker.fail("surface", "Shader takes 'surface:' or stages, but not both");
}

void ShaderActuator::act(BrickCall& call, const Subject& subject) const
{
    // In the order of CustomShader::parts.
    const std::array files{m_vertex(call, subject),   m_tessControl(call, subject), m_tessEvaluation(call, subject),
                           m_geometry(call, subject), m_fragment(call, subject),    m_surface(call, subject)};
    const Name material = m_material(call, subject);
    MaterialAccess* access = MaterialAccess::of(subject.target.world());
    for (std::size_t part = 0; part < files.size() && !call.failed(); ++part) {
        const Name field = CustomShader::parts[part].field;
        const Value path = std::string(files[part]);
        if (material.empty())
            subject.target.set({"Material", field}, path);
        else if (const Result<> changed = access ? access->change(material, FieldKey::bare(field), path) : Result<>();
                 !changed)
            call.fail(changed.error().text());
    }
}

} // namespace kiln::logic
