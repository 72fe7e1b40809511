#include "core/scene/Document.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"
#include "gui/editor/content/Prefabs.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/files/NewProjectDialog.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"
#include "support/TinyModels.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTreeView>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

constexpr const char* sceneText = "format = 1\n\n[objects.box]\nname = \"Box\"\n";
constexpr const char* changedText = "format = 1\n\n[objects.box]\nname = \"Theirs\"\n";

void rename(EditorDriver& editor, const char* name)
{
    editor.workspace.apply("Rename", {SetField{"box", FieldKey::bare("name"), name}});
}

std::string place(EditorDriver& editor, const std::filesystem::path& file)
{
    editor.workspace.select({});
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQt(file))});
    const QPoint overTree = editor.window.findChild<QWidget*>("tree")->geometry().center();
    QDragEnterEvent arrival(overTree, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QDropEvent drop(overTree, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(editor.window.windowHandle(), &arrival);
    QApplication::sendEvent(editor.window.windowHandle(), &drop);
    if (!editor.waitUntilLoaded() || editor.workspace.selection().empty())
        return "nothing";
    return editor.own(editor.workspace.selection().back(), {"Mesh", "model"});
}

} // namespace

class EditorFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aPathThatCannotBeOpenedLeavesTheSceneOpen()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        const Answer answer("OK");
        QVERIFY(!editor.window.files().open(editor.project.write("bad.scene", "format = 1\n[objects\n")));
        QTRY_VERIFY(!answer.question().empty());
        VERIFY_CONTAINS(answer.question(), "bad.scene:2");
        QVERIFY(!editor.workspace.open(editor.project.path() / "missing.scene"));
        QVERIFY(!editor.workspace.open(editor.project.write("clay.material", "format = 1\n")));
        QVERIFY(editor.workspace.scene().find("box"));
    }

    void anObjectBecomesAPrefabThatCanBePlacedAndOverridden()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText
                            + "Transform.position = [1, 0, 0]\nTransform.scale = [2, 2, 2]\nLight.range = 4\n"s
                            + "[objects.lid]\nparent = \"box\"\nMesh.primitive = \"cube\"\n"));
        Workspace& workspace = editor.workspace;
        workspace.select({"box"});
        editor.trigger("prefab");
        QCOMPARE(workspace.scene().size(), 1U);
        QVERIFY(editor.tree()->selectionModel()->hasSelection());
        QVERIFY(workspace.stage().world().find("box/lid"));
        QCOMPARE(editor.own("box", {"Light", "range"}), "none");
        QTRY_VERIFY(editor.number("Light.range"));
        QCOMPARE(editor.number("Light.range")->value(), 4.0);
        QCOMPARE(localTransform(*workspace.scene().find("box")).scale.x, 2.0f);

        placePrefab(workspace, editor.project.path() / "prefabs/box.prefab", {0, 5, 0});
        QCOMPARE(workspace.scene().find(workspace.selection().back())->label(), "Box 2");
        QCOMPARE(workspace.stage().world().size(), 4U);

        // An override of nothing can still be selected, framed and mended.
        workspace.apply("Add", {AddObjects{{{"o", "box", {{FieldKey::bare("overrides"), "lip"}}}}}});
        VERIFY_CONTAINS(editor.console(), "did you mean 'lid'?");
        QTRY_VERIFY(editor.row("overrides"));
        QVERIFY(!editor.picture().isNull());
        for (int step = 0; step < 3; ++step)
            workspace.undo();
        QVERIFY(workspace.scene().find("lid") && !workspace.stage().world().find("box/lid"));
    }

    void anOpenPrefabIsLitAndKeepsOneRoot()
    {
        EditorDriver editor;
        editor.project.write("bad.prefab", "[objects.a]\n[objects.b]\n");
        editor.project.write("post.prefab", "[objects.post]\nTransform.scale = [2, 2, 2]\nMesh.primitive = \"cube\"\n");
        QVERIFY(editor.open(sceneText + "prefab = \"post.prefab\"\n[objects.broken]\nprefab = \"bad.prefab\"\n"s));
        VERIFY_CONTAINS(editor.console(), "a prefab has one root");
        Workspace& workspace = editor.workspace;
        workspace.select({"box"});
        QTRY_VERIFY(editor.row("openPrefab"));
        QTest::mouseClick(editor.row("openPrefab"), Qt::LeftButton);
        QTRY_COMPARE(workspace.scene().file, "post.prefab");
        QCOMPARE(workspace.stage().extractor().drawList().lights.size(), 1U);

        QVERIFY(workspace.apply("Add", {AddObjects{{{"cap", {}, {{{"Transform", "position"}, glm::vec3(0, 0, 4)}}}}}}));
        QCOMPARE(workspace.scene().children("post").size(), 1U);
        QCOMPARE(worldMatrix(workspace.scene(), "cap")[3].z, 4.0f);
        QVERIFY(!workspace.apply("Move", {MoveObject{"cap", {}, {}}}));
    }

    void aModelOpensLitAndInFrontOfACamera()
    {
        const TempFolder folder;
        const TempFolder elsewhere;
        Workspace workspace;
        QSignalSpy loaded(&workspace, &Workspace::openedSceneLoaded);
        VERIFY_OK(workspace.open(folder.write("far.obj", "v 5000 0 0\nv 9000 0 0\nv 5000 3000 0\nf 1 2 3\n")));
        QVERIFY(loaded.wait(60000));
        QVERIFY(!workspace.isModified() && workspace.sceneFile().empty());

        const Extractor& extractor = workspace.stage().extractor();
        QCOMPARE(extractor.drawList().lights.size(), 1U);
        const View view = *extractor.cameraView();
        for (const glm::vec3 corner : {extractor.bounds().min, extractor.bounds().max}) {
            const glm::vec4 clip = view.projection(1) * view.viewMatrix() * glm::vec4(corner, 1);
            QVERIFY(glm::all(glm::lessThan(glm::abs(glm::vec3(clip)), glm::vec3(clip.w))));
        }

        QVERIFY(!workspace.saveAs(elsewhere.path() / "view.obj"));
        VERIFY_OK(workspace.saveAs(elsewhere.path() / "view.scene"));
        QVERIFY(loaded.wait(60000));
        QCOMPARE(reported(workspace.diagnostics()), ""s);
        QVERIFY(workspace.stage().extractor().bounds().max.x > 8000);
    }

    void droppedModelsAreCopiedInWithoutOverwriting()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        const TempFolder outside;
        editor.project.write("models/tri.obj", "# mine\n");
        QCOMPARE(place(editor, outside.write("tri.obj", triangleObj)), "\"models/tri-2.obj\""s);
        QCOMPARE(place(editor, outside.path() / "tri.obj"), "\"models/tri-2.obj\""s);
        QCOMPARE(editor.project.read("models/tri.obj"), "# mine\n"s);
        QCOMPARE(place(editor, editor.project.write("art/own.obj", triangleObj)), "\"art/own.obj\""s);

        outside.write("Jeu d'été #1/mesh/red.mtl", "newmtl red\nmap_Kd ../skins/木.png\n");
        QImage skin(2, 2, QImage::Format_RGB32);
        skin.fill(Qt::red);
        QVERIFY(skin.save(toQt(outside.write("Jeu d'été #1/skins/木.png", ""))));
        QCOMPARE(place(editor,
                       outside.write("Jeu d'été #1/mesh/red.obj",
                                     "mtllib red.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 2 0\nvt 0 0\nf 1/1 2/1 3/1\n")),
                 "\"models/red/mesh/red.obj\""s);
        QVERIFY(!editor.project.read("models/red/skins/木.png").empty());
        QCOMPARE(editor.console(), ""s);

        QCOMPARE(place(editor, outside.write("cut.glb", "glTF")), "nothing"s);
        VERIFY_CONTAINS(editor.console(), "cut.glb");
    }

    void aPlacedModelIsFramedOnlyIfItDoesNotFitTheView()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        const EditorCamera& camera = editor.window.findChild<Viewport*>()->viewpoint().camera();
        const glm::vec3 eye = camera.eye();
        place(editor, editor.project.write("fits.obj", triangleObj));
        QVERIFY(camera.eye() == eye);
        place(editor, editor.project.write("vast.obj", "v -500 0 0\nv 500 0 0\nv 0 0 500\nf 1 2 3\n"));
        QTRY_VERIFY(camera.distance() > 500);
        place(editor, editor.project.write("speck.obj", "v 0 0 0\nv 0.1 0 0\nv 0 0 0.1\nf 1 2 3\n"));
        QTRY_VERIFY(camera.distance() < 1);
    }

    void theSkyIsLeftOutOfTheFraming()
    {
        EditorDriver editor;
        QVERIFY(editor.open("format = 1\n[objects.box]\nMesh.primitive = \"cube\"\n[objects.sky]\nEnvironment = {}\n"
                            "Mesh.primitive = \"sphere\"\nTransform.scale = [800, 800, 800]\n"));
        Viewpoint& viewpoint = editor.window.findChild<Viewport*>()->viewpoint();
        QVERIFY(viewpoint.camera().distance() < 10);
        viewpoint.frameAll();
        QVERIFY(viewpoint.camera().distance() < 10);
    }

    void saveAsAddsTheSuffixAndKeepsTheSelection()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        editor.clickInTree("Box");
        const TempFolder elsewhere;
        QTimer::singleShot(0, [&] {
            auto* dialog = editor.window.findChild<QFileDialog*>();
            dialog->findChild<QListView*>("listView")->clearSelection(); // As typing would.
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(toQt(elsewhere.path() / "level.v2"));
            static_cast<QDialog*>(dialog)->accept();
        });
        editor.trigger("save-as");
        VERIFY_CONTAINS(elsewhere.read("level.v2.scene"), "Box");
        QCOMPARE(editor.workspace.selection().size(), 1U);
    }

    void theNewProjectDialogShowsTheChosenTemplateAndMakesIt()
    {
        EditorDriver editor;
        const TempFolder place;
        NewProjectDialog dialog(&editor.window);
        auto* choice = dialog.findChild<QComboBox*>();
        const auto* picture = dialog.findChild<QLabel*>("templatePicture");
        QCOMPARE(choice->currentText(), "starter");
        const QImage first = picture->pixmap(Qt::ReturnByValue).toImage();

        choice->setCurrentText("platformer");
        const QImage second = picture->pixmap(Qt::ReturnByValue).toImage();
        QVERIFY(!first.isNull() && !second.isNull() && first != second);
        VERIFY_CONTAINS(dialog.findChild<QLabel*>("templateSummary")->text().toStdString(), "two levels");

        dialog.findChild<QLineEdit*>("place")->setText(toQt(place.path()));
        dialog.accept();
        QVERIFY(editor.workspace.open(dialog.projectFolder()));
        QVERIFY(editor.waitUntilLoaded());
        QVERIFY(editor.workspace.scene().find("raft"));
    }

    void closingAsksAboutUnsavedChanges()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        rename(editor, "Mine");
        QVERIFY(editor.window.isWindowModified());
        const Answer stay("Cancel");
        QVERIFY(!editor.window.close());
        const Answer save("Save");
        QVERIFY(editor.window.close());
        VERIFY_CONTAINS(editor.project.read("main.scene"), "Mine");
    }

    void aFailedSaveSaysWhyAndStaysUnsaved()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        rename(editor, "Mine");
        std::filesystem::remove(editor.project.path() / "main.scene");
        editor.project.write("main.scene/in the way", "");
        const Answer answer("OK");
        press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!answer.question().empty());
        VERIFY_CONTAINS(answer.question(), "main.scene: ");
        QVERIFY(editor.window.isWindowModified());
    }

    void savingBringsBackADeletedFile()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        std::filesystem::remove(editor.project.path() / "main.scene");
        editor.trigger("save");
        QCOMPARE(editor.project.read("main.scene"), std::string(sceneText));
    }

    void anUneditedSceneFollowsItsFile()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        editor.clickInTree("Box");
        QWidget otherProgram;
        QVERIFY(showActive(otherProgram));
        editor.project.write("main.scene", changedText);
        QVERIFY(showActive(editor.window));
        QTRY_COMPARE(editor.workspace.scene().find("box")->label(), "Theirs"s);
        QCOMPARE(editor.workspace.selection().size(), 1U);
    }

    void aChangedMaterialCostsNoneOfTheScenesEdits()
    {
        EditorDriver editor;
        editor.project.write("a.material", "metallic = 0.1\n");
        QVERIFY(editor.open(sceneText));
        const auto clash = [&editor](const char* theirs) {
            editor.workspace.apply("Edit", {SetMaterialField{"a.material", FieldKey::bare("metallic"), 0.75}});
            editor.project.write("a.material", theirs);
        };
        rename(editor, "Mine");
        clash("metallic = 0.2\n");
        const Answer reload("Reload");
        editor.window.files().saver().pickUpOutsideChanges();
        QCOMPARE(editor.workspace.scene().find("box")->label(), "Mine"s);
        QVERIFY(editor.workspace.isModified() && !editor.workspace.document().editedMaterial("a.material"));

        clash("metallic = 0.3\n");
        const Answer both("Keep Both");
        editor.trigger("save");
        VERIFY_CONTAINS(editor.project.read("main.scene"), "Mine");
        QCOMPARE(editor.project.read("a.material"), "metallic = 0.3\n"s);
        VERIFY_CONTAINS(editor.project.read("a (mine).material"), "metallic = 0.75");
        QVERIFY(!editor.workspace.isModified());
    }

    void anOutsideChangeIsNeverOverwrittenUnasked()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        rename(editor, "Mine");
        editor.project.write("main.scene", changedText);
        const Answer keep("Enter");
        editor.window.files().saver().pickUpOutsideChanges();
        editor.window.files().saver().pickUpOutsideChanges();
        VERIFY_CONTAINS(keep.question(), "main.scene has changed");
        QCOMPARE(editor.workspace.scene().find("box")->label(), "Mine"s);

        const Answer cancel("Cancel");
        editor.trigger("save");
        QCOMPARE(editor.project.read("main.scene"), std::string(changedText));
        const Answer overwrite("Overwrite");
        editor.trigger("save");
        VERIFY_CONTAINS(editor.project.read("main.scene"), "Mine");
    }

    void theSampleIsCopiedOnceAndThenTheUsersOwn()
    {
        EditorDriver editor;
        editor.window.files().openSample();
        QVERIFY(editor.waitUntilLoaded());
        QCOMPARE(editor.console(), ""s);
        QVERIFY(toQt(editor.workspace.sceneFile()).startsWith(qEnvironmentVariable("XDG_DATA_HOME")));
        editor.trigger("add Cube");
        editor.trigger("save");
        const std::size_t objects = editor.workspace.scene().size();
        editor.trigger("new-scene");
        editor.window.files().openSample();
        QCOMPARE(editor.workspace.scene().size(), objects);
    }
};

EDITOR_TEST_MAIN(EditorFilesTest)
#include "EditorFilesTest.moc"
