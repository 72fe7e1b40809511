#pragma once

#include "import/legacy/ImportReport.h"
#include "import/legacy/assets/Allowance.h"
#include "import/legacy/assets/mesh/Copies.h"
#include "import/legacy/assets/mesh/Subdivision.h"

namespace kiln::legacy::assets {

struct EdgeSplit {
    float radians = 0.0f;
    bool splitsSharp = false;

    bool operator==(const EdgeSplit&) const = default;
};

/// All that a modifier's result depends on besides the mesh, so that objects whose modifiers are equal can share it.
using Modifier = std::variant<Mirror, Row, Shell, Subdivision, EdgeSplit>;

/// Those of an Object's modifiers that a game showed.
std::vector<Struct> activeModifiers(Struct object);

/// Reports those that are not converted, apart from Armature. `groups` names the object's vertex groups.
std::vector<Modifier> readModifiers(Struct object, const StringList& groups, ImportReport& report);

/// False if the mesh would have grown too large, so that some were applied in part or not at all.
bool applyModifiers(Polygons& polygons, std::span<const Modifier> modifiers, Allowance& growth);

} // namespace kiln::legacy::assets
