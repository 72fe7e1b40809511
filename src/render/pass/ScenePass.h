#pragma once

#include "render/Renderer.h"
#include "render/batch/DrawQueue.h"

namespace kiln {

class Painter;

/// Clears a target and draws all that is in view, straight into it.
class ScenePass {
public:
    explicit ScenePass(Gl& gl) : m_gl(&gl), m_queue(gl) {}

    /// Adds what it did to `stats`. Over a transparent background, colours end up premultiplied by alpha.
    void draw(Painter& painter, const RenderTarget& target, const RenderOptions& options, RenderStats& stats);

private:
    Gl* m_gl;
    DrawQueue m_queue;
};

} // namespace kiln
