#include "Rig.h"
#include "core/components/Transform.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// Twelve ticks of one object that has `n = 0`, an actuator `add` that counts it up, and one called `move`.
struct Timeline {
    const char* name;
    const char* logic;
    std::vector<std::uint64_t> addsOn;
    int moves = 0;
    std::vector<Hold> holds{{"K", 3, 5}};
};

const std::vector<Timeline> timelines{
    {"one-shot and lasting", "when Always() -> add, move", {1}, 12},
    {"pulse", "when Always(pulse: true, skip: 2) -> add", {1, 4, 7, 10}},
    {"key", R"(when Keyboard(key: "K") -> add, move)", {3}, 3},
    {"key on the first tick", R"(when Keyboard(key: "K") -> add, move)", {1}, 2, {{"K", 1, 2}}},
    {"pulses count from the edge",
     R"(when Keyboard(key: "K", pulse: true, skip: 1) -> add)",
     {2, 4, 7, 9},
     0,
     {{"K", 2, 5}, {"K", 7, 9}}},
    {"tap", R"(when Keyboard(key: "K", tap: true) -> move)", {}, 1},
    {"tap with pulses", "when Always(tap: true, pulse: true, skip: 2) -> move", {}, 4},
    {"tap lets go once", R"(when Keyboard(key: "K", tap: true, false_pulse: true) run Nor() -> add)", {4}},
    {"invert", R"(when Keyboard(key: "K", invert: true) -> add, move)", {1, 6}, 9},
    {"a negative start is silent", R"(when not Keyboard(key: "U") -> add)", {}},
    {"level at the start", R"(when Keyboard(key: "U", level: true) run Nor() -> add)", {1}},
    {"false pulse", R"(when Keyboard(key: "U", false_pulse: true, skip: 2) run Nor() -> add)", {3, 6, 9, 12}},
    {"delay", "when Delay(ticks: 9) -> add, move", {10}, 3},
    {"delay with a duration", "when Delay(ticks: 1, duration: 2) -> add, move", {2}, 2},
    {"repeating delay", "when Delay(ticks: 3, duration: 2, repeat: true) -> add, move", {4, 10}, 4},
    {"repeating delay without an end", "when Delay(ticks: 3, repeat: true) -> add, move", {4, 8, 12}, 9},
    {"inverted delay", "when Delay(ticks: 3, duration: 2, invert: true) -> add", {6}},
    {"a test sees the tick before", "when Delay(ticks: 2) -> add\nwhen n == 1 -> move", {3}, 9},
    {"a test that starts false", "property dead = false\nwhen not dead -> add", {1}},
    {"equals",
     R"(property m = 0
        when Always(pulse: true) -> Property(name: "m", add: 1)
        when Property(name: "m", equals: 3) -> add, move)",
     {4},
     1},
    {"changed",
     R"(property m = 0
        when Keyboard(key: "K", pulse: true) -> Property(name: "m", add: 1)
        when Property(name: "m", changed: true) -> add, move)",
     {4},
     3},
    {"messages",
     R"(when Keyboard(key: "K", pulse: true) -> Message(subject: "a"), Message(subject: "b")
        when Message() -> add, move)",
     {4, 5, 6},
     3},
    {"inverted message",
     R"(when Keyboard(key: "K") -> Message(subject: "a")
        when Message(subject: "a", invert: true) -> add)",
     {1, 5}},
    {"any negative stops",
     R"(when Keyboard(key: "A") -> move
        when Keyboard(key: "B") -> move)",
     {},
     3,
     {{"A", 2, 9}, {"B", 3, 4}}},
    {"positive beats negative",
     R"(when Keyboard(key: "A", pulse: true) -> move
        when Keyboard(key: "B") -> move)",
     {},
     8,
     {{"A", 2, 9}, {"B", 3, 4}}},
    {"events merge", "when Always() -> add\nwhen Always() -> add, add", {1}},
    {"or", R"(when Keyboard(key: "A") or Keyboard(key: "B") -> add, move)", {2, 3, 5}, 8, {{"A", 2, 9}, {"B", 3, 4}}},
    {"and not",
     R"(when Keyboard(key: "A") and not Keyboard(key: "B") -> add, move)",
     {2, 5},
     6,
     {{"A", 2, 9}, {"B", 3, 4}}},
    {"and before or", R"(when Keyboard(key: "K") or Always() and n > 5 -> add)", {3}},
    {"xor is not parity",
     R"(when Keyboard(key: "A"), Keyboard(key: "B"), Keyboard(key: "C") run Xor() -> move)",
     {},
     2,
     {{"A", 2, 12}, {"B", 4, 12}, {"C", 6, 12}}},
    {"xnor", R"(when Always(), Keyboard(key: "K") run Xnor() -> move)", {}, 3},
    {"nand", R"(when Always(), Keyboard(key: "K") run Nand() -> move)", {}, 9},
    {"and gate", R"(when Always(), Keyboard(key: "K") run And() -> move)", {}, 3},
    {"or gate", R"(when Delay(ticks: 10), Keyboard(key: "K") run Or() -> move)", {}, 5},
    {"a controller waits for a trigger",
     "when Always() run Expression(test: n > 0) -> move\nwhen Always() -> add",
     {1}},
    {"an expression reads sensors",
     R"(sensor k = Keyboard(key: "K")
        when Always(pulse: true), k run Expression(test: k and n < 2) -> add)",
     {3, 4}},
    {"leaving a state stops its actuators",
     R"(state a {
          when Always() -> move
          when Keyboard(key: "K") -> State(set: "b")
        }
        state b { when Always() -> add })",
     {4},
     3},
    {"a held key is no edge",
     R"(state a { when Keyboard(key: "K") -> State(set: "b") }
        state b { when Keyboard(key: "K") -> add })",
     {}},
    {"a held key with level",
     R"(state a { when Keyboard(key: "K") -> State(set: "b") }
        state b { when Keyboard(key: "K", level: true) -> add })",
     {4}},
    {"a shared sensor goes on",
     R"(state a { when on and Keyboard(key: "K") -> State(set: "b") }
        state b { when on -> add }
        sensor on = Always())",
     {}},
    {"a shared sensor with level",
     R"(sensor on = Always(level: true)
        state a { when on and Keyboard(key: "K") -> State(set: "b") }
        state b { when on -> add })",
     {4}},
    {"a state restarts its delay",
     R"(state a { when Delay(ticks: 2) -> add, State(set: "b") }
        state b { when Always() -> State(set: "a") })",
     {3, 7, 11}},
    {"several states at once",
     R"(when Keyboard(key: "K", pulse: true) -> State(toggle: "b")
        when Delay(ticks: 8) -> State(remove: "a")
        state a { when Always() -> move }
        state b { when Always() -> add })",
     {4, 6},
     9},
};

