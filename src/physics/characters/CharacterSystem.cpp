#include "physics/characters/CharacterSystem.h"

#include "core/components/Velocity.h"
#include "game/SceneContext.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"

#include <algorithm>

namespace kiln {

CharacterSystem::CharacterSystem(const SceneContext& context)
    : m_world(context.world)
    , m_physics(m_world.service<Physics>())
    , m_orders(m_world.service<Orders<WalkOrders>>())
    , m_footings(m_world.service<Footings>())
    , m_cast(m_world.service<Cast>())
{
    m_cast.finder = [this](Object object) -> Predictable* {
        const auto found = m_characters.find(object.slot());
        return found != m_characters.end() && found->second.object() == object ? &found->second : nullptr;
    };
    m_physics.addListener(*this);
}

CharacterSystem::~CharacterSystem()
{
    m_physics.removeListener(*this);
    m_cast.finder = {};
}

/// Orders that found no step, because time stands still, must not pile up.
void CharacterSystem::tick(const Tick& /*tick*/)
{
    m_orders.clear();
}

void CharacterSystem::colliderAdded(Slot slot)
{
    const Collider& collider = *m_physics.collider(slot);
    if (const auto old = m_characters.find(slot); old != m_characters.end() && !old->second.object()) {
        m_characters.erase(old);
        m_footings.clear(slot);
    }
    if (collider.kind() == BodyKind::Character)
        m_characters.try_emplace(slot, m_physics, collider.object());
}

void CharacterSystem::beforeStep(const Tick& tick)
{
    dropFormerCharacters();
    if (m_characters.empty())
        return;
    m_launched.clear();
    m_world.column<Velocity>().changes().drain(m_velocityChanges, [this](Slot slot) { m_launched.push_back(slot); });
    for (auto& [slot, character] : m_characters)
        character.takeEdits(tick.seconds, std::ranges::binary_search(m_launched, slot));
}

void CharacterSystem::afterStep(const Tick& tick)
{
    if (m_characters.empty())
        return;
    for (auto& [slot, character] : m_characters) {
        character.move(m_orders.of(character.object()), tick.seconds);
        if (const std::optional<Touch>& ground = character.ground())
            m_footings.set(slot, ground->object, ground->point, ground->normal);
        else
            m_footings.clear(slot);
    }
    m_world.column<Velocity>().changes().any(m_velocityChanges); // Those were the step's own writes.
}

void CharacterSystem::dropFormerCharacters()
{
    std::erase_if(m_characters, [this](const auto& entry) {
        const auto& [slot, character] = entry;
        const Collider* collider = m_physics.collider(slot);
        if (collider && collider->kind() == BodyKind::Character)
            return false;
        m_footings.clear(slot);
        // Frozen or carried, it has stopped. As a dynamic body it goes on.
        if (collider && collider->kind() != BodyKind::Dynamic)
            character.object().template write<Velocity>() = {};
        return true;
    });
}

} // namespace kiln
