#pragma once

#include <algorithm>

namespace kiln {

/// A stable sort that, unlike the standard one, allocates nothing. Its time grows with the square of the length.
template <class List, class Key> void sortShortList(List& list, const Key& key)
{
    for (auto next = list.begin(); next != list.end(); ++next)
        std::rotate(std::ranges::upper_bound(list.begin(), next, std::invoke(key, *next), {}, key), next, next + 1);
}

} // namespace kiln
