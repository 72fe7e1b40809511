#include "physics/constraints/Feeler.h"

#include "core/world/Tags.h"
#include "core/world/WorldSpace.h"
#include "physics/Physics.h"

namespace kiln::physics {

void Feeler::linkRay(logic::Linker& linker)
{
    m_physics = &linker.world().service<Physics>();
    linker.expectTag("with", m_with);
}

glm::vec3 Feeler::direction(Object target) const
{
    return m_axes == Axes::Local ? ownAxis(target) : directionOf(m_axis);
}

glm::vec3 Feeler::ownAxis(Object target) const
{
    return worldRotation(target) * directionOf(m_axis);
}

std::optional<QueryHit> Feeler::feel(logic::BrickCall& call, const logic::Subject& subject, float range) const
{
    const glm::vec3 origin = worldPosition(subject.target);
    const std::optional<QueryHit> hit =
        castRay(*m_physics, origin, origin + direction(subject.target) * range, {.ignored = subject.target});
    return hit && passesFilter(hit->object, m_with(call, subject)) ? hit : std::nullopt;
}

} // namespace kiln::physics
