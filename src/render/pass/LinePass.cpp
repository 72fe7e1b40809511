#include "render/pass/LinePass.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/draw/DrawLine.h"
#include "render/RenderTypes.h"
#include "render/pass/FrameInputs.h"
#include "render/shader/ShaderFiles.h"
#include "render/store/Stores.h"

#include <glm/gtc/type_ptr.hpp>

namespace kiln {
namespace {

constexpr float hiddenLineOpacity = 0.25f;

} // namespace

LinePass::LinePass(Stores& stores) : m_stores(&stores), m_ends(stores.gl), m_layout(stores.gl) {}

void LinePass::draw(std::span<const DrawLine> lines, const FrameInputs& frame, RenderStats& stats)
{
    if (lines.empty())
        return;
    const ProfileZone zone("Draw lines");
    if (!m_program)
        m_program =
            m_stores->shaders.obtain({builtInStage("debug/line.vert"), {}, builtInStage("debug/line.frag")}, "lines");
    if (m_program->fault())
        return m_stores->diagnostics.error(builtInFailure(*m_program->fault()));

    Gl& gl = m_stores->gl;
    gl.glBindVertexArray(m_layout.id());
    gl.glBindBuffer(GL_ARRAY_BUFFER, m_ends.id());
    gl.glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(lines.size_bytes()), lines.data(), GL_STREAM_DRAW);
    gl.glEnableVertexAttribArray(0);
    gl.glEnableVertexAttribArray(1);
    gl.glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(DrawLine::End), nullptr);
    gl.glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(DrawLine::End),
                             reinterpret_cast<const void*>(offsetof(DrawLine::End, color)));

    gl.glUseProgram(m_program->id());
    gl.glUniformMatrix4fv(m_program->location("view"), 1, GL_FALSE, glm::value_ptr(frame.view()));
    gl.glUniformMatrix4fv(m_program->location("projection"), 1, GL_FALSE, glm::value_ptr(frame.projection()));
    gl.glEnable(GL_DEPTH_TEST);
    gl.glDepthMask(GL_FALSE);
    gl.glEnable(GL_BLEND);
    gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const auto drawWhere = [&](GLenum depthTest, float opacity) {
        gl.glDepthFunc(depthTest);
        gl.glUniform1f(m_program->location("opacity"), opacity);
        gl.glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(2 * lines.size()));
        ++stats.drawCalls;
    };
    drawWhere(GL_GREATER, hiddenLineOpacity);
    drawWhere(GL_LEQUAL, 1.0f);
    stats.bytesUploaded += lines.size_bytes();
}

} // namespace kiln
