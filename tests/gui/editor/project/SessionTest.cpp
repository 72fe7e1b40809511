#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "core/scene/Journal.h"
#include "game/draw/Stage.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/project/Gestures.h"
#include "gui/editor/session/RecoveryFolder.h"
#include "gui/editor/session/SceneTabs.h"
#include "gui/editor/tree/ObjectTrouble.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "robot/EditorProcess.h"
#include "support/Check.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeView>

#include <clocale>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

const FieldKey nameKey = FieldKey::bare("name");
const FieldKey positionKey{"Transform", "position"};
constexpr const char* boxScene = "format = 1\n\n[objects.box]\n# Keep me.\nname = \"Box\"\nMesh.primitive = \"cube\"\n";

Viewpoint& viewpointOf(const EditorDriver& editor)
{
    return editor.window.findChild<Viewport*>()->viewpoint();
}

void clickTab(const EditorDriver& editor, int index)
{
    auto* tabs = editor.window.findChild<QTabBar*>("sceneTabs");
    QApplication::processEvents();
    click(tabs, tabs->tabRect(index).center());
}

bool isInFront(const EditorDriver& editor, const char* dock)
{
    return !editor.window.findChild<QDockWidget*>(dock)->visibleRegion().isEmpty();
}

QFileInfoList journalsIn(const QString& folder)
{
    return QDir(folder + "/recovery").entryInfoList({"*.journal"}, QDir::Files);
}

QString ownData()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

