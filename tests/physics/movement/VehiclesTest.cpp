#include "Course.h"
#include "physics/vehicles/Wheel.h"

using namespace kiln;
using namespace kiln::test;

Q_DECLARE_METATYPE(std::string)

namespace {

std::string plain()
{
    return slab("ground", {-300, -300, -1}, {300, 300, 0});
}

/// With unseen wheels.
std::string box(glm::vec3 size, float mass, glm::vec3 position = {0, 0, 1.2f}, std::string_view fields = {})
{
    return block("car", "dynamic", position,
                 concat(usesSet("vehicle"), "Vehicle.top_speed = 25; Body.mass = ", mass,
                        "; Transform.scale = ", Value(size).toml(), "; ", fields));
}

/// It stands with its origin 0.7 m up.
std::string wheeled(std::string_view fields = "Transform.position = [0, 0, 0.7]")
{
    std::string text = thing("car", concat(usesSet("vehicle"), "Vehicle.top_speed = 25; Body.kind = 'dynamic'; ",
                                           "Body.mass = 1000; Body.size = [1.8, 4, 0.6]; ", fields));
    for (const auto& [id, x, y] : {std::tuple("fl", -1, 1.4), {"fr", 1, 1.4}, {"rl", -1, -1.4}, {"rr", 1, -1.4}}) {
        text += thing(id, concat("parent = 'car'; Wheel.radius = 0.4; Mesh.primitive = 'cylinder'; ",
                                 "Transform.rotation = [0, 90, 0]; Transform.position = [", x, ", ", y, ", -0.3]"));
    }
    return text;
}

glm::vec3 axisOf(Yard& yard, ObjectId id, glm::vec3 axis)
{
    return worldRotation(yard.object(id)) * axis;
}

} // namespace

class VehiclesTest : public QObject {
    Q_OBJECT

private slots:
    void drivesTurnsAndStops_data()
    {
        QTest::addColumn<std::string>("car");
        QTest::newRow("wheeled") << wheeled();
        QTest::newRow("a box of 1 kg") << box({2, 4, 1}, 1);
        QTest::newRow("a tall van") << box({2, 5, 2.2f}, 3000, {0, 0, 1.5f});
        QTest::newRow("a plain cube") << box({1, 1, 1}, 1);
    }

    void drivesTurnsAndStops()
    {
        QFETCH(std::string, car);
        Yard yard(plain() + car);
        yard.input("61 down W\n361 down D\n541 up D\n541 down A\n661 up A\n661 up W\n661 down Space\n"
                   "841 up Space\n841 down S");
        const auto staysUpright = [&yard](int ticks) {
            for (int i = 0; i < ticks; ++i) {
                yard.run(1);
                if (axisOf(yard, "car", {0, 0, 1}).z < 0.97f)
                    return false;
            }
            return true;
        };
        QVERIFY(staysUpright(120));
        VERIFY_NEAR(yard.velocity("car"), glm::vec3(0, 7.9f, 0), 0.3f);
        QVERIFY(staysUpright(240));
        VERIFY_NEAR(yard.velocity("car"), glm::vec3(0, 24.3f, 0), 0.7f);
        QVERIFY(staysUpright(120));
        VERIFY_NEAR(heading(yard.object("car")), -60, 25);
        VERIFY_NEAR(glm::normalize(yard.velocity("car")), axisOf(yard, "car", {0, 1, 0}), 0.2f); // It has not spun.
        QVERIFY(staysUpright(360));
        VERIFY_NEAR(yard.velocity("car"), glm::vec3(0.0f), 0.05f);
        QVERIFY(staysUpright(150));
        VERIFY_NEAR(yard.velocity("car"), axisOf(yard, "car", {0, -7.9f, 0}), 0.3f);
        QCOMPARE(yard.reports(), "");
    }

    void wheelsRollSteerAndBounce()
    {
        Yard yard(plain() + slab("kerb", {0.5f, 4, 0}, {2, 5, 0.15f}) + wheeled());
        yard.input("31 axis LeftY 0.5\n200 down A");
        yard.run(30);
        VERIFY_NEAR(yard.position("car"), glm::vec3(0, 0, 0.7f), 0.005f);
        VERIFY_NEAR(yard.position("fl"), glm::vec3(-1, 1.4f, 0.4f), 0.005f);
        QVERIFY(isGrounded(yard.object("car")));

        yard.run(40);
        const float rolled = yard.position("car").y / 0.4f;
        QVERIFY(rolled > 1);
        VERIFY_NEAR(axisOf(yard, "rl", {-1, 0, 0}), glm::vec3(0, std::sin(rolled), std::cos(rolled)), 0.1f);

        float highest = 0;
        for (int i = 0; i < 120; ++i) {
            yard.run(1);
            highest = std::max(highest, yard.object("fr").read<Wheel>().lift);
        }
        VERIFY_NEAR(highest, 0.13f, 0.04f);

        yard.run(30);
        const auto steerOf = [&yard](ObjectId id) {
            const glm::vec3 axle = yard.object(id).read<Transform>().rotation * glm::vec3(0, 0, 1);
            return glm::degrees(std::atan2(axle.y, axle.x));
        };
        QVERIFY(steerOf("fl") > 10);
        VERIFY_NEAR(steerOf("fl"), yard.object("fl").read<Wheel>().steer, 0.01f);
        VERIFY_NEAR(steerOf("rl"), 0, 0.01f);
    }

