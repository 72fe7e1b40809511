#include "gui/player/GameWindow.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "core/project/Project.h"
#include "game/GameModule.h"
#include "game/Playthrough.h"
#include "gui/player/Player.h"
#include "gui/player/debug/Placement.h"
#include "import/ImportProcess.h"
#include "link/EditorWindow.h"
#include "support/Check.h"
#include "support/Scenes.h"
#include "support/TempFolder.h"
#include "support/TinyModels.h"

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr int patienceMs = 60'000;

/// A paused game in a real window of 200 by 100 pixels, whose HUD holds the given items.
struct Fixture {
    explicit Fixture(const std::string& items)
    {
        folder.write("hud.qml", "import QtQuick 2.15\nItem {\n" + items + "\n}\n");
        window = std::move(*GameWindow::create(playthrough, {.width = 200, .height = 100}));
        window->setPaused(true);
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window.get()));
        QTRY_VERIFY_WITH_TIMEOUT(window->player(), patienceMs);
    }

    void run(int ticks) const
    {
        for (; ticks > 0; --ticks)
            window->step();
    }

    std::int64_t property(Name name)
    {
        return playthrough.game().world().find("hero").get(FieldKey::property(name))->get<std::int64_t>();
    }

    QColor pixel(int x, int y) const
    {
        const qreal scale = window->devicePixelRatio();
        return (*window->player())->screenshot(0)->pixelColor(QPoint(x, y) * scale);
    }

    TempFolder folder;
    ImportProcess importer;
    Diagnostics diagnostics;
    Playthrough playthrough{
        {ProjectFiles(folder.path()), sceneFrom(*readText("hero.scene"))}, {}, {}, {}, importer, diagnostics};
    std::unique_ptr<GameWindow> window;
};

/// A game in a real window that follows its files. An overlay scene fills the middle with a shader that includes a
/// file.
struct WatchedGame {
    explicit WatchedGame(bool paused, const PlayOptions& options = {})
    {
        folder.write("main.scene",
                     "[objects.eye]\nCamera = {}\nlogic = 'when Always() -> Scene(overlay: \"top.scene\")'\n"
                     "[objects.prop]\nMesh.model = 'prop.obj'\nMesh.material = 'prop.material'\n");
        folder.write("top.scene", "[objects.eye]\nCamera = {}\n[objects.wall]\nTransform.position = [0, 0, -3]\n"
                                  "Mesh.material = 'wall.material'\n");
        folder.write("prop.obj", triangleObj);
        folder.write("prop.material", "base_color_texture = 'prop.png'");
        writeImage(Qt::red);
        folder.write("wall.material", "fragment = 'wall.frag'");
        folder.write("wall.frag", "#include \"paint.glsl\"\nvoid main() { gl_FragColor = vec4(paint(), 1); }\n");
        folder.write("paint.glsl", paint("vec3(1, 0, 0)"));

        const Project project = *Project::open(folder.path() / "main.scene", diagnostics);
        project.files.watch().start();
        playthrough = std::move(*Playthrough::start(project, options, importer, diagnostics));
        window = std::move(*GameWindow::create(*playthrough, {.width = 64, .height = 64}));
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window.get()));
        QTRY_COMPARE_WITH_TIMEOUT(playthrough->game().scenes().all().size(), 2U, patienceMs);
        window->setPaused(paused);
    }

    static std::string paint(const std::string& value) { return "vec3 paint()\n{\n    return " + value + ";\n}\n"; }

    void writeImage(Qt::GlobalColor color) const
    {
        QImage image(1, 1, QImage::Format_RGB32);
        image.fill(color);
        image.save(QString::fromStdString(folder.path() / "prop.png"));
    }

    QColor middle() const
    {
        const QImage image = *(*window->player())->screenshot(0);
        return image.pixelColor(image.rect().center());
    }

    TempFolder folder;
    ImportProcess importer;
    StringList said;
    Diagnostics diagnostics{[this](const Diagnostic& each) { said.push_back(each.text()); }};
    std::unique_ptr<Playthrough> playthrough;
    std::unique_ptr<GameWindow> window;
};

} // namespace

