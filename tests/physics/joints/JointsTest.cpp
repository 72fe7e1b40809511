#include "physics/bodies/Yard.h"
#include "physics/joints/Joint.h"

#include <numbers>
#include <set>

using namespace kiln;
using namespace kiln::test;

Q_DECLARE_METATYPE(std::string)
Q_DECLARE_METATYPE(glm::vec3)
Q_DECLARE_METATYPE(kiln::Edits)

namespace {

constexpr float rootOfTwo = std::numbers::sqrt2_v<float>;

/// A cube of 1 kg that soon comes to rest.
std::string bob(std::string_view id, glm::vec3 position, std::string_view fields, std::string_view logic = {})
{
    return block(id, "dynamic", position, concat("Body.damping = 0.7; Body.spin_damping = 0.7; ", fields), logic);
}

const Joint& jointOf(Yard& yard, ObjectId id)
{
    return yard.object(id).read<Joint>();
}

glm::vec3 axisOf(Yard& yard, ObjectId id, glm::vec3 own)
{
    return worldRotation(yard.object(id)) * own;
}

const std::vector<DrawLine>& linesOf(Yard& yard)
{
    return yard.game().stage().extractor().extract().lines;
}

} // namespace

class JointsTest : public QObject {
    Q_OBJECT

private slots:
    void holdsABodyToTheWorld_data()
    {
        QTest::addColumn<std::string>("fields");
        QTest::addColumn<glm::vec3>("rest");
        QTest::addColumn<float>("position");
        const auto row = [](const char* name, const std::string& fields, glm::vec3 rest, float position) {
            QTest::newRow(name) << fields << rest << position;
        };
        const std::string arm = "Joint.pivot = [-2, 0, 0]; ";
        const std::string hinge = arm + "Joint.kind = 'hinge'; Joint.axis = [0, 1, 0]; ";
        const std::string slider = "Joint.kind = 'slider'; Joint.axis = [1, 0, 1]; ";
        const std::string limited = "Joint.limited = true; ";
        row("fixed", arm + "Joint.kind = 'fixed'", {0, 0, 0}, 0);
        row("hinge", hinge, {-2, 0, -2}, 90);
        row("upright hinge", arm + "Joint.kind = 'hinge'", {0, 0, 0}, 0);
        row("hinge, limited", hinge + limited + "Joint.min = -10; Joint.max = 30", {-0.268f, 0, -1}, 30);
        row("hinge, from 20", hinge + limited + "Joint.position = 20; Joint.max = 50", {-0.268f, 0, -1}, 50);
        row("hinge, driven", hinge + limited + "Joint.min = -30; Joint.motor_speed = -60; Joint.motor_force = 50",
            {-0.268f, 0, 1}, -30);
        row("hinge, scaled", "Transform.scale = [4, 1, 1]; Joint.pivot = [-0.5, 0, 0]; Joint.axis = [0, 1, 0]",
            {-2, 0, -2}, 90);
        row("hinge, off centre", hinge + "Body.offset = [-1, 0, 0]", {-2, 0, -2}, 90);
        row("slider", slider + limited + "Joint.min = -2", {-rootOfTwo, 0, -rootOfTwo}, -2);
        row("slider, driven", slider + limited + "Joint.max = 2; Joint.motor_speed = 1; Joint.motor_force = 20",
            {rootOfTwo, 0, rootOfTwo}, 2);
        row("slider, weak motor",
            slider + limited + "Joint.min = -2; Joint.max = 2; Joint.motor_speed = 1; Joint.motor_force = 3",
            {-rootOfTwo, 0, -rootOfTwo}, -2);
        row("spring", "Joint.kind = 'spring'; Joint.stiffness = 19.62", {0, 0, -0.5f}, 0);
        row("stiff spring", "Joint.kind = 'spring'; Joint.stiffness = 1e30", {0, 0, 0}, 0);
        row("ball", "Joint.kind = 'ball'; Joint.pivot = [1, 1, 0]", {1, 1, -rootOfTwo}, 0);
        row("ball, limited", arm + "Joint.kind = 'ball'; Joint.axis = [1, 0, 0]; " + limited + "Joint.max = 30",
            {-0.268f, 0, -1}, 0);
    }

    void holdsABodyToTheWorld()
    {
        QFETCH(std::string, fields);
        QFETCH(glm::vec3, rest);
        QFETCH(float, position);
        Yard yard(bob("it", {0, 0, 0}, fields));
        yard.run(600);
        QCOMPARE(yard.reports(), "");
        VERIFY_NEAR(yard.position("it"), rest, 0.05f);
        VERIFY_NEAR(jointOf(yard, "it").position, position, 0.03f * std::max(std::abs(position), 1.0f));
    }

