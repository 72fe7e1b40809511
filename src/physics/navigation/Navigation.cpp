#include "physics/navigation/Navigation.h"

#include "core/world/ActiveCamera.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"

#include <algorithm>

namespace kiln::navigation {
namespace {

constexpr std::size_t mostMeshes = 8;

} // namespace

Navigation::Navigation(World& world) : m_world(world), m_physics(world.service<Physics>()) {}

Pathfinder& Navigation::pathfinderFor(Object walker)
{
    catchUp();
    const NavMesh settings = settingsOf(walker);
    const auto found =
        std::ranges::find(m_pathfinders, settings, [](const auto& each) { return each->mesh().settings(); });
    if (found != m_pathfinders.end()) {
        std::rotate(found, found + 1, m_pathfinders.end());
    } else {
        if (m_pathfinders.size() == mostMeshes)
            m_pathfinders.erase(m_pathfinders.begin());
        m_pathfinders.push_back(std::make_unique<Pathfinder>(settings, std::bind_front(&Scenery::collect, &m_scenery)));
    }
    return *m_pathfinders.back();
}

void Navigation::draw(std::vector<DrawLine>& lines) const
{
    for (const auto& pathfinder : m_pathfinders)
        pathfinder->mesh().draw(lines);
}

void Navigation::catchUp()
{
    const auto followBranch = [this](Slot root) {
        for (Slot slot = root; slot != noSlot && m_world.isAlive(root); slot = m_world.next(slot, root)) {
            if (m_physics.collider(slot))
                follow(slot);
        }
    };
    m_physics.colliderChanges().drain(m_colliderChanges, [this](Slot slot) { follow(slot); });
    m_world.column<Transform>().changes().drain(m_transformChanges, followBranch);
    m_world.structureChanges().drain(m_structureChanges, followBranch);
    std::ranges::for_each(m_walkers.takeChanges(), followBranch);
    for (const Slot slot : m_goals.takeChanges())
        follow(slot);
    for (const Bounds& area : m_scenery.takeChanges()) {
        for (const auto& pathfinder : m_pathfinders)
            pathfinder->mesh().forget(area);
    }
}

void Navigation::follow(Slot slot)
{
    const Collider* collider = m_physics.collider(slot);
    const bool isWalkway = collider && collider->kind() == BodyKind::Walkway;
    if (collider && collider->object() && isScenery(collider->kind(), collider->setup().isGhost)
        && (isWalkway || !isExempt(slot)))
        m_scenery.put(slot, collider->setup().recipe, Placement::of(collider->object()), isWalkway);
    else
        m_scenery.remove(slot);
}

bool Navigation::isExempt(Slot slot) const
{
    for (Slot above = slot; above != noSlot; above = m_world.parentOf(above)) {
        if (m_walkers.has(above))
            return true;
    }
    return m_goals.has(slot);
}

NavMesh Navigation::settingsOf(Object walker)
{
    const Column<NavMesh>& all = m_world.column<NavMesh>();
    const bool edited = all.changes().any(m_settingChanges);
    if (m_world.sleepChanges().any(m_sleepChanges) || edited) {
        std::vector<Slot> offered;
        std::ranges::copy_if(all.owners(), std::back_inserter(offered),
                             [&](Slot slot) { return all.read(slot).shared; });
        const Slot first = firstAwake(m_world, offered);
        m_shared = first == noSlot ? NavMesh() : all.read(first);
    }
    const auto* own = walker.find<NavMesh>();
    return own ? *own : m_shared;
}

} // namespace kiln::navigation
