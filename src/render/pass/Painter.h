#pragma once

#include "render/batch/DrawQueue.h"

namespace kiln {

class FrameInputs;
class GpuScene;
struct DrawList;

/// Issues the draw calls of one picture, for any pass. The scene and the frame must be up to date with the list.
class Painter {
public:
    /// Binds the scene's tables and turns the depth test on.
    Painter(Gl& gl, const DrawList& list, const GpuScene& scene, const FrameInputs& frame);

    /// Which faces are drawn from behind too.
    enum class BothSides { AsMaterial, AlsoFlatMeshes, AlsoFlatOrLit };
    void setBothSides(BothSides which) { m_bothSides = which; }

    /// Draws a run of a queue that is bound. Blending and depth writes are the caller's business.
    void draw(const DrawQueue& queue, const DrawQueue::Run& run);

    /// Repeats the last call of draw() for a run of one item, with whatever program and state are set by now.
    void drawAgain(const DrawQueue::Run& run) { drawInstances(run); }

    const DrawList& list() const { return *m_list; }
    const GpuScene& scene() const { return *m_scene; }
    const FrameInputs& frame() const { return *m_frame; }
    int drawCalls() const { return m_drawCalls; }

private:
    void drawAlone(const DrawQueue::Run& run, std::uint32_t item);
    void drawInPieces(const DrawQueue& queue, DrawQueue::Run run);
    void drawInstances(const DrawQueue::Run& run);

    Gl* m_gl;
    const DrawList* m_list;
    const GpuScene* m_scene;
    const FrameInputs* m_frame;
    BothSides m_bothSides = BothSides::AsMaterial;
    int m_drawCalls = 0;
    std::size_t m_unflushedTriangles = 0;
};

} // namespace kiln
