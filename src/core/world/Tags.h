#pragma once

#include "core/components/Identity.h"
#include "core/world/World.h"

#include <algorithm>

namespace kiln {

inline bool hasTag(Object object, std::string_view tag)
{
    const StringList& tags = object.read<Identity>().tags;
    return std::ranges::find(tags, tag) != tags.end();
}

/// The test behind a brick's `with:`, where the empty tag takes every object.
inline bool passesFilter(Object object, std::string_view tag)
{
    return tag.empty() || hasTag(object, tag);
}

} // namespace kiln
