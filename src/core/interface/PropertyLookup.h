#pragma once

#include "core/interface/Elements.h"
#include "core/world/World.h"

namespace kiln {

/// Finds the object whose property a PropertySource names, and remembers it while it lasts.
class PropertyLookup {
public:
    /// `globals` may be no object, as outside a game. Null if there is no such property now.
    const Value* find(const PropertySource& source, Object user, Object globals);

private:
    Object m_named;
    std::string m_missing; ///< A name that was not found when the World had `m_searchedSize` objects.
    std::size_t m_searchedSize = 0;
};

} // namespace kiln
