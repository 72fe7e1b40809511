#pragma once

#include "render/gl/GlObject.h"

namespace kiln {

class Cover;
struct QualityPreset;

/// Surroundings as surfaces of each roughness reflect them, in the layers that shaders/light/reflections.glsl reads.
class ReflectionMaps {
public:
    ReflectionMaps(Gl& gl, Cover& cover) : m_gl(&gl), m_cover(&cover) {}

    /// Returns whether that has lost what they held. With no layers it holds no memory.
    bool resize(int layers, const QualityPreset& preset);
    /// From a cube map with all its levels, multiplied and turned as a DrawSky is.
    void fill(int layer, GLuint cube, float strength, float turn);

    void bind(int unit) const;

private:
    Gl* m_gl;
    Cover* m_cover;
    const QualityPreset* m_preset = nullptr;
    int m_layers = 0;
    std::optional<GlTexture> m_texture;
    std::optional<GlSampler> m_sampler;
};

} // namespace kiln
