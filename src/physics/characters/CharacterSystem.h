#pragma once

#include "core/world/Tick.h"
#include "physics/StepListener.h"
#include "physics/characters/CharacterBody.h"
#include "physics/characters/Footings.h"
#include "physics/characters/Orders.h"

#include <map>

namespace kiln {

struct SceneContext;

/// Moves the bodies of the kind `character`, within the step of PhysicsSystem.
class CharacterSystem final : public System, private StepListener {
public:
    explicit CharacterSystem(const SceneContext& context);
    ~CharacterSystem() override;

    void tick(const Tick& tick) override;

private:
    void colliderAdded(Slot slot) override;
    void beforeStep(const Tick& tick) override;
    void afterStep(const Tick& tick) override;
    void dropFormerCharacters();

    World& m_world;
    Physics& m_physics;
    Orders<WalkOrders>& m_orders;
    Footings& m_footings;
    Cast& m_cast;
    std::map<Slot, CharacterBody> m_characters; ///< One outlasts a change of shape, as in a crouch.
    ChangeSet::Reader m_velocityChanges;
    std::vector<Slot> m_launched; ///< Sorted.
};

} // namespace kiln
