#pragma once

#include "logic/BrickKind.h"
#include "logic/compile/Program.h"

#include <deque>

namespace kiln::logic {

/// A brick of one running text. It outlasts its scene.
struct BrickRecord {
    BrickKind kind = BrickKind::Sensor;
    std::string file; ///< Empty for an object's own text.
    Site site;

    /// As in `jump: Keyboard(key: "Space")`.
    std::string title() const { return site.name.empty() ? site.text : site.name + ": " + site.text; }
};

/// Numbers the bricks of each cohort when it is first seen.
class BrickTable {
public:
    std::size_t numberOf(const Cohort& cohort, const Site& site);
    const BrickRecord& at(std::size_t number) const { return m_bricks[number]; }

private:
    std::deque<BrickRecord> m_bricks;
    std::unordered_map<std::uint64_t, std::size_t> m_firstByCohort;
};

} // namespace kiln::logic
