#include "core/files/FileIo.h"
#include "core/scene/History.h"
#include "game/draw/Stage.h"
#include "gui/editor/assets/AssetCommands.h"
#include "gui/editor/assets/ProjectIndex.h"
#include "gui/editor/content/Prefabs.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/project/Gestures.h"
#include "gui/editor/viewport/Viewport.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TinyModels.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

const FieldKey nameKey = FieldKey::bare("name");
const FieldKey textureKey{"Material", "base_color_texture"};
const FieldKey colorKey{"Material", "base_color"};

constexpr const char* woodenScene = "format = 1\n\n[objects.box]\nname = \"Box\"\nMesh.primitive = \"cube\"\n"
                                    "Material.base_color_texture = \"wood.png\"\n";
constexpr const char* chestPrefab = "format = 1\n\n[objects.chest]\nname = \"Chest\"\nMesh.primitive = \"cube\"\n\n"
                                    "[objects.hinge]\nparent = \"chest\"\nTransform.position = [0, 0, 2]\n\n"
                                    "[objects.lid]\nname = \"Lid\"\nparent = \"chest\"\nMesh.primitive = \"cube\"\n";
constexpr const char* chestsScene = "format = 1\n\n[objects.a]\nname = \"A\"\nprefab = \"chest.prefab\"\n\n"
                                    "[objects.b]\nname = \"B\"\nprefab = \"chest.prefab\"\n";

void writeImage(const TempFolder& folder, const std::string& name, const QColor& color)
{
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(color);
    image.save(toQt(folder.write(name, "")));
}

QColor middleOfPicture(const EditorDriver& editor, const QString& name)
{
    return findAsset(editor, name).data(Qt::DecorationRole).value<QIcon>().pixmap(64).toImage().pixelColor(32, 32);
}

/// Whether a ProjectIndex has written down what a file of that name holds.
bool isContentRemembered(std::string_view name)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/contents");
    return std::ranges::any_of(folder.entryInfoList({"*.json"}), [name](const QFileInfo& file) {
        return readBytes(toPath(file.filePath()))->find(name) != std::string::npos;
    });
}

AssetCommands& commandsOf(const EditorDriver& editor)
{
    return *editor.window.findChild<AssetCommands*>();
}

std::string drawnColor(EditorDriver& editor, ObjectId id)
{
    const std::optional<Value> color = editor.workspace.stage().world().find(id).get(colorKey);
    return color ? color->toml() : "none";
}

} // namespace

class AssetsTest : public QObject {
    Q_OBJECT

private slots:
    void listsFiltersAndPicturesEveryFile()
    {
        EditorDriver editor;
        writeImage(editor.project, "wood.png", Qt::red);
        editor.project.write("notes.txt", "");
        editor.project.write("green.material",
                             "format = 1\nbase_color = [0, 1, 0, 1]\nnormal_texture = \"gone.png\"\n");
        QVERIFY(editor.open(woodenScene));
        QTRY_COMPARE(listedAssets(editor).join(' '), "main.scene green.material wood.png notes.txt project.kiln");
        QTRY_COMPARE_WITH_TIMEOUT(middleOfPicture(editor, "wood.png"), QColor(Qt::red), patienceMs);

        auto* filter = editor.window.findChild<QComboBox*>("assetFilter");
        for (const auto& [choice, names] :
             {std::pair("Images", "wood.png"), {"Unused", "green.material"}, {"Missing", "gone.png"}}) {
            choose(filter, choice);
            QCOMPARE(listedAssets(editor).join(' '), names);
        }
        choose(filter, "All files");
        editor.project.write("green.material", "format = 1\nbase_color = [0, 1, 0, 1]\n");
        const auto isGreen = [&] {
            const QColor color = middleOfPicture(editor, "green.material");
            return color.green() > 100 && color.red() < 90;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isGreen(), 30000);

        enter(editor.window.findChild<QLineEdit*>("assetSearch"), "WOO");
        clickAsset(editor, "wood.png");
        auto* uses = editor.window.findChild<QListWidget*>("usedBy");
        QCOMPARE(uses->item(0)->text(), "main.scene:6");
        click(uses->viewport(), uses->visualItemRect(uses->item(0)).center());
        QCOMPARE(editor.workspace.activeObject().text(), "box"s);

        const Answer cancel("Cancel");
        clickAsset(editor, "wood.png");
        press(Qt::Key_Delete);
        VERIFY_CONTAINS(cancel.question(), "It is used by main.scene");
        QVERIFY(editor.workspace.scene().find("box") && fs::exists(editor.project.path() / "wood.png"));
    }

