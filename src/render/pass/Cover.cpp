#include "render/pass/Cover.h"

#include "core/base/Diagnostics.h"
#include "render/RenderTypes.h"
#include "render/gl/Sampling.h"
#include "render/shader/Bindings.h"
#include "render/shader/ShaderFiles.h"
#include "render/store/Stores.h"

namespace kiln {
namespace {

/// As users see it among the programs.
std::string nameOfCover(std::string_view file)
{
    if (file.starts_with("cover/"))
        return "copy";
    return file.starts_with("outline/") ? "outline" : std::filesystem::path(file).stem().string();
}

} // namespace

void Cover::aimAt(const RenderTarget& target)
{
    Gl& gl = m_stores->gl;
    resetGlState(gl);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl.glViewport(0, 0, target.size.x, target.size.y);
}

const Program* Cover::use(std::string_view file, GLuint source, GLenum sourceTarget, std::string_view defines)
{
    std::shared_ptr<const Program>& program = m_programs[m_key.assign(file).append(defines)];
    if (!program)
        program = m_stores->shaders.obtain(
            {.vertex = builtInStage("cover/cover.vert"), .fragment = builtInStage(file, defines)}, nameOfCover(file));
    if (program->fault()) {
        m_stores->diagnostics.error(builtInFailure(*program->fault()));
        return nullptr;
    }
    m_stores->gl.glUseProgram(program->id());
    m_stores->gl.glUniform1i(program->location("source"), FirstCustomUnit);
    bindTexture(m_stores->gl, FirstCustomUnit, sourceTarget, source);
    return program.get();
}

void Cover::smoothSource()
{
    if (!m_smooth)
        m_smooth = smoothSampler(m_stores->gl);
    m_stores->gl.glBindSampler(FirstCustomUnit, m_smooth->id());
}

void Cover::draw()
{
    if (!m_noVertices)
        m_noVertices.emplace(m_stores->gl);
    m_stores->gl.glBindVertexArray(m_noVertices->id());
    m_stores->gl.glDrawArrays(GL_TRIANGLES, 0, 3);
    ++m_drawCalls;
}

void Cover::copy(GLuint picture, const RenderTarget& target)
{
    aimAt(target);
    if (use("cover/color.frag", picture))
        draw();
}

} // namespace kiln
