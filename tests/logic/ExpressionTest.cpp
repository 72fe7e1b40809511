#include "Rig.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const std::string others = R"([objects.Far]
name = "Far"
tags = ["things"]
Transform.position = [3, 0, 4]
Velocity.linear = [0, 2, 0]
Velocity.angular = [0, 0, 30]
properties.coins = 2

[objects.Lamp]
name = "Lamp"
tags = ["things"]
parent = "Far"
Transform.position = [0, 0, -4]
Transform.rotation = [0, 0, 90]
Light.kind = "spot"
Light.color = [1, 0.5, 0]
Light.strength = 2

[objects.Dozer]
name = "Dozer"
tags = ["things"]
Life.asleep = true
)";

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private slots:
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
        row("sign(-seven) + sign(0) + sign(0.1) * 10", "9");
        row("round(2.6) * 100 + floor(-1.5) * 10 + ceil(0.1)", "281");
        row("mix(2, 12, 0.25)", "4.5");
        row("mix([0, 0], [4, 8], 0.5).y", "4.0");
        row("sqrt(seven + 9)", "4.0");
        row("round(100 * sin(30)) + round(cos(180)) + round(atan2(1, -1))", "184");
        row(R"(number(" 12") + number("0.5") + number(true))", "13.5");
        row("random(seven, seven)", "7");
        row("2 <= random(2.0, 3) <= 3 and 0 <= random() < 1", "true");
        row("round(time() * 600) + round(1 / step())", "70");
        row("length([3, 4]) + dot([1, 2, 3], [1, 0, seven])", "27.0");
        row("normalize([0, -seven, 0]) == [0, -1, 0] and normalize([0, 0]) == [0, 0]", "true");
        row(R"("" + (2 * [1, seven] - [1, 1]) / -2)", R"("[-0.5, -6.5]")");
        row("distance([1, 1, 1], [1, 1, seven])", "6.0");
        row(R"(direction(object("Lamp"), object("Far")).z)", "1.0");
        row(R"(direction(object("Lamp")).x)", "1.0");
        row(R"(round(bearing(object("Far")).x) * 100 + round(bearing([0, 1, -1]).y))", "-9045");
        row(R"(has(object("Lamp"), "Light") and has(self, "seven") and not has(self, "Light") and not has(self, "a"))",
            "true");
        row(R"(object("Far").coins + self.seven)", "9");
        row(R"(object("F" + "ar").coins)", "2");
        row(R"(object("Lamp").position.z)", "0.0");
        row(R"(object("Lamp").Transform.position.z)", "-4.0");
        row(R"(object("Lamp").Light.strength + object("Lamp").Light.color.g)", "2.5");
        row(R"(object("Lamp").Light.kind)", R"("spot")");
        row(R"(object("Lamp").parent.name)", R"("Far")");
        row(R"(object("Lamp").parent == object("Far"))", "true");
        row(R"(round(object("Lamp").rotation.z))", "90");
        row(R"(round(object("Lamp").forward.x) + round(object("Lamp").right.y) * 10 + round(up.z) * 100)", "109");
        row(R"(object("Far").velocity.y + object("Far").spin.z + velocity.x)", "32.0");
        row("position.x + Transform.scale.y", "1.0");
        row(R"(nearest("things").name + count("things"))", R"("Lamp2")");
        row(R"(tagged(object("Far"), "things") and not tagged(self, "things"))", "true");
        row(R"(exists(self) and not exists(parent) and not exists(nearest("no" + "ne")))", "true");
        row(R"(object("Dozer").asleep and not self.asleep)", "true");
    }

    void evaluates()
    {
        QFETCH(QString, expected);
        Rig rig(objectText("Cube", concat("property seven = 7\nwhen Always() -> Property(name: \"x\", set: ",
                                          QTest::currentDataTag(), ")"))
                + others);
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
        row("sqrt(-n)", "the result is out of range");
        row(R"(number("five"))", "the text 'five' is not a number");
        row("abs(true)", "expected a number, not true");
        row("random(n)", "random takes no values, or the lowest and the highest");
        row("[1, n].z", "the list [1, 5] has no part 'z'");
        row("[1, n] + [1, 2, 3]", "cannot use '+' on the list [1, 5] and the list [1, 2, 3]");
        row("[1, n]", "cannot store the list [1, 5] in a property that holds a whole number");
        row("parent.n", "the object is not there, or has ended");
        row("Light.strength", "'Cube' has no Light");
        row("position", "'Cube' has no property 'position'; did you mean 'self.position'?");
        row("game.lives", "'game' has no property 'lives'");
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

QTEST_APPLESS_MAIN(ExpressionTest)
#include "ExpressionTest.moc"