/// As if the editor that writes it had been killed now.
void abandonJournal()
{
    QFile::copy(journalsIn(ownData()).at(0).filePath(), ownData() + "/recovery/dead.1.journal");
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void eachTabKeepsItsHistorySelectionAndView()
    {
        EditorDriver editor;
        QVERIFY(editor.open(boxScene));
        Workspace& workspace = editor.workspace;
        editor.clickInTree("Box");
        enter(editor.number("Transform.position"), "3");
        viewpointOf(editor).steer([](EditorCamera& camera) { camera.orbit({40, 10}); });
        const glm::vec3 eye = viewpointOf(editor).camera().eye();
        editor.clickInTree("Box");
        press(Qt::Key_C, Qt::ControlModifier);

        QVERIFY(editor.window.files().open(editor.project.write("cave.scene", "format = 1\n")));
        QVERIFY(workspace.tabs().size() == 2 && !workspace.isModified() && workspace.selection().empty());
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.own(workspace.selection().at(0), positionKey), "[3, 0, 0]"s);
        QCOMPARE(workspace.scene().find(workspace.activeObject())->label(), "Box"s);

        clickTab(editor, 0);
        QCOMPARE(workspace.activeObject().text(), "box"s);
        QVERIFY(workspace.history().canUndo() && viewpointOf(editor).camera().eye() == eye);

        const Answer both("Discard", "Save");
        QVERIFY(editor.window.close());
        QCOMPARE(editor.project.read("main.scene"), std::string(boxScene));
        VERIFY_CONTAINS(editor.project.read("cave.scene"), "Box");
    }

    void closingATabAsksAndTheLastLeavesANewScene()
    {
        EditorDriver editor;
        QVERIFY(editor.open(boxScene));
        editor.trigger("add Cube");
        const Answer cancel("Cancel");
        editor.trigger("close-tab");
        QCOMPARE(editor.workspace.scene().file, "main.scene"s);
        const Answer discard("Discard");
        editor.trigger("close-tab");
        QVERIFY(editor.workspace.tabs().size() == 1 && editor.workspace.sceneFile().empty());
        QVERIFY(journalsIn(ownData()).isEmpty());
    }

    void theFirstStartWelcomesAndTheNextGoesOn()
    {
        EditorDriver first;
        first.window.start({});
        QVERIFY(showActive(first.window) && isInFront(first, "welcome") && first.workspace.scene().size() > 0);
        auto* templates = first.window.findChild<QListWidget*>("templates");
        const InDialog create(
            [&](QDialog& dialog) { enter(dialog.findChild<QLineEdit*>("place"), toQt(first.project.path())); });
        click(templates->viewport(), templates->visualItemRect(templates->item(2)).center());
        QVERIFY(first.workspace.scene().find("raft") && !isInFront(first, "welcome"));

        QVERIFY(first.window.files().open(first.project.path() / "My Game/summit.scene"));
        viewpointOf(first).steer([](EditorCamera& camera) { camera.orbit({70, 20}); });
        first.workspace.setLocked("sun", true);
        const EditorCamera camera = viewpointOf(first).camera();
        QVERIFY(first.window.close());

        EditorDriver second;
        second.window.start({});
        QVERIFY(showActive(second.window) && second.waitUntilLoaded() && !isInFront(second, "welcome"));
        QVERIFY(second.workspace.tabs().size() == 2 && second.workspace.locked().contains("sun"));
        QCOMPARE(second.workspace.scene().file, "summit.scene"s);
        QVERIFY(glm::distance(viewpointOf(second).camera().eye(), camera.eye()) < 0.01f);
        QVERIFY(glm::distance(viewpointOf(second).camera().pivot(), camera.pivot()) < 0.01f);
        second.trigger("show-welcome");
        QCOMPARE(second.window.findChild<QListWidget*>("recentProjects")->item(0)->text(), "My Game");
    }

    void layoutsChangeTheDocksAndNothingElse()
    {
        EditorDriver editor;
        QVERIFY(editor.open(boxScene));
        editor.clickInTree("Box");
        editor.window.resize(1280, 760);
        QTest::qWait(200);
        const auto* viewport = editor.window.findChild<Viewport*>();
        const glm::mat4 view = viewpointOf(editor).projection().view().toWorld;
        for (const auto& [layout, dock] : {std::pair("Logic", "bricks"),
                                           {"Shading", "graph"},
                                           {"Interface", "code"},
                                           {"Debug", "debugger"},
                                           {"Logic", "bricks"},
                                           {"Scene", "assets"}}) {
            editor.trigger(QStringLiteral("layout ") + layout);
            QTRY_VERIFY2(isInFront(editor, dock), layout);
            letEventsPass();
            QVERIFY2(editor.window.size() == QSize(1280, 760), layout);
            QVERIFY(viewport->isVisible() && viewpointOf(editor).projection().view().toWorld == view);
            QCOMPARE(editor.workspace.activeObject().text(), "box"s);
        }
        QVERIFY(!isInFront(editor, "code") && !isInFront(editor, "bricks"));

        auto* inspector = editor.window.findChild<QDockWidget*>("inspector");
        const InDialog name("Two / screens");
        editor.trigger("save-layout");
        inspector->setFloating(true);
        editor.trigger("layout Debug");
        QVERIFY(!inspector->isFloating());
        editor.trigger("layout Two / screens");
        QVERIFY(inspector->isFloating());
        editor.trigger("delete-layout");
        QVERIFY(!inspector->isFloating() && !editor.window.findChild<QAction*>("layout Two / screens"));
    }

    void aJournalCutAnywhereGivesTheLastFinishedStep()
    {
        const TempFolder folder;
        Diagnostics diagnostics;
        Journal journal(folder.path() / "whole", diagnostics);
        journal.restart({"/game", "main.scene", boxScene});
        std::vector<std::size_t> ends;
        for (int step = 0; step < 3; ++step) {
            for (int drag = 0; drag < 50; ++drag)
                journal.add(SetField{"box", nameKey, "unsaved\n" + std::to_string(drag)});
            journal.add(MoveObject{"box"});
            journal.commit(true);
            ends.push_back(folder.read("whole").size());
        }
        const std::string whole = folder.read("whole");
        for (std::size_t size = 0; size <= whole.size(); ++size) {
            const Result<Journal::Content> content = Journal::read(folder.write("cut", whole.substr(0, size)));
            const auto steps = static_cast<std::size_t>(std::ranges::upper_bound(ends, size) - ends.begin());
            VERIFY_OK(content);
            QCOMPARE(content->edits.size(), 2 * steps);
            QCOMPARE(content->isUnsaved, steps > 0);
        }
        QVERIFY(*std::get<SetField>(Journal::read(folder.path() / "whole")->edits[0]).value == Value("unsaved\n49"));
    }

    void theJournalCatchesUpAfterAFailedWrite()
    {
        EditorDriver editor;
        QVERIFY(editor.open(boxScene));
        const QString folder = ownData() + "/recovery";
        QVERIFY(QDir().rename(folder, folder + " away") && QFile(folder).open(QIODevice::WriteOnly));
        editor.workspace.apply("Rename", {SetField{"box", nameKey, "Mine"}});
        QVERIFY(QFile::remove(folder) && QDir().rename(folder + " away", folder));
        VERIFY_CONTAINS(editor.console(), "a crash would lose");

        editor.workspace.apply("Lift", {SetField{"box", positionKey, glm::vec3(0, 0, 2)}});
        QTRY_VERIFY(editor.console().find("a crash would lose") == std::string::npos);
        abandonJournal();
        Workspace next;
        VERIFY_OK(next.recover(RecoveryFolder::abandoned().at(0).journal));
        QCOMPARE(canonicalText(next.scene()), canonicalText(editor.workspace.scene()));
    }

    void recoveryBringsBackFinishedEditsAndNeverOverwrites()
    {
        EditorDriver editor;
        editor.project.write("a.material", "format = 1\n");
        QVERIFY(editor.open(boxScene));
        Workspace& workspace = editor.workspace;
        workspace.apply("Delete", {RemoveObject{"box"}});
        workspace.undo();
        workspace.apply("Change", {SetField{"box", nameKey, "Mine"},
                                   SetMaterialField{"a.material", FieldKey::bare("metallic"), 1.0}});
        const Document::Texts finished = workspace.document().unsavedFiles();
        QVERIFY(RecoveryFolder::abandoned().empty());
        workspace.beginGesture();
        workspace.apply("Drag", {SetField{"box", positionKey, glm::vec3(9)}});
        abandonJournal();
        editor.project.write("main.scene", "format = 1\n[objects.theirs]\n");

        Workspace next;
        VERIFY_OK(next.recover(RecoveryFolder::abandoned().at(0).journal));
        QVERIFY(next.isModified() && next.document().unsavedFiles() == finished);
        QVERIFY(!next.save());
        QVERIFY(RecoveryFolder::abandoned().empty());
        QCOMPARE(journalsIn(ownData()).size(), 2); // A second crash would lose nothing either.
    }

    void aSceneThatWasNeverSavedIsRecoveredToo()
    {
        EditorDriver editor;
        QVERIFY(editor.open(boxScene));
        editor.trigger("new-scene");
        editor.trigger("add Cone");
        abandonJournal();
        Workspace next;
        VERIFY_OK(next.recover(RecoveryFolder::abandoned().at(0).journal));
        QCOMPARE(canonicalText(next.scene()), canonicalText(editor.workspace.scene()));

        editor.workspace.closeTab(1);
        next.closeTab(0);
        editor.trigger("add Cone");
        editor.trigger("undo");
        abandonJournal();
        QVERIFY(RecoveryFolder::abandoned().empty());
    }

    void afterAKillTheNextStartOffersTheEdits()
    {
        EditorDriver editor;
        editor.project.write("project.kiln", "format = 1\n");
        editor.project.write("main.scene", boxScene);
        EditorProcess victim({toQt(editor.project.path())});
        QVERIFY(victim.ask("rename 0 Renamed").startsWith("done"));
        victim.kill();
        // This program has another name, and so another folder.
        const QDir left(toQt(victim.dataFolder() / "recovery"));
        QVERIFY(QDir().mkpath(ownData() + "/recovery") && !left.entryList({"*.journal"}).isEmpty());
        for (const QFileInfo& file : left.entryInfoList(QDir::Files))
            QVERIFY(QFile::rename(file.filePath(), ownData() + "/recovery/" + file.fileName()));

        const Answer recover("Recover");
        editor.window.start(editor.project.path());
        QTRY_VERIFY(editor.workspace.isModified());
        VERIFY_CONTAINS(recover.question(), "main.scene");
        VERIFY_CONTAINS(canonicalText(editor.workspace.scene()), "Renamed");
        QCOMPARE(editor.workspace.tabs().size(), 1U);
        editor.workspace.undo();
        QCOMPARE(canonicalText(editor.workspace.scene()), std::string(boxScene));
    }

    void aGermanLocaleChangesNoFile()
    {
        const TempFolder locales;
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", toQt(locales.path() / "de_DE.UTF-8")}),
                 0);
        qputenv("LOCPATH", locales.path().c_str());
        QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8"));
        QLocale::setDefault(QLocale::German);
        QCOMPARE(std::to_string(0.5), "0,500000"s);
        EditorDriver editor;
        QVERIFY(editor.open(boxScene));
        editor.clickInTree("Box");
        for (int part = 0; const char* typed : {"0.57", "1,5", "1.5"})
            enter(editor.number("Transform.position", part++), typed);
        editor.trigger("save");
        std::setlocale(LC_ALL, "C");
        QLocale::setDefault(QLocale::c());
        qunsetenv("LOCPATH");
        VERIFY_CONTAINS(editor.project.read("main.scene"), "[0.57, 1.5, 1.5]");
        VERIFY_OK(editor.workspace.open(editor.project.path()));
        QCOMPARE(editor.own("box", positionKey), "[0.57, 1.5, 1.5]"s);
    }

    void playLeavesTheSceneItsMarkAndItsHistory()
    {
        EditorDriver editor;
        QVERIFY(editor.open(
            boxScene
            + "Body.kind = \"dynamic\"\nlogic = 'when Always() -> Set(field: \"Material.metallic\", to: 1)'\n"
              "[objects.spark]\nlogic = 'when Always() -> EndObject()'\n"s));
        Workspace& workspace = editor.workspace;
        workspace.apply("Lift", {SetField{"box", positionKey, glm::vec3(0, 0, 2)}});
        const std::string before = canonicalText(workspace.scene());
        editor.trigger("play");
        const auto hasFallen = [&] {
            World& world = workspace.stage().world();
            return !world.find("spark") && world.worldMatrix(world.find("box").slot())[3].z < 1;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasFallen(), 60000);
        editor.trigger("stop");
        QVERIFY(editor.waitFor(GameProcess::State::Stopped));
        QCOMPARE(canonicalText(workspace.scene()), before);
        QVERIFY(!hasFallen() && workspace.isModified() && !editor.play.hasChanges());
        QCOMPARE(workspace.history().undoLabel(), "Lift"s);
    }

    void hidingAnInstanceHidesItsParts()
    {
        EditorDriver editor;
        editor.project.write("a.prefab", "[objects.a]\n[objects.b]\nparent = \"a\"\nMesh.primitive = \"cube\"\n");
        QVERIFY(editor.open("[objects.i]\nprefab = \"a.prefab\"\n"));
        editor.workspace.select({"i"});
        for (const bool isHidden : {true, false}) {
            editor.trigger("hide");
            QCOMPARE(editor.workspace.stage().extractor().bounds().empty(), isHidden);
        }
    }

    void theTreeHidesLocksAndWarns()
    {
        EditorDriver editor;
        QVERIFY(editor.open(boxScene + "\n[objects.ghost]\nBody.kind = \"dynamic\"\nSound.file = \"gone.wav\"\n"s));
        Workspace& workspace = editor.workspace;
        const QRect row = editor.tree()->visualRect(editor.tree()->model()->index(0, 0));
        auto* viewport = editor.window.findChild<Viewport*>();
        const auto isPicked = [&] {
            const glm::vec2 pixel = *viewpointOf(editor).projection().project({0.4f, -0.4f, 0.4f});
            return std::ranges::count(viewport->picker().objectsAt(pixel), ObjectId("box")) > 0;
        };
        QVERIFY(isPicked());
        click(editor.tree()->viewport(), QPoint(row.right() - 30, row.center().y()));
        QVERIFY(!isPicked() && !workspace.isModified());
        click(editor.tree()->viewport(), QPoint(row.right() - 10, row.center().y()));
        QCOMPARE(editor.own("box", {"Mesh", "visible"}), "false"s);
        editor.trigger("show-all");
        QCOMPARE(editor.own("box", {"Mesh", "visible"}), "true"s);

        QCOMPARE(troubleWith(workspace, *workspace.scene().find("box")), "");
        const std::string trouble = troubleWith(workspace, *workspace.scene().find("ghost")).toStdString();
        VERIFY_CONTAINS(trouble, "Give it a mesh or a size");
        VERIFY_CONTAINS(trouble, "gone.wav is missing");

        editor.clickInTree("Box");
        enter(editor.window.findChild<QLineEdit*>("fieldFilter"), "rough");
        QVERIFY(editor.row("Material.roughness")->isVisible() && !editor.row("Transform.position")->isVisible());
    }
};

PROJECT_TEST_MAIN(SessionTest)
#include "SessionTest.moc"
