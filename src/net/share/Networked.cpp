#include "net/share/Networked.h"

#include "core/components/Attachment.h"
#include "core/components/PrefabLink.h"
#include "core/world/World.h"

#include <algorithm>

namespace kiln::net {
namespace {

/// The last pattern that fits either name decides.
bool passesPatterns(const StringList& patterns, std::string_view name, std::string_view group)
{
    bool passes = false;
    for (std::string_view pattern : patterns) {
        const bool excludes = pattern.starts_with('!');
        pattern.remove_prefix(excludes ? 1 : 0);
        const bool fits = pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1))
                                                 : pattern == name || pattern == group;
        passes = fits ? !excludes : passes;
    }
    return passes;
}

} // namespace

const Networked& Networked::of(const Object& object)
{
    static const Networked defaults;
    for (Object each = object; each; each = each.parent()) {
        if (const auto* own = each.find<Networked>())
            return *own;
    }
    return defaults;
}

bool Networked::sharesPose(const Object& object)
{
    const auto* attachment = object.find<Attachment>();
    return of(object).transform && (!attachment || attachment->bone.empty());
}

bool Networked::shares(FieldKey key) const
{
    static const std::array<Name, 3> ownGroups{"Transform", "Velocity", "Networked"};
    static const std::array ownKeys{PrefabLink::prefabKey, PrefabLink::overridesKey, ObjectKey::logic,
                                    FieldKey{"Life", "remaining"}};
    if (key.isProperty())
        return passesPatterns(properties, key.field.text(), key.field.text());
    if (std::ranges::count(ownGroups, key.group) > 0 || std::ranges::count(ownKeys, key) > 0)
        return false;
    if (fields.size() == 1 && fields.front() == "*")
        return true;
    return passesPatterns(fields, key.isComponent() ? key.group.text() : key.text(), key.group.text());
}

void Networked::describe(TypeBuilder<Networked>& type)
{
    type.name("Networked")
        .doc("[Shares](multiplayer.md) the object and all below it: the host runs them, and its guests follow.");
    type.field("transform", &Networked::transform).doc("Whether their position, rotation and scale are shared.");
    type.field("properties", &Networked::properties)
        .doc("[Patterns](multiplayer.md#what-is-shared) of the properties that are, such as `health` or `!_*`.");
    type.field("fields", &Networked::fields).doc("Likewise, of the fields, such as `Light` or `Mesh.visible`.");
    type.field("predict", &Networked::predict)
        .doc("For a player's object: whether it moves at once on that player's machine, ahead of the host.");
    type.field("local", &Networked::local).doc("Makes them each machine's own, though what is above them is shared.");
}

} // namespace kiln::net
