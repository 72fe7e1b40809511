#include "core/formats/SceneFile.h"
#include "core/scene/History.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/widgets/fields/ColorSwatch.h"
#include "gui/editor/widgets/fields/DirectionDial.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"

#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QStatusBar>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
using State = GameProcess::State;

namespace {

/// The gem is a model, and the runner moves along X in play.
constexpr const char* sceneText = R"toml(format = 1

[objects.world]
name = "World"
Environment.ambient = 0.2

[objects.sun]
name = "Sun"
Transform.position = [0, 0, 500] # Out of sight, so that only its light shows.
Transform.rotation = [50, 0, 20]
Light.kind = "sun"

[objects.gem]
name = "Gem"
Mesh.model = "gem.obj"
Material.shading = "pbr"
Material.base_color = [0.1, 0.2, 0.4]

[objects.runner]
name = "Runner"
Transform.position = [1, 0, 0]
logic = "when Always() -> Motion(move: [1, 0, 0])"
properties.lives = 3

[objects.eye]
name = "Eye"
Transform.position = [0, -3, 0]
Transform.rotation = [90, 0, 0]
Camera.fov = 50
)toml";

/// A smooth octahedron, whose normals turn enough to catch a highlight from any side.
constexpr const char* gemObj = "v 1 0 0\nv -1 0 0\nv 0 1 0\nv 0 -1 0\nv 0 0 1\nv 0 0 -1\n"
                               "vn 1 0 0\nvn -1 0 0\nvn 0 1 0\nvn 0 -1 0\nvn 0 0 1\nvn 0 0 -1\n"
                               "f 1//1 3//3 5//5\nf 3//3 2//2 5//5\nf 2//2 4//4 5//5\nf 4//4 1//1 5//5\n"
                               "f 3//3 1//1 6//6\nf 2//2 3//3 6//6\nf 4//4 2//2 6//6\nf 1//1 4//4 6//6\n";

