#include "core/components/Transform.h"
#include "core/scene/History.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/keys/KeymapTables.h"
#include "gui/editor/keys/KeysDialog.h"
#include "gui/editor/keys/SearchPopup.h"
#include "gui/editor/viewport/QtGeometry.h"
#include "gui/editor/viewport/VerifyNear.h"
#include "gui/editor/viewport/Viewport.h"
#include "support/Check.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>
#include <QWindow>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr const char* sceneText = "format = 1\n"
                                  "[objects.table]\n"
                                  "name = 'Table'\n"
                                  "Transform.position = [0, 0, 0.5]\n"
                                  "Transform.scale = [2, 2, 1]\n"
                                  "Mesh.primitive = 'cube'\n"
                                  "[objects.crate]\n"
                                  "name = 'Crate'\n"
                                  "Transform.position = [1.25, 0, 3]\n"
                                  "Transform.rotation = [0, 0, 270]\n"
                                  "Mesh.primitive = 'cube'\n"
                                  "[objects.ball]\n"
                                  "name = 'Ball'\n"
                                  "Transform.position = [-3, 0, 2]\n"
                                  "Transform.rotation = [45, 0, 0]\n"
                                  "Mesh.primitive = 'sphere'\n"
                                  "[objects.eye]\n"
                                  "name = 'Eye'\n"
                                  "Transform.position = [0, -8, 1]\n"
                                  "Camera.fov = 50\n";