    void parksOnASlopeAndClimbsIt()
    {
        Yard yard(ramp("hill", 0, 20) + wheeled("Transform.position = [0, 0, 0.75]; Transform.rotation = [20, 0, 0]"));
        yard.input("241 down W");
        yard.run(120);
        const glm::vec3 parked = yard.position("car");
        yard.run(120);
        VERIFY_NEAR(yard.position("car"), parked, 0.01f);
        yard.run(90);
        QVERIFY(yard.position("car").z > parked.z + 1.5f);
    }

    void stopsAtAWall()
    {
        Yard yard(plain() + slab("wall", {-9, 12, 0}, {9, 13, 3}) + wheeled());
        yard.input("1 down W");
        yard.run(240);
        VERIFY_NEAR(yard.position("car"), glm::vec3(0, 10, 0.7f), 0.2f);
    }

    void isPutBackOnItsWheels()
    {
        Yard yard(plain() + box({2, 4, 1}, 500, {0, 0, 0.6f}, "Transform.rotation = [0, 180, 30]"));
        yard.input("30 down E");
        yard.run(29);
        QVERIFY(!isGrounded(yard.object("car")));
        yard.run(150);
        QVERIFY(isGrounded(yard.object("car")));
        VERIFY_NEAR(heading(yard.object("car")), 30, 1);
    }

    void landsAJumpAndReplaysExactly()
    {
        const auto jump = [] {
            Yard yard(plain() + ramp("kicker", 60, 8) + wheeled());
            yard.input("1 down W\n500 down A");
            float highest = 0;
            for (int i = 0; i < 560; ++i) {
                yard.run(1);
                highest = std::max(highest, yard.position("car").z);
            }
            return std::tuple(highest, yard.position("car"), axisOf(yard, "car", {0, 0, 1}));
        };
        const auto [highest, end, up] = jump();
        QVERIFY(highest > 3);
        QVERIFY(end.y > 140 && up.z > 0.99f);
        QCOMPARE(std::get<1>(jump()), end);
    }

    void wheelsFindTheirPlacesAfterALoad()
    {
        Yard yard(
            plain() + wheeled("Transform.position = [0, 0, 3]")
            + thing("menu", "",
                    "when Keyboard(key: \"1\") -> Game(save: \"a\")\nwhen Keyboard(key: \"2\") -> Game(load: \"a\")"));
        yard.input("1 down A\n25 down 1\n26 up A\n100 down 2");
        yard.run(25);
        QVERIFY(yard.object("fl").read<Wheel>().steer > 10 && yard.object("fl").read<Wheel>().lift < -0.05f);
        yard.run(77);
        QVERIFY(yard.position("car").z > 1.5f);
        yard.run(200);
        VERIFY_NEAR(yard.object("fl").read<Transform>().position, glm::vec3(-1, 1.4f, -0.3f), 0.002f);
        VERIFY_NEAR(axisOf(yard, "fl", {0, 0, 1}), axisOf(yard, "car", {1, 0, 0}), 0.001f);
        QCOMPARE(yard.reports(), "");
    }

    void followsEditsInPlay()
    {
        Yard yard(plain() + wheeled());
        yard.run(10);
        for (const char* wheel : {"fl", "fr", "rl", "rr"})
            yard.object(wheel).write<Wheel>().radius = 0.6f;
        yard.object("car").write<Body>().size.x = 1.7f;
        yard.run(90);
        VERIFY_NEAR(yard.position("car").z, 0.9f, 0.01f);
        yard.game().world().destroy(yard.object("fl"));
        yard.run(10);
        yard.object("car").set({"Vehicle", {}}, std::nullopt);
        yard.run(120);
        VERIFY_NEAR(yard.position("car").z, 0.3f, 0.02f);
    }

    void saysWhatItNeeds()
    {
        Yard yard(thing("car", "Vehicle.grip = 2") + thing("cart", "", "when Always() -> Drive(throttle: 1)")
                  + thing("wheel", "parent = 'cart'; Wheel.radius = 1"));
        VERIFY_CONTAINS(yard.reports(), "'car' is a Vehicle, and needs Body.kind = \"dynamic\"");
        VERIFY_CONTAINS(yard.reports(), "'cart' needs a Vehicle component");
        VERIFY_CONTAINS(yard.reports(), "its parent is no Vehicle");
    }
};

QTEST_GUILESS_MAIN(VehiclesTest)
#include "VehiclesTest.moc"
