#include "OldGame.h"
#include "logic/CheckLogic.h"
#include "support/RunKiln.h"

#include <QTest>

using namespace kiln;
using namespace kiln::test;
using Node = BlendWriter::Node;

namespace {

enum { And, Or, Expression, Python, Nand, Nor, Xor };

/// An object with the whole number `n`, and bricks for it.
struct Bench : OldGame {
    Bench() { property(thing, "n", 0); }

    Node& key(char letter, Node* owner = nullptr)
    {
        Node& added = sensor(owner ? *owner : thing, {letter}, 3);
        added.own("data", "bKeyboardSensor").set("key", letter);
        return added;
    }

    Node& write(int type, const std::string& value, const std::string& name = "n")
    {
        Node& added = actuator(thing, "Write", 6);
        added.own("data", "bPropertyActuator").set("type", type).text("name", name).text("value", value);
        return added;
    }

    Node& add() { return write(1, "1"); }

    Node& move()
    {
        Node& added = actuator(thing, "Move", 0);
        added.own("data", "bObjectActuator").set("dloc", glm::vec3(0, 0.1, 0)).set("flag", 4);
        return added;
    }

    Node& setState(int mask)
    {
        Node& added = actuator(thing, "State", 22);
        added.own("data", "bStateActuator").set("mask", mask);
        return added;
    }

    Node& wire(const std::vector<Node*>& sensors, const std::vector<Node*>& actuators, int type = And)
    {
        return controller(thing, type, sensors, actuators);
    }

    /// `n`, and the steps that it has moved, after 12 ticks. A is down on ticks 3 to 5, and B on 2 to 9.
    std::string result()
    {
        play().input("2 down B\n3 down A\n6 up A\n10 up B\n");
        play().run(12);
        return concat(play().reports(), value("Thing", "n"), ' ', std::lround(position("Thing").y * 10));
    }

    Node& thing = object("Thing");
};

} // namespace

class LegacyLogicTest : public QObject {
    Q_OBJECT

    static std::string after(const std::function<void(Bench&)>& build)
    {
        Bench bench;
        build(bench);
        return bench.result();
    }

private slots:
    void sensorsKeepTheirTiming()
    {
        QCOMPARE(after([](Bench& b) { b.wire({&b.always(b.thing)}, {&b.add(), &b.move()}); }), "1 12");
        QCOMPARE(after([](Bench& b) { b.wire({&b.always(b.thing, true).set("freq", 2)}, {&b.add()}); }), "4 0");
        QCOMPARE(after([](Bench& b) { b.wire({&b.key('a').set("tap", 1)}, {&b.move()}); }), "0 1");
        QCOMPARE(after([](Bench& b) { b.wire({&b.key('a').set("invert", 1)}, {&b.add(), &b.move()}); }), "2 9");
        QCOMPARE(after([](Bench& b) { b.wire({&b.key('z').set("level", 1)}, {&b.add()}, Nor); }), "1 0");
        QCOMPARE(after([](Bench& b) { b.wire({&b.key('a'), &b.key('b')}, {&b.add(), &b.move()}, Or); }), "3 8");
        QCOMPARE(after([](Bench& b) { b.wire({&b.key('a'), &b.key('b')}, {&b.move()}, Xor); }), "0 5");
        QCOMPARE(after([](Bench& b) {
                     Node& delay = b.sensor(b.thing, "Delay", 13);
                     delay.own("data", "bDelaySensor").set("delay", 3).set("duration", 2).set("flag", 1);
                     b.wire({&delay}, {&b.add(), &b.move()});
                 }),
                 "2 4");
    }

    void actuatorsActInTheOrderOfTheirList()
    {
        QCOMPARE(after([](Bench& b) {
                     Node& five = b.write(0, "5");
                     b.wire({&b.always(b.thing)}, {&b.write(0, "n*2"), &five});
                 }),
                 "10 0");
    }

    void anotherTickRateKeepsSpeeds()
    {
        QCOMPARE(after([](Bench& b) {
                     b.scene.part("gm", "GameData").set("ticrate", 30);
                     b.wire({&b.always(b.thing)}, {&b.move()});
                 }),
                 "0 6");
    }

