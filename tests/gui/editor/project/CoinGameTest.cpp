// Follows docs/tutorial.md with the mouse and the keyboard. With KILN_PICTURES set to a folder, it writes that page's
// pictures there.

#include "core/scene/Scene.h"
#include "gui/editor/project/Gestures.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/widgets/fields/CodeBox.h"
#include "gui/editor/widgets/fields/ColorSwatch.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"
#include "support/RunKiln.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

class CoinGameTest : public QObject {
    Q_OBJECT

    void menu(const QStringList& path)
    {
        QMenuBar* bar = m_editor.window.menuBar();
        for (QAction* action : bar->actions()) {
            if (action->text().remove('&') == path.front())
                click(bar, bar->actionGeometry(action).center());
        }
        for (const QString& entry : path.mid(1))
            pick(entry);
    }

    void setVector(const QString& key, const QStringList& parts)
    {
        for (int part = 0; part < parts.size(); ++part)
            enter(m_editor.number(key, part), parts[part]);
    }

    void setText(const QString& key, const QString& text) { enter(m_editor.control<QLineEdit>(key), text); }
    void setChoice(const QString& key, const QString& text) { choose(m_editor.control<QComboBox>(key), text); }

    void takePicture(const QString& name)
    {
        if (!qEnvironmentVariableIsSet("KILN_PICTURES"))
            return;
        QTest::qWait(3000);
        m_editor.window.grab().save(qEnvironmentVariable("KILN_PICTURES") + "/tutorial-" + name + ".png");
    }

    fs::path folder() const { return m_editor.project.path() / "My Game"; }

    EditorDriver m_editor;

private slots:
    void makeAProjectWithAFloorAndAPlayer()
    {
        QVERIFY(showActive(m_editor.window));
        const InDialog create(
            [this](QDialog& dialog) { enter(dialog.findChild<QLineEdit*>("place"), toQt(m_editor.project.path())); });
        press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(showActive(m_editor.window));
        press(Qt::Key_N, Qt::ControlModifier);

        menu({"Add", "Cube"});
        setText("name", "Floor");
        setVector("Transform.position", {"0", "4", "-0.5"});
        setVector("Transform.scale", {"8", "16", "1"});
        click(m_editor.control<ColorSwatch>("Material.base_color"));
        const QList<QLineEdit*> fields = QApplication::activePopupWidget()->findChildren<QLineEdit*>();
        enter(*std::ranges::find_if(fields, [](QLineEdit* each) { return each->text().startsWith('#'); }), "3f7a4a");
        QTRY_VERIFY(!QApplication::activePopupWidget());
        click(m_editor.row("addCollider"));

        menu({"Add", "Capsule"});
        setText("name", "Player");
        setText("tags", "player");
        setVector("Transform.position", {"0", "-2", "1"});
        click(m_editor.row("addCollider"));
        setChoice("Body.kind", "Character");
        setChoice("logic_sets", "kiln:third_person.logic");
        m_editor.clickInTree("Camera");
        setChoice("logic_sets", "kiln:follow_camera.logic");
        m_editor.clickInTree("Player");
        menu({"View", "Frame All"});
        takePicture("player");
        QCOMPARE(m_editor.console(), ""s);
    }

    void makeACoinAndPlaceThree()
    {
        for (const char* file : {"models/coin.glb", "sounds/coin.ogg"})
            fs::copy(fs::path("../../../../assets/templates/platformer") / file, folder());
        auto* viewport = m_editor.window.findChild<Viewport*>();
        dropAsset(m_editor, "coin.glb", viewport);
        QVERIFY(m_editor.waitUntilLoaded());
        setVector("Transform.position", {"0", "2", "1"});
        click(m_editor.row("addCollider"));
        setChoice("Body.kind", "Trigger");
        setChoice("logic_sets", "kiln:pickup.logic");
        dropAsset(m_editor, "coin.ogg", m_editor.row("properties.pickup_sound"));
        menu({"Edit", "Make Prefab"});
        for (const char* y : {"5", "8"}) {
            press(Qt::Key_D, Qt::ControlModifier);
            enter(m_editor.number("Transform.position", 1), y);
        }
        clickAsset(m_editor, "coin.prefab");
        takePicture("coins");
        VERIFY_CONTAINS(m_editor.project.read("My Game/prefabs/coin.prefab"), "pickup_sound = \"coin.ogg\"");
    }

    void showTheScoreAndTheWin()
    {
        menu({"Add", "Interface", "Label"});
        setText("Label.text", "Coins: {}");
        setText("Label.property", "score");
        menu({"Add", "Interface", "Label"});
        setText("Label.text", "{}");
        setText("Label.message", "won");
        setChoice("Label.anchor", "Top");
        setVector("Label.offset", {"0", "16"});
        click(m_editor.control<CodeBox>("logic"));
        type(R"(when game.score >= 3 -> Message(subject: "won", body: "You win!"))");
        press(Qt::Key_Return, Qt::ControlModifier);
        takePicture("score");

        const InDialog name("coins");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(showActive(m_editor.window) && !m_editor.workspace.isModified());
        press(Qt::Key_Comma, Qt::ControlModifier);
        QWidget* settings = QApplication::activeModalWidget();
        QVERIFY(showActive(*settings));
        choose(settings->findChild<QWidget*>("start_scene")->findChild<QComboBox*>(), "coins.scene");
        click(settings->findChild<QPushButton*>("save"));
        QVERIFY(showActive(m_editor.window));
    }

    void playIt()
    {
        qputenv("ALSOFT_DRIVERS", "null");
        press(Qt::Key_F5);
        QVERIFY(m_editor.waitFor(GameProcess::State::Running));
        press(Qt::Key_F8);
        QVERIFY(m_editor.waitFor(GameProcess::State::Stopped));
        QCOMPARE(m_editor.console(), ""s);
        QCOMPARE(runKiln(folder(), {"check", "."}).errors, ""s);

        const QString keys = toQt(m_editor.project.write("walk.input", "1 down W\n150 up W\n"));
        const Outcome run =
            runKiln(folder(), {"play", ".", "--headless", "--ticks", "200", "--input", keys, "--state", "-"});
        QCOMPARE(run.errors, ""s);
        QVERIFY2(QJsonDocument::fromJson(run.output.c_str())["game"]["score"] == 3, run.output.c_str());

        const QString pictures = qEnvironmentVariable("KILN_PICTURES", toQt(m_editor.project.path()));
        const auto whiteAtTheTop = [&](const char* ticks) {
            const QString file = pictures + "/tutorial-game.png";
            runKiln(folder(), {"play", ".", "--headless", "--ticks", ticks, "--input", keys, "--size", "640x360",
                               "--screenshot", file});
            const QImage top = QImage(file).copy(260, 10, 160, 50);
            int count = 0;
            for (int index = 0; index < top.width() * top.height(); ++index)
                count += top.pixel(index % top.width(), index / top.width()) == 0xffffffff;
            return count;
        };
        QCOMPARE(whiteAtTheTop("60"), 0);
        QVERIFY(whiteAtTheTop("200") > 50);
    }
};

PROJECT_TEST_MAIN(CoinGameTest)
#include "CoinGameTest.moc"
