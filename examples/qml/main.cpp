#include <kiln/EmbeddedGame.h>

#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.addImportPath(kiln::qmlImportPath());
    engine.load(FOLDER "/main.qml");
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
