#include "import/formats/FileSearch.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"

#include <algorithm>
#include <deque>

namespace kiln {
namespace {

namespace fs = std::filesystem;

// A model may lie in a home folder, which is too large to search whole.
constexpr int maxDepth = 2;
constexpr int maxEntries = 20000;

std::string withForwardSlashes(std::string_view path)
{
    std::string result(path);
    std::ranges::replace(result, '\\', '/');
    return result;
}

bool isFile(const fs::path& path)
{
    std::error_code unreadable;
    return fs::is_regular_file(path, unreadable);
}

} // namespace

Result<std::string> readRegularFile(const fs::path& file)
{
    std::error_code unreadable;
    if (fs::exists(file, unreadable) && !isFile(file))
        return Error{{file.string()}, "not a regular file"};
    return readBytes(file);
}

fs::path FileSearch::literally(const fs::path& folder, std::string_view reference)
{
    return (folder / withForwardSlashes(reference)).lexically_normal();
}

Result<fs::path> FileSearch::find(const fs::path& folder, std::string_view reference)
{
    const std::string path = withForwardSlashes(reference);
    if (isFile(folder / path))
        return literally(folder, path);

    for (std::string_view tail = path;; tail.remove_prefix(tail.find('/') + 1)) {
        if (!tail.starts_with('/')) {
            if (const Result<fs::path> found = findFile(folder, tail); found && isFile(*found))
                return found->lexically_normal();
        }
        if (tail.find('/') == std::string_view::npos)
            return findByName(std::string(tail));
    }
}

Result<fs::path> FileSearch::findByName(const std::string& name)
{
    if (m_filesAround.empty())
        listFilesAroundModel();
    std::vector<fs::path> matches = m_filesAround[lowerCase(name)];
    const auto isInexact = [&name](const fs::path& match) { return match.filename() != name; };
    if (!std::ranges::all_of(matches, isInexact))
        std::erase_if(matches, isInexact);

    if (matches.empty())
        return Error{{}, "there is no such file"};
    if (matches.size() == 1)
        return matches.front();
    std::vector<std::string> names;
    names.reserve(matches.size());
    for (const fs::path& match : matches)
        names.push_back(match.lexically_relative(m_modelFolder).generic_string());
    std::ranges::sort(names);
    return Error{{}, concat("several files match: ", join(names, ", "))};
}

void FileSearch::listFilesAroundModel()
{
    // Breadth first, so that the limit leaves out the farthest files.
    std::deque<std::pair<fs::path, int>> folders{{m_modelFolder, 0}};
    // Model sites pack downloads as source/ beside textures/.
    if (m_modelFolder.filename() != "textures")
        folders.emplace_back(m_modelFolder.parent_path() / "textures", maxDepth);

    for (int entries = 0; !folders.empty(); folders.pop_front()) {
        const auto [folder, depth] = folders.front();
        std::error_code unreadable;
        for (fs::directory_iterator entry(folder, unreadable); entry != fs::directory_iterator();
             entry.increment(unreadable)) {
            if (++entries > maxEntries)
                return;
            const std::string name = entry->path().filename().string();
            if (entry->is_regular_file(unreadable))
                m_filesAround[lowerCase(name)].push_back(entry->path());
            else if (depth < maxDepth && !name.starts_with('.') && entry->is_directory(unreadable))
                folders.emplace_back(entry->path(), depth + 1);
        }
    }
}

} // namespace kiln
