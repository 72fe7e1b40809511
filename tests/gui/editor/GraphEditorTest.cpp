#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "gui/editor/CanvasHands.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/GraphTexts.h"
#include "gui/editor/QtText.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/graph/CodePane.h"
#include "gui/editor/graph/GraphModel.h"
#include "gui/editor/graph/GraphPanel.h"
#include "gui/editor/graph/RampEditor.h"
#include "gui/editor/graph/preview/GraphPreviews.h"
#include "gui/editor/graph/preview/PreviewPane.h"
#include "gui/editor/widgets/fields/DragPad.h"

#include <QClipboard>
#include <QDockWidget>
#include <QPushButton>
#include <QTabBar>

using namespace kiln;
using namespace kiln::test;

namespace {

/// The channels that are bright in the middle of a picture: "rg" for yellow.
QString hueOf(const QImage& picture)
{
    if (picture.isNull())
        return "none";
    const QColor color = picture.pixelColor(picture.width() * 6 / 13, picture.height() * 6 / 13);
    const int half = std::max(color.value() * 2 / 3, 60);
    return QString(color.red() > half ? "r" : "") + (color.green() > half ? "g" : "")
           + (color.blue() > half ? "b" : "");
}

struct GraphRig : EditorDriver {
    GraphPanel& panel = *window.findChild<GraphPanel*>();
    NodeCanvas& canvas = *panel.findChild<NodeCanvas*>();
    GraphModel& model = *panel.findChild<GraphModel*>();
    GraphPreviews& previews = *panel.findChild<GraphPreviews*>();
    QDockWidget& dock = *window.findChild<QDockWidget*>("graph");
    CanvasHands hands{canvas};

    GraphRig() { window.resize(1600, 900); }

    bool openGraph(const std::string& text)
    {
        project.write("a.graph", text);
        const bool opened = open(std::string(graphs::plainScene) + graphs::usesGraph)
                            && window.files().open(project.path() / "a.graph");
        letEventsPass(); // The docks take their sizes.
        return opened;
    }

    QString text() const { return toQt(*workspace.document().text(model.path())); }
    QString onDisk(const std::string& path) const { return toQt(*workspace.document().files().readText(path)); }
    QString bigPreview() const { return hueOf(panel.findChild<PreviewPane*>()->picture()); }
};

} // namespace

class GraphEditorTest : public QObject {
    Q_OBJECT

private slots:
    void buildsAGraphFromNothing()
    {
        GraphRig rig;
        const CanvasHands& hands = rig.hands;
        QVERIFY(rig.open(graphs::plainScene));
        rig.clickInTree("Ball");
        rig.dock.toggleViewAction()->trigger();
        letEventsPass();
        click(rig.panel.findChild<QPushButton*>("createGraph"));
        QCOMPARE(rig.model.path(), "shaders/ball.graph");
        letEventsPass();
        QVERIFY(rig.canvas.width() > 800 && rig.canvas.height() > 380);
        QCOMPARE(hueOf(rig.picture()), "rgb");

        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QVERIFY(rig.model.graph().nodes.empty());
        QVERIFY(rig.workspace.scene().find(ObjectId("ball")));
        click(&rig.canvas, QPoint(600, 20));
        press(Qt::Key_Space);
        CanvasHands::choose("output");
        hands.drag(hands.input("output", "albedo"), {400, 80});
        QVERIFY(!CanvasHands::offered().contains("Output"));
        CanvasHands::choose("combine colour");
        hands.typeInto(hands.control("combine_color", "red"), "1");
        QCOMPARE(hueOf(rig.picture()), "r");

        hands.drag(hands.input("combine_color", "green"), {200, 280});
        CanvasHands::choose("one minus");
        QCOMPARE(hueOf(rig.picture()), "rg");
        hands.drag(hands.input("combine_color", "green"), hands.input("combine_color", "blue"));
        QCOMPARE(hueOf(rig.picture()), "rb");
        QTRY_COMPARE_WITH_TIMEOUT(hueOf(rig.model.picture("combine_color")), "rb", patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(rig.bigPreview(), "rb", patienceMs);

        const QString built = rig.text();
        hands.drag(hands.output("combine_color", "color"), hands.input("one_minus", "value"));
        QCOMPARE(rig.text(), built);

        constexpr int steps = 7;
        for (int step = 0; step < steps; ++step)
            press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!rig.workspace.isModified());
        QVERIFY(rig.panel.findChild<QPushButton*>("createGraph")->isVisible());
        QCOMPARE(hueOf(rig.picture()), "rgb");
        for (int step = 0; step < steps; ++step)
            press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(rig.text(), built);

        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(rig.onDisk("shaders/ball.graph"), built);
        QVERIFY(rig.window.files().open(rig.project.path()));
        rig.clickInTree("Ball");
        QCOMPARE(rig.canvas.board().links().size(), 2U);
        QCOMPARE(hueOf(rig.picture()), "rb");

        auto* tabs = rig.panel.findChild<QTabBar*>();
        click(tabs, tabs->tabRect(1).center());
        click(rig.panel.findChild<QPushButton*>("copyShader"));
        QVERIFY(QApplication::clipboard()->text().contains("s.albedo = "));
    }

