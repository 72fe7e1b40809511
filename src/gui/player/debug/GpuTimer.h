#pragma once

#include "core/base/Profiler.h"

#include <deque>
#include <optional>

class QOpenGLContext;
class QOpenGLFunctions_3_3_Core;

namespace kiln {

/// Has the GPU time each zone of drawing, and count the triangles of the scene. It reads the answers once they are
/// there, so it never waits, and gives the times to the Profiler as "GPU …". It belongs to the context that is current
/// when it is made, and its queries go with that.
class GpuTimer final : public Profiler::Listener {
public:
    GpuTimer();

    void beginFrame();
    void endFrame();

    /// In the last frame that has been answered, with any lines and points.
    std::uint64_t triangles() const { return m_triangles; }

private:
    struct Pass {
        const char* name = nullptr;
        unsigned begin = 0;
        unsigned end = 0;
        unsigned primitives = 0;
    };

    void zone(const char* name, bool begins) override;
    unsigned newQuery();
    std::uint64_t take(unsigned query);

    QOpenGLContext* m_context;
    QOpenGLFunctions_3_3_Core* m_gl;
    std::vector<Pass> m_open;
    std::deque<std::vector<Pass>> m_frames; ///< The last is the one being drawn.
    std::uint64_t m_triangles = 0;
};

} // namespace kiln
