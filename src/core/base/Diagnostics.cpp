#include "core/base/Diagnostics.h"

#include <algorithm>
#include <cstdio>

namespace kiln {

std::string Diagnostic::text() const
{
    return Error{location, severity == Severity::Warning ? "warning: " + message : message}.text();
}

void Diagnostics::print(const Diagnostic& diagnostic)
{
    std::fprintf(stderr, "%s\n", diagnostic.text().c_str());
}

void Diagnostics::report(const Diagnostic& diagnostic)
{
    if (diagnostic.severity != Severity::Note) {
        const std::scoped_lock lock(m_mutex);
        if (!m_said.insert(diagnostic.text()).second)
            return;
        m_all.push_back(diagnostic);
    }
    if (m_listener)
        m_listener(diagnostic);
}

std::vector<Diagnostic> Diagnostics::all() const
{
    const std::scoped_lock lock(m_mutex);
    return m_all;
}

bool Diagnostics::hasErrors() const
{
    const std::scoped_lock lock(m_mutex);
    return std::ranges::any_of(m_all, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

void Diagnostics::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_all.clear();
    m_said.clear();
}

} // namespace kiln
