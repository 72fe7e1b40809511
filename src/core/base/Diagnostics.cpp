#include "core/base/Diagnostics.h"

#include "core/system/System.h"

#include <algorithm>

namespace kiln {

std::string Diagnostic::text() const
{
    return Error{location, severity == Severity::Warning ? "warning: " + message : message}.text();
}

void Diagnostics::print(const Diagnostic& diagnostic)
{
    os::writeError(diagnostic.text() + '\n');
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

void Diagnostics::withdraw(const std::string& file)
{
    withdrawIf([&file, quoted = file + ':'](const Diagnostic& each) {
        return each.location.file == file || each.message.starts_with(quoted);
    });
}

void Diagnostics::withdrawIf(const std::function<bool(const Diagnostic&)>& isOutdated)
{
    std::vector<Diagnostic> withdrawn;
    {
        const std::scoped_lock lock(m_mutex);
        std::ranges::copy_if(m_all, std::back_inserter(withdrawn), isOutdated);
        std::erase_if(m_all, isOutdated);
        for (const Diagnostic& each : withdrawn)
            m_said.erase(each.text());
    }
    if (m_onWithdrawn)
        std::ranges::for_each(withdrawn, m_onWithdrawn);
}

} // namespace kiln
