#include "render/pass/OutlinePass.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/draw/DrawList.h"
#include "render/batch/GpuScene.h"
#include "render/cull/Frustum.h"
#include "render/pass/Cover.h"
#include "render/pass/FrameInputs.h"
#include "render/pass/Painter.h"

#include <unordered_set>

namespace kiln {
namespace {

constexpr int shapeSamples = 4;
constexpr float maxWidth = 64.0f;

/// In pixels. In a multisampled target, llvmpipe also shades some samples just left of and below the scissor box.
constexpr int scissorSpill = 1;

std::vector<std::uint32_t> itemsInView(const Painter& painter, std::span<const std::uint32_t> owners)
{
    const std::unordered_set<std::uint32_t> wanted(owners.begin(), owners.end());
    const Frustum frustum(painter.frame().worldToClip());
    std::vector<std::uint32_t> items;
    for (const auto& [key, batch] : painter.scene().batches()) {
        for (const std::uint32_t index : batch.items) {
            const DrawItem& item = painter.list().items[index];
            if (wanted.contains(item.owner) && (batch.ignoresBounds() || frustum.mayContain(item.bounds)))
                items.push_back(index);
        }
    }
    return items;
}

/// In normalised device coordinates; the whole picture if that cannot be told from the items' bounds.
Bounds areaOf(const Painter& painter, std::span<const std::uint32_t> items)
{
    const glm::mat4 worldToClip = painter.frame().worldToClip();
    Bounds area;
    for (const std::uint32_t index : items) {
        if (painter.scene().batchOf(index)->ignoresBounds())
            return {glm::vec3(-1.0f), glm::vec3(1.0f)};
        area.add(projected(painter.scene().item(index).bounds, worldToClip));
    }
    return area;
}

void scissorTo(Gl& gl, const Bounds& area, glm::ivec2 size, int margin)
{
    const auto inPixels = [size](glm::vec2 point) { return glm::ivec2((point * 0.5f + 0.5f) * glm::vec2(size)); };
    const glm::ivec2 low = glm::max(inPixels(area.min) - margin, 0);
    const glm::ivec2 high = glm::min(inPixels(area.max) + margin, size);
    gl.glEnable(GL_SCISSOR_TEST);
    gl.glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
}

} // namespace

OutlinePass::OutlinePass(Stores& stores, Cover& cover) : m_stores(&stores), m_cover(&cover), m_queue(stores.gl) {}

void OutlinePass::draw(Painter& painter, const RenderTarget& target, std::span<const std::uint32_t> owners,
                       glm::vec4 color, float width)
{
    const ProfileZone zone("Draw outline");
    const std::vector<std::uint32_t> items = itemsInView(painter, owners);
    if (items.empty())
        return;
    if (const Result<> resized = resize(target.size); !resized)
        return m_stores->diagnostics.warning(resized.error());

    // Each step reads up to `reach` from where it writes, so the earlier ones cover that much more.
    Gl& gl = m_stores->gl;
    width = std::min(width, maxWidth);
    const int reach = static_cast<int>(std::ceil(width));
    const int margin = reach + 3; // For points, which are larger than their bounds.
    const Bounds area = areaOf(painter, items);
    scissorTo(gl, area, target.size, margin + reach + scissorSpill);

    const auto& [shape, coverage, rows] = *m_buffers;
    shape.bind();
    gl.glClear(GL_DEPTH_BUFFER_BIT);
    m_queue.fillWith(painter.scene(), items);
    m_queue.bind();
    for (const DrawQueue::Run& run : m_queue.runs())
        painter.draw(m_queue, run);

    gl.glDisable(GL_DEPTH_TEST);
    gl.glDisable(GL_CULL_FACE);
    const std::string defines = concat("#define SAMPLES ", shape.samples(), "\n#define REACH ", reach, '\n');
    coverage.bind();
    if (m_cover->use("outline/coverage.frag", shape.depthTexture(), shape.textureTarget(), defines))
        m_cover->draw();
    rows.bind();
    if (m_cover->use("outline/rows.frag", coverage.colorTexture(), GL_TEXTURE_2D, defines))
        m_cover->draw();

    gl.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    scissorTo(gl, area, target.size, margin);
    gl.glEnable(GL_BLEND);
    gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (const Program* line = m_cover->use("outline/line.frag", rows.colorTexture(), GL_TEXTURE_2D, defines)) {
        gl.glUniform4fv(line->location("color"), 1, &color.x);
        gl.glUniform1f(line->location("width"), width);
        m_cover->draw();
    }
}

Result<> OutlinePass::resize(glm::ivec2 size)
{
    if (m_buffers && m_buffers->shape.size() == size)
        return {};
    m_buffers.reset();
    Gl& gl = m_stores->gl;
    std::array made{Framebuffer::create(gl, size, {.color = GL_NONE, .samples = shapeSamples}),
                    Framebuffer::create(gl, size, {.depth = false}), Framebuffer::create(gl, size, {.depth = false})};
    for (const Result<Framebuffer>& each : made) {
        if (!each)
            return each.error();
    }
    m_buffers = Buffers{std::move(*made[0]), std::move(*made[1]), std::move(*made[2])};
    return {};
}

} // namespace kiln
