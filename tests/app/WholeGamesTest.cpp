#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/SceneText.h"
#include "support/TempFolder.h"

#include <QImage>

using namespace kiln;
using namespace kiln::test;

namespace {

/// A glowing square, seen from `distance` against a background.
std::string squareScene(std::string_view color, float x, float size, int distance, std::string_view background)
{
    return objectText("eye", concat("Camera = {}\nTransform.position = [0, 0, ", distance,
                                    "]\nEnvironment.background = ", background, "\nEnvironment.ambient = 0"))
           + objectText(
               "square",
               concat("Mesh.primitive = \"plane\"\nMaterial.shading = \"unlit\"\nMaterial.base_color = ", color,
                      "\nTransform.position = [", x, ", 0, 0]\nTransform.scale = [", size, ", ", size, ", 1]"));
}

QImage playTo(const TempFolder& folder, int ticks)
{
    const Outcome outcome =
        runKiln(folder.path(), {"play", "main.scene", "--headless", "--ticks", QString::number(ticks), "--size",
                                "100x100", "--screenshot", "shot.png"});
    if (outcome.status != 0 || !outcome.errors.empty())
        qWarning("%s", outcome.errors.c_str());
    return outcome.errors.empty() ? QImage(QString::fromStdString(folder.path() / "shot.png")) : QImage();
}

} // namespace

class WholeGamesTest : public QObject {
    Q_OBJECT

private slots:
    void scenesAreDrawnFromBackToFrontWhateverTheirDepth()
    {
        const TempFolder folder;
        folder.write(
            "main.scene",
            squareScene("[1, 0, 0, 1]", 0, 1, 2, "[1, 1, 1]")
                + objectText("a", "",
                             R"(when Always() -> Scene(overlay: "over.scene"), Scene(background: "back.scene"))"));
        folder.write("over.scene", squareScene("[0, 1, 0, 1]", 0, 10, 50, "[1, 1, 1]"));
        folder.write("back.scene", squareScene("[1, 1, 0, 1]", 0.5, 0.2f, 1, "[0, 0, 1]"));
        const QImage image = playTo(folder, 1);
        QCOMPARE(image.pixelColor(50, 50), QColor("lime"));
        QCOMPARE(image.pixelColor(35, 50), QColor("red"));
        QCOMPARE(image.pixelColor(93, 50), QColor("yellow"));
        QCOMPARE(image.pixelColor(5, 5), QColor("blue"));
    }

    void aFadeCoversTheChangeAndHudsFollowIt()
    {
        const TempFolder folder;
        folder.write(
            "main.scene",
            squareScene("[1, 0, 0, 1]", 0, 1, 2, "[0, 0, 0]")
                + objectText("a", "",
                             "property game.score = 30\n"
                             R"(when Always() -> Scene(change: "next.scene", fade: 1, fade_color: [1, 1, 1]))"));
        folder.write("next.scene", objectText("menu", "Hud.source = \"hud.qml\"\nproperties.tall = 20"));
        folder.write("hud.qml", "import QtQuick 2.15\nItem { Rectangle { color: 'lime'; width: game.properties.score; "
                                "height: game.object('menu').tall } }");
        const QColor half = playTo(folder, 15).pixelColor(50, 50);
        QVERIFY(half.red() == 255 && std::abs(half.green() - 128) <= 1);
        QCOMPARE(playTo(folder, 30).pixelColor(10, 10), QColor("white"));
        const QImage after = playTo(folder, 60);
        QCOMPARE(after.pixelColor(28, 18), QColor("lime"));
        QVERIFY(after.pixelColor(32, 18) != QColor("lime") && after.pixelColor(28, 22) != QColor("lime"));
    }

    void aGameTakesItsOwnScreenshotAndQuits()
    {
        const TempFolder folder;
        folder.write("project.kiln", "format = 1\ntitle = \"Snap\"");
        folder.write("main.scene",
                     squareScene("[1, 0, 0, 1]", 0, 1, 2, "[0, 0, 0]")
                         + objectText("a", "", R"(when Delay(ticks: 2) -> Game(screenshot: "one"), Game(quit: true))"));
        QProcessEnvironment environment = noDisplay();
        environment.insert("XDG_DATA_HOME", QString::fromStdString(folder.path() / "data"));
        const Outcome outcome = runKiln(
            folder.path(), {"play", ".", "--headless", "--size", "40x40", "--screenshot", "last.png", "--state", "-"},
            environment);
        VERIFY_CONTAINS(outcome.output, "\"tick\":3,");
        QCOMPARE(QImage(QString::fromStdString(folder.path() / "data/kiln/Snap/one.png")).pixelColor(20, 20),
                 QColor("red"));
    }

    void aRecordingOfARandomGameWithPhysicsReplaysByItself()
    {
        const TempFolder folder;
        folder.write(
            "main.scene",
            objectText(
                "floor", "Transform.scale = [9, 9, 1]\nMesh.primitive = \"cube\"\nBody.kind = \"static\"",
                R"(when Keyboard(key: "Space", pulse: true, skip: 3) -> AddObject(prefab: "die.prefab", scaled: false, offset: [random(), random(), 3], spin: [random(0, 900), 0, 90]))"));
        folder.write("die.prefab", objectText("die", "Mesh.primitive = \"cube\"\nBody.kind = \"dynamic\""));
        folder.write("keys.input", "3 down Space\n60 up Space");
        const QStringList play{"play", "main.scene", "--headless", "--ticks", "150", "--state", "-", "--input"};
        const Outcome first = runKiln(folder.path(), play + QStringList{"keys.input", "--record", "run.input"});
        VERIFY_CONTAINS(first.output, "die#15");
        QCOMPARE(runKiln(folder.path(), play + QStringList{"run.input"}).output, first.output);
        QVERIFY(runKiln(folder.path(), play + QStringList{"keys.input"}).output != first.output);
    }

    void checkKnowsWhatOtherFilesBring()
    {
        const TempFolder folder;
        folder.write("project.kiln", "format = 1");
        folder.write("main.scene",
                     objectText("hero", "Life.persistent = true", "property game.score = 0") + objectText("rock", ""));
        const std::string usesHero = R"(when game.score > 1 -> EndObject(target: object("hero")))";
        const std::string usesRock = R"(when Always() -> EndObject(target: object("rock")))";
        folder.write("cave.scene", objectText("bat", "", usesHero));
        folder.write("bomb.prefab", objectText("bomb", "", usesHero + '\n' + usesRock));
        QCOMPARE(runKiln(folder.path(), {"check", "."}).errors, "");

        folder.write("cave.scene", objectText("bat", "", usesRock));
        folder.write("twins.prefab", objectText("a", "") + objectText("b", ""));
        const Outcome outcome = runKiln(folder.path(), {"check", "."});
        VERIFY_CONTAINS(outcome.errors, "cave.scene:4: EndObject of 'bat': no object is named 'rock'");
        VERIFY_CONTAINS(outcome.errors, "twins.prefab:3: a prefab has one root");
    }
};

QTEST_GUILESS_MAIN(WholeGamesTest)
#include "WholeGamesTest.moc"