constexpr glm::vec3 crateStart{1.25f, 0.0f, 3.0f};

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_editor;

    Workspace& workspace() const { return m_editor->workspace; }
    Viewport& view() const { return *m_editor->window.findChild<Viewport*>(); }
    QAction& action(const QString& name) const { return *m_editor->window.findChild<QAction*>(name); }
    glm::vec3 placeOf(ObjectId id) const { return worldMatrix(workspace().scene(), id)[3]; }
    Transform transformOf(ObjectId id) const { return localTransform(*workspace().scene().find(id)); }
    glm::vec2 pixelOf(glm::vec3 point) const { return view().viewpoint().projection().project(point).value(); }

    void useBlender(std::vector<ObjectId> selection = {"crate"}) const
    {
        m_editor->trigger("keymap-blender");
        workspace().select(std::move(selection));
        view().setFocus();
    }

    /// QTest::mouseMove() cannot hold keys.
    void point(glm::vec2 pixel, Qt::KeyboardModifiers keys = {}) const
    {
        const QPoint inWindow = view().mapTo(&m_editor->window, toQt(pixel).toPoint());
        QMouseEvent event(QEvent::MouseMove, inWindow, m_editor->window.mapToGlobal(inWindow), Qt::NoButton, {}, keys);
        QApplication::sendEvent(m_editor->window.windowHandle(), &event);
    }

    /// Each as "title|place|keys".
    static QStringList found()
    {
        QStringList rows;
        const auto* popup = qobject_cast<SearchPopup*>(QApplication::activePopupWidget());
        for (QTreeWidgetItemIterator row(popup->findChild<QTreeWidget*>()); *row; ++row)
            rows << (*row)->text(0) + '|' + (*row)->text(1) + '|' + (*row)->text(2);
        return rows;
    }

    static void search(const QString& text)
    {
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        type(text);
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<EditorDriver>();
        m_editor->window.resize(1100, 700);
        QVERIFY(m_editor->open(sceneText));
        view().setFocus();
        // If another test left the real pointer outside, the end of a grab would undo the last point().
        QCursor::setPos(view().mapToGlobal(view().rect().center()));
        letEventsPass(); // Or the news of that move could come after a point().
    }

    void cleanup() { m_editor.reset(); }

    void eachKeymapIsWholeAndIsRemembered()
    {
        const Keymap& keymap = *m_editor->window.findChild<Keymap*>();
        for (const KeymapTable& table : KeymapTable::all()) {
            m_editor->trigger("keymap-" + table.name);
            for (const ListedCommand& command : keymap.commands()) {
                for (const QKeySequence& key : command.action->shortcuts())
                    QCOMPARE(keymap.holderOf(key)->id, command.id);
                if (table.keys.contains(command.id))
                    QCOMPARE(command.action->shortcuts().size(), table.keys[command.id].size());
            }
        }
        QCOMPARE(action("play").toolTip(), "Play  (P)");
        QCOMPARE(action("move").toolTip(), "Move");
        QVERIFY(action("snap").toolTip().startsWith("Snap  (Shift+Tab)\n"));
        QVERIFY(MainWindow(workspace(), m_editor->play).findChild<QAction*>("keymap-blender")->isChecked());

        auto* late = new QAction("Hide", &m_editor->window);
        late->setObjectName("late");
        late->setShortcuts({Qt::Key_G, Qt::Key_F12});
        menuTitled(m_editor->window, "Edit")->addAction(late);
        QTRY_COMPARE(late->shortcut(), QKeySequence(Qt::Key_F12));

        action("keymap-godot").setChecked(true);
        QCOMPARE(late->shortcut(), QKeySequence(Qt::Key_G));
        QCOMPARE(action("play").toolTip(), "Play  (F5)");
        press(Qt::Key_R);
        QVERIFY(action("scale").isChecked());
    }

    void lettersStayInFieldsAndDocksKeepTheirKeys()
    {
        useBlender();
        QLineEdit field(&m_editor->window);
        field.show();
        field.setFocus();
        type("gxrspaAD.");
        QCOMPARE(field.text(), "gxrspaAD.");

        QSlider slider(&m_editor->window); // It does not claim letters as a line edit does.
        slider.show();
        slider.setFocus();
        type("xap");
        press(Qt::Key_G, Qt::AltModifier);
        press(Qt::Key_Space, Qt::ControlModifier);
        QVERIFY(!workspace().history().canUndo() && !m_editor->play.isPlaying());
        QVERIFY(!action("maximise-view").isChecked());
        QCOMPARE(workspace().selection().size(), 1U);

        QAction own;
        own.setShortcut(Qt::Key_F3);
        own.setShortcutContext(Qt::WidgetWithChildrenShortcut);
        slider.addAction(&own);
        const QSignalSpy triggered(&own, &QAction::triggered);
        press(Qt::Key_F3);
        press(Qt::Key_F3);
        QCOMPARE(triggered.size(), 2);

        QTreeWidget files(&m_editor->window);
        files.show();
        files.setFocus();
        type("x");
        m_editor->clickInTree("Crate");
        press(Qt::Key_PageDown);
        QVERIFY(!workspace().history().canUndo());
        press(Qt::Key_X);
        QVERIFY(!workspace().scene().find("eye"));
    }

    void typedTransformsAreExactAndOneStepEach()
    {
        useBlender();
        const auto run = [](const QString& keys) {
            type(keys);
            press(Qt::Key_Return);
        };
        run("gz1.5");
        VERIFY_NEAR(placeOf("crate"), glm::vec3(1.25f, 0, 4.5f), 1e-6f);
        run("gxx2-"); // Its own X is the world's -Y.
        VERIFY_NEAR(placeOf("crate"), glm::vec3(1.25f, 2, 4.5f), 1e-5f);
        run("grz30");
        QCOMPARE(m_editor->own("crate", {"Transform", "rotation"}), "[0, 0, 300]");
        type("s39");
        press(Qt::Key_Backspace);
        press(Qt::Key_Z, Qt::ShiftModifier);
        press(Qt::Key_Enter, Qt::KeypadModifier);
        QCOMPARE(transformOf("crate").scale, glm::vec3(3, 3, 1));
        run("s0");
        run("g");
        QCOMPARE(workspace().history().undoLabel(), "Scale");

        for (const Qt::Key key : {Qt::Key_G, Qt::Key_R, Qt::Key_S})
            press(key, Qt::AltModifier); // Alt+G is also the Game menu's.
        QVERIFY(transformOf("crate") == Transform());
        for (int step = 0; step < 7; ++step)
            press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!workspace().history().canUndo());
        QCOMPARE(placeOf("crate"), crateStart);
    }

    void thePointerSteersAndTheButtonsEnd()
    {
        useBlender();
        type("1");
        const glm::vec2 middle = pixelOf(crateStart);
        const float metre = pixelOf(crateStart + glm::vec3(1, 0, 0)).x - middle.x;
        point(middle + glm::vec2(60, 0));
        type("g");
        point(middle + glm::vec2(60 + metre, metre));
        VERIFY_NEAR(placeOf("crate"), crateStart + glm::vec3(1, 0, -1), 0.05f);
        type("x");
        point(middle + glm::vec2(60 + metre * 1.03f, metre), Qt::ControlModifier);
        QCOMPARE(placeOf("crate"), crateStart + glm::vec3(1, 0, 0));
        QTest::mouseClick(m_editor->window.windowHandle(), Qt::RightButton, {}, {30, 200});
        QVERIFY(!QApplication::activePopupWidget() && !QWidget::mouseGrabber());
        QVERIFY(placeOf("crate") == crateStart && !workspace().history().canUndo());

        point(middle + glm::vec2(60, 0));
        type("s");
        point(middle + glm::vec2(120, 0), Qt::ControlModifier);
        QCOMPARE(transformOf("crate").scale, glm::vec3(2));
        press(Qt::Key_Escape);
        QCOMPARE(transformOf("crate").scale, glm::vec3(1));

        type("r");
        point(middle + glm::vec2(3, -50), Qt::ControlModifier);
        click(&view(), toQt(middle + glm::vec2(3, -50)).toPoint(), Qt::ControlModifier);
        VERIFY_NEAR(transformOf("crate").rotation * glm::vec3(0, 0, 1), glm::vec3(-1, 0, 0), 1e-4f);
        QVERIFY(!workspace().history().inGesture() && workspace().activeObject() == "crate");
    }

    void duplicatingAndMovingIsOneStep()
    {
        useBlender();
        press(Qt::Key_D, Qt::ShiftModifier);
        type("y3");
        press(Qt::Key_Return);
        QCOMPARE(placeOf(workspace().activeObject()), crateStart + glm::vec3(0, 3, 0));
        QCOMPARE(placeOf("crate"), crateStart);
        press(Qt::Key_D, Qt::ShiftModifier);
        type("z5");
        press(Qt::Key_Escape);
        QCOMPARE(placeOf(workspace().activeObject()), crateStart + glm::vec3(0, 3, 0));
        QCOMPARE(workspace().scene().size(), 6U);
        workspace().undo();
        workspace().undo();
        QVERIFY(workspace().scene().size() == 4 && !workspace().history().canUndo());
    }

    void playsMovesInPlayAndStops()
    {
        useBlender();
        type("p");
        QVERIFY(m_editor->waitFor(GameProcess::State::Running));
        type("gz2");
        press(Qt::Key_Return);
        QCOMPARE(placeOf("crate").z, 5.0f);
        type("s3");
        press(Qt::Key_Escape); // It is the scaling that ends, and not the game.
        QVERIFY(transformOf("crate").scale == glm::vec3(1) && workspace().inScratch());
        QTest::qWait(300); // The game's reports replace what the stage shows.
        QTRY_VERIFY(workspace().stage().world().find("crate").get({"Transform", "scale"}) == Value(glm::vec3(1)));
        press(Qt::Key_Escape);
        QVERIFY(m_editor->waitFor(GameProcess::State::Stopped));
        QCOMPARE(placeOf("crate"), crateStart);
    }

    void dropsToTheFloor()
    {
        workspace().select({"crate", "ball", "eye"});
        press(Qt::Key_PageDown);
        VERIFY_NEAR(placeOf("crate"), glm::vec3(1.25f, 0, 1.5f), 1e-5f); // Only its edge is over the table.
        VERIFY_NEAR(placeOf("ball"), glm::vec3(-3, 0, 0.5f), 0.01f);
        QCOMPARE(placeOf("eye"), glm::vec3(0, -8, 0));
        workspace().undo();

        workspace().apply("Lift", {SetField{"table", {"Transform", "position"}, glm::vec3(0, 0, 0.1f)}});
        workspace().select({"crate", "table"});
        press(Qt::Key_PageDown);
        QCOMPARE(placeOf("table").z, 0.5f);
        QCOMPARE(placeOf("crate").z, 1.5f);
    }

    void selectsAndParents()
    {
        useBlender();
        workspace().setLocked("eye", true);
        type("a");
        QCOMPARE(workspace().selection().size(), 3U);
        press(Qt::Key_A, Qt::AltModifier);
        QVERIFY(workspace().selection().empty() && !QApplication::activePopupWidget());

        workspace().select({"table", "ball", "crate"});
        press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(workspace().scene().children("crate").size(), 2U);
        VERIFY_NEAR(placeOf("ball"), glm::vec3(-3, 0, 2), 1e-4f);
        workspace().select({"crate", "ball"});
        press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(!m_editor->console().empty() && workspace().scene().find("crate")->parent.empty());
        press(Qt::Key_P, Qt::AltModifier);
        QVERIFY(workspace().scene().find("ball")->parent.empty());
        VERIFY_NEAR(placeOf("ball"), glm::vec3(-3, 0, 2), 1e-4f);
    }

    void framesFliesAndMaximises()
    {
        const EditorCamera& camera = view().viewpoint().camera();
        type("o");
        QCOMPARE(camera.pivot(), glm::vec3(0));
        press(Qt::Key_F, Qt::ShiftModifier);
        QTest::keyPress(m_editor->window.windowHandle(), Qt::Key_E);
        QTRY_VERIFY(camera.pivot().z > 0.1f);
        QTest::keyRelease(m_editor->window.windowHandle(), Qt::Key_E);
        press(Qt::Key_F, Qt::ShiftModifier);
        QVERIFY(!QWidget::mouseGrabber() && action("move").isChecked());

        const QSize before = view().size();
        press(Qt::Key_F11, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(view().width(), m_editor->window.width());
        press(Qt::Key_F11, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(view().size(), before);
        m_editor->trigger("maximise-view");
        m_editor->trigger("layout Logic");
        m_editor->trigger("layout Scene");
        QVERIFY(m_editor->tree()->isVisible() && !action("maximise-view").isChecked());
        m_editor->trigger("maximise-view");
        QVERIFY(m_editor->window.close());
        QVERIFY(!MainWindow(workspace(), m_editor->play).findChild<QDockWidget*>("tree")->isHidden());
    }

    void theWireframeHasEdgesAndNoFaces()
    {
        type("1");
        m_editor->trigger("grid");
        const QImage shaded = m_editor->picture();
        m_editor->trigger("wireframe");
        const QImage wires = m_editor->picture();
        const auto at = [this](glm::vec3 place) { return toQt(glm::floor(pixelOf(place))).toPoint(); };
        const QPoint face = at({0.0f, -1.0f, 0.8f});
        const QPoint edge = at({1.0f, -1.0f, 0.5f});
        QVERIFY(shaded.pixel(face) != shaded.pixel(2, 2));
        QCOMPARE(wires.pixel(face), wires.pixel(2, 2));
        int brightening = 0; // A smoothed line may be shared between two pixels.
        for (const int x : {-1, 0, 1})
            brightening += qGray(wires.pixel(edge + QPoint(x, 0))) - qGray(wires.pixel(2, 2));
        QVERIFY2(brightening > 60, qPrintable(QString::number(brightening)));
        m_editor->trigger("wireframe");
        QCOMPARE(m_editor->picture(), shaded);
        QCOMPARE(m_editor->console(), "");
    }

    void searchFindsCommandsObjectsAndFiles()
    {
        m_editor->project.write("scripts/crate_logic.py", "pass\n");
        m_editor->project.write("levels/cave.scene", "format = 1\n");
        search("dtf");
        QVERIFY(found().filter("Drop to Floor").isEmpty()); // Nothing is selected.
        press(Qt::Key_Escape);

        search("crate");
        QCOMPARE(found(), QStringList({"Crate|In the scene|", "crate_logic.py|File in scripts|"}));
        press(Qt::Key_Return);
        QVERIFY(workspace().activeObject() == "crate");
        search("dtf");
        QCOMPARE(found().value(0), "Drop to Floor|Object|PgDown");
        press(Qt::Key_Return);
        QCOMPARE(placeOf("crate").z, 1.5f);
        search("");
        QVERIFY(found().value(0).startsWith("Drop to Floor"));
        type("nothing like it");
        press(Qt::Key_Return);
        QVERIFY(found().isEmpty());
        press(Qt::Key_Escape);
        workspace().undo();

        const QSignalSpy code(&workspace(), &Workspace::codeRequested);
        search("crate");
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(code.value(0).value(0).toString(), "scripts/crate_logic.py");
        search("levels/cave");
        press(Qt::Key_Return);
        QTRY_COMPARE(workspace().sceneName(), "cave.scene");
    }

    void searchRanksByLikeness()
    {
        std::vector<SearchEntry> entries;
        for (const char* title : {"Sun And View Editor", "Unsaved", "Auto Save", "Saver", "Save As", "Save", "Other"})
            entries.push_back({title, {}, {}, {}, {}});
        entries.push_back({"Now", "Saves", {}, {}, {}});
        QCOMPARE(bestMatches(entries, " save", 9), (std::vector<std::size_t>{5, 4, 3, 2, 1, 7, 0}));
        QCOMPARE(bestMatches(entries, "as sa", 1), std::vector<std::size_t>{4});
    }

    void addsByName()
    {
        press(Qt::Key_A, Qt::ControlModifier);
        type("cyl");
        QCOMPARE(found(), QStringList{"Cylinder||"});
        press(Qt::Key_Return);
        QCOMPARE(workspace().scene().find(workspace().activeObject())->label(), "Cylinder");
    }

    void rebindsNamesConflictsAndResets()
    {
        m_editor->trigger("keys");
        auto* dialog = m_editor->window.findChild<KeysDialog*>();
        QVERIFY(showActive(*dialog));
        const auto push = [dialog](const char* name) { click(dialog->findChild<QPushButton*>(name)); };
        type("wireframe");
        push("change");
        press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(action("wireframe").toolTip(), "Wireframe  (Ctrl+K)");
        for (const char* button : {"Cancel", "Reassign"}) {
            QCOMPARE(action("duplicate").shortcut(), QKeySequence("Ctrl+D"));
            const Answer answer(button);
            push("another");
            // With no window manager, no window is active after the question, to take the key's release.
            QTest::keyPress(QApplication::activePopupWidget()->windowHandle(), Qt::Key_D, Qt::ControlModifier);
            VERIFY_CONTAINS(answer.question(), "Ctrl+D is the key of “Duplicate”.");
            QVERIFY(showActive(*dialog));
        }
        QVERIFY(action("duplicate").shortcuts().isEmpty());
        QCOMPARE(action("duplicate").toolTip(), "Duplicate");

        QSettings().setValue("keys/godot/save", "No such key");
        {
            const MainWindow next(workspace(), m_editor->play);
            QCOMPARE(keysText(next.findChild<QAction*>("wireframe")->shortcuts()), "Ctrl+K  or  Ctrl+D");
            QCOMPARE(next.findChild<QAction*>("save")->shortcut(), QKeySequence("Ctrl+S"));
        }
        m_editor->trigger("keymap-blender");
        QCOMPARE(action("wireframe").shortcut(), QKeySequence("Shift+Z"));
        m_editor->trigger("keymap-godot");
        push("reset");
        QVERIFY(action("wireframe").shortcuts().isEmpty());
        QCOMPARE(action("duplicate").shortcut(), QKeySequence("Ctrl+D"));

        enter(dialog->findChild<QLineEdit*>(), "drop to");
        push("clear");
        QVERIFY(action("drop-to-floor").shortcuts().isEmpty());
        const Answer answer("Reset");
        push("resetAll");
        QCOMPARE(action("drop-to-floor").shortcut(), QKeySequence(Qt::Key_PageDown));
    }
};

EDITOR_TEST_MAIN(KeysTest)
#include "KeysTest.moc"
