#include "game/saves/UserFolder.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/formats/SceneFile.h"
#include "core/project/ExportNote.h"
#include "core/project/Project.h"
#include "core/system/System.h"

#include <algorithm>
#include <fstream>

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// On any common system.
bool isBarredFromNames(char letter)
{
    return static_cast<unsigned char>(letter) < ' '
           || std::string_view(R"(/\:*?"<>|)").find(letter) != std::string::npos;
}

/// Fails for a file that a newer Kiln wrote. Saved games and settings begin with their format, as a scene does.
Result<> checkReplaceable(const fs::path& file)
{
    constexpr std::string_view start = "format = ";
    std::string line;
    std::getline(std::ifstream(file), line);
    if (!line.starts_with(start) || parseInteger(line.substr(start.size())).value_or(0) < 1)
        return {};
    Diagnostics unheard;
    const Result<Scene> head = parseScene(line, file.string(), unheard);
    return head ? Result<>() : Error{head.error().location, head.error().message + ", so it was not overwritten"};
}

} // namespace

UserFolder::UserFolder(const ProjectSettings& settings, const ProjectFiles& files)
{
    const bool isUntitled = settings.title.empty() || settings.title == ProjectSettings().title;
    const std::string folder = runningExport() ? runningExport()->name : files.root().filename().string();
    std::string name = isUntitled ? folder : settings.title;
    if (!findFile(files.root(), Project::fileName)) // A lone scene's title is only its file's name.
        name = concat(folder, '-', name);
    m_root = os::dataHome() / "kiln" / nameFor(name);
}

std::string UserFolder::nameFor(std::string title)
{
    std::ranges::replace_if(title, isBarredFromNames, '_');
    return title.empty() || title.starts_with('.') ? '_' + title : title;
}

Result<fs::path> UserFolder::fileFor(std::string_view name, std::string_view ending) const
{
    if (name.empty() || name.starts_with('.') || std::ranges::any_of(name, isBarredFromNames))
        return Error{{}, concat("'", name, "' cannot name a file: use letters, digits, spaces and dashes")};
    return m_root / concat(name, lowerCase(name).ends_with(ending) ? "" : ending);
}

bool UserFolder::has(const fs::path& file)
{
    const auto [known, isNew] = m_exists.try_emplace(file, false);
    if (std::error_code ignored; isNew)
        known->second = fs::exists(file, ignored);
    return known->second;
}

Result<> UserFolder::write(const fs::path& file, std::string_view bytes)
{
    if (Result<> replaceable = checkReplaceable(file); !replaceable)
        return replaceable;
    std::error_code ignored; // Writing then fails, and says why.
    fs::create_directories(m_root, ignored);
    m_exists.erase(file);
    return writeAtomically(file, bytes);
}

} // namespace kiln
