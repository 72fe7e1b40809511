#include "tools/git/RestoreObject.h"

#include "core/scene/SceneEdits.h"

#include <algorithm>
#include <unordered_set>

namespace kiln::git {
namespace {

/// The nearest siblings before and after an object in `scene` that are also its parent's children in `other`.
std::pair<ObjectId, ObjectId> sharedNeighbours(const Scene& scene, const Scene& other, ObjectId id)
{
    const ObjectId parent = scene.find(id)->parent;
    std::vector<ObjectId> siblings = scene.children(parent);
    std::erase_if(siblings, [&](ObjectId each) {
        const SceneObject* there = other.find(each);
        return each != id && (!there || there->parent != parent);
    });
    const auto place = std::ranges::find(siblings, id);
    return {place == siblings.begin() ? ObjectId() : place[-1], place + 1 == siblings.end() ? ObjectId() : place[1]};
}

/// The sibling in `now` that it goes before, to follow the one that it followed `then`.
ObjectId oldPlace(const Scene& now, const Scene& then, ObjectId id)
{
    const ObjectId previous = sharedNeighbours(then, now, id).first;
    const std::vector<ObjectId>& siblings = now.children(then.find(id)->parent);
    const ObjectId next = !previous.empty() ? now.nextSibling(previous) : siblings.empty() ? ObjectId() : siblings[0];
    return next == id ? now.nextSibling(id) : next;
}

/// A missing object, below those of its parents that are missing too.
AddObjects bringBack(const Scene& now, const Scene& then, ObjectId id)
{
    AddObjects add;
    for (ObjectId each = id; !each.empty() && !now.find(each); each = then.find(each)->parent)
        add.objects.push_back(*then.find(each));
    std::ranges::reverse(add.objects);
    add.before = oldPlace(now, then, add.objects.front().id);
    return add;
}

Edits undoRemoving(const Scene& now, const Scene& then, ObjectId id)
{
    AddObjects add = bringBack(now, then, id);
    std::unordered_set<ObjectId> added{id};
    for (const ObjectId each : then.subtree(id)) {
        if (!now.find(each) && added.contains(then.find(each)->parent) && added.insert(each).second)
            add.objects.push_back(*then.find(each));
    }
    return {std::move(add)};
}

Edits undoAdding(const Scene& now, const Scene& then, ObjectId id)
{
    std::vector<ObjectId> older = now.subtree(id);
    std::erase_if(older, [&then](ObjectId each) { return !then.find(each); });
    Edits edits = reparentObjects(now, older, now.find(id)->parent, id);
    edits.emplace_back(RemoveObject{id});
    return edits;
}

Edits undoChanging(const Scene& now, const Scene& then, ObjectId id)
{
    const SceneObject& current = *now.find(id);
    const SceneObject& old = *then.find(id);
    Edits edits;
    for (const Record::Entry& entry : current.record.entries()) {
        if (!old.record.find(entry.key))
            edits.emplace_back(SetField{id, entry.key, std::nullopt});
    }
    for (const Record::Entry& entry : old.record.entries()) {
        if (const Value* value = current.record.find(entry.key); !value || *value != entry.value)
            edits.emplace_back(SetField{id, entry.key, entry.value});
    }

    if (!old.parent.empty() && !now.find(old.parent)) {
        edits.emplace_back(bringBack(now, then, old.parent));
        edits.emplace_back(MoveObject{id, old.parent, {}});
        return edits;
    }
    // With one neighbour still there, it is the other that has moved.
    const auto [previous, next] = sharedNeighbours(now, then, id);
    const auto [oldPrevious, oldNext] = sharedNeighbours(then, now, id);
    if (current.parent != old.parent || (previous != oldPrevious && next != oldNext))
        edits.emplace_back(MoveObject{id, old.parent, oldPlace(now, then, id)});
    return edits;
}

} // namespace

Edits restoreObject(const Scene& now, const Scene& then, ObjectId id)
{
    if (now.find(id))
        return then.find(id) ? undoChanging(now, then, id) : undoAdding(now, then, id);
    return then.find(id) ? undoRemoving(now, then, id) : Edits();
}

} // namespace kiln::git
