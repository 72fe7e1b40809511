#pragma once

#include "core/reflect/FieldKey.h"
#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct PrefabLink {
    static inline const FieldKey prefabKey = FieldKey::bare("prefab");
    static inline const FieldKey overridesKey = FieldKey::bare("overrides");

    Name prefab;
    Name overrides;

    static void describe(TypeBuilder<PrefabLink>& type)
    {
        type.name("Prefab").bareKeys().doc("Makes the object a copy of a prefab, whose values its own override.");
        type.field("prefab", &PrefabLink::prefab)
            .asset(AssetKind::Prefab)
            .doc("The object stands for this file's root.");
        type.field("overrides", &PrefabLink::overrides)
            .when("prefab", {""})
            .doc("On a child of an instance: the id, in the prefab, of the part that this object stands for.");
    }
};

} // namespace kiln