    void draggingANumberIsOneEdit()
    {
        GraphRig rig;
        QVERIFY(rig.openGraph(graphs::ramp));
        QCOMPARE(hueOf(rig.picture()), "b");
        int edits = 0;
        connect(&rig.workspace, &Workspace::edited, this, [&edits] { ++edits; });
        Drag drag(&rig.canvas, rig.hands.control("ramp", "value"));
        drag.by(30).by(30).by(60);
        QTRY_COMPARE_WITH_TIMEOUT(hueOf(rig.model.picture("ramp")), "g", patienceMs);
        drag.release();
        QVERIFY2(edits < 5, "Not one for each of the twelve movements");
        QCOMPARE(hueOf(rig.picture()), "g");

        Drag cancelled(&rig.canvas, rig.hands.control("ramp", "value"));
        cancelled.by(-120);
        QTRY_COMPARE_WITH_TIMEOUT(hueOf(rig.picture()), "b", patienceMs);
        press(Qt::Key_Escape);
        cancelled.release();
        QCOMPARE(hueOf(rig.picture()), "g");
        rig.workspace.undo();
        QCOMPARE(rig.text(), graphs::ramp);
    }

    void editsARamp()
    {
        GraphRig rig;
        QVERIFY(rig.openGraph(graphs::ramp));
        click(&rig.canvas, rig.hands.control("ramp", "stops"));
        auto* bar = rig.panel.findChild<RampEditor*>()->findChild<DragPad*>();
        const auto stops = [&rig] { return *readRampStops(*rig.model.graph().find("ramp")->find("stops")); };
        Drag(bar).by(bar->width() / 4);
        QCOMPARE(stops().size(), 3U);
        QVERIFY(qAbs(stops()[1].position - 0.75f) < 0.03f && qAbs(stops()[1].color.g - 0.5f) < 0.03f);
        click(bar, QPoint(8, 35));
        press(Qt::Key_Delete);
        QCOMPARE(stops().size(), 2U);
        QCOMPARE(hueOf(rig.picture()), "gb");
        press(Qt::Key_Escape);
        rig.workspace.undo();
        rig.workspace.undo();
        QCOMPARE(rig.text(), graphs::ramp);
    }

    void socketsFollowCodeAndFaultsAreMarked()
    {
        GraphRig rig;
        QVERIFY(rig.openGraph(graphs::custom));
        QCOMPARE(hueOf(rig.picture()), "g");
        click(&rig.canvas, rig.hands.control("custom", "code"));
        press(Qt::Key_A, Qt::ControlModifier);
        type("vec3 shade(vec2 place, float amount) { return missing; }");
        QTRY_VERIFY(rig.canvas.board().centreOf({"custom", "place"}));
        QCOMPARE(rig.canvas.board().links().size(), 2U);
        QTRY_VERIFY_WITH_TIMEOUT(rig.hands.card("custom").node().fault.contains("missing"), patienceMs);
        press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(rig.text().contains("return missing;"));
        QCOMPARE(hueOf(rig.picture()), "g");

        rig.workspace.undo();
        QCOMPARE(rig.text(), graphs::custom);
        QTRY_VERIFY_WITH_TIMEOUT(rig.hands.card("custom").node().fault.isEmpty(), patienceMs);
    }

    void leavesABrokenFileAloneAndShowsOutsideChanges()
    {
        GraphRig rig;
        QVERIFY(rig.openGraph("format = 1\n[nodes.oops\n"));
        auto* notice = rig.panel.findChild<QLabel*>("graphNotice");
        QVERIFY(notice->isVisible() && notice->text().contains("a.graph:2"));
        rig.model.add("output", {}, {});
        QVERIFY(!rig.workspace.isModified());

        rig.project.write("a.graph", graphs::ramp);
        QTRY_VERIFY_WITH_TIMEOUT(rig.canvas.isVisible() && rig.canvas.board().find("ramp"), patienceMs);
    }

    void previewsDrawOnlyWhatChangedWhileVisible()
    {
        GraphRig rig;
        QVERIFY(rig.openGraph(graphs::ramp));
        QTRY_VERIFY_WITH_TIMEOUT(rig.previews.isSettled() && rig.bigPreview() == "b", patienceMs);
        int drawn = rig.previews.picturesDrawn();
        Drag(&rig.canvas, rig.hands.header("ramp")).by(20, 20);
        QTRY_VERIFY_WITH_TIMEOUT(rig.previews.isSettled(), patienceMs);
        QCOMPARE(rig.previews.picturesDrawn(), drawn);

        rig.hands.drag(rig.hands.output("time", "seconds"), rig.hands.input("ramp", "value"));
        QTRY_VERIFY_WITH_TIMEOUT(rig.previews.picturesDrawn() > drawn + 8, patienceMs);
        rig.dock.close();
        QTRY_VERIFY_WITH_TIMEOUT(rig.previews.isSettled(), patienceMs);
        drawn = rig.previews.picturesDrawn();
        rig.workspace.undo();
        QTest::qWait(300);
        QCOMPARE(rig.previews.picturesDrawn(), drawn);
    }

    void opensAGraphOutsideAnyProjectOnASphere()
    {
        GraphRig rig;
        rig.project.write("loose.graph", graphs::ramp);
        QVERIFY(showActive(rig.window));
        QVERIFY(rig.window.files().open(rig.project.path() / "loose.graph"));
        QCOMPARE(rig.own(rig.workspace.selection().at(0), {"Material", "surface"}), "\"loose.graph\"");
        QVERIFY(rig.canvas.isVisible() && rig.canvas.board().find("ramp"));
    }
};

EDITOR_TEST_MAIN(GraphEditorTest)
#include "GraphEditorTest.moc"
