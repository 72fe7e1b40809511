#include <kiln/GameWidget.h>

#include <QAction>
#include <QApplication>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    auto* view = new kiln::GameWidget(FOLDER "/../game");
    kiln::EmbeddedGame& game = view->game();
    window.setCentralWidget(view);

    QToolBar* tools = window.addToolBar("Game");
    tools->addAction("Hop", [&] { game.send("hop"); });
    tools->addAction("Paint", [&] { game.setValue("Ball", "Material.base_color", QColor("teal")); });
    tools->addAction("Pause", [&](bool paused) { game.setRunning(!paused); })->setCheckable(true);

    QObject::connect(&game, &kiln::EmbeddedGame::message, window.statusBar(),
                     [&](const QString& subject) { window.statusBar()->showMessage("The game says " + subject); });
    QObject::connect(&game, &kiln::EmbeddedGame::ticked, &window,
                     [&] { window.setWindowTitle("Hops: " + game.value("Ball", "hops").toString()); });
    window.show();
    view->setFocus();
    return QApplication::exec();
}
