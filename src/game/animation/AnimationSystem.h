#pragma once

#include "core/world/Tick.h"
#include "game/SceneContext.h"
#include "game/animation/Attachments.h"
#include "game/animation/keyframes/FieldDriver.h"
#include "game/animation/rig/Rigger.h"

namespace kiln::animation {

/// Moves every clip on, writes keyed fields, follows constraints, and has attached objects follow their bones. Other
/// models are posed only if they are drawn.
class AnimationSystem final : public System {
public:
    explicit AnimationSystem(const SceneContext& context);

    void refresh() override;
    void tick(const Tick& tick) override;
    void save(const Object& object, Record& record) const override;
    void restore(const Object& object, const Record& record) override;

private:
    void carryAttached();

    World& m_world;
    Animators& m_animators;
    keyframes::FieldDriver m_fields;
    Rigger m_rigger;
    Attachments m_attachments;
};

} // namespace kiln::animation
