#include "Course.h"

using namespace kiln;
using namespace kiln::test;

Q_DECLARE_METATYPE(std::string)
Q_DECLARE_METATYPE(glm::vec3)

namespace {

constexpr glm::vec3 onGround{0, 0, 1};

/// The highest that the player gets within some ticks.
float peak(Yard& yard, int ticks)
{
    float highest = -1000;
    for (int i = 0; i < ticks; ++i) {
        yard.run(1);
        highest = std::max(highest, yard.position("Player").z);
    }
    return highest;
}

std::string walker(std::string_view set, glm::vec3 position = onGround, std::string_view fields = {})
{
    return player(position, concat(usesSet(set), fields))
           + camera(set == "first_person" ? "parent = 'Player'; Transform.position = [0, 0, 0.7]" : "");
}

std::string asMeshes(std::string scenery)
{
    for (std::size_t at = 0; (at = scenery.find("Body.kind", at)) != std::string::npos; at += 30)
        scenery.insert(at, "Body.shape = 'mesh'\n");
    return scenery;
}

std::string platform(std::string_view motion)
{
    return block("platform", "kinematic", {0, 0, -0.5f}, "Transform.scale = [8, 8, 1]",
                 concat("when Delay(ticks: 5) -> Motion(", motion, ")"));
}

} // namespace

class CharactersTest : public QObject {
    Q_OBJECT

private slots:
    void fallsLandsAndRests()
    {
        Yard yard(ground() + player({0, 0, 10}));
        yard.run(60);
        VERIFY_NEAR(yard.position("Player").z, 10 - 9.81f / 2, 0.01f);
        VERIFY_NEAR(yard.velocity("Player").z, -9.81f, 0.01f);
        QVERIFY(!isGrounded(yard.object("Player")));
        yard.run(60);
        const glm::vec3 landed = yard.position("Player");
        VERIFY_NEAR(landed, onGround, 0.005f);
        yard.run(60);
        QCOMPARE(yard.position("Player"), landed);
        QCOMPARE(yard.velocity("Player"), glm::vec3(0.0f));
        QVERIFY(isGrounded(yard.object("Player")));
    }

