#include "app/modules/Modules.h"
#include "core/scene/History.h"
#include "gui/editor/content/ObjectPreset.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/VerifyNear.h"
#include "gui/editor/viewport/ViewportRig.h"
#include "gui/editor/viewport/math/Compass.h"
#include "support/Check.h"

#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QSlider>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr glm::vec3 x(1, 0, 0);
constexpr glm::vec3 y(0, 1, 0);
constexpr glm::vec3 z(0, 0, 1);
constexpr glm::vec2 sky(200, 12);

constexpr std::string_view sceneText = R"(format = 1

[objects.floor]
Transform.scale = [12, 12, 1]
Mesh.primitive = "plane"
Material.shading = "unlit"
Material.base_color = [0, 0, 0]

[objects.box]
Transform.position = [-2, 0, 0.5]
Mesh.primitive = "cube"
Material.shading = "unlit"
Material.base_color = [1, 0, 1]

[objects.ball]
parent = "box"
Transform.position = [0, 3, 0]
Mesh.primitive = "sphere"

[objects.crate]
Transform.position = [2, 0, 0.5]
Transform.rotation = [0, 0, 90]
Mesh.primitive = "cube"

[objects.lamp]
Transform.position = [3, 3, 3]
Light.kind = "point"
Light.range = 2

[objects.eye]
Transform.position = [-2, -4, 0.5]
Transform.rotation = [90, 0, 0]
Camera.fov = 40
)";

/// A triangle, `size` metres across, as a model file.
std::string triangle(const std::string& size)
{
    return "v 0 0 0\nv " + size + " 0 0\nv 0 " + size + " 0\nf 1 2 3\n";
}

void shareContexts(bool share)
{
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("AA_ShareOpenGLContexts must be set before"));
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts, share);
}

} // namespace

class ViewportTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { ViewportPanel::prepareOpenGl(); }

