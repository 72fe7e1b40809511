#include "game/debug/DebuggedGame.h"
#include "support/RunKiln.h"

using namespace kiln;
using namespace kiln::test;

namespace {

std::string textOf(const Result<DebugAnswer>& answer)
{
    if (!answer)
        return answer.error().message;
    std::string text;
    for (const AnswerLine& line : *answer)
        text += concat(line.tick, ' ', line.label, ": ", line.text, '\n');
    return text;
}

/// Plays 30 ticks.
Result<DebugAnswer> ask(bool isNot, const std::string& scene, const std::string& object, const std::string& what,
                        const std::string& input = {}, const Play::Files& files = {})
{
    Play play(scene, files);
    play.input(input);
    Inquirer inquirer(play.game());
    for (int tick = 0; tick < 30; ++tick) {
        play.run(1);
        inquirer.catchUp();
    }
    return isNot ? inquirer.whyNot(object, what) : inquirer.why(object, what);
}

/// A key on tick 3 rings a bell, whose follow-up opens the door.
std::string doorScene()
{
    return objectWith("hero", R"(when Keyboard(key: "K") -> Message(subject: "ring"))")
           + objectWith("bell",
                        "when Message(subject: \"ring\") -> Next(name: \"go\")\n"
                        "when Next(name: \"go\") -> Property(name: \"wanted\", set: true, target: object(\"Door\"))")
           + objectWith("door", "property wanted = false\nproperty opened = 0\n"
                                "when wanted -> Property(name: \"opened\", add: 1)");
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT

private slots:
    void whyNotNamesWhatIsInTheWay_data()
    {
        QTest::addColumn<QString>("logic");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QString& rules, const char* kind, const char* words,
                            const char* keys = "", const char* input = "") {
            QTest::newRow(name) << "property n = 2\nactuator go = Property(name: \"n\", add: 1)\n" + rules << keys
                                << input << kind << words;
        };
        row("too far", "when Near(with: \"foe\", distance: 5) -> go", "sensor", "5.2 m");
        row("no key", "when Keyboard(key: \"K\") -> go", "sensor", "Keyboard");
        row("second of two", "when Always() and n > 3 -> go", "sensor", "n is 2");
        row("a distance", "when distance(object(\"Foe\")) < 5 -> go", "sensor", "left side is 5.2");
        row("too early", "when Delay(ticks: 200) -> go", "sensor", "waits 200 ticks");
        row("two at once", "when Keyboard(key: \"K\") and n > 3 -> go", "sensor", "n is 2");
        row("must be off", "when Always() and not Keyboard(key: \"K\") -> go", "sensor", "needs it not to be", "",
            "1 down K");
        row("misspelt subject", "when Message(subject: \"helo\") -> go", "sensor", "hello");
        row("mail for another", "when Message(subject: \"hello\") -> go", "sensor", "to another object");
        row("state", "state calm {\n}\nstate angry {\nwhen Always() -> go\n}", "state",
            "'angry', and 'Hero' is in 'calm'");
        row("asleep", "when Always() -> go", "asleep", "asleep", "Life.asleep = true");
        row("no rule", "", "unwired", "no rule");
        row("never triggered", "when not Keyboard(key: \"K\") -> go", "untriggered", "has triggered");
        row("controller", "when Always(), Delay(ticks: 0) run Xor() -> go", "controller", "did not start it");
        row("one-shot", "when Always() -> go", "done", "tick 1");
        row("fault", "when 1 / (n - 2) > 0 -> go", "fault", "zero");
        row("error in the text", "when Always() -> go, Explode()", "broken", "Explode");
        row("ended", "when Always() -> EndObject()", "ended", "tick 1");
        row("menu", "when Delay(ticks: 9) -> go", "paused", "menu", "", "2 game pause");
    }

    void whyNotNamesWhatIsInTheWay()
    {
        QFETCH(QString, logic);
        QFETCH(QString, keys);
        QFETCH(QString, input);
        QFETCH(QString, kind);
        QFETCH(QString, words);
        const std::string foe = objectWith("foe", R"(when Always() -> Message(subject: "hello", to: "Foe"))",
                                           "tags = [\"foe\"]\nTransform.position = [5.2, 0, 0]");
        const Result<DebugAnswer> answer = ask(true, objectWith("hero", logic.toStdString(), keys.toStdString()) + foe,
                                               "Hero", "go", input.toStdString());
        VERIFY_OK(answer);
        VERIFY_CONTAINS(textOf(answer), words.toStdString());
        QCOMPARE(answer->front().kind, kind.toStdString());
    }