    void aMotorKeepsItsSpeedAndFollowsSet()
    {
        Yard yard(bob("it", {0, 0, 0}, "Joint.motor_speed = 45; Joint.motor_force = 100",
                      "when Joint.position > 90 -> Set(field: \"Joint.motor_speed\", to: 0)"));
        yard.run(60);
        VERIFY_NEAR(axisOf(yard, "it", {1, 0, 0}), glm::vec3(0.707f, 0.707f, 0), 0.02f);
        yard.run(200);
        VERIFY_NEAR(jointOf(yard, "it").position, 90.5f, 1.0f);
    }

    void limitsSurviveASavedGame()
    {
        Yard yard(bob(
            "it", {0, 0, 0}, "Joint.limited = true; Joint.max = 90; Joint.motor_speed = 60; Joint.motor_force = 9",
            "when Keyboard(key: \"S\") -> Game(save: \"half\")\nwhen Keyboard(key: \"L\") -> Game(load: \"half\")"));
        yard.input("45 down S\n46 up S\n120 down L\n121 up L");
        yard.run(121);
        VERIFY_NEAR(jointOf(yard, "it").position, 46.0f, 1.5f);
        yard.run(200);
        VERIFY_NEAR(axisOf(yard, "it", {1, 0, 0}), glm::vec3(0, 1, 0), 0.02f);
        QCOMPARE(yard.reports(), "");
    }

    void aSpringHangsFromAnObject()
    {
        Yard yard(thing("hook", "Transform.position = [0, 0, 5]")
                  + bob("it", {3, 0, 5}, "Joint.kind = 'spring'; Joint.to = 'hook'; Joint.stiffness = 9.81"));
        QCOMPARE(jointOf(yard, "it").length, 3.0f);
        yard.run(900);
        VERIFY_NEAR(yard.position("it"), glm::vec3(0, 0, 1), 0.06f);
    }

    void isTowedByWhateverItIsJoinedTo_data()
    {
        QTest::addColumn<std::string>("body");
        QTest::newRow("bodiless") << std::string();
        QTest::newRow("kinematic") << std::string("Body.kind = 'kinematic'");
        QTest::newRow("static") << std::string("Body.kind = 'static'");
    }

    void isTowedByWhateverItIsJoinedTo()
    {
        QFETCH(std::string, body);
        Yard yard(thing("tug", body, "when Delay(ticks: 300, duration: 60) -> Motion(move: [3, 0, 0])")
                  + bob("it", {0, 0, -0.8f}, "Joint.kind = 'fixed'; Joint.to = 'tug'"));
        yard.run(420); // It has fallen asleep before the tug starts.
        VERIFY_NEAR(yard.position("it"), glm::vec3(3, 0, -0.8f), 0.03f);
    }

    void childrenGiveABodySeveralJoints()
    {
        const std::string rope = "parent = 'seat'; Joint.kind = 'ball'; Transform.position = ";
        Yard yard(bob("seat", {0, 0, 0}, "") + thing("left", rope + "[-1, 2, 0]") + thing("right", rope + "[1, 2, 0]"));
        yard.run(600);
        VERIFY_NEAR(yard.position("seat"), glm::vec3(0, 2, -2), 0.05f);
        yard.game().post(RemoveObject{"left"});
        yard.run(600);
        VERIFY_NEAR(yard.position("seat"), glm::vec3(1, 2, -2.236f), 0.06f);
    }

    void aNameMeansTheNearestInTheTree()
    {
        const auto lamp = [](const std::string& id, float x) {
            return thing(id, concat("Transform.position = [", x, ", 0, 0]"))
                   + concat("[objects.", id, "-hook]\nname = 'hook'\nparent = '", id, "'\n")
                   + bob(id + "-bulb", {0, 0, -1},
                         concat("parent = '", id, "'; Joint.kind = 'spring'; Joint.to = 'hook'; Joint.length = 2"));
        };
        Yard yard(lamp("a", -5) + lamp("b", 5));
        yard.run(400);
        VERIFY_NEAR(yard.position("a-bulb"), glm::vec3(-5, 0, -2.1f), 0.03f);
        VERIFY_NEAR(yard.position("b-bulb"), glm::vec3(5, 0, -2.1f), 0.03f);
    }

