#include "render/pass/sight/Tracer.h"

#include "render/batch/Batch.h"
#include "render/pass/Painter.h"
#include "render/pass/sight/ClipSpace.h"
#include "render/shader/Bindings.h"
#include "render/shader/ShaderManager.h"

namespace kiln {
namespace {

/// 48 MB of triangles. OpenGL drops the primitives that do not fit.
constexpr GLuint mostCaught = 1'000'000;

constexpr const char* keepingFragment = "#version 330 core\n"
                                        "out vec4 kiln_kept;\n"
                                        "void main() { kiln_kept = vec4(1.0); }\n";

} // namespace

Result<Tracer> Tracer::begin(Gl& gl, ShaderManager& shaders, Painter& painter, const DrawQueue& queue,
                             const DrawQueue::Run& run)
{
    const Program* original = run.batch->program();
    if (!original)
        return Error{{}, "there is no program to draw it with"};
    Tracer tracer;
    tracer.m_gl = &gl;
    tracer.m_painter = &painter;
    tracer.m_run = run;
    for (const ShaderManager::Listing& each : shaders.list()) {
        if (each.program.get() == original)
            tracer.m_source = *each.source;
    }
    tracer.m_source.fragment = keepingFragment;
    tracer.m_source.captured = {"gl_Position"};
    tracer.m_program = shaders.obtain(tracer.m_source, "visibility");
    if (const std::optional<ShaderFault>& fault = tracer.m_program->fault())
        return Error{{}, "its positions cannot be read: " + fault->message};

    // Drawing to no effect leaves the item's textures and faces set, and its values in its own program.
    gl.glEnable(GL_RASTERIZER_DISCARD);
    painter.draw(queue, run);
    gl.glDisable(GL_RASTERIZER_DISCARD);
    gl.glUseProgram(tracer.m_program->id());
    tracer.takeValuesOf(*original);
    return tracer;
}

void Tracer::takeValuesOf(const Program& original) const
{
    for (ProgramUniform uniform : m_program->uniforms()) {
        const GLint from = original.location(uniform.name.c_str());
        if (from < 0)
            continue;
        uniform.read(*m_gl, original.id(), from);
        uniform.send(*m_gl);
    }
    // Program::uniforms() leaves out buffer textures.
    for (const char* table : {"kiln_transforms", "kiln_materials", "kiln_poses", "kiln_morphs"}) {
        if (const GLint from = original.location(table); from >= 0) {
            GLint unit = 0;
            m_gl->glGetUniformiv(original.id(), from, &unit);
            m_gl->glUniform1i(m_program->location(table), unit);
        }
    }
}

void Tracer::draw() const
{
    m_painter->drawAgain(m_run);
}

std::uint64_t Tracer::survey(ClipSpaceSurvey& survey) const
{
    const auto count = [this](GLenum what) {
        const GlQuery query(*m_gl);
        m_gl->glBeginQuery(what, query.id());
        draw();
        m_gl->glEndQuery(what);
        GLuint result = 0;
        m_gl->glGetQueryObjectuiv(query.id(), GL_QUERY_RESULT, &result);
        return result;
    };
    const GLuint generated = count(GL_PRIMITIVES_GENERATED);
    if (generated == 0)
        return 0;

    const auto [primitive, corners] = primitiveAndCorners();
    std::vector<glm::vec4> positions(std::size_t{std::min(generated, mostCaught)} * corners);
    const GlBuffer buffer(*m_gl);
    m_gl->glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.id());
    m_gl->glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, std::span(positions).size_bytes(), nullptr, GL_STREAM_READ);
    m_gl->glBeginTransformFeedback(primitive);
    const std::size_t caught = count(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
    m_gl->glEndTransformFeedback();
    positions.resize(std::min(positions.size(), caught * corners));
    m_gl->glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, std::span(positions).size_bytes(), positions.data());
    for (std::size_t first = 0; first < positions.size(); first += corners)
        survey.add(std::span(positions).subspan(first, corners));
    return generated;
}

/// What the last stage before the rasteriser makes.
std::pair<GLenum, int> Tracer::primitiveAndCorners() const
{
    const auto ask = [this](GLenum name) {
        GLint value = 0;
        m_gl->glGetProgramiv(m_program->id(), name, &value);
        return static_cast<GLenum>(value);
    };
    GLenum made = m_run.batch->feed().mode();
    if (!m_source.geometry.empty())
        made = ask(GL_GEOMETRY_OUTPUT_TYPE);
    else if (!m_source.tessEvaluation.empty())
        made = ask(GL_TESS_GEN_POINT_MODE) == GL_TRUE ? GL_POINTS : ask(GL_TESS_GEN_MODE);
    if (made == GL_POINTS)
        return {GL_POINTS, 1};
    if (made == GL_LINES || made == GL_LINE_STRIP || made == GL_ISOLINES)
        return {GL_LINES, 2};
    return {GL_TRIANGLES, 3};
}

} // namespace kiln
