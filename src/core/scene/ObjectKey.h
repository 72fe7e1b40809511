#pragma once

#include "core/reflect/FieldKey.h"

namespace kiln {

/// The keys of an object that much code names.
struct ObjectKey {
    static inline const FieldKey name = FieldKey::bare("name");
    static inline const FieldKey tags = FieldKey::bare("tags");
    /// In a file this is a key like the others. A Scene holds it as SceneObject::parent.
    static inline const FieldKey parent = FieldKey::bare("parent");

    static inline const FieldKey position{"Transform", "position"};
    static inline const FieldKey rotation{"Transform", "rotation"};
    static inline const FieldKey scale{"Transform", "scale"};

    static inline const FieldKey logic = FieldKey::bare("logic");
    static inline const FieldKey logicSets = FieldKey::bare("logic_sets");
    static inline const FieldKey logicSetsOff = FieldKey::bare("logic_sets_off");
};

} // namespace kiln
