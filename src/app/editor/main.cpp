#include "app/modules/Modules.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/ViewportPanel.h"
#include "gui/editor/window/FileCommands.h"
#include "gui/editor/window/MainWindow.h"
#include "gui/player/Application.h"
#include "gui/player/text/QtTypesetter.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace kiln;

    installModules();
    ViewportPanel::prepareOpenGl();
    const std::unique_ptr<QGuiApplication> application = makeWindowedApplication(makeApplication<QApplication>);
    installTypesetter();
    QApplication::setOrganizationName("kiln");
    QApplication::setApplicationName("editor");
    theme::apply(*qApp);

    Workspace workspace;
    PlaySession play(workspace);
    MainWindow window(workspace, play);
    window.show();
    if (argc > 1)
        window.files().open(argv[1]);
    else
        window.files().openSample();
    return QApplication::exec();
}
