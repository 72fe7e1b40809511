#include "physics/navigation/Exemptions.h"

namespace kiln::navigation {

void Exemptions::hold(Pass& pass, Object object)
{
    if (!object) {
        pass.reset();
        return;
    }
    if (pass && *pass == object)
        return;

    std::weak_ptr<const Object>& issued = m_passes[object.slot()];
    pass = issued.lock();
    if (pass && *pass == object)
        return;
    pass = Pass(new Object(object), [changes = m_changes, slot = object.slot()](const Object* expired) {
        changes->insert(slot);
        delete expired;
    });
    issued = pass;
    m_changes->insert(object.slot());
}

bool Exemptions::has(Slot slot) const
{
    const auto found = m_passes.find(slot);
    const Pass pass = found == m_passes.end() ? nullptr : found->second.lock();
    return pass && *pass; // The slot of an ended object may be another's by now.
}

} // namespace kiln::navigation
