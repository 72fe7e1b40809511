#pragma once

#include "core/world/World.h"
#include "logic/expression/Operand.h"

namespace kiln {

/// The service that knows what each character and vehicle stood on after the last step.
class Footings {
public:
    explicit Footings(World& /*world*/) {}

    /// Null while it is in the air.
    const logic::Hit* of(Slot slot) const { return m_grounds.find(slot); }

    /// Marks each object that lands, takes off or steps onto another object.
    const ChangeSet& changes() const { return m_changes; }

    void set(Slot slot, Object ground, glm::vec3 point, glm::vec3 normal)
    {
        logic::Hit& hit = m_grounds.ensure(slot);
        if (hit.object != ground)
            m_changes.mark(slot);
        hit = {ground, point, normal, {}};
    }

    void clear(Slot slot)
    {
        if (m_grounds.has(slot))
            m_changes.mark(slot);
        m_grounds.remove(slot);
    }

private:
    Column<logic::Hit> m_grounds;
    ChangeSet m_changes;
};

} // namespace kiln
