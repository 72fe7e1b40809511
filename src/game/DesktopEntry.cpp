#include "game/DesktopEntry.h"

#include "core/base/Text.h"
#include "core/project/Project.h"

namespace kiln {
namespace {

std::string desktopValue(std::string_view text)
{
    std::string escaped;
    for (const char each : text) {
        if (each == '\\')
            escaped += "\\\\";
        else
            escaped += static_cast<unsigned char>(each) < ' ' ? ' ' : each;
    }
    return escaped;
}

/// One word of the key Exec, which is escaped again as a value.
std::string desktopWord(std::string_view text)
{
    std::string word = "\"";
    for (const char each : text) {
        if (each == '%')
            word += '%';
        else if (std::string_view("\"`$\\").find(each) != std::string_view::npos)
            word += '\\';
        word += each;
    }
    return desktopValue(word + '"');
}

} // namespace

DesktopEntry::DesktopEntry(const ProjectSettings& settings, const std::string& folderName)
    : title(trim(settings.title).empty() || settings.title == ProjectSettings().title ? folderName : settings.title)
    , version(settings.version)
{}

std::string DesktopEntry::id() const
{
    std::string words;
    for (const unsigned char each : lowerCase(title)) {
        if (each >= 0x80 || std::isalnum(each) != 0)
            words += static_cast<char>(each);
        else if (!words.empty() && !words.ends_with('-'))
            words += '-';
    }
    if (words.ends_with('-'))
        words.pop_back();
    return words.empty() ? "game" : words;
}

std::string DesktopEntry::text(const std::filesystem::path& folder) const
{
    // A desktop puts the entry's own place for %k.
    const std::string command = folder.empty()
                                    ? concat("sh -c ", desktopWord(R"sh(exec "$(dirname "$1")/play")sh"), " sh %k")
                                    : concat("env ", desktopWord((folder / "play").generic_string()));
    const std::string icon = folder.empty() ? "applications-games" : (folder / "icon.png").generic_string();
    return concat("[Desktop Entry]\nType=Application\nName=", desktopValue(trim(title)), "\nExec=", command,
                  "\nIcon=", desktopValue(icon), "\nTerminal=false\nCategories=Game;\nStartupWMClass=", id(), '\n',
                  version.empty() ? "" : concat("X-Kiln-Game-Version=", desktopValue(version), '\n'));
}

} // namespace kiln
