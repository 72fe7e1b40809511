#include "physics/navigation/Navigation.h"
#include "physics/bodies/Yard.h"

using namespace kiln;
using namespace kiln::test;
using navigation::Path;

Q_DECLARE_METATYPE(std::string)
Q_DECLARE_METATYPE(glm::vec3)

namespace {

std::string box(std::string_view id, glm::vec3 position, glm::vec3 size, std::string_view fields = {},
                std::string_view logic = {})
{
    return block(id, "static", position, concat("Transform.scale = ", Value(size).toml(), "; ", fields), logic);
}

std::string mark(std::string_view id, glm::vec3 position, std::string_view fields = {}, std::string_view logic = {})
{
    return thing(id, concat("Transform.position = ", Value(position).toml(), "; ", fields), logic);
}

/// Across Y = 0, from X = -5 to 5.
std::string wall()
{
    return box("wall", {0, 0, 1.5f}, {10, 1, 3});
}

/// A deck 2 m up, from Y = 4 to 10, with a ramp from Y = -2 at its X = 6.
std::string deckAndRamp()
{
    return box("deck", {0, 7, 1}, {16, 6, 2})
           + box("ramp", {6, 1.03f, 0.905f}, {3, 6.325f, 0.2f}, "Transform.rotation = [18.435, 0, 0]");
}

navigation::Pathfinder& pathfinderOf(Yard& yard)
{
    return yard.game().world().service<navigation::Navigation>().pathfinderFor(yard.object("ground"));
}

Path pathIn(Yard& yard, glm::vec3 from, glm::vec3 to)
{
    return pathfinderOf(yard).find(from, to);
}

const std::string capsule = "Mesh.primitive = 'capsule'; Body.lock_turn = 'xyz'; Body.kind = ";

std::string guardAndRoute(std::string_view fields)
{
    return ground() + wall() + mark("guard", {0, -4, 1}, concat("logic_sets = ['kiln:patrol.logic']; ", fields))
           + mark("north", {0, 4, 0}, "tags = ['waypoints']") + mark("east", {8, -4, 0}, "tags = ['waypoints']")
           + mark("home", {0, -4, 0}, "tags = ['waypoints']");
}

/// Looks down from 10 m on a view that is 20 m high.
const std::string overhead = mark("eye", {0, 0, 10}, "Camera.fov = 90");

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheShortestWalk_data()
    {
        QTest::addColumn<std::string>("level");
        QTest::addColumn<glm::vec3>("goal");
        QTest::addColumn<float>("metres"); // From (0, -4); 0 if there is no way.
        const auto gap = [](float width) {
            return box("left", {-10 - width / 2, 0, 1.5f}, {20, 1, 3})
                   + box("right", {10 + width / 2, 0, 1.5f}, {20, 1, 3});
        };
        const auto ledge = [](float height) { return box("ledge", {0, 10, height / 2}, {40, 20, height}); };
        const auto lintel = [](float height) { return box("lintel", {0, 0, height + 2}, {40, 1, 4}); };
        const glm::vec3 across(0, 4, 1);
        QTest::newRow("open") << std::string() << glm::vec3(17, 13, 1) << 24.04f;
        QTest::newRow("wall") << wall() << across << 14.2f;
        QTest::newRow("mirrored mesh") << box("wall", {0, 0, 1.5f}, {-10, 1, 3}, "Body.shape = 'mesh'") << across
                                       << 14.2f;
        QTest::newRow("cylinder") << box("drum", {0, 0, 2}, {4, 4, 4}, "Body.shape = 'cylinder'") << across << 9.6f;
        QTest::newRow("only statics") << block("crate", "kinematic", {0, 0, 1}) + block("zone", "trigger", {0, 2, 1})
                                      << across << 8.0f;
        QTest::newRow("door") << gap(1.4f) << across << 8.0f;
        QTest::newRow("crack") << gap(0.8f) << across << 0.0f;
        QTest::newRow("crack, thin") << gap(0.8f) + thing("nav", "NavMesh.radius = 0.2") << across << 8.0f;
        QTest::newRow("crack, another is thin")
            << gap(0.8f) + thing("nav", "NavMesh.radius = 0.2; NavMesh.shared = false") << across << 0.0f;
        QTest::newRow("step") << ledge(0.3f) << across << 8.0f;
        QTest::newRow("ledge") << ledge(0.6f) << across << 0.0f;
        QTest::newRow("ledge, long legs") << ledge(0.6f) + thing("nav", "NavMesh.step = 0.7") << across << 8.0f;
        QTest::newRow("arch") << lintel(2.2f) << across << 8.0f;
        QTest::newRow("low arch") << lintel(1.5f) << across << 0.0f;
        QTest::newRow("ramp") << deckAndRamp() << glm::vec3(0, 7, 3) << 17.3f;
        QTest::newRow("ramp, too steep") << deckAndRamp() + thing("nav", "NavMesh.slope = 10") << glm::vec3(0, 7, 3)
                                         << 0.0f;
        QTest::newRow("storey above") << box("roof", {0, 0, 4}, {20, 20, 0.2f}) << glm::vec3(0, 4, 5) << 0.0f;
        QTest::newRow("off the edge") << std::string() << glm::vec3(0, 40, 1) << 0.0f;
    }

