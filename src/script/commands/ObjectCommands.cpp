// Finding, adding and placing objects.

#include "core/base/Text.h"
#include "core/components/Camera.h"
#include "core/components/Identity.h"
#include "core/components/Light.h"
#include "core/interface/Cards.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/world/ActiveCamera.h"
#include "core/world/WorldSpace.h"
#include "game/scenes/SceneStack.h"
#include "game/scenes/Spawner.h"
#include "script/SceneScripts.h"
#include "script/bge/Bge.h"
#include "script/commands/Command.h"

namespace kiln::script {
namespace {

bool isSeenByScripts(Object object)
{
    const Bge* old = object ? object.find<Bge>() : nullptr;
    return object && (!old || (old->kind != Bge::Kind::World && old->kind != Bge::Kind::Part));
}

/// Those below `root`, or all, in scene order.
Datum listBelow(const Request& request, Slot root, bool isDeep)
{
    World& world = request.world();
    Datum::List found;
    for (Slot slot = root == noSlot ? world.first() : world.next(root, root); slot != noSlot;
         slot = world.next(slot, root)) {
        if ((isDeep || world.parentOf(slot) == root) && isSeenByScripts(world.at(slot)))
            found.push_back(request.datumOf(world.at(slot)));
    }
    return found;
}

Result<Datum> findNamed(const Request& request)
{
    World& world = request.world();
    request.scene.runtime->objects.refresh();
    Slot first = noSlot;
    for (const Slot slot : request.scene.runtime->objects.named(request.text(0)).members()) {
        if (isSeenByScripts(world.at(slot)) && (first == noSlot || world.comesBefore(slot, first)))
            first = slot;
    }
    return request.datumOf(world.at(first));
}

Result<Datum> findWorldObject(const Request& request)
{
    const Column<Bge>& column = request.world().column<Bge>();
    const auto found =
        std::ranges::find(column.owners(), Bge::Kind::World, [&](Slot slot) { return column.read(slot).kind; });
    return found == column.owners().end() ? Datum() : request.datumOf(request.world().at(*found));
}

/// Its name, what it is, and whether it is a member of a group.
Result<Datum> describeObject(const Request& request)
{
    const Object object = request.object(0);
    const Bge old = object.find<Bge>() ? object.read<Bge>() : Bge();
    const char* kind = object.find<Camera>()             ? "camera"
                       : object.find<Light>()            ? "light"
                       : object.find<WorldText>()        ? "text"
                       : old.kind == Bge::Kind::Armature ? "armature"
                       : old.kind == Bge::Kind::NavMesh  ? "navmesh"
                                                         : "plain";
    return Datum(Datum::List{Value(object.name()), Value(kind), Value(old.isMember)});
}

Result<Datum> spawn(const Request& request)
{
    const Result<Object> added = request.world().service<Spawner>().addNow({.path = request.text(0)});
    return added ? Result<Datum>(request.datumOf(*added)) : added.error();
}

Result<Datum> createEmpty(const Request& request)
{
    World& world = request.world();
    if (world.size() >= PrefabLibrary::maxObjects)
        return Error{{}, concat("a scene cannot have more than ", PrefabLibrary::maxObjects, " objects")};
    std::size_t serial = world.size();
    while (world.find(concat("made#", serial)))
        ++serial;
    const Object made = world.create(concat("made#", serial), request.object(1));
    made.write<Identity>().name = request.text(0);
    made.write<Bge>().kind = Bge::Kind::Part;
    return request.datumOf(made);
}

/// The keys and values of a prefab's root, in turn.
Result<Datum> readPrefab(const Request& request)
{
    const Result<const Prefab*> prefab =
        request.world().service<SceneSeat>().scene->stage().prefabs().find(request.text(0));
    if (!prefab)
        return prefab.error();
    Datum::List all;
    Record root;
    (*prefab)->parts.front().addTo(root);
    for (const Record::Entry& entry : root.entries())
        all.insert(all.end(),
                   {Value(concat(entry.key.group, entry.key.group.empty() ? "" : ".", entry.key.field)), entry.value});
    return Datum(all);
}

/// In the world, or else in the parent.
Result<Datum> readPose(const Request& request)
{
    return poseDatum(request.flag(1) ? worldTransform(request.object(0)) : request.object(0).read<Transform>());
}

Result<Datum> writeRotation(const Request& request)
{
    const glm::quat turn = glm::normalize(glm::quat(static_cast<float>(request.number(2)), request.vector(3)));
    if (!std::isfinite(turn.w))
        return Error{{}, "that is no rotation"};
    if (request.flag(1))
        setWorldRotation(request.object(0), turn);
    else
        request.object(0).write<Transform>().rotation = turn;
    return Datum();
}

} // namespace

std::span<const Command> objectCommands()
{
    using In = const Request&;
    using Out = Result<Datum>;
    static constexpr Command all[]{
        {"objects", "", [](In in) -> Out { return listBelow(in, noSlot, true); }},
        {"below", "OB", [](In in) -> Out { return listBelow(in, in.object(0).slot(), in.flag(1)); }},
        {"named", "T", findNamed},
        {"world_object", "", findWorldObject},
        {"active_camera", "", [](In in) -> Out { return in.datumOf(in.world().at(findActiveCamera(in.world()))); }},
        {"describe", "O", describeObject},
        {"spawn", "T", spawn},
        {"last_added", "O",
         [](In in) -> Out { return in.datumOf(in.world().service<Spawner>().lastAddedBy(in.object(0))); }},
        {"create", "TA", createEmpty},
        {"prefab", "T", readPrefab},
        {"pose", "OB", readPose},
        {"set_rotation", "OBNV", writeRotation},
    };
    return all;
}

} // namespace kiln::script
