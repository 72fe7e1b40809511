#include "gui/editor/viewport/draw/WirePass.h"

#include "core/draw/DrawList.h"
#include "core/draw/View.h"
#include "render/Renderer.h"
#include "render/cull/Frustum.h"
#include "render/shader/ShaderFiles.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace kiln {
namespace {

constexpr glm::vec3 wireColor{0.54f, 0.57f, 0.63f}; ///< Dimmer than icons and text.

template <class T>
void fillBuffer(Gl& gl, GLenum target, const GlBuffer& buffer, const std::vector<T>& data, GLenum usage)
{
    gl.glBindBuffer(target, buffer.id());
    gl.glBufferData(target, static_cast<GLsizeiptr>(data.size() * sizeof(T)), data.data(), usage);
}

std::vector<glm::vec3> deformedPositions(const MeshData& mesh, const Deformation& pose)
{
    std::vector<glm::vec3> positions = mesh.positions;
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        for (std::size_t i = 0; i < std::min(pose.morphWeights.size(), mesh.morphTargets.size()); ++i)
            positions[vertex] += mesh.morphTargets[i].positions[vertex] * pose.morphWeights[i];
        if (pose.joints.empty() || !mesh.isSkinned())
            continue;
        glm::mat4 skin(0.0f);
        for (std::size_t set = 0; set < mesh.joints.size() && !mesh.joints[set].empty(); ++set) {
            for (int i = 0; i < 4; ++i) {
                if (const std::size_t joint = mesh.joints[set][vertex][i]; joint < pose.joints.size())
                    skin += pose.joints[joint] * mesh.weights[set][vertex][i];
            }
        }
        positions[vertex] = skin * glm::vec4(positions[vertex], 1.0f);
    }
    return positions;
}

} // namespace

Result<std::unique_ptr<WirePass>> WirePass::create()
{
    const Result<Gl*> gl = currentGl();
    if (!gl)
        return gl.error();
    auto wires = std::make_unique<WirePass>(**gl);
    if (const std::optional<ShaderFault>& fault = wires->m_program.fault())
        return Error{{}, "the graphics driver cannot draw the wireframe: " + fault->message};
    return wires;
}

WirePass::WirePass(Gl& gl)
    : m_gl(&gl)
    , m_program(gl, {builtInStage("debug/line.vert"), {}, builtInStage("debug/line.frag")})
    , m_viewLocation(m_program.location("view"))
    , m_layout(gl)
    , m_stream(gl)
{}

void WirePass::draw(const DrawList& list, const View& view, const RenderTarget& target)
{
    Gl& gl = *m_gl;
    std::erase_if(m_meshes, [](const auto& each) { return each.first.expired(); });
    const glm::mat4 projection = view.projection(static_cast<float>(target.size.x) / static_cast<float>(target.size.y));
    const glm::mat4 toEye = view.viewMatrix();
    const glm::vec3 clear = glm::convertLinearToSRGB(background, 2.4f);

    resetGlState(gl);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl.glViewport(0, 0, target.size.x, target.size.y);
    gl.glClearColor(clear.r, clear.g, clear.b, 1.0f);
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    gl.glUseProgram(m_program.id());
    gl.glUniformMatrix4fv(m_program.location("projection"), 1, GL_FALSE, glm::value_ptr(projection));
    gl.glUniform1f(m_program.location("opacity"), 1.0f);
    gl.glEnable(GL_DEPTH_TEST);
    gl.glDepthFunc(GL_LEQUAL);
    gl.glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    gl.glBindVertexArray(m_layout.id());
    gl.glEnableVertexAttribArray(0);
    gl.glDisableVertexAttribArray(1);
    QOpenGLFunctions& plain = *QOpenGLContext::currentContext()->functions(); // Qt's 3.3 class lacks these calls.
    plain.glVertexAttrib3fv(1, glm::value_ptr(wireColor));

    const Frustum frustum(projection * toEye);
    for (const DrawItem& item : list.items) {
        if (item.mesh && frustum.mayContain(item.bounds))
            drawItem(item, toEye);
    }
    plain.glVertexAttrib3f(1, 0.0f, 0.0f, 0.0f);
    drawLines(list, toEye);
    gl.glUseProgram(0);
    resetGlState(gl);
}

void WirePass::drawItem(const DrawItem& item, const glm::mat4& view)
{
    Gl& gl = *m_gl;
    const MeshData& mesh = *item.mesh;
    auto known = m_meshes.find(item.mesh);
    if (known == m_meshes.end()) {
        known = m_meshes.emplace(item.mesh, Buffers{GlBuffer(gl), GlBuffer(gl)}).first;
        fillBuffer(gl, GL_ARRAY_BUFFER, known->second.positions, mesh.positions, GL_STATIC_DRAW);
        fillBuffer(gl, GL_ELEMENT_ARRAY_BUFFER, known->second.indices, mesh.indices, GL_STATIC_DRAW);
    }
    if (item.deformation)
        fillBuffer(gl, GL_ARRAY_BUFFER, m_stream, deformedPositions(mesh, *item.deformation), GL_STREAM_DRAW);
    else
        gl.glBindBuffer(GL_ARRAY_BUFFER, known->second.positions.id());
    gl.glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, known->second.indices.id());
    gl.glUniformMatrix4fv(m_viewLocation, 1, GL_FALSE, glm::value_ptr(view * item.transform));
    constexpr std::array<GLenum, 3> modes{GL_TRIANGLES, GL_LINES, GL_POINTS};
    gl.glDrawElements(modes[static_cast<std::size_t>(mesh.topology)], static_cast<GLsizei>(mesh.indices.size()),
                      GL_UNSIGNED_INT, nullptr);
}

void WirePass::drawLines(const DrawList& list, const glm::mat4& view)
{
    if (list.lines.empty())
        return;
    Gl& gl = *m_gl;
    fillBuffer(gl, GL_ARRAY_BUFFER, m_stream, list.lines, GL_STREAM_DRAW);
    gl.glEnableVertexAttribArray(1);
    gl.glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(DrawLine::End), nullptr);
    gl.glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(DrawLine::End),
                             reinterpret_cast<const void*>(offsetof(DrawLine::End, color)));
    gl.glUniformMatrix4fv(m_viewLocation, 1, GL_FALSE, glm::value_ptr(view));
    gl.glDisable(GL_DEPTH_TEST);
    gl.glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(2 * list.lines.size()));
}

} // namespace kiln
