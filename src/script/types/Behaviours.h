#pragma once

#include "core/world/World.h"
#include "script/types/DeclaredTypes.h"

#include <kiln/module.h>

namespace kiln {
struct Tick;
}

namespace kiln::script {

class SceneScripts;

/// Calls the functions of one scene's script components and plugins' components.
class Behaviours {
public:
    explicit Behaviours(SceneScripts& scene) : m_scene(&scene) {}

    /// Ends those that were removed, starts those that are new, and updates those that are awake.
    void tick(const Tick& tick);
    /// Ends those of the objects that are about to go.
    void endDoomed(const Tick& tick);

private:
    struct Owner {
        Object object;
        KilnObject handle = 0; ///< Kept, since an object that has gone has none.
    };

    /// The objects for which one kind of component has started.
    struct Started {
        std::vector<Owner> bySlot;
        ChangeSet::Reader changes;
    };

    std::span<const DeclaredTypes::Component> components() const;
    void endRemoved(const DeclaredTypes::Component& component, const Tick& tick);
    void run(const DeclaredTypes::Component& component, const char* moment, std::span<const Owner> owners,
             const Tick& tick);

    SceneScripts* m_scene;
    std::unordered_map<Name, Started> m_started;
};

} // namespace kiln::script