    void statesFollowTheirMasks()
    {
        QCOMPARE(after([](Bench& b) {
                     b.wire({&b.always(b.thing)}, {&b.move()});
                     b.wire({&b.key('a')}, {&b.setState(2 | 4)});
                     b.wire({&b.always(b.thing)}, {&b.add()}).set("state_mask", 2);
                     b.wire({&b.always(b.thing)}, {&b.write(1, "10")}).set("state_mask", 4);
                 }),
                 "11 3");
        QCOMPARE(after([](Bench& b) {
                     b.thing.set("init_state", 2 | 8);
                     for (const int mask : {1, 2, 4, 8})
                         b.wire({&b.always(b.thing)}, {&b.write(1, concat(mask))}).set("state_mask", mask);
                 }),
                 "10 0");
    }

    void eventsFromSeveralObjectsMerge()
    {
        QCOMPARE(after([](Bench& b) {
                     Node& move = b.move();
                     for (const char* name : {"Left", "Right"}) {
                         Node& other = b.object(name);
                         b.controller(other, And, {&b.key('a', &other)}, {&move});
                     }
                 }),
                 "0 3");
        QCOMPARE(after([](Bench& b) { // An actuator's expression reads its own object.
                     Node& other = b.object("Other");
                     b.property(other, "n", 100);
                     b.controller(other, Expression, {&b.key('a')}, {&b.write(0, "n + 2")})
                         .own("data", "bExpressionCont")
                         .text("str", "a and n == 100");
                 }),
                 "2 0");
    }

