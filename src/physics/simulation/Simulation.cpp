#include "physics/simulation/Simulation.h"

#include "core/world/Tick.h"
#include "physics/bodies/Collider.h"
#include "physics/bodies/Solver.h"
#include "physics/simulation/ContactRules.h"
#include "physics/simulation/Contacts.h"
#include "physics/simulation/ContinuousMotion.h"

#include <algorithm>

namespace kiln {
namespace {

/// A kinematic body that goes further than this in a tick, in metres, has jumped there and flings nothing.
constexpr float longestStride = 2.0f;
constexpr int mostSubsteps = 16;

Collider::Speeds speedsBetween(const btTransform& from, const btTransform& to, float seconds)
{
    // An arc cosine, as in Bullet's helper for this, would lose slow turns to rounding.
    const glm::quat turn = toGlm(to.getRotation() * from.getRotation().inverse());
    const glm::vec3 axis = glm::vec3(turn.x, turn.y, turn.z) * (turn.w < 0.0f ? -1.0f : 1.0f);
    const float sine = glm::length(axis);
    const glm::vec3 radians = axis * (sine > 1e-6f ? 2.0f * std::atan2(sine, std::abs(turn.w)) / sine : 0.0f);
    return {toGlm(to.getOrigin() - from.getOrigin()) / seconds, glm::degrees(radians) / seconds};
}

/// The deepest point at which the two touch, if any.
const btManifoldPoint* touchingPoint(const btPersistentManifold& manifold)
{
    const bool solid = manifold.getBody0()->hasContactResponse() && manifold.getBody1()->hasContactResponse();
    const btManifoldPoint* deepest = nullptr;
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        const btManifoldPoint& point = manifold.getContactPoint(i);
        const bool touches =
            point.getDistance() <= (solid ? Simulation::touchingGap : 0.0f) || point.getAppliedImpulse() > 0.0f;
        if (touches && (!deepest || point.getDistance() < deepest->getDistance()))
            deepest = &point;
    }
    return deepest;
}

} // namespace

bool SimulationParts::PairFilter::needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const
{
    const Collider* one = Collider::of(first);
    const Collider* other = Collider::of(second);
    if (one && other)
        return one->meets(*other);
    return (first->m_collisionFilterGroup & second->m_collisionFilterMask) != 0
           && (second->m_collisionFilterGroup & first->m_collisionFilterMask) != 0;
}

Simulation::Simulation(Contacts& contacts)
    : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration)
    , m_contacts(contacts)
{
    installContactRules();
    getPairCache()->setOverlapFilterCallback(&pairFilter);
    setForceUpdateAllAabbs(false);
}

Simulation::~Simulation()
{
    // Bullet would search all pairs once for each object.
    btOverlappingPairCache& pairs = *getPairCache();
    while (pairs.getNumOverlappingPairs() > 0) {
        const btBroadphasePair& last = pairs.getOverlappingPairArray()[pairs.getNumOverlappingPairs() - 1];
        pairs.removeOverlappingPair(last.m_pProxy0, last.m_pProxy1, &dispatcher);
    }
}

void Simulation::add(Collider& collider)
{
    addRigidBody(&collider, static_cast<int>(collider.setup().layers), static_cast<int>(collider.setup().mask));
    if (collider.kind() == BodyKind::Dynamic)
        return;
    stir(collider);
    wakeAround(collider);
}

void Simulation::remove(Collider& collider)
{
    wakeAround(collider);
    if (const int index = collider.getUserIndex(); index >= 0) {
        m_stirred[index] = m_stirred.back();
        m_stirred[index].collider->setUserIndex(index);
        m_stirred.pop_back();
    }
    removeRigidBody(&collider);
}

void Simulation::refilter(Collider& collider)
{
    refreshBroadphaseProxy(&collider);
    if (collider.kind() == BodyKind::Dynamic)
        collider.activate();
    else
        stir(collider);
}

void Simulation::move(Collider& collider, const Placement& placement, float seconds)
{
    const btTransform from = collider.getWorldTransform();
    const btTransform to = collider.frameAt(placement);
    if (from == to)
        return;
    const float stride = from.getOrigin().distance(to.getOrigin());

    if (collider.kind() == BodyKind::Dynamic) {
        collider.activate();
    } else {
        stir(collider).start = from;
        if (collider.kind() == BodyKind::Kinematic || collider.kind() == BodyKind::Trigger) {
            const bool glides = seconds > 0.0f && stride <= longestStride * std::max(1.0f, seconds * ticksPerSecond);
            collider.setSpeeds(glides ? speedsBetween(from, to, seconds) : Collider::Speeds());
        }
    }

    wakeAround(collider);
    collider.setWorldTransform(to);
    collider.setInterpolationWorldTransform(to);
    collider.updateInertiaTensor();
    updateSingleAabb(&collider);
    if (collider.kind() == BodyKind::Static)
        wakeAround(collider);

    if (stride > 1e-4f && !std::exchange(collider.hasTravelled, true)
        && (collider.kind() == BodyKind::Trigger || collider.kind() == BodyKind::Static))
        refilter(collider);
}

