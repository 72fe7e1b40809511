#include "tools/export/game/PathPatterns.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::shipping {
namespace {

/// For each length of the start of a path, whether so much of a pattern matches it.
using Reach = std::vector<bool>;

Reach afterStars(std::string_view stars, std::string_view path, const Reach& before)
{
    Reach after = before;
    bool hasBegun = false;
    for (std::size_t at = 0; at < path.size(); ++at) {
        hasBegun = (hasBegun || before[at]) && (stars != "*" || path[at] != '/');
        if (hasBegun && (stars != "**/" || path[at] == '/'))
            after[at + 1] = true;
    }
    return after;
}

Reach afterLetter(char letter, std::string_view path, const Reach& before)
{
    Reach after(before.size());
    for (std::size_t at = 0; at < path.size(); ++at) {
        const bool continuesLetter = (static_cast<unsigned char>(path[at]) & 0xc0) == 0x80;
        if (letter != '?')
            after[at + 1] = before[at] && path[at] == letter;
        else
            after[at + 1] = continuesLetter ? after[at] : before[at] && path[at] != '/';
    }
    return after;
}

Reach matchedLengths(std::string_view pattern, std::string_view path)
{
    Reach reach(path.size() + 1);
    reach[0] = true;
    while (!pattern.empty()) {
        const std::size_t length = pattern.starts_with("**/") ? 3 : pattern.starts_with("**") ? 2 : 1;
        reach = pattern.front() == '*' ? afterStars(pattern.substr(0, length), path, reach)
                                       : afterLetter(pattern.front(), path, reach);
        pattern.remove_prefix(length);
    }
    return reach;
}

} // namespace

bool matchesPattern(std::string_view pattern, std::string_view path)
{
    std::string glob = lowerCase(trim(pattern));
    std::ranges::replace(glob, '\\', '/');
    const bool isForFolders = glob.ends_with('/');
    if (isForFolders)
        glob.pop_back();
    if (glob.starts_with("./") || glob.starts_with('/'))
        glob.erase(0, glob.find('/') + 1);
    else if (!glob.empty() && glob.find('/') == std::string::npos)
        glob.insert(0, "**/");

    const Reach matched = matchedLengths(glob, lowerCase(path));
    for (std::size_t length = 1; length < path.size(); ++length) {
        if (matched[length] && path[length] == '/')
            return true;
    }
    return matched.back() && !isForFolders;
}

} // namespace kiln::shipping
