#include "render/pass/DepthPass.h"

#include "render/RenderTypes.h"
#include "render/batch/Batch.h"
#include "render/pass/FrameInputs.h"

namespace kiln {

bool DepthPass::draw(const DrawList& list, const Order& order, RenderStats& stats)
{
    m_frame->update(list, order.view, order.size);
    m_queue.fillWithDepths(*m_scene, m_frame->vantage(), order.culling, order.castersOnly);
    Painter painter(*m_gl, list, *m_scene, *m_frame);
    painter.setBothSides(order.bothSides);
    stats.bytesUploaded += m_queue.bind();
    bool followsTime = false;
    for (const DrawQueue::Run& run : m_queue.runs()) {
        const Batch& batch = *run.batch;
        painter.draw(m_queue, run);
        followsTime = followsTime || (batch.readsTime() && batch.hasShapeOfItsOwn());
    }
    stats.drawCalls += painter.drawCalls();
    return followsTime;
}

} // namespace kiln
