#include "LitScene.h"

#include "core/files/Installation.h"

#include <QProcess>

using namespace kiln;
using namespace kiln::test;

namespace {

const std::string floorSlab = slab("floor", "0, 0, -0.1", "4.4, 4.4, 0.2");

/// With a floor from -1.9 to 1.9 each way, and 2 m high.
std::string closedRoom(const std::string& more = {})
{
    return slab("floor", "0, 0, -0.1", "9, 9, 0.2", more) + slab("roof", "0, 0, 2.1", "4.2, 4.2, 0.2", more)
           + slab("north", "0, 2, 1", "4.2, 0.2, 2", more) + slab("south", "0, -2, 1", "4.2, 0.2, 2", more)
           + slab("east", "2, 0, 1", "0.2, 4.2, 2", more) + slab("west", "-2, 0, 1", "0.2, 4.2, 2", more);
}

std::string lamp(const std::string& mode, const std::string& position = "0, 0, 1.5")
{
    return concat("[objects.lamp]\nTransform.position = [", position, "]\nLight.strength = 0.1\nLight.mode = \"", mode,
                  "\"\n");
}

const std::string quickBake = "[objects.bake]\nLightmap.samples = 32\n";

} // namespace

class BakeTest : public QObject {
    Q_OBJECT

private slots:
    void aGlowingRoomIsAsBrightAsTheSeriesSays()
    {
        // Walls that give e and reflect a half are seen as e * (1 + 1/2 + 1/4 + ...).
        LitScene scene(closedRoom("Material.base_color = [0.5, 0.5, 0.5]\nMaterial.emission = [0.2, 0.2, 0.2]\n")
                       + "[objects.mover]\nTransform.position = [1, 1, 1]\nTransform.scale = [0.4, 0.4, 0.4]\n"
                         "Mesh.primitive = \"cube\"\nMaterial.roughness = 1\nMaterial.specular = 0\n");
        const Outcome baked = scene.run("bake");
        QCOMPARE(baked.errors, std::string());
        VERIFY_CONTAINS(baked.output, "main.lightmap: ");
        VERIFY_CONTAINS(scene.folder.read("main.scene"), "Lightmap.file = \"main.lightmap\"");
        QCOMPARE(scene.play(1), std::string());
        for (const glm::vec2 point : {glm::vec2(0, 0), {-1.75f, -1.75f}, {1.75f, 0.0f}, {1, 1}})
            COMPARE_NEAR(scene.at(point.x, point.y).r, 0.4f, 0.02f);
    }

    void eachModeGivesTheSameDirectLightOnce()
    {
        for (const char* mode : {"realtime", "mixed", "baked"}) {
            LitScene scene(concat(floorSlab,
                                  slab("post", "1, 0, 0.4", "0.3, 0.6, 0.8", "Material.base_color = [0, 0, 0]"),
                                  lamp(mode), quickBake));
            QCOMPARE(scene.run("bake").status, 0);
            scene.render();
            COMPARE_NEAR(scene.at(0, 0).r, 0.4f, 0.015f);
            COMPARE_NEAR(scene.at(-1.5f, 0).r, 0.4f / std::sqrt(8.0f), 0.01f);
            COMPARE_NEAR(scene.at(1.6f, 0).r, 0.0f, 0.002f);
        }
    }

    void mixedLightBouncesAndRealTimeLightDoesNot()
    {
        for (const bool isMixed : {true, false}) {
            LitScene scene(concat(floorSlab,
                                  slab("wall", "-1, 0, 0.8", "0.2, 4, 1.6", "Material.base_color = [1, 0, 0]"),
                                  lamp(isMixed ? "mixed" : "realtime", "0, 0, 0.8"), quickBake));
            scene.run("bake");
            scene.render();
            QCOMPARE(scene.at(-0.7f, 0).r > scene.at(-0.7f, 0).g + 0.05f, isMixed);
        }
    }

    void noDaylightLeaksIntoAClosedRoom()
    {
        const std::string sun = "[objects.sun]\nTransform.rotation = [50, 0, 30]\n"
                                "Light = {kind = \"sun\", mode = \"baked\", strength = 3}\n";
        for (const char* turn : {"0", "27"}) {
            LitScene scene(
                concat("[objects.house]\nTransform.rotation = [0, 0, ", turn, "]\n", closedRoom(), sun, quickBake),
                "Environment.sky = \"procedural\"\n");
            for (const char* part : {"roof]", "north]", "south]", "east]", "west]", "eye]"})
                scene.replace(part, concat(part, "\nparent = \"house\""));
            scene.replace("[0.2, 4.2, 2]", "[0.02, 4.2, 2]");
            QCOMPARE(scene.run("bake").errors, std::string());
            scene.render();
            for (int step = -60; step < 60; ++step) {
                const float along = (step + 0.5f) / 32;
                for (const glm::vec2 point :
                     {glm::vec2(along, 1.88f), {along, -1.88f}, {1.96f, along}, {-1.88f, along}})
                    COMPARE_NEAR(scene.at(point.x, point.y).b, 0.0f, 0.002f);
            }
        }
    }

