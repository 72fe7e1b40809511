#include "game/scenes/SceneChange.h"

#include "core/components/Attachment.h"
#include "core/components/Life.h"
#include "core/prefab/Expansion.h"
#include "core/world/WorldSpace.h"
#include "game/draw/Stage.h"
#include "game/filters/PlacedFilters.h"
#include "game/materials/Retouches.h"

#include <unordered_set>

namespace kiln {
namespace {

bool isPersistent(Object object)
{
    const Life* life = object.find<Life>();
    return life && life->persistent;
}

bool isCarriedOver(Object object)
{
    while (object && !isPersistent(object))
        object = object.parent();
    return static_cast<bool>(object);
}

/// Destroys the last first, so that the next objects get the slots in their order, as in a new World.
void removeAllBut(World& world, bool (*stays)(Object))
{
    std::vector<Object> leaving;
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        if (!stays(world.at(slot)))
            leaving.push_back(world.at(slot));
    }
    for (; !leaving.empty(); leaving.pop_back())
        world.destroy(leaving.back());
    world.service<PlacedFilters>().clear();
    world.service<Retouches>().clear();
}

} // namespace

void changeScene(Stage& stage, const Scene& scene)
{
    World& world = stage.world();
    std::vector<Object> survivors;
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        if (isPersistent(world.at(slot)))
            survivors.push_back(world.at(slot));
    }
    std::unordered_set<ObjectId> ids;
    std::unordered_set<std::string> names;
    for (const Object survivor : survivors) {
        ids.insert(survivor.id());
        names.insert(survivor.name());
        if (survivor.parent() && !isCarriedOver(survivor.parent())) {
            reparentInPlace(survivor, {});
            world.column<Attachment>().remove(survivor.slot());
        }
    }
    names.erase("");
    removeAllBut(world, isCarriedOver);

    const auto livesOn = [&, persistent = FieldKey{"Life", "persistent"}](const Part& part) {
        if (const Value* flag = part.find(persistent); !flag || *flag != Value(true))
            return false;
        const Value* value = part.find(ObjectKey::name);
        const std::string* text = value ? value->getIf<std::string>() : nullptr;
        return ids.contains(part.id()) || (text && names.contains(*text));
    };
    stage.materials().textures().restart();
    stage.materials().setChanges({});
    stage.instance().setScene(scene);
    stage.instance().add(expand(scene, {}, &stage.prefabs()), {}, livesOn);
}

void removeAllObjects(World& world)
{
    removeAllBut(world, [](Object) { return false; });
}

} // namespace kiln
