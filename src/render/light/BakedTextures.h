#pragma once

#include "render/gl/GlObject.h"

#include <glm/vec3.hpp>

#include <memory>

namespace kiln {

struct BakedLight;
struct LightingBlock;

/// A bake's lightmap and probes on the GPU.
class BakedTextures {
public:
    explicit BakedTextures(Gl& gl) : m_gl(&gl) {}

    /// `baked` may be null.
    void update(const std::shared_ptr<const BakedLight>& baked);
    void describe(glm::vec3 eye, LightingBlock& block) const;
    void bind() const;

private:
    struct Textures {
        GlTexture lightmap;
        GlTexture probes;
        GlSampler sampler;
    };

    Gl* m_gl;
    std::shared_ptr<const BakedLight> m_baked;
    std::optional<Textures> m_textures;
};

} // namespace kiln
