#include "core/scene/EditRelations.h"

namespace kiln {
namespace {

/// The object that the edit puts something below, or else an empty id.
ObjectId parentGivenBy(const Edit& edit)
{
    if (const auto* add = std::get_if<AddObjects>(&edit); add && !add->objects.empty())
        return add->objects.front().parent;
    const auto* move = std::get_if<MoveObject>(&edit);
    return move ? move->parent : ObjectId();
}

} // namespace

std::optional<ValuePlace> placeSetBy(const Edit& edit)
{
    if (const auto* set = std::get_if<SetField>(&edit))
        return ValuePlace(false, &set->object.text(), &set->key.group.text(), &set->key.field.text());
    if (const auto* set = std::get_if<SetMaterialField>(&edit))
        return ValuePlace(true, &set->file.text(), &set->key.group.text(), &set->key.field.text());
    if (const auto* set = std::get_if<SetFileText>(&edit))
        return ValuePlace(true, &set->file.text(), nullptr, nullptr);
    return std::nullopt;
}

Name fileSetBy(const Edit& edit)
{
    if (const auto* set = std::get_if<SetMaterialField>(&edit))
        return set->file;
    const auto* set = std::get_if<SetFileText>(&edit);
    return set ? set->file : Name();
}

Edit fittedTo(const Scene& scene, Edit edit)
{
    if (auto* add = std::get_if<AddObjects>(&edit); add && !add->objects.empty()) {
        ObjectId& parent = add->objects.front().parent;
        if (!scene.find(parent))
            parent = {};
        if (!scene.checkPlace(parent, add->before))
            add->before = {};
    } else if (auto* move = std::get_if<MoveObject>(&edit); move && !scene.checkPlace(move->parent, move->before)) {
        move->before = {};
    }
    return edit;
}

bool wouldTakeBack(const Scene& scene, const Edit& edit, const Edit& other)
{
    if (const auto* remove = std::get_if<RemoveObject>(&edit))
        return scene.isWithin(parentGivenBy(other), remove->object);
    if (const auto* move = std::get_if<MoveObject>(&edit)) {
        const auto* moved = std::get_if<MoveObject>(&other);
        return moved && moved->object == move->object;
    }
    const std::optional<ValuePlace> place = placeSetBy(edit);
    return place && place == placeSetBy(other);
}

AddObjects branchOf(const Scene& scene, ObjectId root)
{
    AddObjects branch;
    for (const ObjectId id : scene.subtree(root))
        branch.objects.push_back(*scene.find(id));
    return branch;
}

} // namespace kiln
