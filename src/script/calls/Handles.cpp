#include "script/calls/Handles.h"

#include "script/SceneScripts.h"

#include <atomic>

namespace kiln::script {

Handles::Handles(SceneScripts& scene) : m_scene(&scene) {}

KilnObject Handles::of(Object object)
{
    if (!object || &object.world() != &m_scene->world)
        return object == m_scene->runtime->globals ? game : 0;
    if (object.slot() >= m_bySlot.size())
        m_bySlot.resize(m_scene->world.slotCount());
    auto& [known, handle] = m_bySlot[object.slot()];
    if (known != object) {
        static std::atomic<KilnObject> serial = 0;
        known = object;
        handle = ++serial << slotBits | object.slot();
    }
    return handle;
}

Object Handles::find(KilnObject handle) const
{
    if (handle == game)
        return m_scene->runtime->globals;
    const Slot slot = slotOf(handle);
    return slot < m_bySlot.size() && m_bySlot[slot].second == handle ? m_bySlot[slot].first : Object();
}

} // namespace kiln::script
