#include "script/calls/Snapshot.h"

#include "script/SceneScripts.h"

namespace kiln::script {

std::shared_ptr<const Snapshot> Freezer::freeze(SceneScripts& scene, const Tick& tick)
{
    if (m_latest)
        return m_latest;
    World& world = scene.world;
    m_bySlot.resize(world.slotCount());
    const auto forget = [this](Slot slot) { m_bySlot[slot].reset(); };
    world.structureChanges().drain(m_structure, forget);

    for (const ComponentType& component : ComponentRegistry::instance().all())
        world.column(component).changes().drain(m_components[component.index], forget);
    m_properties.resize(world.propertyNames().size());
    for (std::size_t index = 0; index < m_properties.size(); ++index)
        world.findProperty(world.propertyNames()[index])->changes().drain(m_properties[index], forget);

    for (Slot slot = 0; slot < m_bySlot.size(); ++slot) {
        if (const Object object = m_bySlot[slot] ? Object() : world.at(slot))
            m_bySlot[slot] = std::make_shared<const FrozenObject>(
                FrozenObject{scene.handles.of(object), object.id(), world.parentOf(slot), object.snapshot()});
    }
    const Object game = scene.runtime->globals;
    return m_latest = std::make_shared<const Snapshot>(Snapshot{
               tick.number, tick.time, tick.seconds, {Handles::game, game.id(), noSlot, game.snapshot()}, m_bySlot});
}

} // namespace kiln::script
