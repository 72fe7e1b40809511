#include "tools/merge/mergers/TwinOverrides.h"

#include "core/base/Text.h"
#include "core/components/PrefabLink.h"

namespace kiln::merging {
namespace {

/// The part that an object overrides, if only its own side has the object.
const Value* newlyOverridden(const SceneObject& object, const Scene& base, const Scene& other)
{
    const Value* part = object.record.find(PrefabLink::overridesKey);
    return part && *part != Value("") && !base.find(object.id) && !other.find(object.id) ? part : nullptr;
}

} // namespace

std::optional<JoinedOverrides> joinTwinOverrides(const Scene& base, const Scene& ours, const Scene& theirs)
{
    const auto placeOf = [](ObjectId parent, const Value& part) { return concat(part.toml(), parent); };
    std::unordered_map<std::string, ObjectId> oursByPlace;
    for (const ObjectId id : ours.subtree({})) {
        if (const Value* part = newlyOverridden(*ours.find(id), base, theirs))
            oursByPlace.emplace(placeOf(ours.find(id)->parent, *part), id);
    }
    if (oursByPlace.empty())
        return std::nullopt;

    JoinedOverrides joined{base, {}};
    joined.theirs.header = theirs.header;
    joined.theirs.footer = theirs.footer;
    std::unordered_map<ObjectId, ObjectId> ourIds;
    for (const ObjectId id : theirs.subtree({})) {
        SceneObject object = *theirs.find(id);
        if (const auto renamed = ourIds.find(object.parent); renamed != ourIds.end())
            object.parent = renamed->second;
        const Value* part = newlyOverridden(object, base, ours);
        const auto twin = part ? oursByPlace.find(placeOf(object.parent, *part)) : oursByPlace.end();
        // This fails for a second twin, and where the instance itself is new.
        if (twin != oursByPlace.end()
            && joined.base.insert({twin->second, object.parent, {{PrefabLink::overridesKey, *part}}}))
            object.id = ourIds[id] = twin->second;
        [[maybe_unused]] const Result<> inserted = joined.theirs.insert(std::move(object));
        assert(inserted);
    }
    return ourIds.empty() ? std::nullopt : std::optional(std::move(joined));
}

} // namespace kiln::merging
