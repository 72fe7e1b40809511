#include "render/batch/DrawQueue.h"

#include "core/base/Profiler.h"
#include "render/batch/Frustum.h"
#include "render/batch/GpuScene.h"

#include <cmath>

namespace kiln {

void DrawQueue::fillWithVisible(const GpuScene& scene, const glm::mat4& worldToClip)
{
    const std::pair wanted(scene.revision(), worldToClip);
    if (m_filledFor == wanted)
        return;
    const ProfileZone zone("Cull and sort");
    clear();
    m_filledFor = wanted;

    const Frustum frustum(worldToClip);
    const glm::vec3 forward(glm::transpose(worldToClip)[2]);
    for (const auto& [key, batch] : scene.batches()) {
        for (const std::uint32_t item : batch.items) {
            const Bounds& bounds = scene.item(item).bounds;
            if (!batch.ignoresBounds() && !frustum.mayContain(bounds))
                continue;
            if (!batch.isBlended()) {
                append(scene, batch, item);
                continue;
            }
            const float depth = glm::dot(forward, bounds.center());
            m_blended.emplace_back(std::isnan(depth) ? 0.0f : -depth, item);
        }
    }
    std::ranges::sort(m_blended);
    for (const auto& [nearness, item] : m_blended)
        append(scene, *scene.batchOf(item), item);
}

void DrawQueue::fillWithDepths(const GpuScene& scene, const glm::mat4& worldToClip, bool castersOnly)
{
    clear();
    const Frustum frustum(worldToClip);
    for (const auto& [key, batch] : scene.batches()) {
        if (!batch.depthTwin() || (castersOnly && !key.castsShadow))
            continue;
        for (const std::uint32_t item : batch.items) {
            if (batch.ignoresBounds() || frustum.mayContain(scene.item(item).bounds))
                append(scene, *batch.depthTwin(), item);
        }
    }
}

void DrawQueue::fillWith(const GpuScene& scene, std::span<const std::uint32_t> items)
{
    clear();
    for (const std::uint32_t item : items)
        append(scene, *scene.batchOf(item), item);
}

std::size_t DrawQueue::bind()
{
    m_gl->glBindBuffer(GL_ARRAY_BUFFER, m_buffer.id());
    if (m_instances == m_uploaded)
        return 0;
    m_uploaded = m_instances;
    const std::size_t bytes = std::span(m_instances).size_bytes();
    m_gl->glBufferData(GL_ARRAY_BUFFER, bytes, m_instances.data(), GL_STREAM_DRAW);
    return bytes;
}

void DrawQueue::clear()
{
    m_runs.clear();
    m_items.clear();
    m_instances.clear();
    m_blended.clear();
    m_filledFor.reset();
}

void DrawQueue::append(const GpuScene& scene, const Batch& batch, std::uint32_t item)
{
    if (m_runs.empty() || m_runs.back().batch != &batch)
        m_runs.push_back({&batch, static_cast<std::uint32_t>(m_items.size())});
    ++m_runs.back().count;
    m_items.push_back(item);
    m_instances.push_back(scene.item(item).instance);
}

} // namespace kiln