    void aSceneThatHasNoFileYetIsNotListedAsOne()
    {
        EditorDriver editor;
        writeImage(editor.project, "wood.png", Qt::red);
        writeImage(editor.project, "spare.png", Qt::blue);
        QVERIFY(editor.open("format = 1\n"));
        editor.workspace.newScene();
        editor.workspace.apply("Add", {AddObjects{{{"new", {}, {{textureKey, "wood.png"}}}}}});
        clickAsset(editor, "wood.png");
        QCOMPARE(editor.window.findChild<QListWidget*>("usedBy")->item(0)->text(), "Untitled");
        choose(editor.window.findChild<QComboBox*>("assetFilter"), "Unused");
        QCOMPARE(listedAssets(editor).join(' '), "spare.png");
    }

    void filesAreDroppedOnObjectsAndOnFields()
    {
        EditorDriver editor;
        writeImage(editor.project, "wood.png", Qt::red);
        writeImage(editor.project, "bumps.png", Qt::blue);
        editor.project.write("spin.logic", "when Always() -> Motion(turn: [0, 0, 9])\n");
        QVERIFY(editor.open(woodenScene));
        dropAsset(editor, "spin.logic", editor.window.findChild<Viewport*>());
        QCOMPARE(editor.own("box", FieldKey::bare("logic_sets")), "[\"spin.logic\"]"s);
        dropAsset(editor, "spin.logic", editor.row("Material.normal_texture"));
        QCOMPARE(editor.own("box", {"Material", "normal_texture"}), "none"s);
        dropAsset(editor, "bumps.png", editor.row("Material.normal_texture"));
        QCOMPARE(editor.own("box", {"Material", "normal_texture"}), "\"bumps.png\""s);
    }

    void aSoundIsHeardUntilItEndsOrIsStopped()
    {
        qputenv("ALSOFT_DRIVERS", "null");
        EditorDriver editor;
        fs::copy("../../../../assets/templates/platformer/sounds", editor.project.path());
        QVERIFY(editor.open("format = 1\n"));
        commandsOf(editor).activate("music.ogg");
        QVERIFY(commandsOf(editor).isPlayingSound());
        commandsOf(editor).activate("music.ogg");
        QVERIFY(!commandsOf(editor).isPlayingSound());
        commandsOf(editor).activate("coin.ogg");
        QVERIFY(commandsOf(editor).isPlayingSound());
        QTRY_VERIFY(!commandsOf(editor).isPlayingSound());
        QCOMPARE(editor.console(), ""s);
    }

