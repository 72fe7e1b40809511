// `kiln bench`: the mean time of a tick, with its frame drawn, shown and finished.

#include "app/bench/Allocations.h"
#include "app/bench/NetCost.h"
#include "app/bench/ScriptCost.h"
#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/modules/Modules.h"
#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/project/Project.h"
#include "game/Playthrough.h"
#include "gui/player/Application.h"
#include "gui/player/GameWindow.h"
#include "gui/player/Player.h"
#include "gui/player/PngFile.h"
#include "import/ImportProcess.h"

#include <QGuiApplication>
#include <QImage>
#include <QOpenGLFunctions>
#include <QTemporaryDir>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <numeric>

namespace kiln {
namespace {

Figures measure(const Workload& workload, const std::function<void()>& tick)
{
    for (int i = 0; i < workload.warmUpTicks; ++i)
        tick();
    std::vector<double> times(workload.timedTicks);
    const std::size_t allocationsBefore = allocationsSoFar();
    const std::clock_t cpuStart = std::clock();
    auto last = std::chrono::steady_clock::now();
    for (double& time : times) {
        tick();
        const auto now = std::chrono::steady_clock::now();
        time = std::chrono::duration<double, std::milli>(now - std::exchange(last, now)).count();
    }
    const double cpu = 1000.0 * static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC;
    const std::size_t allocations = allocationsSoFar() - allocationsBefore;
    std::ranges::sort(times);
    return {{"ms", std::reduce(times.begin(), times.end()) / workload.timedTicks},
            {"cpu_ms", cpu / workload.timedTicks},
            {"median_ms", times[times.size() / 2]},
            {"worst_ms", times.back()},
            {"allocations", allocations}};
}

Result<Figures> measureInWindow(const Workload& workload, Playthrough& playthrough, const BenchCommand& command)
{
    const std::unique_ptr<QGuiApplication> application = makeUnscaledApplication();
    const ProjectSettings settings{.title = "Kiln benchmark", .vsync = false, .antialiasing = Antialiasing::Off};
    const Result<std::unique_ptr<GameWindow>> made = GameWindow::create(playthrough, settings);
    if (!made)
        return made.error();
    GameWindow& window = **made;
    for (const auto signal : {&GameWindow::started, &GameWindow::ended})
        QObject::connect(&window, signal, application.get(), &QCoreApplication::quit, Qt::QueuedConnection);
    window.setPaused(true);
    window.show();
    QGuiApplication::exec();
    const Result<Player*> player = window.player();
    if (!player)
        return player.error();

    Figures figures = measure(workload, [&window] {
        window.step();
        window.context()->functions()->glFinish();
    });
    figures.emplace_back("draw_calls", (*player)->stats()->drawCalls);
    figures.emplace_back("bytes_uploaded", (*player)->stats()->bytesUploaded);
    figures.emplace_back("programs_linked", (*player)->stats()->programsLinked);
    if (workload.compare)
        std::ranges::copy(workload.compare(window, command.scale), std::back_inserter(figures));
    if (!command.screenshotFile.empty()) {
        const Result<QImage> image = (*player)->screenshot(0);
        if (const Result<> written = image ? writePng(*image, command.screenshotFile) : image.error(); !written)
            return written.error();
    }
    return figures;
}

int run(const BenchCommand& command)
{
    Diagnostics diagnostics(Diagnostics::print);
    const auto workload = std::ranges::find(workloads(), command.workload, &Workload::name);
    // Each of these two is several games.
    const auto measureApart = command.workload == "scripts" ? measureScripts
                              : command.workload == "net"   ? measureNet
                                                            : nullptr;
    if (workload == workloads().end() && !measureApart) {
        fail({{}, concat("there is no workload called '", command.workload, "'; `kiln bench --help` lists them")});
        return exitBadUsage;
    }
    if (!command.screenshotFile.empty() && (measureApart || !workload->drawn))
        diagnostics.warning({{}, concat("'", command.workload, "' draws nothing, so there is no screenshot")});
    if (measureApart) {
        if (!command.profileFile.empty())
            diagnostics.warning({{}, concat("'", command.workload, "' is several games, so there is no profile")});
        std::puts(describe(command.workload, measureApart(command.scale, diagnostics), command.json).c_str());
        return diagnostics.hasErrors() ? exitBadInput : 0;
    }
    std::filesystem::path folder = dataPath(workload->folder);
    std::optional<QTemporaryDir> scratch;
    if (workload->writeFiles) {
        if (!scratch.emplace().isValid())
            return fail({{}, concat("cannot make a temporary folder: ", scratch->errorString().toStdString())});
        folder = scratch->path().toStdString();
        if (const Result<> written = workload->writeFiles(folder); !written)
            return fail(written.error());
    }
    ImportProcess importer;
    Playthrough playthrough(Document(ProjectFiles(folder), workload->build(command.scale)), {},
                            {.headless = true, .seed = 1}, {}, importer, diagnostics);
    if (!command.profileFile.empty())
        Profiler::start();
    Result<Figures> figures = workload->drawn ? measureInWindow(*workload, playthrough, command)
                                              : measure(*workload, [&playthrough] { playthrough.game().tick(); });
    if (!figures)
        return fail(figures.error());
    if (!command.profileFile.empty()) {
        if (const Result<> written = writeAtomically(command.profileFile, Profiler::finish()); !written)
            return fail(written.error());
    }
    figures->emplace_back("objects", playthrough.game().world().size());
    if (workload->check)
        figures->emplace_back("check", workload->check(playthrough.game().world()));
    std::puts(describe(workload->name, *figures, command.json).c_str());
    return diagnostics.hasErrors() ? exitBadInput : 0;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv)
{
    kiln::installModules();
    const kiln::Command command = kiln::parseCommandLine(argc, argv);
    const auto* bench = std::get_if<kiln::BenchCommand>(&command);
    return bench ? kiln::run(*bench) : kiln::refuseCommand(command);
}
