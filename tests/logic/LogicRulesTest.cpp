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

/// Beyond those of ClassicTimelinesTest.
const std::vector<Timeline> timelines{
    {"key on the first tick", R"(when Keyboard(key: "K") -> add, move)", {1}, 2, {{"K", 1, 2}}},
    {"pulses count from the edge",
     R"(when Keyboard(key: "K", pulse: true, skip: 1) -> add)",
     {2, 4, 7, 9},
     0,
     {{"K", 2, 5}, {"K", 7, 9}}},
    {"tap lets go once", R"(when Keyboard(key: "K", tap: true, false_pulse: true) run Nor() -> add)", {4}},
    {"delay", "when Delay(ticks: 9) -> add, move", {10}, 3},
    {"delay with a duration", "when Delay(ticks: 1, duration: 2) -> add, move", {2}, 2},
    {"inverted delay", "when Delay(ticks: 3, duration: 2, invert: true) -> add", {6}},
    {"a test sees the tick before", "when Delay(ticks: 2) -> add\nwhen n == 1 -> move", {3}, 9},
    {"a test that starts false", "property dead = false\nwhen not dead -> add", {1}},
    {"inverted message",
     R"(when Keyboard(key: "K") -> Message(subject: "a")
        when Message(subject: "a", invert: true) -> add)",
     {1, 5}},
    {"events merge", "when Always() -> add\nwhen Always() -> add, add", {1}},
    {"and not",
     R"(when Keyboard(key: "A") and not Keyboard(key: "B") -> add, move)",
     {2, 5},
     6,
     {{"A", 2, 9}, {"B", 3, 4}}},
    {"and before or", R"(when Keyboard(key: "K") or Always() and n > 5 -> add)", {3}},
    {"xnor", R"(when Always(), Keyboard(key: "K") run Xnor() -> move)", {}, 3},
    {"nand", R"(when Always(), Keyboard(key: "K") run Nand() -> move)", {}, 9},
    {"and gate", R"(when Always(), Keyboard(key: "K") run And() -> move)", {}, 3},
    {"or gate", R"(when Delay(ticks: 10), Keyboard(key: "K") run Or() -> move)", {}, 5},
    {"an expression reads sensors",
     R"(sensor k = Keyboard(key: "K")
        when Always(pulse: true), k run Expression(test: k and n < 2) -> add)",
     {3, 4}},
    {"a state restarts its delay",
     R"(state a { when Delay(ticks: 2) -> add, State(set: "b") }
        state b { when Always() -> State(set: "a") })",
     {3, 7, 11}},
    {"a follow-up in the next tick",
     "when Delay(ticks: 2) -> Next(name: \"a\")\nwhen Next(name: \"a\") -> add, move",
     {4},
     1},
    {"a follow-up in the same tick",
     R"(when Keyboard(key: "K", pulse: true) -> Next(name: "a", same_tick: true)
        when Next(name: "a") -> add, move)",
     {3, 4, 5},
     3},
    {"a chain of follow-ups",
     R"(when Next(name: "c") -> add
        when Next(name: "b") -> Next(name: "c", same_tick: true)
        when Next(name: "a") -> Next(name: "b")
        when Delay(ticks: 4) -> Next(name: "a", same_tick: true))",
     {6}},
    {"a loop over ticks",
     R"(when Always() -> Next(name: "a")
        when Next(name: "a") and n < 3 -> add, Next(name: "a"))",
     {2, 3, 4}},
    {"a loop within a tick sees its own work, and lasts once",
     R"(when Delay(ticks: 1) -> Next(name: "a", same_tick: true)
        when Next(name: "a") and n < 3 -> add, move, Next(name: "a", same_tick: true))",
     {2, 2, 2},
     1},
    {"a follow-up reaches a new state",
     R"(state a { when Keyboard(key: "K") -> State(set: "b"), Next(name: "go") }
        state b { when Next(name: "go") -> add })",
     {4}},
    {"a tapped follow-up",
     R"(when Keyboard(key: "K") -> Next(name: "a", same_tick: true)
        when Next(name: "a", tap: true) -> add, move)",
     {3},
     1},
    {"an inverted follow-up",
     R"(when Keyboard(key: "K") -> Next(name: "a", same_tick: true)
        when Next(name: "a", invert: true) -> add)",
     {1, 4}},
    {"an expression needs no field name", "when Expression(n < 3, pulse: true) run Expression(n < 2) -> add", {1, 2}},
    {"ticks that are worked out are rounded", "when Delay(ticks: 0.11 * 60) -> add", {8}},
    {"update", R"(when Lifecycle(on: "update") and Keyboard(key: "K") -> add, move)", {3, 4, 5}, 3},
    {"created", R"(when Lifecycle(on: "created") -> add, move)", {1}, 1},
    {"a delay with parameters",
     "property wait = 0.05\nwhen Delay(ticks: wait * 60, duration: n + 1) -> move, add",
     {4},
     2},
    {"a timer can be reset",
     R"(timer t = 0
        when t > 0.06 -> add, Property(name: "t", set: 0))",
     {4, 8, 12}},
    {"an interval", "timer t = 0\nwhen Property(name: \"t\", min: 0.06, max: 0.11) -> add, move", {4}, 3},
    {"a level follows its rule",
     R"(when Keyboard(key: "K") -> Property(name: "down", level: true)
        when Property(name: "down", equals: true) -> add, move)",
     {4},
     3},
    {"a toggle",
     R"(property on = false
        when Keyboard(key: "K", pulse: true) -> Property(name: "on", toggle: true)
        when on -> add)",
     {4, 6}},
    {"a one-shot gives its sensor only a negative",
     R"(actuator flip = Property(name: "on", toggle: true)
        when Keyboard(key: "K") -> flip
        when Actuator(name: "flip") run Nor() -> add)",
     {4}},
    {"the end of a tween",
     R"(actuator fade = Set(field: "properties.x", to: 1.0, seconds: 0.05)
        when Keyboard(key: "K") -> fade
        when Actuator(name: "fade") -> move
        when not Actuator(name: "fade") -> add)",
     {7},
     3},
    {"movement", "when Keyboard(key: \"K\") -> move\nwhen Movement(pulse: true) -> add", {4, 5, 6}, 3},
    {"movement the other way", "when Always() -> move\nwhen Movement(along: [0, -1, 0]) -> add", {}, 12},
    {"movement too slow", "when Always() -> move\nwhen Movement(above: 7) -> add", {}, 12},
    {"a sure coin", "when Random(chance: 1) -> add, move", {1}, 12},
    {"a coin that never wins", "when Random(chance: 0, invert: true) -> add\nwhen Random(chance: 0) -> move", {}},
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
};

QTEST_APPLESS_MAIN(LogicRulesTest)
#include "LogicRulesTest.moc"
