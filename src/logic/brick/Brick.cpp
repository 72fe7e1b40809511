#include "logic/brick/Brick.h"

#include "logic/run/Cohort.h"

namespace kiln::logic {

void BrickCall::report(Row row)
{
    std::string reason = takeReason();
    if (Observer* observer = cohort.observer())
        observer->failed(cohort, m_site, row, reason);
    if (cohort.markFaulty(row, m_site))
        cohort.report(row, m_site, Severity::Error, {{{}, m_site.line}, std::move(reason)});
}

} // namespace kiln::logic
