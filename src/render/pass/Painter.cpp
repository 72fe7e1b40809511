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
        return drawInstances(batch, run.first, run.count);
    for (std::uint32_t instance = run.first; instance < run.first + run.count; ++instance)
        drawAlone(batch, instance, queue.items()[instance]);
}

void Painter::drawAlone(const Batch& batch, std::uint32_t instance, std::uint32_t item)
{
    if (const CustomUniforms* uniforms = batch.uniforms()) {
        const DrawItem& drawn = m_list->items[item];
        uniforms->sendItem(
            {drawn.transform, m_frame->view(), m_frame->projection(), drawn.material->surface.baseColor});
    }
    if (batch.needsTwoSides()) {
        m_gl->glCullFace(GL_FRONT);
        drawInstances(batch, instance, 1);
        m_gl->glCullFace(GL_BACK);
    }
    drawInstances(batch, instance, 1);
}

void Painter::drawInstances(const Batch& batch, std::uint32_t first, std::uint32_t count)
{
    batch.feed().draw(first, count);
    ++m_drawCalls;
}

} // namespace kiln