    void aMoveUpdatesEveryUserAndKeepsEditsAndHistory()
    {
        EditorDriver editor;
        writeImage(editor.project, "wood.png", Qt::red);
        editor.project.write("oak.material", "format = 1\nbase_color_texture = 'wood.png' # Mine.\n");
        QVERIFY(editor.open(woodenScene));
        Workspace& workspace = editor.workspace;
        workspace.apply("Saved", {SetField{"box", {"Material", "metallic"}, 1.0}});
        VERIFY_OK(workspace.save());
        workspace.apply("Remove", {SetField{"box", textureKey, {}}});
        workspace.apply("Add", {AddObjects{{{"new", {}, {{textureKey, "wood.png"}}}}},
                                SetMaterialField{"oak.material", FieldKey::bare("roughness"), 0.25}});
        workspace.apply("Undone", {SetField{"new", {"Material", "normal_texture"}, "wood.png"}});
        workspace.undo();

        clickAsset(editor, "wood.png");
        const InDialog path("art/pine.png");
        press(Qt::Key_F2);
        QVERIFY(fs::exists(editor.project.path() / "art/pine.png"));
        QCOMPARE(editor.project.read("oak.material"), "format = 1\nbase_color_texture = 'art/pine.png' # Mine.\n"s);
        VERIFY_CONTAINS(editor.project.read("main.scene"), "\"art/pine.png\"");
        QVERIFY(workspace.isModified() && workspace.changedOnDisk().empty());
        QCOMPARE(editor.own("new", textureKey), "\"art/pine.png\""s);
        VERIFY_CONTAINS(workspace.document().unsavedFiles().at("oak.material"), "roughness = 0.25");

        workspace.redo();
        QCOMPARE(editor.own("new", {"Material", "normal_texture"}), "\"art/pine.png\""s);
        for (int step = 0; step < 3; ++step)
            workspace.undo();
        QVERIFY(!workspace.isModified());
        QCOMPARE(editor.own("box", textureKey), "\"art/pine.png\""s);
        workspace.undo();
        QCOMPARE(editor.own("box", {"Material", "metallic"}), "none"s);

        QVERIFY(commandsOf(editor).move("main.scene", "levels/one.scene"));
        QCOMPARE(workspace.scene().file, "levels/one.scene"s);
        VERIFY_CONTAINS(editor.project.read("project.kiln"), "start_scene = \"levels/one.scene\"");
        QVERIFY(workspace.isModified() && workspace.history().canRedo() && editor.waitUntilLoaded());
        QCOMPARE(editor.console(), ""s);
    }

    void aFileMovedOutsideIsFoundAgainByItsContent()
    {
        const TempFolder project;
        project.write("project.kiln", "format = 1\n");
        project.write("main.scene", woodenScene);
        writeImage(project, "wood.png", Qt::red);
        writeImage(project, "another.png", Qt::blue);
        {
            EditorDriver earlier;
            QVERIFY(earlier.window.files().open(project.path()));
            QTRY_VERIFY_WITH_TIMEOUT(isContentRemembered("another.png"), patienceMs);
        }
        fs::rename(project.path() / "wood.png", project.path() / "timber.png");

        EditorDriver editor;
        QVERIFY(editor.window.files().open(project.path()) && showActive(editor.window) && editor.waitUntilLoaded());
        VERIFY_CONTAINS(editor.console(), "wood.png");
        editor.workspace.apply("Rename", {SetField{"box", nameKey, "Crate"}});
        VERIFY_OK(editor.workspace.save());
        VERIFY_CONTAINS(project.read("main.scene"), "\"wood.png\"");

        auto* relink = editor.window.findChild<QPushButton*>("relink");
        QTRY_VERIFY(relink->isVisible());
        click(relink);
        QCOMPARE(editor.own("box", textureKey), "\"timber.png\""s);
        QTRY_VERIFY(!relink->isVisible());
        QVERIFY(editor.waitUntilLoaded());
        QCOMPARE(editor.console(), ""s);
    }

