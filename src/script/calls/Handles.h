#pragma once

#include "core/world/World.h"
#include "script/calls/Datum.h"

namespace kiln::script {

class SceneScripts;

/// Numbers for one scene's objects, which a module may keep for as long as it likes. No two objects get the same.
class Handles {
public:
    /// The object with the game-wide properties.
    static constexpr KilnObject game = 1;

    explicit Handles(SceneScripts& scene);

    static Slot slotOf(KilnObject handle) { return static_cast<Slot>(handle & slotMask); }

    /// 0 for an object that has ended, or is of another scene.
    KilnObject of(Object object);
    Datum datumOf(Object object)
    {
        const KilnObject handle = of(object);
        return handle == 0 ? Datum() : Handle{handle};
    }
    /// False if it has ended, or is of another scene.
    Object find(KilnObject handle) const;

private:
    static constexpr int slotBits = 24;
    static constexpr KilnObject slotMask = (KilnObject{1} << slotBits) - 1;

    SceneScripts* m_scene;
    std::vector<std::pair<Object, KilnObject>> m_bySlot;
};

} // namespace kiln::script
