#include "physics/bodies/Inertia.h"
#include "physics/bodies/Yard.h"
#include "physics/joints/Joint.h"
#include "physics/navigation/Navigation.h"

using namespace kiln;
using namespace kiln::test;

Q_DECLARE_METATYPE(std::string)

namespace {

constexpr std::string_view afloat = "Body.gravity_scale = 0; Body.damping = 0; Body.spin_damping = 0; ";

std::string floater(std::string_view id, glm::vec3 position, std::string_view fields, std::string_view logic = {})
{
    return block(id, "dynamic", position, concat(afloat, fields), logic);
}

glm::vec3 spinOf(Yard& yard, ObjectId id)
{
    return yard.object(id).read<Velocity>().angular;
}

} // namespace

class BodyOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void aGhostFallsThroughAndIsSensed_data()
    {
        QTest::addColumn<std::string>("fields");
        QTest::newRow("plain") << std::string();
        QTest::newRow("continuous") << std::string("Body.continuous = true; Velocity.linear = [0, 0, -300]");
    }

    void aGhostFallsThroughAndIsSensed()
    {
        QFETCH(std::string, fields);
        Yard yard(ground()
                  + block("wisp", "dynamic", {0, 0, 3}, "Body.ghost = true; properties.met = 0; " + fields,
                          R"x(when Collision(with: "ground") -> Property(name: "met", add: 1))x"));
        VERIFY_NEAR(yard.heightAt(0, 0), 3.5f, 0.01f);
        yard.run(90);
        QCOMPARE(yard.reports(), "");
        QVERIFY(yard.position("wisp").z < -5);
        QCOMPARE(yard.property("wisp", "met"), "1");
    }

    void aCharacterWalksThroughAGhost()
    {
        Yard yard(ground() + block("mist", "static", {0, 3, 1}, "Body.ghost = true; tags = ['mist']")
                  + thing("walker", "Body.kind = 'character'; Transform.position = [0, 0, 1]; properties.met = 0",
                          "when Always() -> Character(walk: [0, 6, 0])\n"
                          "when Collision(with: \"mist\") -> Property(name: \"met\", add: 1)"));
        yard.run(60);
        QVERIFY(yard.position("walker").y > 5);
        QCOMPARE(yard.property("walker", "met"), "1");
    }

    void collisionMayIgnoreTriggers()
    {
        Yard yard(block("zone", "trigger", {0, 0, 0})
                  + floater("box", {0, 0, 0}, "properties.all = 0; properties.solid = 0",
                            "when Collision() -> Property(name: \"all\", add: 1)\n"
                            "when Collision(triggers: false) -> Property(name: \"solid\", add: 1)"));
        yard.run(5);
        QCOMPARE(yard.property("box", "all") + yard.property("box", "solid"), "10");
    }

    void limitsSpeeds()
    {
        Yard yard(block("fast", "dynamic", {0, 0, 0},
                        "Body.max_speed = 2; Body.max_spin = 30; Velocity.angular = [0, 0, 500]")
                  + floater("slow", {5, 0, 0}, "Body.min_speed = 3; Velocity.linear = [0, 0.5, 0]")
                  + floater("still", {10, 0, 0}, "Body.min_speed = 3"));
        yard.run(1);
        VERIFY_NEAR(spinOf(yard, "fast").z, 30, 0.01f);
        yard.run(59);
        VERIFY_NEAR(yard.velocity("fast").z, -2, 0.001f);
        VERIFY_NEAR(yard.position("slow").y, 3, 0.01f);
        VERIFY_NEAR(yard.position("still"), glm::vec3(10, 0, 0), 0);
    }

    void fallsByItsOwnPull()
    {
        Yard yard(
            floater("box", {0, 0, 0}, "Body.pull = [2, 0, 0]")
            + thing("walker", "Body.kind = 'character'; Body.pull = [0, 0, -10.19]; Transform.position = [0, 5, 0]"));
        yard.run(60);
        VERIFY_NEAR(yard.velocity("box"), glm::vec3(2, 0, 0), 0.01f);
        VERIFY_NEAR(yard.velocity("walker").z, -20, 0.01f);
    }

    void onlyLogicTurnsWhatDoesNotTumble()
    {
        Yard yard(ground()
                  + block("tilted", "dynamic", {0, 0, 2}, "Body.tumbles = false; Transform.rotation = [30, 0, 0]")
                  + floater("top", {5, 0, 5}, "Body.tumbles = false; Body.inertia_scale = 6",
                            "when Always() -> Motion(torque: [0, 0, 1])"));
        yard.run(60);
        VERIFY_NEAR(yard.object("tilted").read<Transform>().euler().x, 30, 0.001f);
        VERIFY_NEAR(spinOf(yard, "top").z, glm::degrees(1.0f), 0.1f);
    }

    void multipliesBounces()
    {
        const std::string ball =
            "Body.shape = 'sphere'; Body.bounce = 0.8; Body.bounce_mix = 'product'; Velocity.linear = [0, 0, -5]";
        Yard yard(ground() + block("drum", "static", {5, 0, 0}, "Body.bounce = 0.5") + floater("dead", {0, 0, 1}, ball)
                  + floater("lively", {5, 0, 1.5f}, ball));
        yard.run(20);
        VERIFY_NEAR(yard.velocity("lively").z, 2, 0.1f);
        QVERIFY(yard.velocity("dead").z < 0.5f);
    }

    void fitsAnotherModelOrCentresOnTheOrigin()
    {
        const std::string wedge = "v 0 0 2\nv 4 0 2\nv 0 4 2\nv 0 0 3\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";
        Yard yard(block("fitted", "static", {0, 0, 0}, "Body.model = 'wedge.obj'; Body.shape = 'box'")
                      + block("centred", "static", {20, 0, 0},
                              "Body.model = 'wedge.obj'; Body.shape = 'box'; Body.centered = true"),
                  {{"wedge.obj", wedge}});
        QCOMPARE(yard.reports(), "");
        // The importer turns an OBJ's Y up.
        VERIFY_NEAR(yard.heightAt(3, -2.5f), 4, 0.01f);
        VERIFY_NEAR(yard.heightAt(18.5f, 0), 2, 0.01f);
    }

    void aLowOriginRightsABody()
    {
        const std::string egg = "Body.shape = 'sphere'; Body.offset = [0, 0, 0.3]; Transform.rotation = [60, 0, 0]; "
                                "Body.spin_damping = 0.95; ";
        Yard yard(ground() + block("weighted", "dynamic", {0, 0, 0.35f}, egg + "Body.centered = true")
                  + block("even", "dynamic", {5, 0, 0.35f}, egg));
        yard.run(600);
        VERIFY_NEAR(yard.position("weighted").z, 0.2f, 0.02f);
        VERIFY_NEAR(yard.position("even").z, 0.35f, 0.02f);
    }

    void mergesAChildUntilItIsLetGo()
    {
        Yard yard(ground() + block("table", "dynamic", {0, 0, 3}, "Body.tumbles = false")
                  + block("leg", "dynamic", {2, 0, -2}, "parent = 'table'; Body.merged = true; Body.shape = 'sphere'",
                          "when Keyboard(key: \"A\") -> Parent(remove: true)"));
        yard.run(90);
        VERIFY_NEAR(yard.position("table").z, 2.5f, 0.02f);
        QVERIFY(castRay(yard.physics(), {2, 0, 9}, {2, 0, 0})->object == yard.object("table"));
        yard.input("91 down A");
        yard.run(90);
        VERIFY_NEAR(yard.position("table").z, 0.5f, 0.02f);
        QVERIFY(castRay(yard.physics(), {2, 0, 9}, {2, 0, 0})->object == yard.object("leg"));
    }

    void strikesABodyThatPhysicsHasNotSeen()
    {
        Yard yard(thing("box", "Transform.position = [5, 0, 0]"));
        const Object box = yard.object("box");
        box.write<Body>() = {.kind = BodyKind::Dynamic, .mass = 6};
        VERIFY_NEAR(inertiaOf(box), glm::vec3(1.0f), 1e-4f);
        strikeAt(box, {6, 0, 0}, {0, 3, 0});
        yard.run(1);
        VERIFY_NEAR(yard.velocity("box").y, 0.5f, 0.01f);
        VERIFY_NEAR(spinOf(yard, "box").z, glm::degrees(3.0f), 1);
    }

    void moreStepsCatchAFastBody()
    {
        const std::string scene = block("wall", "static", {0, 2, 0}, "Transform.scale = [5, 0.1, 5]")
                                  + floater("shot", {0, 0, 0}, "Velocity.linear = [0, 80, 0]");
        Yard coarse(scene);
        Yard fine(scene + thing("settings", "Solver.steps = 8"));
        coarse.run(10);
        fine.run(10);
        QVERIFY(coarse.position("shot").y > 5);
        QVERIFY(fine.position("shot").y < 2);
    }

    void sleepsBelowTheSolversSpeed()
    {
        Yard yard(floater("slow", {0, 0, 0}, "Velocity.linear = [0, 0.5, 0]; Solver.sleep_speed = 0.8")
                  + floater("fast", {5, 0, 0}, "Velocity.linear = [0, 1, 0]"));
        yard.run(240);
        VERIFY_NEAR(yard.position("slow").y, 1, 0.03f);
        VERIFY_NEAR(yard.position("fast").y, 4, 0.03f);
    }

    void aSkittleOfManyCornersStands()
    {
        // Its base is a very shallow dome.
        const std::vector<glm::vec2> profile{{0.001f, -1.204f}, {0.05f, -1.203f}, {0.14f, -1.198f}, {0.18f, -1.15f},
                                             {0.22f, -1.08f},   {0.27f, -0.97f},  {0.32f, -0.83f},  {0.36f, -0.68f},
                                             {0.38f, -0.5f},    {0.2f, 1.0f},     {0.15f, 1.13f},   {0.05f, 1.2f}};
        std::string model;
        for (const glm::vec2 ring : profile) {
            for (int side = 0; side < 16; ++side) {
                const float angle = glm::radians(22.5f * static_cast<float>(side));
                model += concat("v ", ring.x * std::cos(angle), ' ', ring.y, ' ', ring.x * std::sin(angle), '\n');
            }
        }
        for (std::size_t corner = 1; corner + 17 <= profile.size() * 16; ++corner)
            model += concat("f ", corner, ' ', corner + 1, ' ', corner + 17, '\n');
        Yard yard(ground() + block("skittle", "dynamic", {0, 0, 1.3f}, "Body.model = 'skittle.obj'"),
                  {{"skittle.obj", model}});
        yard.run(600);
        VERIFY_NEAR(yard.position("skittle").z, 1.2f, 0.02f);
    }

    void numberedLayersAreNoSlips()
    {
        Yard yard(block("a", "static", {0, 0, 0}, "Body.layers = ['team2']; Body.mask = ['team3']"));
        QCOMPARE(yard.reports(), "");
    }

    void pathsKeepToWalkways()
    {
        const auto strip = [](std::string_view id, glm::vec3 position, std::string_view scale) {
            return block(id, "walkway", position, concat("Transform.scale = ", scale));
        };
        Yard yard(ground() + strip("east", {5, 0, 0}, "[11, 1, 0.1]") + strip("north", {10, 5, 0}, "[1, 11, 0.1]")
                  + thing("walker", "NavMesh.radius = 0"));
        const auto paths = [&]() -> auto& {
            return yard.game().world().service<navigation::Navigation>().pathfinderFor(yard.object("walker"));
        };
        VERIFY_NEAR(paths().find({0, 0, 0}, {10, 10, 0}).length(), 19.2f, 0.4f);
        VERIFY_NEAR(paths().clearShare({0, 0, 0}, {20, 0, 0}), 0.525f, 0.02f);
        VERIFY_NEAR(yard.heightAt(5, 0), 0, 0.001f);
        for (const ObjectId id : {ObjectId("east"), ObjectId("north")})
            yard.object(id).write<Body>().enabled = false;
        yard.run(1);
        VERIFY_NEAR(paths().find({0, 0, 0}, {10, 10, 0}).length(), 14.14f, 0.1f);
    }

    void drivesEachAxisOfAGenericJoint()
    {
        for (int axis = 0; axis < 3; ++axis) {
            const auto along = [axis](float length) { return glm::mat3(length)[axis]; };
            const auto joint = [&](std::string_view way, float most, float speed) {
                return concat("Joint.kind = 'generic'; Joint.axis = [1, 0, 0]; Joint.", way,
                              "_max = ", Value(along(most)).toml(), "; Joint.", way,
                              "_speed = ", Value(along(speed)).toml(), "; Joint.", way, "_force = [50, 50, 50]");
            };
            Yard yard(floater("slid", {0, 0, 0}, joint("move", 2, 3))
                      + floater("spun", {9, 0, 0}, joint("turn", 120, 180)));
            yard.run(90);
            QCOMPARE(yard.reports(), "");
            VERIFY_NEAR(yard.position("slid"), along(2), 0.02f);
            VERIFY_NEAR(yard.object("slid").read<Joint>().move.position, along(2), 0.02f);
            VERIFY_NEAR(yard.object("spun").read<Joint>().turn.position, along(120), 1);
            const glm::quat wanted = glm::angleAxis(glm::radians(120.0f), along(1));
            VERIFY_NEAR(std::abs(glm::dot(worldRotation(yard.object("spun")), wanted)), 1, 1e-4f);
        }
    }

    void aGenericJointStartsFromItsPosition()
    {
        for (const char* limits : {"[170, 60, 170]", "[170, 170, 60]", "[60, 170, 170]"}) {
            Yard yard(floater("box", {0, 0, 0},
                              concat("Joint.kind = 'generic'; Joint.move_max = [5, 5, 5]; Joint.moved = [1, 2, 3]; "
                                     "Joint.turned = [20, 30, 40]; Joint.turn_max = ",
                                     limits)));
            yard.run(10);
            VERIFY_NEAR(yard.object("box").read<Joint>().move.position, glm::vec3(1, 2, 3), 0.01f);
            VERIFY_NEAR(yard.object("box").read<Joint>().turn.position, glm::vec3(20, 30, 40), 0.1f);
        }
    }

    void aGenericJointHasSprings()
    {
        Yard yard(block("box", "dynamic", {0, 0, 0},
                        "Joint.kind = 'generic'; Joint.axis = [1, 0, 0]; Joint.move_min = [0, 0, 1]; "
                        "Joint.move_stiffness = [0, 0, 20]; Joint.move_damping = [0, 0, 6]"));
        yard.run(240);
        VERIFY_NEAR(yard.position("box"), glm::vec3(0, 0, -9.81f / 20), 0.04f);
    }

    void aConeIsOval()
    {
        const std::string arm = "Body.damping = 0.8; Joint.kind = 'cone'; Joint.axis = [1, 0, 0]; Joint.pivot = [-2, "
                                "0, 0]; Joint.turn_max = [10, 30, 60]; ";
        Yard yard(block("down", "dynamic", {0, 0, 0}, arm)
                  + block("aside", "dynamic", {0, 9, 0}, arm + "Body.gravity_scale = 0; Body.pull = [0, 9.81, 0]"));
        yard.run(300);
        VERIFY_NEAR(yard.position("down").z, -1, 0.1f);
        VERIFY_NEAR(yard.position("aside").y, 10.73f, 0.1f);
    }
};

QTEST_GUILESS_MAIN(BodyOptionsTest)
#include "BodyOptionsTest.moc"