    void theCommandMovesFoldersModulesAndIncludes()
    {
        const TempFolder project;
        project.write("project.kiln", "format = 1\nstart_scene = \"main.scene\"\n");
        project.write("main.scene", "format = 1\n[objects.a]\nMesh.model = \"m/tri.obj\"\nHud.source = \"ui/hud.qml\"\n"
                                    "logic = \"when Always() run Python(function: \\\"brain.think\\\")\"\n");
        project.write("m/tri.obj", "mtllib tri.mtl\n"s + triangleObj);
        project.write("m/tri.mtl", "newmtl a\nmap_Kd -s 1 1 1 ..\\art\\Wood.PNG\n");
        project.write("ui/hud.qml", "import QtQuick 2.15\nImage { source: '../art/wood.png' }\n");
        project.write("fx/a.frag", "#include \"noise.glsl\"\n");
        project.write("fx/noise.glsl", "");
        project.write("brain.py", "def think(owner):\n    pass\n");
        writeImage(project, "art/wood.png", Qt::red);
        const auto move = [&](const QString& from, const QString& to) {
            return runKiln(project.path(), {"mv", from, to});
        };

        QCOMPARE(move("art", "pictures").output, "m/tri.mtl\nui/hud.qml\n"s);
        VERIFY_CONTAINS(project.read("m/tri.mtl"), "-s 1 1 1 ../pictures/wood.png\n");
        QCOMPARE(move("ui/hud.qml", ".").status, 0);
        VERIFY_CONTAINS(project.read("hud.qml"), "'pictures/wood.png'");
        QCOMPARE(move("brain.py", "scripts/ai/mind.py").status, 0);
        VERIFY_CONTAINS(project.read("main.scene"), "\\\"ai.mind.think\\\"");
        QCOMPARE(move("fx/noise.glsl", "lib/").status, 0);
        QCOMPARE(project.read("fx/a.frag"), "#include \"../lib/noise.glsl\"\n"s);

        const std::string before = project.read("m/tri.mtl");
        VERIFY_CONTAINS(move("pictures/wood.png", "d'or.png").errors, "hud.qml:2: the new name has an apostrophe");
        VERIFY_CONTAINS(move("pictures/wood.png", "wood.jpg").errors, "has to end in .png");
        VERIFY_CONTAINS(move("hud.qml", "../out.qml").errors, "inside the project");
        VERIFY_CONTAINS(move("m", "m/below").errors, "into itself");
        VERIFY_CONTAINS(move("m/tri.obj", "m/tri.obj").errors, "already");
        VERIFY_CONTAINS(move("pictures/wood.png", "hud.qml/wood.png").errors, "cannot be moved");
        QCOMPARE(project.read("m/tri.mtl"), before);
    }

    void whatNamesAnObjectFollowsItsNewName()
    {
        EditorDriver editor;
        editor.project.write("guard.logic", "when Always() -> TrackTo(object: \"Player\") # Player\n");
        editor.project.write("cheat.py", "hero = 'Player'\n");
        const std::string text =
            "format = 1\n[objects.p]\nname = \"Player\"\n[objects.eye]\nlogic_sets = [\"kiln:follow_camera.logic\"]\n"
            "[objects.bar]\nLabel.object = \"Player\"\nLabel.text = \"Player\"\n"
            "logic = 'when object(\"Player\").hp < 1 -> Message(subject: \"Player\", to: \"Player\")'\n";
        QVERIFY(editor.open(text));
        editor.clickInTree("Player");
        enter(editor.control<QLineEdit>("name"), "Fox");
        QCOMPARE(editor.own("bar", {"Label", "object"}) + editor.own("bar", {"Label", "text"}), "\"Fox\"\"Player\""s);
        QCOMPARE(editor.workspace.scene().find("bar")->valueOf(FieldKey::bare("logic"))->get<std::string>(),
                 "when object(\"Fox\").hp < 1 -> Message(subject: \"Player\", to: \"Fox\")"s);
        QCOMPARE(editor.own("eye", FieldKey::property("follow")), "\"Fox\""s);
        QCOMPARE(*editor.workspace.document().text("guard.logic"),
                 "when Always() -> TrackTo(object: \"Fox\") # Player\n"s);
        VERIFY_CONTAINS(editor.console(), "cheat.py:1");
        editor.workspace.undo();
        QVERIFY(editor.workspace.document().unsavedFiles().empty());
    }

    void aPropertyIsRenamedInTheWholeProject()
    {
        EditorDriver editor;
        editor.project.write("foe.prefab", "format = 1\n[objects.foe]\nproperties.range = 1\n");
        QVERIFY(editor.open("format = 1\n[objects.p]\nname = \"P\"\nproperties.range = 3\nproperties.points = 1\n"
                            "Label.property = \"range\"\nlogic_sets = [\"kiln:pickup.logic\"]\n"
                            "logic = 'when range > Light.range -> Property(name: \"range\", add: self.range)'\n"));
        editor.clickInTree("P");
        const auto rename = [&](const QString& name) {
            const InDialog answer(name);
            for (QAction* action : editor.row("properties.range")->findChild<QMenu*>()->actions()) {
                if (action->text() == "Rename…")
                    action->trigger();
            }
        };
        rename("points");
        const Answer refusal("OK");
        QTRY_VERIFY(refusal.question().find("already") != std::string::npos);
        QVERIFY(!editor.workspace.isModified());

        rename("reach");
        QCOMPARE(editor.own("p", FieldKey::property("reach")) + editor.own("p", FieldKey::property("range")), "3none"s);
        QCOMPARE(editor.own("p", {"Label", "property"}), "\"reach\""s);
        QCOMPARE(editor.workspace.scene().find("p")->valueOf(FieldKey::bare("logic"))->get<std::string>(),
                 "when reach > Light.range -> Property(name: \"reach\", add: self.reach)"s);
        VERIFY_OK(editor.workspace.save());
        VERIFY_CONTAINS(editor.project.read("foe.prefab"), "properties.reach = 1");
    }

