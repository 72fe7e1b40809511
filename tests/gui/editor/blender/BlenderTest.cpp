#include "core/blender/BlenderProgram.h"
#include "core/files/FileIo.h"
#include "core/programs/Programs.h"
#include "core/project/Converters.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"
#include "gui/editor/blender/MarkedModel.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Play.h"
#include "support/RunKiln.h"
#include "support/SceneText.h"

#include <QPushButton>
#include <QToolButton>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

const std::string oddFolder = "Jeu d'été #1 (100%)/игра/";

std::string pngOf(Qt::GlobalColor color)
{
    QImage image(2, 2, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

std::string ballOver(std::string_view id, int x)
{
    return objectText(id,
                      concat("Mesh.primitive = 'sphere'\nBody.kind = 'dynamic'\nTransform.position = [", x, ", 0, 5]"));
}

/// Loads models as a game does.
struct Shelf {
    TempFolder folder;
    Diagnostics diagnostics;
    ImportProcess importer;
    std::optional<AssetCache> assets;

    std::shared_ptr<const Model> load(Name path)
    {
        diagnostics.clear();
        assets.emplace(ProjectFiles(folder.path() / oddFolder), importer, diagnostics);
        return assets->modelNow(path, {"main.scene", 3}).data;
    }

    fs::path write(const std::string& name, std::string_view bytes) const
    {
        return folder.write(oddFolder + name, bytes);
    }
    std::string reports() const { return reported(diagnostics); }
};

/// Of the first texel of a node's base colour texture.
QColor colorOf(const Model& model, const std::string& node)
{
    const ModelPart& part = std::ranges::find(model.nodes, node, &ModelNode::name)->parts.at(0);
    const std::vector<std::uint8_t>& pixels = part.material->textures[BaseColorSlot].image->pixels;
    return {pixels[0], pixels[1], pixels[2]};
}

} // namespace

class BlenderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        installModules();
        qunsetenv("KILN_BLENDER");
        const Result<fs::path> blender = findBlender();
        VERIFY_OK(blender);
        m_blender = *blender;
        const Result<ProgramRun> run =
            runProgram({m_blender, "--background", "--factory-startup", "--python-exit-code", "1", "--python",
                        fs::absolute("make_samples.py"), "--", m_samples.path()},
                       std::chrono::seconds(120));
        VERIFY_OK(run);
        QVERIFY2(run->status == 0, run->output.c_str());
    }

    void cleanup()
    {
        qunsetenv("KILN_BLENDER");
        qunsetenv("KILN_BLENDER_TIMEOUT");
    }

    void eachSaveReachesTheSceneAndTheRunningGame()
    {
        EditorDriver editor;
        const std::string runs = editor.project.path() / "runs";
        useAsBlender(concat("echo \"$1\" >> '", runs, "'\nexec '", m_blender.string(), "' \"$@\""));
        editor.project.write(oddFolder + "project.kiln", "format = 1\n[window]\nwidth = 160\nheight = 120\n");
        editor.project.write(oddFolder + "main.scene", "format = 1\n[objects.eye]\nCamera = {}\n");
        QVERIFY(editor.window.files().open(editor.project.path() / oddFolder) && showActive(editor.window));
        QVERIFY(!editor.window.findChild<QAction*>("edit-in-blender")->isEnabled());

        // It is dropped from outside, and its copy is found in the cache.
        editor.workspace.placeModel(m_samples.path() / "crate.blend", {});
        QVERIFY(editor.waitUntilLoaded());
        QCOMPARE(editor.console(), ""s);
        const ObjectId crate = editor.workspace.activeObject();
        QCOMPARE(editor.own(crate, {"Mesh", "model"}), "\"models/crate.blend\""s);
        const auto corner = [&] {
            Stage& stage = editor.workspace.stage();
            return stage.extractor().boundsOf(stage.world().find(crate).slot()).max;
        };
        QVERIFY(near(corner(), {3, 1, 1})); // With its modifier, but neither its collider nor what is not rendered.
        QVERIFY(!exists(m_samples.path() / "ran"));
        QCOMPARE(editor.project.read(oddFolder + ".kiln/blender/.gitignore"), "*\n"s);

        QCOMPARE(editor.number("properties.health")->value(), 5.0);
        QCOMPARE(editor.own(crate, FieldKey::property("health")), "none"s);
        enter(editor.number("properties.weight"), "4");
        QCOMPARE(editor.own(crate, FieldKey::property("weight")), "4.0"s);
        click(editor.row("properties.weight")->findChild<QToolButton*>("revert"));
        QCOMPARE(editor.number("properties.weight")->value(), 2.5);
        editor.workspace.undo();
        QCOMPARE(editor.number("properties.weight")->value(), 4.0);

        editor.play.play();
        QVERIFY(editor.waitFor(GameProcess::State::Running));
        const auto running = [&](Name property) {
            const Record* values = editor.play.runningValues(crate);
            const Value* value = values ? values->find(FieldKey::property(property)) : nullptr;
            return value ? value->toml() : "none"s;
        };
        QTRY_COMPARE_WITH_TIMEOUT(running("health"), "5"s, patienceMs);
        QCOMPARE(running("loot"), "\"木\""s);

        VERIFY_OK(
            writeAtomically(editor.project.path() / oddFolder / "models/crate.blend", m_samples.read("taller.blend")));
        QTRY_COMPARE_WITH_TIMEOUT(running("health"), "8"s, patienceMs);
        QCOMPARE(running("weight"), "4.0"s);
        QTRY_VERIFY_WITH_TIMEOUT(near(corner(), {3, 1, 3}), patienceMs);
        editor.play.game().stop();
        QVERIFY(editor.waitFor(GameProcess::State::Stopped));
        QTRY_COMPARE_WITH_TIMEOUT(editor.number("properties.health")->value(), 8.0, patienceMs);
        QCOMPARE(editor.console(), ""s);
        QCOMPARE(editor.project.read("runs"), "--background\n--background\n"s);
    }

    void editInBlenderOpensTheFile()
    {
        EditorDriver editor;
        qputenv("KILN_BLENDER", "/no/blender");
        const fs::path file = editor.project.write("木 #1.blend", m_samples.read("crate.blend"));
        QVERIFY(editor.open("format = 1\n" + objectText("Crate", "Mesh.model = '木 #1.blend'")
                            + objectText("Box", "Mesh = {}")));
        VERIFY_CONTAINS(editor.console(), "main.scene:4: warning: 木 #1.blend: Blender was not found at '/no/blender'");
        editor.clickInTree("Box");
        QVERIFY(editor.row("editInBlender")->isHidden());
        editor.clickInTree("Crate");
        editor.trigger("edit-in-blender");
        VERIFY_CONTAINS(editor.console(), "\n木 #1.blend: Blender was not found");

        useAsBlender(concat("printf '%s|' \"$@\" > '", (editor.project.path() / "words").string(), "'"));
        editor.project.write("words", "");
        click(editor.control<QPushButton>("editInBlender"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.project.read("words"), concat("--disable-autoexec|", file.string(), '|'),
                                  patienceMs);
    }

    void texturesAreFoundAndFollowedAndTheCacheServesWithoutBlender()
    {
        Shelf shelf;
        const fs::path file = shelf.write("painted.blend", m_samples.read("painted.blend"));
        shelf.write("tex/木.png", pngOf(Qt::red));
        shelf.write("skins/wood.png", pngOf(Qt::green));
        std::shared_ptr<const Model> model = shelf.load("painted.blend");
        QVERIFY2(model, shelf.reports().c_str());
        QCOMPARE(colorOf(*model, "Box 0"), QColor(Qt::red));
        QCOMPARE(colorOf(*model, "Box 1"), QColor(Qt::green));
        QCOMPARE(colorOf(*model, "Box 2"), QColor(Qt::magenta));
        VERIFY_CONTAINS(shelf.reports(), "Wood.PNG' differs in letter case from the file used, 'skins/wood.png'");
        VERIFY_CONTAINS(shelf.reports(), "painted.blend: cannot use the texture '//rope.png': there is no such file");

        shelf.write("rope.png", pngOf(Qt::blue));
        shelf.assets->reloadChanged();
        shelf.assets->wait(std::chrono::milliseconds(patienceMs));
        QCOMPARE(colorOf(*shelf.assets->model("painted.blend", {}).data, "Box 2"), QColor(Qt::blue));

        qputenv("KILN_BLENDER", "/no/blender");
        fs::copy_file(file, file.parent_path() / "moved.blend");
        QVERIFY(shelf.load("moved.blend"));
        QVERIFY(shelf.reports().find("not found") == std::string::npos);

        shelf.write("tex/木.png", pngOf(Qt::yellow));
        model = shelf.load("painted.blend");
        QVERIFY(model);
        QCOMPARE(colorOf(*model, "Box 2"), QColor(Qt::blue));
        VERIFY_CONTAINS(shelf.reports(), "painted.blend: an earlier version is shown, because Blender was not found");
    }

    void blenderIsFoundByTheVariableOrTheChoiceOrThePath()
    {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", "/no/programs");
        const Result<fs::path> none = findBlender();
        qputenv("PATH", path);
        QVERIFY(!none);
        VERIFY_CONTAINS(none.error().message, "Blender was not found; install it");

        VERIFY_OK(chooseBlender("sh"));
        QCOMPARE(*findBlender(), findProgram("sh"));
        qputenv("KILN_BLENDER", m_blender.c_str());
        QCOMPARE(*findBlender(), m_blender);
        VERIFY_OK(chooseBlender(""));
    }

    void badFilesAreExplained()
    {
        Shelf shelf;
        for (const auto& [bytes, message] :
             {std::pair(m_samples.read("crate.blend").substr(0, 5000),
                        "Blender cannot read it, so it may be damaged: "),
              std::pair(""s, "this is not a Blender file"),
              std::pair("version https://git-lfs.github.com/spec/v1\n"s, "this only points to a file in Git LFS")}) {
            shelf.write("bad.blend", bytes);
            QVERIFY(!shelf.load("bad.blend"));
            VERIFY_CONTAINS(shelf.reports(), "main.scene:3: warning: bad.blend: "s + message);
        }
        shelf.write("main.scene", "format = 1\n[objects.a]\nMesh.model = 'bad.blend'\n");
        const Outcome checked = runKiln(shelf.folder.path() / oddFolder, {"check", "main.scene"});
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.errors, "main.scene:3: bad.blend: this only points");
    }

    void aBlenderThatFailsOrHangsIsExplained()
    {
        Shelf shelf;
        const fs::path file = shelf.write("a.blend", "BLENDER");
        useAsBlender("echo no Python; exit 1");
        QVERIFY(!shelf.load("a.blend"));
        VERIFY_CONTAINS(shelf.reports(), "made no model: no Python");

        qputenv("KILN_BLENDER_TIMEOUT", "1");
        useAsBlender("exec sleep 100");
        QVERIFY(!shelf.load("a.blend"));
        VERIFY_CONTAINS(shelf.reports(), "Blender did not end within 1 seconds");
        QCOMPARE(QDir(toQt(file.parent_path() / ".kiln/blender")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(),
                 0);

        // Closing the project does not wait for it.
        qunsetenv("KILN_BLENDER_TIMEOUT");
        const fs::path started = shelf.folder.path() / "started";
        useAsBlender(concat("touch '", started.string(), "'\nexec sleep 100"));
        shelf.assets.emplace(ProjectFiles(file.parent_path()), shelf.importer, shelf.diagnostics);
        shelf.assets->model("a.blend", {});
        QTRY_VERIFY_WITH_TIMEOUT(exists(started), patienceMs);
        QElapsedTimer clock;
        clock.start();
        shelf.assets.reset();
        QVERIFY(clock.elapsed() < 20000);
    }

    void aSaveDuringAConversionIsNotMissedAndOldVersionsGo()
    {
        // This Blender's model is its file's text after the first line. It saves the file when that says so.
        Shelf shelf;
        useAsBlender("shift 7\ntail -n +2 \"$1\" > \"$2/model.glb\"\n"
                     "echo '{\"error\": \"\", \"warnings\": [], \"needs\": []}' > \"$2/report.json\"\n"
                     "if grep -q again \"$1\"; then mv \"$1.next\" \"$1\"; fi");
        const ProjectFiles files(shelf.folder.path() / oddFolder);
        shelf.write("a.blend.next", "BLENDER\nnew");
        const fs::path file = shelf.write("a.blend", "BLENDER again\nold");
        QCOMPARE(*readBytes(*converted(files, file)), "new"s);
        for (int version = 0; version < 5; ++version) {
            shelf.write("a.blend", concat("BLENDER\n", version));
            QCOMPARE(*readBytes(*converted(files, file)), concat(version));
        }
        QCOMPARE(QDir(toQt(files.root() / ".kiln/blender")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 3);
    }

    void namesMarkColliders_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("body");
        QTest::newRow("triangles") << "-colonly" << "Body.kind = 'static'";
        QTest::newRow("mixed") << "-convcolonly" << "Body.kind = 'static'";
        QTest::newRow("dynamic") << "-colonly" << "Body = {kind = 'dynamic', lock_move = 'xyz', lock_turn = 'xyz'}";
    }

    void namesMarkColliders()
    {
        QFETCH(QString, ending);
        QFETCH(QString, body);
        Play play(objectText("steps", "Mesh.model = 'a.gltf'\n" + body.toStdString()) + ballOver("a", 0)
                      + ballOver("b", 4) + ballOver("c", 8) + ballOver("d", 12),
                  {{"a.gltf", stepsGltf(ending.toStdString())}});
        play.run(120);
        QVERIFY(near(play.position("a"), {0, 0, 1.5}, 0.1f));
        QVERIFY(play.position("b").z < -5);
        QVERIFY(near(play.position("c"), {8, 0, 3.5}, 0.1f));
        QVERIFY(near(play.position("d"), {12, 0, 4.5}, 0.1f));
        play.game().stage().loadAll();
        QVERIFY(near(play.game().stage().extractor().boundsOf(play.object("steps").slot()).max, {5, 1, 2}));
        QCOMPARE(play.reports(), ""s);
    }

    void partsKeepTheirRolesAndTheirProperties()
    {
        // The model's root is called "a" too, after its file.
        const std::string model = cubesGltf("0, 1, 2", R"({"name": "a", "mesh": 0, "extras": {"n": 1}},
            {"name": "a", "mesh": 0, "extras": {"n": 2}}, {"name": "Room-colonly", "mesh": 0})");
        const std::string part = "parent = 'whole'\nMesh.model = 'a.gltf'\n";
        Play play(objectText("whole", "Body.shape = 'compound'")
                      + objectText("seen", part + "Mesh.part = 'a#3'\nTransform.position = [8, 0, 0]")
                      + objectText("room", part + "Mesh.part = 'Room-colonly'\nTransform.scale = [3, 3, 7]")
                      + ballOver("inside", 0) + ballOver("beside", 8),
                  {{"a.gltf", model}});
        play.run(150);
        QVERIFY(near(play.position("inside"), {0, 0, -6.5}, 0.2f));
        QVERIFY(play.position("beside").z < -5);
        QCOMPARE(play.property("seen", "n"), "2"s);
    }

    void extrasBecomePropertiesBeforeLogicRuns()
    {
        const std::string model = "Mesh.model = 'chest.gltf'\n";
        Play play(objectText("plain", model, "property gold = 99\nwhen locked -> Property(name: \"hits\", add: 1)")
                      + objectText("own", model + "properties.gold = 2")
                      + objectText("lid", model + "Mesh.part = 'Lid'")
                      + objectText("maker", "", "when Always() -> AddObject(prefab: \"c.prefab\")"),
                  {{"chest.gltf", chestGltf(7)}, {"c.prefab", objectText("made", model)}});
        play.run(1);
        QCOMPARE(play.reports(), ""s);
        QCOMPARE(play.property("plain", "gold"), "7"s);
        QCOMPARE(play.property("plain", "hits"), "1"s);
        QCOMPARE(play.property("plain", "hinge_y"), "0.5"s);
        for (const char* name : {"_ui", "addon", "stray"})
            QCOMPARE(play.property("plain", name), "none"s);
        QCOMPARE(play.property("own", "gold"), "2"s);
        QCOMPARE(play.property("lid", "gold"), "1"s);
        QCOMPARE(play.property("lid", "hits"), "none"s);
        QCOMPARE(play.property("made#1", "gold"), "7"s);

        play.game().stage().loadAll();
        const fs::path file = play.folder.write("chest.gltf", chestGltf(30));
        fs::last_write_time(file, fs::last_write_time(file) + std::chrono::seconds(1));
        play.game().stage().reloadChanged();
        play.game().stage().loadAll();
        play.run(1);
        QCOMPARE(play.property("plain", "gold"), "30"s);
        QCOMPARE(play.property("plain", "hits"), "1"s);
        QCOMPARE(play.property("own", "gold"), "2"s);
        play.game().post(SetField{"own", FieldKey::property("gold"), std::nullopt});
        QCOMPARE(play.property("own", "gold"), "30"s);
    }

private:
    void useAsBlender(const std::string& script) const
    {
        const fs::path program = m_samples.write("blender", "#!/bin/sh\n" + script + '\n');
        fs::permissions(program, fs::perms::owner_all);
        qputenv("KILN_BLENDER", program.c_str());
    }

    TempFolder m_samples;
    fs::path m_blender;
};

EDITOR_TEST_MAIN(BlenderTest)
#include "BlenderTest.moc"
