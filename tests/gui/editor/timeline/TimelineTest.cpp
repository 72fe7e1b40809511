#include "gui/editor/timeline/Timeline.h"
#include "core/components/Light.h"
#include "core/scene/History.h"
#include "core/world/WorldSpace.h"
#include "game/draw/Stage.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/assets/AssetBox.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/timeline/TimelineDock.h"
#include "gui/editor/timeline/TrackView.h"
#include "gui/editor/viewport/QtGeometry.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/Scenes.h"
#include "tools/references/Renaming.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

constexpr const char* boxScene = "format = 1\n[objects.floor]\nname = 'Floor'\nMesh.primitive = 'plane'\n"
                                 "Transform.scale = [12, 12, 1]\n"
                                 "[objects.box]\nname = 'Box'\nMesh.primitive = 'cube'\nproperties.heat = 1.5\n";
constexpr const char* playsRise = "logic = 'when Always() -> Animation(clip: \"rise.clip\")'\n";
constexpr const char* rise = "format = 1\n\n[tracks]\nTransform.position = [\n    { time = 0, value = [0, 0, 0] },\n"
                             "    { time = 1, value = [0, 0, 2] },\n    { time = 2, value = [2, 0, 2] },\n]\n";

/// The editor with its Timeline dock open.
struct Animator : EditorDriver {
    TimelineDock& dock = *window.findChild<TimelineDock*>("timeline");
    Timeline& timeline = dock.timeline();
    TrackView& view = *dock.findChild<TrackView*>();

    [[nodiscard]] bool start(const std::string& boxKeys, const std::string& clip = rise)
    {
        project.write("rise.clip", clip);
        if (!open(boxScene + boxKeys))
            return false;
        dock.toggleViewAction()->trigger();
        clickInTree("Box");
        letEventsPass();
        return true;
    }

    QWidget* part(const QString& name) const { return dock.findChild<QWidget*>(name); }
    std::string hint() const { return dock.findChild<QLabel*>("timelineHint")->text().toStdString(); }
    std::string text() const { return *workspace.document().text(timeline.open().path()); }
    Object box() { return workspace.stage().world().find("box"); }
    QPoint keyPlace(int track, double time) const { return view.places().keyPlace(track, time).toPoint(); }
    void scrubTo(double time) const { click(view.viewport(), QPoint(qRound(view.places().xOf(time)), 10)); }

    void addTrack(const QString& button, const QString& search) const
    {
        click(part(button));
        QTRY_VERIFY(QApplication::activePopupWidget());
        type(search);
        press(Qt::Key_Return);
        letEventsPass();
    }
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void aClipIsMadeByHandSavedAndPlayed()
    {
        Animator editor;
        QVERIFY(editor.start(""));
        click(editor.part("timelineNextStep"));
        VERIFY_CONTAINS(editor.hint(), "Add a track");
        const std::string empty = editor.project.read("clips/box.clip");
        editor.addTrack("timelineNextStep", "posi");
        editor.addTrack("addTrack", "heat");
        editor.scrubTo(1);
        enter(editor.number("Transform.position", 2), "3");
        editor.scrubTo(2);
        enter(editor.number("Transform.position", 0), "4");
        enter(editor.number("properties.heat"), "9");
        QCOMPARE(editor.own("box", {"Transform", "position"}), "none"s);

        auto* rules = editor.part("useClip")->findChild<QMenu*>();
        rules->actions().at(2)->trigger();
        QVERIFY(!editor.part("useClip")->isEnabled());
        VERIFY_OK(editor.workspace.save());
        QCOMPARE(editor.project.read("clips/box.clip"),
                 "format = 1\n\n[tracks]\nTransform.position = [\n    { time = 0, value = [0, 0, 0] },\n"
                 "    { time = 1, value = [0, 0, 3] },\n    { time = 2, value = [4, 0, 3] },\n]\n"
                 "properties.heat = [\n    { time = 0, value = 1.5 },\n    { time = 2, value = 9.0 },\n]\n"s);
        const Outcome played =
            runKiln(editor.project.path(), {"play", ".", "--headless", "--ticks", "130", "--state", "-"});
        QCOMPARE(played.errors, "");
        const QJsonValue box = QJsonDocument::fromJson(played.output.c_str())["objects"][1];
        QCOMPARE(box["position"].toArray(), (QJsonArray{4, 0, 3}));
        QCOMPARE(box["properties"]["heat"].toDouble(), 9.0);

        while (editor.workspace.history().canUndo())
            editor.workspace.undo();
        QCOMPARE(editor.text(), empty);
        QVERIFY(near(worldPosition(editor.box()), {0, 0, 0}));
        QCOMPARE(editor.console(), "");
        editor.workspace.select({});
        VERIFY_CONTAINS(editor.hint(), "Select an object");
    }

