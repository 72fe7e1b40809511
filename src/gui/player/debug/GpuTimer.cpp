#include "gui/player/debug/GpuTimer.h"

#include "core/base/Text.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions_3_3_Core>

namespace kiln {

GpuTimer::GpuTimer()
    : m_context(QOpenGLContext::currentContext())
    , m_gl(m_context->versionFunctions<QOpenGLFunctions_3_3_Core>())
{}

void GpuTimer::beginFrame()
{
    const auto isAnswered = [this](const Pass& pass) {
        GLint available = 0;
        m_gl->glGetQueryObjectiv(pass.end, GL_QUERY_RESULT_AVAILABLE, &available);
        return available != 0;
    };
    for (; !m_frames.empty() && std::ranges::all_of(m_frames.front(), isAnswered); m_frames.pop_front()) {
        m_triangles = 0;
        for (const Pass& pass : m_frames.front()) {
            const auto time = static_cast<std::int64_t>(take(pass.end) - take(pass.begin));
            const std::int64_t now = Profiler::nowNanoseconds();
            Profiler::record(Name(concat("GPU ", pass.name)).text().c_str(), now - std::max<std::int64_t>(time, 0),
                             now);
            m_triangles += pass.primitives == 0 ? 0 : take(pass.primitives);
        }
    }
    m_frames.emplace_back();
    Profiler::listener = this;
}

void GpuTimer::endFrame()
{
    Profiler::listener = nullptr;
    m_open.clear();
}

void GpuTimer::zone(const char* name, bool begins)
{
    const std::string_view title = name;
    if ((!title.starts_with("Draw ") && title != "Particles") || QOpenGLContext::currentContext() != m_context)
        return;
    if (begins) {
        Pass& pass = m_open.emplace_back(Pass{name, newQuery()});
        m_gl->glQueryCounter(pass.begin, GL_TIMESTAMP);
        if (title == "Draw scene")
            m_gl->glBeginQuery(GL_PRIMITIVES_GENERATED, pass.primitives = newQuery());
    } else if (!m_open.empty()) {
        Pass& pass = m_frames.back().emplace_back(m_open.back());
        m_open.pop_back();
        if (pass.primitives != 0)
            m_gl->glEndQuery(GL_PRIMITIVES_GENERATED);
        m_gl->glQueryCounter(pass.end = newQuery(), GL_TIMESTAMP);
    }
}

unsigned GpuTimer::newQuery()
{
    GLuint query = 0;
    m_gl->glGenQueries(1, &query);
    return query;
}

std::uint64_t GpuTimer::take(unsigned query)
{
    GLuint64 result = 0;
    m_gl->glGetQueryObjectui64v(query, GL_QUERY_RESULT, &result);
    m_gl->glDeleteQueries(1, &query);
    return result;
}

} // namespace kiln
