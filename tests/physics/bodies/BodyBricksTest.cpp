#include "Yard.h"
#include "core/components/Identity.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// Logic that counts a sensor's positive triggers in `n`, and notes what it found.
std::string watching(std::string_view sensor)
{
    return concat("property n = 0\nproperty who = \"\"\nproperty on = false\nsensor it = ", sensor, '\n', R"(
when it -> Property(name: "n", add: 1), Property(name: "who", add: hit.name), Property(name: "on", set: true)
when not it -> Property(name: "on", set: false))");
}

const std::string bulletLogic = R"(
when Collision() -> EndObject(), EndObject(), Message(subject: "hit"), Impulse(push: [1, 0, 0], target: hit))";

const std::string contactLogic = R"(
when Collision() -> Set(field: "Transform.position", to: hit.point, target: object("point")),
                    Set(field: "Transform.position", to: hit.normal, target: object("normal")))";

/// Around the origin, for a sensor there to find.
std::string surroundings()
{
    return block("floor", "static", {0, 0, -1.5f}, "Transform.scale = [40, 40, 1]")
           + block("mist", "trigger", {0, 1.5f, 0}, "tags = ['zone']")
           + block("glass", "static", {0, 3, 0}, "Body.layers = ['glass']")
           + block("foe", "kinematic", {0, 6, 0}, "tags = ['foe']")
           + block("pal", "kinematic", {4, 0, 0}, "tags = ['pal']")
           + thing("ghost", "tags = ['foe']; Transform.position = [-3, 4, 0]")
           + thing("dozer", "tags = ['foe']; Life.asleep = true; Transform.position = [0, 1, 0]")
           + block("hat", "kinematic", {0, 0.8f, 0}, "parent = 'eye'; tags = ['foe']");
}

} // namespace

