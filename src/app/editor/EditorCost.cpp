#include "app/editor/EditorCost.h"

#include "app/cli/Commands.h"
#include "app/cli/Figures.h"
#include "app/cli/Terminal.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/window/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

namespace kiln {
namespace {

/// Cubes on a grid, all at the top of the tree.
std::string gridScene(int objects)
{
    constexpr int perRow = 316;
    std::string text = "format = 1\n";
    for (int index = 0; index < objects; ++index) {
        text += concat("\n[objects.o", index, "]\nname = \"Cube ", index, "\"\nTransform.position = [",
                       index % perRow * 2, ", ", index / perRow * 2, ", 0]\nMesh.primitive = \"cube\"\n");
    }
    return text;
}

/// With all that it leaves for the event loop, such as laying out the docks.
double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

Result<> measureWith(int objects, const std::string& suffix, Figures& figures)
{
    constexpr int rounds = 31;
    const QTemporaryDir folder;
    const std::filesystem::path file = toPath(folder.filePath("main.scene"));
    if (const Result<> written = writeAtomically(file, gridScene(objects)); !written)
        return written;
    Workspace workspace;
    PlaySession play(workspace);
    MainWindow window(workspace, play);
    window.show();
    QApplication::processEvents();
    window.setUpdatesEnabled(false);

    Result<> opened;
    figures.emplace_back("open_ms" + suffix, millisecondsOf([&] { opened = workspace.open(file); }));
    if (!opened)
        return opened;
    std::map<std::string, std::vector<double>> times;
    for (int round = 0; round < rounds; ++round) {
        const ObjectId id = concat('o', objects / rounds * round);
        const SetField lift{id, ObjectKey::position, glm::vec3(0, 0, 5)};
        times["select_ms"].push_back(millisecondsOf([&] { workspace.select({id}); }));
        times["edit_ms"].push_back(millisecondsOf([&] { workspace.apply("Move", {lift}); }));
        times["undo_ms"].push_back(millisecondsOf([&] { workspace.undo(); }));
    }
    for (auto& [name, all] : times) {
        std::ranges::sort(all);
        figures.emplace_back(name + suffix, all[rounds / 2]);
    }
    return {};
}

} // namespace

int measureEditor(const BenchCommand& command)
{
    if (!command.profileFile.empty() || !command.screenshotFile.empty())
        Diagnostics::print({Severity::Warning, {}, "'editor' plays no game, so there is no profile or screenshot"});
    Figures figures;
    for (const auto& [objects, suffix] : {std::pair(1'000, "_1k"), std::pair(100'000, "_100k")}) {
        const int count = std::max(1, static_cast<int>(std::lround(objects * command.scale)));
        if (const Result<> measured = measureWith(count, suffix, figures); !measured)
            return fail(measured.error());
    }
    std::puts(describe(command.workload, figures, command.json).c_str());
    return 0;
}

} // namespace kiln
