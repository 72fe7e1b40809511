#include "core/world/ActiveCamera.h"
#include "game/StateReport.h"
#include "support/Play.h"
#include "support/SceneText.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const std::string counts = "property n = 0\nwhen Always(pulse: true) -> Property(name: \"n\", add: 1)\n";

std::string on(std::string_view key, std::string_view actuators)
{
    return concat("when Keyboard(key: \"", key, "\") -> ", actuators, '\n');
}

void press(Play& play, std::string_view key)
{
    const std::uint64_t next = play.game().ticks() + 1;
    play.input(concat(next, " down ", key, '\n', next + 1, " up ", key));
    play.run(1);
}

std::string running(Play& play)
{
    StringList files;
    for (const auto& scene : play.game().scenes().all())
        files.push_back(scene->file());
    return join(files, " ");
}

std::string score(Play& play)
{
    const std::optional<Value> value = play.game().globals().get(FieldKey::property("score"));
    return value ? value->toml() : "none";
}

/// The state but for the tick.
std::string stateOf(Play& play)
{
    const std::string report = stateReport(play.game(), std::nullopt);
    return report.substr(report.find(','));
}

const std::string hero =
    objectText("hero", "Life.persistent = true\nparent = \"boat\"",
               counts + "property game.score = 0\n" + on("S", R"(Property(name: "score", add: 5, target: game))")
                   + on("N", R"(Scene(change: "cave.scene"))") + on("R", "Scene(restart: true)")
                   + on("G", "Game(restart: true)") + on("F", R"(Scene(change: "cave.scene", fade: 1))"))
    + objectText("lamp", "parent = \"hero\"") + objectText("boat", "Transform.position = [4, 0, 0]", counts);
