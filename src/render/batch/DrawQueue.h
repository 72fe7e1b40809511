#pragma once

#include "render/cull/Vantage.h"
#include "render/gl/GlObject.h"
#include "render/shader/Bindings.h"
#include "render/topology/MeshCuts.h"

#include <span>

namespace kiln {

class Batch;
class GpuScene;

/// Items in the order of drawing, cut into runs that each take one call.
class DrawQueue {
public:
    struct Run {
        const Batch* batch = nullptr;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        Cut cut = 0;
        std::uint32_t depth = 0; ///< Of its first item, as a DrawTicket has it.
    };

    explicit DrawQueue(Gl& gl) : m_gl(&gl), m_buffer(gl) {}

    /// Queues what may be in the clip volume of `culling`: opaque items, and then blended ones from back to front.
    /// Does nothing if neither the scene nor the view has changed.
    void fillWithVisible(const GpuScene& scene, const Vantage& vantage, const glm::mat4& culling);

    /// Queues the depth twins of what may be there, or of only such as cast shadows.
    void fillWithDepths(const GpuScene& scene, const Vantage& vantage, const glm::mat4& culling, bool castersOnly);

    /// Queues these items whole, in this order.
    void fillWith(const GpuScene& scene, std::span<const std::uint32_t> items);

    /// Binds the DrawInstances to GL_ARRAY_BUFFER, sending them first if they changed. Returns the bytes sent.
    std::size_t bind();

    /// Valid until the scene is next updated.
    std::span<const Run> runs() const { return m_runs; }
    /// The index in the DrawList of each DrawInstance.
    std::span<const std::uint32_t> items() const { return m_items; }
    /// Those of all runs.
    std::size_t triangles() const { return m_triangles; }

private:
    /// It makes room for the whole scene, so that no turn of the view allocates.
    void clear(std::size_t room = 0);
    void appendTickets(const GpuScene& scene, bool asTwins);
    void append(const GpuScene& scene, const Run& kind, std::uint32_t item);

    Gl* m_gl;
    GlBuffer m_buffer;
    std::vector<Run> m_runs;
    std::vector<std::uint32_t> m_items;
    std::vector<DrawInstance> m_instances;
    std::vector<DrawInstance> m_uploaded;
    std::size_t m_triangles = 0;
    std::optional<std::tuple<std::uint64_t, Vantage, glm::mat4>> m_filledFor; ///< The scene's revision, and the view.

    // Kept for their memory.
    std::vector<std::uint32_t> m_visible;
    std::vector<std::uint64_t> m_tickets;
    std::vector<std::uint64_t> m_spareTickets;
    std::vector<std::pair<float, std::uint32_t>> m_blended; ///< Nearness and item.
};

} // namespace kiln