    void whyNotKnowsOfTargetsRivalRulesAndSets()
    {
        const auto kindFor = [](const std::string& logic, const std::string& keys = {}) {
            const Result<DebugAnswer> answer =
                ask(true, objectWith("hero", logic, keys), "Hero", "Motion", "2 down K\n4 up K",
                    {{"run.logic", "when Always() -> Motion(move: [1, 0, 0])\n"}});
            return answer ? answer->front().kind : answer.error().message;
        };
        QCOMPARE(kindFor("when Always() -> Motion(move: [1, 0, 0], target: all(\"none\"))"), "no-target");
        QCOMPARE(kindFor("actuator go = Motion(move: [1, 0, 0])\nwhen Always() -> go\nwhen Keyboard(key: \"K\") -> go"),
                 "stopped");
        QCOMPARE(kindFor("", "logic_sets = [\"run.logic\"]\nlogic_sets_off = [\"run.logic\"]"), "switched-off");
        QCOMPARE(kindFor("", "logic_sets = [\"run.logic\"]"), "event");
    }

    void whyLeadsBackAcrossObjectsToTheKey()
    {
        const Result<DebugAnswer> answer = ask(false, doorScene(), "Door", "opened", "3 down K");
        VERIFY_OK(answer);
        const std::string text = textOf(answer);
        std::size_t place = 0;
        for (const char* step : {"6 Door: opened became 1", "5 Door: wanted became true", "5 Bell: Next",
                                 "4 Bell: Next", "4 Bell: Message", "3 Hero: sent \"ring\"", "3 Hero: Keyboard"}) {
            place = text.find(step, place);
            QVERIFY2(place != std::string::npos, concat(step, " is not next in\n", text).c_str());
        }
        VERIFY_CONTAINS(answer->back().text, "Keyboard");
    }

    void whyLeadsBackToTheCollisionOfAnObjectThatHasEnded()
    {
        const std::string scene =
            objectWith("hero",
                       "property score = 0\nwhen Message(subject: \"coin\") -> Property(name: \"score\", add: 1)",
                       "Mesh.primitive = \"cube\"\nBody.kind = \"dynamic\"")
            + objectWith("coin", "when Collision() -> Message(subject: \"coin\"), EndObject()",
                         "Mesh.primitive = \"sphere\"\nBody.kind = \"trigger\"\nTransform.position = [0, 0, -1.3]");
        const Result<DebugAnswer> answer = ask(false, scene, "hero", "score");
        VERIFY_OK(answer);
        QCOMPARE(answer->back().label, "Coin");
        VERIFY_CONTAINS(answer->back().text, "Collision");
        VERIFY_CONTAINS(answer->back().text, "Hero");
    }

    void anAnswerSaysWhereTheTraceEnds()
    {
        const std::string scene =
            objectWith("hero", "timer age = 0\nproperty n = 0\nwhen Always() -> Property(name: \"n\", add: 1)");
        VERIFY_CONTAINS(textOf(ask(false, scene, "hero", "age")), "is a timer");

        const std::string loop =
            "property n = 0\nwhen Always(pulse: true) -> Property(name: \"n\", set: 0), Next(name: \"a\", same_tick: "
            "true)\n"
            "when Next(name: \"a\") and n < 900 -> Property(name: \"n\", add: 1), Next(name: \"a\", same_tick: true)";
        VERIFY_CONTAINS(textOf(ask(false, objectWith("loop", loop), "loop", "n")), "the chain goes on");
        std::string crowded = scene;
        for (int index = 0; index < 5; ++index)
            crowded += objectWith(concat("loop", index), loop);
        VERIFY_CONTAINS(textOf(ask(false, crowded, "hero", "n")), "as far back as the trace reaches");
    }

    void breakpointsStopOnABrickAndOnAChange()
    {
        DebuggedGame play(doorScene());
        const nlohmann::json bell = play.debugger->ask({{"ask", "state"}, {"object", "bell"}});
        play.debugger->ask({{"ask", "stops"},
                            {"list",
                             {{{"object", "bell"}, {"brick", bell["rows"][1]["brick"]}},
                              {{"object", "door"}, {"property", "opened"}}}}});
        for (const std::uint64_t tick : {4, 6}) {
            QVERIFY(play.runTo(30, "3 down K"));
            QCOMPARE(play.game().ticks(), tick);
        }
        QVERIFY(!play.runTo(30));
    }

    void bothAnswersComeFromTheCommandLine()
    {
        const TempFolder folder;
        folder.write("main.scene", doorScene());
        folder.write("keys.txt", "3 down K\n");
        const Outcome why = runKiln(folder.path(), {"why", "main.scene", "Door", "opened", "--input", "keys.txt"});
        QCOMPARE(why.status, 0);
        VERIFY_CONTAINS(why.output, "tick 3: Hero: Keyboard");

        const Outcome whyNot = runKiln(folder.path(), {"why-not", "main.scene", "Door", "Property", "--json"});
        QCOMPARE(nlohmann::json::parse(whyNot.output)[0]["kind"].get<std::string>(), "sensor");
        VERIFY_CONTAINS(whyNot.output, "wanted is false");

        const Outcome slip = runKiln(folder.path(), {"why", "main.scene", "Dor", "opened"});
        QCOMPARE(slip.status, 1);
        VERIFY_CONTAINS(slip.errors, "Door");
    }
};

QTEST_GUILESS_MAIN(WhyTest)
#include "WhyTest.moc"
