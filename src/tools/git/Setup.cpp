#include "tools/git/Setup.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "tools/merge/Merge.h"

namespace kiln::git {
namespace {

constexpr std::string_view driverAttribute = "merge=kiln";
constexpr const char* driverSetting = "merge.kiln.driver";
constexpr std::string_view driverArguments = "' merge %O %A %B %P";

StringList ignoredPatterns()
{
    return {"/.kiln/", ".kiln-*", "/.build/",     "/typings/", "__pycache__/", ".mypy_cache/",
            "*.qmlc",  "*.jsc",   "*.blend[0-9]", "*~",        ".DS_Store",    "Thumbs.db"};
}

StringList attributeLines()
{
    StringList lines;
    for (const std::string& ending : mergeableEndings())
        lines.push_back(concat('*', ending, " text eol=lf ", driverAttribute));
    for (const char* ending : {".clip", ".graph"})
        lines.push_back(concat('*', ending, " text eol=lf"));
    lines.emplace_back("packages.lock text eol=lf merge=union");
    for (const char* ending : {".blend", ".glb", ".fbx", ".lightmap", ".png", ".jpg", ".jpeg", ".tga", ".bmp", ".webp",
                               ".hdr", ".gif", ".wav", ".ogg", ".flac", ".mp3", ".ttf", ".otf", ".qm"})
        lines.push_back(concat('*', ending, " binary"));
    return lines;
}

Result<> addLines(const std::filesystem::path& file, std::string_view comment, StringList lines)
{
    std::error_code ignored;
    if (std::filesystem::is_symlink(file, ignored))
        return Error{{file.string()}, "it is a symbolic link, which Git does not follow"};
    const Result<std::string> old = std::filesystem::exists(file, ignored) ? readBytes(file) : std::string();
    if (!old)
        return old.error();
    const std::string_view mark = old->starts_with("\xEF\xBB\xBF") ? "\xEF\xBB\xBF" : "";
    const std::string_view own = std::string_view(*old).substr(mark.size());
    for (const std::string_view line : split(own, '\n'))
        std::erase(lines, trim(line));
    if (lines.empty())
        return {};
    return writeAtomically(file, concat(mark, comment, '\n', join(lines, "\n"), own.empty() ? "\n" : "\n\n", own));
}

} // namespace

bool hasProjectFiles(const std::filesystem::path& folder)
{
    std::error_code ignored;
    const Result<std::string> attributes = readText(folder / attributesFile);
    return std::filesystem::exists(folder / ignoreFile, ignored) && attributes
           && attributes->find(driverAttribute) != std::string::npos;
}

Result<> addProjectFiles(const std::filesystem::path& folder)
{
    const Result<> added = addLines(folder / ignoreFile, "# What Kiln and other tools make again.", ignoredPatterns());
    return added ? addLines(folder / attributesFile, "# How Git stores and merges Kiln's files.", attributeLines())
                 : added;
}

std::string driverCommand(const std::filesystem::path& program)
{
    std::string command = "'";
    for (const char each : program.generic_string())
        command += each == '\'' ? "'\\''" : each == '%' ? "%%" : std::string(1, each);
    return concat(command, driverArguments);
}

bool hasDriver(const Repository& repository)
{
    const std::string command = repository.setting(driverSetting);
    const bool isUsersOwn = !command.empty() && !command.ends_with(driverArguments);
    return isUsersOwn || command == driverCommand(programPath("kiln"));
}

Result<> registerDriver(const Repository& repository)
{
    const Result<> named = repository.setSetting("merge.kiln.name", "Kiln's merge by object and field");
    return named ? repository.setSetting(driverSetting, driverCommand(programPath("kiln"))) : named;
}

} // namespace kiln::git
