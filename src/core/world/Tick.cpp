#include "core/world/Tick.h"

#include "core/input/Input.h"
#include "core/world/World.h"

namespace kiln {

const Input& Tick::inputOf(const Object& object) const
{
    static const Input idle;
    const Standing standing = object ? object.standing() : Standing();
    if (!standing.isOthers)
        return input;
    return standing.player < guests.size() && guests[standing.player] ? *guests[standing.player] : idle;
}

} // namespace kiln
