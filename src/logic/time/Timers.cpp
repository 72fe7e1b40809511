#include "logic/time/Timers.h"

#include "core/world/Tick.h"

#include <algorithm>

namespace kiln::logic {

void Timers::assign(Slot slot, std::span<const Name> names)
{
    m_bySlot.erase(slot);
    for (const Name name : names) {
        std::vector<Column<Value>*>& columns = m_bySlot[slot];
        if (Column<Value>* column = &m_world.property(name); std::ranges::count(columns, column) == 0)
            columns.push_back(column);
    }
}

void Timers::advance(float seconds)
{
    if (seconds == 0.0f)
        return;
    for (const auto& [slot, columns] : m_bySlot) {
        for (Column<Value>* column : columns) {
            const Value* value = m_world.isAsleep(slot) ? nullptr : column->find(slot);
            if (const std::optional<double> before = value ? value->number() : std::nullopt)
                column->write(slot) = *before + seconds;
        }
    }
}

} // namespace kiln::logic
