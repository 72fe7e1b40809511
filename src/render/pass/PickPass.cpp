#include "render/pass/PickPass.h"

#include "core/base/Profiler.h"
#include "core/draw/DrawList.h"
#include "render/gl/Framebuffer.h"
#include "render/pass/FrameInputs.h"
#include "render/pass/Painter.h"

#include <glm/gtc/matrix_transform.hpp>

#include <ranges>

namespace kiln {
namespace {

/// In pixels. A point or a line covers pixels that its bounds do not.
constexpr float searchSize = 5.0f;

} // namespace

std::optional<PickHit> PickPass::pick(Painter& painter, glm::ivec2 size, glm::ivec2 pixel)
{
    const ProfileZone zone("Pick");
    const Result<Framebuffer> target = Framebuffer::create(*m_gl, {1, 1}, {.color = GL_NONE});
    if (!target)
        return {};
    m_gl->glClear(GL_DEPTH_BUFFER_BIT);
    m_gl->glViewport(-pixel.x, -pixel.y, size.x, size.y);

    const glm::vec2 center = glm::vec2(pixel) + 0.5f;
    const glm::ivec4 viewport(0, 0, size);
    const FrameInputs& frame = painter.frame();
    m_queue.fillWithVisible(painter.scene(), frame.vantage(),
                            glm::pickMatrix(center, glm::vec2(searchSize), viewport) * frame.worldToClip());
    const std::optional<std::uint32_t> item = drawCandidates(painter);
    if (!item)
        return {};

    float depth = 1.0f;
    m_gl->glReadPixels(0, 0, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    const glm::dvec3 position =
        glm::unProject(glm::dvec3(center, depth), glm::dmat4(frame.view()), glm::dmat4(frame.projection()), viewport);
    return PickHit{painter.list().items[*item].owner, position};
}

std::optional<std::uint32_t> PickPass::drawCandidates(Painter& painter)
{
    m_queue.bind();
    std::vector<std::pair<GlQuery, std::uint32_t>> queries;
    for (const DrawQueue::Run& run : m_queue.runs()) {
        for (std::uint32_t instance = run.first; instance < run.first + run.count; ++instance) {
            m_gl->glBeginQuery(GL_ANY_SAMPLES_PASSED,
                               queries.emplace_back(*m_gl, m_queue.items()[instance]).first.id());
            painter.draw(m_queue, {run.batch, instance, 1, run.cut});
            m_gl->glEndQuery(GL_ANY_SAMPLES_PASSED);
        }
    }
    for (const auto& [query, item] : queries | std::views::reverse) {
        GLuint passed = GL_FALSE;
        m_gl->glGetQueryObjectuiv(query.id(), GL_QUERY_RESULT, &passed);
        if (passed != GL_FALSE)
            return item;
    }
    return {};
}

} // namespace kiln
