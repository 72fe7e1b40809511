#pragma once

#include "render/RenderTypes.h"
#include "render/gl/GlObject.h"

#include <memory>
#include <vector>

namespace kiln {

class ParticlePrograms;
class ParticleTrack;

/// One emitter's particles on the GPU, oldest first with no gaps. A step writes the survivors and then the newborn
/// into the other of two buffers, so nothing is ever cleared, uploaded or copied to make room.
class Swarm {
public:
    Swarm(Gl& gl, std::shared_ptr<const ParticleTrack> track);

    /// Runs the track's steps that it has not run yet. Returns how many draw calls that took.
    /// A complete framebuffer must be bound, though nothing is drawn into it.
    int catchUp(ParticlePrograms& programs);

    /// As points, with the program in use. gl_VertexID counts from the track's oldest particle.
    void draw() const;
    /// Adds the live ones.
    void read(std::vector<GpuParticle>& particles) const;

private:
    struct Side {
        explicit Side(Gl& gl);

        GlBuffer buffer;
        GlVertexArray layout;
        std::uint32_t capacity = 0;
    };

    /// Runs the steps from `first` to `last` of the track's as one.
    int stride(ParticlePrograms& programs, std::size_t first, std::size_t last);
    /// Runs the program in use on `count` vertices from `first`, and appends its output to the current side.
    void capture(std::uint32_t first, std::uint32_t count);

    Gl* m_gl;
    std::shared_ptr<const ParticleTrack> m_track;
    Side m_current;
    Side m_previous;
    GlVertexArray m_noInputs;
    std::uint64_t m_stepsDone = 0;
    std::uint64_t m_firstSerial = 0;
    std::uint32_t m_count = 0;
};

} // namespace kiln