    void findsTheShortestWalk()
    {
        QFETCH(std::string, level);
        QFETCH(glm::vec3, goal);
        QFETCH(float, metres);
        Yard yard(ground() + level);
        const Path path = pathIn(yard, {0, -4, 1}, goal);
        QVERIFY(!path.corners.empty());
        VERIFY_NEAR(path.arrives ? path.length() : 0.0f, metres, 0.4f);
    }

    void aHugeFloorCostsOnlyWhereItIsWalked()
    {
        Yard yard(box("ground", {0, 0, -500}, {20'000, 20'000, 1000}) + wall()
                  + box("tower", {30, 0, 50}, {6, 6, 100}));
        VERIFY_NEAR(pathIn(yard, {0, -4, 1}, {0, 4, 1}).length(), 14.2f, 0.4f);
        QVERIFY(pathfinderOf(yard).mesh().tileCount() <= 12);

        QVERIFY(!pathIn(yard, {0, -4, 1}, {30, 0, 101}).arrives);
        QVERIFY(pathfinderOf(yard).mesh().tileCount() <= 200);

        const Path far = pathIn(yard, {0, -4, 1}, {-9000, -9000, 1});
        QVERIFY(!far.arrives);
        QVERIFY(far.corners.back().x < -300);
        QVERIFY(pathfinderOf(yard).mesh().tileCount() <= 400);
        QVERIFY(pathIn(yard, {0, -4, 1}, {NAN, 0, 0}).corners.empty());
    }

    void aLongWayRoundIsFoundWithinTheDetour()
    {
        const std::string level = box("ground", {0, 0, -0.5f}, {400, 400, 1}) + box("wall", {0, 0, 1.5f}, {100, 1, 3});
        Yard strict(level);
        QVERIFY(!pathIn(strict, {0, -4, 1}, {0, 4, 1}).arrives);
        Yard patient(level + thing("nav", "NavMesh.detour = 120"));
        VERIFY_NEAR(pathIn(patient, {0, -4, 1}, {0, 4, 1}).length(), 102.5f, 1.0f);
    }

    void followsChangesToTheLevel()
    {
        Yard yard(
            ground() + mark("gate", {0, 0, 0}) + box("door", {0, 0, 1.5f}, {40, 1, 3}, "parent = 'gate'")
            + mark("goal", {0, 4, 0})
            + mark(
                "asker", {0, -4, 1}, "properties.open = false; properties.metres = 0.0",
                "when Always(pulse: true) -> Property(name: \"open\", set: reachable(object(\"goal\")))\n"
                "when reachable([0, 4, 0]) -> Property(name: \"metres\", set: path_length(self, object(\"goal\")))"));
        const auto isOpenAfter = [&yard](const Edit& edit) {
            yard.game().post(edit);
            yard.run(1);
            return yard.property("asker", "open") == "true";
        };
        QVERIFY(!isOpenAfter(SetField{"door", {"Body", "friction"}, 0.2}));
        QVERIFY(isOpenAfter(SetField{"gate", {"Transform", "position"}, glm::vec3(0, 0, 3)}));
        VERIFY_NEAR(std::stof(yard.property("asker", "metres")), 8.0f, 0.01f);
        QVERIFY(!isOpenAfter(MoveObject{"door", {}, {}}));
        QVERIFY(isOpenAfter(SetField{"door", {"Body", "enabled"}, false}));
        QVERIFY(!isOpenAfter(SetField{"door", {"Body", "enabled"}, true}));
        QVERIFY(isOpenAfter(RemoveObject{"door"}));
        QCOMPARE(yard.reports(), "");
    }