    void aChainHangsTogether()
    {
        std::string chain;
        for (int link = 0; link < 12; ++link)
            chain += bob(concat("l", link), {link + 0.5f, 0, 0},
                         concat("Joint.kind = 'ball'; Joint.pivot = [-0.5, 0, 0]; Transform.scale = [1, 0.2, 0.2]; ",
                                link > 0 ? concat("Joint.to = 'l", link - 1, "'") : ""));
        Yard yard(chain);
        yard.run(900);
        VERIFY_NEAR(yard.position("l11"), glm::vec3(0, 0, -11.5f), 0.2f);
    }

    void breaksUnderLoadAndCanBeMended()
    {
        Yard yard(bob("it", {0, 0, 0}, "Joint.kind = 'fixed'; Joint.break_force = 15; properties.snaps = 0",
                      "when Joint.broken -> Property(name: \"snaps\", add: 1)"));
        yard.run(200);
        QVERIFY(!jointOf(yard, "it").broken);
        yard.object("it").write<Body>().mass = 2;
        yard.run(60);
        QCOMPARE(yard.property("it", "snaps"), "1");
        const glm::vec3 fallen = yard.position("it");
        QVERIFY(fallen.z < -2);

        yard.object("it").write<Joint>() = {.kind = JointKind::Fixed};
        yard.run(60);
        VERIFY_NEAR(yard.position("it"), fallen, 0.02f);
    }

    void followsEdits_data()
    {
        QTest::addColumn<Edits>("edits");
        QTest::addColumn<float>("height"); // Where it then stays; -100 if it falls.
        const auto set = [](ObjectId id, Name group, Name field, const Value& value) {
            return Edit(SetField{id, {group, field}, value});
        };
        const auto nap = [&](ObjectId id) {
            return Edits{set(id, "Life", "asleep", true), set(id, "Life", "asleep", false)};
        };
        QTest::newRow("reshaped") << Edits{set("it", "Body", "shape", "sphere"), set("post", "Body", "shape", "cone")}
                                  << -2.0f;
        QTest::newRow("moved") << Edits{set("it", "Transform", "position", glm::vec3(0, 0, -4))} << -4.0f;
        QTest::newRow("slept") << nap("it") << -2.0f;
        QTest::newRow("partner slept") << nap("post") << -2.0f;
        QTest::newRow("partner sleeps") << Edits{nap("post").front()} << -100.0f;
        QTest::newRow("partner has no collider") << Edits{set("post", "Body", "enabled", false)} << -2.0f;
        QTest::newRow("partner falls") << Edits{set("post", "Body", "kind", "dynamic")} << -100.0f;
        QTest::newRow("frozen") << Edits{set("it", "Body", "frozen", true), set("it", "Body", "frozen", false)}
                                << -2.0f;
        QTest::newRow("to the world") << Edits{set("it", "Joint", "to", ""), RemoveObject{"post"}} << -2.0f;
        QTest::newRow("partner ended") << Edits{RemoveObject{"post"}} << -100.0f;
        QTest::newRow("broken") << Edits{set("it", "Joint", "broken", true)} << -100.0f;
        QTest::newRow("slider") << Edits{set("it", "Joint", "kind", "slider")} << -100.0f;
    }

    void followsEdits()
    {
        QFETCH(Edits, edits);
        QFETCH(float, height);
        Yard yard(block("post", "static", {0, 0, 0})
                  + bob("it", {0, 0, -2}, "Joint.kind = 'fixed'; Joint.to = 'post'"));
        for (const Edit& edit : edits) {
            yard.run(5);
            yard.game().post(edit);
        }
        yard.run(120);
        const float z = yard.position("it").z;
        VERIFY_NEAR(z < -8 ? -100.0f : z, height, 0.02f);
        QCOMPARE(yard.reports(), "");
    }

    void outlivesEitherBodyInPlay()
    {
        for (const char* ended : {"a", "b"}) {
            Yard yard(
                ground() + bob("a", {0, 0, 1}, "") + bob("b", {0, 0, 3}, "Joint.kind = 'fixed'; Joint.to = 'a'")
                + thing("reaper", "", concat("when Delay(ticks: 300) -> EndObject(target: object(\"", ended, "\"))")));
            yard.run(500);
            VERIFY_NEAR(yard.position(*ended == 'a' ? "b" : "a").z, 0.5f, 0.02f);
            QCOMPARE(yard.reports(), "");
        }
    }

    void joinedBodiesCollideOnlyIfAsked()
    {
        for (const bool collide : {false, true}) {
            Yard yard(
                ground()
                + bob("it", {0, 0, 1},
                      concat("Joint.kind = 'slider'; Joint.to = 'ground'; Joint.collide = ", Value(collide).toml())));
            yard.run(90);
            QCOMPARE(yard.position("it").z > 0.4f, collide);
        }
    }

