#include "render/pass/ScenePass.h"

#include "core/base/Profiler.h"
#include "core/draw/DrawList.h"
#include "render/batch/Batch.h"
#include "render/light/SkyPass.h"
#include "render/pass/FrameInputs.h"
#include "render/pass/Painter.h"

#include <glm/gtc/color_space.hpp>

namespace kiln {
namespace {

void blendAs(Gl& gl, Blending blending)
{
    // In the order of BlendFactor.
    constexpr GLenum factors[] = {GL_ZERO,
                                  GL_ONE,
                                  GL_SRC_COLOR,
                                  GL_ONE_MINUS_SRC_COLOR,
                                  GL_SRC_ALPHA,
                                  GL_ONE_MINUS_SRC_ALPHA,
                                  GL_DST_ALPHA,
                                  GL_ONE_MINUS_DST_ALPHA,
                                  GL_DST_COLOR,
                                  GL_ONE_MINUS_DST_COLOR,
                                  GL_SRC_ALPHA_SATURATE};
    gl.glBlendFuncSeparate(factors[static_cast<int>(blending.source)], factors[static_cast<int>(blending.target)],
                           GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

} // namespace

void ScenePass::draw(Painter& painter, SkyPass& sky, const RenderTarget& target, const RenderOptions& options,
                     RenderStats& stats)
{
    m_queue.fillWithVisible(painter.scene(), painter.frame().vantage(), painter.frame().worldToClip());

    const ProfileZone zone("Draw scene");
    const glm::vec4 background =
        options.transparentBackground
            ? glm::vec4(0.0f)
            : options.background.value_or(glm::vec4(glm::convertLinearToSRGB(painter.list().background, 2.4f), 1.0f));
    const glm::ivec4 viewport = options.viewport.value_or(glm::ivec4(0, 0, target.size));
    m_gl->glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    m_gl->glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
    m_gl->glClearColor(background.r, background.g, background.b, background.a);
    m_gl->glClear((options.drawsOver ? 0 : GL_COLOR_BUFFER_BIT) | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);

    stats.bytesUploaded += m_queue.bind();
    // After what hides it, so that it is shaded only where it is seen.
    const std::span<const DrawQueue::Run> runs = m_queue.runs();
    const auto blended = std::ranges::find_if(runs, [](const DrawQueue::Run& run) { return run.batch->isBlended(); });
    drawRuns(painter, {runs.begin(), blended}, stats);
    if (!options.transparentBackground && !options.drawsOver && !options.background)
        sky.draw(painter.list());
    drawRuns(painter, {blended, runs.end()}, stats);
    stats.drawCalls += painter.drawCalls();
}

void ScenePass::drawRuns(Painter& painter, std::span<const DrawQueue::Run> runs, RenderStats& stats)
{
    for (const DrawQueue::Run& run : runs) {
        setEnabled(*m_gl, GL_BLEND, run.batch->isBlended());
        if (run.batch->isBlended())
            blendAs(*m_gl, run.batch->blending());
        m_gl->glDepthMask(run.batch->isBlended() ? GL_FALSE : GL_TRUE);
        painter.draw(m_queue, run);
        stats.isAnimated = stats.isAnimated || run.batch->readsTime();
        stats.itemsDrawn += static_cast<int>(run.count);
        stats.triangles += run.batch->feed().hasFaces() ? run.count * run.batch->mesh().triangles(run.cut) : 0;
    }
}

} // namespace kiln