    void steersStraight_data()
    {
        QTest::addColumn<std::string>("fields");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<glm::vec3>("end");
        const auto row = [](const char* fields, int ticks, glm::vec3 end) {
            QTest::addRow("%s, %d", fields, ticks) << std::string(fields) << ticks << end;
        };
        row("object: \"goal\"", 1, {0, 0, 0});
        row("object: \"goal\"", 21, {1, 0, 0});
        row("object: \"goal\"", 200, {3, 0, 0});
        row("object: \"goal\", fly: true, distance: 0", 200, {4, 0, 3});
        row("point: [0, -9, 0], speed: 6", 11, {0, -1, 0});
        row(R"(object: "goal", mode: "flee", distance: 6)", 200, {-2, 0, 0});
        row("point: [0, 0, 0], mode: \"flee\"", 200, {0, 1, 0});
    }

    void steersStraight()
    {
        QFETCH(std::string, fields);
        QFETCH(int, ticks);
        QFETCH(glm::vec3, end);
        Yard yard(mark("goal", {4, 0, 3}) + thing("it", "", concat("when Always() -> Steering(", fields, ")")));
        yard.run(ticks);
        VERIFY_NEAR(yard.position("it"), end, 0.011f);
        QCOMPARE(yard.reports(), "");
    }

    void turnsTheWayItGoesAndTerminates()
    {
        Yard yard(thing("it", "properties.done = 0",
                        "actuator go = Steering(point: [0, -2, 0], turn: 600, terminate: true)\nwhen Always() -> go\n"
                        "when not Actuator(name: \"go\") -> Property(name: \"done\", add: 1)")
                  + thing("other", "", "when Always() -> Steering(point: [0, 9, 0], facing: \"-x\")"));
        const auto axis = [&yard](ObjectId id, glm::vec3 own) { return worldRotation(yard.object(id)) * own; };
        yard.run(10);
        VERIFY_NEAR(axis("it", {0, 1, 0}).y, 0.0f, 0.001f);
        QCOMPARE(yard.property("it", "done"), "0");
        yard.run(30);
        VERIFY_NEAR(axis("it", {0, 1, 1}), glm::vec3(0, -1, 1), 0.001f);
        VERIFY_NEAR(axis("other", {-1, 0, 0}), glm::vec3(0, 1, 0), 0.001f);
        QCOMPARE(yard.property("it", "done"), "1");
    }

    void everyKindOfObjectWalksAPath_data()
    {
        QTest::addColumn<std::string>("body");
        QTest::newRow("bodiless") << std::string();
        for (const char* kind : {"static", "kinematic", "dynamic", "character"})
            QTest::newRow(kind) << concat(capsule, "'", kind, "'");
    }

    void everyKindOfObjectWalksAPath()
    {
        QFETCH(std::string, body);
        const std::string scene = ground() + deckAndRamp() + box("wall", {2, -5, 1.5f}, {1, 5, 3})
                                  + mark("goal", {-4, 7, 2})
                                  + mark("it", {-2, -4, 1}, body,
                                         R"(when Always() -> Steering(mode: "path", object: "goal", distance: 0.1))");
        Yard yard(scene);
        for (int tick = 0; tick < 600; ++tick) {
            yard.run(1);
            const glm::vec3 at = yard.position("it");
            QVERIFY(std::abs(at.x - 2) > 0.8f || std::abs(at.y + 5) > 2.8f);
        }
        VERIFY_NEAR(yard.position("it"), glm::vec3(-4, 7, 3), 0.2f);
        QCOMPARE(yard.reports(), "");

        Yard again(scene);
        again.run(600);
        QVERIFY(again.position("it") == yard.position("it"));
    }

