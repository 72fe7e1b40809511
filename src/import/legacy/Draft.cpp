#include "import/legacy/Draft.h"

#include "core/base/Text.h"
#include "core/base/Utf8.h"
#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"

namespace kiln::legacy {
namespace {

std::string safeName(std::string_view name)
{
    constexpr std::size_t longest = 120;
    std::string safe;
    while (!name.empty() && safe.size() < longest) {
        const std::size_t length = utf8Length(name);
        const auto first = static_cast<unsigned char>(name.front());
        const bool isBad = length == 0 || first < ' ' || first == 0x7f
                           || std::string_view(R"(/\:*?"<>|#%)").find(name.front()) != std::string_view::npos;
        safe += isBad ? "_" : name.substr(0, length);
        name.remove_prefix(std::max<std::size_t>(length, 1));
    }
    if (safe.empty() || safe.starts_with('.') || safe.starts_with(' ') || namesDevice(safe))
        safe = concat('_', safe);
    if (safe.ends_with('.') || safe.ends_with(' '))
        safe += '_';
    return safe;
}

Result<> writeNew(const std::filesystem::path& file, const std::string& bytes)
{
    std::error_code fault;
    std::filesystem::create_directories(file.parent_path(), fault);
    return fault ? Error{{file.parent_path().string()}, fault.message()} : writeAtomically(file, bytes);
}

} // namespace

std::string Draft::reserve(std::string_view folder, std::string_view name, std::string_view ending)
{
    const std::string stem = concat(folder, folder.empty() ? "" : "/", safeName(name));
    std::string path = concat(stem, ending);
    int& serial = m_serials.try_emplace(lowerCase(path), 1).first->second;
    while (!m_taken.insert(lowerCase(path)).second)
        path = concat(stem, '-', ++serial, ending);
    return path;
}

void Draft::put(const std::string& path, std::string bytes)
{
    m_taken.insert(lowerCase(path));
    m_files[path] = std::move(bytes);
}

std::string Draft::add(std::string_view folder, std::string_view name, std::string_view ending, std::string bytes)
{
    const std::string wish = concat(folder, '/', name, ending);
    for (auto [each, end] = m_added.equal_range(wish); each != end; ++each) {
        if (m_files[each->second] == bytes)
            return each->second;
    }
    std::string path = reserve(folder, name, ending);
    put(path, std::move(bytes));
    m_added.emplace(wish, path);
    return path;
}

bool Draft::isTaken(const std::string& path) const
{
    return m_taken.contains(lowerCase(path));
}

std::string Draft::safePath(const std::filesystem::path& relative)
{
    std::string path;
    for (const std::filesystem::path& part : relative.lexically_normal().relative_path())
        path += concat(path.empty() ? "" : "/", part == ".." ? "_up" : safeName(part.string()));
    return path;
}

Result<> Draft::checkIsFree(const std::filesystem::path& folder)
{
    std::error_code fault;
    if (!std::filesystem::exists(folder, fault))
        return {};
    if (!std::filesystem::is_directory(folder, fault))
        return Error{{folder.string()}, "this is a file; a project needs a new or empty folder"};
    if (!std::filesystem::is_empty(folder, fault))
        return Error{{folder.string()}, "this folder is not empty; a project needs a new or empty one"};
    return {};
}

Result<> Draft::writeTo(const std::filesystem::path& folder) const
{
    if (const Result<> free = checkIsFree(folder); !free)
        return free.error();
    std::error_code ignored;
    const bool existed = std::filesystem::exists(folder, ignored);
    for (const auto& [path, bytes] : m_files) {
        const Result<> written = writeNew(folder / path, bytes);
        if (written)
            continue;
        for (const auto& [other, content] : m_files)
            std::filesystem::remove_all(folder / *std::filesystem::path(other).begin(), ignored);
        if (!existed)
            std::filesystem::remove(folder, ignored);
        return written.error();
    }
    return {};
}

} // namespace kiln::legacy
