#include "logic/time/Relays.h"

#include "core/scene/Record.h"

namespace kiln::logic {
namespace {

const Name nextGroup = "next";

} // namespace

void Relays::save(Object target, Record& record) const
{
    if (m_waitingBySlot.empty()) {
        for (std::size_t index = 0; index < m_waiting.size(); ++index)
            m_waitingBySlot.emplace(m_waiting[index].second.target.slot(), index);
    }
    for (auto [each, end] = m_waitingBySlot.equal_range(target.slot()); each != end; ++each) {
        const auto& [relay, firing] = m_waiting[each->second];
        // The mark keeps an empty name from being taken for the group's own key.
        if (firing.target == target)
            record.exchange({nextGroup, '_' + relay->m_name.text()}, firing.sender ? firing.sender.id().text() : "");
    }
}

void Relays::restore(Object target, const Record& record)
{
    m_waitingBySlot.clear();
    for (const auto& [key, value, line] : record.entries()) {
        const auto* sender = value.getIf<std::string>();
        if (key.group == nextGroup && sender && !key.isComponent())
            fireNextTick(named(key.field.text().substr(1)), target, target.world().find(*sender));
    }
}

} // namespace kiln::logic