    void aWalkerAndItsGoalAreNoObstaclesUntilItEnds()
    {
        Yard yard(ground() + box("goal", {0, 6, 0.5f}, {1, 1, 1})
                  + box("it", {0, -6, 0.5f}, {1, 1, 1}, "",
                        R"(when Delay(ticks: 0, duration: 260) -> Steering(mode: "path", object: "goal"))")
                  + box("load", {0, 0, 1}, {1, 1, 1}, "parent = 'it'"));
        for (int tick = 0; tick < 250; ++tick) {
            yard.run(1);
            VERIFY_NEAR(yard.position("it").x, 0, 0.01f);
        }
        VERIFY_NEAR(yard.position("it"), glm::vec3(0, 5, 0.5f), 0.05f);
        yard.run(20);
        QVERIFY(pathIn(yard, {-2, 4.5f, 0}, {2, 4.5f, 0}).length() > 4.1f);
        QVERIFY(pathIn(yard, {-2, 6.5f, 0}, {2, 6.5f, 0}).length() > 4.1f);
    }

    void aLargeGoalIsStillGround()
    {
        Yard yard(ground()
                  + mark("it", {0, -6, 1}, "", R"(when Always() -> Steering(mode: "path", object: "ground"))"));
        yard.run(150);
        VERIFY_NEAR(yard.position("it"), glm::vec3(0, -1, 1), 0.05f);
    }

    void waitsAtAShutDoor()
    {
        Yard yard(ground() + box("door", {0, 0, 1.5f}, {40, 1, 3}, "", "when Delay(ticks: 200) -> EndObject()")
                  + mark("it", {0, -4, 1}, "", "when Always() -> Steering(mode: \"path\", point: [0, 4, 0])"));
        yard.run(200);
        VERIFY_NEAR(yard.position("it"), glm::vec3(0, -1, 1), 0.2f);
        yard.run(200);
        VERIFY_NEAR(yard.position("it"), glm::vec3(0, 3, 1), 0.05f);
    }

    void explainsBadSteering_data()
    {
        QTest::addColumn<std::string>("fields");
        QTest::addColumn<std::string>("message");
        const auto row = [](const char* fields, const char* message) {
            QTest::newRow(fields) << std::string(fields) << std::string(message);
        };
        row("object: \"gaol\"", "did you mean 'goal'?");
        row("speed: 2", "object");
        row(R"(object: "goal", mode: "path", fly: true)", "cannot go with 'fly'");
        row(R"(object: "goal", mode: "path")", "'it' has no static body to walk on");
    }

    void explainsBadSteering()
    {
        QFETCH(std::string, fields);
        QFETCH(std::string, message);
        Yard yard(thing("it", "", concat("when Always() -> Steering(", fields, ")")) + mark("goal", {4, 0, 0}));
        yard.run(100);
        VERIFY_CONTAINS(yard.reports(), "main.scene:6: ");
        VERIFY_CONTAINS(yard.reports(), message);
        QCOMPARE(yard.diagnostics.all().size(), 1U);
    }

    void aGuardWalksItsRoundInOrder()
    {
        Yard yard(guardAndRoute(capsule + "'character'") + mark("player", {-19, -19, 1}, "tags = ['player']"));
        int reached = 0;
        for (const char* stop : {"north", "east", "home", "north"}) {
            ++reached;
            for (int tick = 0; tick < 600 && yard.property("guard", "patrol_next") != concat(reached); ++tick)
                yard.run(1);
            VERIFY_NEAR(yard.position("guard"), yard.position(stop) + glm::vec3(0, 0, 1), 0.3f);
        }
        QCOMPARE(yard.reports(), "");
    }

    void aGuardChasesWhatItSeesAndThenReturns()
    {
        Yard yard(guardAndRoute(capsule + "'character'; properties.patrol_speed = 0.0")
                  + mark("player", {0, 3, 1}, "tags = ['player']",
                         "when Keyboard(key: \"A\") -> Set(field: \"Transform.position\", to: [0, -12, 1])\n"
                         "when Keyboard(key: \"B\") -> Set(field: \"Transform.position\", to: [0, -6, 1])\n"
                         "when Keyboard(key: \"C\") -> Motion(move: [-3, 0, 0])\n"
                         "when Keyboard(key: \"D\") -> EndObject()"));
        yard.object("guard").set(FieldKey::property("patrol_route"), Value("none"));
        yard.input("31 down A\n61 down B\n91 down C\n271 up C\n401 down D");
        const auto chasesAfter = [&yard](int ticks) {
            yard.run(ticks);
            return yard.property("guard", "chasing") == "true";
        };
        QVERIFY(!chasesAfter(30)); // Ahead, but behind the wall.
        QVERIFY(!chasesAfter(30)); // Behind its back.
        QVERIFY(chasesAfter(30));  // Near.
        QVERIFY(chasesAfter(310));
        VERIFY_NEAR(glm::distance(yard.position("guard"), yard.position("player")), 1.2f, 0.15f);
        QVERIFY(yard.position("guard").x < -7);

        yard.object("guard").set(FieldKey::property("patrol_route"), Value("waypoints"));
        yard.object("guard").set(FieldKey::property("patrol_speed"), Value(4.0));
        QVERIFY(chasesAfter(100));
        QVERIFY(!chasesAfter(30));
        for (int tick = 0; tick < 600 && yard.property("guard", "patrol_next") == "0"; ++tick)
            yard.run(1);
        VERIFY_NEAR(yard.position("guard"), glm::vec3(0, 4, 1), 0.3f);
        QCOMPARE(yard.reports(), "");
    }

