#include "game/Game.h"
#include "core/components/Transform.h"
#include "core/formats/InputFile.h"
#include "game/GameModule.h"
#include "game/StateReport.h"
#include "game/TickClock.h"
#include "game/draw/DeformedBounds.h"
#include "import/ImportProcess.h"
#include "support/Check.h"
#include "support/Scenes.h"
#include "support/TempFolder.h"
#include "support/TinyModels.h"

using namespace kiln;
using namespace kiln::test;

namespace {

struct Fixture {
    explicit Fixture(std::string_view scene)
        : game({ProjectFiles(folder.path()), sceneFrom(scene)}, importer, diagnostics, {.seed = 1})
    {}

    const DrawList& loaded()
    {
        game.stage().loadAll();
        return extractor.drawList();
    }

    const MaterialData& materialOf(ObjectId id)
    {
        loaded();
        return *extractor.materialOf(game.world().find(id).slot());
    }

    TempFolder folder;
    ImportProcess importer;
    Diagnostics diagnostics;
    Game game;
    Extractor& extractor = game.stage().extractor();
};

int count(const ChangeSet& changes, ChangeSet::Reader& reader)
{
    int total = 0;
    changes.drain(reader, [&total](Slot) { ++total; });
    return total;
}

constexpr const char* walker = R"(
[objects.cube]
Mesh.primitive = "cube"
properties.n = 0
logic = '''
when Keyboard(key: "Space") -> Property(name: "n", add: 1), Motion(move: [0, 6, 0])
when Message(subject: "bonus") -> Property(name: "n", add: 100)
'''
)";

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installGameModule(); }
    void aTapBetweenTicksCountsForOneTick()
    {
        Fixture f(walker);
        f.game.post(KeyEvent{*parseKey("Space"), true});
        f.game.post(KeyEvent{*parseKey("Space"), false});
        for (int i = 0; i < 3; ++i)
            f.game.tick();
        QVERIFY(near(f.game.world().find("cube").read<Transform>().position, {0, 0.1, 0}));
        QVERIFY(f.game.document().scene().find("cube")->valueOf(FieldKey::property("n")) == Value(0));
    }

    void aRecordingReplaysToTheSameState()
    {
        Fixture first(walker);
        first.game.startRecording();
        const std::vector<InputEvent> events{KeyEvent{*parseKey("Space"), true}, Message{"bonus"},
                                             Edit(SetField{"cube", {"Transform", "rotation"}, glm::vec3(0, 0, 33.3f)}),
                                             KeyEvent{*parseKey("Space"), false}};
        for (const InputEvent& event : events) {
            first.game.post(event);
            first.game.tick();
            first.game.tick();
        }
        const auto script = parseInputFile(inputFileText(first.game.recording()), "recording");
        VERIFY_OK(script);

        Fixture second(walker);
        while (second.game.ticks() < first.game.ticks()) {
            for (const TimedEvent& each : *script) {
                if (each.tick == second.game.ticks() + 1)
                    second.game.post(each.event);
            }
            second.game.tick();
        }
        VERIFY_CONTAINS(stateReport(first.game, {}), R"("n":101)");
        QCOMPARE(stateReport(second.game, {}), stateReport(first.game, {}));
    }

    void theClockKeepsPaceButDropsLongStalls()
    {
        TickClock clock;
        QCOMPARE(clock.advance(2.5 / 60), 2);
        QCOMPARE(clock.blend(), 0.5f);
        QCOMPARE(clock.advance(0.75 / 60), 1);
        QCOMPARE(clock.advance(10), TickClock::maxTicksPerFrame);
        QCOMPARE(clock.advance(10, true), TickClock::maxSharedTicksPerFrame);
        QCOMPARE(clock.advance(0), 0);
    }

    void drawingBlendsBetweenTicks()
    {
        Fixture f("[objects.arm]\nlogic = 'when Always() -> Motion(move: [60, 0, 0])'\n"
                  "[objects.hand]\nparent = 'arm'\nMesh = {}\nTransform.position = [0, 1, 0]");
        for (int i = 0; i < 2; ++i) {
            f.extractor.beginTick();
            f.game.tick();
        }
        QVERIFY(near(f.extractor.extract(0, 0.25f).items[0].transform[3], {1.25, 1, 0}));
        QVERIFY(near(f.extractor.extract(0, 1).items[0].bounds.max, {2.5, 1.5, 0.5}));
    }

    void onlyWhatChangedIsTouched()
    {
        Fixture f("[objects.a]\nMesh = {}\n[objects.b]\nMesh = {}\n[objects.c]\nparent = 'b'\nMesh = {}");
        ChangeSet::Reader moved;
        ChangeSet::Reader replaced;
        const auto touched = [&] {
            return std::pair(count(f.loaded().moved, moved), count(f.loaded().replaced, replaced));
        };
        QCOMPARE(touched(), std::pair(3, 3));
        QCOMPARE(touched(), std::pair(0, 0));
        f.game.post(SetField{"b", {"Transform", "scale"}, glm::vec3(2)});
        QCOMPARE(touched(), std::pair(2, 0));
        f.game.post(SetField{"a", {"Material", "metallic"}, 1});
        QCOMPARE(touched(), std::pair(0, 1));
        f.game.post(RemoveObject{"b"});
        QCOMPARE(touched(), std::pair(0, 2));
        QCOMPARE(f.extractor.bounds().max.x, 0.5f);
    }

    void overridesChangeOnlyTheirFieldsAndObject()
    {
        Fixture f("[objects.a]\nMesh.material = 'm.material'\nMaterial.metallic = 0\n[objects.b]\nMesh.material = "
                  "'m.material'");
        f.folder.write("m.material", "metallic = 1\nroughness = 0.25");
        QCOMPARE(f.materialOf("a").surface.metallic, 0.0f);
        QCOMPARE(f.materialOf("a").surface.roughness, 0.25f);
        QCOMPARE(f.materialOf("b").surface.metallic, 1.0f);

        f.game.post(SetMaterialField{"m.material", FieldKey::bare("roughness"), 0.75});
        QCOMPARE(f.materialOf("a").surface.roughness, 0.75f);
        f.game.post(SetField{"a", {"Material", "metallic"}, {}});
        QCOMPARE(f.materialOf("a").surface.metallic, 1.0f);
        QCOMPARE(reported(f.diagnostics), "");
    }

    void equalMaterialsAreSharedUntilOneChanges()
    {
        Fixture fixture("[objects.a]\nMesh = {}\nMaterial.roughness = 0.25\n"
                        "[objects.b]\nMesh = {}\nMaterial.roughness = 0.25\n");
        QCOMPARE(&fixture.materialOf("a"), &fixture.materialOf("b"));
        fixture.game.world().find("a").set({"Material", "roughness"}, 0.75);
        QCOMPARE(fixture.materialOf("a").surface.roughness, 0.75f);
        QCOMPARE(fixture.materialOf("b").surface.roughness, 0.25f);
    }

    void aMeshMayKeepAllItsTriangles()
    {
        Fixture fixture("[objects.a]\nMesh = {}\n");
        QVERIFY(fixture.loaded().items.at(0).maySimplify);
        fixture.game.world().find("a").set({"Mesh", "simplify"}, false);
        QVERIFY(!fixture.loaded().items.at(0).maySimplify);
    }

    void theFirstCameraAndEnvironmentCount()
    {
        Fixture f("[objects.a]\nCamera.fov = 30\nEnvironment.ambient = 1\nTransform.scale = [3, 3, 3]\n"
                  "[objects.b]\nCamera.fov = 50\nEnvironment.ambient = 0");
        QCOMPARE(f.loaded().ambient.r, 1.0f);
        QVERIFY(f.extractor.cameraView()->toWorld == glm::mat4(1));
        f.game.post(MoveObject{"b", {}, "a"});
        QCOMPARE(f.loaded().ambient.r, 0.0f);
        QCOMPARE(f.extractor.cameraView()->fov, 50.0f);
    }

    void aModelLoadsInTheBackgroundOnceAndPlays()
    {
        Fixture f("[objects.a]\nMesh.model = 't.gltf'\nAnimation.speed = 2\n[objects.b]\nMesh.model = 't.gltf'");
        f.folder.write("t.gltf", risingTriangleGltf);
        QVERIFY(f.extractor.extract().items.empty());
        QCOMPARE(f.game.stage().assets().loading().size(), 1U);
        const DrawList& list = f.loaded();
        QCOMPARE(list.items.at(0).mesh, list.items.at(1).mesh);

        for (int i = 0; i < 45; ++i)
            f.game.tick();
        f.loaded();
        QVERIFY(near(f.extractor.boundsOf(f.game.world().find("a").slot()).max, {1, 0, 2.5})); // Looped once.
        QVERIFY(near(f.extractor.boundsOf(f.game.world().find("b").slot()).max, {1, 0, 2}));

        f.game.post(SetField{"a", {"Animation", "clip"}, "Fall"});
        f.loaded();
        VERIFY_CONTAINS(reported(f.diagnostics), "no animation called 'Fall'; it has Rise");
    }

    void missingFilesGetPlaceholdersUntilTheyAppear()
    {
        Fixture f("[objects.a]\nMesh.model = 't.obj'\n[objects.b]\nMesh.material = 'm.material'\n"
                  "[objects.c]\nMesh = {}\nMaterial.base_color_texture = 'wood.png'");
        QVERIFY(f.materialOf("a").broken);
        QVERIFY(f.materialOf("b").broken);
        QCOMPARE(f.materialOf("c").textures[BaseColorSlot].image->pixels, Image::placeholder().pixels);
        QCOMPARE(reported(f.diagnostics), "main.scene:2: warning: t.obj: there is no such file\n"
                                          "main.scene:4: warning: m.material: there is no such file\n"
                                          "main.scene:7: warning: wood.png: there is no such file\n");

        f.folder.write("t.obj", triangleObj);
        f.folder.write("m.material", "format = 1");
        QImage wood(3, 2, QImage::Format_RGB32);
        wood.fill(Qt::darkYellow);
        wood.save(QString::fromStdString((f.folder.path() / "wood.png").string()));
        f.game.stage().reloadChanged();
        QVERIFY(!f.materialOf("a").broken);
        QVERIFY(!f.materialOf("b").broken);
        QCOMPARE(f.materialOf("c").textures[BaseColorSlot].image->width, 3);
    }

    void deformedBoundsHoldEveryVertex()
    {
        MeshData mesh;
        mesh.positions = {{0, 0, 0}, {1, 0, 0}};
        mesh.joints[0] = {{0, 0, 0, 0}, {1, 0, 0, 0}};
        mesh.weights[0] = {{1, 0, 0, 0}, {1, 0, 0, 0}};
        mesh.morphTargets = {{{{0, 0, 0}, {0, 0, 2}}}};
        const Deformation pose{{glm::mat4(1), Transform{.position = {0, 5, 0}}.matrix()}, {-0.5f}};
        const Bounds bounds = DeformedBounds(mesh).of(pose);
        QVERIFY(near(bounds.min, {0, 0, -1}));
        QVERIFY(near(bounds.max, {1, 5, 0}));
    }
};

QTEST_GUILESS_MAIN(GameTest)
#include "GameTest.moc"
