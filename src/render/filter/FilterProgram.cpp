#include "render/filter/FilterProgram.h"

#include "core/base/Diagnostics.h"
#include "render/filter/FilterSource.h"
#include "render/shader/Bindings.h"
#include "render/store/Stores.h"

namespace kiln {

void FilterProgram::follow(const std::shared_ptr<const CustomShader>& shader)
{
    if (std::exchange(m_tried, shader) == shader)
        return;
    // Values for the uniforms of a broken edit are no fault of their own.
    for (const ShaderParameter& parameter : shader->parameters)
        m_linked.uniformNames.push_back(parameter.field.name.text());

    Result<FilterSource> made = assembleFilterSource(shader->fragment);
    if (!made)
        return m_stores->diagnostics.error(made.error());
    const std::shared_ptr<const Program> linked = m_stores->shaders.obtain(made->source, shader->name());
    if (linked->fault())
        return m_stores->diagnostics.error(explainFilterFault(shader->fragment, *linked->fault()));
    for (const Error& warning : made->warnings)
        m_stores->diagnostics.warning(warning);

    m_linked.program = linked;
    m_linked.uniformNames = std::move(made->uniformNames);
    m_readsDepth = linked->location("kiln_depth") >= 0;
    m_readsLuminance = linked->location("kiln_luminance") >= 0;
    m_readsPrevious = linked->location("kiln_previous") >= 0;
    m_readsTime = linked->location("kiln_time") >= 0;
    m_mayDiscard = made->mayDiscard;
}

void FilterProgram::use(const FilterFrame& frame, const CustomUniforms& uniforms) const
{
    Gl& gl = m_stores->gl;
    const Program& linked = *program();
    gl.glUseProgram(linked.id());
    uniforms.send(frame.time);

    int unit = FirstSlotUnit; // A filter has no use for a material's slots.
    for (const auto& [name, texture] : {std::pair{"kiln_picture", frame.picture},
                                        {"kiln_depth", frame.depth},
                                        {"kiln_luminance", frame.luminance},
                                        {"kiln_previous", frame.previous}}) {
        gl.glUniform1i(linked.location(name), unit);
        bindTexture(gl, unit++, GL_TEXTURE_2D, texture, frame.sampler);
    }
    for (const auto& [name, number] : {std::pair{"kiln_width", frame.size.x},
                                       {"kiln_height", frame.size.y},
                                       {"kiln_time", frame.time},
                                       {"kiln_deltaTime", frame.deltaTime},
                                       {"kiln_strength", frame.strength}})
        gl.glUniform1f(linked.location(name), number);
    gl.glUniform2fv(linked.location("kiln_size"), 1, &frame.size.x);
    gl.glUniform3fv(linked.location("kiln_clip"), 1, &frame.clip.x);

    // In Blender's order: column by column, from the bottom left.
    std::array<glm::vec2, 9> offsets{};
    for (int index = 0; index < std::ssize(offsets); ++index)
        offsets[index] = glm::vec2(glm::ivec2(index / 3, index % 3) - 1) / frame.size;
    gl.glUniform2fv(linked.location("kiln_offsets"), offsets.size(), &offsets[0].x);
}

} // namespace kiln