    void overridesSurviveChangesToThePrefab()
    {
        EditorDriver editor;
        const fs::path prefab = editor.project.write("chest.prefab", chestPrefab);
        QVERIFY(editor.open(chestsScene));
        Workspace& workspace = editor.workspace;
        editor.clickInTree("A");
        click(editor.row("prefabParts"));
        editor.clickInTree("Lid");
        const ObjectId lid = workspace.activeObject();
        workspace.apply("Change", {SetField{lid, colorKey, glm::vec4(1, 0, 0, 1)}, AddObjects{{{"knob", lid}}}});

        QVERIFY(editor.window.files().open(prefab));
        workspace.apply("Change", {SetField{"lid", nameKey, "Top"}, MoveObject{"lid", "hinge", {}}});
        editor.trigger("next-tab");
        World& world = workspace.stage().world();
        QCOMPARE(workspace.scene().find(lid)->label(), "Top"s);
        QCOMPARE(drawnColor(editor, lid), "[1, 0, 0, 1]"s);
        QCOMPARE(world.worldMatrix(world.find("knob").slot())[3].z, 2.0f);
        workspace.select({lid});
        QCOMPARE(editor.window.findChild<Viewport*>()->gizmo()->origin.z, 2.0f);

        editor.trigger("next-tab");
        workspace.apply("Delete", {RemoveObject{"lid"}});
        editor.trigger("next-tab");
        VERIFY_CONTAINS(editor.console(), "this override is kept but has no effect");
        VERIFY_OK(workspace.save());
        VERIFY_CONTAINS(editor.project.read("main.scene"), "Material.base_color = [1, 0, 0]");
        VERIFY_CONTAINS(editor.project.read("main.scene"), "[objects.knob]");
    }

    void oneOverrideIsAppliedToAllInstancesAndCanBeUndone()
    {
        EditorDriver editor;
        editor.project.write("chest.prefab", chestPrefab);
        QVERIFY(editor.open(chestsScene + "Material.base_color = [0, 0, 1, 1]\nMaterial.metallic = 1\n"s));
        editor.clickInTree("B");
        QWidget* row = editor.row("Material.base_color");
        QVERIFY(row->findChild<QLabel*>()->property("overridden").toBool());
        QContextMenuEvent request(QContextMenuEvent::Mouse, {5, 5}, row->mapToGlobal({5, 5}));
        QApplication::sendEvent(row, &request);
        pick("Apply to Prefab");
        QCOMPARE(drawnColor(editor, "a"), "[0, 0, 1, 1]"s);
        QCOMPARE(editor.own("b", colorKey) + editor.own("b", {"Material", "metallic"}), "none1.0"s);
        QVERIFY(editor.workspace.changedOnDisk().empty());
        QCOMPARE(editor.project.read("chest.prefab"), std::string(chestPrefab));

        editor.workspace.undo();
        QCOMPARE(drawnColor(editor, "a"), "none"s);
        editor.workspace.redo();
        click(editor.row("revertOverrides"));
        QCOMPARE(editor.own("b", {"Material", "metallic"}) + editor.own("b", nameKey), "none\"B\""s);
        VERIFY_OK(editor.workspace.save());
        VERIFY_CONTAINS(editor.project.read("chest.prefab"), "Material.base_color = [0, 0, 1]");
    }

