#include "physics/bricks/RegionSearch.h"

#include "core/base/ShortSort.h"
#include "core/world/Tags.h"
#include "core/world/WorldSpace.h"
#include "logic/run/ObjectIndex.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/queries/Queries.h"

#include <BulletCollision/CollisionShapes/btSphereShape.h>

namespace kiln::logic {

RegionSearch::RegionSearch(World& world) : m_physics(&world.service<Physics>()), m_index(&world.service<ObjectIndex>())
{}

RecycledVector<Hit> RegionSearch::find(Object center, const Region& region, std::string_view tag) const
{
    World& world = center.world();
    const glm::vec3 origin = worldPosition(center);
    RecycledVector<Hit> hits;

    const auto accepts = [&](Object object) {
        return tag.empty() ? m_physics->collider(object.slot())->kind() != BodyKind::Static : hasTag(object, tag);
    };
    const QueryFilter filter{.ignored = center, .findsTriggers = !tag.empty(), .accepts = std::cref(accepts)};
    for (const QueryHit& hit : overlap(*m_physics, region.shape, region.place, filter))
        hits.push_back({hit.object, hit.point, hit.normal});

    for (const Slot slot : tag.empty() ? std::span<const Slot>() : m_index->tagged(std::string(tag)).members()) {
        const Object object = m_physics->collider(slot) ? Object() : world.at(slot);
        if (!object || world.isAsleep(slot) || world.isWithin(slot, center.slot()))
            continue;
        if (const glm::vec3 point = worldPosition(object); region.contains(point))
            hits.push_back({object, point, point == origin ? glm::vec3(0, 0, 1) : glm::normalize(origin - point)});
    }

    sortShortList(hits, [origin](const Hit& hit) { return glm::distance(hit.point, origin); });
    return hits;
}

RecycledVector<Hit> RegionSearch::findWithin(Object center, float radius, std::string_view tag) const
{
    const glm::vec3 origin = worldPosition(center);
    const auto contains = [&](glm::vec3 point) { return glm::distance(point, origin) <= radius; };
    return find(
        center,
        {btSphereShape(std::min(radius, 1e6f)), btTransform(btQuaternion::getIdentity(), toBullet(origin)), contains},
        tag);
}

Reading readingOf(RecycledVector<Hit> hits, const Probe& probe)
{
    for (Hit& hit : hits)
        probe.found(std::move(hit));
    return {.positive = !hits.empty()};
}

} // namespace kiln::logic