    void aPreviewChangesOnlyWhatIsShown()
    {
        Animator editor;
        QVERIFY(editor.start("Transform.position = [1, 1, 1]\n", rise + "Light.range = [{time = 0, value = 3}]\n"s));
        choose(editor.dock.findChild<AssetBox*>(), "rise.clip");
        letEventsPass();
        const QImage before = editor.picture();
        editor.scrubTo(1.5);
        QVERIFY(near(worldPosition(editor.box()), {1, 0, 2}));
        QCOMPARE(editor.box().read<Light>().range, 3.0f);
        QCOMPARE(editor.number("Transform.position", 2)->value(), 2.0);
        QVERIFY(near(editor.window.findChild<Viewport*>()->gizmo()->origin, {1, 0, 2}));
        QVERIFY(editor.picture() != before);
        press(Qt::Key_Space);
        QTRY_VERIFY(editor.timeline.time() < 1.5); // It has looped.
        QVERIFY(!editor.workspace.isModified() && !editor.workspace.history().canUndo());
        QVERIFY(editor.workspace.document().unsavedFiles().empty());

        const std::function<void()> endings[] = {
            [&] { click(editor.part("previewClip")); },
            [&] {
                editor.workspace.beginScratch();
                editor.workspace.endScratch();
            },
            [&] { editor.dock.close(); },
            [&] { editor.clickInTree("Floor"); },
        };
        for (const auto& end : endings) {
            editor.timeline.setTime(1);
            QVERIFY(editor.box().find<Light>());
            end();
            QVERIFY(near(worldPosition(editor.box()), {1, 1, 1}) && !editor.box().find<Light>());
        }
    }

    void keysAreSelectedDraggedChangedAndDeleted()
    {
        Animator editor;
        QVERIFY(editor.start(playsRise));
        QWidget* sheet = editor.view.viewport();
        const int second = qRound(editor.view.places().pixelsPerSecond);
        Drag(sheet, editor.keyPlace(0, 2.4)).by(-second).by(-second * 2 / 3, 3);
        QCOMPARE(editor.timeline.selection().size(), 2u);
        Drag(sheet, editor.keyPlace(0, 1)).by(second / 4).by(second / 4);
        VERIFY_CONTAINS(editor.text(), "{ time = 1.5, value = [0, 0, 2] },\n    { time = 2.5,");
        editor.trigger("undo");
        QCOMPARE(editor.text(), rise);
        QVERIFY(!editor.workspace.history().canUndo());
        {
            Drag drag(sheet, editor.keyPlace(0, 1));
            drag.by(second);
            QCOMPARE(editor.timeline.clip().tracks[0].keys.size(), 2u);
            press(Qt::Key_Escape);
        }
        QCOMPARE(editor.text(), rise);

        click(sheet, editor.keyPlace(0, 1));
        QCOMPARE(editor.timeline.time(), 1.0);
        choose(editor.dock.findChild<QComboBox*>("interpolation"), "Step");
        editor.scrubTo(1.5);
        QVERIFY(near(worldPosition(editor.box()), {0, 0, 2}));
        press(Qt::Key_K);
        VERIFY_CONTAINS(editor.text(), "{ time = 1.5, value = [0, 0, 2], interpolation = \"step\" }");
        click(sheet, editor.keyPlace(0, 2), Qt::ShiftModifier);
        press(Qt::Key_Delete);
        press(Qt::Key_Delete);
        QCOMPARE(editor.timeline.clip().duration(), 1.0);
        QVERIFY(editor.workspace.scene().find("box"));
    }

