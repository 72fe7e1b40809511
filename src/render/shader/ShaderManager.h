#pragma once

#include "render/shader/Program.h"

#include <map>
#include <memory>
#include <set>

namespace kiln {

/// Hands out one shared Program for each different source. A program that has no user is kept until many newer ones
/// have none either, so an object that leaves and comes back links nothing. Failures are remembered like successes.
class ShaderManager {
public:
    explicit ShaderManager(Gl& gl) : m_gl(&gl) {}

    /// Never null; see Program::fault(). `name` is what users know it by: CustomShader::name(), or a word such as
    /// "outline" for Kiln's own. Variants share a name, and equal sources under several names are one program.
    std::shared_ptr<const Program> obtain(const ProgramSource& source, std::string_view name = {});

    int programsLinked() const { return m_programsLinked; }

private:
    struct Entry {
        std::shared_ptr<const Program> program;
        std::set<std::string, std::less<>> names;
        std::uint64_t lastRequest = 0;
    };

    void dropOldestUnused();

    Gl* m_gl;
    std::map<ProgramSource, Entry> m_entries;
    std::uint64_t m_requests = 0;
    int m_programsLinked = 0;
};

} // namespace kiln