void Simulation::advance(float seconds, const Solver& settings)
{
    const int ticks = std::clamp(static_cast<int>(std::ceil(seconds * ticksPerSecond - 0.01f)), 1, mostSubsteps);
    const int steps = std::min(ticks * std::clamp(settings.steps, 1, mostSubsteps), mostSubsteps);
    getSolverInfo().m_numIterations = settings.iterations;
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i)
        m_nonStaticRigidBodies[i]->setSleepingThresholds(settings.sleepSpeed, glm::radians(settings.sleepSpin));
    swapKinematicPoses();
    applyGravity();
    for (int i = 0; i < steps; ++i) {
        internalSingleStepSimulation(seconds / static_cast<float>(steps));
        if (m_contacts.isWanted())
            reportContacts();
    }
    clearForces();
    swapKinematicPoses();
    m_boundsAreStale = true;
}

void Simulation::updateBounds()
{
    if (std::exchange(m_boundsAreStale, false))
        updateAabbs();
}

void Simulation::integrateTransforms(btScalar seconds)
{
    std::vector<std::pair<Collider*, btVector3>> stops;
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) {
        Collider* collider = Collider::of(m_nonStaticRigidBodies[i]);
        if (!collider || !collider->isActive())
            continue;
        collider->limitSpeeds();
        if (!collider->isContinuous())
            continue;
        if (const std::optional<btVector3> stop = findStop(*this, *collider, seconds, m_contacts))
            stops.emplace_back(collider, *stop);
    }
    btDiscreteDynamicsWorld::integrateTransforms(seconds);
    for (const auto& [collider, stop] : stops)
        collider->proceedToTransform(btTransform(collider->getWorldTransform().getBasis(), stop));
}

Simulation::Stirred& Simulation::stir(Collider& collider)
{
    if (collider.getUserIndex() < 0) {
        collider.setUserIndex(static_cast<int>(m_stirred.size()));
        collider.forceActivationState(DISABLE_DEACTIVATION);
        m_stirred.push_back({&collider, collider.getWorldTransform()});
    }
    Stirred& stirred = m_stirred[collider.getUserIndex()];
    stirred.stepsLeft = 2; // One on its way, and one where it has arrived.
    return stirred;
}

/// Bullet finds contacts where the dynamic bodies are at the start of a step. A platform that was already at the end
/// of its move would sink into its riders, or leave them in the air.
void Simulation::swapKinematicPoses()
{
    for (Stirred& stirred : m_stirred) {
        Collider& collider = *stirred.collider;
        if (collider.kind() == BodyKind::Kinematic && collider.speeds() != Collider::Speeds())
            std::swap(collider.getWorldTransform(), stirred.start);
    }
}

void Simulation::settle()
{
    int kept = 0;
    for (Stirred& stirred : m_stirred) {
        Collider& collider = *stirred.collider;
        collider.setLinearVelocity({0.0f, 0.0f, 0.0f});
        collider.setAngularVelocity({0.0f, 0.0f, 0.0f});
        if (--stirred.stepsLeft > 0) {
            collider.setUserIndex(kept);
            m_stirred[kept++] = stirred;
        } else {
            collider.setUserIndex(-1);
            collider.forceActivationState(ISLAND_SLEEPING);
        }
    }
    m_stirred.resize(kept);
}

/// Bullet does not wake what rested on a body that is gone.
void Simulation::wakeAround(const Collider& collider)
{
    struct Waker final : btBroadphaseAabbCallback {
        bool process(const btBroadphaseProxy* proxy) override
        {
            static_cast<const btCollisionObject*>(proxy->m_clientObject)->activate(); // Only dynamic bodies obey.
            return true;
        }
    } waker;
    if (const btBroadphaseProxy* proxy = collider.getBroadphaseHandle(); collider.hasContactResponse())
        broadphase.aabbTest(proxy->m_aabbMin, proxy->m_aabbMax, waker);
}

void Simulation::reportContacts()
{
    for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
        const btPersistentManifold& manifold = *dispatcher.getManifoldByIndexInternal(i);
        const btManifoldPoint* point = touchingPoint(manifold);
        if (!point)
            continue;
        const Collider* first = Collider::of(manifold.getBody0());
        const Collider* second = Collider::of(manifold.getBody1());
        if (first && second)
            m_contacts.report(first->object(), second->object(), toGlm(point->getPositionWorldOnB()),
                              toGlm(point->m_normalWorldOnB));
    }
}

} // namespace kiln