const std::string prelude = R"(property n = 0
actuator add = Property(name: "n", add: 1)
actuator move = Motion(move: [0, 6, 0])
)";

bool isNear(glm::vec3 a, glm::vec3 b)
{
    return glm::distance(a, b) < 1e-4f;
}

} // namespace

class LogicRulesTest : public QObject {
    Q_OBJECT

private slots:
    void followsTimeline_data()
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < timelines.size(); ++i)
            QTest::newRow(timelines[i].name) << i;
    }

    /// With enough objects to fill more than one word of rows.
    void followsTimeline()
    {
        QFETCH(std::size_t, index);
        const Timeline& timeline = timelines[index];
        std::string objects;
        for (int i = 0; i < 70; ++i)
            objects += objectText(concat("Cube", i), prelude + timeline.logic);
        Rig rig(objects);

        int count = 0;
        for (std::uint64_t tick = 1; tick <= 12; ++tick) {
            rig.run(1, timeline.holds);
            count += static_cast<int>(std::ranges::count(timeline.addsOn, tick));
            for (const char* id : {"Cube0", "Cube69"})
                QCOMPARE(concat("tick ", tick, ": ", rig.property(id, "n")), concat("tick ", tick, ": ", count));
        }
        for (const char* id : {"Cube0", "Cube69"})
            QCOMPARE(qRound(rig.object(id).read<Transform>().position.y * 100), timeline.moves * 10);
        QCOMPARE(rig.reports(), "");
    }

    void actuatorsActInTheOrderOfTheText()
    {
        Rig rig(objectText("Cube", R"(property n = 0
            actuator five = Property(name: "n", set: 5)
            when Always() -> increase, Property(name: "n", set: n * 2), five
            actuator increase = Property(name: "n", add: 1))"));
        rig.run(1);
        QCOMPARE(rig.property("Cube", "n"), "11");
    }

    void motionUsesTheObjectsOwnAxes()
    {
        Rig rig(
            objectText("Mover", "when Always() -> Motion(move: [0, 2, 0])",
                       "Transform.rotation = [0, 0, 90]\nTransform.scale = [3, 3, 3]\n")
            + objectText("Turner", "when Always() -> Motion(turn: [0, 0, 90])", "Transform.rotation = [90, 0, 0]\n"));
        rig.run(60);
        QVERIFY(isNear(rig.object("Mover").read<Transform>().position, {-2, 0, 0}));
        QVERIFY(isNear(rig.object("Turner").read<Transform>().rotation * glm::vec3(1, 0, 0), {0, 0, 1}));
    }

    void evaluates_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expression, const char* value) { QTest::newRow(expression) << value; };
        row("1 + 2 * seven - 4", "11");
        row("seven / 2", "3.5");
        row("14 / seven", "2.0");
        row("-seven // 2", "-4");
        row("-seven % 3", "2");
        row("seven % -2.5", "-0.5");
        row("7.5 // 2", "3.0");
        row("-2 ** 2", "-4");
        row("2 ** 3 ** 2", "512");
        row("2 ** -1", "0.5");
        row("(-9223372036854775807 - 1) % -1", "0");
        row("10 - 3 - 2", "5");
        row("not seven == 8", "true");
        row("1 < seven < 5", "false");
        row("1 < seven <= 7.0", "true");
        row("true or false and false", "true");
        row("(True || false) && !(seven = 7)", "false");
        row("if(seven == 0 or 7 / seven > 0, .5e1, 1 / 0)", "5.0");
        row(R"("a" + seven + true + 0.5)", R"("a7TRUE0.500000")");
        row(R"("apple" < "pear")", "true");
        row("abs(-seven) + min(3, 1, 2) + max(1, 2.5)", "10.5");
        row("clamp(seven, 0, 5) * 10 + clamp(-1, 2, 5)", "52");
        row(R"(distance(object("Far")))", "5.0");
    }

    void evaluates()
    {
        QFETCH(QString, expected);
        Rig rig(objectText("Cube", concat("property seven = 7\nwhen Always() -> Property(name: \"x\", set: ",
                                          QTest::currentDataTag(), ")"))
                + objectText("Far", "", "Transform.position = [3, 0, 4]\n"));
        rig.run(1);
        QCOMPARE(rig.reports(), "");
        QCOMPARE(rig.property("Cube", "x"), expected.toStdString());
    }

    void writingKeepsThePropertysType()
    {
        Rig rig(objectText("Cube", R"(property whole = 0
            property cut = 0
            property decimal = 0.5
            property flag = false
            property text = "at "
            when Always(pulse: true) -> Property(name: "whole", add: 0.5), Property(name: "cut", set: -2.7),
              Property(name: "decimal", set: 3), Property(name: "flag", set: 0.1), Property(name: "text", add: flag))"));
        rig.run(2);
        QCOMPARE(rig.property("Cube", "whole"), "0");
        QCOMPARE(rig.property("Cube", "cut"), "-2");
        QCOMPARE(rig.property("Cube", "decimal"), "3.0");
        QCOMPARE(rig.property("Cube", "flag"), "true");
        QCOMPARE(rig.property("Cube", "text"), R"("at TRUETRUE")");
    }

    void aFailedExpressionWritesNothing_data()
    {
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* expression, const char* reason) { QTest::newRow(expression) << reason; };
        row("1 / 0", "division by zero");
        row("n % (n - 5)", "division by zero");
        row("oops", "'Cube' has no property 'oops'");
        row("n + true", "cannot use '+' on the number 5 and true");
        row(R"(n < "far")", "cannot compare the number 5 with the text 'far'");
        row("n and true", "'and' needs true or false, not the number 5");
        row("n ** 99", "the result of '**' is out of range");
        row("1e308 * n", "the result of '*' is out of range");
        row("1e30", "cannot store the number 1e+30 in a property that holds a whole number");
        row(R"("far")", "cannot store the text 'far' in a property that holds a whole number");
    }

    void aFailedExpressionWritesNothing()
    {
        QFETCH(QString, reason);
        Rig rig(objectText(
            "Cube",
            concat("property n = 5\nproperty ticks = 0\nwhen Always(pulse: true) -> Property(name: \"n\", set: ",
                   QTest::currentDataTag(), "), Property(name: \"ticks\", add: 1)")));
        rig.run(3);
        QCOMPARE(rig.reports(), concat("main.scene:7: Property of 'Cube': ", reason.toStdString(), "\n"));
        QCOMPARE(rig.property("Cube", "n"), "5");
        QCOMPARE(rig.property("Cube", "ticks"), "3");
    }
};

QTEST_APPLESS_MAIN(LogicRulesTest)
#include "LogicRulesTest.moc"
