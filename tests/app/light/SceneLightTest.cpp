#include "LitScene.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace kiln;
using namespace kiln::test;

namespace {

const std::string ground = slab("floor", "0, 0, -0.1", "9, 9, 0.2");

int programsLinked(const LitScene& scene)
{
    const QByteArray state = QByteArray::fromStdString(scene.folder.read("state.json"));
    return QJsonDocument::fromJson(state)["stats"]["programs_linked"].toInt();
}

/// A Radiance file that is black but for its middle half, which is red and 4 times as bright as white.
std::string brightPanorama()
{
    std::string bytes = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 32 +X 64\n";
    for (int pixel = 0; pixel < 64 * 32; ++pixel)
        bytes += pixel % 64 >= 16 && pixel % 64 < 48 ? std::string("\x80\0\0\x83", 4) : std::string(4, '\0');
    return bytes;
}

} // namespace

class SceneLightTest : public QObject {
    Q_OBJECT

private slots:
    void lightsThatComeAndGoLinkNothing_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::newRow("a prefab")
            << "when Delay(ticks: 5, duration: 1) -> AddObject(prefab: \"torch.prefab\", life: 0.2)";
        QTest::newRow("a prefab's prefab")
            << "when Delay(ticks: 3, duration: 1) -> AddObject(prefab: \"bearer.prefab\")";
        QTest::newRow("a brick") << "when Delay(ticks: 5, duration: 1) -> Set(field: \"Light.strength\", to: 0.05)";
        QTest::newRow("a script") << "when Delay(ticks: 5, duration: 1) run Python(function: \"spark.make\")";
    }

    void lightsThatComeAndGoLinkNothing()
    {
        QFETCH(QString, rule);
        LitScene scene(
            concat(ground, "[objects.maker]\nTransform.position = [0, 0, 1]\nlogic = '", rule.toStdString(), "'\n"));
        scene.folder.write("torch.prefab", "[objects.torch]\nLight.strength = 0.05\n[objects.flame]\nparent = 'torch'\n"
                                           "Transform.position = [1.5, 0, 0]\nMesh.primitive = 'cube'\n"
                                           "Material.emission = [1, 0, 0]\nMaterial.alpha_mode = 'mask'\n");
        scene.folder.write("bearer.prefab", "[objects.bearer]\nlogic_sets = ['kindle.logic']\n");
        scene.folder.write("kindle.logic", "when Always() -> AddObject(prefab: \"torch.prefab\")\n");
        scene.folder.write("spark.py", "def make(controller):\n    controller.owner.Light.strength = 0.05\n");
        QCOMPARE(scene.play(1), std::string());
        const int atStart = programsLinked(scene);
        COMPARE_NEAR(scene.at(0, 0).g, 0.0f, 0.001f);
        QCOMPARE(scene.play(10), std::string());
        QVERIFY(scene.at(0, 0).g > 0.4f);
        QCOMPARE(programsLinked(scene), atStart);
    }

    void aScreenshotAfterAWindowHasItsLampsInPlace()
    {
        LitScene scene(ground + "[objects.lamp]\nTransform.position = [0, 1.2, 0.4]\nLight.range = 0.8\n");
        const Outcome played =
            runKiln(scene.folder.path(),
                    {"play", "main.scene", "--ticks", "10", "--size", "128x128", "--screenshot", "seen.png"},
                    QProcessEnvironment::systemEnvironment());
        QCOMPARE(played.status, 0);
        const QImage seen(QString::fromStdString(scene.folder.path() / "seen.png"));
        QVERIFY(qGray(seen.pixel(64, 25)) > 200 && qGray(seen.pixel(64, 103)) == 0);
    }

    void aShadowFollowsWhatAShaderMoves()
    {
        LitScene scene(ground
                       + "[objects.sun]\nTransform.rotation = [0, -45, 0]\nLight.kind = 'sun'\n"
                         "[objects.kite]\nTransform.position = [-3, 0, 3]\nMesh.primitive = 'plane'\n"
                         "Material.surface = 'drift.surface'\n");
        scene.folder.write("drift.surface", "void vertex(inout Vertex v) { v.position.y += time; }\n");
        QCOMPARE(scene.render({"--time", "1.2"}), std::string());
        COMPARE_NEAR(scene.at(0, 1.2f).r, 0.0f, 0.002f);
        COMPARE_NEAR(scene.at(0, 0).r, 0.707f, 0.01f);
    }

    void aPanoramaKeepsItsRange()
    {
        LitScene scene(slab("ball", "0, 0, 0", "2, 2, 2", "Mesh.primitive = 'sphere'"),
                       "Environment.sky = 'panorama'\nEnvironment.panorama = 'sky.hdr'\nEnvironment.exposure = -3\n");
        VERIFY_CONTAINS(scene.render(), "main.scene:5: warning: sky.hdr");
        scene.folder.write("sky.hdr", brightPanorama());
        QCOMPARE(scene.render(), std::string());
        COMPARE_NEAR(scene.at(1.9f, 0).r, 0.5f, 0.01f);
        COMPARE_NEAR(scene.at(-1.9f, 0).r, 0.0f, 0.01f);
        COMPARE_NEAR(scene.at(0, 0).r, 0.25f, 0.015f);
    }

    void aBoxShowsEachImageUprightOnItsSide()
    {
        const std::pair<const char*, const char*> sides[] = {{"front", "0,1,0"}, {"back", "0,-1,0"},
                                                             {"right", "1,0,0"}, {"left", "-1,0,0"},
                                                             {"top", "0,0,1"},   {"bottom", "0,0,-1"}};
        std::string fields = "Environment.sky = 'box'\n";
        VERIFY_CONTAINS(LitScene({}, fields).render(), "this sky needs an image in Environment.box_front");
        for (const auto& [side, way] : sides)
            fields += concat("Environment.box_", side, " = '", side, ".png'\n");
        LitScene scene({}, fields);
        for (int index = 0; index < 6; ++index) {
            QImage image(2, 2, QImage::Format_RGB32);
            image.fill(qRgb(0, 40 * index, 0));
            image.setPixel(0, 0, qRgb(255, 40 * index, 0));
            image.scaled(32, 32).save(QString::fromStdString(scene.folder.path() / concat(sides[index].first, ".png")));
        }
        for (int index = 0; index < 6; ++index) {
            QCOMPARE(scene.render({"--camera-pos=0,0,0", QString("--look-at=") + sides[index].second}), std::string());
            const float turn = index == 4 ? -1.0f : 1.0f; // Straight up, the camera has the front above.
            const glm::vec3 marked = scene.at(-turn, turn);
            COMPARE_NEAR(marked.g, glm::convertSRGBToLinear(glm::vec3(40 * index / 255.0f)).g, 0.01f);
            QVERIFY2(marked.r > 0.9f && scene.at(turn, turn).r < 0.1f, sides[index].first);
        }
    }
};

QTEST_GUILESS_MAIN(SceneLightTest)
#include "SceneLightTest.moc"