    void walksACourse_data()
    {
        QTest::addColumn<std::string>("scene");
        QTest::addColumn<std::string>("keys");
        QTest::addColumn<glm::vec3>("end"); // After two seconds.
        QTest::addColumn<float>("tolerance");
        QTest::addColumn<bool>("staysDown");

        const auto add = [](const char* name, const std::string& scenery, const std::string& keys, glm::vec3 end,
                            float tolerance = 0.1f, bool staysDown = true, glm::vec3 start = onGround) {
            const std::string all = ground() + scenery;
            QTest::addRow("%s", name) << all + walker("first_person", start) << keys << end << tolerance << staysDown;
            QTest::addRow("%s, triangles", name)
                << asMeshes(all) + walker("third_person", start) << keys << end << tolerance << staysDown;
        };
        const std::string ahead = "1 down W";
        const std::string aslant = "1 down W\n1 down D";
        const std::string wall = slab("wall", {-20, 2, 0}, {20, 3, 5});
        const float far = 9.83f;
        const auto onSlope = [](float along, float degrees) {
            return along * std::tan(glm::radians(degrees)) + 0.5f + 0.5f / std::cos(glm::radians(degrees));
        };

        add("level", "", ahead, {0, far, 1});
        add("running", "", "1 down W\n1 down LeftShift", {0, 15.53f, 1});
        add("diagonal", "", aslant, {6.95f, 6.95f, 1});
        add("by stick", "", "1 axis LeftY 1", {0, far, 1});
        add("seam", slab("a", {-5, -5, 0}, {5, 3, 1}) + slab("b", {-5, 3, 0}, {5, 15, 1}), ahead, {0, far, 2}, 0.02f,
            true, {0, 0, 2});
        add("up 20", ramp("r", 2, 20), ahead, {0, far, onSlope(far - 2, 20)});
        add("up 45", ramp("r", 2, 45), ahead, {0, far, onSlope(far - 2, 45)});
        add("down 45", ramp("r", 2, 45), "1 down S", {0, 8 - far, 1}, 0.1f, true, {0, 8, onSlope(6, 45)});
        add("across 40", ramp("r", 2, 40), "1 down D", {far - 5, 6, onSlope(4, 40)}, 0.05f, true,
            {-5, 6, onSlope(4, 40)});
        add("still on 40", ramp("r", 2, 40), "", {0, 6, onSlope(4, 40)}, 0.005f, true, {0, 6, onSlope(4, 40)});
        add("not up 60", ramp("r", 2, 60), ahead, {0, 1.71f, 1}, 0.03f);
        add("along the foot of 60", ramp("r", 2, 60), aslant, {6.95f, 1.71f, 1});
        add("off 60", ramp("r", 2, 60), ahead, {0, 1.71f, 1}, 0.03f, false, {0, 4, onSlope(2, 60)});
        add("stairs", stairs(0.2f, 0.3f), ahead, {0, far, 2.6f});
        add("stairs aslant", stairs(0.2f, 0.3f), aslant, {2.95f, 6.95f, 2.6f}, 0.1f, true, {-4, 0, 1});
        add("steep stairs", stairs(0.35f, 0.35f), ahead, {0, far, 3.8f});
        add("down stairs", stairs(0.2f, 0.3f), "1 down S", {0, 6 - far, 1}, 0.1f, true, {0, 6, 2.6f});
        add("highest step", slab("s", {-5, 2, 0}, {5, 15, 0.4f}), ahead, {0, far, 1.4f});
        add("creeping up a step", slab("s", {-5, 0.6f, 0}, {5, 15, 0.3f}), "1 axis LeftY 0.3", {0, 1.3f, 1.3f}, 0.25f);
        add("too high a step", slab("s", {-5, 2, 0}, {5, 15, 0.47f}), ahead, {0, 1.5f, 1}, 0.03f);
        add("step under a low roof", slab("s", {-5, 2, 0}, {5, 15, 0.3f}) + slab("roof", {-5, -5, 2.1f}, {5, 15, 3}),
            ahead, {0, 1.6f, 1.05f}, 0.12f);
        add("wall", wall, ahead, {0, 1.5f, 1}, 0.01f);
        add("along a wall", wall, aslant, {6.95f, 1.5f, 1}, 0.03f);
        add("along a wall of blocks", slab("a", {-5, 2, 0}, {4, 3, 5}) + slab("b", {4, 2, 0}, {9, 3, 5}), aslant,
            {6.95f, 1.5f, 1}, 0.03f);
        add("corner", wall + slab("side", {3, -5, 0}, {4, 5, 5}), aslant, {2.5f, 1.5f, 1}, 0.01f);
        add("corridor", slab("a", {-2, -2, 0}, {-0.51f, 15, 3}) + slab("b", {0.51f, -2, 0}, {2, 15, 3}), ahead,
            {0, far, 1}, 0.03f);
        add("off a ledge", slab("s", {-5, -5, 0}, {5, 2, 2}), ahead, {0, far, 1}, 0.2f, false, {0, 0, 3});
        add("jump onto a ledge", slab("s", {-5, 2, 0}, {5, 15, 1}), "1 down W\n40 down Space", {0, 7, 2}, 0.6f, false);
    }

    void walksACourse()
    {
        QFETCH(std::string, scene);
        QFETCH(std::string, keys);
        QFETCH(glm::vec3, end);
        QFETCH(float, tolerance);
        QFETCH(bool, staysDown);
        Yard yard(scene);
        yard.input(keys);
        for (int tick = 1; tick <= 120; ++tick) {
            yard.run(1);
            QVERIFY2(!staysDown || isGrounded(yard.object("Player")), Value(yard.position("Player")).toml().c_str());
        }
        VERIFY_NEAR(yard.position("Player"), end, tolerance);
        QVERIFY(isGrounded(yard.object("Player")));
        QCOMPARE(yard.reports(), "");
    }

