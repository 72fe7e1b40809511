#include "Yard.h"

using namespace kiln;
using namespace kiln::test;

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
};

QTEST_GUILESS_MAIN(BodiesTest)
#include "BodiesTest.moc"
