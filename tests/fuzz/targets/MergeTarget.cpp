#include "core/base/Text.h"
#include "fuzz/Seeds.h"
#include "tools/merge/Merge.h"

namespace kiln::fuzz {
namespace {

constexpr char versionSeparator = '\f';

/// The input has a file's name, the common version, ours and theirs, with a form feed between them.
bool runMerge(std::string_view bytes)
{
    const std::vector<std::string_view> parts = split(bytes, versionSeparator);
    if (parts.size() != 4 || !isMergeable(parts[0]))
        return false;
    const std::string name(parts[0]);
    const Result<Merged> merged = mergeTexts(name, parts[1], parts[2], parts[3]);
    if (!merged)
        return false;
    const Result<Merged> again = mergeTexts(name, merged->text, merged->text, merged->text);
    require(static_cast<bool>(again), "the result of a merge loads",
            again ? "" : again.error().text() + '\n' + merged->text);
    return true;
}

/// Each small asset, in which both sides have changed the same digit.
StringList mergeSeeds(const std::filesystem::path& root)
{
    StringList seeds;
    for (const auto& [path, base] : filesBelow(root / "assets", mergeableEndings())) {
        if (base.size() > 900)
            continue;
        const auto changed = [&base](char from, char to) {
            std::string text = base;
            std::replace(text.begin() + std::min(text.find("\n\n"), text.size()), text.end(), from, to);
            return text;
        };
        const StringList parts{path.filename().string(), base, changed('5', '6'), changed('5', '7') + "# A remark.\n"};
        seeds.push_back(join(parts, {&versionSeparator, 1}));
    }
    return seeds;
}

} // namespace

Target mergeTarget()
{
    return {"merge", runMerge, mergeSeeds, wordsIn("[objects.a] parent= logic= ''' state when -> #@ # {a=1} []")};
}

} // namespace kiln::fuzz
