#include "tools/export/game/PathPatterns.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::shipping {
namespace {

/// For each length of the start of `path`, whether the whole pattern matches that much.
std::vector<bool> matchedLengths(std::string_view pattern, std::string_view path)
{
    std::vector<bool> reached(path.size() + 1);
    reached[0] = true;
    while (!pattern.empty()) {
        const std::string_view token = pattern.substr(0, pattern.starts_with("**/")  ? 3
                                                         : pattern.starts_with("**") ? 2
                                                                                     : 1);
        pattern.remove_prefix(token.size());
        std::vector<bool> next = token.starts_with('*') ? reached : std::vector<bool>(reached.size());
        bool wasReached = false;
        for (std::size_t at = 0; at < path.size(); ++at) {
            wasReached = wasReached || reached[at];
            const bool isSlash = path[at] == '/';
            const bool continuesLetter = (static_cast<unsigned char>(path[at]) & 0xc0) == 0x80;
            if (token == "**/"  ? wasReached && isSlash
                : token == "**" ? wasReached
                : token == "*"  ? next[at] && !isSlash
                : token == "?"  ? (continuesLetter ? next[at] : reached[at] && !isSlash)
                                : reached[at] && path[at] == token.front())
                next[at + 1] = true;
        }
        reached = std::move(next);
    }
    return reached;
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

    const std::vector<bool> matched = matchedLengths(glob, lowerCase(path));
    for (std::size_t length = 1; length < path.size(); ++length) {
        if (matched[length] && path[length] == '/')
            return true;
    }
    return matched.back() && !isForFolders;
}

} // namespace kiln::shipping
