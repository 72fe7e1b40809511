#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/editor/EditorCost.h"
#include "app/modules/Modules.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/team/Teamwork.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/ViewportPanel.h"
#include "gui/editor/window/MainWindow.h"
#include "gui/player/Application.h"
#include "gui/player/text/QtTypesetter.h"

#include <QApplication>

#include <cstdio>

namespace kiln {
namespace {

/// Opens what the command names, and shares or joins as it says.
Result<> start(MainWindow& window, const EditCommand& command)
{
    if (!command.name.empty())
        Teamwork::setUserName(QString::fromStdString(command.name));
    if (!command.invitation.empty())
        return window.teamwork().join(QString::fromStdString(command.invitation), command.path);
    window.start(command.path);
    if (!command.share)
        return {};
    Result<> shared = window.teamwork().share(QString::fromStdString(*command.share));
    for (const QString& invitation : window.teamwork().invitations())
        std::puts(qUtf8Printable(invitation));
    std::fflush(stdout);
    return shared;
}

} // namespace
} // namespace kiln

int main(int argc, char** argv)
{
    using namespace kiln;

    failWhenOutOfMemory();
    installModules();
    const Command command = parseCommandLine(argc, argv);
    ViewportPanel::prepareOpenGl();
    const std::unique_ptr<QGuiApplication> application = makeWindowedApplication(makeApplication<QApplication>);
    installTypesetter();
    QApplication::setOrganizationName("kiln");
    QApplication::setApplicationName("editor");
    theme::apply(*qApp);

    if (const auto* bench = std::get_if<BenchCommand>(&command); bench && bench->workload == "editor")
        return measureEditor(*bench);
    const auto* edit = std::get_if<EditCommand>(&command);
    if (!edit)
        return refuseCommand(command);

    Workspace workspace;
    PlaySession play(workspace);
    MainWindow window(workspace, play);
    window.show();
    const Result<> started = start(window, *edit);
    return started ? QApplication::exec() : fail(started.error());
}
