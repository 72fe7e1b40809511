#pragma once

#include "core/draw/View.h"
#include "render/gl/Framebuffer.h"
#include "render/pass/Painter.h"

namespace kiln {

class DepthPass;
struct Disturbance;
struct RenderStats;
struct Stores;

/// One depth texture with square shadow maps in it. Each is kept from frame to frame, and only the part of it in
/// which something has changed is drawn again.
class ShadowAtlas {
public:
    struct Tile {
        glm::ivec2 corner{0};
        int side = 0;
        View view; ///< Without perspective, what lies behind its eye casts shadows too.
    };

    ShadowAtlas(Stores& stores, DepthPass& depths) : m_stores(&stores), m_depths(&depths) {}

    /// Gives it a size, if it has another. False, after a warning, if the driver cannot.
    bool resize(glm::ivec2 size);
    void release();

    void disturb(const Disturbance& disturbance);
    /// Makes a tile show what casts shadows in its view. Any other that it overlaps is lost.
    void refresh(const DrawList& list, const Tile& tile, RenderStats& stats);

    void bind(int unit) const;

private:
    /// In texels, from the tile's corner.
    struct Area {
        glm::ivec2 begin{0};
        glm::ivec2 end{0};

        bool empty() const { return end.x <= begin.x || end.y <= begin.y; }
    };

    struct Drawn {
        Tile tile;
        glm::mat4 worldToClip{1.0f};
        glm::mat4 culling{1.0f};
        Area stale;
        std::optional<float> time; ///< If what it shows follows that.
    };

    Drawn& drawnAs(const Tile& tile);
    void draw(const DrawList& list, Drawn& drawn, RenderStats& stats);

    Stores* m_stores;
    DepthPass* m_depths;
    std::optional<Framebuffer> m_picture;
    std::optional<GlSampler> m_sampler;
    std::vector<Drawn> m_drawn;
};

} // namespace kiln
