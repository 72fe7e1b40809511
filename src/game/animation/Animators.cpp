#include "game/animation/Animators.h"

#include "core/base/Text.h"
#include "logic/expression/Operand.h"

namespace kiln::animation {
namespace {

void writeTime(const Track& track, Slot slot)
{
    const Value* old = track.timeProperty->find(slot);
    const double time = track.playhead.time() * track.unitsPerSecond;
    logic::Evaluation evaluation;
    const std::optional<Value> value =
        logic::valueOf(time, old ? std::optional(old->type()) : std::nullopt, evaluation);
    if (value && (!old || *value != *old))
        track.timeProperty->ensure(slot) = *value;
}

} // namespace

void Animators::connect(const SceneInstance& instance, AssetCache& assets)
{
    m_models.emplace(instance, assets, ModelFinder::Loading::Wait);
}

Result<std::shared_ptr<const Model>> Animators::modelOf(Object object)
{
    const bool isHere = m_models && &object.world() == &m_world; // The game-wide object is not.
    const AssetCache::Asset<Model>* asset = isHere ? m_models->find(object.slot()) : nullptr;
    if (!asset)
        return Error{{}, concat(logic::labelOf(object), " has no Mesh.model")};
    return asset->data;
}

const Layers* Animators::layersOf(Slot slot) const
{
    const Layered* layered = m_layered.find(slot);
    return layered && layered->object ? &layered->layers : nullptr;
}

Layers& Animators::layersFor(Object object)
{
    Layered& layered = m_layered.ensure(object.slot());
    if (layered.object != object)
        layered = {object};
    m_busy.insert(object.slot());
    m_changes.mark(object.slot());
    return layered.layers;
}

void Animators::refresh()
{
    const Column<Animation>& animations = m_world.column<Animation>();
    animations.changes().drain(m_animationReader, [&](Slot slot) {
        const Animation* animation = animations.find(slot);
        if (!animation)
            return m_bases.remove(slot);
        BaseLayer& base = m_bases.ensure(slot);
        if (base.object == m_world.at(slot))
            base.follow(*animation);
        else
            base = {m_world.at(slot), *animation, animation->time};
        if (layersOf(slot)) // A layer that is over gives way if this has begun to play.
            m_busy.insert(slot);
    });
    m_world.structureChanges().drain(m_structureReader, [this](Slot slot) {
        if (!layersOf(slot)) {
            m_layered.remove(slot);
            m_busy.erase(slot);
        }
    });
}

void Animators::advance(float seconds)
{
    refresh();
    Column<Animation>& animations = m_world.column<Animation>();
    for (const Slot slot : m_bases.owners()) {
        BaseLayer& base = m_bases.write(slot);
        if (base.advance(m_world.isAsleep(slot) ? 0.0f : seconds))
            m_changes.mark(slot);
        if (base.seen.time != base.earlier)
            animations.write(slot).time = base.seen.time;
    }
    animations.changes().any(m_animationReader); // Those writes are no news.

    for (auto each = m_busy.begin(); each != m_busy.end();) {
        advanceLayers(*each, m_world.isAsleep(*each) ? 0.0f : seconds);
        each = m_layered.read(*each).layers.isAtRest() ? m_busy.erase(each) : std::next(each);
    }
}

void Animators::advanceLayers(Slot slot, float seconds)
{
    Layers& layers = m_layered.write(slot).layers;
    const BaseLayer* base = m_bases.find(slot);
    if (!layers.advance(seconds, base && base->seen.speed != 0.0f))
        return;
    m_changes.mark(slot);
    for (const auto& [layer, stack] : layers.all()) {
        const Track& track = *stack.back();
        if (track.timeProperty && (track.began || track.earlier != track.playhead.progress))
            writeTime(track, slot);
    }
}

} // namespace kiln::animation
