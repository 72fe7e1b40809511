#pragma once

#include "render/gl/GlObject.h"
#include "render/shader/ProgramSource.h"

#include <map>
#include <memory>

namespace kiln {

class Program;
struct Stores;

/// The variants of shaders/particles, each linked when it is first needed, and the one uniform block that they read.
class ParticlePrograms {
public:
    enum class Job {
        Spawn,
        Advance,
        AdvanceInFields,
        DrawPoints,
        DrawRound,
        DrawPuffs,
        DrawTextured,
    };
    enum Unit : int { ImageUnit, DepthUnit };

    static ProgramSource sourceOf(Job job, bool isSoft = false);

    explicit ParticlePrograms(Stores& stores);

    /// Returns false, having reported why, if the driver refuses it.
    bool use(Job job, bool isSoft = false);

    template <class Block> void send(const Block& block) { send(&block, sizeof(block)); }
    /// Those sent since the last call.
    std::size_t takeBytesSent() { return std::exchange(m_bytesSent, 0); }

private:
    void send(const void* block, std::size_t bytes);
    void connect(const Program& program);

    Stores* m_stores;
    GlBuffer m_block;
    std::map<std::pair<Job, bool>, std::shared_ptr<const Program>> m_programs;
    std::size_t m_bytesSent = 0;
};

} // namespace kiln
