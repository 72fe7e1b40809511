#include "app/play/ExportedGame.h"

#include "app/cli/Terminal.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/ExportNote.h"
#include "core/project/Project.h"
#include "core/system/System.h"
#include "game/DesktopEntry.h"
#include "game/saves/UserFolder.h"

#include <cstdio>
#include <ctime>

namespace kiln {
namespace {

namespace fs = std::filesystem;

std::string timeNow()
{
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S UTC", std::gmtime(&now));
    return text.data();
}

/// The last one is kept, since a player may start the game again before looking for the log of a crash.
void beginLog(const fs::path& file, const std::string& heading)
{
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    const fs::path previous = file.parent_path() / "previous-log.txt";
    fs::remove(previous, ignored); // A rename over a file has ext4 write to the disk first.
    fs::rename(file, previous, ignored);
    if (os::startLog(file))
        os::writeLog(concat(heading, '\n', os::description(), '\n', "Started at ", timeNow(), '\n'));
}

int addToMenu(const DesktopEntry& entry)
{
    const fs::path file = os::dataHome() / "applications" / ("kiln-" + entry.fileName());
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    if (const Result<> written = writeAtomically(file, entry.text(exportPath({}))); !written)
        return fail(written.error());
    std::puts(file.string().c_str());
    return 0;
}

} // namespace

int playExportedGame(PlayOptions options, const std::function<int(const PlayOptions&)>& play)
{
    const fs::path root = exportPath(runningExport()->game);
    Diagnostics saidInPlay;
    const Result<Project> project = Project::open(root, saidInPlay);
    if (!project)
        return fail(project.error());
    const DesktopEntry entry(project->settings, runningExport()->name);
    const std::string heading =
        concat(entry.title, entry.version.empty() ? "" : " ", entry.version, ", made with Kiln " KILN_VERSION);
    if (options.showsVersion)
        return std::puts(heading.c_str()) < 0 ? 1 : 0;
    if (options.addsToMenu)
        return addToMenu(entry);
    beginLog(UserFolder(project->settings, project->files).logFile(), heading);
    os::setEnvironment("RESOURCE_NAME", entry.id()); // Qt makes it the class of an X11 window.

    // Scripts then open the game's files by their paths.
    std::error_code ignored;
    for (std::string* file :
         {&options.inputFile, &options.recordFile, &options.stateFile, &options.screenshotFile, &options.profileFile}) {
        if (!file->empty() && *file != "-")
            *file = fs::absolute(*file, ignored).string();
    }
    fs::current_path(root, ignored);
    options.path = root.string();

    const int status = play(options);
    os::writeLog(concat("Ended with status ", status, " at ", timeNow(), '\n'));
    return status;
}

} // namespace kiln
