#include "render/batch/DrawQueue.h"

#include "core/base/Profiler.h"
#include "render/batch/DrawTicket.h"

#include <cmath>

namespace kiln {

void DrawQueue::fillWithVisible(const GpuScene& scene, const Vantage& vantage, const glm::mat4& culling)
{
    const std::tuple wanted(scene.revision(), vantage, culling);
    if (m_filledFor == wanted)
        return;
    const ProfileZone zone("Cull and sort");
    clear(scene.itemCapacity());
    m_filledFor = wanted;

    // Where depths are equal the last drawn shows, and that must not change as the view moves.
    const bool keepsOrder = vantage.looksAlongAxis();
    const glm::vec3 forward(glm::transpose(culling)[2]);
    scene.findVisible(culling, m_visible);
    for (const std::uint32_t index : m_visible) {
        const GpuScene::Item& item = scene.item(index);
        if (!item.batch->isBlended()) {
            m_tickets.push_back(DrawTicket::of(scene, item, *item.batch, vantage, keepsOrder).packed());
            continue;
        }
        const float depth = glm::dot(forward, item.bounds.center());
        m_blended.emplace_back(std::isnan(depth) ? 0.0f : -depth, index);
    }
    appendTickets(scene, false);

    // To a software rasteriser a hidden pixel costs more than a change of program.
    if (scene.isSoftware()) {
        std::ranges::sort(m_runs, {}, [](const Run& run) {
            return std::tuple(run.batch->key().features.has(Feature::Mask), run.depth, run.first);
        });
    }
    std::ranges::sort(m_blended);
    for (const auto& [nearness, item] : m_blended)
        append(scene, {scene.batchOf(item)}, item);
}

void DrawQueue::fillWithDepths(const GpuScene& scene, const Vantage& vantage, const glm::mat4& culling,
                               bool castersOnly)
{
    clear(scene.itemCapacity());
    scene.findVisible(culling, m_visible);
    for (const std::uint32_t index : m_visible) {
        const GpuScene::Item& item = scene.item(index);
        if (item.batch->depthTwin() && (!castersOnly || item.batch->key().castsShadow))
            m_tickets.push_back(DrawTicket::of(scene, item, *item.batch->depthTwin(), vantage, true).packed());
    }
    appendTickets(scene, true);
}

void DrawQueue::fillWith(const GpuScene& scene, std::span<const std::uint32_t> items)
{
    clear();
    for (const std::uint32_t item : items)
        append(scene, {scene.batchOf(item)}, item);
}

std::size_t DrawQueue::bind()
{
    m_gl->glBindBuffer(GL_ARRAY_BUFFER, m_buffer.id());
    if (m_instances == m_uploaded)
        return 0;
    m_uploaded.reserve(m_instances.capacity());
    m_uploaded = m_instances;
    const std::size_t bytes = std::span(m_instances).size_bytes();
    m_gl->glBufferData(GL_ARRAY_BUFFER, bytes, m_instances.data(), GL_STREAM_DRAW);
    return bytes;
}

void DrawQueue::clear(std::size_t room)
{
    const auto empty = [room](auto&... lists) { ((lists.clear(), lists.reserve(room)), ...); };
    empty(m_runs, m_items, m_instances, m_visible, m_tickets, m_spareTickets, m_blended);
    m_triangles = 0;
    m_filledFor.reset();
}

void DrawQueue::appendTickets(const GpuScene& scene, bool asTwins)
{
    DrawTicket::sort(m_tickets, m_spareTickets);
    for (const std::uint64_t bits : m_tickets) {
        const DrawTicket ticket = DrawTicket::unpacked(bits);
        const Batch& batch = scene.batchRanked(ticket.batch);
        append(scene, {.batch = asTwins ? batch.depthTwin() : &batch, .cut = ticket.cut, .depth = ticket.depth},
               batch.items[ticket.placeInBatch]);
    }
}

void DrawQueue::append(const GpuScene& scene, const Run& kind, std::uint32_t item)
{
    if (m_runs.empty() || m_runs.back().batch != kind.batch || m_runs.back().cut != kind.cut)
        m_runs.emplace_back(kind).first = static_cast<std::uint32_t>(m_items.size());
    ++m_runs.back().count;
    m_items.push_back(item);
    m_instances.push_back(scene.item(item).instance);
    m_triangles += kind.batch->mesh().triangles(kind.cut);
}

} // namespace kiln
