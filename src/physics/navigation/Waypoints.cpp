#include "physics/navigation/Waypoints.h"

#include "logic/run/ObjectIndex.h"

#include <algorithm>
#include <cmath>

namespace kiln::navigation {

Waypoints::Waypoints(World& world) : m_world(world), m_index(world.service<logic::ObjectIndex>()) {}

Object Waypoints::at(std::string_view tag, double index)
{
    auto found = m_rounds.find(tag);
    if (found == m_rounds.end())
        found = m_rounds.emplace(tag, Round()).first;
    Round& round = found->second;
    if (round.version != m_index.version()) {
        const std::span<const Slot> members = m_index.tagged(found->first).members();
        round = {.version = m_index.version()};
        for (Slot slot = m_world.first(); slot != noSlot && round.stops.size() < members.size();
             slot = m_world.next(slot)) {
            if (std::ranges::binary_search(members, slot))
                round.stops.push_back(m_world.at(slot));
        }
    }
    if (round.stops.empty() || !std::isfinite(index))
        return {};
    const auto count = static_cast<double>(round.stops.size());
    return round.stops[static_cast<std::size_t>(std::fmod(std::fmod(std::floor(index), count) + count, count))];
}

} // namespace kiln::navigation
