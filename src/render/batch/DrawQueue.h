#pragma once

#include "render/gl/GlObject.h"
#include "render/shader/Bindings.h"

#include <glm/glm.hpp>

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
    };

    explicit DrawQueue(Gl& gl) : m_gl(&gl), m_buffer(gl) {}

    /// Queues what may be in view: opaque items batch by batch, then blended ones from back to front.
    /// Does nothing if neither the scene nor the view has changed.
    void fillWithVisible(const GpuScene& scene, const glm::mat4& worldToClip);

    /// Queues the depth twins of what may be in view, or of only such as cast shadows.
    void fillWithDepths(const GpuScene& scene, const glm::mat4& worldToClip, bool castersOnly);

    /// Queues these items, in this order.
    void fillWith(const GpuScene& scene, std::span<const std::uint32_t> items);

    /// Binds the Instances to GL_ARRAY_BUFFER, sending them first if they changed. Returns the bytes sent.
    std::size_t bind();

    /// Valid until the scene is next updated.
    std::span<const Run> runs() const { return m_runs; }
    /// The index in the DrawList of each DrawInstance.
    std::span<const std::uint32_t> items() const { return m_items; }

private:
    void clear();
    void append(const GpuScene& scene, const Batch& batch, std::uint32_t item);

    Gl* m_gl;
    GlBuffer m_buffer;
    std::vector<Run> m_runs;
    std::vector<std::uint32_t> m_items;
    std::vector<DrawInstance> m_instances;
    std::vector<DrawInstance> m_uploaded;
    std::vector<std::pair<float, std::uint32_t>> m_blended;         ///< Nearness and item; kept for its memory.
    std::optional<std::pair<std::uint64_t, glm::mat4>> m_filledFor; ///< The scene's revision, and the view.
};

} // namespace kiln
