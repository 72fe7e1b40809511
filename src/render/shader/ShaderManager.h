#pragma once

#include "render/shader/Program.h"

#include <map>
#include <memory>

namespace kiln {

/// Hands out one shared Program for each different source. A program that has no user is kept until many newer ones
/// have none either, so an object that leaves and comes back links nothing. Failures are remembered like successes.
class ShaderManager {
public:
    explicit ShaderManager(Gl& gl) : m_gl(&gl) {}

    /// Never null; see Program::fault().
    std::shared_ptr<const Program> obtain(const ProgramSource& source);

    int programsLinked() const { return m_programsLinked; }

private:
    struct Entry {
        std::shared_ptr<const Program> program;
        std::uint64_t lastRequest = 0;
    };

    void dropOldestUnused();

    Gl* m_gl;
    std::map<ProgramSource, Entry> m_entries;
    std::uint64_t m_requests = 0;
    int m_programsLinked = 0;
};

} // namespace kiln
