#include "gui/editor/viewport/draw/GridPass.h"

#include "core/draw/View.h"
#include "core/light/SharedExponent.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/QtGeometry.h"
#include "render/shader/ShaderFiles.h"

#include <glm/gtc/type_ptr.hpp>

namespace kiln {
namespace {

/// The world's axes that are the grid's X, Y and Z.
glm::ivec3 gridAxes(const View& view)
{
    const glm::vec3 gaze = glm::abs(view.forward());
    if (view.orthographicHeight > 0.0f && std::max(gaze.x, gaze.y) > 0.9999f)
        return gaze.x > gaze.y ? glm::ivec3(1, 2, 0) : glm::ivec3(0, 2, 1);
    return {0, 1, 2};
}

glm::vec3 lineColorOver(glm::vec3 linearBackground)
{
    return luminanceOf(linearBackground) > 0.18f ? glm::vec3(0.05f, 0.06f, 0.08f) : glm::vec3(0.72f, 0.75f, 0.8f);
}

} // namespace

Result<std::unique_ptr<GridPass>> GridPass::create()
{
    const Result<Gl*> gl = currentGl();
    if (!gl)
        return gl.error();
    auto grid = std::make_unique<GridPass>(**gl);
    if (const std::optional<ShaderFault>& fault = grid->m_program.fault())
        return Error{{}, "the graphics driver cannot draw the grid: " + fault->message};
    return grid;
}

GridPass::GridPass(Gl& gl)
    : m_gl(&gl)
    , m_program(gl, {builtInStage("cover/cover.vert"), {}, builtInStage("editor/grid.frag")})
    , m_noVertices(gl)
{}

void GridPass::draw(const View& view, glm::ivec2 size, float scale, float distance, glm::vec3 linearBackground) const
{
    Gl& gl = *m_gl;
    const glm::ivec3 axes = gridAxes(view);
    const glm::mat3 identity(1.0f);
    const std::array<glm::vec3, 2> axisColors{toGlm(theme::axis(axes.x)), toGlm(theme::axis(axes.y))};
    const glm::mat4 projection = view.projection(static_cast<float>(size.x) / static_cast<float>(size.y));
    const float fadeDistance =
        view.orthographicHeight > 0.0f ? 0.0f : std::max(distance, std::abs(view.position().z)) * 10.0f;

    resetGlState(gl);
    gl.glUseProgram(m_program.id());
    sendRays(view, size, glm::transpose(glm::mat3(identity[axes.x], identity[axes.y], identity[axes.z])));
    gl.glUniformMatrix4fv(m_program.location("projection"), 1, GL_FALSE, glm::value_ptr(projection));
    gl.glUniform1f(m_program.location("pixelScale"), scale);
    gl.glUniform1f(m_program.location("fadeDistance"), fadeDistance);
    gl.glUniform1i(m_program.location("behindAll"), axes.z != 2);
    gl.glUniform3fv(m_program.location("lineColor"), 1, glm::value_ptr(lineColorOver(linearBackground)));
    gl.glUniform3fv(m_program.location("axisColors"), 2, glm::value_ptr(axisColors[0]));

    gl.glViewport(0, 0, size.x, size.y);
    gl.glEnable(GL_DEPTH_TEST);
    gl.glDepthFunc(GL_LEQUAL);
    gl.glDepthMask(GL_FALSE);
    gl.glEnable(GL_BLEND);
    gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl.glBindVertexArray(m_noVertices.id());
    gl.glDrawArrays(GL_TRIANGLES, 0, 3);
    resetGlState(gl);
}

void GridPass::sendRays(const View& view, glm::vec2 size, const glm::mat3& toGrid) const
{
    const bool orthographic = view.orthographicHeight > 0.0f;
    const float height = orthographic ? view.orthographicHeight : 2.0f * std::tan(glm::radians(view.fov) * 0.5f);
    const glm::vec3 right = glm::vec3(view.toWorld[0]) * height / size.y;
    const glm::vec3 up = glm::vec3(view.toWorld[1]) * height / size.y;
    const glm::mat3 spread(right, up, (right * size.x + up * size.y) * -0.5f);

    glm::mat3 origins = orthographic ? spread : glm::mat3(0.0f);
    glm::mat3 directions = orthographic ? glm::mat3(0.0f) : spread;
    origins[2] += view.position();
    directions[2] += view.forward();
    m_gl->glUniformMatrix3fv(m_program.location("rayOrigins"), 1, GL_FALSE, glm::value_ptr(toGrid * origins));
    m_gl->glUniformMatrix3fv(m_program.location("rayDirections"), 1, GL_FALSE, glm::value_ptr(toGrid * directions));
}

} // namespace kiln