class GameWindowTest : public QObject {
    Q_OBJECT

private slots:
    /// A slow machine only draws fewer, so this cannot fail by chance.
    void framesKeepToTheCap()
    {
        Fixture game("");
        game.window = std::move(
            *GameWindow::create(game.playthrough, {.width = 32, .height = 32, .vsync = false, .frameCap = 20}));
        game.window->show();
        QVERIFY(QTest::qWaitForWindowExposed(game.window.get()));
        QTRY_VERIFY_WITH_TIMEOUT(game.playthrough.game().ticks() > 5, patienceMs);
        const QSignalSpy frames(game.window.get(), &QOpenGLWindow::frameSwapped);
        QElapsedTimer clock;
        clock.start();
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() >= 12, patienceMs);
        QVERIFY2(frames.size() <= clock.elapsed() / 50 + 3, qPrintable(QString::number(frames.size())));
    }

    void initTestCase() { installGameModule(); }
    void aBrokenShaderKeepsThePictureUntilItIsFixed_data()
    {
        QTest::addColumn<bool>("paused");
        QTest::newRow("running") << false;
        QTest::newRow("paused") << true;
    }

    void aBrokenShaderKeepsThePictureUntilItIsFixed()
    {
        QFETCH(bool, paused);
        WatchedGame game(paused);
        QColor good = Qt::red;
        QCOMPARE(game.middle(), good);
        QCOMPARE((*game.window->player())->stats()->programsLinked, 2);

        for (const auto& [color, value] : {std::pair(Qt::green, "vec3(0, 1, 0)"), {Qt::blue, "vec3(0, 0, 1)"}}) {
            // Nothing but the window itself draws here, so the error also shows that it wakes while paused.
            game.folder.write("paint.glsl", WatchedGame::paint("1 +* 2"));
            QTRY_COMPARE_WITH_TIMEOUT(game.said.size(), 1U, patienceMs);
            VERIFY_CONTAINS(game.said.front(), "paint.glsl:3: ");
            QCOMPARE(game.middle(), good);

            VERIFY_OK(writeAtomically(game.folder.path() / "paint.glsl", WatchedGame::paint(value))); // By a rename.
            QTRY_COMPARE_WITH_TIMEOUT(game.middle(), QColor(color), patienceMs);
            QCOMPARE(reported(game.diagnostics), "");
            QCOMPARE(std::exchange(game.said, {}).size(), 1U);
            good = color;
        }

        game.folder.write("wall.material", "fragment = 'later.frag'");
        QTRY_COMPARE_WITH_TIMEOUT(game.said.size(), 1U, patienceMs);
        game.folder.write("later.frag", "void main() { gl_FragColor = vec4(1); }");
        QTRY_COMPARE_WITH_TIMEOUT(game.middle(), QColor(Qt::white), patienceMs);
        QCOMPARE(reported(game.diagnostics), "");
    }

    void modelsAreReloadedUnlessTheGameIsRecorded_data()
    {
        QTest::addColumn<bool>("recorded");
        QTest::newRow("played") << false;
        QTest::newRow("recorded") << true;
    }

    void modelsAreReloadedUnlessTheGameIsRecorded()
    {
        QFETCH(bool, recorded);
        const WatchedGame game(true, {.recordFile = recorded ? "unwritten.input" : ""});
        AssetCache& assets = game.playthrough->game().stage().assets();
        const std::shared_ptr<const Model> model = assets.model("prop.obj", {}).data;
        QVERIFY(model);

        game.folder.write("prop.obj", std::string(triangleObj) + "f 3 2 1\n");
        game.writeImage(Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(assets.image("prop.png", {}).data->pixels.at(2) == 255 && assets.loading().empty(),
                                 patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(assets.model("prop.obj", {}).data == model, recorded, patienceMs);
    }
    void keysGoByPlaceAndAreReleasedWithTheFocus()
    {
        Fixture f("");
        // On AZERTY, the key above S types a Z.
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Z, {}, 25, 0, 0, "z");
        QCoreApplication::sendEvent(f.window.get(), &press);
        f.run(3);
        QCOMPARE(f.property("walking"), 3);

        QFocusEvent leave(QEvent::FocusOut);
        QCoreApplication::sendEvent(f.window.get(), &leave);
        f.run(3);
        QCOMPARE(f.property("walking"), 3);
    }

    void theHudFollowsPropertiesEvenNewOnes()
    {
        Fixture f("Rectangle { width: game.object('Hero').mail; height: 50; color: 'lime' }\n"
                  "Rectangle { y: 50; width: 200; height: 50; color: game.object('Hero').paint || 'blue' }\n");
        QCOMPARE(f.pixel(20, 10), QColor("black"));
        QCOMPARE(f.pixel(20, 90), QColor("blue"));
        f.playthrough.game().post(SetField{"hero", FieldKey::property("mail"), 30});
        f.playthrough.game().post(SetField{"hero", FieldKey::property("paint"), "red"});
        f.window->refresh();
        QCOMPARE(f.pixel(28, 10), QColor("lime"));
        QCOMPARE(f.pixel(32, 10), QColor("black"));
        QCOMPARE(f.pixel(20, 90), QColor("red"));
        QCOMPARE(reported(f.diagnostics), "");
    }

    void theHudFillsAResizedWindowAndBlends()
    {
        Fixture f("Rectangle { anchors { right: parent.right; bottom: parent.bottom } width: 9; height: 9; color: "
                  "'#80ffffff' }");
        f.window->resize(300, 200);
        QTRY_COMPARE((*f.window->player())->screenshot(0)->width(), qRound(300 * f.window->devicePixelRatio()));
        QCOMPARE(f.pixel(295, 195), QColor(128, 128, 128));
    }

    void aClickGoesToTheHudOrElseToTheGame()
    {
        Fixture f("MouseArea { x: 150; y: 60; width: 50; height: 40\n"
                  "onClicked: { game.send('hello'); game.object('Hero').walking = 7 } }\n");
        QTest::mouseClick(f.window.get(), Qt::LeftButton, {}, {190, 90});
        f.run(2);
        QCOMPARE(f.property("mail"), 1);
        QCOMPARE(f.property("walking"), 7);
        QCOMPARE(f.property("clicks"), 0);

        QTest::mouseClick(f.window.get(), Qt::LeftButton, {}, {140, 90});
        f.run(2);
        QCOMPARE(f.property("mail"), 1);
        QCOMPARE(f.property("clicks"), 1);
    }

    void timersAndAnimationsRunOnGameTime()
    {
        Fixture f("Timer { interval: 500; running: true; onTriggered: game.send('hello') }");
        f.run(27);
        QCOMPARE(f.property("mail"), 0);
        f.run(7);
        QCOMPARE(f.property("mail"), 1);
    }

    void hudFaultsNameTheirLineOnce_data()
    {
        QTest::addColumn<QString>("items");
        QTest::addColumn<QString>("fault");
        QTest::newRow("type") << "Rectangel {}" << "hud.qml:3: Rectangel is not a type\n";
        QTest::newRow("write") << "Component.onCompleted: game.object('Hero').mail = 'x'"
                               << "hud.qml:3: Error: 'mail' needs a number, not 'x'\n";
        QTest::newRow("object") << "x: game.object('Herro').mail"
                                << "hud.qml:3: Error: there is no object called 'Herro'; did you mean 'Hero'?\n";
    }

    void hudFaultsNameTheirLineOnce()
    {
        QFETCH(const QString, items);
        QFETCH(const QString, fault);
        const Fixture f(items.toStdString());
        f.run(3);
        QCOMPARE(reported(f.diagnostics), fault.toStdString());
    }

    void theGameOpensBesideTheEditorOrOverItsView()
    {
        const EditorWindow editor{{1000, 100, 1400, 900}, {1300, 200, 816, 600}};
        const QSize wanted(960, 540);
        QCOMPARE(placeForGame(wanted, editor, {0, 0, 3840, 1080}), QRect({2408, 132}, wanted));
        QCOMPARE(placeForGame(wanted, editor, {0, 0, 2560, 1080}), QRect({32, 132}, wanted));
        const QRect over = placeForGame(wanted, editor, {900, 0, 1920, 1080});
        QCOMPARE(over.size(), QSize(800, 450));
        QVERIFY(editor.view.contains(over));

        const EditorWindow withLowView{{0, 0, 1400, 900}, {250, 40, 816, 160}};
        const QRect larger = placeForGame(wanted, withLowView, {0, 0, 1600, 900});
        QCOMPARE(larger.size(), QSize(640, 360));
        QVERIFY(withLowView.frame.contains(larger));
    }

    void aRunningWindowTicksByItself()
    {
        Fixture f("");
        f.window->setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(f.playthrough.game().ticks() > 5, 30'000);
    }
};

QTEST_MAIN(GameWindowTest)
#include "GameWindowTest.moc"