    void thePathIsDrawnAndTheGizmoSetsAKey()
    {
        Animator editor;
        QVERIFY(editor.start(playsRise));
        Viewport& viewport = *editor.window.findChild<Viewport*>();
        const auto pixelOf = [&](glm::vec3 point) {
            return toQt(*viewport.viewpoint().projection().project(point)).toPoint();
        };
        QCOMPARE(viewport.grab().toImage().pixelColor(pixelOf({2, 0, 2})), theme::text);
        click(editor.view.viewport(), editor.keyPlace(0, 1));

        Drag(&viewport, pixelOf({0, 0, 2})).by(-20).by(-20);
        const glm::vec3 moved = worldPosition(editor.box());
        QVERIFY(!near(moved, {0, 0, 2}, 0.1f));
        QVERIFY(near(ClipDisplay::of(editor.workspace).path.keys.at(1).position, moved));
        QCOMPARE(editor.own("box", {"Transform", "position"}), "none"s);
        editor.trigger("undo");
        QCOMPARE(editor.text(), rise);
    }

    void anEditReachesTheRunningGame()
    {
        Animator editor;
        QVERIFY(editor.start(playsRise + "[objects.eye]\nCamera.fov = 60\n"s));
        editor.timeline.select({{{"Transform", "position"}, 2.0}});
        editor.timeline.moveKeys(editor.timeline.clip(), editor.timeline.selection(), -1.9); // This is not saved.
        editor.trigger("play");
        QVERIFY(editor.waitFor(GameProcess::State::Running));
        QTRY_VERIFY_WITH_TIMEOUT(near(worldPosition(editor.box()), {0, 0, 2}), 20000);
        editor.timeline.select({{{"Transform", "position"}, 1.0}});
        editor.timeline.removeSelected();
        QTRY_VERIFY_WITH_TIMEOUT(near(worldPosition(editor.box()), {2, 0, 2}), 20000);
        QCOMPARE(editor.console(), "");
    }

    void tracksFollowARenamedPropertyAndKeysARenamedObject()
    {
        Animator editor;
        QVERIFY(
            editor.start(playsRise, rise + "properties.heat = []\nLabel.object = [{time = 0, value = 'Floor'}]\n"s));
        const Result<Renaming> renaming =
            Renaming::ofProperty(editor.workspace.document(), {"main.scene", "rise.clip"}, "heat", "warmth");
        VERIFY_OK(renaming);
        QVERIFY(editor.workspace.apply("Rename", renaming->edits) && renaming->leftOver.empty());
        QVERIFY(editor.workspace.apply("Rename", {SetField{"floor", FieldKey::bare("name"), "Ground"}}));
        VERIFY_CONTAINS(editor.text(),
                        "properties.warmth = [\n]\nLabel.object = [\n    { time = 0, value = \"Ground\" }");
    }

    void faultsAreShownAndCheckedAndNothingIsLost()
    {
        Animator editor;
        const std::string unknown = "Lamp.size = [\n    { time = 0, value = 1 }, # Mine\n]\n";
        QVERIFY(editor.start(playsRise, rise + unknown));
        editor.scrubTo(3);
        press(Qt::Key_K);
        VERIFY_CONTAINS(editor.text(), "{ time = 3, value = [2, 0, 2] },\n]\n" + unknown);
        editor.trigger("undo");
        const Outcome checked = runKiln(editor.project.path(), {"check", "rise.clip"});
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.errors, "rise.clip:9: there is no component 'Lamp'");

        editor.project.write("rise.clip", "[tracks]\nname = 1\n");
        QTRY_VERIFY(editor.hint().starts_with("rise.clip:2: "));
        QVERIFY(!editor.part("addTrack")->isEnabled());
        editor.project.write("rise.clip", "tracks.name = []");
        QCOMPARE(runKiln(editor.project.path(), {"fmt", "rise.clip"}).status, 0);
        QCOMPARE(editor.project.read("rise.clip"), "format = 1\n\n[tracks]\nname = [\n]\n"s);
        QTRY_VERIFY(editor.view.isVisible());
    }
};

EDITOR_TEST_MAIN(TimelineTest)
#include "TimelineTest.moc"
