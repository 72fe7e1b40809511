#pragma once

#include <algorithm>
#include <functional>

namespace kiln {

/// A stable sort that, unlike the standard one, allocates nothing unless the list turns out to be long.
template <class List, class Key> void sortShortList(List& list, const Key& key)
{
    constexpr std::size_t longest = 128;
    if (list.size() > longest) {
        std::ranges::stable_sort(list, {}, key);
        return;
    }
    for (auto next = list.begin(); next != list.end(); ++next)
        std::rotate(std::ranges::upper_bound(list.begin(), next, std::invoke(key, *next), {}, key), next, next + 1);
}

} // namespace kiln
