#include "core/formats/GraphFile.h"
#include "core/graph/code/SurfaceGenerator.h"
#include "core/scene/Document.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/project/Gestures.h"
#include "gui/player/hud/Show.h"
#include "logic/CheckLogic.h"
#include "support/Play.h"
#include "support/RunKiln.h"
#include "support/SmallGame.h"

#include <clocale>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

std::string withBomAndCrLf(const std::string& text)
{
    return "\xEF\xBB\xBF" + QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString();
}

/// A cube below a parent, lit from one side, and its shadow on a floor.
QImage litCube(const char* ownScale, const char* parentScale, bool isDoubleSided)
{
    const SmallGame game(concat("[objects.holder]\nTransform.scale = ", parentScale,
                                "\n[objects.cube]\nparent = 'holder'\nMesh.primitive = 'cube'\nTransform.scale = ",
                                ownScale, "\nMaterial.double_sided = ", isDoubleSided ? "true" : "false",
                                "\n[objects.floor]\nMesh.primitive = 'plane'\nTransform.position = [0, 0, -0.5]\n",
                                "Transform.scale = [9, 9, 1]\n[objects.sun]\nLight.kind = 'sun'\n",
                                "Light.shadows = true\nTransform.rotation = [0, 50, 0]\n"));
    runKiln(game.path(), {"render", toQt(game.home + "main.scene"), "-o", "shot.png", "--size", "64x64",
                          "--camera-pos=2,-3,3", "--look-at=0,0,0", "--fov", "40"});
    return QImage(toQt(game.path() / "shot.png"));
}

int differingPixels(const QImage& one, const QImage& other)
{
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 8 ? 1 : 0;
    }
    return count;
}

} // namespace