    void explainsABadJoint_data()
    {
        QTest::addColumn<std::string>("fields");
        QTest::addColumn<std::string>("message");
        const auto row = [](const char* fields, const char* message) {
            QTest::newRow(fields) << std::string(fields) << std::string(message);
        };
        row("Joint.to = 'psot'; Body.kind = 'dynamic'",
            "main.scene:4: no object is named 'psot'; did you mean 'post'?");
        row("Joint.to = 'it'; Body.kind = 'dynamic'", "main.scene:4: this joins 'it' to itself");
        row("Joint.kind = 'ball'", "main.scene:4: warning: a joint needs a dynamic body on at least one side");
        row("Joint.axis = [0, 0, 0]; Body.kind = 'dynamic'", "main.scene:4: Joint.axis has no length");
        row("Joint.min = 5; Joint.limited = true; Body.kind = 'dynamic'", "main.scene:4: Joint.min is above Joint.max");
        row("Joint.kind = 'ball'; Joint.pivot = [1e30, 0, 0]; Body.kind = 'dynamic'",
            "main.scene:4: warning: this joint is too far away to simulate");
    }

    void explainsABadJoint()
    {
        QFETCH(std::string, fields);
        QFETCH(std::string, message);
        Yard yard(thing("it", fields) + thing("post", ""));
        VERIFY_CONTAINS(yard.reports(), message);
        yard.run(10);
        QCOMPARE(yard.diagnostics.all().size(), 1U);
        QVERIFY(glm::length(yard.position("it")) < 1);
    }

    void keepsToARule_data()
    {
        QTest::addColumn<std::string>("fields");
        QTest::addColumn<std::string>("actuators");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<glm::vec3>("position");
        QTest::addColumn<float>("tilt"); // Of its Z towards +X, in degrees.
        const auto row = [](const char* fields, const char* actuators, int ticks, glm::vec3 position, float tilt = 0) {
            QTest::addRow("%s %s %d", fields, actuators, ticks)
                << std::string(fields) << std::string(actuators) << ticks << position << tilt;
        };
        const char* falls = "Body.kind = 'dynamic'";
        const char* leans = "Transform.rotation = [0, 60, 0]";
        row("", "Motion(move: [6, 0, 0]), KeepWithin(max: 2)", 60, {2, 0, 4});
        row("", "Motion(move: [6, 0, 0]), KeepWithin(max: 2, seconds: 0.5)", 60, {5, 0, 4});
        row("", "KeepWithin(axis: \"y\", min: 8, lag: 1 / 60)", 2, {0, 6, 4});
        row(falls, "KeepWithin(axis: \"z\", min: 3)", 300, {0, 0, 3});
        row(leans, "KeepAngle(max: 20)", 1, {0, 0, 4}, 20);
        row(leans, "KeepAngle(min: 70, max: 90)", 1, {0, 0, 4}, 70);
        row(leans, "KeepAngle(lag: 2 / 60)", 1, {0, 0, 4}, 40);
        row(leans, "KeepAngle(axis: \"-z\", direction: [-1, 0, 0])", 1, {0, 0, 4}, 90);
        row("", "KeepDistance(distance: 1)", 1, {0, 0, 1});
        row("", "KeepDistance(distance: 1, lag: 2 / 60)", 1, {0, 0, 3});
        row("", "KeepDistance(distance: 1, with: \"it\")", 5, {0, 0, 4});
        row(falls, "KeepDistance(distance: 2)", 300, {0, 0, 2});
        row(leans, "KeepDistance(align: true)", 1, {0, 0, 4});
        row(leans, "KeepDistance(distance: 1, axes: \"world\")", 1, {0, 0, 1}, 60);
        row("", "Motion(move: [0, 0, -1]), KeepDistance(distance: 2.5, range: 3)", 120, {0, 0, 2.5f});
        row("", "Motion(move: [0, 0, -1]), KeepDistance(distance: 2.5, range: 3, persistent: false)", 120, {0, 0, 2});
        row(falls, "Hover(distance: 3, strength: 29.43)", 400, {0, 0, 2});
        row("Body.kind = 'dynamic'; Transform.rotation = [0, 30, 0]",
            "Hover(distance: 3, strength: 29.43, axes: \"world\", align: true)", 400, {0, 0, 2});
    }

