#include "logic/trace/BrickTable.h"

#include "logic/run/Cohort.h"

namespace kiln::logic {

std::size_t BrickTable::numberOf(const Cohort& cohort, const Site& site)
{
    const auto [place, isNew] = m_firstByCohort.try_emplace(cohort.serial(), m_bricks.size());
    const std::size_t first = place->second;
    if (isNew) {
        const Program& program = cohort.program();
        const auto add = [&](BrickKind kind, const auto& specs) {
            for (const auto& spec : specs) {
                m_bricks.resize(std::max(m_bricks.size(), first + spec.site.index + 1));
                m_bricks[first + spec.site.index] = {kind, program.file, spec.site};
            }
        };
        add(BrickKind::Sensor, program.sensors);
        add(BrickKind::Controller, program.rules);
        add(BrickKind::Actuator, program.actuators);
    }
    return first + site.index;
}

} // namespace kiln::logic
