#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"
#include "gui/editor/assets/AssetCommands.h"
#include "gui/editor/assets/ProjectIndex.h"
#include "gui/editor/team/Teamwork.h"
#include "gui/editor/viewport/Viewport.h"
#include "link/team/Relay.h"
#include "link/team/TeamMate.h"
#include "robot/EditorProcess.h"
#include "support/Check.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace kiln;
using namespace kiln::test;

namespace {

const FieldKey score = FieldKey::property("score");
constexpr const char* projectText = "title = \"Cave\"\nstart_scene = \"main.scene\"\n";
constexpr const char* sceneText = "format = 1\n# Gold.\n[objects.coin]\nname = \"Coin\"\nMesh.primitive = \"cube\"\n"
                                  "[objects.door]\nname = \"Door\"\nTransform.position = [3, 0, 0]\n";

template <class T> T* part(const EditorDriver& editor, const char* name)
{
    return editor.window.findChild<T*>(name);
}

bool openProject(EditorDriver& editor)
{
    editor.project.write("project.kiln", projectText);
    const bool isOpen = editor.open(sceneText);
    part<QDockWidget>(editor, "team")->toggleViewAction()->trigger();
    QCoreApplication::processEvents();
    return isOpen;
}

int pixelsOf(const QColor& color, QWidget& widget)
{
    const QImage picture = widget.grab().toImage();
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QColor seen = picture.pixelColor(x, y);
            count += std::abs(seen.hue() - color.hue()) < 6 && seen.value() > 170 && seen.saturation() > 100 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class TeamEditorTest : public QObject {
    Q_OBJECT

private slots:
    void sharesFromTheDock()
    {
        EditorDriver editor;
        QVERIFY(openProject(editor));
        enter(part<QLineEdit>(editor, "teamAddress"), "127.0.0.1:many");
        click(part<QPushButton>(editor, "shareScene"));
        VERIFY_CONTAINS(part<QLabel>(editor, "teamFailure")->text().toStdString(), "many");
        enter(part<QLineEdit>(editor, "teamAddress"), "127.0.0.1:0");
        click(part<QPushButton>(editor, "shareScene"));
        QCoreApplication::processEvents();
        click(part<QPushButton>(editor, "copyInvitation"));
        TeamMate guest;
        QVERIFY(guest.join(*team::Invitation::parse(QApplication::clipboard()->text().toStdString())));

        // The guest's selection shows in the list and, in their colour, in the viewport.
        auto* viewport = editor.window.findChild<Viewport*>();
        const QColor color = Teamwork::colorOf({.number = 1});
        const int before = pixelsOf(color, *viewport);
        guest.session->setOutlook({0, -9, 2}, {0, 0, 0}, {"coin"});
        auto* people = part<QListWidget>(editor, "teamPeople");
        QTRY_VERIFY(people->count() == 1 && people->item(0)->text().endsWith("Coin"));
        QVERIFY(pixelsOf(color, *viewport) > before + 100);
        emit people->doubleClicked(people->model()->index(0, 0));
        QVERIFY(glm::distance(viewport->viewpoint().camera().eye(), glm::vec3(0, -9, 2)) < 0.01f);
        QTRY_VERIFY(glm::distance(guest.session->others().at(0).eye, glm::vec3(0, -9, 2)) < 0.01f);

        editor.clickInTree("Door");
        QVERIFY(guest.apply(AddObjects{{{"key"}}, {}}));
        QTRY_VERIFY(editor.workspace.scene().find("key"));
        QCOMPARE(editor.workspace.selection(), std::vector<ObjectId>{"door"});
        QVERIFY(editor.workspace.isModified() && !part<QAction>(editor, "undo")->isEnabled());
        VERIFY_CONTAINS(editor.workspace.reload().error().message, "leave the session first");

        // What is being typed is merged with a team mate's change, and is shown if the object goes.
        const FieldKey logic = FieldKey::bare("logic");
        QVERIFY(guest.apply(AddObjects{{{"lamp", {}, {{logic, "property a = 1\n"}}}}, {}}));
        QTRY_VERIFY(editor.workspace.scene().find("lamp"));
        editor.workspace.select({"lamp"});
        QTRY_VERIFY(editor.control<QPlainTextEdit>("logic"));
        auto* box = editor.control<QPlainTextEdit>("logic");
        box->textCursor().insertText("property typed = 2\n");
        QVERIFY(guest.apply(SetField{"lamp", logic, "property a = 3\n"}));
        QTRY_COMPARE(guest.session->pendingEdits(), 0U);
        QTest::keyClick(box, Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(canonicalText(guest.scene()).find("property typed = 2\nproperty a = 3") != std::string::npos);
        editor.control<QPlainTextEdit>("logic")->textCursor().insertText("# Unfinished");
        QVERIFY(guest.apply(RemoveObject{"lamp"}));
        QTRY_VERIFY(editor.console().find("deleted while you typed") != std::string::npos);
        editor.workspace.select({"door"});

        // An edit may name a file that is still on its way.
        QVERIFY(guest.apply(AddObjects{{{"crate", {}, {{FieldKey::bare("prefab"), "crate.prefab"}}}}, {}}));
        QTRY_VERIFY(editor.console().find("crate.prefab") != std::string::npos);
        guest.folder.write("crate.prefab", "format = 1\n[objects.root]\nname = \"Crate\"\n");
        QTRY_VERIFY(editor.console().find("crate.prefab") == std::string::npos);

        // Neither play nor another tab keeps others' edits from the scene.
        editor.workspace.beginScratch();
        QVERIFY(editor.workspace.apply("In play", {SetField{"door", score, 9}}));
        QVERIFY(guest.apply(RemoveObject{"key"}));
        QTRY_COMPARE(guest.session->pendingEdits(), 0U);
        editor.workspace.newScene();
        QVERIFY(guest.apply(SetField{"coin", score, 3}));
        QTRY_COMPARE(guest.session->pendingEdits(), 0U);
        editor.workspace.showTab(0);
        QCOMPARE(canonicalText(editor.workspace.scene()), canonicalText(guest.scene()));
        QCOMPARE(guest.value("door", score), std::string("none"));

        editor.workspace.closeTab(0);
        QTRY_VERIFY(guest.is(team::Session::State::Ended));
        QVERIFY(!editor.window.teamwork().session());
    }

    void joinsFromTheDock()
    {
        TeamMate host;
        host.folder.write("project.kiln", projectText);
        host.folder.write("main.scene", sceneText);
        host.folder.write("jump.py", "pass\n");
        const team::Invitation invitation = host.share();
        QVERIFY(host.apply(SetField{"coin", score, 4}));

        const TempFolder place;
        EditorDriver editor;
        QVERIFY(openProject(editor));
        click(part<QPushButton>(editor, "joinTeam"));
        auto* dialog = part<QLineEdit>(editor, "joinFolder")->window();
        QVERIFY(showActive(*dialog));
        part<QLineEdit>(editor, "joinFolder")->setText(toQt(place.path() / "Team Game"));
        enter(part<QLineEdit>(editor, "invitationToJoin"), "hello");
        VERIFY_CONTAINS(part<QLabel>(editor, "formFault")->text().toStdString(), "An invitation is a code");
        part<QLineEdit>(editor, "invitationToJoin")->setText(toQt(invitation.text()));
        click(dialog->findChild<QDialogButtonBox*>()->buttons().front());
        QTRY_COMPARE(editor.own("coin", score), std::string("4"));
        QCOMPARE(editor.workspace.sceneFile(), place.path() / "Team Game/main.scene");

        QTRY_VERIFY(part<QLabel>(editor, "teamNotice")->text().endsWith("jump.py"));
        QVERIFY(!std::filesystem::exists(place.path() / "Team Game/jump.py"));
        click(part<QPushButton>(editor, "trustTeam"));
        QCOMPARE(place.read("Team Game/jump.py"), std::string("pass\n"));

        host.session.reset();
        QTRY_VERIFY(part<QLabel>(editor, "teamNotice")->text().contains("Host has stopped sharing"));
        VERIFY_OK(editor.workspace.save());
        QCOMPARE(place.read("Team Game/main.scene"), canonicalText(host.scene()));
    }

    void noOtherFileIsOfferedForCodeThatIsHeldBack()
    {
        EditorDriver editor;
        editor.project.write("old/hud.qml", "import QtQuick 2.15\nItem {}\n");
        QVERIFY(openProject(editor));
        Teamwork& teamwork = editor.window.teamwork();
        VERIFY_OK(teamwork.share("127.0.0.1:0"));
        TeamMate guest;
        QVERIFY(guest.join(*team::Invitation::parse(teamwork.invitations().front().toStdString())));
        guest.folder.write("hud.qml", "import QtQuick 2.15\nText {}\n");
        QTRY_VERIFY_WITH_TIMEOUT(part<QLabel>(editor, "teamNotice")->text().endsWith("hud.qml"), 20'000);

        QVERIFY(editor.workspace.apply("HUD", {SetField{"coin", {"Hud", "source"}, "hud.qml"}}));
        VERIFY_OK(editor.workspace.save());
        const ProjectIndex& index = editor.window.findChild<AssetCommands*>()->index();
        QTRY_VERIFY_WITH_TIMEOUT(!index.relinks().empty(), 20'000);
        QVERIFY(!part<QPushButton>(editor, "relink")->isVisible());
        teamwork.leave();
        QVERIFY(part<QPushButton>(editor, "relink")->isVisible());
    }

    void aProjectOpensThoughGitHasSpoiltItsScene()
    {
        EditorDriver editor;
        editor.project.write("project.kiln", projectText);
        editor.project.write("main.scene", "format = 1\n<<<<<<< HEAD\n=======\n>>>>>>> other\n");
        VERIFY_OK(editor.workspace.open(editor.project.path()));
        QCOMPARE(editor.workspace.document().files().root(), editor.project.path());
        QVERIFY(editor.workspace.sceneFile().empty());
        QTRY_VERIFY(editor.console().find("main.scene:2") != std::string::npos);
    }

    void threeEditorsSaveTheSameBytes()
    {
        const std::array<TempFolder, 3> folders;
        folders[0].write("project.kiln", projectText);
        folders[0].write("main.scene", sceneText);
        EditorProcess host({toQt(folders[0].path()), "--share", "127.0.0.1:0"});
        Result<team::Invitation> invitation = team::Invitation::parse(host.hear().toStdString());
        VERIFY_OK(invitation);
        EditorProcess steady({toQt(folders[1].path()), "--join", toQt(invitation->text())});
        Relay relay(invitation->port);
        invitation->port = relay.serverPort();
        EditorProcess shaky({toQt(folders[2].path()), "--join", toQt(invitation->text())});
        const std::array editors{&host, &steady, &shaky};

        const auto allAreIn = [&] {
            return std::ranges::all_of(editors,
                                       [](EditorProcess* each) { return each->ask("look").contains("together"); });
        };
        int seed = 0;
        const auto allEdit = [&](int count) {
            for (EditorProcess* editor : editors)
                editor->tell(QString("edit %1 %2").arg(count).arg(++seed));
            return std::ranges::all_of(editors, [](EditorProcess* each) { return each->hear().startsWith("done"); });
        };
        QTRY_VERIFY_WITH_TIMEOUT(allAreIn(), 30'000);
        QVERIFY(allEdit(120));
        relay.cut();
        QVERIFY(allEdit(100));
        VERIFY_CONTAINS(shaky.ask("look").toStdString(), "Waiting: ");
        relay.mend();
        QVERIFY(allEdit(114));
        QTRY_VERIFY_WITH_TIMEOUT(allAreIn(), 30'000);

        // Each one's last edit comes after all its others, so a file that has the three marks is complete.
        for (int index = 0; index < 3; ++index)
            editors.at(index)->ask(QString("mark Last%1").arg(index));
        const auto savesAllMarks = [&](int index) {
            editors.at(index)->ask("save");
            return QString::fromStdString(folders.at(index).read("main.scene")).count("name = \"Last") == 3;
        };
        const auto allSaveAlike = [&] {
            return savesAllMarks(0) && savesAllMarks(1) && savesAllMarks(2)
                   && folders[0].read("main.scene") == folders[1].read("main.scene")
                   && folders[0].read("main.scene") == folders[2].read("main.scene");
        };
        QTRY_VERIFY_WITH_TIMEOUT(allSaveAlike(), 30'000);
        VERIFY_CONTAINS(folders[0].read("main.scene"), "name = \"Thing ");
        VERIFY_CONTAINS(folders[0].read("main.scene"), "Transform.rotation");
        VERIFY_CONTAINS(folders[0].read("main.scene"), "parent = ");
    }
};

EDITOR_TEST_MAIN(TeamEditorTest)
#include "TeamEditorTest.moc"
