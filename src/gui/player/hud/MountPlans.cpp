#include "gui/player/hud/MountPlans.h"

#include "core/components/Camera.h"
#include "core/components/Hud.h"
#include "core/interface/Cards.h"
#include "core/world/ScreenLayout.h"
#include "game/Game.h"

#include <algorithm>

namespace kiln {
namespace {

const std::vector<const ComponentType*>& shownComponents()
{
    static const std::vector<const ComponentType*> all{
        &componentType<Panel>(),    &componentType<Hud>(),       &componentType<HudImage>(), &componentType<HudBar>(),
        &componentType<HudLabel>(), &componentType<HudButton>(), &componentType<HudMenu>()};
    return all;
}

bool showsAny(World& world, Slot slot)
{
    return std::ranges::any_of(shownComponents(),
                               [&](const ComponentType* each) { return world.column(*each).has(slot); });
}

Slot menuAbove(Object object)
{
    for (Object above = object.parent(); above; above = above.parent()) {
        if (above.find<HudMenu>())
            return above.slot();
    }
    return noSlot;
}

void planElement(HudMount::Plan plan, const ScreenLayout& layout, std::vector<HudMount::Plan>& plans)
{
    const Object object = plan.owner.get();
    if (plan.component != &componentType<HudMenu>())
        plan.menu = menuAbove(object);
    if (plan.menu != noSlot || object.get({plan.component->type->name, "anchor"}) != Value("object"))
        return plans.push_back(std::move(plan));
    for (const Slot camera : layout.sharing()) {
        plan.camera = camera;
        plans.push_back(plan);
    }
}

void planObject(const LiveObject& owner, const ScreenLayout& layout, std::vector<HudMount::Plan>& plans)
{
    const Object object = owner.get();
    for (const ComponentType* component : shownComponents()) {
        if (!object.world().column(*component).has(object.slot()))
            continue;
        // Of another player's interfaces, only those are seen that are in the world, such as a name over a head.
        if (object.standing().isOthers && component != &componentType<Panel>()
            && object.get({component->type->name, "anchor"}) != Value("object"))
            continue;
        HudMount::Plan plan{owner, component};
        if (component == &componentType<Hud>()) {
            plan.source = object.read<Hud>().source;
            plan.widget = object.read<Hud>().widget;
        } else if (component == &componentType<Panel>()) {
            plan.source = object.read<Panel>().source;
            plan.widget = object.read<Panel>().widget;
            plan.isOpaque = !object.read<Panel>().transparent;
        } else {
            planElement(plan, layout, plans);
        }
        if (!plan.source.empty() || !plan.widget.empty())
            plans.push_back(std::move(plan));
    }
}

} // namespace

bool MountPlans::isNeededBy(Game& game)
{
    return std::ranges::any_of(game.scenes().all(), [](const std::shared_ptr<RunningScene>& scene) {
        return std::ranges::any_of(shownComponents(), [&](const ComponentType* each) {
            return !scene->stage().world().column(*each).owners().empty();
        });
    });
}

bool MountPlans::mayHaveChanged(Game& game)
{
    bool changed = std::erase_if(m_watches, [](const Watch& watch) { return watch.scene.expired(); }) > 0;
    for (const std::shared_ptr<RunningScene>& scene : game.scenes().all()) {
        auto watch = std::ranges::find(m_watches, scene, [](const Watch& each) { return each.scene.lock(); });
        if (watch == m_watches.end())
            watch = m_watches.insert(watch, {scene, std::vector<ChangeSet::Reader>(shownComponents().size())});
        World& world = scene->stage().world();
        for (std::size_t index = 0; index < shownComponents().size(); ++index)
            changed |= world.column(*shownComponents()[index]).changes().any(watch->components[index]);
        changed |= world.column<Camera>().changes().any(watch->cameras);
        const auto note = [&](Slot slot) {
            changed = changed || showsAny(world, slot) || world.column<Camera>().has(slot);
        };
        world.structureChanges().drain(watch->structure, note);
        world.sleepChanges().drain(watch->sleep, note);
    }
    return changed;
}

std::vector<HudMount::Plan> MountPlans::list(Game& game)
{
    std::vector<HudMount::Plan> plans;
    for (const std::shared_ptr<RunningScene>& scene : game.scenes().all()) {
        World& world = scene->stage().world();
        std::vector<bool> shows(world.slotCount());
        for (const ComponentType* component : shownComponents()) {
            for (const Slot slot : world.column(*component).owners())
                shows[slot] = !world.isAsleep(slot);
        }
        const ScreenLayout layout(world);
        for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
            if (shows[slot])
                planObject({world.at(slot), scene}, layout, plans);
        }
    }
    return plans;
}

} // namespace kiln