    void neverSinksOrSticksInRubble_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 4; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void neverSinksOrSticksInRubble()
    {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        const auto upTo = [&random](float most) { return static_cast<float>(random() % 1000) / 1000 * most; };
        const StringList shapes{"cube", "cube", "sphere", "cylinder", "cone"};
        std::string scenery = slab("ground", {-500, -500, -1}, {500, 500, 0});
        for (int i = 0; i < 150; ++i) {
            const glm::vec3 place{upTo(40) - 20, upTo(40) - 20, upTo(0.5f) - 0.3f};
            const glm::vec3 turn{upTo(60), upTo(60), upTo(360)};
            const glm::vec3 size{0.3f + upTo(3), 0.3f + upTo(3), 0.3f + upTo(1.5f)};
            scenery +=
                thing(concat("rock", i), concat("Body.kind = 'static'; Mesh.primitive = '", shapes[i % shapes.size()],
                                                "'; Transform.position = ", Value(place).toml(),
                                                "; Transform.rotation = ", Value(turn).toml(),
                                                "; Transform.scale = ", Value(size).toml()));
        }
        Yard yard((seed % 2 == 0 ? scenery : asMeshes(scenery)) + walker("third_person", {0, 0, 4}));
        yard.run(90);

        const QueryFilter others{.ignored = yard.object("Player")};
        int hangingFor = 0;
        float travelled = 0;
        for (int tick = 91; tick < 2000; ++tick) {
            const glm::vec3 before = yard.position("Player");
            if (tick % 40 == 0) { // Somewhere new, and rather towards the middle.
                const glm::vec2 stick =
                    glm::clamp(glm::vec2{upTo(2), upTo(2)} - 1.0f - glm::vec2(before) / 25.0f, -1.0f, 1.0f);
                yard.input(concat(tick, " axis LeftX ", stick.x, '\n', tick, " axis LeftY ", stick.y, '\n', tick,
                                  upTo(1) < 0.3f ? " down" : " up", " Space"));
            }
            yard.run(1);
            const glm::vec3 now = yard.position("Player");
            const std::string where = concat(tick, ": ", Value(before).toml(), " to ", Value(now).toml());
            QVERIFY2(overlapSphere(yard.physics(), 0.47f, now - glm::vec3(0, 0, 0.5f), others).empty(), where.c_str());
            QVERIFY2(glm::length(glm::vec2(now - before)) < 0.15f && std::abs(now.z - before.z) < 0.43f, where.c_str());
            hangingFor = isGrounded(yard.object("Player")) || std::abs(now.z - before.z) > 1e-3f ? 0 : hangingFor + 1;
            QVERIFY2(hangingFor < 10, where.c_str());
            travelled += glm::distance(now, before);
        }
        QVERIFY(travelled > 50);
    }