    void aGuardSeesAhead()
    {
        Yard yard(ground() + mark("guard", {0, 0, 1}, "logic_sets = ['kiln:patrol.logic']")
                  + mark("player", {3, 9, 1}, "tags = ['player']; " + capsule + "'kinematic'"));
        yard.run(200);
        VERIFY_NEAR(glm::distance(yard.position("guard"), yard.position("player")), 1.2f, 0.05f);
    }

    void sensesWhatThePointerIsOver_data()
    {
        QTest::addColumn<std::string>("fields");
        QTest::addColumn<std::string>("seen");
        const auto row = [](const char* fields, const char* seen) {
            QTest::newRow(*fields ? fields : "self") << std::string(fields) << std::string(seen);
        };
        row("", "it ");
        row("xray: true", "it it ");
        row("any: true", "ground ");
        row("any: true, retrigger: true", "ground it ground lid coin ");
        row("with: \"loot\"", "it coin ");
        row("with: \"loot\", xray: true, retrigger: true", "it it coin ");
        row("target: object(\"coin\")", "coin ");
    }

    void sensesWhatThePointerIsOver()
    {
        QFETCH(std::string, fields);
        QFETCH(std::string, seen);
        Yard yard(overhead + ground() + box("lid", {1, 0, 1}, {2, 2, 0.1f})
                  + block("coin", "trigger", {0, 5, 0}, "tags = ['loot']")
                  + box("it", {0, 0, 0}, {4, 2, 0.2f}, "tags = ['loot']; properties.seen = ''",
                        concat("when MouseOver(", fields, R"() -> Property(name: "seen", add: hit.name + " "))")));
        yard.input(
            "1 size 400 200\n1 mouse 100 100\n3 mouse 190 100\n5 mouse 200 150\n7 mouse 210 100\n9 mouse 200 50");
        yard.run(12);
        QCOMPARE(yard.reports(), "");
        QCOMPARE(yard.property("it", "seen"), Value(seen).toml());
    }

    void aClickSendsAWalkerThere()
    {
        Yard yard(overhead + ground()
                  + mark("it", {0, 0, 1}, "",
                         "when MouseOver(with: \"ground\") and Mouse(on: \"left\") -> "
                         "Set(field: \"Transform.position\", to: hit.point, target: object(\"flag\"))\n"
                         "when Always() -> Steering(mode: \"path\", object: \"flag\", distance: 0)")
                  + mark("flag", {0, 0, 0}));
        yard.input("1 size 400 200\n2 mouse 230 60\n3 down MouseLeft\n4 up MouseLeft\n5 mouse 0 0");
        yard.run(200);
        VERIFY_NEAR(yard.position("it"), glm::vec3(3, 4, 1), 0.03f);
    }

    void aBodyMovesUnderAStillPointer()
    {
        Yard yard(
            overhead
            + block("it", "kinematic", {-2, 0, 0}, "properties.count = 0",
                    "when Always() -> Motion(move: [3, 0, 0])\nwhen MouseOver() -> Property(name: \"count\", add: 1)"));
        yard.input("1 size 400 200\n1 mouse 200 100");
        yard.run(25);
        QCOMPARE(yard.property("it", "count"), "0");
        yard.run(60);
        QCOMPARE(yard.property("it", "count"), "1");
    }
};

QTEST_GUILESS_MAIN(NavigationTest)
#include "NavigationTest.moc"
