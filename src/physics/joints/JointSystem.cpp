#include "physics/joints/JointSystem.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/scene/SceneInstance.h"
#include "game/SceneContext.h"
#include "logic/expression/Operand.h"
#include "logic/run/ObjectIndex.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/joints/Coupling.h"
#include "physics/joints/Joint.h"
#include "physics/joints/JointFrame.h"
#include "physics/joints/TurnOrder.h"

#include <tuple>

namespace kiln::physics {
namespace {

/// The fields that say where a joint holds. A change to the others leaves that alone.
auto layoutOf(const Joint& joint)
{
    return std::tie(joint.kind, joint.to, joint.pivot, joint.axis, joint.position, joint.move.position,
                    joint.turn.position, joint.broken);
}

bool hasPosition(const Joint& joint)
{
    return joint.kind == JointKind::Hinge || joint.kind == JointKind::Slider;
}

/// From the partner's side of a joint to its own.
btTransform offsetOf(const Joint& joint)
{
    if (joint.kind == JointKind::Hinge)
        return btTransform(btQuaternion({1, 0, 0}, glm::radians(joint.position)));
    if (joint.kind == JointKind::Generic)
        return toBullet(joint.move.position, turnOf(joint.turn));
    return btTransform(btQuaternion::getIdentity(), {joint.kind == JointKind::Slider ? joint.position : 0, 0, 0});
}

btTransform poseOrWorld(Object object)
{
    return object ? poseOf(object) : btTransform::getIdentity();
}

} // namespace

struct JointSystem::Link {
    /// Where the joint has taken hold. It outlasts sleep, and changes of the bodies' shapes.
    struct Hold {
        Object holder;
        Coupling::Grip other;
        std::pair<btTransform, btTransform> poses; ///< Of both holders, after the last step.

        std::pair<btTransform, btTransform> posesNow() const { return {poseOf(holder), poseOrWorld(other.holder)}; }
    };

