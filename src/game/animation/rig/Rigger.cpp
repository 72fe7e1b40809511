#include "game/animation/rig/Rigger.h"

#include "core/base/Diagnostics.h"
#include "core/bones/ParentPose.h"
#include "core/scene/SceneInstance.h"
#include "game/animation/Animators.h"

#include <algorithm>

namespace kiln::animation {

Rigger::Rigger(SceneInstance& instance, AssetCache& assets, Diagnostics& diagnostics, ModelFinder::Loading loading)
    : m_instance(instance)
    , m_world(instance.world())
    , m_diagnostics(diagnostics)
    , m_models(instance, assets, loading)
    , m_animators(m_world.service<Animators>())
    , m_rigging(m_world.service<Rigging>())
    , m_aims(instance, m_models, diagnostics)
    , m_poser(m_world)
{}

void Rigger::update()
{
    Column<Rig>& rigs = m_rigging.rigs;
    m_world.column<BoneConstraint>().changes().drain(m_constraintReader, [this](Slot slot) { noteConstraint(slot); });
    m_world.column<ParentPose>().changes().drain(m_followerReader, [this](Slot slot) { noteFollower(slot); });
    if (m_posedBy.owners().empty() && rigs.owners().empty() && m_rigging.followers.owners().empty())
        return;
    m_world.structureChanges().drain(m_structureReader, [this](Slot slot) { noteConstraint(slot); });

    ++m_rigging.revision;
    m_aims.refresh();
    for (std::size_t left = rigs.owners().size(); left > 0; --left) { // Backwards, since some are removed.
        const Slot slot = rigs.owners()[left - 1];
        Rig& rig = rigs.write(slot);
        if (rig.object && updateRig(rig))
            m_animators.markChanged(slot);
        if (!rig.object || (rig.model && rig.rules.empty() && rig.held.empty()))
            rigs.remove(slot);
    }

    ++m_rigging.revision; // Other models may have been posed above, before their own rigs were up to date.
    m_changedAt.resize(m_world.slotCount());
    const auto note = [this](Slot slot) { m_changedAt[slot] = m_rigging.revision; };
    m_world.column<Animation>().changes().drain(m_animationReader, note);
    m_animators.changes().drain(m_animatorReader, note);
    for (const Slot slot : m_rigging.followers.owners())
        updateFollower(slot);
    m_animators.changes().drain(m_animatorReader, note);

    for (const Slot slot : rigs.owners()) {
        if (hasChanged(slot) && m_animators.isConnected())
            publishErrors(rigs.read(slot));
    }
    m_world.column<BoneConstraint>().changes().any(m_constraintReader); // Those writes are no news.
}

void Rigger::noteConstraint(Slot slot)
{
    if (const Object* old = m_posedBy.find(slot); old && *old)
        m_rigging.rigFor(*old).isStale = true;
    if (!m_world.column<BoneConstraint>().has(slot))
        return m_posedBy.remove(slot);
    const Object parent = m_world.at(slot).parent();
    m_posedBy.ensure(slot) = parent;
    if (parent)
        m_rigging.rigFor(parent).isStale = true;
    if (!parent || !m_models.find(parent.slot()))
        m_diagnostics.warning(
            {m_instance.locate(slot, {"BoneConstraint", "bone"}), "BoneConstraint needs a parent with a Mesh.model"});
}

void Rigger::noteFollower(Slot slot)
{
    m_animators.markChanged(slot);
    if (const ParentPose* pose = m_world.column<ParentPose>().find(slot); !pose || !pose->enabled)
        return m_rigging.followers.remove(slot);
    m_rigging.followers.ensure(slot) = {};
    if (const Object parent = m_world.at(slot).parent(); !parent || !m_models.find(parent.slot()))
        m_diagnostics.warning(
            {m_instance.locate(slot, {"ParentPose", "enabled"}), "ParentPose needs a parent with a Mesh.model"});
}

std::shared_ptr<const Model> Rigger::modelOf(Slot slot)
{
    const AssetCache::Asset<Model>* asset = m_models.find(slot);
    return asset ? asset->data : nullptr;
}

bool Rigger::updateRig(Rig& rig)
{
    if (std::shared_ptr<const Model> model = modelOf(rig.object.slot()); model != rig.model) {
        rig.model = std::move(model);
        rig.held.clear();
        rig.isStale = true;
    }
    if (!rig.model)
        return false;
    bool changes = std::exchange(rig.isStale, false);
    if (changes)
        readRules(rig);
    changes |= releaseKeyed(rig);

    const glm::mat4 toWorld = m_world.worldMatrix(rig.object.slot());
    const bool hasMoved = std::exchange(rig.toWorld, toWorld) != toWorld;
    for (BoneRule& rule : rig.rules) {
        if (!rule.settings.enabled)
            continue;
        changes |= m_aims.follow(rig, rule);
        changes |= hasMoved && rule.acts();
    }
    return changes;
}

/// Rules that are still in their places keep where their targets were, so that an edit on every tick stops no blending.
void Rigger::readRules(Rig& rig)
{
    const Column<BoneConstraint>& constraints = m_world.column<BoneConstraint>();
    const Slot root = rig.object.slot();
    std::size_t count = 0;
    for (Slot slot = root; slot != noSlot; slot = m_world.next(slot, root)) {
        if (m_world.parentOf(slot) != root || !constraints.has(slot))
            continue;
        BoneRule& rule = count < rig.rules.size() ? rig.rules[count] : rig.rules.emplace_back();
        ++count;
        if (rule.source != m_world.at(slot) || !rule.settings.enabled)
            rule = {m_world.at(slot)};
        rule.settings = constraints.read(slot);
        const Result<int> node = findNode(*rig.model, rule.settings.bone);
        if (!node)
            m_diagnostics.warning({m_instance.locate(slot, {"BoneConstraint", "bone"}), node.error().message});
        rule.node = node ? *node : -1;
        m_aims.bind(rule);
    }
    rig.rules.resize(count);
}

bool Rigger::releaseKeyed(Rig& rig) const
{
    const Layers* layers = m_animators.layersOf(rig.object.slot());
    if (rig.held.empty() || !layers)
        return false;
    bool releases = false;
    const auto release = [&releases](auto& value) { releases |= std::exchange(value, std::nullopt).has_value(); };
    for (const auto& [layer, stack] : layers->all()) {
        const Track& track = *stack.back();
        const bool plays = !track.isOver || track.began || track.earlier != track.playhead.progress;
        const AnimationClip* clip = plays && !track.clip.empty() ? clipNamed(*rig.model, track.clip.text()) : nullptr;
        if (!clip)
            continue;
        for (const AnimationChannel& channel : clip->channels) {
            HeldNode& held = rig.held[channel.node];
            switch (channel.target) {
            case AnimationChannel::Target::Position: release(held.position); break;
            case AnimationChannel::Target::Rotation: release(held.rotation); break;
            case AnimationChannel::Target::Scale: release(held.scale); break;
            case AnimationChannel::Target::MorphWeights: break;
            }
        }
    }
    return releases;
}

void Rigger::publishErrors(const Rig& rig)
{
    if (!rig.model)
        return;
    const bool acts = std::ranges::any_of(rig.rules, &BoneRule::acts);
    if (acts)
        m_poser.pose(rig.object.slot(), *rig.model);
    for (std::size_t index = 0; index < rig.rules.size(); ++index) {
        const Shortfall left = acts ? m_poser.shortfalls()[index] : Shortfall();
        const Object source = rig.rules[index].source;
        const auto& seen = source.read<BoneConstraint>();
        if (seen.positionError == left.metres && seen.rotationError == left.degrees)
            continue;
        auto& constraint = source.write<BoneConstraint>();
        constraint.positionError = left.metres;
        constraint.rotationError = left.degrees;
    }
}

void Rigger::updateFollower(Slot slot)
{
    const Object leader = m_world.at(slot).parent();
    std::shared_ptr<const Model> model = leader ? modelOf(leader.slot()) : nullptr;
    PoseFollower& follower = m_rigging.followers.write(slot);
    bool changes = follower.leader != leader || follower.leaderModel != model;
    if (changes)
        follower = {leader, std::move(model)};
    for (Slot each = slot; !changes && m_rigging.followers.has(each); each = m_world.parentOf(each))
        changes = hasChanged(m_world.parentOf(each));
    if (changes)
        m_animators.markChanged(slot);
}

} // namespace kiln::animation
