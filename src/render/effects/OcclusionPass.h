#pragma once

#include "render/gl/Framebuffer.h"

namespace kiln {

class Cover;
class DepthPass;
struct DrawList;
struct RenderStats;
struct Stores;
struct View;

/// Ambient occlusion from the scene's depth, at half the picture's size. It is found before the scene is shaded, so
/// that it darkens only the light from all round.
class OcclusionPass {
public:
    OcclusionPass(Stores& stores, Cover& cover, DepthPass& depths)
        : m_stores(&stores)
        , m_cover(&cover)
        , m_depths(&depths)
    {}

    /// False, after a report, if the driver cannot.
    bool draw(const DrawList& list, const View& view, glm::ivec2 size, int samples, RenderStats& stats);
    void release() { m_pictures = {}; }

    /// Red is the share that is hidden.
    void bind(int unit) const;

private:
    struct Pictures {
        std::optional<Framebuffer> depth;
        std::optional<Framebuffer> grainy;
        std::optional<Framebuffer> smooth;
    };

    Stores* m_stores;
    Cover* m_cover;
    DepthPass* m_depths;
    Pictures m_pictures;
    std::optional<GlSampler> m_sampler;
};

} // namespace kiln
