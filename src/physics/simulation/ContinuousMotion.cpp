#include "physics/simulation/ContinuousMotion.h"

#include "physics/bodies/Collider.h"
#include "physics/simulation/Contacts.h"

#include <BulletCollision/CollisionDispatch/btCollisionWorld.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btConvexShape.h>

namespace kiln {
namespace {

class PathSweep final : public btCollisionWorld::ConvexResultCallback {
public:
    struct Crossing {
        Object trigger;
        glm::vec3 point;
        glm::vec3 normal;
        float fraction;
    };

    PathSweep(const Collider& body, float seconds)
        : m_body(body)
        , m_seconds(seconds)
        , m_path(body.getLinearVelocity() * seconds)
    {}

    void sweep(const btCollisionWorld& world, const btCollisionShape& piece, const btTransform& from)
    {
        btVector3 low;
        btVector3 high;
        piece.getAabb(btTransform::getIdentity(), low, high);
        const btVector3 size = high - low;
        const float thickness = size[size.minAxis()];
        if (m_path.length() < thickness / 4) // Ordinary contacts cannot miss this.
            return;
        m_depth = std::min(thickness / 20, 0.01f);
        world.convexSweepTest(static_cast<const btConvexShape*>(&piece), from,
                              btTransform(from.getBasis(), from.getOrigin() + m_path), *this, m_depth);
    }

    bool needsCollision(btBroadphaseProxy* proxy) const override
    {
        const Collider* other = Collider::of(proxy);
        // The last test leaves out what a joint keeps from colliding with the body.
        return other && other != &m_body && m_body.meets(*other) && m_body.checkCollideWithOverride(other);
    }

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool normalIsInWorld) override
    {
        const Collider& other = *Collider::of(hit.m_hitCollisionObject);
        const btVector3 normal =
            normalIsInWorld ? hit.m_hitNormalLocal : other.getWorldTransform().getBasis() * hit.m_hitNormalLocal;
        if (!other.hasContactResponse() || !m_body.hasContactResponse())
            crossings.push_back({other.object(), toGlm(hit.m_hitPointLocal), toGlm(normal), hit.m_hitFraction});
        else if (normal.dot(other.getLinearVelocity() * m_seconds - m_path) > m_depth) // Not just sliding along it.
            m_closestHitFraction = std::min(m_closestHitFraction, hit.m_hitFraction);
        return m_closestHitFraction;
    }

    btVector3 end() const { return m_body.getWorldTransform().getOrigin() + m_path * m_closestHitFraction; }

    std::vector<Crossing> crossings;

private:
    const Collider& m_body;
    float m_seconds;
    btVector3 m_path;
    float m_depth = 0.0f; ///< How far a piece goes into an obstacle, in metres.
};

} // namespace

std::optional<btVector3> findStop(const btCollisionWorld& world, const Collider& body, float seconds,
                                  Contacts& contacts)
{
    PathSweep path(body, seconds);
    const btCollisionShape& shape = *body.getCollisionShape();
    if (shape.isCompound()) {
        const auto& compound = static_cast<const btCompoundShape&>(shape);
        for (int i = 0; i < compound.getNumChildShapes(); ++i)
            path.sweep(world, *compound.getChildShape(i), body.getWorldTransform() * compound.getChildTransform(i));
    } else {
        path.sweep(world, shape, body.getWorldTransform());
    }

    for (const PathSweep::Crossing& crossing : path.crossings) {
        if (crossing.fraction <= path.m_closestHitFraction)
            contacts.report(body.object(), crossing.trigger, crossing.point, crossing.normal);
    }
    return path.hasHit() ? std::optional(path.end()) : std::nullopt;
}

} // namespace kiln
