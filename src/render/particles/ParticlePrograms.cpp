#include "render/particles/ParticlePrograms.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "render/shader/Bindings.h"
#include "render/shader/ShaderFiles.h"
#include "render/store/Stores.h"

namespace kiln {
namespace {

std::string defined(std::string_view macro, bool value)
{
    return concat("#define KILN_", macro, value ? " 1\n" : " 0\n");
}

} // namespace

ProgramSource ParticlePrograms::sourceOf(Job job, bool isSoft)
{
    if (job < Job::DrawPoints) {
        const std::string defines = defined("SPAWN", job == Job::Spawn) + defined("FIELDS", job != Job::Advance);
        return {.vertex = builtInStage("particles/step.vert", defines),
                .captured = {"nextPositionAge", "nextVelocityLifetime"}};
    }
    const std::string defines = defined("POINTS", job == Job::DrawPoints) + defined("PUFF", job == Job::DrawPuffs)
                                + defined("TEXTURE", job == Job::DrawTextured) + defined("SOFT", isSoft);
    return {.vertex = builtInStage("particles/sprite.vert", defines),
            .geometry = job == Job::DrawPoints ? "" : builtInStage("particles/sprite.geom"),
            .fragment = builtInStage("particles/sprite.frag", defines)};
}

ParticlePrograms::ParticlePrograms(Stores& stores) : m_stores(&stores), m_block(stores.gl) {}

bool ParticlePrograms::use(Job job, bool isSoft)
{
    std::shared_ptr<const Program>& program = m_programs[{job, isSoft}];
    if (!program) {
        program = m_stores->shaders.obtain(sourceOf(job, isSoft), "particles");
        if (program->fault())
            m_stores->diagnostics.error(builtInFailure(*program->fault()));
        else
            connect(*program);
    }
    if (!program->fault())
        m_stores->gl.glUseProgram(program->id());
    return !program->fault();
}

void ParticlePrograms::connect(const Program& program)
{
    Gl& gl = m_stores->gl;
    gl.glUseProgram(program.id());
    gl.glUniform1i(program.location("image"), ImageUnit);
    gl.glUniform1i(program.location("sceneDepth"), DepthUnit);
}

void ParticlePrograms::send(const void* block, std::size_t bytes)
{
    m_stores->gl.glBindBufferBase(GL_UNIFORM_BUFFER, particleBlockBinding, m_block.id());
    m_stores->gl.glBufferData(GL_UNIFORM_BUFFER, static_cast<GLsizeiptr>(bytes), block, GL_STREAM_DRAW);
    m_bytesSent += bytes;
}

} // namespace kiln
