#pragma once

#include "render/pass/Painter.h"

namespace kiln {

struct RenderStats;
struct View;

/// Draws the depth of opaque items, for shadows and ambient occlusion.
class DepthPass {
public:
    struct Order {
        const View& view;
        glm::ivec2 size;
        glm::mat4 culling; ///< From the world to a clip space that holds all that is to be drawn.
        bool castersOnly = true;
        Painter::BothSides bothSides = Painter::BothSides::AsMaterial;
    };

    DepthPass(Gl& gl, const GpuScene& scene, FrameInputs& frame)
        : m_gl(&gl)
        , m_scene(&scene)
        , m_frame(&frame)
        , m_queue(gl)
    {}

    /// Into the bound framebuffer, which it does not clear. Leaves the frame's inputs at the order's view.
    /// Returns whether the shape of anything that it drew follows the time.
    bool draw(const DrawList& list, const Order& order, RenderStats& stats);

private:
    Gl* m_gl;
    const GpuScene* m_scene;
    FrameInputs* m_frame;
    DrawQueue m_queue;
};

} // namespace kiln