    void jumps_data()
    {
        QTest::addColumn<std::string>("scene");
        QTest::addColumn<std::string>("keys");
        QTest::addColumn<float>("height"); // Of the feet.

        const std::string hop = ground() + walker("first_person");
        const std::string hero = ground() + walker("platformer");
        const std::string twice = "5 down Space\n34 up Space\n35 down Space";
        const std::string wall = slab("wall", {-20, 0.5f, 0}, {20, 3, 9});
        const std::string brink = slab("s", {-9, -5, -1}, {1, 5, 0}) + walker("platformer");
        QTest::newRow("plain") << hop << std::string("5 down Space") << 1.2f;
        QTest::newRow("by its own speed") << ground()
                                                 + player(onGround, "Character.jump_speed = 7",
                                                          "when Input(action: \"jump\") -> Character(jump: true)")
                                          << std::string("5 down PadA") << 2.5f;
        QTest::newRow("against a wall") << hop + wall << std::string("1 down W\n5 down Space") << 1.2f;
        QTest::newRow("along a wall") << hop + wall << std::string("1 down W\n1 down D\n5 down Space") << 1.2f;
        QTest::newRow("at a steep slope") << hop + ramp("r", 1, 70) << std::string("1 down W\n15 down Space") << 1.2f;
        QTest::newRow("under a roof") << hop + slab("roof", {-5, -5, 2.5f}, {5, 5, 3}) << std::string("5 down Space")
                                      << 0.5f;
        QTest::newRow("not in the air") << hop << twice << 1.2f;
        QTest::newRow("double") << ground() + walker("first_person", onGround, "Character.jumps = 2") << twice << 2.4f;
        QTest::newRow("platformer") << hero << std::string("5 down Space") << 2.5f;
        QTest::newRow("short hop") << hero << std::string("5 down Space\n8 up Space") << 1.05f;
        QTest::newRow("just after the edge") << brink << std::string("1 down D\n20 down Space") << 2.3f;
        QTest::newRow("long after the edge") << brink << std::string("1 down D\n27 down Space") << 0.0f;
    }

    void jumps()
    {
        QFETCH(std::string, scene);
        QFETCH(std::string, keys);
        QFETCH(float, height);
        Yard yard(scene);
        yard.input(keys);
        VERIFY_NEAR(peak(yard, 130) - 1, height, height == 2.3f ? 0.2f : 0.02f);
        QVERIFY(yard.position("Player").z < 1.01f); // It neither hangs on a wall nor jumps again.
        QCOMPARE(yard.reports(), "");
    }

    void startsFallingAtACeiling()
    {
        Yard yard(ground() + walker("first_person") + slab("roof", {-5, -5, 2.2f}, {5, 5, 3}));
        yard.input("2 down Space");
        yard.run(18);
        QVERIFY(isGrounded(yard.object("Player")));
    }

    void remembersAnEarlyJump()
    {
        for (const auto& [tick, height] : {std::pair(58, 2.2f), std::pair(45, 1.0f)}) {
            Yard yard(ground() + walker("first_person"));
            yard.input(concat("2 down Space\n3 up Space\n", tick, " down Space\n", tick + 1, " up Space"));
            yard.run(62);
            VERIFY_NEAR(peak(yard, 60), height, 0.02f);
        }
    }

    void jumpsOutOfAGully()
    {
        Yard yard(ramp("a", 0, 65) + ramp("b", 0, -65) + walker("first_person", {0, 0.2f, 4}));
        yard.input("100 down Space");
        yard.run(99);
        const float bottom = yard.position("Player").z;
        VERIFY_NEAR(peak(yard, 60) - bottom, 1.2f, 0.03f);
    }

    void ridesPlatforms_data()
    {
        QTest::addColumn<std::string>("motion");
        QTest::addColumn<glm::vec3>("end");
        QTest::addColumn<float>("turn");
        QTest::newRow("sideways") << std::string("move: [3, 0, 0]") << glm::vec3(8, 0, 1) << 0.0f;
        QTest::newRow("up") << std::string("move: [0, 0, 6]") << glm::vec3(2, 0, 13) << 0.0f;
        QTest::newRow("down") << std::string("move: [0, 0, -6]") << glm::vec3(2, 0, -11) << 0.0f;
        QTest::newRow("round") << std::string("turn: [0, 0, 45]") << glm::vec3(0, 2, 1) << 90.0f;
    }

    void ridesPlatforms()
    {
        QFETCH(std::string, motion);
        QFETCH(glm::vec3, end);
        QFETCH(float, turn);
        for (const std::string parent : {"", "parent = 'group'"}) {
            Yard yard(platform(motion) + thing("group", "") + player({2, 0, 1}, parent));
            for (int tick = 1; tick <= 125; ++tick) {
                yard.run(1);
                QVERIFY(isGrounded(yard.object("Player")));
            }
            VERIFY_NEAR(yard.position("Player"), end, 0.01f);
            VERIFY_NEAR(heading(yard.object("Player")), turn, 0.1f);
        }
    }

