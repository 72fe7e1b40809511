#include "fuzz/Seeds.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"

#include <algorithm>

namespace kiln::fuzz {

std::map<std::filesystem::path, std::string> filesBelow(const std::filesystem::path& folder, const StringList& endings)
{
    std::map<std::filesystem::path, std::string> files;
    if (!exists(folder))
        return files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const bool isWanted = endings.empty() || std::ranges::count(endings, entry.path().extension().string()) > 0;
        if (entry.is_regular_file() && isWanted)
            files.emplace(entry.path(), *readBytes(entry.path()));
    }
    return files;
}

StringList assetTexts(const std::filesystem::path& root, const StringList& endings)
{
    StringList texts;
    for (auto& [path, text] : filesBelow(root / "assets", endings))
        texts.push_back(std::move(text));
    return texts;
}

StringList seedsOf(const Target& target, const std::filesystem::path& root)
{
    StringList seeds = target.seeds ? target.seeds(root) : StringList();
    for (auto& [path, bytes] : filesBelow(root / "tests/fuzz/seeds" / target.name))
        seeds.push_back(std::move(bytes));
    return seeds;
}

StringList wordsIn(std::string_view text)
{
    const std::vector<std::string_view> words = split(text, ' ');
    return {words.begin(), words.end()};
}

} // namespace kiln::fuzz