/// The cases of README.md that no other folder's tests have.
class MishapsTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneAndAScriptWithBomAndCrLfKeepTheirLines()
    {
        const std::string scene = "format = 1\n[objects.a]\nproperties.n = 0\nLigth.range = 2\nlogic = '''\n"
                                  "when Always() run Python(function: \"a.run\")\n'''\n";
        const std::string script = "def run(controller):\n    controller.owner['n'] = len('''a\nb''')\n    1 / 0\n";
        Play play(withBomAndCrLf(scene), {{"a.py", withBomAndCrLf(script)}});
        play.run(1);
        QCOMPARE(play.property("a", "n"), "3"s);
        VERIFY_CONTAINS(play.reports(), "main.scene:4: ");
        VERIFY_CONTAINS(play.reports(), "a.py:4: ZeroDivisionError");
    }

    void generatedCodeHasDecimalPointsInAnyLocale()
    {
        const TempFolder locales;
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", toQt(locales.path() / "de_DE")}),
                 0);
        qputenv("LOCPATH", locales.path().c_str());
        QVERIFY(std::setlocale(LC_NUMERIC, "de_DE"));
        const auto restore = qScopeGuard([] {
            std::setlocale(LC_NUMERIC, "C");
            qunsetenv("LOCPATH");
        });
        QCOMPARE(std::to_string(0.5), "0,500000"s);
        const Result<Graph> graph = parseGraph("[nodes.output]\nkind = 'output'\nroughness = 0.57\n", "a.graph");
        VERIFY_CONTAINS(generateSurface(*graph).source->text, "roughness = 0.57");
        VERIFY_CONTAINS(*formatLogic("when Always() -> Motion(move: [0.570, 0, 0])", {"a.logic", 1}), "[0.57");
    }

    void mouseButtonsAreReleasedOnceWithTheFocus()
    {
        Show show;
        show.start("[objects.eye]\nCamera = {}\n");
        show.game().startRecording();
        const auto changes = [&show] {
            show.run();
            std::string text;
            for (const TimedEvent& each : show.game().recording()) {
                if (const auto* key = std::get_if<KeyEvent>(&each.event))
                    text += key->down ? "down " : "up ";
            }
            return text;
        };
        QTest::mousePress(&show.window(), Qt::RightButton);
        QCOMPARE(changes(), "down "s);
        QFocusEvent leave(QEvent::FocusOut);
        QCoreApplication::sendEvent(&show.window(), &leave);
        QCOMPARE(changes(), "down up "s);
        QTest::mouseRelease(&show.window(), Qt::RightButton);
        QCOMPARE(changes(), "down up "s);
    }

    void mouseSensorsFindWhatIsUnderThePointer()
    {
        Show show;
        show.start("[objects.eye]\nTransform.position = [0, 0, 5]\nCamera.projection = 'orthographic'\n"
                   "Camera.height = 3\nEnvironment.background = [0, 0, 0]\n"
                   "[objects.dot]\nname = 'Dot'\nTransform.position = [1.8, -1.3, 0]\nMesh.primitive = 'cube'\n"
                   "Transform.scale = [0.06, 0.06, 0.06]\nMaterial.shading = 'unlit'\nBody.kind = 'static'\n"
                   "logic = '''property clicks = 0\n"
                   "when MouseOver() and Mouse(on: \"left\") -> Property(name: \"clicks\", add: 1)'''\n");
        show.run();
        QCOMPARE(show.picture().size(), QSize(400, 300) * show.window().devicePixelRatio());
        for (const auto& [point, isOnIt] :
             {std::pair(QPoint(372, 280), false), {{380, 272}, false}, {{380, 280}, true}}) {
            QCOMPARE(show.pixel(point.x(), point.y()).red() > 100, isOnIt);
            QTest::mouseMove(&show.window(), point);
            show.run();
            QTest::mouseClick(&show.window(), Qt::LeftButton, {}, point);
            show.run();
            QCOMPARE(show.value("Dot", "clicks"), isOnIt ? "1"s : "0"s);
        }
    }

    void aMirroredCubeIsLitAndCastsAsAPlainOneDoes()
    {
        const QImage plain = litCube("[1, 1, 1]", "[1, 1, 1]", false);
        QVERIFY(differingPixels(plain, plain.mirrored(true, false)) > 400); // One side is lit, and the other shaded.
        for (const bool isDoubleSided : {false, true}) {
            for (const QImage& mirrored :
                 {litCube("[-1, 1, 1]", "[1, 1, 1]", isDoubleSided), litCube("[1, 1, 1]", "[-1, 1, 1]", isDoubleSided)})
                QVERIFY(mirrored.size() == plain.size() && differingPixels(plain, mirrored) < 10);
        }
    }

    void aPausedWindowKeepsTheLastGoodScriptUntilItIsFixed()
    {
        Show show;
        const auto write = [&show](const char* value) {
            show.folder.write("a.py", concat("def run(controller):\n    controller.owner['n'] = ", value, '\n'));
        };
        write("1");
        show.start("[objects.eye]\nname = 'Eye'\nCamera = {}\nproperties.n = 0\n"
                   "logic = 'when Always(pulse: true) run Python(function: \"a.run\")'\n");
        show.run();
        write("1 +* 2");
        QTRY_VERIFY_WITH_TIMEOUT(reported(show.diagnostics).starts_with("a.py:2: "), 30'000);
        show.set("Eye", "n", 0);
        QCOMPARE(show.value("Eye", "n"), "1"s);
        write("22");
        QTRY_COMPARE_WITH_TIMEOUT(reported(show.diagnostics), ""s, 30'000);
        show.run();
        QCOMPARE(show.value("Eye", "n"), "22"s);
    }

    void playTakesUpAnOutsideChangeOrAsks()
    {
        EditorDriver editor;
        QVERIFY(editor.open("[objects.first]\n"));
        const auto played = [&editor] {
            editor.trigger("play");
            const std::string last = editor.workspace.scene().children({}).back().text();
            editor.trigger("stop");
            return editor.waitFor(GameProcess::State::Stopped) ? last : "";
        };
        editor.project.write("main.scene", "[objects.pulled]\n");
        QCOMPARE(played(), "pulled"s);

        editor.workspace.apply("Add", {AddObjects{{{"mine"}}}});
        editor.project.write("main.scene", "[objects.pulled_again]\n");
        const Answer keep("Keep Mine");
        QCOMPARE(played(), "mine"s);
        VERIFY_CONTAINS(keep.question(), "main.scene has changed");
        QCOMPARE(editor.project.read("main.scene"), "[objects.pulled_again]\n"s);
    }
};

PROJECT_TEST_MAIN(MishapsTest)
#include "MishapsTest.moc"