    void expressionsKeepTheirResults_data()
    {
        QTest::addColumn<QString>("property");
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* property, const char* expression, const char* result) {
            QTest::newRow(expression) << property << expression << result;
        };
        row("x", "7/2", "3.0");
        row("x", "-7/2", "-3.0");
        row("x", "7.0/2", "3.5");
        row("n", "-7%3", "-1");
        row("n", "2-3-4", "-5");
        row("n", "2*(3+4)", "14");
        row("n", "0.9", "0");
        row("n", "oops", "-1");
        row("n", "\"text\"", "-1");
        row("n", "5/n", "-1");
        row("n", "1 +", "-1");
        row("n", "IF(x > 1 AND on, 4, 5)", "4");
        row("n", "1 < 2", "1");
        row("n", "true or missing", "-1");
        row("n", "on == 1", "-1");
        row("on", "not n == on", "true");
        row("on", "1 < 2 == false", "false");
        row("on", "n = 1 | !on", "false");
        row("words", "\"a\" + x + on", "\"a1.500000TRUE\"");
        row("words", "plain text", "\"plain text\"");
    }

    void expressionsKeepTheirResults()
    {
        QFETCH(QString, property);
        QFETCH(QString, expression);
        QFETCH(QString, result);
        Bench bench;
        Bench::property(bench.thing, "x", 1.5);
        Bench::property(bench.thing, "on", true);
        Bench::property(bench.thing, "words", "");
        bench.wire({&Bench::always(bench.thing)}, {&bench.write(0, expression.toStdString(), property.toStdString())});
        bench.play().run(1);
        QCOMPARE(bench.play().reports(), "");
        QCOMPARE(bench.value("Thing", property.toStdString()), result.toStdString());
    }

    void propertySensorsTakeWhatTheyFind()
    {
        const auto holds = [](const Value& value, int test, const std::string& text) {
            return after([&](Bench& b) {
                b.property(b.thing, "p", value);
                Node& sensor = b.sensor(b.thing, "Test", 4);
                sensor.own("data", "bPropertySensor")
                    .text("name", value == Value("none") ? "q" : "p")
                    .set("type", test)
                    .text("value", text)
                    .text("maxvalue", "9");
                b.wire({&sensor}, {&b.add()});
            });
        };
        QCOMPARE(holds(true, 0, "True") + holds(1, 0, "1.0") + holds(1.0, 0, "1") + holds("7", 6, "5"), "1 00 01 01 0");
        QCOMPARE(holds(9, 2, "3") + holds("none", 1, "3") + holds("none", 5, "3"), "1 01 00 0");
    }

    void namesAreKeptAsTheyWere()
    {
        Bench bench;
        Bench::property(bench.thing, "time left", 0.0, true);
        bench
            .wire({&bench.key('a').text("name", "jump key.001"), &bench.key('b').text("name", "and")},
                  {&bench.add().text("name", "1 more")})
            .text("name", "Score a point");
        QCOMPARE(bench.result(), "1 0");
        const std::string scene = bench.folder.read("project/scenes/Scene.scene");
        VERIFY_CONTAINS(scene,
                        "timer `time left` = 0.0\n\n# Score a point\nwhen `jump key.001` and `and` -> `1 more`\n");
        VERIFY_CONTAINS(checkLogic("sensor `open = Always()", {}).at(0).message, "another backtick");
    }

    void copiesLiveForFiftiethsOfASecond()
    {
        Bench bench;
        Node& shot = bench.object("Shot", {9, 9, 9}, 2);
        bench.object("Tail", {0, 1, 0}, 2).point("parent", shot);
        Node& add = Bench::actuator(bench.thing, "Fire", 10);
        add.own("data", "bEditObjectActuator").point("ob", shot).set("time", 12);
        bench.wire({&Bench::always(bench.thing)}, {&add});
        bench.play().run(15);
        QCOMPARE(bench.position("Tail"), glm::vec3(0, 1, 0));
        bench.play().run(1);
        QVERIFY(!bench.find("Shot"));
    }

    void nearSeesOnlyActors()
    {
        for (const bool isActor : {false, true}) {
            QCOMPARE(after([isActor](Bench& b) {
                         b.property(b.cube("Prop", {0, 0, 2}), "enemy", 1);
                         b.property(b.cube("Enemy", {0, 0, -2}, isActor ? 4 : 0), "enemy", 1);
                         Node& near = b.sensor(b.thing, "Near", 2);
                         near.own("data", "bNearSensor").text("name", "enemy").set("dist", 3.0);
                         b.wire({&near}, {&b.add()});
                     }).substr(0, 1),
                     isActor ? "1" : "0");
        }
    }

    void anotherSceneOutlivesTheFirst()
    {
        Bench bench;
        Node& menu = bench.addScene("Menu");
        Bench::put(menu, bench.looseObject("Title"));
        Node& add = Bench::actuator(bench.thing, "Add", 11);
        add.own("data", "bSceneActuator").set("type", 3).point("scene", menu);
        Node& remove = Bench::actuator(bench.thing, "Remove", 11);
        remove.own("data", "bSceneActuator").set("type", 5).point("scene", bench.scene);
        bench.wire({&Bench::always(bench.thing)}, {&add, &remove});
        bench.play().run(3);
        QCOMPARE(bench.play().reports(), "");
        QCOMPARE(bench.play().game().scenes().all().size(), 1U);
        QVERIFY(bench.find("Title"));
    }

    /// Each type and mode, with its other members left at zero as in a brick that was only just added.
    void everyBrickPassesTheCheckAndPlays()
    {
        OldGame game;
        Node& body = game.cube("Body", {}, 1);
        Node& goal = game.cube("Goal", {5, 0, 0}, 0, 2);
        OldGame::property(body, "n", 1);
        const auto fill = [&](Node& data, int mode) {
            data.set("type", mode)
                .set("mode", 1)
                .set("mask", 1)
                .set("distribution", mode)
                .set("flag", mode % 2 == 0 ? 1 : 512);
            data.text("name", "n").text("propname", "n").text("value", "n").point("ob", goal).point("target", goal);
        };
        for (int mode = 0; mode < 10; ++mode) {
            for (int type = 0; type <= 15; ++type) {
                Node& sensor = OldGame::sensor(body, concat("s", type, '.', mode), type);
                fill(sensor.own("data", "Settings"), mode);
                game.controller(body, mode % 3, {&sensor}, {}).own("data", "Settings").text("str", "n > 0");
            }
            for (const int type : {0, 3, 5, 6, 9, 10, 11, 13, 14, 15, 17, 18, 19, 20, 22, 23, 24, 25, 26}) {
                Node& actuator = OldGame::actuator(body, concat("a", type, '.', mode), type);
                fill(actuator.own("data", "Settings"), mode);
                if (type != 11 && type != 17 && type != 20 && (type != 10 || mode != 1))
                    game.controller(body, And, {&OldGame::always(body)}, {&actuator});
            }
        }
        const auto report = game.import();
        VERIFY_OK(report);
        for (const legacy::ImportReport::Line& line : report->lines()) {
            const bool isExpected = line.text.find("bone constraint") != std::string::npos
                                    || line.text.find("no weight") != std::string::npos
                                    || line.text == "its event is unknown";
            QVERIFY2(line.outcome != legacy::ImportReport::Outcome::LeftOut || isExpected,
                     (line.part + line.text).c_str());
        }
        QCOMPARE(runKiln(game.project(), {"check", "."}).errors, "");
        game.play().run(5);
        QCOMPARE(game.play().reports(), "");
    }
};

QTEST_GUILESS_MAIN(LegacyLogicTest)
#include "LegacyLogicTest.moc"