const FieldKey position{"Transform", "position"};

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_editor;
    Record m_reported; ///< The game's own last word on the selected object.
    quint64 m_tick = 0;

    glm::vec3 runningPosition() const
    {
        return m_reported.find(position) ? m_reported.find(position)->get<glm::vec3>() : glm::vec3(0);
    }

    bool playAndPause()
    {
        m_editor->clickInTree("Runner");
        press(Qt::Key_F5);
        if (!m_editor->waitFor(State::Running) || !QTest::qWaitFor([this] { return runningPosition().x > 1.1f; }, 60000)
            || !showActive(m_editor->window)) {
            return false;
        }
        press(Qt::Key_F7);
        return m_editor->waitFor(State::Paused);
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<EditorDriver>();
        m_editor->project.write("gem.obj", gemObj);
        QVERIFY(m_editor->open(sceneText));
        m_reported = {};
        GameProcess& game = m_editor->play.game();
        connect(&game, &GameProcess::valuesChanged, this,
                [this](ObjectId, const Record& values) { m_reported = values; });
        connect(&game, &GameProcess::ticked, this, [this](quint64 tick) { m_tick = tick; });
    }

    void cleanup() { m_editor.reset(); }

    void openDragUndoPlayChangeStopSave()
    {
        m_editor->clickInTree("Gem");
        const QImage before = m_editor->picture();
        Drag(m_editor->number("Transform.position", 2)).by(-50);
        QVERIFY(m_editor->picture() != before);
        QVERIFY(m_editor->window.isWindowModified());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_editor->picture() == before);
        QVERIFY(!m_editor->window.isWindowModified());

        m_editor->clickInTree("Runner");
        enter(m_editor->number("properties.lives"), "5");
        const std::string beforePlay = canonicalText(m_editor->workspace.scene());
        QVERIFY2(playAndPause(), m_editor->console().c_str());
        QVERIFY(*m_reported.find(FieldKey::property("lives")) == Value(5));

        const float x = runningPosition().x;
        QCOMPARE(static_cast<float>(m_editor->number("Transform.position")->value()), x);
        Drag(m_editor->number("Transform.position", 1)).by(-50);
        QTRY_VERIFY(runningPosition() == glm::vec3(x, -0.5f, 0));

        const quint64 tick = m_tick;
        press(Qt::Key_F10);
        QTRY_COMPARE(m_tick, tick + 1);
        QVERIFY(std::abs(runningPosition().x - x - 1.0f / 60) < 1e-4f);

        press(Qt::Key_F8);
        QVERIFY(m_editor->waitFor(State::Stopped));
        QCOMPARE(canonicalText(m_editor->workspace.scene()), beforePlay);
        QCOMPARE(m_editor->number("Transform.position")->value(), 1.0);
        QCOMPARE(m_editor->workspace.history().undoLabel(), "Change lives"s);

        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(m_editor->project.read("main.scene"), beforePlay);
        QVERIFY(!m_editor->window.isWindowModified());
        QCOMPARE(m_editor->console(), ""s);
    }

    void draggingChangesThePictureAtOnce_data()
    {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("row");
        for (const char* row :
             {"Transform.position", "Transform.rotation", "Transform.scale", "Material.specular", "Material.shininess"})
            QTest::newRow(row) << "Gem" << row;
        for (const char* row : {"direction", "Light.color", "Light.strength"})
            QTest::newRow(row) << "Sun" << row;
        QTest::newRow("ambient") << "World" << "Environment.ambient";
    }

    void draggingChangesThePictureAtOnce()
    {
        QFETCH(QString, object);
        QFETCH(QString, row);
        m_editor->clickInTree(object);
        QWidget* control = m_editor->number(row);
        if (row == "Material.shininess") {
            click(m_editor->control<QPushButton>("usePhong"));
        } else if (row == "direction") {
            control = m_editor->control<DirectionDial>(row);
        } else if (row == "Light.color") {
            click(m_editor->control<ColorSwatch>(row));
            control = QApplication::activePopupWidget()->findChild<QWidget*>("shades");
        }

        const QImage before = m_editor->picture();
        Drag drag(control);
        drag.by(-12, 4);
        const QImage first = m_editor->picture();
        drag.by(-12, 4);
        QVERIFY(first != before && m_editor->picture() != first);
        drag.release();
        m_editor->workspace.undo();
        QVERIFY(m_editor->picture() == before);
    }

    void theScenesOwnValueUndoAndEscapeAllReachTheGame()
    {
        QVERIFY(playAndPause());
        const float x = runningPosition().x;
        {
            Drag drag(m_editor->number("Transform.position"));
            drag.by(40);
            QTRY_VERIFY(runningPosition().x > x + 0.3f);
            press(Qt::Key_Escape);
        }
        QTRY_COMPARE(runningPosition().x, x);

        enter(m_editor->number("Transform.position"), "1");
        QTRY_COMPARE(runningPosition().x, 1.0f);
        enter(m_editor->number("Transform.position"), "7");
        QTRY_COMPARE(runningPosition().x, 7.0f);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(runningPosition().x, 1.0f);

        press(Qt::Key_F8);
        QVERIFY(m_editor->waitFor(State::Stopped));
        QVERIFY(m_editor->window.findChild<QWidget*>("banner")->isHidden());
    }

    void changesFromPlayAreKeptOnlyOnRequest()
    {
        QVERIFY(playAndPause());
        enter(m_editor->number("properties.lives"), "9");
        m_editor->clickInTree("Gem");
        press(Qt::Key_Delete);
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(m_editor->project.read("main.scene"), std::string(sceneText));
        QVERIFY(m_editor->window.statusBar()->currentMessage().contains("not saved"));

        press(Qt::Key_F8);
        QVERIFY(m_editor->waitFor(State::Stopped));
        QVERIFY(m_editor->workspace.scene().find("gem"));
        QVERIFY(!m_editor->window.isWindowModified() && !m_editor->workspace.history().canUndo());

        QCOMPARE(m_editor->window.findChild<QLabel*>("changeSummary")->text(), "Runner: Lives; Gem: deleted");
        click(m_editor->window.findChild<QPushButton*>("keepChanges"));
        QVERIFY(!m_editor->workspace.scene().find("gem"));
        QCOMPARE(m_editor->own("runner", FieldKey::property("lives")), "9"s);
        m_editor->workspace.undo();
        QVERIFY(m_editor->workspace.scene().find("gem") && !m_editor->window.isWindowModified());
    }

    void onlyTheEditedPartOfAVectorIsKept()
    {
        QVERIFY(playAndPause());
        const float x = runningPosition().x;
        enter(m_editor->number("Transform.position", 1), "4");
        enter(m_editor->number("Transform.position", 2), "5");
        QTRY_VERIFY(runningPosition() == glm::vec3(x, 4, 5));
        m_editor->play.keepChanges();
        QVERIFY(m_editor->workspace.scene().find("runner")->valueOf(position) == Value(glm::vec3(1, 4, 5)));
    }

    void playingAgainAsksAboutTheLastChanges()
    {
        QVERIFY(playAndPause());
        enter(m_editor->number("properties.lives"), "9");
        press(Qt::Key_F8);
        QVERIFY(m_editor->waitFor(State::Stopped));

        const Answer cancel("Cancel");
        m_editor->trigger("play");
        VERIFY_CONTAINS(cancel.question(), "Runner: Lives");
        QVERIFY(m_editor->play.offersChanges() && !m_editor->play.isPlaying());
        const Answer keep("Keep");
        m_editor->trigger("play");
        QVERIFY(m_editor->play.isPlaying() && m_editor->workspace.isModified());
        QCOMPARE(m_editor->own("runner", FieldKey::property("lives")), "9"s);
    }

    void quittingDuringPlayCanKeepAndSaveItsChanges()
    {
        QVERIFY(playAndPause());
        enter(m_editor->number("properties.lives"), "9");
        const Answer cancel("Cancel");
        QVERIFY(!m_editor->window.close());
        const Answer keepAndSave("Keep", "Save");
        QVERIFY(m_editor->window.close());
        VERIFY_CONTAINS(m_editor->project.read("main.scene"), "lives = 9");
    }

    void aCrashedGameIsAConsoleEntry()
    {
        QVERIFY(playAndPause());
        m_editor->play.game().findChild<QProcess*>()->kill();
        QVERIFY(m_editor->waitFor(State::Stopped));
        VERIFY_CONTAINS(m_editor->console(), "the game crashed");
        QVERIFY(!m_editor->workspace.inScratch());
    }

    void openingAnotherSceneEndsTheGame()
    {
        QVERIFY(playAndPause());
        enter(m_editor->number("properties.lives"), "9");
        const Answer cancel("Cancel");
        m_editor->trigger("new-scene");
        QVERIFY(m_editor->play.hasChanges() && m_editor->workspace.inScratch());
        const Answer discard("Discard");
        m_editor->trigger("new-scene");
        QVERIFY(m_editor->waitFor(State::Stopped));
        QVERIFY(!m_editor->play.offersChanges());

        press(Qt::Key_F5); // A scene that has no file yet plays too.
        QVERIFY(m_editor->waitFor(State::Running));
        QCOMPARE(m_editor->console(), ""s);
    }
};

EDITOR_TEST_MAIN(EditorTest)
#include "EditorTest.moc"
