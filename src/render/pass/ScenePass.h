#pragma once

#include "render/RenderTypes.h"
#include "render/batch/DrawQueue.h"

namespace kiln {

class Painter;
class SkyPass;

/// Clears a target and draws all that is in view, straight into it.
class ScenePass {
public:
    explicit ScenePass(Gl& gl) : m_gl(&gl), m_queue(gl) {}

    /// Adds what it did to `stats`. Over a transparent background, colours end up premultiplied by alpha.
    void draw(Painter& painter, SkyPass& sky, const RenderTarget& target, const RenderOptions& options,
              RenderStats& stats);

private:
    void drawRuns(Painter& painter, std::span<const DrawQueue::Run> runs, RenderStats& stats);

    Gl* m_gl;
    DrawQueue m_queue;
};

} // namespace kiln
