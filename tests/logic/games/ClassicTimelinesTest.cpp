// The 25 timelines that pin down the logic bricks of the Blender Game Engine 2.79, in Kiln's units. Only row 23 has
// another result here: a failed expression is reported, and writes nothing.

#include "support/Play.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// Some ticks of one object. `add` counts its property `n` up, and `move` takes it 0.1 m along Y.
struct Timeline {
    const char* name = nullptr;
    const char* logic = nullptr;
    const char* counts = nullptr; ///< `n` after each tick, as a hexadecimal digit.
    int moves = 0;
    const char* input = "3 down K\n6 up K";
    const char* reports = "";
};

constexpr const char* twoKeys = "2 down A\n3 down B\n5 up B\n10 up A";
constexpr const char* longPress = "3 down K\n10 up K";

const std::vector<Timeline> timelines{
    {"1: one-shot and lasting", "when Always() -> add, move", "111111111111", 12},
    {"2: pulse", "when Always(pulse: true, skip: 2) -> add", "111222333444"},
    {"3: key", R"(when Keyboard(key: "K") -> add, move)", "001111111111", 3},
    {"4: tap", R"(when Keyboard(key: "K", tap: true) -> move)", "000000000000", 1},
    {"5: tap with pulses", "when Always(tap: true, pulse: true, skip: 2) -> move", "000000000000", 4},
    {"6: invert", R"(when Keyboard(key: "K", invert: true) -> add, move)", "111112222222", 9},
    {"7a: a negative start is silent", R"(when Keyboard(key: "U") run Nor() -> add)", "000000000000"},
    {"7b: with level", R"(when Keyboard(key: "U", level: true) run Nor() -> add)", "111111111111"},
    {"7c: with false pulses", R"(when Keyboard(key: "U", false_pulse: true, skip: 2) run Nor() -> add)",
     "001112223334"},
    {"8: repeating delay", "when Delay(ticks: 3, duration: 2, repeat: true) -> add, move", "000111111222", 4},
    {"9: with no duration", "when Delay(ticks: 3, duration: 0, repeat: true) -> add, move", "000111122223", 9},
    {"10: equals",
     R"(when Always(pulse: true) -> add
        when Property(name: "n", equals: 3) -> move)",
     "123456789abc", 1},
    {"11: changed",
     R"(when Always(pulse: true) -> Property(name: "m", add: 1)
        when Property(name: "m", changed: true) -> add)",
     "011111111111"},
    {"12: messages",
     R"(when Keyboard(key: "K", pulse: true) -> Message(subject: "a"), Message(subject: "b")
        when Message() -> add)",
     "000123333333"},
    {"13: any negative stops",
     R"(when Keyboard(key: "A") -> move
        when Keyboard(key: "B") -> move)",
     "000000000000", 3, twoKeys},
    {"14: positive beats negative",
     R"(when Keyboard(key: "A", pulse: true) -> move
        when Keyboard(key: "B") -> move)",
     "000000000000", 8, twoKeys},
    {"15: or", R"(when Keyboard(key: "A") or Keyboard(key: "B") -> add, move)", "012233333333", 8, twoKeys},
    {"16: xor is not parity", R"(when Keyboard(key: "A"), Keyboard(key: "B"), Keyboard(key: "C") run Xor() -> move)",
     "000000000000", 2, "2 down A\n4 down B\n6 down C"},
    {"17: actuators act in list order",
     R"(actuator five = Property(name: "n", set: 5)
        actuator twice = Property(name: "n", set: n * 2)
        when Always() -> twice, five)",
     "aaaaaaaaaaaa"},
    {"18: leaving a state stops its actuators",
     R"(state a {
          when Always() -> move
          when Keyboard(key: "K") -> State(set: "b")
        }
        state b { when Always() -> add })",
     "000111111111", 3},
    {"19a: a held key is no edge",
     R"(state a { when Keyboard(key: "K") -> State(set: "b") }
        state b { when Keyboard(key: "K") -> add })",
     "000000000000", 0, longPress},
    {"19b: with level",
     R"(state a { when Keyboard(key: "K") -> State(set: "b") }
        state b { when Keyboard(key: "K", level: true) -> add })",
     "000111111111", 0, longPress},
    {"20a: a shared sensor goes on",
     R"(sensor on = Always()
        state a {
          when on -> move
          when Keyboard(key: "K") -> State(set: "b")
        }
        state b { when on -> add })",
     "000000000000", 3},
    {"20b: with level",
     R"(sensor on = Always(level: true)
        state a {
          when on -> move
          when Keyboard(key: "K") -> State(set: "b")
        }
        state b { when on -> add })",
     "000111111111", 3},
    {"21a: a controller waits for a trigger",
     R"(when Always(pulse: true) -> Property(name: "m", add: 1)
        when Always() run Expression(test: m > 2) -> add)",
     "000000000000"},
    {"21b: with pulses",
     R"(when Always(pulse: true) -> Property(name: "m", add: 1)
        when Always(pulse: true) run Expression(test: m > 2) -> add)",
     "000123456789"},
    {"22: timer",
     R"(timer t = 0
        when Property(name: "t", greater: 0.11) -> add)",
     "000000111111"},
    {"23: types are kept, and a fault writes nothing",
     R"(when Always(pulse: true) -> Property(name: "n", add: 0.5), Property(name: "m", set: oops)
        when m == 0 -> move)",
     "000000000000", 12, "", "main.scene:9: Property of 'Cube': 'Cube' has no property 'oops'\n"},
    {"24: actuator sensor",
     R"(when Keyboard(key: "K") -> move
        when Actuator(name: "move", pulse: true) -> add)",
     "000123333333", 3},
    {"25: a copy with a life of 12/50 s", R"(when Always() -> AddObject(prefab: "spark.prefab", life: 0.24))",
     "0123456789abcdeff"},
};

/// Counts its maker's `n` up on each tick of its life.
const std::string spark = R"(format = 1
[objects.spark]
logic = 'when Always(pulse: true) -> Property(name: "n", add: 1, target: object("Cube"))'
)";

std::string sceneWith(const std::string& logic)
{
    return concat("format = 1\n[objects.cube]\nname = \"Cube\"\nproperties.n = 0\nproperties.m = 0\nlogic = '''\n",
                  "actuator add = Property(name: \"n\", add: 1)\nactuator move = Motion(move: [0, 6, 0])\n", logic,
                  "\n'''\n");
}

} // namespace

Q_DECLARE_METATYPE(const Timeline*)

class ClassicTimelinesTest : public QObject {
    Q_OBJECT

private slots:
    void follows_data()
    {
        QTest::addColumn<const Timeline*>("timeline");
        for (const Timeline& timeline : timelines)
            QTest::newRow(timeline.name) << &timeline;
    }

    void follows()
    {
        QFETCH(const Timeline*, timeline);
        Play play(sceneWith(timeline->logic), {{"spark.prefab", spark}});
        play.input(timeline->input);
        std::string counts;
        while (counts.size() < std::string_view(timeline->counts).size()) {
            play.run(1);
            counts += QString::number(std::stoi(play.property("cube", "n")), 16).toStdString();
        }
        QCOMPARE(counts, timeline->counts);
        QCOMPARE(qRound(play.position("cube").y * 100), timeline->moves * 10);
        QCOMPARE(play.game().world().size(), 1U);
        QCOMPARE(play.reports(), timeline->reports);
    }
};

QTEST_GUILESS_MAIN(ClassicTimelinesTest)
#include "ClassicTimelinesTest.moc"