    Object object;
    Joint joint;                   ///< As last seen.
    std::optional<Object> partner; ///< Empty for the world, and until it is found.
    std::uint64_t searched = 0;    ///< The version of the ObjectIndex in which it was not found.
    std::optional<Hold> hold;
    std::unique_ptr<Coupling> coupling;
};

JointSystem::JointSystem(const SceneContext& context) : m_context(context), m_physics(context.world.service<Physics>())
{
    m_physics.addListener(*this);
}

JointSystem::~JointSystem()
{
    m_physics.removeListener(*this);
}

void JointSystem::refresh()
{
    // What an edit has moved is held where it now is.
    for (const auto& [slot, link] : m_links) {
        const std::optional<Link::Hold>& hold = link->hold;
        if (link->coupling && hold->holder && (!link->partner || hold->other.holder)
            && hold->poses != hold->posesNow()) {
            uncouple(*link);
            link->hold.reset();
        }
    }
    catchUp();
}

void JointSystem::beforeStep(const Tick& tick)
{
    catchUp();
    for (const auto& [slot, link] : m_links) {
        if (link->coupling)
            link->coupling->beforeStep(tick.seconds);
    }
}

void JointSystem::afterStep(const Tick& /*tick*/)
{
    for (const auto& [slot, link] : m_links) {
        if (!link->coupling)
            continue;
        link->hold->poses = link->hold->posesNow();
        if (hasPosition(link->joint))
            report(*link, &Joint::position, link->coupling->position());
        if (link->joint.kind == JointKind::Generic) {
            Joint now = link->joint;
            std::tie(now.move.position, now.turn.position) = link->coupling->positions();
            report(*link, &Joint::move, now.move);
            report(*link, &Joint::turn, now.turn);
        }
        if (link->joint.breakForce > 0 && link->coupling->load() > link->joint.breakForce) {
            report(*link, &Joint::broken, true);
            uncouple(*link);
        }
    }
}

void JointSystem::colliderRemoving(Slot slot)
{
    for (auto each = m_coupled.lower_bound({slot, 0}); each != m_coupled.end() && each->first == slot;
         each = m_coupled.lower_bound({slot, 0}))
        uncouple(*m_links.at(each->second));
}

void JointSystem::catchUp()
{
    m_context.world.column<Joint>().changes().drain(m_changes, [this](Slot slot) { follow(slot); });
    for (const auto& [slot, link] : m_links)
        update(*link);
}

void JointSystem::follow(Slot slot)
{
    const Object object = m_context.world.at(slot);
    const Joint* joint = object ? object.find<Joint>() : nullptr;
    std::unique_ptr<Link>& link = m_links[slot];
    const bool isSameObject = link && joint && link->object == object;
    if (isSameObject && link->joint == *joint)
        return;
    if (link)
        uncouple(*link);
    if (!joint) {
        m_links.erase(slot);
        return;
    }
    if (isSameObject && layoutOf(link->joint) == layoutOf(*joint))
        link->joint = *joint;
    else
        link = std::make_unique<Link>(Link{.object = object, .joint = *joint});
    check(*link);
}

void JointSystem::check(const Link& link) const
{
    const Joint& joint = link.joint;
    if (hasPosition(joint) && joint.limited && joint.min > joint.max)
        m_context.diagnostics.error(fault(link, "min", "Joint.min is above Joint.max"));
    if (!std::isnormal(glm::length(joint.axis)))
        m_context.diagnostics.error(fault(link, "axis", "Joint.axis has no length"));
}

void JointSystem::update(Link& link)
{
    if (link.partner && !*link.partner) // Another object of that name is no stand-in for one that has ended.
        report(link, &Joint::broken, true);
    if (link.joint.broken || !findPartner(link))
        return uncouple(link);

    const Object holder = holderOf(link.object);
    const Object partnerHolder = link.partner ? holderOf(*link.partner) : Object();
    if (!link.hold || link.hold->holder != holder || link.hold->other.holder != partnerHolder)
        takeHold(link, holder, partnerHolder);

    const World& world = m_context.world;
    const auto moves = [this](Object object) {
        const Collider* collider = object ? m_physics.collider(object.slot()) : nullptr;
        return collider && collider->kind() == BodyKind::Dynamic;
    };
    const bool sleeps = world.isAsleep(link.object.slot()) || (link.partner && world.isAsleep(link.partner->slot()));
    if (sleeps || holder == partnerHolder || (!moves(holder) && !moves(partnerHolder)))
        uncouple(link);
    else if (!link.coupling)
        couple(link);
}

bool JointSystem::findPartner(Link& link)
{
    const std::string& name = link.joint.to;
    if (name.empty() || link.partner)
        return true;
    auto& index = m_context.world.service<logic::ObjectIndex>();
    const logic::ObjectSet& named = index.named(name);
    index.refresh();
    if (std::exchange(link.searched, index.version()) == index.version())
        return false;
    if (const Object found = named.nearestTo(link.object))
        link.partner = found;
    else if (!named.everHadMembers() && !(index.mayAppear && index.mayAppear(name, logic::Sought::Name)))
        m_context.diagnostics.error(
            fault(link, "to", concat("no object is named '", name, "'", didYouMean(name, index.names()))));
    return link.partner.has_value();
}

void JointSystem::takeHold(Link& link, Object holder, Object partnerHolder)
{
    const auto isDynamic = [](Object object) {
        const Body* body = object ? object.find<Body>() : nullptr;
        return body && body->kind == BodyKind::Dynamic;
    };
    if (holder == partnerHolder)
        m_context.diagnostics.error(fault(link, "to", concat("this joins ", logic::labelOf(holder), " to itself")));
    else if (!isDynamic(holder) && !isDynamic(partnerHolder))
        m_context.diagnostics.warning(fault(link, "kind", "a joint needs a dynamic body on at least one side"));

    uncouple(link);
    const btTransform own = jointFrameOf(link.object);
    const bool isSpring = link.joint.kind == JointKind::Spring;
    const btTransform other = isSpring && link.partner ? poseOf(*link.partner) : own * offsetOf(link.joint).inverse();
    if (const float length = own.getOrigin().distance(other.getOrigin());
        isSpring && link.joint.length == 0 && std::isfinite(length))
        report(link, &Joint::length, length);
    link.hold = {holder, {partnerHolder, poseOrWorld(partnerHolder).inverseTimes(other)}, {}};
}

void JointSystem::couple(Link& link)
{
    Link::Hold& hold = *link.hold;
    hold.poses = hold.posesNow();
    const Coupling::Grip own{hold.holder, hold.poses.first.inverseTimes(jointFrameOf(link.object))};
    for (const btTransform& each : {own.frame, hold.other.frame, hold.poses.first, hold.poses.second}) {
        if (!isSimulable(toGlm(each.getOrigin())))
            return m_context.diagnostics.warning(fault(link, "kind", "this joint is too far away to simulate"));
    }
    link.coupling = std::make_unique<Coupling>(m_physics, link.joint, own, hold.other);
    m_coupled.emplace(hold.holder.slot(), link.object.slot());
    m_coupled.emplace(hold.other.holder.slot(), link.object.slot());
}

void JointSystem::uncouple(Link& link)
{
    if (!link.coupling)
        return;
    link.coupling.reset();
    m_coupled.erase({link.hold->holder.slot(), link.object.slot()});
    m_coupled.erase({link.hold->other.holder.slot(), link.object.slot()});
}

template <class T> void JointSystem::report(Link& link, T Joint::* field, T value)
{
    if (std::exchange(link.joint.*field, value) != value)
        link.object.write<Joint>().*field = value;
}

Error JointSystem::fault(const Link& link, Name field, std::string message) const
{
    return {m_context.instance.locate(link.object.slot(), {"Joint", field}), std::move(message)};
}

} // namespace kiln::physics