    void whatWasAppliedIsSavedBeforeAnotherTabIsShownAndAllTabsCountAsUsers()
    {
        EditorDriver editor;
        editor.project.write("chest.prefab", chestPrefab);
        QVERIFY(editor.open(chestsScene));
        editor.workspace.apply("Apply", {SetFileText{"chest.prefab", chestPrefab + "tags = [\"applied\"]\n"s}});
        const Answer agreement("Enter");
        QVERIFY(editor.window.files().open(editor.project.path() / "chest.prefab"));
        VERIFY_CONTAINS(agreement.question(), "first?");
        VERIFY_CONTAINS(editor.project.read("chest.prefab"), "applied");

        editor.workspace.newScene();
        const ObjectId first = editor.workspace.scene().children({}).front();
        editor.workspace.apply("Use", {SetField{first, {"Mesh", "material"}, "wood.material"}});
        editor.workspace.showTab(0);
        editor.project.write("wood.material", "format = 1\n");
        clickAsset(editor, "wood.material");
        QTRY_COMPARE(editor.window.findChild<QListWidget*>("usedBy")->count(), 1);
    }

    void variantsAndGroupsAreMade()
    {
        EditorDriver editor;
        editor.project.write("chest.prefab", chestPrefab);
        QVERIFY(editor.open(chestsScene + "Transform.position = [4, 0, 0]\n"s));
        Workspace& workspace = editor.workspace;
        workspace.select({"a", "b"});
        editor.trigger("prefab");
        const ObjectId group = workspace.activeObject();
        QCOMPARE(workspace.scene().size(), 1U);
        QCOMPARE(editor.own(group, {"Transform", "position"}), "[2, 0, 0]"s);
        World& world = workspace.stage().world();
        QCOMPARE(world.worldMatrix(world.find(group.text() + "/b/lid").slot())[3].x, 4.0f);

        makeVariant(workspace, "chest.prefab");
        QTRY_COMPARE(workspace.scene().file, "prefabs/chest_variant.prefab"s);
        QCOMPARE(workspace.stage().world().size(), 3U);
    }

    void aModelsPartsBecomeObjectsWithBodiesOfTheirOwn()
    {
        EditorDriver editor;
        editor.project.write("two.obj", "o Left\nv -3 0 -1\nv -1 0 -1\nv -2 0 2\nf 1 3 2\n"
                                        "o Right\nv 1 0 -1\nv 3 0 -1\nv 2 0 2\nf 4 6 5\n");
        QVERIFY(editor.open("format = 1\n[objects.m]\nname = \"M\"\nMesh.model = \"two.obj\"\n"
                            "[objects.l]\nTransform.position = [-2, 0, 1]\nBody.kind = \"dynamic\"\n"
                            "[objects.r]\nTransform.position = [2, 0, 1]\nBody.kind = \"dynamic\"\n"));
        Workspace& workspace = editor.workspace;
        const Bounds whole = workspace.stage().extractor().bounds();
        editor.clickInTree("M");
        click(editor.row("modelParts"));
        QVERIFY(glm::distance(workspace.stage().extractor().bounds().max, whole.max) < 1e-4f);
        editor.clickInTree("Left");
        const Slot left = workspace.stage().world().find(workspace.activeObject()).slot();
        QVERIFY(workspace.stage().extractor().boundsOf(left).max.x < 0);
        click(editor.row("addCollider"));
        VERIFY_OK(workspace.save());

        const Outcome run =
            runKiln(editor.project.path(), {"play", ".", "--headless", "--ticks", "90", "--state", "-"});
        std::map<QString, double> heights;
        for (const QJsonValue object : QJsonDocument::fromJson(run.output.c_str())["objects"].toArray())
            heights[object["id"].toString()] = object["position"][2].toDouble();
        QVERIFY2(heights.at("l") > 0 && heights.at("r") < -2, run.output.c_str());

        workspace.apply("Slip", {SetField{workspace.activeObject(), {"Mesh", "part"}, "Lefd"}});
        VERIFY_CONTAINS(editor.console(), "did you mean 'Left'?");
    }
};

PROJECT_TEST_MAIN(AssetsTest)
#include "AssetsTest.moc"
