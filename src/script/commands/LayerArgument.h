#pragma once

#include "physics/Physics.h"
#include "script/commands/Command.h"

namespace kiln::script {

/// Of a list of layers' names.
inline Result<LayerMask> maskAt(const Request& request, std::size_t index)
{
    const Value names = request.arguments[index].value().value_or(false);
    if (!names.getIf<StringList>())
        return Error{{}, "this needs the names of layers"};
    if (const std::optional<LayerMask> mask = request.world().service<Physics>().layers().mask(names.get<StringList>()))
        return *mask;
    return Error{{}, Layers::tooMany()};
}

} // namespace kiln::script
