#pragma once

#include "render/gl/GlObject.h"
#include "render/shader/ProgramSource.h"

#include <array>
#include <vector>

namespace kiln {

class ProgramCache;

/// A uniform, or one element of an array of them, with a value.
struct ProgramUniform {
    enum class Kind { Float, Int, Unsigned, Bool, Matrix, Sampler };

    std::string name;
    GLint location = -1;
    GLenum type = GL_FLOAT;
    Kind kind = Kind::Float;
    int size = 1; ///< In components; for a matrix, in columns.
    std::array<GLfloat, 16> floats{};
    std::array<GLint, 4> integers{};

    /// Takes the value that a program has at `from`.
    void read(Gl& gl, GLuint program, GLint from);
    /// To the program in use.
    void send(Gl& gl) const;
};

/// A linked program with Kiln's uniform blocks at their bindings, or the reason that it did not link.
class Program {
public:
    Program(Gl& gl, const ProgramSource& source, ProgramCache* cache = nullptr);

    const std::optional<ShaderFault>& fault() const { return m_fault; }
    GLuint id() const { return m_program.id(); }
    bool isFromCache() const { return m_isFromCache; }

    /// -1, which OpenGL ignores, if the program does not use it.
    GLint location(const char* uniform) const { return m_gl->glGetUniformLocation(id(), uniform); }

    /// Those outside blocks, with the values that the source gives them.
    const std::vector<ProgramUniform>& uniforms() const { return m_uniforms; }

private:
    std::optional<ShaderFault> link(const ProgramSource& source);
    void listUniforms();
    void connectBlocks();
    void addUniform(std::string name, GLenum type);

    Gl* m_gl;
    GlProgram m_program;
    bool m_isFromCache;
    std::optional<ShaderFault> m_fault;
    std::vector<ProgramUniform> m_uniforms;
};

} // namespace kiln
