#pragma once

#include "core/reflect/Value.h"

#include <algorithm>
#include <list>
#include <unordered_map>
#include <unordered_set>

// Three-way merging of single values and of ordered lists.

namespace kiln::merging {

template <class T> struct Three {
    T base;
    T ours;
    T theirs;
};

/// The side that changed, or ours if both are alike. Null if they changed differently.
template <class T, class Same = std::equal_to<>>
const T* changedSide(const T& base, const T& ours, const T& theirs, const Same& same = {})
{
    if (same(base, theirs) || same(ours, theirs))
        return &ours;
    return same(base, ours) ? &theirs : nullptr;
}

/// The fewest elements of `after` that were added or moved to make it from `before`. Neither repeats an element.
template <class T> std::unordered_set<T> placedIn(const std::vector<T>& before, const std::vector<T>& after)
{
    if (before == after)
        return {};
    std::unordered_map<T, std::size_t> oldPlaces;
    for (const T& element : before)
        oldPlaces.emplace(element, oldPlaces.size());

    // What stayed is the longest run whose old places rise. ends[n] is where the best run of n + 1 ends in `after`.
    const std::size_t none = after.size();
    std::vector<std::size_t> ends;
    std::vector<std::size_t> previous(after.size(), none);
    const auto oldPlaceAt = [&](std::size_t index) { return oldPlaces.at(after[index]); };
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (!oldPlaces.contains(after[index]))
            continue;
        const auto end = std::ranges::lower_bound(ends, oldPlaceAt(index), {}, oldPlaceAt);
        previous[index] = end == ends.begin() ? none : *std::prev(end);
        if (end == ends.end())
            ends.push_back(index);
        else
            *end = index;
    }
    std::unordered_set<T> placed(after.begin(), after.end());
    for (std::size_t index = ends.empty() ? none : ends.back(); index != none; index = previous[index])
        placed.erase(after[index]);
    return placed;
}

/// The elements of either side for which `keeps` holds, in our order with their additions and moves applied: each
/// follows what it follows on their side. Ours come first where both added, and win where both moved one element.
template <class T, class Keeps>
std::vector<T> mergeOrder(const std::vector<T>& base, const std::vector<T>& ours, const std::vector<T>& theirs,
                          const Keeps& keeps)
{
    const std::unordered_set<T> byUs = placedIn(base, ours);
    const std::unordered_set<T> byThem = placedIn(base, theirs);
    std::list<T> order;
    std::unordered_map<T, typename std::list<T>::iterator> places;
    for (const T& element : ours)
        places.emplace(element, order.insert(order.end(), element));

    auto last = order.end(); // What their next element follows; the end stands for the start.
    for (const T& element : theirs) {
        const auto place = places.find(element);
        const bool isNew = place == places.end();
        if (!isNew && (byUs.contains(element) || !byThem.contains(element))) {
            if (byUs.contains(element) == byThem.contains(element)) // What only we moved is no landmark.
                last = place->second;
        } else if (keeps(element)) {
            if (!isNew)
                order.erase(place->second);
            auto next = last == order.end() ? order.begin() : std::next(last);
            while (isNew && next != order.end() && byUs.contains(*next) && !byThem.contains(*next))
                ++next;
            last = order.insert(next, element);
        }
    }
    order.remove_if([&keeps](const T& element) { return !keeps(element); });
    return {order.begin(), order.end()};
}

/// By element: what either side added is there, and what either removed is gone.
StringList mergeLists(const StringList& base, const StringList& ours, const StringList& theirs);

/// The comment beside a line. If both changed it, theirs goes to the end of `above`.
std::string mergeBeside(const Three<std::string>& beside, StringList& above);

} // namespace kiln::merging