    void keepsToARule()
    {
        QFETCH(std::string, fields);
        QFETCH(std::string, actuators);
        QFETCH(int, ticks);
        QFETCH(glm::vec3, position);
        QFETCH(float, tilt);
        Yard yard(
            ground()
            + thing("it", "tags = ['it']; Transform.position = [0, 0, 4]; " + fields, "when Always() -> " + actuators));
        yard.run(ticks);
        QCOMPARE(yard.reports(), "");
        VERIFY_NEAR(yard.position("it"), position, 0.02f);
        const glm::vec3 up = axisOf(yard, "it", {0, 0, 1});
        VERIFY_NEAR(glm::degrees(std::atan2(up.x, up.z)), tilt, 0.1f);
    }

    void aHoveringBodySlidesDownASlopeIfAsked()
    {
        for (const bool slides : {false, true}) {
            Yard yard(block("slope", "static", {0, 0, -0.5f},
                            "Transform.scale = [99, 99, 1]; Transform.rotation = [0, 10, 0]")
                      + block("it", "dynamic", {0, 0, 1.5f}, "",
                              concat("when Always() -> Hover(distance: 3, slide: ", Value(slides).toml(), ")")));
            yard.run(120);
            QCOMPARE(yard.position("it").x > 1, slides);
        }
    }

    void aHoveringBodyKeepsItsHeightOverALift()
    {
        Yard yard(block("lift", "kinematic", {0, 0, -0.5f}, "", "when Always() -> Motion(move: [0, 0, 1])")
                  + block("it", "dynamic", {0, 0, 2}, "Body.damping = 0",
                          "when Always() -> Hover(distance: 3, strength: 29.43)"));
        yard.run(400);
        VERIFY_NEAR(yard.position("it").z - yard.position("lift").z, 2.5f, 0.05f);
    }

    void explainsABadRule()
    {
        for (const auto& [actuator, message] : {std::pair("KeepWithin()", "needs 'min:', 'max:' or both"),
                                                {"KeepWithin(min: 2, max: 1)", "'min' is above 'max'"},
                                                {"KeepAngle(direction: [0, 0, 0])", "'direction' has no length"},
                                                {"KeepDistance()", "needs 'distance:', 'align: true' or both"}}) {
            Yard yard(thing("it", "", concat("when Always() -> ", actuator)));
            yard.run(3);
            VERIFY_CONTAINS(yard.reports(), "main.scene:6: ");
            VERIFY_CONTAINS(yard.reports(), message);
        }
    }

    void drawsCollidersWhileAsked()
    {
        Yard yard(block("it", "kinematic", {1, 2, 3}, "Transform.scale = [2, 4, 6]",
                        "when Keyboard(key: \"C\") -> Set(field: \"Colliders.draw\", to: true)\n"
                        "when Keyboard(key: \"D\") -> Set(field: \"Colliders.draw\", to: false)"));
        yard.input("2 down C\n3 down D");
        yard.run(1);
        QVERIFY(linesOf(yard).empty());
        yard.run(1);
        QCOMPARE(linesOf(yard).size(), 12U);
        Bounds drawn;
        for (const DrawLine& line : linesOf(yard))
            drawn.add(Bounds{line.to.position, line.from.position});
        VERIFY_NEAR(drawn.min, glm::vec3(0), 1e-4f);
        VERIFY_NEAR(drawn.max, glm::vec3(2, 4, 6), 1e-4f);
        yard.run(1);
        QVERIFY(linesOf(yard).empty());
    }

    void drawsEachKindInItsColourAndChangesNothing()
    {
        const std::string scene =
            ground() + thing("debug", "Colliders.draw = true")
            + block("zone", "trigger", {5, 0, 1}, "Body.shape = 'cone'")
            + block("lift", "kinematic", {7, 0, 1}, "Body.shape = 'mesh'")
            + bob("bob", {0, 5, 3},
                  "Body.shape = 'hull'; Joint.kind = 'ball'; Joint.pivot = [1, 0, 0]; Joint.to = 'lift'")
            + block("it", "character", {0, 0, 1}, "", "when Always() -> Steering(mode: \"path\", point: [9, 9, 0])");
        Yard drawn(scene);
        Yard unseen(scene);
        std::set<std::string> colours;
        for (int tick = 0; tick < 30; ++tick) {
            drawn.run(1);
            for (const DrawLine& line : linesOf(drawn))
                colours.insert(Value(line.from.color).toml());
        }
        QCOMPARE(colours.size(), 7U); // Five kinds of body, joints, and seams of the navigation mesh.
        unseen.run(30);
        QVERIFY(drawn.position("it") == unseen.position("it"));
        QVERIFY(drawn.position("bob") == unseen.position("bob"));
    }
};

QTEST_GUILESS_MAIN(JointsTest)
#include "JointsTest.moc"
