#pragma once

#include "core/world/World.h"

#include <map>
#include <memory>
#include <set>

namespace kiln::navigation {

/// Objects that are no obstacles for now. Each is exempt for as long as anyone holds its pass.
class Exemptions {
public:
    /// It may outlive the Exemptions.
    using Pass = std::shared_ptr<const Object>;

    /// Makes `pass` that of the object, or empty if there is none. It costs nothing if it is so already.
    void hold(Pass& pass, Object object);
    bool has(Slot slot) const;

    /// The slots that have gained or lost a pass since the last call.
    std::set<Slot> takeChanges() { return std::exchange(*m_changes, {}); }

private:
    std::map<Slot, std::weak_ptr<const Object>> m_passes;
    std::shared_ptr<std::set<Slot>> m_changes = std::make_shared<std::set<Slot>>();
};

} // namespace kiln::navigation
