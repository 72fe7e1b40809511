#include "Yard.h"
#include "core/components/Mesh.h"
#include "physics/StepListener.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// A box between two corners in Kiln's axes, as one part of an OBJ file, where Y is up.
std::string objBox(std::string_view name, glm::vec3 low, glm::vec3 high)
{
    std::string text = concat("o ", name, '\n');
    for (int i = 0; i < 8; ++i) {
        const glm::vec3 corner = glm::mix(low, high, glm::vec3(i & 1, i >> 1 & 1, i >> 2));
        text += concat("v ", corner.x, ' ', corner.z, ' ', -corner.y, '\n');
    }
    return text + "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
}

/// Two posts, 1 m and 2 m tall, with a gap from x = 2 to 3. The origin is outside both.
const Play::Files posts{
    {"posts.obj", objBox("low", {1, -0.5f, 0}, {2, 0.5f, 1}) + objBox("high", {3, -0.5f, 0}, {4, 0.5f, 2})}};

/// A flat floor of squares that are 1 m across, from -2 to 30 along X.
std::string tiledObj()
{
    std::string text;
    for (int x = -2; x < 30; ++x) {
        for (int y = -2; y < 2; ++y) {
            text += concat("v ", x, " 0 ", y, "\nv ", x, " 0 ", y + 1, "\nv ", x + 1, " 0 ", y + 1, "\nv ", x + 1,
                           " 0 ", y, "\nf -4 -3 -2 -1\n");
        }
    }
    return text;
}

std::string busyScene()
{
    std::string text =
        ground()
        + block("paddle", "kinematic", {0, 0, 0.5f}, "Transform.scale = [8, 0.4, 1]",
                "when Keyboard(key: \"Space\") -> Motion(turn: [0, 0, 120])")
        + block("pit", "trigger", {3, 0, 0.5f}, "", "when Collision(retrigger: true) -> EndObject(target: hit)");
    const StringList shapes{"box", "sphere", "capsule", "cylinder", "cone", "hull"};
    for (int i = 0; i < 90; ++i) {
        const glm::ivec3 cell(i % 3 - 1, i / 3 % 3 - 1, 2 + i / 9);
        text += block(concat("b", i), "dynamic", glm::vec3(cell) * 1.2f,
                      concat("Body.shape = '", shapes[i % 6], "'; Transform.rotation = [", i,
                             ", 0, 0]; Body.continuous = ", i % 4 == 0 ? "true" : "false"),
                      "when Collision(with: \"ground\") -> Impulse(push: [random(-2, 2), 0, 3])");
    }
    return text;
}

struct Diary : StepListener {
    void beforeStep(const Tick& /*tick*/) override { text += "before "; }
    void afterStep(const Tick& /*tick*/) override { text += "after "; }
    void colliderRemoving(Slot /*slot*/) override { text += "removing "; }
    void colliderAdded(Slot /*slot*/) override { text += "added "; }

    std::string text;
};

} // namespace

