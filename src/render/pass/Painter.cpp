#include "render/pass/Painter.h"

#include "core/draw/DrawList.h"
#include "render/batch/GpuScene.h"
#include "render/pass/FrameInputs.h"

namespace kiln {

Painter::Painter(Gl& gl, const DrawList& list, const GpuScene& scene, const FrameInputs& frame)
    : m_gl(&gl)
    , m_list(&list)
    , m_scene(&scene)
    , m_frame(&frame)
{
    scene.bind();
    GpuMesh::setDefaultInputs();
    gl.glEnable(GL_DEPTH_TEST);
    gl.glDepthFunc(GL_LEQUAL); // A blended decal may lie exactly on what it marks.
}

void Painter::draw(const DrawQueue& queue, const DrawQueue::Run& run)
{
    const Batch& batch = *run.batch;
    if (!batch.bind(*m_gl, m_list->time))
        return;
    if ((m_bothSides != BothSides::AsMaterial && batch.mesh().isFlat())
        || (m_bothSides == BothSides::AlsoFlatOrLit && batch.key().features.hasAny({Feature::Pbr, Feature::Phong})))
        m_gl->glDisable(GL_CULL_FACE);
    if (!batch.needsTwoSides() && !(batch.uniforms() && batch.uniforms()->differByItem()))
        return m_scene->isSoftware() ? drawInPieces(queue, run) : drawInstances(run);
    for (std::uint32_t instance = run.first; instance < run.first + run.count; ++instance)
        drawAlone({&batch, instance, 1, run.cut}, queue.items()[instance]);
}

/// llvmpipe shades vertices in the caller's thread, and its other threads fill no pixel until a flush. Flushing a few
/// times in a large picture has both go on at once.
void Painter::drawInPieces(const DrawQueue& queue, DrawQueue::Run run)
{
    constexpr std::size_t mostPieces = 12;
    constexpr std::size_t fewestTriangles = 4096;
    const std::size_t perPiece = std::max(fewestTriangles, queue.triangles() / mostPieces);
    const std::size_t perInstance = std::max<std::size_t>(run.batch->mesh().triangles(run.cut), 1);
    for (const std::uint32_t end = run.first + run.count; run.first < end; run.first += run.count) {
        const std::size_t left = end - run.first;
        const std::size_t fitting = (perPiece - m_unflushedTriangles) / perInstance + 1;
        // A short remainder is not worth a call of its own.
        run.count = left * perInstance < 2 * perPiece - m_unflushedTriangles ? left : std::min(fitting, left);
        drawInstances(run);
        m_unflushedTriangles += run.count * perInstance;
        if (m_unflushedTriangles >= perPiece) {
            m_gl->glFlush();
            m_unflushedTriangles = 0;
        }
    }
}

void Painter::drawAlone(const DrawQueue::Run& run, std::uint32_t item)
{
    const Batch& batch = *run.batch;
    if (const CustomUniforms* uniforms = batch.uniforms()) {
        const DrawItem& drawn = m_list->items[item];
        uniforms->sendItem(
            {drawn.transform, m_frame->view(), m_frame->projection(), drawn.material->surface.baseColor});
    }
    if (batch.needsTwoSides()) {
        m_gl->glCullFace(GL_FRONT);
        drawInstances(run);
        m_gl->glCullFace(GL_BACK);
    }
    drawInstances(run);
}

void Painter::drawInstances(const DrawQueue::Run& run)
{
    run.batch->feed().draw(run.cut, run.first, run.count);
    ++m_drawCalls;
}

} // namespace kiln
