#include "core/files/FileIo.h"
#include "support/Check.h"
#include "support/TempFolder.h"

#include <kiln/GameWidget.h>

#include <QPushButton>
#include <QQmlApplicationEngine>
#include <QQmlExpression>
#include <QQuickItem>
#include <QQuickWindow>
#include <QScreen>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr int patienceMs = 30'000;

/// A red square in the upper half of a blue picture, which counts.
struct Counter : TempFolder {
    explicit Counter(std::string_view more = {})
    {
        write("game/project.kiln", "window.width = 200\nwindow.height = 200\n");
        write("game/main.scene",
              concat("[objects.eye]\nCamera = {projection = 'orthographic', height = 2}\nEnvironment.background = [0, "
                     "0, 1]\n"
                     "[objects.tile]\nname = 'Tile'\nTransform.position = [0, 0.5, -2]\nSprite.color = [1, 0, 0, 1]\n"
                     "logic = '''\nproperty ticks = 0\nproperty mail = 0\n"
                     "when Always(pulse: true) -> Property(name: \"ticks\", add: 1)\n"
                     "when Message(subject: \"ping\") or Input(action: \"fire\") ->\n"
                     "  Property(name: \"mail\", add: 1), Message(subject: \"pong\", body: 5)\n"
                     "when Message(subject: \"end\") -> Game(quit: true)\n'''\n",
                     more));
    }

    QString project() const { return QString::fromStdString(path() / "game"); }
};

QColor colorAt(const QImage& image, qreal x, qreal y)
{
    return image.pixelColor(qRound(x * image.width()), qRound(y * image.height()));
}

} // namespace

class EmbeddingTest : public QObject {
    Q_OBJECT

private slots:
    void twoViewsRunApart()
    {
        const Counter folder("Hud.source = 'hud.qml'\n");
        folder.write("game/hud.qml",
                     "import QtQuick 2.15\nItem { Rectangle { y: 180; width: 20; height: 20; color: 'yellow' } }\n");
        QQmlApplicationEngine engine;
        engine.addImportPath(qmlImportPath());
        engine.load(QString::fromStdString(folder.write(
            "main.qml",
            "import QtQuick.Window 2.15\nimport Kiln 1.0\nWindow { width: 400; height: 200; visible: true\n"
            "property alias a: a; property alias b: b; property string heard\n"
            "property int ticks: a.game ? a.game.object('Tile').ticks : -1\n"
            "GameView { id: a; project: 'game'; onMessage: heard += subject + body; onReported: heard = text }\n"
            "GameView { id: b; x: 200; project: 'game'; paused: true } }\n")));
        auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
        QVERIFY(window);
        const auto run = [&](const char* code) { return QQmlExpression(qmlContext(window), window, code).evaluate(); };
        QTRY_VERIFY_WITH_TIMEOUT(run("ticks > 5").toBool(), patienceMs);
        QCOMPARE(run("b.game.object('Tile').ticks + ' ' + a.running + ' ' + b.running"), "0 true false");

        run("b.game.object('Tile').Sprite.color = 'lime'; a.send('ping')");
        QTRY_COMPARE_WITH_TIMEOUT(run("heard"), "pingpong5", patienceMs);
        const auto shown = [window] { return window->screen()->grabWindow(window->winId()).toImage(); };
        QTRY_COMPARE_WITH_TIMEOUT(colorAt(shown(), 0.75, 0.25), QColor("lime"), patienceMs);
        QCOMPARE(colorAt(shown(), 0.25, 0.25), QColor(Qt::red));
        QCOMPARE(colorAt(shown(), 0.25, 0.75), QColor(Qt::blue));
        QCOMPARE(colorAt(shown(), 0.02, 0.95), QColor(Qt::yellow));
        QCOMPARE(colorAt(shown(), 0.52, 0.95), QColor(Qt::yellow));

        run("b.running = true");
        QTest::mouseClick(window, Qt::LeftButton, {}, {300, 100});
        QTRY_COMPARE_WITH_TIMEOUT(run("b.game.object('Tile').mail").toInt(), 1, patienceMs);
        QCOMPARE(run("a.game.object('Tile').mail").toInt(), 1);

        run("a.project = 'missing'");
        QTRY_VERIFY(run("heard.includes('missing') && a.error === heard && ticks === -1").toBool());
        run("a.project = 'game'");
        QTRY_VERIFY_WITH_TIMEOUT(run("ticks > 5").toBool(), patienceMs);

        // What tools know of the type is what it has.
        const std::string described = *readText(qmlImportPath().toStdString() + "/Kiln/plugins.qmltypes");
        const QMetaObject* type = run("b").value<QObject*>()->metaObject();
        while (type->className() != QLatin1String("kiln::GameView"))
            type = type->superClass();
        for (int index = type->propertyOffset(); index < type->propertyCount(); ++index)
            VERIFY_CONTAINS(described, concat("Property { name: \"", type->property(index).name(), '"'));
        for (int index = type->methodOffset(); index < type->methodCount(); ++index)
            VERIFY_CONTAINS(described, concat("name: \"", type->method(index).name().constData(), '"'));
    }

    void aWidgetRunsPausesEndsAndMovesToAnotherWindow()
    {
        const Counter folder;
        QWidget other;
        GameWidget view(folder.project());
        EmbeddedGame& game = view.game();
        QSignalSpy reports(&game, &EmbeddedGame::reported);
        QSignalSpy ends(&game, &EmbeddedGame::ended);
        view.show();
        QTRY_VERIFY_WITH_TIMEOUT(game.value("Tile", "ticks").toInt() > 5, patienceMs);
        QCOMPARE(colorAt(view.grabFramebuffer(), 0.5, 0.25), QColor(Qt::red));

        game.setRunning(false);
        const int ticks = game.value("Tile", "ticks").toInt();
        QVERIFY(game.setValue("Tile", "Sprite.color", QColor("lime")));
        QVERIFY(!game.setValue("Tile", "ticks", "many"));
        QCOMPARE(reports.takeFirst().front(), "'ticks' needs a number, not 'many'");
        view.setParent(&other);
        other.show();
        QVERIFY(QTest::qWaitForWindowExposed(&other));
        QCOMPARE(colorAt(view.grabFramebuffer(), 0.5, 0.25), QColor("lime"));
        QCOMPARE(game.value("Tile", "ticks").toInt(), ticks);

        game.setRunning(true);
        game.send("end");
        QVERIFY(ends.wait(patienceMs) && !game.isRunning());
        game.setRunning(true);
        QCOMPARE(game.value("Tile", "Sprite.color").value<QColor>().green(), 0);
        QVERIFY(game.isRunning() && reports.isEmpty());
    }

    void anApplicationsWidgetIsShownOnASurface()
    {
        const Counter folder("[objects.screen]\nTransform.position = [0, -0.5, -2]\nPanel.widget = 'bell'\n");
        GameWidget view(folder.project());
        int rings = 0;
        view.game().addWidget("bell", [&rings] {
            auto* button = new QPushButton;
            button->setStyleSheet("background: yellow; border: none");
            connect(button, &QPushButton::clicked, [&rings] { ++rings; });
            return button;
        });
        view.show();
        QTRY_VERIFY_WITH_TIMEOUT(view.game().value("Tile", "ticks").toInt() > 5, patienceMs);
        QCOMPARE(colorAt(view.grabFramebuffer(), 0.5, 0.75), QColor(Qt::yellow));
        QTest::mouseClick(&view, Qt::LeftButton, {}, {100, 150});
        QCOMPARE(rings, 1);
    }
};

QTEST_MAIN(EmbeddingTest)
#include "EmbeddingTest.moc"
