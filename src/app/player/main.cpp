// `kiln play` in a window, or with no window but a screenshot. It is an exported game's player too.

#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/modules/Modules.h"
#include "app/play/Play.h"
#include "core/base/Diagnostics.h"
#include "core/files/FileWatch.h"
#include "core/project/ExportNote.h"
#include "core/project/Project.h"
#include "game/Playthrough.h"
#include "gui/player/Application.h"
#include "gui/player/GameWindow.h"
#include "gui/player/GlSupport.h"
#include "gui/player/HeadlessGl.h"
#include "gui/player/Player.h"
#include "gui/player/PngFile.h"
#include "gui/player/debug/EditorControl.h"
#include "gui/player/debug/Placement.h"
#include "link/EditorLink.h"
#include "net/Session.h"

#include <QGuiApplication>
#include <QImage>

namespace kiln {
namespace {

ApplicationMaker applicationFor(const PlayOptions& options)
{
    return mayShowForms(options.path) ? makeApplicationForForms : makeApplication<QGuiApplication>;
}

/// It may replace the playthrough.
using Run = std::function<Result<>(std::unique_ptr<Playthrough>&, Importer&, const ProjectSettings&)>;

Result<> play(const Result<Project>& project, const PlayOptions& options, Diagnostics& diagnostics, const Run& run)
{
    if (!project)
        return project.error();
    if (!options.headless && !runningExport())
        project->files.watch().start();
    const std::unique_ptr<Importer> importer = makePlayImporter();
    Result<std::unique_ptr<Playthrough>> playthrough = Playthrough::start(*project, options, *importer, diagnostics);
    if (!playthrough)
        return playthrough.error();
    loadWithProgress((*playthrough)->game().stage());
    Playthrough::endOnInterrupt();

    ProjectSettings settings = project->settings;
    if (options.size) {
        settings.width = options.size->width;
        settings.height = options.size->height;
    }
    // A game that fills the screen would hide the editor that it is tuned from.
    settings.fullscreen = (*playthrough)->preferences().settings().fullscreen.value_or(settings.fullscreen)
                          && !options.size && options.link.empty();
    return run(*playthrough, *importer, settings);
}

Result<> finish(Playthrough& playthrough, Player& player, const PlayOptions& options, const ProjectSettings& settings)
{
    Result<> written;
    if (!options.screenshotFile.empty()) {
        const Result<QImage> image =
            player.screenshot(settings.antialiasing == Antialiasing::Off ? 0 : antialiasingSamples);
        written = image ? writePng(*image, options.screenshotFile) : image.error();
    }
    const Result<> finished = playthrough.finish(player.stats());
    return written ? finished : written;
}

int playHeadless(const PlayOptions& options)
{
    Diagnostics diagnostics(Diagnostics::print);
    const auto run = [&options](std::unique_ptr<Playthrough>& held, Importer&,
                                const ProjectSettings& settings) -> Result<> {
        Playthrough& playthrough = *held;
        const HeadlessGl gl(applicationFor(options));
        const auto player = gl.status() ? Player::create(playthrough, {.size = {settings.width, settings.height}})
                                        : gl.status().error();
        if (!player)
            return player.error();
        while (!playthrough.isOver()) {
            (*player)->tick();
            playthrough.keepRealTime();
        }
        return finish(playthrough, **player, options, settings);
    };
    if (const Result<> played = play(Project::open(options.path, diagnostics), options, diagnostics, run); !played)
        return fail(played.error());
    return diagnostics.hasErrors() ? exitBadInput : 0;
}

int playInWindow(const PlayOptions& options)
{
    const std::unique_ptr<QGuiApplication> application = makeWindowedApplication(applicationFor(options));
    EditorLink link;
    Diagnostics diagnostics([&link](const Diagnostic& each) { link.report(each); },
                            [&link](const Diagnostic& each) { link.withdraw(each); });
    std::optional<EditorLink::Request> request;
    if (!options.link.empty()) {
        Result<EditorLink::Request> received = link.connectTo(options.link);
        if (!received)
            return fail(received.error());
        request = std::move(*received);
    }

    // The editor's guest must have the edits that its host has had, or it would lack their objects.
    const bool joinsLater = request && options.join;
    PlayOptions atStart = options;
    if (joinsLater)
        atStart.join.reset();

    const auto run = [&](std::unique_ptr<Playthrough>& playthrough, Importer& importer,
                         const ProjectSettings& settings) -> Result<> {
        if (joinsLater) {
            Game& game = playthrough->game();
            net::Session& session = net::Session::of(game);
            session.setNewsHook([&link, &game] { link.catchUp(game); });
            if (const Result<> joined = session.start(options); !joined)
                return joined.error();
        }
        const Result<std::unique_ptr<GameWindow>> window = GameWindow::create(*playthrough, settings);
        if (!window)
            return window.error();
        QObject::connect(window->get(), &GameWindow::ended, application.get(), &QCoreApplication::quit,
                         Qt::QueuedConnection);
        std::optional<EditorControl> control;
        if (request) {
            placeByEditor(**window, request->editor, request->seat);
            control.emplace(**window, playthrough, importer, link, request->seat);
        }
        (*window)->setVisible(true);
        QGuiApplication::exec();
        const Result<Player*> player = (*window)->player();
        return player ? finish(*playthrough, **player, options, settings) : player.error();
    };
    Result<Project> project =
        request ? Project::open(request->files, request->scene, diagnostics) : Project::open(options.path, diagnostics);
    // One of several windows is too small for the interfaces at their own size.
    if (project && request && request->seat.players > 1 && project->settings.scaling == Scaling::Extend)
        project->settings.scaling = Scaling::Letterbox;
    const Result<> played = play(project, atStart, diagnostics, run);
    if (!played)
        diagnostics.error(played.error());
    return played ? 0 : exitBadInput;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv)
{
    kiln::installModules();
    return kiln::playMain(argc, argv, [](const kiln::PlayOptions& options) {
        if (!options.headless)
            return kiln::playInWindow(options);
        return options.screenshotFile.empty() ? kiln::playWithoutPicture(options) : kiln::playHeadless(options);
    });
}
