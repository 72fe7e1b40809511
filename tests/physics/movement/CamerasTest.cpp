#include "Course.h"

using namespace kiln;
using namespace kiln::test;

Q_DECLARE_METATYPE(glm::vec3)

namespace {

glm::vec3 viewOf(Yard& yard)
{
    return worldRotation(yard.object("Camera")) * glm::vec3(0, 0, -1);
}

} // namespace

class CamerasTest : public QObject {
    Q_OBJECT

private slots:
    void tracks_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<glm::vec3>("own");
        QTest::addColumn<glm::vec3>("inWorld");
        const glm::vec3 y(0, 1, 0);
        QTest::newRow("level") << "object: \"mark\"" << y << glm::vec3(1, 0, 0);
        QTest::newRow("tilted") << "object: \"mark\", tilt: true" << y << glm::vec3(0.6f, 0, 0.8f);
        QTest::newRow("a point") << "point: [0, -2, 0], axis: \"-x\"" << glm::vec3(-1, 0, 0) << -y;
        QTest::newRow("a camera's view") << R"(object: "mark", axis: "-z", tilt: true)" << glm::vec3(0, 0, -1)
                                         << glm::vec3(0.6f, 0, 0.8f);
        QTest::newRow("a camera's up") << R"(object: "mark", axis: "-z")" << y << glm::vec3(0, 0, 1);
        QTest::newRow("a third of the turn") << "object: \"mark\", lag: 2 / 60" << y << glm::vec3(0.5f, 0.866f, 0);
        QTest::newRow("itself") << "object: self" << y << y;
    }

    void tracks()
    {
        QFETCH(QString, fields);
        QFETCH(glm::vec3, own);
        QFETCH(glm::vec3, inWorld);
        Yard yard(thing("mark", "Transform.position = [3, 0, 4]")
                  + thing("gun", "", concat("when Always() -> TrackTo(", fields.toStdString(), ")")));
        yard.run(1);
        VERIFY_NEAR(worldRotation(yard.object("gun")) * own, inWorld, 0.001f);
        QCOMPARE(yard.reports(), "");
    }

    void refusesWhatCannotWork()
    {
        Yard yard(thing("a", "", R"(when Always() -> TrackTo(point: [1, 0, 0], axis: "y", up: "-y"))")
                  + camera({}, R"(when Always() -> Camera(follow: "a", min: 5, max: 2), Orbit(around: "Playr"))")
                  + thing("Player", ""));
        yard.run(1);
        VERIFY_CONTAINS(yard.reports(), "right angles");
        VERIFY_CONTAINS(yard.reports(), "min is more than max");
        VERIFY_CONTAINS(yard.reports(), "'Player'");
    }

    void warnsOfAMisspeltSubject()
    {
        Yard yard(thing("Hero", "") + camera(usesSet("follow_camera") + "properties.follow = 'Heor'"));
        VERIFY_CONTAINS(yard.reports(), "'follow' of 'Camera' is 'Heor', but no object has that name");
        VERIFY_CONTAINS(yard.reports(), "'Hero'");
    }

    void chasesFromBehind()
    {
        Yard yard(
            thing("Player", "Transform.rotation = [0, 0, -90]")
            + camera("Transform.position = [0, -5, 0]", "when Always() -> Camera(follow: \"Player\", height: 3)"));
        yard.run(1);
        VERIFY_NEAR(yard.position("Camera").z, 3.0f / 16, 1e-4f);
        yard.object("Player").write<Transform>().position = {0, 30, 0};
        yard.run(400);
        const glm::vec3 offset = yard.position("Camera") - yard.position("Player");
        VERIFY_NEAR(offset, glm::vec3(-std::sqrt(27.0f), 0, 3), 0.02f);
        VERIFY_NEAR(viewOf(yard), -glm::normalize(offset), 0.001f);

        yard.object("Player").write<Transform>().position.x -= 4.5f;
        yard.run(400);
        VERIFY_NEAR(glm::distance(yard.position("Camera"), yard.position("Player")), 4, 0.02f);
    }

    void keepsStepWithAFallingBody()
    {
        Yard yard(block("Player", "dynamic", {0, 0, 50})
                  + camera(usesSet("follow_camera") + "properties.camera_lag = 0.0"));
        for (int i = 0; i < 60; ++i) {
            yard.run(1);
            VERIFY_NEAR(yard.position("Camera") - yard.position("Player"), glm::vec3(0, -6, 0.5f), 1e-4f);
        }
    }

    void goesRoundAndKeepsOutOfWalls()
    {
        Yard yard(ground() + slab("wall", {2, -20, 0}, {3, 20, 9}) + player({0, 0, 1})
                  + camera(usesSet("follow_camera")));
        yard.input("2 motion -600 0\n3 motion -600 0\n100 motion 0 -900");
        yard.run(2);
        VERIFY_NEAR(yard.position("Camera"), glm::vec3(1.75f, 0, 1.5f), 0.01f);
        yard.run(1);
        VERIFY_NEAR(yard.position("Camera"), glm::vec3(0, 2.1f, 1.5f), 0.05f);
        yard.run(90);
        VERIFY_NEAR(yard.position("Camera"), glm::vec3(0, 6, 1.5f), 0.01f);
        yard.run(10); // Looking up puts it on the floor.
        VERIFY_NEAR(yard.position("Camera"), glm::vec3(0, 1.25f, 0.25f), 0.01f);
        QCOMPARE(yard.reports(), "");
    }

    void trailsSwingsAndCuts()
    {
        Yard yard(thing("Player", "", "when Keyboard(key: \"W\") -> Motion(move: [0, 10, 0])")
                  + camera(usesSet("follow_camera") + "properties.camera_swing = 3.0; properties.free_look = false"));
        yard.input("1 down W\n2 motion 500 0\n61 up W");
        yard.run(60);
        VERIFY_NEAR(yard.position("Camera"), glm::vec3(0, 3.08f, 0.5f), 0.02f);
        yard.object("Player").write<Transform>().setEuler({0, 0, 90});
        yard.run(20);
        VERIFY_NEAR(heading(yard.object("Camera")), 58, 1);
        yard.object("Player").write<Transform>().position = {100, 0, 0};
        yard.run(1);
        VERIFY_NEAR(yard.position("Camera"), glm::vec3(106, 0, 0.5f), 0.001f);
        yard.game().world().destroy(yard.object("Player"));
        yard.run(2);
        QCOMPARE(yard.reports(), "");
    }

    void flies()
    {
        Yard yard(slab("wall", {2, -9, -9}, {3, 9, 9}) + camera(usesSet("fly_camera")));
        yard.input("1 motion 600 -200\n1 down W\n61 up W\n61 down PadLeftShoulder\n61 down LeftShift");
        yard.run(60);
        VERIFY_NEAR(yard.position("Camera"), glm::vec3(6.93f, 0, 4), 0.01f);
        yard.run(60);
        VERIFY_NEAR(yard.position("Camera"), glm::vec3(6.93f, 0, -20), 0.01f);
        QCOMPARE(yard.reports(), "");
    }
};

QTEST_GUILESS_MAIN(CamerasTest)
#include "CamerasTest.moc"
