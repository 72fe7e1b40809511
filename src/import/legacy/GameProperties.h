#pragma once

#include "core/reflect/Value.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy {

struct GameProperty {
    std::string name;
    Value value;
    bool isTimer = false;
};

/// In order, each name once.
std::vector<GameProperty> propertiesOf(Struct object);
std::optional<GameProperty> findProperty(Struct object, const std::string& name);

} // namespace kiln::legacy
