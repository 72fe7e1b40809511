#include "game/animation/AnimationSystem.h"

#include "core/bones/BoneScale.h"
#include "game/animation/Animators.h"
#include "game/animation/SavedLayers.h"

namespace kiln::animation {
namespace {

glm::vec3 grownScale(Object object, glm::vec3 growth)
{
    const glm::vec3 present = object.read<Transform>().scale;
    const auto& seen = object.read<BoneScale>();
    const glm::vec3 own = seen.given.value_or(present) == present ? seen.scale : present;
    if (seen.scale != own || seen.given != own * growth)
        object.write<BoneScale>() = {own, own * growth};
    return own * growth;
}

} // namespace

AnimationSystem::AnimationSystem(const SceneContext& context)
    : m_world(context.world)
    , m_animators(context.world.service<Animators>())
    , m_fields(context.world)
    , m_rigger(context.instance, context.assets, context.diagnostics, ModelFinder::Loading::Wait)
    , m_attachments(context.instance, context.assets, context.diagnostics, ModelFinder::Loading::Wait)
{
    m_animators.connect(context.instance, context.assets);
}

void AnimationSystem::refresh()
{
    m_animators.refresh();
    m_fields.followEdits();
    m_rigger.update();
    carryAttached();
}

void AnimationSystem::tick(const Tick& tick)
{
    m_animators.advance(tick.seconds);
    m_fields.update();
    m_rigger.update();
    carryAttached();
}

void AnimationSystem::save(const Object& object, Record& record) const
{
    if (const Layers* layers = m_animators.layersOf(object.slot()))
        saveLayers(*layers, record);
    m_fields.save(object, record);
}

void AnimationSystem::restore(const Object& object, const Record& record)
{
    if (hasSavedLayers(record))
        restoreLayers(m_animators.layersFor(object), record);
    m_fields.restore(object, record);
}

void AnimationSystem::carryAttached()
{
    m_attachments.update();
    Column<Transform>& transforms = m_world.column<Transform>();
    for (const auto& [slot, seat] : m_attachments.seats()) {
        if (!seat.isFound)
            continue;
        const Transform seated{seat.position, seat.rotation,
                               seat.growth ? grownScale(m_world.at(slot), *seat.growth) : transforms.read(slot).scale};
        if (seated != transforms.read(slot))
            transforms.write(slot) = seated;
    }
}

} // namespace kiln::animation
