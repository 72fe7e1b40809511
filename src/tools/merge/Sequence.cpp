#include "tools/merge/Sequence.h"

#include "core/base/Text.h"

namespace kiln::merging {
namespace {

/// Tells equal elements apart, as blank lines among comments are.
StringList numbered(const StringList& list)
{
    std::unordered_map<std::string, int> seen;
    StringList unique;
    for (const std::string& element : list)
        unique.push_back(concat(seen[element]++, ' ', element));
    return unique;
}

} // namespace

StringList mergeLists(const StringList& base, const StringList& ours, const StringList& theirs)
{
    if (const StringList* side = changedSide(base, ours, theirs))
        return *side;
    const Three<StringList> lists{numbered(base), numbered(ours), numbered(theirs)};
    using Set = std::unordered_set<std::string>;
    const Three<Set> sets{Set(lists.base.begin(), lists.base.end()), Set(lists.ours.begin(), lists.ours.end()),
                          Set(lists.theirs.begin(), lists.theirs.end())};
    StringList merged = mergeOrder(lists.base, lists.ours, lists.theirs, [&sets](const std::string& element) {
        return !sets.base.contains(element) || (sets.ours.contains(element) && sets.theirs.contains(element));
    });
    for (std::string& element : merged)
        element.erase(0, element.find(' ') + 1);
    return merged;
}

std::string mergeBeside(const Three<std::string>& beside, StringList& above)
{
    if (const std::string* side = changedSide(beside.base, beside.ours, beside.theirs))
        return *side;
    if (beside.ours.empty())
        return beside.theirs;
    if (!beside.theirs.empty())
        above.push_back(beside.theirs);
    return beside.ours;
}

} // namespace kiln::merging
