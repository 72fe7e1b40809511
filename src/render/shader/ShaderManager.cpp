#include "render/shader/ShaderManager.h"

#include "core/base/Profiler.h"

namespace kiln {
namespace {

constexpr int unusedProgramsKept = 64;

} // namespace

std::shared_ptr<const Program> ShaderManager::obtain(const ProgramSource& source, std::string_view name)
{
    auto place = m_entries.find(source);
    if (place == m_entries.end()) {
        const ProfileZone zone("Link program");
        dropOldestUnused();
        place = m_entries.emplace(source, Entry{std::make_shared<Program>(*m_gl, source)}).first;
        m_programsLinked += place->second.program->fault() ? 0 : 1;
    }
    place->second.names.emplace(name);
    place->second.lastRequest = ++m_requests;
    return place->second.program;
}

void ShaderManager::dropOldestUnused()
{
    int unused = 0;
    auto oldest = m_entries.end();
    for (auto each = m_entries.begin(); each != m_entries.end(); ++each) {
        if (each->second.program.use_count() > 1)
            continue;
        if (unused++ == 0 || each->second.lastRequest < oldest->second.lastRequest)
            oldest = each;
    }
    if (unused > unusedProgramsKept)
        m_entries.erase(oldest);
}

} // namespace kiln
