#include "render/shader/Program.h"

#include "core/base/Text.h"
#include "render/shader/Bindings.h"
#include "render/shader/ProgramCache.h"
#include "render/shader/ShaderLog.h"

#include <algorithm>

namespace kiln {
namespace {

using Kind = ProgramUniform::Kind;

/// By ShaderStage.
constexpr GLenum shaderTypes[] = {GL_VERTEX_SHADER, GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER,
                                  GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER};

/// The types of each kind, by size from 1.
constexpr std::pair<Kind, std::array<GLenum, 4>> uniformTypes[] = {
    {Kind::Float, {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4}},
    {Kind::Int, {GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4}},
    {Kind::Unsigned, {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4}},
    {Kind::Bool, {GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4}},
    {Kind::Matrix, {GL_NONE, GL_FLOAT_MAT2, GL_FLOAT_MAT3, GL_FLOAT_MAT4}},
    {Kind::Sampler, {GL_SAMPLER_2D}},
    // No material can fill these, but each needs a texture unit of its own, or nothing is drawn.
    {Kind::Sampler, {GL_SAMPLER_1D, GL_SAMPLER_3D, GL_SAMPLER_CUBE, GL_SAMPLER_2D_SHADOW}},
    {Kind::Sampler, {GL_SAMPLER_2D_ARRAY, GL_SAMPLER_2D_RECT, GL_INT_SAMPLER_2D, GL_UNSIGNED_INT_SAMPLER_2D}},
};

/// Shaders and programs are asked in the same way, through different functions.
template <auto GetInteger, auto GetLog> std::optional<ShaderFault> faultOf(Gl& gl, GLuint object, GLenum status)
{
    GLint value = GL_FALSE;
    (gl.*GetInteger)(object, status, &value);
    if (value == GL_TRUE)
        return {};
    (gl.*GetInteger)(object, GL_INFO_LOG_LENGTH, &value);
    std::string log(value + 1, '\0');
    (gl.*GetLog)(object, value + 1, &value, log.data());
    log.resize(value);
    return firstFault(log);
}

} // namespace

void ProgramUniform::read(Gl& gl, GLuint program, GLint from)
{
    if (kind == Kind::Float || kind == Kind::Matrix)
        gl.glGetUniformfv(program, from, floats.data());
    else if (kind == Kind::Unsigned)
        gl.glGetUniformuiv(program, from, reinterpret_cast<GLuint*>(integers.data()));
    else
        gl.glGetUniformiv(program, from, integers.data());
}

void ProgramUniform::send(Gl& gl) const
{
    constexpr std::array sendFloats{&Gl::glUniform1fv, &Gl::glUniform2fv, &Gl::glUniform3fv, &Gl::glUniform4fv};
    constexpr std::array sendInts{&Gl::glUniform1iv, &Gl::glUniform2iv, &Gl::glUniform3iv, &Gl::glUniform4iv};
    constexpr std::array sendUnsigned{&Gl::glUniform1uiv, &Gl::glUniform2uiv, &Gl::glUniform3uiv, &Gl::glUniform4uiv};
    constexpr std::array sendMatrix{&Gl::glUniformMatrix2fv, &Gl::glUniformMatrix3fv, &Gl::glUniformMatrix4fv};

    switch (kind) {
    case Kind::Float: return (gl.*sendFloats[size - 1])(location, 1, floats.data());
    case Kind::Int:
    case Kind::Bool: return (gl.*sendInts[size - 1])(location, 1, integers.data());
    case Kind::Unsigned:
        return (gl.*sendUnsigned[size - 1])(location, 1, reinterpret_cast<const GLuint*>(integers.data()));
    case Kind::Matrix: return (gl.*sendMatrix[size - 2])(location, 1, GL_FALSE, floats.data());
    case Kind::Sampler: return gl.glUniform1i(location, integers[0]);
    }
}

Program::Program(Gl& gl, const ProgramSource& source, ProgramCache* cache)
    : m_gl(&gl)
    , m_program(gl)
    , m_isFromCache(cache && cache->load(id(), source))
    , m_fault(m_isFromCache ? std::nullopt : link(source))
{
    if (m_fault)
        return;
    if (cache && !m_isFromCache)
        cache->store(id(), source);
    listUniforms();
    connectBlocks();
}

void Program::connectBlocks()
{
    for (const auto& [name, binding] : {std::pair{"KilnFrame", frameBlockBinding},
                                        {"KilnLighting", lightingBlockBinding},
                                        {"KilnParticles", particleBlockBinding},
                                        {"KilnFixedLights", fixedLightsBlockBinding}}) {
        if (const GLuint block = m_gl->glGetUniformBlockIndex(id(), name); block != GL_INVALID_INDEX)
            m_gl->glUniformBlockBinding(id(), block, binding);
    }
}

std::optional<ShaderFault> Program::link(const ProgramSource& source)
{
    for (const ShaderStage stage : shaderStages) {
        const std::string& text = source.text(stage);
        if (text.empty())
            continue;
        const GlShader shader(*m_gl, shaderTypes[static_cast<std::size_t>(stage)]); // Lives on while it is attached.
        const char* characters = text.c_str();
        m_gl->glShaderSource(shader.id(), 1, &characters, nullptr);
        m_gl->glCompileShader(shader.id());
        if (auto fault = faultOf<&Gl::glGetShaderiv, &Gl::glGetShaderInfoLog>(*m_gl, shader.id(), GL_COMPILE_STATUS)) {
            fault->stage = stage;
            return fault;
        }
        m_gl->glAttachShader(id(), shader.id());
    }
    std::vector<const char*> captured;
    std::ranges::transform(source.captured, std::back_inserter(captured),
                           [](const auto& name) { return name.c_str(); });
    if (!captured.empty())
        m_gl->glTransformFeedbackVaryings(id(), static_cast<GLsizei>(captured.size()), captured.data(),
                                          GL_INTERLEAVED_ATTRIBS);
    m_gl->glLinkProgram(id());
    return faultOf<&Gl::glGetProgramiv, &Gl::glGetProgramInfoLog>(*m_gl, id(), GL_LINK_STATUS);
}

void Program::listUniforms()
{
    GLint count = 0;
    GLint longest = 0;
    m_gl->glGetProgramiv(id(), GL_ACTIVE_UNIFORMS, &count);
    m_gl->glGetProgramiv(id(), GL_ACTIVE_UNIFORM_MAX_LENGTH, &longest);
    for (GLint index = 0; index < count; ++index) {
        std::string name(longest + 1, '\0');
        GLsizei length = 0;
        GLint elements = 0;
        GLenum type = GL_NONE;
        m_gl->glGetActiveUniform(id(), index, longest + 1, &length, &elements, &type, name.data());
        name.resize(length);
        if (!name.ends_with("[0]")) {
            addUniform(name, type);
            continue;
        }
        name.resize(name.rfind('['));
        for (GLint element = 0; element < elements; ++element)
            addUniform(concat(name, '[', element, ']'), type);
    }
}

void Program::addUniform(std::string name, GLenum type)
{
    ProgramUniform uniform{.location = location(name.c_str()), .type = type};
    uniform.name = std::move(name);
    for (const auto& [kind, types] : uniformTypes) {
        const auto found = std::ranges::find(types, type);
        if (found == types.end() || uniform.location < 0)
            continue;
        uniform.kind = kind;
        uniform.size = static_cast<int>(found - types.begin()) + 1;
        uniform.read(*m_gl, id(), uniform.location);
        m_uniforms.push_back(std::move(uniform));
        return;
    }
}

} // namespace kiln
