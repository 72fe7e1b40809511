#pragma once

#include "render/gl/GlObject.h"

namespace kiln {

/// Smooths, and goes no further than a texture's edges.
inline GlSampler smoothSampler(Gl& gl, GLenum minFilter = GL_LINEAR)
{
    GlSampler sampler(gl);
    gl.glSamplerParameteri(sampler.id(), GL_TEXTURE_MIN_FILTER, static_cast<GLint>(minFilter));
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        gl.glSamplerParameteri(sampler.id(), axis, GL_CLAMP_TO_EDGE);
    return sampler;
}

/// For a sampler2DShadow.
inline GlSampler comparingSampler(Gl& gl)
{
    GlSampler sampler = smoothSampler(gl);
    gl.glSamplerParameteri(sampler.id(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    return sampler;
}

} // namespace kiln
