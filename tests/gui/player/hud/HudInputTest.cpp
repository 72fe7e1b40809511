#include "core/formats/InputFile.h"
#include "gui/player/hud/Show.h"
#include "support/RunKiln.h"

#include <QJsonDocument>
#include <QQuickItem>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr const char* counter = "logic = '''\nproperty keys_w = 0\nproperty jumps = 0\nproperty shots = 0\n"
                                "property turns = 0.0\nproperty mail = 0\nproperty nick = \"\"\nproperty east = 0.0\n"
                                "when Keyboard(key: \"W\", pulse: true) -> Property(name: \"keys_w\", add: 1)\n"
                                "when Input(action: \"jump\") -> Property(name: \"jumps\", add: 1)\n"
                                "when Input(action: \"fire\") -> Property(name: \"shots\", add: 1)\n"
                                "when Message(subject: \"go\") -> Property(name: \"mail\", add: 1)\n"
                                "when Always(pulse: true) -> Property(name: \"turns\", add: wheel()),\n"
                                "  Property(name: \"east\", set: axis(\"left\", \"right\"))\n'''\n";

constexpr const char* nickField = "TextField { width: 200; height: 40; onTextEdited: game.object('Hero').nick = text\n"
                                  "onAccepted: game.send('go') }";

} // namespace

class HudInputTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAFieldThatIsBeingEditedTakesTheKeyboard()
    {
        Show show;
        show.startHud(nickField, counter);
        show.perform("down W");
        show.click({50, 20});
        const std::string walked = show.value("Hero", "keys_w");
        QVERIFY(walked != "0");
        show.perform(
            R"(up W;down W;text "wö ";up W;down Space;up Space;down Backspace;text "\b";up Backspace;text "x\n")");
        QCOMPARE(show.value("Hero", "nick"), Value("wöx").toml());
        QCOMPARE(show.value("Hero", "mail"), "1");
        QCOMPARE(show.value("Hero", "keys_w"), walked);
        QCOMPARE(show.value("Hero", "jumps"), "0");
        show.perform("down PadA;up PadA");
        QCOMPARE(show.value("Hero", "jumps"), "1");

        show.click({300, 200});
        show.perform(R"(down Space;text " ";up Space)");
        QCOMPARE(show.value("Hero", "jumps"), "2");
        show.click({50, 20});
        show.perform("down Escape;up Escape;down Space;up Space");
        QCOMPARE(show.value("Hero", "jumps"), "3");
        QCOMPARE(show.value("Hero", "nick"), Value("wöx").toml());
    }

    void aClickedButtonLeavesSpaceToTheGameAndKeysAreOverheard()
    {
        Show show;
        show.startHud("focus: true; Keys.onSpacePressed: game.object('Hero').nick += 'k'\n"
                      "Button { width: 100; height: 40; onClicked: game.send('go') }",
                      counter);
        show.click({50, 20});
        show.perform("down Space;up Space");
        QCOMPARE(show.value("Hero", "mail"), "1");
        QCOMPARE(show.value("Hero", "jumps"), "1");
        QCOMPARE(show.value("Hero", "nick"), Value("k").toml());
        QCOMPARE(show.value("Hero", "shots"), "0");
    }

    void tapsAndTheWheelGoWhereTheyAreWanted()
    {
        Show show;
        show.startHud("Item { width: 100; height: 100; TapHandler { onTapped: game.send('go') } }\n"
                      "ListView { objectName: 'list'; x: 100; width: 100; height: 100; model: 50; delegate: Item { "
                      "height: 20 } }",
                      counter);
        show.click({50, 50});
        QCOMPARE(show.value("Hero", "mail") + show.value("Hero", "shots"), "10");
        show.perform("mouse 150 50;wheel -1");
        show.run(20);
        QVERIFY(show.item("list")->property("contentY").toReal() > 5);
        QCOMPARE(show.value("Hero", "turns"), "0.0");
        show.perform("mouse 300 50;wheel -1;down MouseLeft");
        QCOMPARE(show.value("Hero", "turns") + show.value("Hero", "shots"), "-1.01");
    }

    void anOpenMenuOrPopupTakesKeysAndGamepads()
    {
        Show show;
        show.startHud("ComboBox { objectName: 'box'; model: 3 }\n"
                      "GameMenu { id: menu; visible: false; pauses: false; onBack: close()\n"
                      "MenuButton { text: 'A' } MenuSlider { onMoved: game.object('Hero').turns = value } }\n"
                      "Connections { target: game; function onPressed(action) { if (action === 'use') menu.open() } }",
                      counter);
        show.perform("axis LeftX 1;down PadX;up PadX");
        QCOMPARE(show.value("Hero", "east"), "0.0");
        show.perform(
            "axis LeftX 0;down PadA;up PadA;axis LeftY -1;axis LeftY 0;down Right;up Right;down Space;up Space");
        QCOMPARE(show.value("Hero", "turns"), "0.05");
        QCOMPARE(show.value("Hero", "jumps"), "0");
        show.perform("down PadB;up PadB;down PadA;up PadA");
        QCOMPARE(show.value("Hero", "jumps"), "1");

        show.click({30, 20});
        show.perform("down Down;up Down;down Space;up Space");
        QCOMPARE(show.item("box")->property("currentIndex"), 1);
        QCOMPARE(show.value("Hero", "jumps"), "1");
        QCOMPARE(reported(show.diagnostics), "");
    }

    void aGamepadOpensAndLeavesAComboBoxInAMenu()
    {
        Show show;
        show.startHud(
            "GameMenu { ComboBox { objectName: 'box'; model: 3 } MenuChoice { text: 'A'; options: ['x', 'y'] } }");
        show.perform("down PadA;up PadA;down PadDown;up PadDown;down PadA;up PadA;down PadDown;up PadDown;down "
                     "PadRight;up PadRight");
        QCOMPARE(show.item("box")->property("currentIndex"), 1);
        QCOMPARE(show.item("A")->property("index"), 1);
    }

    void theStickOnTheScreenIsAGamepads()
    {
        Show show;
        show.startHud("Stick { width: 100; height: 100 }", counter);
        show.perform("mouse 50 50;down MouseLeft;mouse 300 50");
        QCOMPARE(show.value("Hero", "east"), "1.0");
        show.perform("up MouseLeft");
        QCOMPARE(show.value("Hero", "east") + show.value("Hero", "shots"), "0.00");
    }

    void settingsAreKeptBetweenRuns()
    {
        Show show;
        show.folder.write("project.kiln", "title = 'Kept'\nwindow.width = 600\nwindow.height = 600\n");
        show.startHud("SettingsMenu { actions: ['jump', 'use'] }", counter);
        show.run();
        show.perform("down Left;up Left");
        show.click(show.areaOf("Controls").center());
        show.click(show.areaOf("Jump").center());
        show.perform("down E;up E");
        QCOMPARE(show.item("Jump")->property("detail"), "E  ·  Pad A");
        QCOMPARE(show.item("Use")->property("detail"), "Space  ·  Pad X");

        show.startHud("Text { text: game.settings.volumes.master }", counter);
        QVERIFY(show.item("0.95"));
        show.perform("down Space;up Space");
        QCOMPARE(show.value("Hero", "jumps"), "0");
        show.perform("down E;up E");
        QCOMPARE(show.value("Hero", "jumps"), "1");
        QCOMPARE(reported(show.diagnostics), "");
    }

    void anInputFileDrivesItAndARecordingReplaysWithOrWithoutIt()
    {
        Show show;
        show.startHud(concat(nickField, "\nPauseMenu {}"), counter);
        show.close();
        show.folder.write("typed.input",
                          "2 down W\n4 mouse 50 20\n5 down MouseLeft\n6 up MouseLeft\n8 text \"Fox\\n\"\n"
                          "9 down Space\n10 up Space\n11 down Escape\n12 up Escape\n13 down Escape\n"
                          "14 up Escape\n20 down Return\n21 up Return\n25 down Space\n");
        const auto play = [&show](const QStringList& more) {
            const Outcome outcome = runKiln(
                show.folder.path(), QStringList{"play", ".", "--headless", "--ticks", "30", "--state", "-"} + more);
            return outcome.errors
                   + QJsonDocument(QJsonDocument::fromJson(outcome.output.c_str())["objects"].toArray())
                         .toJson(QJsonDocument::Compact)
                         .toStdString();
        };
        const std::string first = play({"--input", "typed.input", "--record", "again.input", "--screenshot", "a.png"});
        VERIFY_CONTAINS(first, R"("jumps":1,"keys_w":5,"mail":1,"nick":"Fox","shots":0)");
        VERIFY_CONTAINS(show.folder.read("again.input"), "game pause\n");
        QCOMPARE(play({"--input", "again.input"}), first);
        QCOMPARE(play({"--input", "again.input", "--screenshot", "b.png"}), first);
        QCOMPARE(show.folder.read("a.png") == show.folder.read("b.png"), true);
    }
};

QTEST_MAIN(HudInputTest)
#include "HudInputTest.moc"