const Play::Files cave{{"cave.scene", objectText("bat", "", counts) + objectText("lamp", "Light = {}")}};

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

    TempFolder m_home;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().string().c_str()); }

    void persistentObjectsAndGamePropertiesSurviveAChange()
    {
        Play play(hero, cave);
        press(play, "S");
        press(play, "N");
        QCOMPARE(running(play), "cave.scene");
        QVERIFY(!play.object("boat"));
        QVERIFY(near(play.position("hero"), {4, 0, 0}));
        QCOMPARE(play.property("bat", "n"), "0");
        QCOMPARE(play.game().world().size(), 4U); // Both lamps, though they have one id.
        play.run(3);
        QCOMPARE(play.property("hero", "n"), "5");
        QCOMPARE(play.property("bat", "n"), "3");
        QCOMPARE(score(play), "5");
        QCOMPARE(play.reports(), "");
    }

    void aRestartDoesNotDoubleWhatPersists()
    {
        Play play(hero, cave);
        play.run(5);
        press(play, "R");
        QCOMPARE(play.game().world().size(), 3U);
        QCOMPARE(play.property("hero", "n"), "6");
        QCOMPARE(play.property("boat", "n"), "0");
    }

    void aRestartKeepsLiveEditsButNotAHudsWrites()
    {
        Play play(objectText("a", "properties.tuned = 1\nproperties.lives = 3", on("R", "Scene(restart: true)")));
        play.game().post(Edit(SetField{"a", FieldKey::property("tuned"), 2}));
        play.input(R"(1 set {object = "a", property = "lives", value = 0})");
        play.run(1);
        QCOMPARE(play.property("a", "lives"), "0");
        press(play, "R");
        QCOMPARE(play.property("a", "tuned"), "2");
        QCOMPARE(play.property("a", "lives"), "3");
    }

    void aKeyThatIsStillHeldDoesNotRestartAgain()
    {
        Play play(objectText("a", "", counts + on("R", "Scene(restart: true)")));
        play.input("2 down R");
        play.run(10);
        QCOMPARE(play.property("a", "n"), "8");
    }

    void aNewGameForgetsEverything()
    {
        Play play(hero, cave);
        const std::string atFirst = stateOf(play);
        press(play, "S");
        press(play, "N");
        press(play, "G");
        QCOMPARE(stateOf(play), atFirst);
    }

    void aFadeClosesBeforeTheChangeAndOpensAfterIt()
    {
        Play play(hero, cave);
        SceneStack& scenes = play.game().scenes();
        press(play, "F");
        play.run(14);
        QVERIFY(std::abs(scenes.cover(1).a - 0.5f) < 1e-4f);
        play.run(14);
        QCOMPARE(running(play), "main.scene");
        play.run(1);
        QCOMPARE(running(play), "cave.scene");
        QVERIFY(scenes.waitForFiles({}));
        QCOMPARE(scenes.cover(1).a, 1.0f);
        play.run(30);
        QCOMPARE(scenes.cover(1).a, 0.0f);
    }

    void anOverlayPausesTheMainSceneAndHearsMessages()
    {
        Play play(
            objectText(
                "a", "",
                counts
                    + on(
                        "P",
                        R"(Scene(overlay: "menu.scene"), Scene(background: "sky.scene"), Message(subject: "hi", to: "menu"), Scene(suspend: "self"))")),
            {{"menu.scene", objectText("menu", "properties.heard = false",
                                       on("U", R"(Scene(resume: "main"), Scene(remove: "self"))")
                                           + R"(when Message(subject: "hi") -> Property(name: "heard", set: true))")},
             {"sky.scene", objectText("sky", "", counts)}});
        press(play, "P");
        QCOMPARE(running(play), "sky.scene main.scene menu.scene");
        play.run(5);
        QCOMPARE(play.property("a", "n"), "1");
        VERIFY_CONTAINS(stateOf(play), "\"heard\":true");
        VERIFY_CONTAINS(stateOf(play), "\"n\":5");
        press(play, "U");
        play.run(2);
        QCOMPARE(running(play), "sky.scene main.scene");
        QCOMPARE(play.property("a", "n"), "3");
        QCOMPARE(play.reports(), "");
    }

    void theTimeScaleSlowsMotionAndTimers()
    {
        Play play(objectText(
            "a", "", "timer t = 0\nwhen Always() -> Motion(move: [0, 6, 0])\n" + on("S", "Scene(time_scale: 0.5)")));
        press(play, "S");
        play.run(10);
        QVERIFY(near(play.position("a"), {0, 0.6, 0}));
        QVERIFY(std::abs(std::stod(play.property("a", "t")) - 0.1) < 1e-5);
    }

    void theCameraCanBeSwitchedBackAndForth()
    {
        Play play(
            objectText("a", "Camera = {}", on("A", "Scene(camera: self)") + on("B", R"(Scene(camera: object("b")))"))
            + objectText("b", "Camera = {}"));
        for (const char* name : {"B", "A", "B"}) {
            play.run(1);
            press(play, name);
            QCOMPARE(findActiveCamera(play.game().world()), play.object(lowerCase(name)).slot());
        }
    }

    void aGameCanQuit()
    {
        Play play(objectText("a", "", on("Q", "Game(quit: true)")));
        play.run(1);
        QVERIFY(!play.game().hasQuit());
        press(play, "Q");
        QVERIFY(play.game().hasQuit());
    }

    void aBrokenSceneIsReportedAndTheGameGoesOn_data()
    {
        QTest::addColumn<QString>("actuator");
        QTest::addColumn<QString>("expected");
        QTest::newRow("missing") << R"(Scene(change: "gone.scene"))" << "main.scene:4: Scene of 'a': gone.scene";
        QTest::newRow("not TOML") << R"(Scene(change: "bad.scene", fade: 0.1))" << "bad.scene:1: ";
        QTest::newRow("main") << R"(Scene(remove: "main"))" << "the main scene cannot be removed";
        QTest::newRow("misspelt") << R"(Scene(resume: "mian"))" << "did you mean 'main'?";
        QTest::newRow("two jobs") << R"(Scene(restart: true, suspend: "main"))" << "main.scene:4: Scene ";
        QTest::newRow("no save") << R"(Game(load: "never"))" << "no game has been saved as 'never'";
        QTest::newRow("a path") << R"(Game(save: "../x"))" << "'../x' cannot name a file";
    }

    void aBrokenSceneIsReportedAndTheGameGoesOn()
    {
        QFETCH(QString, actuator);
        QFETCH(QString, expected);
        Play play(objectText("a", "", "when Always() -> " + actuator.toStdString()) + objectText("b", "", counts),
                  {{"bad.scene", "what = "}});
        play.run(20);
        VERIFY_CONTAINS(play.reports(), expected.toStdString());
        QCOMPARE(play.diagnostics.all().size(), 1U);
        QCOMPARE(play.property("b", "n"), "20");
        QCOMPARE(play.game().scenes().cover(1).a, 0.0f);
    }

    void whatIsUnderWayIsSaved()
    {
        const std::string scene = objectText(
            "a", "",
            "property mail = 0\nproperty laps = 0\nproperty clock = 0.0\nproperty heat = 0.0\n"
                + on("S", R"(Message(subject: "m", body: 4), Next(name: ""), Game(save: "x"))")
                + on(
                    "T",
                    R"(Set(field: "properties.heat", to: 8, seconds: 1, ease: "in"), Set(field: "Transform.position.y", to: 5, seconds: 1))")
                + on("F", R"(Scene(change: "cave.scene", fade: 9), Game(save: "x"))") + on("L", R"(Game(load: "x"))")
                + R"(when Message(subject: "m") -> Property(name: "mail", add: number(hit.body))
                     when Next(name: "") -> Property(name: "laps", add: 1), Next(name: "")
                     when Always(pulse: true) -> Property(name: "clock", set: time()))");
        Play play(scene, cave);
        press(play, "T");
        play.run(9);
        press(play, "S");
        play.run(20);
        const std::string expected = stateOf(play);
        VERIFY_CONTAINS(expected, R"("mail":4,"laps":20)");
        play.run(100);
        press(play, "L");
        play.run(20);
        QCOMPARE(stateOf(play), expected);

        press(play, "F");
        press(play, "L");
        play.run(1);
        QCOMPARE(running(play), "cave.scene");
        QCOMPARE(play.reports(), "");
    }

    void aHeldKeyLoadsOnce()
    {
        Play play(objectText("a", "",
                             counts + on("S", R"(Game(save: "held"))")
                                 + R"(when Keyboard(key: "L") and has_save("held") -> Game(load: "held"))"));
        play.input("2 down S\n10 down L\n30 up L\n40 down L");
        play.run(25);
        QCOMPARE(play.game().scenes().restarts(), 1);
        QCOMPARE(play.property("a", "n"), "17");
        play.run(20);
        QCOMPARE(play.game().scenes().restarts(), 2);
        QCOMPARE(play.reports(), "");
    }

    void aSavedGameGoesOnInAnotherRun()
    {
        const std::string main = objectText(
            "hero", "Life.persistent = true",
            "property game.score = 0\nproperty known = false\nproperty born = 0\n"
            "when Lifecycle(on: \"created\") -> Property(name: \"born\", add: 1)\n"
            "when has_save(\"slot 1\") -> Property(name: \"known\", set: true)\n"
                + on("S", R"(Game(save: "slot 1"))") + on("L", R"(Game(load: "slot 1"))")
                + on("N", R"(Scene(change: "cave.scene"), Scene(overlay: "map.scene"))") + "state idle {\n"
                + on(
                    "A",
                    R"(State(set: "busy"), AddObject(prefab: "rat.prefab", life: 1), EndObject(target: all("bats")), Property(name: "score", add: 7, target: game))")
                + "}\nstate busy {\nwhen Always() -> Motion(move: [0, 6, 0])\n}");
        const Play::Files files{{"project.kiln", "format = 1\ntitle = \"Rats: a/b\""},
                                {"cave.scene", objectText("bat", "tags = [\"bats\"]") + objectText("rock", "", counts)},
                                {"map.scene", objectText("rock", "", counts)},
                                {"rat.prefab", objectText("rat", "") + objectText("tail", "parent = \"rat\"", counts)}};

        Play first(main, files);
        for (const char* key : {"N", "A", "S"}) {
            first.run(3);
            press(first, key);
        }
        QVERIFY(std::filesystem::exists(m_home.path() / "kiln/Rats_ a_b/slot 1.save"));
        Play second(main, files);
        second.run(30);
        press(second, "L");
        QCOMPARE(running(second), "cave.scene map.scene");
        for (const int ticks : {10, 60}) {
            first.run(ticks);
            second.run(ticks);
            QCOMPARE(stateOf(second), stateOf(first));
        }
        QCOMPARE(score(second), "7");
        QCOMPARE(second.property("hero", "born"), "1");
        QCOMPARE(second.game().world().size(), 2U);

        m_home.write("kiln/Rats_ a_b/slot 1.save", "format = 1\n[objects.game]\nTransform.position = 3");
        press(second, "L");
        VERIFY_CONTAINS(second.reports(), "slot 1.save:3: ");
        QCOMPARE(score(second), "7");
    }
};

QTEST_GUILESS_MAIN(ScenesTest)
#include "ScenesTest.moc"