    void aCurvedSurfaceHasNoSeamsOrGrain()
    {
        LitScene scene(slab("ball", "0, 0, -0.5", "4, 4, 4", "Mesh.primitive = \"sphere\"") + quickBake,
                       "Environment.sky = \"procedural\"\n");
        scene.render();
        constexpr int steps = 400;
        const auto alongSpiral = [&scene](int step) {
            const float radius = 1.7f * step / steps;
            return scene.at(radius * std::cos(step / 20.0f), radius * std::sin(step / 20.0f)).b;
        };
        std::array<float, steps> unbaked{};
        for (int step = 0; step < steps; ++step)
            unbaked[step] = alongSpiral(step);
        scene.run("bake");
        scene.render();
        for (int step = 0; step < steps; ++step)
            COMPARE_NEAR(alongSpiral(step), unbaked[step], 0.03f);
    }

    void tilesThatMeetShowNoStep()
    {
        LitScene scene(slab("left", "-1, 0, -0.1", "2, 4, 0.2") + slab("right", "1, 0, -0.1", "2, 4, 0.2")
                           + slab("roof", "0, 0, 2.1", "3, 3, 0.2") + lamp("baked", "-0.8, 0, 1.2") + quickBake,
                       "Environment.ambient = 0.3\n");
        scene.run("bake");
        scene.render();
        for (int step = -8; step <= 8; ++step) {
            const auto drop = [&](float x) {
                return scene.at(x - 0.016f, step / 5.0f).r - scene.at(x + 0.016f, step / 5.0f).r;
            };
            COMPARE_NEAR(drop(0), (drop(-0.25f) + drop(0.25f)) / 2, 0.015f);
        }
    }

    void aCopiedSceneGetsALightmapOfItsOwn()
    {
        const LitScene scene(floorSlab + lamp("baked") + quickBake);
        scene.run("bake");
        scene.folder.write("night.scene", scene.folder.read("main.scene"));
        VERIFY_CONTAINS(runKiln(scene.folder.path(), {"bake", "night.scene"}).output, "night.lightmap: ");
        VERIFY_CONTAINS(scene.folder.read("night.scene"), "night.lightmap");
    }

    void aBakeThatNoLongerMatchesIsFlagged()
    {
        const LitScene scene(floorSlab + lamp("baked") + "[objects.mover]\nMesh.primitive = \"cone\"\n" + quickBake);
        scene.run("bake");
        const std::string first = scene.folder.read("main.lightmap");
        scene.replace("\"cone\"", "\"cube\"");
        QCOMPARE(scene.run("check").errors, std::string());

        const std::string matching = scene.folder.read("main.scene");
        for (const auto& [old, with] : {std::pair("4.4, 4.4", "4.4, 4.5"),
                                        {"strength = 0.1", "strength = 0.2"},
                                        {"ambient = 0", "ambient = 1"},
                                        {"samples = 32", "samples = 33"}}) {
            scene.replace(old, with);
            const Outcome checked = scene.run("check");
            QCOMPARE(checked.status, 1);
            VERIFY_CONTAINS(checked.errors, ": the baked light no longer matches the scene; bake it again");
            scene.folder.write("main.scene", matching);
        }
        scene.run("bake");
        QVERIFY(scene.folder.read("main.lightmap") == first);
    }

    void anInterruptedBakeKeepsTheLastOne()
    {
        const LitScene scene(closedRoom() + lamp("baked") + quickBake);
        scene.run("bake");
        const std::string first = scene.folder.read("main.lightmap");
        scene.replace("samples = 32", "samples = 60000");
        QProcess baker;
        baker.setWorkingDirectory(QString::fromStdString(scene.folder.path()));
        baker.start(QString::fromStdString(programPath("kiln")), {"bake", "main.scene", "--for-editor"});
        QVERIFY(baker.waitForReadyRead());
        const QByteArrayList progress = baker.readLine().trimmed().split(' ');
        QVERIFY(progress.value(0).toDouble() > 0 && progress.value(1).toDouble() > 1);
        baker.terminate();
        QVERIFY(baker.waitForFinished());
        QVERIFY(scene.folder.read("main.lightmap") == first);
    }

    void whatCannotBeBakedIsNamed()
    {
        const Outcome nothing = LitScene("[objects.a]\nMesh.primitive = \"cube\"\n").run("bake");
        QCOMPARE(nothing.status, 1);
        VERIFY_CONTAINS(nothing.errors, "main.scene: there is nothing to bake; tick Static");

        LitScene scene(floorSlab + slab("wire", "0, 0, 1", "1, 0, 0", "name = \"Wire\"") + lamp("mixed") + quickBake);
        const Outcome baked = scene.run("bake");
        QCOMPARE(baked.status, 0);
        VERIFY_CONTAINS(baked.errors,
                        "warning: 'Wire' cannot be unwrapped, as it has no area; it keeps real-time light");
    }

    void aDamagedLightmapIsReportedAndRealTimeLightStandsIn()
    {
        LitScene scene(floorSlab + lamp("baked") + quickBake);
        scene.run("bake");
        const std::string whole = scene.folder.read("main.lightmap");
        scene.folder.write("main.lightmap", whole.substr(0, whole.size() / 2));
        VERIFY_CONTAINS(scene.render(), "warning: main.lightmap: the lightmap is damaged or cut short");
        COMPARE_NEAR(scene.at(0, 0).r, 0.4f, 0.01f);
        QCOMPARE(scene.run("check").status, 1);
        QCOMPARE(scene.run("bake").errors, std::string());
        QCOMPARE(scene.run("check").status, 0);
    }
};

QTEST_GUILESS_MAIN(BakeTest)
#include "BakeTest.moc"