class BodiesTest : public QObject {
    Q_OBJECT

private slots:
    void shapesComeToRest_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<float>("height");
        QTest::newRow("cube") << "Mesh.primitive = 'cube'" << 0.5f;
        QTest::newRow("scaled cube") << "Mesh.primitive = 'cube'; Transform.scale = [2, 3, 0.5]" << 0.25f;
        QTest::newRow("sphere") << "Mesh.primitive = 'sphere'" << 0.5f;
        QTest::newRow("cylinder") << "Mesh.primitive = 'cylinder'" << 0.5f;
        QTest::newRow("cone") << "Mesh.primitive = 'cone'" << 0.5f;
        QTest::newRow("capsule") << "Mesh.primitive = 'capsule'; Transform.rotation = [90, 0, 0]" << 0.5f;
        QTest::newRow("hull") << "Mesh.primitive = 'cube'; Body.shape = 'hull'" << 0.5f;
        QTest::newRow("mesh") << "Mesh.primitive = 'cube'; Body.shape = 'mesh'" << 0.5f;
        QTest::newRow("mirrored") << "Mesh.primitive = 'cube'; Transform.scale = [-1, 1, 1]" << 0.5f;
        QTest::newRow("no mesh") << "" << 0.5f;
        QTest::newRow("size") << "Body.size = [0, 0, 0.4]" << 0.2f;
        QTest::newRow("offset") << "Body.offset = [3, 0, 0.5]; Transform.scale = [2, 2, 2]" << 0.0f;
    }

    void shapesComeToRest()
    {
        QFETCH(QString, fields);
        QFETCH(float, height);
        Yard yard(ground()
                  + thing("it", "Body.kind = 'dynamic'; Transform.position = [0, 0, 1.5]; " + fields.toStdString()));
        yard.run(150);
        VERIFY_NEAR(yard.position("it").z, height, 0.015f);
        VERIFY_NEAR(yard.velocity("it").z, 0, 0.05f);
        QCOMPARE(yard.reports(), "");
    }

    void whatIsDroppedStraightStaysThere_data()
    {
        QTest::addColumn<QString>("floor");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<float>("height");
        const QString slab = "Mesh.primitive = 'cube'; Transform.position = [0, 0, -0.5]; Transform.scale = ";
        const QString box = slab + "[20, 20, 1]";
        const QString mesh = "Mesh.model = 'floor.obj'";
        const QString sphere = "Mesh.primitive = 'sphere'; ";
        QTest::newRow("sphere") << box << sphere << 0.5f;
        QTest::newRow("bouncy sphere") << box << sphere + "Body.bounce = 0.6" << 0.5f;
        QTest::newRow("sphere, plane") << "Mesh.primitive = 'plane'; Transform.scale = [40, 40, 1]" << sphere << 0.5f;
        QTest::newRow("sphere, turned box") << slab + "[30, 1, 40]; Transform.rotation = [90, 0, 33]" << sphere << 0.5f;
        QTest::newRow("sphere, hull") << box + "; Body.shape = 'hull'" << sphere << 0.5f;
        QTest::newRow("sphere, mesh") << mesh << sphere << 0.5f;
        QTest::newRow("capsule") << box << "Mesh.primitive = 'capsule'" << 1.0f;
        QTest::newRow("capsule, mesh") << mesh << "Mesh.primitive = 'capsule'" << 1.0f;
        QTest::newRow("cylinder") << box << "Mesh.primitive = 'cylinder'" << 0.5f;
        QTest::newRow("cone") << box << "Mesh.primitive = 'cone'" << 0.5f;
        QTest::newRow("hull") << box << "Mesh.primitive = 'cube'; Body.shape = 'hull'" << 0.5f;
        QTest::newRow("heavy cube") << box << "Mesh.primitive = 'cube'; Body.mass = 1e6" << 0.5f;
        QTest::newRow("heavy sphere") << box << sphere + "Body.mass = 1e6; Body.lock_move = 'xy'" << 0.5f;
    }

    void whatIsDroppedStraightStaysThere()
    {
        QFETCH(QString, floor);
        QFETCH(QString, fields);
        QFETCH(float, height);
        Yard yard(
            thing("floor", "Body.kind = 'static'; " + floor.toStdString())
                + thing("it", "Body.kind = 'dynamic'; Transform.position = [2.1, 0.2, 5]; " + fields.toStdString()),
            {{"floor.obj", tiledObj()}});
        yard.run(600);
        VERIFY_NEAR(yard.position("it"), glm::vec3(2.1f, 0.2f, height), 0.015f);
        QCOMPARE(yard.reports(), "");
    }

    void aSphereAtRestStaysAtRest()
    {
        Yard yard(ground() + block("it", "dynamic", {-3, -2, 0.5f}, "Body.shape = 'sphere'; Body.may_sleep = false"));
        yard.run(600);
        VERIFY_NEAR(yard.position("it"), glm::vec3(-3, -2, 0.5f), 1e-4f);
    }

    void aPerfectBounceGainsNoHeight()
    {
        Yard yard(ground()
                  + block("it", "dynamic", {0, 0, 5}, "Body.shape = 'sphere'; Body.bounce = 1; Body.damping = 0"));
        yard.run(900);
        float top = 0;
        for (int tick = 0; tick < 150; ++tick) {
            yard.run(1);
            top = std::max(top, yard.position("it").z);
        }
        VERIFY_NEAR(top, 5, 0.01f);
        VERIFY_NEAR(glm::length(glm::vec2(yard.position("it"))), 0, 1e-4f);
    }

    void platformsCarryRiders()
    {
        Yard yard(block("lift", "kinematic", {0, 0, 0}, "Transform.scale = [6, 6, 1]",
                        "when Delay(ticks: 200) -> Motion(move: [1, 0, 2])")
                  + block("rider", "dynamic", {0, 0, 1}));
        yard.run(320);
        VERIFY_NEAR(yard.position("rider") - yard.position("lift"), glm::vec3(0, 0, 1), 0.15f);
        VERIFY_NEAR(yard.position("rider").z - yard.position("lift").z, 1, 0.01f);
        VERIFY_NEAR(yard.velocity("rider"), glm::vec3(1, 0, 2), 0.02f);
        VERIFY_NEAR(yard.heightAt(4, 0), 4.5f, 0.001f);
    }

    void shapesFitAModel_data()
    {
        // The heights over the low post, the gap and the high post.
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("heights");
        QTest::newRow("static") << "Body.kind = 'static'" << "1 -100 2";
        QTest::newRow("dynamic") << "Body.kind = 'dynamic'" << "1.25 1.75 2";
        QTest::newRow("box") << "Body.shape = 'box'" << "2 2 2";
        QTest::newRow("hull") << "Body.shape = 'hull'" << "1.25 1.75 2";
        QTest::newRow("compound") << "Body.kind = 'dynamic'; Body.shape = 'compound'" << "1 -100 2";
        QTest::newRow("sphere") << "Body.shape = 'sphere'" << "2.118 2.5 2.118";
        QTest::newRow("cylinder") << "Body.shape = 'cylinder'" << "2 2 2";
        QTest::newRow("cone") << "Body.shape = 'cone'" << "0.667 2 0.667";
        QTest::newRow("character") << "Body.kind = 'character'" << "-100 2 -100";
        QTest::newRow("scaled") << "Body.kind = 'static'; Transform.scale = [1, 1, 3]" << "3 -100 6";
        QTest::newRow("sized") << "Body.size = [0, 0, 1]; Body.offset = [0, 0, 1]" << "2 -100 2.5";
        for (const char* shape : {"mesh", "compound"}) {
            QTest::addRow("mirrored %s", shape)
                << QString("Body.shape = '%1'; Transform.scale = [-1, 1, 1]; Transform.position = [5, 0, 0]").arg(shape)
                << "2 -100 1";
        }
    }

    void shapesFitAModel()
    {
        QFETCH(QString, fields);
        QFETCH(QString, heights);
        Yard yard(thing("it", "Mesh.model = 'posts.obj'; " + fields.toStdString()), posts);
        float x = 1.5f;
        for (const QString& height : heights.split(' '))
            VERIFY_NEAR(yard.heightAt(x++, 0), height.toFloat(), 0.03f);
        QCOMPARE(yard.reports(), "");
    }

    void aStretchedSphereAndAPlaneKeepTheirSurface()
    {
        Yard yard(thing("egg", "Mesh.primitive = 'sphere'; Body.kind = 'static'; Transform.scale = [4, 1, 1]")
                  + thing("sheet", "Mesh.primitive = 'plane'; Body.kind = 'static'; Transform.position = [0, 9, 3]"));
        VERIFY_NEAR(yard.heightAt(0, 0), 0.5f, 0.01f);
        VERIFY_NEAR(yard.heightAt(1.6f, 0), 0.3f, 0.03f);
        VERIFY_NEAR(yard.heightAt(0, 9), 3, 1e-4f);
    }

    void thingsGlideOverTheSeamsOfAMesh_data()
    {
        QTest::addColumn<QString>("shape");
        for (const char* shape : {"box", "sphere", "cylinder"})
            QTest::newRow(shape) << shape;
    }

    void thingsGlideOverTheSeamsOfAMesh()
    {
        QFETCH(QString, shape);
        Yard yard(thing("floor", "Mesh.model = 'floor.obj'; Body.kind = 'static'")
                      + block("it", "dynamic", {0, 0.3f, 0.5f},
                              "Velocity.linear = [10, 0, 0]; Body.friction = 0; Body.damping = 0; Body.shape = '"
                                  + shape.toStdString() + "'"),
                  {{"floor.obj", tiledObj()}});
        for (int i = 0; i < 120; ++i) {
            yard.run(1);
            VERIFY_NEAR(yard.position("it").z, 0.5f, 0.01f);
        }
        VERIFY_NEAR(yard.position("it"), glm::vec3(20, 0.3f, 0.5f), 0.2f);
    }

    void aCompoundFollowsItsChildren()
    {
        Yard yard(thing("it", "Body.shape = 'compound'") + thing("arm", "parent = 'it'; Transform.position = [2, 0, 0]")
                  + thing("hand", "parent = 'arm'; Mesh.primitive = 'cube'; Transform.position = [0, 0, 1]")
                  + thing("head", "parent = 'it'; Mesh.primitive = 'sphere'")
                  + block("own", "trigger", {5, 0, 0}, "parent = 'it'"));
        VERIFY_NEAR(yard.heightAt(2, 0), 1.5f, 0.01f);
        VERIFY_NEAR(yard.heightAt(0, 0), 0.5f, 0.01f);
        QCOMPARE(yard.heightAt(5, 0), -100.0f);
        yard.object("arm").write<Transform>().position.z = 3;
        yard.run(1);
        VERIFY_NEAR(yard.heightAt(2, 0), 4.5f, 0.01f);
        yard.game().world().destroy(yard.object("arm"));
        yard.run(1);
        QCOMPARE(yard.heightAt(2, 0), -100.0f);
    }

    void fieldsShapeTheMotion_data()
    {
        // Where it is after a second, from a start at the origin with no floor.
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("place");
        const QString thrown = "Body.gravity_scale = 0; Velocity.linear = [1, 2, 3]; ";
        QTest::newRow("falls") << "" << "0 0 -4.987";
        QTest::newRow("gravity scale") << "Body.gravity_scale = -0.5" << "0 0 2.493";
        QTest::newRow("gravity") << "Gravity.acceleration = [9.81, 0, 0]" << "4.987 0 0";
        QTest::newRow("thrown") << thrown << "1 2 3";
        QTest::newRow("lock x") << thrown + "Body.lock_move = 'x'" << "0 2 3";
        QTest::newRow("lock yz") << "Velocity.linear = [1, 2, 3]; Body.lock_move = 'yz'" << "1 0 0";
        QTest::newRow("frozen") << thrown + "Body.frozen = true" << "0 0 0";
        QTest::newRow("not enabled") << thrown + "Body.enabled = false" << "0 0 0";
        QTest::newRow("asleep") << thrown + "Life.asleep = true" << "0 0 0";
        QTest::newRow("force") << "Body.mass = 2; logic = 'when Always() -> Motion(force: [4, 0, 19.62])'"
                               << "1.017 0 0";
    }

    void fieldsShapeTheMotion()
    {
        QFETCH(QString, fields);
        QFETCH(QString, place);
        Yard yard(block("it", "dynamic", {}, "Body.damping = 0; " + fields.toStdString()));
        yard.run(60);
        for (int i = 0; i < 3; ++i)
            VERIFY_NEAR(yard.position("it")[i], place.split(' ')[i].toFloat(), 0.002f);
    }

    void dampingFrictionAndBounceHaveTheirUnits()
    {
        const std::string sliding = "Velocity.linear = [4, 0, 0]; Body.damping = 0; Body.friction = ";
        Yard yard(ground() + block("rough", "dynamic", {0, 0, 0.5f}, sliding + "0.5")
                  + block("ice", "dynamic", {0, 3, 0.5f}, sliding + "0")
                  + block("ball", "dynamic", {0, 6, 2.5f}, "Body.shape = 'sphere'; Body.bounce = 0.8; Body.damping = 0")
                  + block("damped", "dynamic", {0, 9, 5},
                          "Body.gravity_scale = 0; Body.damping = 0.75; Body.spin_damping = 0.5; "
                          "Velocity.linear = [4, 0, 0]; Velocity.angular = [0, 0, 90]"));
        yard.run(60);
        VERIFY_NEAR(yard.position("rough").x, 16 / (2 * 0.5f * 9.81f), 0.06f);
        VERIFY_NEAR(yard.position("ice").x, 4, 0.01f);
        VERIFY_NEAR(yard.velocity("damped").x, 1, 0.01f);
        VERIFY_NEAR(yard.object("damped").read<Velocity>().angular.z, 45, 0.1f);
        yard.run(9);
        VERIFY_NEAR(yard.position("ball").z, 0.5f + 2 * 0.8f * 0.8f, 0.1f);
    }

    void turningLocksHold()
    {
        const std::string leaning =
            "Transform.rotation = [20, 30, 0]; Velocity.angular = [50, 50, 50]; Body.lock_turn = ";
        Yard yard(ground() + block("stiff", "dynamic", {0, 0, 2}, leaning + "'xyz'")
                  + block("top", "dynamic", {4, 0, 2}, leaning + "'xy'; Transform.scale = [1, 2, 1]"));
        yard.run(120);
        VERIFY_NEAR(yard.object("stiff").read<Transform>().euler(), glm::vec3(20, 30, 0), 0.01f);
        const glm::vec3 top = yard.object("top").read<Transform>().euler();
        VERIFY_NEAR(glm::vec2(top), glm::vec2(20, 30), 0.01f);
        QVERIFY(std::abs(top.z) > 1);
    }

    void layersDecideWhatMeets_data()
    {
        QTest::addColumn<QString>("floor");
        QTest::addColumn<QString>("box");
        QTest::addColumn<bool>("lands");
        QTest::newRow("no masks") << "Body.layers = ['a']" << "Body.layers = ['b']" << true;
        QTest::newRow("named") << "Body.layers = ['a', 'b']" << "Body.mask = ['b']" << true;
        QTest::newRow("default") << "" << "Body.mask = ['default']" << true;
        QTest::newRow("not named") << "Body.layers = ['a']" << "Body.mask = ['default']" << false;
        QTest::newRow("left out") << "Body.layers = ['a']" << "Body.mask = ['!a']" << false;
        QTest::newRow("another left out") << "" << "Body.mask = ['!a']" << true;
        QTest::newRow("by the other") << "Body.mask = ['!a']" << "Body.layers = ['a']" << false;
    }

    void layersDecideWhatMeets()
    {
        QFETCH(QString, floor);
        QFETCH(QString, box);
        QFETCH(bool, lands);
        Yard yard(block("floor", "static", {}, floor.toStdString())
                  + block("it", "dynamic", {0, 0, 1.2f}, box.toStdString()));
        yard.run(60);
        QCOMPARE(yard.position("it").z > 0.9f, lands);
    }

    void badLayersAreReported()
    {
        const Yard misspelt(block("a", "static", {}, "Body.mask = ['!enemeis']")
                            + block("b", "static", {}, "Body.layers = ['enemies']"));
        QCOMPARE(misspelt.reports(),
                 "main.scene:7: warning: no body is in a layer called 'enemeis'; did you mean 'enemies'?\n");
        std::string crowd;
        for (int i = 0; i < 32; ++i)
            crowd += block(concat("b", i), "static", {}, concat("Body.layers = ['", i, "']"));
        VERIFY_CONTAINS(Yard(crowd).reports(), "at most 32 collision layers");
    }

    void aRestingBodyWakesWhenItsSupportGoes_data()
    {
        QTest::addColumn<QString>("actuator");
        QTest::newRow("ended") << "EndObject()";
        QTest::newRow("moved") << "Set(field: \"Transform.position.x\", to: 9)";
        QTest::newRow("shrunk") << "Set(field: \"Transform.scale.z\", to: 0.1)";
        QTest::newRow("asleep") << "Sleep()";
        QTest::newRow("not enabled") << "Dynamics(enabled: false)";
        QTest::newRow("a trigger") << R"(Set(field: "Body.kind", to: "trigger"))";
        QTest::newRow("masked") << R"(Set(field: "Body.mask", to: ["ghosts"]))";
    }

    void aRestingBodyWakesWhenItsSupportGoes()
    {
        QFETCH(QString, actuator);
        Yard yard(block("shelf", "static", {}, "", "when Delay(ticks: 200) -> " + actuator.toStdString())
                  + block("it", "dynamic", {0, 0, 1}));
        yard.run(190);
        ChangeSet::Reader reader;
        const ChangeSet& moves = yard.game().world().column<Transform>().changes();
        moves.any(reader);
        yard.run(10);
        QVERIFY(!moves.any(reader));
        yard.run(30);
        QVERIFY(yard.position("it").z < 0.6f);
        QCOMPARE(yard.reports(), "");
    }

    void editsTakeEffect()
    {
        Yard yard(ground() + block("it", "static", {0, 0, 3}), posts);
        yard.game().post(Edit(SetField{"it", {"Body", "kind"}, "dynamic"}));
        yard.run(30);
        const glm::vec3 falling = yard.velocity("it");
        yard.game().post(Edit(SetField{"it", {"Transform", "scale"}, glm::vec3(2.0f)}));
        yard.game().post(Edit(SetField{"it", {"Transform", "position"}, glm::vec3(5, 0, 9)}));
        VERIFY_NEAR(yard.heightAt(5, 0), 10, 1e-3f);
        yard.run(1);
        QVERIFY(yard.velocity("it").z < falling.z && falling.z < -4);

        yard.object("it").write<Mesh>().model = "posts.obj";
        yard.run(200);
        VERIFY_NEAR(yard.position("it").z, 0, 0.02f);
        yard.game().world().column<Body>().remove(yard.object("it").slot());
        yard.run(1);
        VERIFY_NEAR(yard.heightAt(12, 0), 0, 1e-4f);
    }

    void aShapeFollowsItsModelFile()
    {
        Yard yard(thing("it", "Mesh.model = 'posts.obj'; Body.kind = 'static'"), posts);
        const std::filesystem::path file = yard.folder.write("posts.obj", objBox("tall", {1, -1, 0}, {2, 1, 7}));
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::hours(1));
        AssetCache& assets = yard.game().stage().assets();
        assets.reloadChanged();
        assets.wait(std::chrono::minutes(1));
        yard.run(1);
        VERIFY_NEAR(yard.heightAt(1.5f, 0), 7, 1e-3f);
    }

    void theTimeScaleSetsThePace_data()
    {
        QTest::addColumn<float>("scale");
        for (const float scale : {0.0f, 0.25f, 4.0f})
            QTest::addRow("%g", double{scale}) << scale;
    }

    void theTimeScaleSetsThePace()
    {
        QFETCH(float, scale);
        Yard yard(
            block("it", "dynamic", {}, "Body.damping = 0", concat("when Always() -> Scene(time_scale: ", scale, ")")));
        yard.run(2);
        const float before = yard.velocity("it").z;
        yard.run(60);
        VERIFY_NEAR(yard.velocity("it").z - before, -9.81f * scale, 0.01f);
    }

    void aRestartKeepsOnlyPersistentBodies()
    {
        Yard yard(ground() + block("kept", "dynamic", {0, 0, 3}, "Life.persistent = true")
                  + block("reset", "dynamic", {3, 0, 3}, "", "when Delay(ticks: 100) -> Scene(restart: true)"));
        yard.run(103);
        VERIFY_NEAR(yard.position("reset").z, 3, 0.05f);
        yard.run(90);
        for (const char* id : {"kept", "reset"})
            VERIFY_NEAR(yard.position(id).z, 0.5f, 0.02f);
    }

    void aReusedSlotGetsItsOwnBody()
    {
        Yard yard(block("old", "dynamic", {}, "Velocity.linear = [9, 0, 0]"));
        yard.run(5);
        World& world = yard.game().world();
        world.destroy(yard.object("old"));
        world.create("new").write<Body>().kind = BodyKind::Dynamic;
        yard.run(1);
        VERIFY_NEAR(yard.velocity("new"), glm::vec3(0, 0, -9.81f / 60), 0.001f);
    }

    void bodiesBelowAMovingParent()
    {
        Yard yard(
            ground()
            + thing("van", "Velocity.linear = [2, 0, 0]; Velocity.angular = [0, 0, 90]; Transform.scale = [2, 2, 2]")
            + block("fixed", "static", {2, 0, 1}, "parent = 'van'")
            + block("loose", "dynamic", {-4, 0, 1}, "parent = 'van'")
            + block("inner", "dynamic", {0, 3, 0}, "parent = 'loose'"));
        yard.run(60);
        VERIFY_NEAR(yard.heightAt(2, 4), 3, 1e-3f);
        VERIFY_NEAR(yard.position("loose"), glm::vec3(-8, 0, 1), 0.05f);
        VERIFY_NEAR(yard.position("inner"), glm::vec3(-8, 6, 1), 0.05f);
    }

    void aCarriedBodyFollowsAndThenFalls()
    {
        Yard yard(ground()
                  + thing("crane", "Transform.position = [0, 0, 5]",
                          "when Delay(ticks: 1, duration: 60) -> Motion(turn: [0, 0, 90])")
                  + block("it", "dynamic", {3, 0, 5}, "Velocity.linear = [0, 0, 9]",
                          "when Always() -> Parent(to: object(\"crane\"), solid: true)\n"
                          "when Delay(ticks: 70) -> Parent(remove: true)"));
        yard.run(70);
        VERIFY_NEAR(yard.position("it"), glm::vec3(0, 3, 5), 0.01f);
        VERIFY_NEAR(yard.heightAt(0, 3), 5.5f, 0.01f);
        VERIFY_NEAR(yard.heightAt(3, 0), 0, 0.01f);
        yard.run(1);
        VERIFY_NEAR(yard.position("it"), glm::vec3(0, 3, 5), 0.01f);
        yard.run(120);
        VERIFY_NEAR(yard.position("it"), glm::vec3(0, 3, 0.5f), 0.05f);
    }

    void aBodyDoesNotHitWhatItCarries()
    {
        Yard yard(block("it", "dynamic", {}, "Body.gravity_scale = 0")
                  + block("shield", "dynamic", {0.5f, 0, 0}, "parent = 'it'; Attachment.solid = true"));
        yard.run(30);
        VERIFY_NEAR(yard.position("it"), glm::vec3(0), 1e-6f);
    }

    void kinematicBodiesPushAndTriggersDoNot()
    {
        Yard yard(ground() + block("ram", "kinematic", {-2, 0, 0.5f}, "Velocity.linear = [3, 0, 0]")
                  + block("pushed", "dynamic", {0, 0, 0.5f})
                  + block("ghost", "trigger", {-2, 3, 0.5f}, "Velocity.linear = [3, 0, 0]")
                  + block("left", "dynamic", {0, 3, 0.5f})
                  + block("jumper", "kinematic", {0, 6, 0.5f}, "",
                          "when Delay(ticks: 9) -> Set(field: \"Transform.position.x\", to: 9)")
                  + block("rider", "dynamic", {0, 6, 1.5f}));
        yard.run(120);
        VERIFY_NEAR(yard.position("ram").x, 4, 1e-3f);
        VERIFY_NEAR(yard.position("pushed").x, 5, 0.06f);
        VERIFY_NEAR(yard.position("ghost").x, 4, 1e-3f);
        VERIFY_NEAR(yard.position("left").x, 0, 0.01f);
        VERIFY_NEAR(yard.position("rider"), glm::vec3(0, 6, 0.5f), 0.05f);
    }

    void aKinematicBodyTellsItsVelocityAndDoesNotDriftOn()
    {
        Yard yard(block("it", "kinematic", {}, "properties.speed = 0.0; Velocity.linear = [1, 0, 0]",
                        "when Delay(duration: 30) -> Motion(move: [2, 0, 0])\n"
                        "when Always(pulse: true) -> Property(name: \"speed\", set: round(self.velocity.x))"));
        yard.run(20);
        QCOMPARE(yard.property("it", "speed"), "3.0");
        yard.run(40);
        QCOMPARE(yard.property("it", "speed"), "1.0");
        VERIFY_NEAR(yard.position("it").x, 2, 1e-4f);
    }

    void objectsDriftWithNoBulletWorld()
    {
        Yard yard(thing("it", "Velocity.linear = [1, 2, 3]; Velocity.angular = [0, 0, 45]",
                        "when Near() or Ray() -> EndObject()"));
        yard.run(60);
        VERIFY_NEAR(yard.position("it"), glm::vec3(1, 2, 3), 1e-4f);
        VERIFY_NEAR(yard.object("it").read<Transform>().euler().z, 45, 0.01f);
        QVERIFY(!yard.physics().simulation());
    }

    void continuousBodiesDoNotTunnel_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("wall");
        const QString lobe = "Mesh.primitive = 'cube'; parent = 'shot'; Transform.position = ";
        const std::string lobes =
            thing("a", (lobe + "[0, 1, 0]").toStdString()) + thing("b", (lobe + "[0.5, -1, 0]").toStdString());
        for (const char* wall : {"box", "mesh"}) {
            QTest::addRow("box at %s", wall) << "" << wall;
            QTest::addRow("sphere at %s", wall) << "Body.shape = 'sphere'" << wall;
            QTest::addRow("tilted at %s", wall) << "Transform.rotation = [10, 25, 40]" << wall;
            QTest::addRow("bouncy at %s", wall) << "Body.bounce = 1" << wall;
            QTest::addRow("offset at %s", wall) << "Body.offset = [-3, 5, 0]" << wall;
            QTest::addRow("two shapes at %s", wall)
                << "Body.shape = 'compound'\n" + QString::fromStdString(lobes) << wall;
        }
    }

    void continuousBodiesDoNotTunnel()
    {
        QFETCH(QString, fields);
        QFETCH(QString, wall);
        const std::string count = "when Collision() -> Property(name: \"hit\", set: true)";
        for (int start = 0; start < 8; ++start) {
            Yard yard(
                block("wall", "static", {10, 0, 0},
                      "properties.hit = false; Transform.scale = [0.05, 30, 30]; Body.shape = '" + wall.toStdString()
                          + "'",
                      count)
                + block("beam", "trigger", {5, 0, 0}, "properties.hit = false; Transform.scale = [0.05, 9, 9]", count)
                + block("beyond", "trigger", {10.6f, 0, 0}, "properties.hit = false; Transform.scale = [0.05, 9, 9]",
                        count)
                + thing("shot", concat("Body.kind = 'dynamic'; Body.continuous = true; Velocity.linear = [100, 0, 0]; ",
                                       "Transform.scale = [0.1, 0.1, 0.1]; Transform.position = [", start * 0.21,
                                       ", 0, 0]; ", fields.toStdString())));
            yard.run(20);
            QVERIFY2(yard.position("shot").x < 10.6f, Value(yard.position("shot")).toml().c_str());
            QCOMPARE(yard.property("wall", "hit") + yard.property("beam", "hit") + yard.property("beyond", "hit"),
                     "truetruefalse");
        }
    }

    void onlyAWallStopsAContinuousBody()
    {
        const std::string fast =
            "Velocity.linear = [60, 0, 0]; Body.damping = 0; Body.friction = 0; Transform.scale = [0.1, 0.1, 0.1]; ";
        Yard yard(ground() + block("wall", "static", {0.5f, 5, 0}, "Transform.scale = [0.05, 2, 2]")
                  + block("puck", "dynamic", {-10, 0, 0.05f}, fast + "Body.continuous = true")
                  + block("plain", "dynamic", {-10, 5, 0.05f}, fast));
        yard.run(20);
        VERIFY_NEAR(yard.position("puck"), glm::vec3(10, 0, 0.05f), 0.02f);
        VERIFY_NEAR(yard.position("plain").x, 10, 0.02f);
    }

    void queriesFindWhatTheFilterLetsThrough()
    {
        Yard yard(block("zone", "trigger", {2, 0, 0}) + block("glass", "static", {4, 0, 0}, "Body.layers = ['glass']")
                  + block("wall", "static", {6, 0, 0}, "Transform.scale = [1, 200, 200]"));
        Physics& physics = yard.physics();
        const auto first = [&](const QueryFilter& filter) {
            const std::optional<QueryHit> hit = castRay(physics, {}, {9, 0, 0}, filter);
            return hit ? hit->object.name() : "none";
        };
        QCOMPARE(first({}), "glass");
        QCOMPARE(first({.findsTriggers = true}), "zone");
        QCOMPARE(first({.mask = *physics.layers().mask({"!glass"})}), "wall");
        QCOMPARE(first({.ignored = yard.object("glass")}), "wall");
        QCOMPARE(first({.accepts = [](Object) { return false; }}), "none");

        const std::optional<QueryHit> slanted = castRay(physics, {0, 9, 0}, {11, 20, 0});
        VERIFY_NEAR(slanted.value().point, glm::vec3(5.5f, 14.5f, 0), 1e-4f);
        VERIFY_NEAR(slanted->normal, glm::vec3(-1, 0, 0), 1e-6f);
        const std::optional<QueryHit> swept = sweepSphere(physics, 0.5f, {0, 0.3f, 0}, {9, 0.3f, 0});
        VERIFY_NEAR(swept.value().distance, 3, 0.01f);
        VERIFY_NEAR(swept->normal, glm::vec3(-1, 0, 0), 0.01f);

        const RecycledVector<QueryHit> found = overlapSphere(physics, 1, {5.2f, 0, 0});
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].object.name(), "wall");
        VERIFY_NEAR(found[1].point, glm::vec3(4.5f, 0, 0), 0.01f);
        VERIFY_NEAR(found[1].normal, glm::vec3(1, 0, 0), 0.01f);
    }

    void listenersHearOfStepsAndColliders()
    {
        Yard yard(block("it", "dynamic", {}));
        Diary diary;
        yard.physics().addListener(diary);
        yard.object("it").write<Body>().mass = 3;
        yard.object("it").write<Mesh>().visible = false;
        yard.run(1);
        yard.object("it").write<Body>().shape = BodyShape::Sphere;
        yard.run(1);
        yard.physics().removeListener(diary);
        QCOMPARE(diary.text, "before after removing added before after ");
    }

    void senselessNumbersDoNoHarm()
    {
        Yard yard(ground() + block("flat", "dynamic", {0, 0, 1}, "Transform.scale = [0, 0, 0]; Body.shape = 'hull'")
                  + thing("lost", "Mesh.model = 'missing.glb'; Body.kind = 'dynamic'; Transform.position = [3, 0, 1]")
                  + block("far", "dynamic", {1e30f, 0, 0}) + block("odd", "dynamic", {6, 0, 1})
                  + block("rash", "dynamic", {9, 0, 1}) + block("sane", "dynamic", {-3, 0, 1}));
        const float nan = std::numeric_limits<float>::quiet_NaN();
        yard.object("odd").write<Transform>().position.x = nan;
        yard.object("rash").write<Velocity>() = {.linear = glm::vec3(nan), .force = glm::vec3(1e38f)};
        yard.object("rash").write<Body>().mass = 0;
        yard.run(90);
        for (const char* id : {"lost", "rash", "sane"})
            VERIFY_NEAR(yard.position(id).z, 0.5f, 0.02f);
        VERIFY_CONTAINS(yard.reports(), "'far' is too far away");
        yard.object("odd").write<Transform>().position.x = 6;
        yard.run(90);
        VERIFY_NEAR(yard.position("odd").z, 0.5f, 0.02f);
    }

    void aBusySceneRepeatsBitForBit()
    {
        const auto play = [](Yard& yard) {
            yard.input("30 down Space\n200 up Space");
            yard.run(240);
            std::vector<Transform> state;
            const World& world = yard.game().world();
            for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot))
                state.push_back(world.column<Transform>().read(slot));
            return state;
        };
        // Both live at once, so that their memory is laid out differently.
        Yard first(busyScene());
        const std::vector<Transform> state = play(first);
        Yard second(busyScene());
        QVERIFY(play(second) == state);
        QVERIFY(state.size() > 40 && state.size() < 93);
        QCOMPARE(first.reports(), "");
    }
};

QTEST_GUILESS_MAIN(BodiesTest)
#include "BodiesTest.moc"