    void isNotCarriedByAStaticBody()
    {
        Yard yard(block("slab", "static", {0, 0, -0.5f}, "Transform.scale = [9, 9, 1]",
                        "when Delay(ticks: 5, duration: 60) -> Motion(move: [3, 0, 0])")
                  + player({0, 0, 1}));
        yard.run(70);
        VERIFY_NEAR(yard.position("slab").x, 3, 0.1f);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(0, 0, 1), 0.01f);
    }

    void landsWhereItJumpedOnAPlatform()
    {
        Yard yard(platform("move: [4, 0, 0]") + walker("first_person"));
        yard.input("20 down Space");
        yard.run(120);
        VERIFY_NEAR(yard.position("Player") - yard.position("platform"), glm::vec3(0, 0, 1.5f), 0.01f);
        VERIFY_NEAR(yard.velocity("Player"), glm::vec3(4, 0, 0), 0.01f);
    }

    void isScrapedOffAPlatformByAWall()
    {
        Yard yard(ground() + slab("wall", {1, -5, 0.1f}, {2, 5, 3}) + player({0, 0, 1.01f})
                  + block("belt", "kinematic", {0, 0, -0.497f}, "Transform.scale = [3, 3, 1]",
                          "when Delay(ticks: 5, duration: 90) -> Motion(move: [3, 0, 0])\n"
                          "when Delay(ticks: 100, duration: 20) -> Motion(move: [-3, 0, 0])"));
        yard.run(130);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(0.5f, 0, 1), 0.01f);
    }

    void isPushedByAKinematicBody()
    {
        Yard yard(ground() + player(onGround)
                  + block("ram", "kinematic", {0, -3, 1}, "Transform.scale = [4, 1, 2]",
                          "when Always() -> Motion(move: [0, 3, 0])"));
        yard.run(120);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(0, 4, 1), 0.02f);
    }

    void pushesWhatItIsStrongEnoughFor()
    {
        for (const auto& [mass, end] : {std::pair(5, 10.7f), std::pair(500, 2.0f)}) {
            Yard yard(ground() + walker("first_person")
                      + block("crate", "dynamic", {0, 2, 0.5f}, concat("Body.mass = ", mass)));
            yard.input("1 down W");
            yard.run(120);
            VERIFY_NEAR(yard.position("crate"), glm::vec3(0, end, 0.5f), mass == 5 ? 0.5f : 0.02f);
            VERIFY_NEAR(yard.position("Player").y, yard.position("crate").y - 1, 0.1f);
        }
    }

    void standsOnACrateAndStopsAtAnotherCharacter()
    {
        Yard yard(ground() + player({0, 0, 3}) + block("crate", "dynamic", {0, 0, 0.5f})
                  + thing("other", "Body.kind = 'character'; Transform.position = [5, 0, 1]")
                  + thing("walker", "Body.kind = 'character'; Transform.position = [5, -3, 1]",
                          "when Always() -> Character(walk: [0, 3, 0])"));
        yard.run(100);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(0, 0, 2), 0.02f);
        VERIFY_NEAR(yard.position("other"), glm::vec3(5, 0, 1), 0.01f);
        VERIFY_NEAR(yard.position("walker"), glm::vec3(5, -1, 1), 0.02f);
    }

    void tellsBothSidesOfAContact()
    {
        Yard yard(ground() + walker("first_person") + slab("wall", {-5, 2, 0}, {5, 3, 3})
                  + block("zone", "trigger", {0, 2, 1}, "Transform.scale = [2, 2, 1]"));
        yard.physics().contacts().want();
        yard.input("1 down W");
        yard.run(60);
        QCOMPARE(yard.physics().contacts().of(yard.object("Player")).size(), 3U);
        for (const char* other : {"ground", "wall", "zone"}) {
            const auto touches = yard.physics().contacts().of(yard.object(other));
            QCOMPARE(touches.size(), 1U);
            QVERIFY(touches[0].other == yard.object("Player") && touches[0].since < 30);
        }
    }

    void isThrownByALaunchPad()
    {
        Yard yard(
            ground() + walker("first_person", onGround, "tags = ['hero']")
            + block("pad", "static", {0, 3, 0.05f}, "Transform.scale = [2, 2, 0.1]",
                    "when Collision(with: \"hero\") -> Set(field: \"Velocity.linear.z\", to: 9.81, target: hit)\n"));
        yard.input("1 down W");
        VERIFY_NEAR(peak(yard, 120), 1.05f + 9.81f / 2, 0.06f);
        VERIFY_NEAR(yard.velocity("Player").y, 5, 0.01f);
    }

    void takesAndGivesVelocity()
    {
        Yard launched(ground()
                      + player(onGround, {}, "when Delay(ticks: 5, duration: 1) -> Motion(velocity: [3, 0, 9.81])"));
        VERIFY_NEAR(peak(launched, 70), 1 + 9.81f / 2, 0.02f);
        VERIFY_NEAR(launched.velocity("Player").x, 3, 0.01f);
        launched.run(80);
        VERIFY_NEAR(launched.position("Player"), glm::vec3(6.05f, 0, 1), 0.1f);

        Yard blocked(ground() + walker("first_person") + slab("wall", {-20, 1, 0}, {20, 3, 3}));
        blocked.input("1 down W\n1 down D");
        blocked.run(60);
        VERIFY_NEAR(blocked.velocity("Player"), glm::vec3(3.536f, 0, 0), 0.05f);
        blocked.object("Player").write<Velocity>().linear.z = 5;
        blocked.run(1);
        VERIFY_NEAR(blocked.velocity("Player"), glm::vec3(3.536f, 0, 4.84f), 0.05f);
    }

    void sweepsMotionButNotATeleport()
    {
        Yard yard(ground() + slab("wall", {-5, 3, 0}, {5, 3.05f, 3}) + slab("step", {-5, 1, 0}, {5, 3, 0.3f})
                  + player(onGround, {},
                           "when Keyboard(key: \"M\") -> Motion(move: [0, 20, 0])\n"
                           "when Keyboard(key: \"T\") -> Set(field: \"Transform.position\", to: [0, 4, 1])"));
        yard.input("5 down M\n60 up M\n70 down T");
        yard.run(65);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(0, 2.5f, 1.3f), 0.01f);
        yard.run(5);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(0, 4, 1), 0.01f);
        VERIFY_NEAR(yard.velocity("Player"), glm::vec3(0.0f), 0.01f);
    }

    void obeysItsBody()
    {
        Yard yard(ground()
                  + player({0, 0, 0.2f}, "Body.mask = ['!glass']", "when Always() -> Character(walk: [0, 3, 0])")
                  + slab("pane", {-5, 1, 0}, {5, 2, 3}, "Body.layers = ['glass']"));
        yard.run(60);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(0, 2.95f, 1), 0.02f);
        yard.object("Player").write<Body>().frozen = true;
        yard.run(10);
        VERIFY_NEAR(yard.position("Player").y, 2.95f, 0.02f);
        QVERIFY(!isGrounded(yard.object("Player")));
        yard.object("Player").write<Body>().frozen = false;
        yard.object("Player").write<Transform>().scale = glm::vec3(0.5f);
        yard.object("Player").write<Velocity>().linear = glm::vec3(NAN);
        yard.run(60);
        VERIFY_NEAR(yard.position("Player").z, 0.5f, 0.01f);
        yard.game().world().destroy(yard.object("ground"));
        yard.run(30);
        QVERIFY(yard.position("Player").z < 0);
    }

    void jumpsAndClimbsAlikeAtAnyTimeScale()
    {
        for (const float scale : {0.25f, 3.0f}) {
            const std::string clock = thing("clock", "", concat("when Always() -> Scene(time_scale: ", scale, ")"));
            Yard yard(ground() + clock + stairs(0.2f, 0.3f) + walker("first_person"));
            yard.input(concat("5 down Space\n", static_cast<int>(90 / scale), " down W"));
            VERIFY_NEAR(peak(yard, static_cast<int>(90 / scale) - 1), 2.2f, 0.01f);
            yard.run(static_cast<int>(120 / scale));
            VERIFY_NEAR(yard.position("Player"), glm::vec3(0, 9.83f, 2.6f), 0.15f);
        }
    }

    void sensesTheGround()
    {
        Yard yard(ground()
                  + player({0, 0, 1.5f}, "properties.landings = 0; properties.floor = ''; properties.air = 0",
                           "when Grounded(with: \"ground\") -> Property(name: \"landings\", add: 1), "
                           "Property(name: \"floor\", set: hit.name)\n"
                           "when not grounded() -> Property(name: \"air\", add: 1)\n"
                           "when Delay(ticks: 40) -> Character(jump: true)"));
        yard.run(120);
        QCOMPARE(yard.property("Player", "landings"), "2");
        QCOMPARE(yard.property("Player", "air"), "2");
        QCOMPARE(yard.property("Player", "floor"), "\"ground\"");
    }

    void saysWhatItNeeds()
    {
        Yard yard(thing("box", "", "when Grounded() -> Character(jump: true)")
                  + player(onGround, {}, "when Always() -> Character(face: 90)"));
        VERIFY_CONTAINS(yard.reports(), "'box' needs Body.kind = \"character\"");
        VERIFY_CONTAINS(yard.reports(), "never Grounded");
        VERIFY_CONTAINS(yard.reports(), "walk in circles");
    }

    void firstPersonWalksWhereItLooks()
    {
        Yard yard(ground() + walker("first_person"));
        yard.input("2 motion 600 -200\n3 down W");
        yard.run(62);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(4.83f, 0, 1), 0.05f);
        VERIFY_NEAR(worldRotation(yard.object("Camera")) * glm::vec3(0, 0, -1), glm::vec3(0.866f, 0, 0.5f), 0.01f);
    }

    void thirdPersonWalksByTheCamera()
    {
        Yard yard(ground() + player(onGround, usesSet("third_person")) + camera(usesSet("follow_camera")));
        yard.input("2 motion -600 0\n3 down S");
        yard.run(62);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(4.83f, 0, 1), 0.05f);
        VERIFY_NEAR(heading(yard.object("Player")), -90, 0.1f);
        QCOMPARE(yard.reports(), "");
    }

    void platformerKeepsToItsPlane()
    {
        for (const bool free : {false, true}) {
            Yard yard(ground() + slab("step", {-9, -9, 0}, {-2, 9, 0.3f})
                      + walker("platformer", onGround, free ? "properties.free_depth = true" : ""));
            yard.input("1 down A\n1 down W");
            yard.run(60);
            VERIFY_NEAR(yard.position("Player"), free ? glm::vec3(-4.07f, 4.07f, 1.3f) : glm::vec3(-5.75f, 0, 1.3f),
                        0.05f);
            VERIFY_NEAR(heading(yard.object("Player")), free ? 45 : 90, 0.1f);
        }
    }

    void topDownWalksAndAims()
    {
        Yard yard(ground() + stairs(0.1f, 0.3f) + slab("wall", {1, -9, 0}, {2, 9, 5}) + walker("top_down"));
        yard.input("1 down W\n1 down D\n91 down RightStickLeft");
        yard.run(90);
        VERIFY_NEAR(heading(yard.object("Player")), -45, 0.1f);
        yard.run(30);
        VERIFY_NEAR(heading(yard.object("Player")), 90, 0.1f);
        VERIFY_NEAR(yard.position("Player"), glm::vec3(0.5f, 6.95f, 1.8f), 0.1f);
        QCOMPARE(yard.reports(), "");
    }
};

QTEST_GUILESS_MAIN(CharactersTest)
#include "CharactersTest.moc"