class BodyBricksTest : public QObject {
    Q_OBJECT

private slots:
    void whichKindsTouch_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        const QStringList kinds{"static", "trigger", "kinematic", "dynamic", "character"};
        for (int i = 0; i < kinds.size(); ++i) {
            for (int j = i; j < kinds.size(); ++j)
                QTest::newRow(qPrintable(kinds[i] + " and " + kinds[j])) << kinds[i] << kinds[j];
        }
    }

    void whichKindsTouch()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        Yard yard(block("a", first.toStdString(), {}, "", watching("Collision()"))
                  + block("b", second.toStdString(), {0, 0, 0.995f}, "", watching("Collision()")));
        yard.run(2);
        const bool neitherMoves = second == "static" || second == "trigger";
        QCOMPARE(yard.property("a", "who") + yard.property("b", "who"), neitherMoves ? "\"\"\"\"" : "\"b\"\"a\"");
    }

    void aTravellingTriggerMeetsScenery()
    {
        Yard yard(block("wall", "static", {3, 0, 0}) + block("zone", "trigger", {6, 0, 0})
                  + block("it", "trigger", {}, "Velocity.linear = [9, 0, 0]", watching("Collision()")));
        yard.run(60);
        QCOMPARE(yard.property("it", "who") + yard.property("it", "on"), "\"wallzone\"false");
    }

    void aTriggerMeetsStaticBodiesThatMoveOrHaveTags()
    {
        Yard yard(block("floor", "static", {0, 0, -0.5f}) + block("statue", "static", {0, 0.5f, 0}, "tags = ['art']")
                  + block("sled", "static", {-3, 0, 0}, "", "when Always() -> Motion(move: [6, 0, 0])")
                  + block("it", "trigger", {}, "", watching("Collision(retrigger: true)")));
        yard.run(30);
        QCOMPARE(yard.property("it", "who"), "\"statuesled\"");
    }

    void aRestingContactHoldsUntilTheOtherEnds()
    {
        Yard yard(block("shelf", "static", {}, "", "when Delay(ticks: 400) -> EndObject()")
                  + block("zone", "trigger", {0, 0, 1}, "", watching("Collision()"))
                  + block("it", "dynamic", {0, 0, 1.3f}, "", watching("Collision(with: \"ground\")")));
        yard.run(300);
        QCOMPARE(yard.property("it", "on"), "false");
        yard.object("shelf").write<Identity>().tags = {"ground"};
        yard.run(100);
        for (const char* id : {"it", "zone"})
            QCOMPARE(yard.property(id, "n") + yard.property(id, "on"), "1true");
        yard.run(2);
        QCOMPARE(yard.property("it", "on"), "false");
    }

    void aContactHasAPointAndANormal()
    {
        Yard yard(ground() + thing("point", "") + thing("normal", "")
                  + block("it", "dynamic", {2, 3, 0.6f}, "Body.shape = 'sphere'", contactLogic));
        yard.run(30);
        VERIFY_NEAR(yard.position("point"), glm::vec3(2, 3, 0), 0.03f);
        VERIFY_NEAR(yard.position("normal"), glm::vec3(0, 0, 1), 0.001f);
    }

    void retriggerTellsOfEachNewcomer()
    {
        const std::string coming = "tags = ['guest']; Velocity.linear = [6, 0, 0]";
        Yard yard(block("plain", "trigger", {}, "Transform.scale = [9, 9, 9]", watching("Collision(with: \"guest\")"))
                  + block("keen", "trigger", {}, "Transform.scale = [9, 9, 9]",
                          watching("Collision(with: \"guest\", retrigger: true)"))
                  + block("a", "kinematic", {-6, 0, 0}, coming) + block("b", "kinematic", {-8, 2, 0}, coming)
                  + block("other", "kinematic", {}));
        yard.run(60);
        QCOMPARE(yard.property("plain", "who") + yard.property("keen", "who"), "\"a\"\"ab\"");
        yard.run(120);
        QCOMPARE(yard.property("keen", "n") + yard.property("keen", "on"), "3false");
    }

    void oneObjectWatchesAGroup()
    {
        const std::string fly = "tags = ['flies']; properties.glow = false";
        Yard yard(
            block("a", "trigger", {2, 0, 0}, fly) + block("b", "trigger", {2.5f, 0, 0}, fly)
            + block("c", "trigger", {4, 5, 0}, fly) + block("net", "kinematic", {}, "Velocity.linear = [6, 0, 0]")
            + thing("boss", "",
                    R"(when Collision(target: any("flies")) -> Property(name: "glow", set: true, target: source))"));
        yard.run(60);
        QCOMPARE(yard.property("a", "glow") + yard.property("b", "glow") + yard.property("c", "glow"), "truetruefalse");
        QCOMPARE(yard.reports(), "");
    }

    void aBulletEndsOnceWhenItHitsAsItsLifeRunsOut()
    {
        int hits = 0;
        for (int life = 3; life < 12; ++life) {
            Yard yard(block("wall", "dynamic", {2, 0, 0}, "properties.hits = 0; Body.gravity_scale = 0",
                            R"(when Message(subject: "hit") -> Property(name: "hits", add: 1))")
                      + block("shot", "trigger", {},
                              concat("Velocity.linear = [12, 0, 0]; Life.remaining = ", life / 60.0), bulletLogic)
                      + block("tail", "kinematic", {-2, 0, 0}, "parent = 'shot'"));
            yard.run(20);
            QVERIFY(!yard.object("shot") && !yard.object("tail"));
            const int told = std::stoi(yard.property("wall", "hits"));
            QVERIFY(told == 1 || (told == 0 && hits == 0));
            VERIFY_NEAR(yard.velocity("wall").x, told, 0.02f);
            QCOMPARE(yard.reports(), "");
            hits += told;
        }
        QVERIFY(hits > 0 && hits < 9); // So one of the lives ran out on the very tick.
    }

    void sensorsFind_data()
    {
        QTest::addColumn<QString>("sensor");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* sensor, const char* found) { QTest::newRow(sensor) << sensor << found; };
        row("Near(distance: 3.4)", "");
        row("Near(distance: 3.6)", "pal");
        row("Near(with: \"foe\", distance: 4.9)", "");
        row("Near(with: \"foe\", distance: 9)", "ghostfoe");
        row("Near(with: \"zone\", distance: 1.1)", "mist");
        row("Near(with: \"pal\", distance: 1000)", "pal");
        row("Radar()", "foe");
        row("Radar(distance: 5.4)", "");
        row(R"(Radar(distance: 500, angle: 170, with: "pal", axis: "x"))", "pal");
        row("Radar(with: \"foe\", angle: 70)", "foe");
        row("Radar(with: \"foe\", angle: 80, distance: 5)", "ghost");
        row("Radar(angle: 0)", "foe");
        row("Radar(axis: \"-y\")", "");
        row("Radar(axis: \"z\")", "");
        row("Ray()", "glass");
        row("Ray(range: 2.4)", "");
        row("Ray(with: \"foe\")", "");
        row("Ray(with: \"foe\", xray: true)", "foe");
        row("Ray(mask: [\"!glass\"])", "foe");
        row("Ray(triggers: true)", "mist");
        row("Ray(axis: \"x\")", "pal");
        row("Ray(axis: \"-z\", range: 1.1)", "floor");
    }

    void sensorsFind()
    {
        QFETCH(QString, sensor);
        QFETCH(QString, found);
        Yard yard(block("eye", "kinematic", {}, "", watching(sensor.toStdString())) + surroundings());
        yard.run(1);
        QCOMPARE(yard.property("eye", "who"), Value(found.toStdString()).toml());
        QCOMPARE(yard.reports(), "");
    }

    void nearLetsGoAtItsReset()
    {
        Yard yard(thing("player", "tags = ['player']; Transform.position = [-6, 0, 0]; Velocity.linear = [6, 0, 0]")
                  + thing("plain", "", watching("Near(with: \"player\", distance: 5)"))
                  + thing("slow", "", watching("Near(with: \"player\", distance: 5, reset: 8)")));
        const auto after = [&yard](int ticks) {
            yard.run(ticks);
            return yard.property("plain", "on") + yard.property("slow", "on");
        };
        QCOMPARE(after(9), "falsefalse");
        QCOMPARE(after(4), "truetrue");
        QCOMPARE(after(100), "falsetrue");
        QCOMPARE(after(30), "falsefalse");
        QCOMPARE(yard.property("plain", "n"), "1");
    }

    void aRayTurnsWithItsOwner()
    {
        const std::string turning = "Velocity.angular = [0, 0, -90]";
        Yard yard(block("a", "static", {0, 3, 0}, "Transform.scale = [9, 1, 1]")
                  + block("b", "static", {3, 0, 0}, "Transform.scale = [1, 9, 1]")
                  + thing("local", turning, watching("Ray(retrigger: true)"))
                  + thing("world", turning, watching("Ray(retrigger: true, axes: \"world\")")));
        yard.run(60);
        QCOMPARE(yard.property("local", "who") + yard.property("world", "who"), "\"ab\"\"a\"");
    }

    void functionsAsk_data()
    {
        QTest::addColumn<QString>("test");
        for (const char* test : {
                 "ray_distance(self.forward, 9) == 2.5",
                 "ray_distance([0, -5, 0], 9) == 9",
                 "ray_distance([0, 0, 0], 9) == 9",
                 "ray_distance([0, 4, 0], [0, 1, 0], 9) == 1.5",
                 "ray_object([1, 0, 0], 9).name == \"pal\"",
                 "not exists(ray_object([0, 0, 1], 9))",
                 "distance(ray_point([0, 0, -1], 9), [0, 0, -1]) < 0.001",
                 "ray_normal([0, 0, -1], 9).z == 1",
                 "can_see(object(\"pal\"))",
                 "can_see(object(\"ghost\"))",
                 "not can_see(object(\"foe\"))",
                 R"(can_see(object("pal"), object("foe")))",
                 "not can_see([0, 0, -5])",
                 "overlap_count(9) == 2",
                 "overlap_count(5.2, \"foe\") == 1",
             })
            QTest::newRow(test) << test;
    }

    void functionsAsk()
    {
        QFETCH(QString, test);
        Yard yard(block("eye", "kinematic", {}, "properties.ok = false",
                        "when " + test.toStdString() + " -> Property(name: \"ok\", set: true)")
                  + surroundings());
        yard.run(1);
        QCOMPARE(yard.reports(), "");
        QCOMPARE(yard.property("eye", "ok"), "true");
    }

    void actuatorsSetSpeeds_data()
    {
        // After a second, for a floating 2 kg cube that faces -X: its velocity, then its spin about Z.
        QTest::addColumn<QString>("actuators");
        QTest::addColumn<QString>("speeds");
        const auto row = [](const char* text, const char* speeds) { QTest::newRow(text) << text << speeds; };
        row("Impulse(push: [0, 4, 0])", "0 2 0 0");
        row("Impulse(push: [0, 4, 0], axes: \"local\")", "-2 0 0 0");
        row("Impulse(twist: [0, 0, 0.1])", "0 0 0 17.189");
        row("Impulse(push: [0, 0.2, 0], at: [0.5, 0, 0])", "0 0.1 0 17.189");
        row("Dynamics(mass: 4), Impulse(push: [0, 4, 0])", "0 1 0 0");
        row("Dynamics(rigid: false), Impulse(twist: [0, 0, 1])", "0 0 0 0");
        row("Dynamics(frozen: true), Impulse(push: [0, 4, 0])", "0 0 0 0");
        row("Servo(velocity: [0, 3, 0])", "-3 0 0 0");
        row("Servo(velocity: [0, 3, 0], axes: \"world\", d: 5)", "0 3 0 0");
        row("Servo(velocity: [0, 0, 0], i: 3), Motion(force: [0, 0, -20])", "0 0 0 0");
        row("Servo(velocity: [0, 0, 0], i: 0), Motion(force: [0, 0, -30])", "0 0 -0.5 0");
        row("Servo(velocity: [0, 3, 0], free: \"z\"), Motion(force: [0, 0, -2])", "-3 0 -1 0");
        row("Servo(velocity: [0, 9, -9], max_force: [0, 2, 4])", "-1 0 -2 0");
        row("Servo(velocity: [0, -9, 0], min_force: [0, -1, 0], max_force: [0, 9, 0])", "0.5 0 0 0");
        row("Servo(velocity: [0, 1, 0], relative_to: object(\"ship\"))", "-1 0 2 0");
        row("Servo(spin: [0, 0, 5])", "0 0 0 5");
        row("Servo(spin: [0, 0, 900], max_torque: [0, 0, 0.1])", "0 0 0 17.189");
    }

    void actuatorsSetSpeeds()
    {
        QFETCH(QString, actuators);
        QFETCH(QString, speeds);
        Yard yard(thing("ship", "Velocity.linear = [0, 0, 2]")
                  + block("it", "dynamic", {},
                          "Transform.rotation = [0, 0, 90]; Body.mass = 2; Body.gravity_scale = 0; Body.damping = 0; "
                          "Body.spin_damping = 0",
                          "when Always() -> " + actuators.toStdString()));
        yard.run(60);
        const auto& velocity = yard.object("it").read<Velocity>();
        for (int i = 0; i < 4; ++i)
            VERIFY_NEAR(glm::vec4(velocity.linear, velocity.angular.z)[i], speeds.split(' ')[i].toFloat(), 0.07f);
        QCOMPARE(yard.reports(), "");
    }

    void aServoStopsPushingWithoutBraking()
    {
        Yard yard(
            block("it", "dynamic", {}, "Body.damping = 0", "when Delay(duration: 60) -> Servo(velocity: [3, 0, 0])"));
        yard.run(120);
        VERIFY_NEAR(yard.velocity("it"), glm::vec3(3, 0, -9.81f), 0.2f);
    }

    void dynamicsFreezesAndLetsGo()
    {
        Yard yard(
            block("it", "dynamic", {}, "",
                  "when Delay(ticks: 30) -> Dynamics(frozen: true)\nwhen Delay(ticks: 90) -> Dynamics(frozen: false)"));
        yard.run(30);
        const glm::vec3 caught = yard.position("it");
        yard.run(60);
        QVERIFY(yard.position("it") == caught);
        VERIFY_NEAR(yard.heightAt(0, 0), caught.z + 0.5f, 1e-4f);
        yard.run(6);
        VERIFY_NEAR(yard.velocity("it").z, -0.981f, 0.01f);
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* rule, const char* message) { QTest::newRow(rule) << rule << message; };
        row("Collision() -> EndObject()", "main.scene:6: warning: Collision of 'it': 'it' needs a Body");
        row("Always() -> Servo(spin: [0, 0, 1])", "'it' needs a Body");
        row("Always() -> Servo()", "Servo needs 'velocity:' or 'spin:'");
        row("Always() -> Impulse()", "Impulse needs 'push:' or 'twist:'");
        row("Always() -> Dynamics()", "Dynamics needs 'frozen:'");
        row("Always() -> Dynamics(mass: 0)", "Dynamics.mass");
        row("Near(with: \"gound\") -> EndObject()", "did you mean 'ground'?");
        row("Near(distance: self.position.z - 1) -> EndObject()", "distance");
        row("Ray(mask: [\"defualt\"]) -> EndObject()", "did you mean 'default'?");
        row("can_see(3) -> EndObject()", "not the number 3");
    }

    void faultsAreNamed()
    {
        QFETCH(QString, rule);
        QFETCH(QString, message);
        Yard yard(thing("it", "", "when " + rule.toStdString()) + ground());
        yard.run(2);
        VERIFY_CONTAINS(yard.reports(), message.toStdString());
    }
};

QTEST_GUILESS_MAIN(BodyBricksTest)
#include "BodyBricksTest.moc"
