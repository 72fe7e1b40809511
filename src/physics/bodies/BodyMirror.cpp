#include "physics/bodies/BodyMirror.h"

#include "core/components/Attachment.h"
#include "core/components/Identity.h"
#include "core/components/Mesh.h"
#include "core/terrain/Terrain.h"
#include "core/world/ActiveCamera.h"
#include "core/world/WorldSpace.h"
#include "game/terrain/TerrainLibrary.h"
#include "physics/Physics.h"
#include "physics/bodies/Gravity.h"
#include "physics/simulation/Simulation.h"

#include <algorithm>

namespace kiln {

BodyMirror::BodyMirror(const SceneContext& context)
    : m_world(context.world)
    , m_physics(m_world.service<Physics>())
    , m_transforms(m_world.column<Transform>())
    , m_bodies(m_world.column<Body>())
    , m_builder(context)
    , m_terrains(m_world.service<TerrainLibrary>())
{}

void BodyMirror::catchUp(float seconds)
{
    followGravity();
    noteEdits();
    noteMoves(seconds == 0.0f);
    m_toRebuild.drain([this](Slot slot) { rebuild(slot); });
    m_toTune.drain([this](Slot slot) {
        m_builder.checkMask(slot);
        if (Collider* collider = m_physics.collider(slot))
            collider->tune(m_bodies.read(slot), m_physics.gravity());
    });
    m_toMove.drain([&](Slot slot) { move(slot, seconds); });
    m_toRefilter.drain([this](Slot slot) {
        if (Collider* collider = m_physics.collider(slot))
            m_physics.simulation()->refilter(*collider);
    });
}

void BodyMirror::followGravity()
{
    const Column<Gravity>& settings = m_world.column<Gravity>();
    const Slot first = firstAwake(m_world, settings.owners());
    const glm::vec3 gravity = (first == noSlot ? Gravity() : settings.read(first)).acceleration;
    if (gravity == m_physics.gravity() || !isSimulable(gravity))
        return;
    m_physics.setGravity(gravity);
    for (const Slot slot : m_bodies.owners())
        m_toTune.mark(slot);
}

void BodyMirror::noteEdits()
{
    const auto reshaped = [this](Slot slot) { noteReshaped(slot); };
    m_world.structureChanges().drain(m_structureChanges, [this](Slot slot) { noteRestructured(slot); });
    m_world.sleepChanges().drain(m_sleepChanges, reshaped);
    m_world.column<Mesh>().changes().drain(m_meshChanges, reshaped);
    m_world.column<Terrain>().changes().drain(m_terrainChanges, reshaped);
    if (std::exchange(m_terrainsRevision, m_terrains.revision()) != m_terrains.revision())
        std::ranges::for_each(m_world.column<Terrain>().owners(), reshaped);
    m_world.column<Attachment>().changes().drain(m_attachmentChanges, reshaped);
    m_bodies.changes().drain(m_bodyChanges, [this](Slot slot) {
        noteReshaped(slot);
        m_toTune.mark(slot);
    });
    m_world.column<Identity>().changes().drain(m_identityChanges, [this](Slot slot) {
        if (!m_world.isAlive(slot))
            return;
        m_physics.contacts().markAround(m_world.at(slot));
        const bool isTagged = !m_world.at(slot).read<Identity>().tags.empty();
        if (Collider* collider = m_physics.collider(slot);
            collider && std::exchange(collider->isTagged, isTagged) != isTagged && collider->kind() == BodyKind::Static)
            m_toRefilter.mark(slot);
    });
    if (m_builder.dropReloadedModels())
        std::ranges::for_each(m_bodies.owners(), reshaped);
}

void BodyMirror::noteRestructured(Slot slot)
{
    noteReshaped(slot);
    m_watched.remove(slot); // It is watched again below if it still matters.
    if (!m_world.isAlive(slot))
        return;
    for (Slot each = slot; each != noSlot; each = m_world.next(each, slot)) {
        if (!m_bodies.has(each))
            continue;
        m_toRebuild.mark(each);
        if (m_bodies.read(each).merged)
            noteReshaped(each);
        if (m_physics.collider(each)) {
            m_toMove.mark(each);
            m_toRefilter.mark(each);
        }
    }
}

/// Has the slot's own collider looked at, and those of the compounds that it was or may now be part of.
void BodyMirror::noteReshaped(Slot slot)
{
    if (m_bodies.has(slot) || m_physics.collider(slot))
        m_toRebuild.mark(slot);
    if (const Watched* watched = m_watched.find(slot); watched && watched->compound != noSlot)
        m_toRebuild.mark(watched->compound);
    if (const Object host = m_bodies.has(slot) ? hostOf(m_world.at(slot)) : Object())
        m_toRebuild.mark(host.slot());

    Slot above = m_world.parentOf(slot);
    while (above != noSlot && !m_bodies.has(above))
        above = m_world.parentOf(above);
    if (above != noSlot && m_bodies.read(above).shape == BodyShape::Compound)
        m_toRebuild.mark(above);
}

void BodyMirror::noteMoves(bool dragsDynamicBodies)
{
    for (const Slot slot : m_watched.owners()) {
        const Transform& now = m_transforms.read(slot);
        if (now == m_watched.read(slot).seen)
            continue;
        Watched& watched = m_watched.write(slot);
        watched.seen = now;
        if (watched.compound != noSlot)
            m_toRebuild.mark(watched.compound);
        if (m_bodies.has(slot))
            m_toMove.mark(slot);
        noteMovedBelow(slot, dragsDynamicBodies);
    }
}

/// A dynamic body keeps its place in the world when its parent moves, except by an edit.
void BodyMirror::noteMovedBelow(Slot root, bool dragsDynamicBodies)
{
    for (Slot slot = m_world.next(root, root); slot != noSlot; slot = m_world.next(slot, root)) {
        const Collider* collider = m_physics.collider(slot);
        if (m_bodies.has(slot) && (dragsDynamicBodies || !collider || collider->kind() != BodyKind::Dynamic))
            m_toMove.mark(slot);
    }
}

void BodyMirror::rebuild(Slot slot)
{
    for (const Slot part : m_builder.update(slot))
        watch(part).compound = slot;
    if (!m_bodies.has(slot))
        return;
    for (Slot each = slot; each != noSlot; each = m_world.parentOf(each))
        watch(each);
}

void BodyMirror::move(Slot slot, float seconds)
{
    if (!m_bodies.has(slot))
        return;
    const Placement placement = Placement::of(m_world.at(slot));
    const Collider* old = m_physics.collider(slot);
    if (!old || !placement.isUsable() || !old->setup().recipe.suits(placement.scale))
        rebuild(slot);
    if (Collider* collider = m_physics.collider(slot))
        m_physics.simulation()->move(*collider, placement, seconds);
}

BodyMirror::Watched& BodyMirror::watch(Slot slot)
{
    if (!m_watched.has(slot))
        m_watched.ensure(slot).seen = m_transforms.read(slot);
    return m_watched.write(slot);
}

void BodyMirror::writePoses()
{
    // A child's Transform is relative to its parent's new one, so parents go first. One that rests is written too,
    // since its parent may have moved.
    m_nested.clear();
    const auto& moving = m_physics.simulation()->getNonStaticRigidBodies();
    for (int i = 0; i < moving.size(); ++i) {
        const Collider* collider = Collider::of(moving[i]);
        if (!collider || collider->kind() != BodyKind::Dynamic)
            continue;
        int depth = 0;
        for (Slot above = m_world.parentOf(collider->object().slot()); above != noSlot; above = m_world.parentOf(above))
            ++depth;
        if (depth > 0)
            m_nested.emplace_back(depth, collider);
        else if (collider->isActive())
            writePose(*collider);
    }
    std::ranges::sort(m_nested, {}, [](const auto& each) { return each.first; });
    for (const auto& [depth, collider] : m_nested)
        writePose(*collider);
}

void BodyMirror::writePose(const Collider& collider)
{
    const Slot slot = collider.object().slot();
    const Placement placement = collider.placement();
    Transform pose{placement.position, placement.rotation, m_transforms.read(slot).scale};
    if (const Object parent = collider.object().parent()) {
        pose.position = glm::inverse(m_world.worldMatrix(parent.slot())) * glm::vec4(pose.position, 1.0f);
        pose.rotation = glm::normalize(glm::inverse(worldRotation(parent)) * pose.rotation);
    }
    if (pose == m_transforms.read(slot) || !Placement{pose.position, pose.rotation}.isUsable())
        return;
    m_transforms.write(slot) = m_watched.write(slot).seen = pose;
    noteMovedBelow(slot, false);
}

} // namespace kiln
