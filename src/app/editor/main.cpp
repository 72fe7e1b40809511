#include "app/cli/Commands.h"
#include "app/editor/EditorCost.h"
#include "app/modules/Modules.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/ViewportPanel.h"
#include "gui/editor/window/MainWindow.h"
#include "gui/player/Application.h"
#include "gui/player/text/QtTypesetter.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace kiln;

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
    window.start(edit->path);
    return QApplication::exec();
}
