#include "physics/characters/Obstacles.h"

#include "core/base/ShortSort.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/simulation/Simulation.h"

#include <btBulletCollisionCommon.h>

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

btTransform uprightAt(glm::vec3 centre)
{
    return btTransform(btQuaternion::getIdentity(), toBullet(centre));
}

/// One of Bullet's result callbacks, which hands on all that it finds. The general queries keep only the first hit, or
/// one point of each body, though one mesh can be both the floor and a wall.
template <class Callback, class Accept, class Take> struct Gatherer : Callback {
    Gatherer(const Accept& accepts, const Take& take) : accepts(accepts), take(take) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override
    {
        const Collider* collider = Collider::of(proxy);
        return collider && accepts(*collider);
    }

    const Accept& accepts;
    const Take& take;
};

/// Each distance is a share of the sweep.
template <class Accept, class Take>
struct EveryHit final : Gatherer<btCollisionWorld::ConvexResultCallback, Accept, Take> {
    using EveryHit::Gatherer::Gatherer;

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool normalIsInWorld) override
    {
        const Collider& other = *Collider::of(hit.m_hitCollisionObject);
        btVector3 normal = hit.m_hitNormalLocal;
        if (!normalIsInWorld)
            normal = other.getWorldTransform().getBasis() * normal;
        // Despite its name, the point is in the world.
        this->take({other.object(), toGlm(hit.m_hitPointLocal), toGlm(normal.safeNormalize()), hit.m_hitFraction});
        return 1;
    }
};

template <class Accept, class Take>
struct EveryPoint final : Gatherer<btCollisionWorld::ContactResultCallback, Accept, Take> {
    using EveryPoint::Gatherer::Gatherer;

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*index*/,
                             const btCollisionObjectWrapper* second, int /*part*/, int /*index*/) override
    {
        const glm::vec3 normal = toGlm(point.m_normalWorldOnB);
        if (point.getDistance() > 0 || !isSimulable(normal))
            return 0;
        if (const Collider* other = Collider::of(first->getCollisionObject()))
            this->take({other->object(), toGlm(point.getPositionWorldOnA()), -normal, point.getDistance()});
        else
            this->take({Collider::of(second->getCollisionObject())->object(), toGlm(point.getPositionWorldOnB()),
                        normal, point.getDistance()});
        return 0;
    }
};

} // namespace

Obstacles::Obstacles(const Physics& physics, const Collider& character) : m_physics(physics), m_character(character)
{
    const glm::vec3 half = glm::abs(character.setup().recipe.pieces.front().size) / 2.0f;
    m_radius = std::max(std::min(std::max(half.x, half.y), half.z), 2 * skin);
    m_halfSpine = std::max(half.z - m_radius, 0.0f);
    physics.simulation()->updateBounds();
}

std::optional<Touch> Obstacles::sweep(glm::vec3 centre, glm::vec3 move, Object ignored) const
{
    const float length = glm::length(move);
    if (!(length > 0) || !isSimulable(centre) || !isSimulable(move))
        return {};
    const glm::vec3 direction = move / length;

    // How much sooner the real capsule meets a point that the thin one meets at an angle with this cosine.
    const float thin = m_radius - skin;
    const auto lead = [this, thin](float cosine) {
        return std::sqrt(m_radius * m_radius - thin * thin * (1 - cosine * cosine)) - thin * cosine;
    };
    const float reach = length + lead(0);

    std::optional<QueryHit> first;
    const auto accepts = [&](const Collider& other) { return other.object() != ignored && blocks(other); };
    const auto take = [&](QueryHit hit) {
        const float cosine = -glm::dot(direction, hit.normal);
        hit.distance = hit.distance * reach - lead(cosine);
        if (cosine > 0 && hit.distance < (first ? first->distance : length))
            first = hit;
    };
    EveryHit<decltype(accepts), decltype(take)> result(accepts, take);
    const btCapsuleShapeZ shape(thin, 2 * m_halfSpine);
    m_physics.simulation()->convexSweepTest(&shape, uprightAt(centre), uprightAt(centre + direction * reach), result);
    if (!first)
        return {};
    first->distance = std::max(first->distance, 0.0f);
    return weighed(*first);
}

std::optional<QueryHit> Obstacles::castRay(glm::vec3 from, glm::vec3 way, Object only) const
{
    const QueryFilter filter{.accepts = [this, &only](Object other) {
        return only ? other == only : blocks(*m_physics.collider(other.slot()));
    }};
    return kiln::castRay(m_physics, from, from + way, filter);
}

void Obstacles::findTouches(glm::vec3 centre, std::vector<Touch>& touches) const
{
    touches.clear();
    if (!isSimulable(centre))
        return;
    btCapsuleShapeZ shape(m_radius + skin, 2 * m_halfSpine);
    btCollisionObject probe;
    probe.setCollisionShape(&shape);
    probe.setWorldTransform(uprightAt(centre));

    const auto accepts = [this](const Collider& other) { return blocks(other); };
    const auto take = [&](QueryHit hit) {
        hit.distance += skin;
        touches.push_back(weighed(hit));
    };
    EveryPoint<decltype(accepts), decltype(take)> result(accepts, take);
    m_physics.simulation()->contactTest(&probe, result);
    sortShortList(touches, &Touch::distance);
}

bool Obstacles::blocks(const Collider& other) const
{
    return &other != &m_character && other.object() && other.hasContactResponse() && m_character.meets(other);
}

Touch Obstacles::weighed(const QueryHit& hit) const
{
    const Collider& other = *m_physics.collider(hit.object.slot());
    const bool isLoose = other.kind() == BodyKind::Dynamic;
    return {hit, isLoose ? std::optional(other.getMass() * glm::length(m_physics.gravity())) : std::nullopt};
}

} // namespace kiln