private slots:
    void initTestCase()
    {
        installModules();
        QStandardPaths::setTestModeEnabled(true);
        theme::apply(*qApp);
    }

    void init()
    {
        QCursor::setPos(QGuiApplication::primaryScreen()->geometry().bottomRight());
        m_rig = std::make_unique<ViewportRig>();
        m_rig->folder.write("project.kiln", "format = 1\n");
        VERIFY_OK(m_rig->workspace.open(m_rig->folder.write("main.scene", sceneText)));
        QVERIFY(m_rig->show());
    }

    void cleanup() { m_rig.reset(); }

    void aSmallObjectInTheCornerIsSeenAndPickedAtOnePlace()
    {
        ViewportRig& rig = *m_rig;
        const glm::vec2 corner = rig.projection().size() - 8.0f;
        const glm::vec3 place = rig.projection().rayThrough(corner).at(3.0f);
        const Transform small{.position = place, .scale = glm::vec3(rig.projection().metresPerPixel(place) * 5.0f)};
        rig.workspace.apply("Shrink", setLocalTransform(rig.workspace.scene(), "box", small));

        QTRY_COMPARE(rig.colorAt(corner), QColor(Qt::magenta));
        rig.click(corner - 8.0f);
        QVERIFY(rig.selection() != "box");
        rig.click(corner);
        QCOMPARE(rig.selection(), "box");
        QCOMPARE(reported(rig.workspace.diagnostics()), std::string());
    }

    void edgesAreSmooth()
    {
        ViewportRig& rig = *m_rig;
        const glm::vec2 edge = rig.pixelOf({-2, -0.5f, 0});
        QTRY_VERIFY(rig.countNear(edge, 10, QColor(128, 0, 128)) > 0);
    }

    void collidersShowForTheSelectionOrForAll()
    {
        ViewportRig& rig = *m_rig;
        const auto set = [&rig](Name group, Name field, const Value& value) {
            rig.workspace.apply("Edit", {SetField{"crate", {group, field}, value}});
        };
        const auto isDrawnAt = [&rig](glm::vec3 point, glm::vec3 color) {
            const QColor faded = QColor::fromRgbF(color.r, color.g, color.b).darker(115); // By anti-aliasing.
            return rig.countNear(rig.pixelOf(point), 10, faded) > 0;
        };
        const glm::vec3 staticGreen(0.2f, 0.9f, 0.3f);
        const glm::vec3 edge(3, -1, 0.2f);
        set("Body", "size", glm::vec3(2, 2, 1));
        QVERIFY(!isDrawnAt(edge, staticGreen));
        rig.workspace.select({"crate"});
        QTRY_VERIFY(isDrawnAt(edge, staticGreen));
        rig.workspace.select({});
        QTRY_VERIFY(!isDrawnAt(edge, staticGreen));
        rig.action("colliders")->trigger();
        QTRY_VERIFY(isDrawnAt(edge, staticGreen));

        rig.workspace.beginScratch();
        set("Body", "kind", "trigger");
        QTRY_VERIFY(isDrawnAt(edge, {1.0f, 0.95f, 0.15f}));
        rig.workspace.endScratch();
        QTRY_VERIFY(isDrawnAt(edge, staticGreen));

        // The navigation mesh keeps half a metre from the floor's edge.
        rig.workspace.apply("Edit", {SetField{"floor", {"Body", "kind"}, "static"}});
        set("NavMesh", "radius", 0.5);
        QTRY_VERIFY(isDrawnAt({0, -5.4f, 0}, {0.1f, 0.85f, 1.0f}));
        QCOMPARE(reported(rig.workspace.diagnostics()), std::string());
    }

    void theGridShowsItsAxesAndGivesWayToAFloor()
    {
        ViewportRig& rig = *m_rig;
        const glm::vec2 onFloor = rig.pixelOf({1, -3, 0});
        const QImage withGrid = rig.picture();
        rig.action("grid")->trigger();
        const qreal scale = rig.view->devicePixelRatioF();
        const QRect floor(toQt(onFloor - 20.0f).toPoint() * scale, QSize(40, 40) * scale);
        QTRY_VERIFY(rig.picture() != withGrid);
        QCOMPARE(rig.picture().copy(floor), withGrid.copy(floor));

        rig.action("grid")->trigger();
        rig.workspace.apply("Delete", {RemoveObject{"floor"}});
        const auto isTinted = [&rig](glm::vec3 point, int channel) {
            const QColor color = theme::axis(channel).darker(130); // The lines are not quite opaque.
            return rig.countNear(rig.pixelOf(point), 4, color) > 0;
        };
        QTRY_VERIFY(isTinted(x * 4.5f, 0));
        QVERIFY(isTinted(y * -3.5f, 1));
        rig.type(Qt::Key_1);
        QTRY_VERIFY(isTinted(z * 3.5f, 2));
    }

    void filtersLeaveTheGridAloneAndCanBeTurnedOff()
    {
        ViewportRig& rig = *m_rig;
        rig.workspace.apply("Delete", {RemoveObject{"floor"}});
        const QImage plain = rig.picture();
        rig.workspace.apply("Add", {ObjectPreset::named("Invert Filter").instantiate(rig.workspace.scene(), {})});
        QTRY_VERIFY(rig.picture() != plain);
        QVERIFY(rig.countNear(rig.pixelOf(x * 4.5f), 4, theme::axis(0)) > 0);
        rig.workspace.select({});
        rig.action("filters")->trigger();
        QTRY_COMPARE(rig.picture(), plain);
    }

    void theSceneIsDrawnOnlyWhenItChanges()
    {
        ViewportRig& rig = *m_rig;
        rig.workspace.select({"crate"});
        const glm::vec2 arrow = rig.pixelOf(rig.onGizmo(z * 0.86f));
        QTRY_COMPARE(rig.colorAt(arrow), theme::axisZ);

        m_paints = 0;
        rig.panel->findChild<QOpenGLWidget*>()->installEventFilter(this);
        rig.move(arrow);
        QTRY_VERIFY(rig.colorAt(arrow).lightness() > theme::axisZ.lightness());
        QCOMPARE(m_paints, 0);
        rig.wheel(1);
        QTRY_COMPARE(m_paints, 1);
    }

    void clicksSelectAndTheOutlineTakesInDescendants()
    {
        ViewportRig& rig = *m_rig;
        rig.type(Qt::Key_Q);
        rig.click(rig.pixelOf(rig.placeOf("box")));
        QCOMPARE(rig.selection(), "box");
        QTRY_VERIFY(rig.countNear(rig.pixelOf(rig.placeOf("ball")), 25, theme::selection) > 20);
        QCOMPARE(rig.countNear(rig.pixelOf(rig.placeOf("crate")), 35, theme::selection), 0);

        rig.click(rig.pixelOf(rig.placeOf("crate")), Qt::ShiftModifier);
        QCOMPARE(rig.selection(), "box crate");
        rig.click(rig.pixelOf(rig.placeOf("box")), Qt::ShiftModifier);
        QCOMPARE(rig.selection(), "crate");
        rig.click(sky);
        QCOMPARE(rig.selection(), "");
    }

    void aBoxSelectsAddsAndTakesOut()
    {
        ViewportRig& rig = *m_rig;
        rig.type(Qt::Key_Q);
        const auto boxAround = [&rig](ObjectId id, Qt::KeyboardModifiers keys) {
            const glm::vec2 middle = rig.pixelOf(rig.placeOf(id));
            rig.drag(Qt::LeftButton, middle + 42.0f, middle - 42.0f, keys);
        };
        boxAround("crate", {});
        QCOMPARE(rig.selection(), "crate");
        boxAround("lamp", Qt::ShiftModifier);
        QCOMPARE(rig.selection(), "crate lamp");
        boxAround("crate", Qt::ControlModifier);
        QCOMPARE(rig.selection(), "lamp");
    }

    void aLightsIconSelectsItAndShowsItsRange()
    {
        ViewportRig& rig = *m_rig;
        const glm::vec2 rim = rig.pixelOf(rig.placeOf("lamp") - x * 2.0f);
        QCOMPARE(rig.countNear(rim, 5, theme::selection), 0);
        rig.click(rig.pixelOf(rig.placeOf("lamp")) + 6.0f);
        QCOMPARE(rig.selection(), "lamp");
        QTRY_VERIFY(rig.countNear(rim, 5, theme::selection) > 0);

        rig.action("icons")->trigger();
        rig.click(rig.pixelOf(rig.placeOf("lamp")));
        QCOMPARE(rig.selection(), "");
    }

    void clickingAgainReachesWhatAnEmptyHides()
    {
        ViewportRig& rig = *m_rig;
        const Record place{{{"Transform", "position"}, rig.placeOf("crate")}};
        rig.workspace.apply("Add", {AddObjects{{{"group", {}, place}}, {}}});
        rig.workspace.select({});
        for (const char* expected : {"group", "crate", "group"}) {
            rig.click(rig.pixelOf(rig.placeOf("crate")));
            QCOMPARE(rig.selection(), expected);
        }
    }

    void aDragOfSeveralIsOneUndoStep()
    {
        ViewportRig& rig = *m_rig;
        rig.workspace.select({"box", "ball", "crate"});
        const glm::vec3 grip = rig.onGizmo(z * 0.6f);
        rig.drag(Qt::LeftButton, rig.pixelOf(grip), rig.pixelOf(grip + z * 2.2f), Qt::ControlModifier);
        VERIFY_NEAR(rig.placeOf("box"), glm::vec3(-2, 0, 2.5f), 0.0f);
        VERIFY_NEAR(rig.placeOf("ball"), glm::vec3(-2, 3, 2.5f), 0.0f);
        VERIFY_NEAR(rig.placeOf("crate"), glm::vec3(2, 0, 2.5f), 0.0f);
        QCOMPARE(rig.workspace.history().undoLabel(), std::string("Move"));
        rig.workspace.undo();
        QVERIFY(!rig.workspace.history().canUndo());
        VERIFY_NEAR(rig.placeOf("crate"), glm::vec3(2, 0, 0.5f), 0.0f);
    }

    void localAxesFollowTheObject()
    {
        ViewportRig& rig = *m_rig;
        rig.workspace.select({"crate"});
        rig.type(Qt::Key_T);
        rig.type(Qt::Key_Y);
        const glm::vec3 grip = rig.onGizmo(x * 0.9f);
        rig.drag(Qt::LeftButton, rig.pixelOf(grip), rig.pixelOf(grip + y * 2.8f));
        VERIFY_NEAR(rig.placeOf("crate"), glm::vec3(2, 3, 0.5f), 1e-5f);
    }

    void ringsTurnAndCubesScale()
    {
        ViewportRig& rig = *m_rig;
        rig.workspace.select({"box"});
        rig.type(Qt::Key_E);
        const auto onRing = [&rig](glm::vec3 way) {
            return rig.pixelOf(rig.onGizmo(glm::normalize(way) * Gizmo::ringRadius));
        };
        rig.drag(Qt::LeftButton, onRing(x - y), onRing(x), Qt::ControlModifier);
        VERIFY_NEAR(rig.transformOf("box").euler(), z * 45.0f, 1e-3f);

        rig.type(Qt::Key_R);
        const glm::vec2 middle = rig.pixelOf(rig.placeOf("box"));
        const glm::vec2 top = rig.pixelOf(rig.onGizmo(z * 0.9f));
        rig.drag(Qt::LeftButton, top, glm::mix(middle, top, 1.5f), Qt::ControlModifier);
        rig.drag(Qt::LeftButton, middle, middle + glm::vec2(Gizmo::size, 0), Qt::ControlModifier);
        VERIFY_NEAR(rig.transformOf("box").scale, glm::vec3(2, 2, 3), 1e-5f);
    }

    void aDragCanBeCalledOff_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"escape", "right button", "focus", "going back"})
            QTest::newRow(way) << way;
    }

    void aDragCanBeCalledOff()
    {
        QFETCH(QString, way);
        ViewportRig& rig = *m_rig;
        rig.workspace.select({"floor"});
        const glm::vec2 grip = glm::round(rig.pixelOf(rig.onGizmo(x * 0.6f)));
        rig.pull(Qt::LeftButton, grip, grip + 60.0f);
        QVERIFY(rig.placeOf("floor").x > 1.0f);

        if (way == "escape") {
            rig.type(Qt::Key_Escape);
        } else if (way == "right button") {
            rig.press(Qt::RightButton, grip + 60.0f);
            rig.release(Qt::RightButton, grip + 60.0f);
        } else if (way == "focus") {
            rig.field->setFocus();
        }
        const glm::vec2 end = way == "going back" ? grip : grip + 80.0f;
        rig.move(end);
        rig.release(Qt::LeftButton, end);
        VERIFY_NEAR(rig.placeOf("floor"), glm::vec3(0.0f), 0.0f);
        QVERIFY(!rig.workspace.history().canUndo() && !rig.workspace.history().inGesture());
        QCOMPARE(rig.selection(), "floor");
    }

    void theMouseOrbitsPansAndZooms()
    {
        ViewportRig& rig = *m_rig;
        const glm::vec3 pivot = rig.camera().pivot();
        const glm::vec3 eye = rig.camera().eye();
        rig.drag(Qt::MiddleButton, {300, 200}, {360, 220});
        QVERIFY(rig.camera().eye().x < eye.x && rig.camera().eye().z > eye.z);
        rig.drag(Qt::LeftButton, {360, 220}, {300, 200}, Qt::AltModifier);
        VERIFY_NEAR(rig.camera().eye(), eye, 1e-3f);

        const glm::vec2 before = rig.pixelOf(pivot);
        rig.drag(Qt::MiddleButton, {300, 200}, {340, 180}, Qt::ShiftModifier);
        VERIFY_NEAR(rig.pixelOf(pivot), before + glm::vec2(40, -20), 0.1f);

        const float distance = rig.camera().distance();
        rig.wheel(2);
        QVERIFY(rig.camera().distance() < distance);
        QCOMPARE(rig.selection(), "");
    }

    void flyingFollowsTheKeysPlaceAndEndsWithTheFocus()
    {
        ViewportRig& rig = *m_rig;
        const View start = rig.projection().view();
        rig.press(Qt::RightButton, {300, 200});
        constexpr quint32 placeOfW = 25; // On an AZERTY keyboard, it types Z.
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Z, {}, placeOfW, 0, 0, "z");
        QApplication::sendEvent(rig.view, &press);
        QTRY_VERIFY(glm::distance(rig.camera().eye(), start.position()) > 0.5f);
        VERIFY_NEAR(glm::normalize(rig.camera().eye() - start.position()), start.forward(), 1e-3f);

        rig.field->setFocus();
        const glm::vec3 stop = rig.camera().eye();
        rig.release(Qt::RightButton, {300, 200});
        rig.press(Qt::RightButton, {300, 200});
        rig.move({330, 200});
        QTest::qWait(50);
        rig.release(Qt::RightButton, {330, 200});
        VERIFY_NEAR(rig.camera().eye(), stop, 1e-4f);
        QVERIFY(rig.projection().view().forward().x > start.forward().x);
        QCOMPARE(rig.view->cursor().shape(), Qt::ArrowCursor);
    }

    void flyingKeysChooseNoTool()
    {
        ViewportRig& rig = *m_rig;
        const float height = rig.camera().eye().z;
        rig.press(Qt::RightButton, {300, 200});
        QTest::keyPress(rig.window.windowHandle(), Qt::Key_E);
        QTRY_VERIFY(rig.camera().eye().z > height + 0.1f);
        QTest::keyRelease(rig.window.windowHandle(), Qt::Key_E);
        rig.release(Qt::RightButton, {300, 200});
        QVERIFY(rig.action("move")->isChecked());
    }

    void keysInAFieldAreOnlyText()
    {
        ViewportRig& rig = *m_rig;
        rig.workspace.select({"crate"});
        const glm::mat4 before = rig.projection().view().toWorld;
        rig.move({300, 200});
        rig.field->setFocus();
        for (const char letter : std::string_view("fwasdqert1570"))
            QTest::keyClick(rig.window.windowHandle(), letter);
        QCOMPARE(rig.field->text(), "fwasdqert1570");

        QSlider slider(&rig.window); // It does not claim letters as a line edit does.
        slider.show();
        slider.setFocus();
        rig.type(Qt::Key_F);
        QVERIFY(rig.projection().view().toWorld == before);
        QVERIFY(rig.action("move")->isChecked());

        rig.list->setFocus();
        rig.type(Qt::Key_F);
        VERIFY_NEAR(rig.camera().pivot(), rig.placeOf("crate"), 1e-4f);
    }

    void keysAndTheCompassChooseASide()
    {
        ViewportRig& rig = *m_rig;
        rig.type(Qt::Key_7, Qt::KeypadModifier);
        QVERIFY(rig.camera().side() == Side::Top && rig.action("orthographic")->isChecked());
        rig.click(rig.pixelOf(rig.placeOf("crate")));
        QCOMPARE(rig.selection(), "crate");

        const glm::vec2 middle = Compass(rig.projection()).center();
        rig.click(middle + glm::vec2(33, 0));
        QVERIFY(rig.camera().side() == Side::Right);
        rig.click(middle);
        QVERIFY(rig.camera().side() == Side::Left);
        rig.type(Qt::Key_5);
        QVERIFY(!rig.projection().isOrthographic());
        QCOMPARE(rig.selection(), "crate");
    }

    void looksThroughTheCameraAndMovesItToTheView()
    {
        ViewportRig& rig = *m_rig;
        const View own = rig.projection().view();
        rig.type(Qt::Key_0);
        QTRY_COMPARE(rig.colorAt(rig.projection().size() * 0.5f + 20.0f), QColor(Qt::magenta));
        rig.type(Qt::Key_0);
        QVERIFY(rig.projection().view().toWorld == own.toWorld);

        rig.type(Qt::Key_M, Qt::ControlModifier | Qt::AltModifier);
        VERIFY_NEAR(worldMatrix(rig.workspace.scene(), "eye"), own.toWorld, 1e-3f);

        rig.type(Qt::Key_0);
        rig.workspace.apply("Delete", {RemoveObject{"eye"}});
        QVERIFY(!rig.action("throughCamera")->isChecked() && !rig.action("throughCamera")->isEnabled());
    }

    void playAndStopLeaveTheCameraAndEndADrag()
    {
        ViewportRig& rig = *m_rig;
        rig.wheel(1);
        rig.workspace.select({"crate"});
        const glm::mat4 before = rig.projection().view().toWorld;
        rig.workspace.beginScratch();
        const glm::vec2 grip = rig.pixelOf(rig.onGizmo(x * 0.6f));
        rig.pull(Qt::LeftButton, grip, grip + 40.0f);
        QVERIFY(rig.placeOf("crate").x > 2.5f);
        rig.workspace.endScratch();
        rig.move(grip + 60.0f);
        rig.release(Qt::LeftButton, grip + 60.0f);

        QCOMPARE(rig.placeOf("crate").x, 2.0f);
        QVERIFY(rig.projection().view().toWorld == before);
        QTRY_COMPARE(rig.colorAt(rig.pixelOf(rig.placeOf("box"))), QColor(Qt::magenta));
    }

    void anOpenedModelOfAnySizeFillsTheView()
    {
        ViewportRig& rig = *m_rig;
        for (const char* size : {"0.02", "800"}) {
            rig.wheel(-3);
            QSignalSpy loaded(&rig.workspace, &Workspace::openedSceneLoaded);
            VERIFY_OK(rig.workspace.open(rig.folder.write("part.obj", triangle(size))));
            QVERIFY(loaded.wait(20000));
            const float distance = rig.camera().distance() / QString(size).toFloat();
            QVERIFY(distance > 1.0f && distance < 3.0f);
            const glm::vec2 inside = rig.pixelOf(rig.camera().pivot() * 0.7f);
            QCOMPARE(rig.view->picker().meshAt(inside), rig.workspace.selection().at(0));
        }
    }

    void aDroppedModelLandsUnderThePointer()
    {
        ViewportRig& rig = *m_rig;
        const std::filesystem::path model = rig.folder.write("coin.OBJ", triangle("0.1"));
        for (const glm::vec3 place : {glm::vec3(2, 0, 1), glm::vec3(7, 4, 0)}) { // On the crate, and past the floor.
            rig.workspace.select({});
            QVERIFY(rig.drop(model, rig.pixelOf(place)));
            QTRY_COMPARE(rig.workspace.selection().size(), 1U);
            VERIFY_NEAR(rig.placeOf(rig.workspace.selection()[0]), place, 0.1f);
        }
        QVERIFY(!rig.drop(rig.folder.write("notes.txt", ""), sky));
    }

    void aDroppedMaterialIsAssigned()
    {
        ViewportRig& rig = *m_rig;
        constexpr std::string_view cyan = "format = 1\nshading = \"unlit\"\nbase_color = [0, 1, 1]\n";
        const glm::vec2 crate = rig.pixelOf(rig.placeOf("crate"));
        const TempFolder elsewhere;
        std::string said;
        const QObject listener;
        connect(&rig.workspace, &Workspace::reported, &listener, [&](const Diagnostic& each) { said = each.text(); });
        rig.drop(elsewhere.write("cyan.material", cyan), crate);
        VERIFY_CONTAINS(said, "cyan.material: a material must be in the project");
        rig.drop(rig.folder.write("paint/cyan.material", cyan), sky);
        QVERIFY(!rig.workspace.history().canUndo());

        rig.type(Qt::Key_Q);
        QVERIFY(rig.drop(rig.folder.path() / "paint/cyan.material", crate));
        QVERIFY(rig.workspace.scene().find("crate")->valueOf({"Mesh", "material"}) == Value("paint/cyan.material"));
        QTRY_COMPARE(rig.colorAt(crate), QColor(Qt::cyan));
    }

    void survivesANewContext()
    {
        ViewportRig& rig = *m_rig;
        // Without sharing, Qt replaces the context of a widget that moves to another window.
        shareContexts(false);
        const auto restore = qScopeGuard([] { shareContexts(true); });
        const QSignalSpy destroyed(rig.panel->findChild<QOpenGLWidget*>()->context(), &QObject::destroyed);
        QWidget other;
        (new QVBoxLayout(&other))->addWidget(rig.panel);
        other.setGeometry(0, 0, 600, 500);
        other.show();
        QVERIFY(QTest::qWaitForWindowExposed(&other));
        QCOMPARE(destroyed.size(), 1);
        QTRY_COMPARE(rig.colorAt(rig.pixelOf(rig.placeOf("box"))), QColor(Qt::magenta));
        QCOMPARE(rig.view->picker().meshAt(rig.pixelOf(rig.placeOf("box"))), ObjectId("box"));
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    std::unique_ptr<ViewportRig> m_rig;
    int m_paints = 0;
};

QTEST_MAIN(ViewportTest)
#include "ViewportTest.moc"
