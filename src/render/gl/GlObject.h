#pragma once

#include "render/gl/Gl.h"

#include <type_traits>
#include <utility>

namespace kiln {

/// Owns one OpenGL object. Move-only. Destroy it while the context that it was made in is current.
template <auto Create, auto Destroy> class GlObject {
public:
    /// Only a shader takes an argument: its type.
    template <class... Arguments> explicit GlObject(Gl& gl, Arguments... arguments) : m_gl(&gl)
    {
        if constexpr (madeInArrays)
            (gl.*Create)(1, &m_id);
        else
            m_id = (gl.*Create)(arguments...);
    }

    GlObject(GlObject&& other) noexcept : m_gl(other.m_gl), m_id(std::exchange(other.m_id, 0)) {}

    ~GlObject() // GL ignores id 0.
    {
        if constexpr (madeInArrays)
            (m_gl->*Destroy)(1, &m_id);
        else
            (m_gl->*Destroy)(m_id);
    }

    GlObject& operator=(GlObject other) noexcept
    {
        std::swap(m_gl, other.m_gl);
        std::swap(m_id, other.m_id);
        return *this;
    }

    GLuint id() const { return m_id; }

private:
    static constexpr bool madeInArrays = std::is_invocable_v<decltype(Create), Gl&, GLsizei, GLuint*>;

    Gl* m_gl;
    GLuint m_id = 0;
};

using GlBuffer = GlObject<&Gl::glGenBuffers, &Gl::glDeleteBuffers>;
using GlFramebuffer = GlObject<&Gl::glGenFramebuffers, &Gl::glDeleteFramebuffers>;
using GlProgram = GlObject<&Gl::glCreateProgram, &Gl::glDeleteProgram>;
using GlQuery = GlObject<&Gl::glGenQueries, &Gl::glDeleteQueries>;
using GlSampler = GlObject<&Gl::glGenSamplers, &Gl::glDeleteSamplers>;
using GlShader = GlObject<&Gl::glCreateShader, &Gl::glDeleteShader>;
using GlTexture = GlObject<&Gl::glGenTextures, &Gl::glDeleteTextures>;
using GlVertexArray = GlObject<&Gl::glGenVertexArrays, &Gl::glDeleteVertexArrays>;

} // namespace kiln
