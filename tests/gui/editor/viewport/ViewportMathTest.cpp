#include "core/scene/Document.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/viewport/VerifyNear.h"
#include "gui/editor/viewport/math/Compass.h"
#include "gui/editor/viewport/math/GizmoDrag.h"
#include "gui/editor/viewport/math/Manipulation.h"
#include "gui/editor/viewport/math/Marker.h"
#include "gui/editor/viewport/math/ScreenBox.h"
#include "support/Check.h"

#include <glm/gtc/matrix_transform.hpp>

#include <random>

using namespace kiln;

namespace {

constexpr glm::vec2 pictureSize(800, 600);
constexpr glm::vec3 zero(0.0f);
constexpr glm::vec3 x(1, 0, 0);
constexpr glm::vec3 y(0, 1, 0);
constexpr glm::vec3 z(0, 0, 1);

Handle axisHandle(int axis)
{
    return {Handle::Kind::Axis, axis};
}

Projection pictureFrom(const EditorCamera& camera)
{
    return {camera.view(), pictureSize};
}

Projection pictureFrom(Side side)
{
    EditorCamera camera;
    camera.lookFrom(side);
    return pictureFrom(camera);
}

/// Drags from where one point of the world is seen to where another is.
GizmoDrag dragged(const Gizmo& gizmo, Handle handle, const Projection& picture, glm::vec3 from, glm::vec3 to,
                  bool snap = false)
{
    GizmoDrag drag(gizmo, handle, picture, *picture.project(from));
    drag.moveTo(*picture.project(to), snap);
    return drag;
}

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    float between(float low, float high) { return std::uniform_real_distribution(low, high)(m_engine); }
    glm::vec3 vector(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
    glm::vec3 signs() { return glm::sign(vector(1)); }
    glm::vec3 stretch() { return (vector(0.75f) + 1.25f) * signs(); }

    EditorCamera camera()
    {
        EditorCamera camera;
        camera.orbit({between(-180, 180), between(-90, 60)});
        camera.zoom(std::pow(10.0f, between(-2, 2)));
        camera.pan({between(-0.3f, 0.3f), between(-0.3f, 0.3f)});
        camera.setOrthographic(between(0, 1) < 0.3f);
        return camera;
    }

private:
    std::mt19937 m_engine;
};

class TestScene {
public:
    const Scene& scene() const { return m_document.scene(); }
    glm::mat4 world(ObjectId id) const { return worldMatrix(scene(), id); }
    Transform local(ObjectId id) const { return localTransform(*scene().find(id)); }

    void add(ObjectId id, ObjectId parent, glm::vec3 position, glm::vec3 rotation = zero, glm::vec3 scale = {1, 1, 1})
    {
        const Record record{{{"Transform", "position"}, position},
                            {{"Transform", "rotation"}, rotation},
                            {{"Transform", "scale"}, scale}};
        apply({AddObjects{{{id, parent, record}}, {}}});
    }

    void apply(const Edits& edits)
    {
        for (const Edit& edit : edits)
            VERIFY_OK(m_document.apply(edit));
    }

    void change(const std::vector<ObjectId>& ids, TransformChange change)
    {
        const Manipulation manipulation(scene(), ids);
        change.pivot = manipulation.pivot();
        apply(manipulation.edits(scene(), change));
    }

private:
    Document m_document{ProjectFiles("."), Scene()};
};

} // namespace

class ViewportMathTest : public QObject {
    Q_OBJECT

private slots:
    void projectionAgreesWithTheRenderersMatrices()
    {
        Dice dice(7);
        for (int i = 0; i < 100; ++i) {
            const EditorCamera camera = dice.camera();
            const Projection picture = pictureFrom(camera);
            const glm::vec3 point = camera.pivot() + dice.vector(camera.distance() * 0.3f);
            const glm::vec4 clip =
                picture.view().projection(4.0f / 3.0f) * picture.view().viewMatrix() * glm::vec4(point, 1.0f);
            const glm::vec2 pixel = (glm::vec2(clip.x, -clip.y) / clip.w * 0.5f + 0.5f) * pictureSize;
            VERIFY_NEAR(*picture.project(point), pixel, 0.05f);
            VERIFY_NEAR(*picture.project(picture.rayThrough(pixel).at(picture.depthOf(point))), pixel, 0.05f);
        }
    }

    void linesAreCutAtTheNearPlane()
    {
        const Projection picture(View(), pictureSize);
        QVERIFY(!picture.project(z));
        QVERIFY(!picture.project(z, z + x));
        const auto line = picture.project(x - z * 5.0f, x + z);
        VERIFY_NEAR(line->first, *picture.project(x - z * 5.0f), 0.01f);
        QVERIFY(line->second.x > pictureSize.x);
    }

    void framingShowsAllOfAnythingLarge()
    {
        Dice dice(7);
        for (int i = 0; i < 100; ++i) {
            EditorCamera camera = dice.camera();
            const float size = std::pow(10.0f, dice.between(-2, 3));
            Bounds box;
            box.add(dice.vector(size));
            box.add(dice.vector(size));
            camera.frame(box, pictureSize.x / pictureSize.y);

            const Projection picture(camera.view(box), pictureSize);
            float reach = 0.0f;
            for (const glm::vec3 corner : cornersOf(box)) {
                QVERIFY(picture.project(corner) && picture.depthOf(corner) < picture.view().farClip);
                const glm::vec2 share = glm::abs(*picture.project(corner) / pictureSize * 2.0f - 1.0f);
                reach = std::max({reach, share.x, share.y});
            }
            QVERIFY(reach < 1.0f);
            QVERIFY(reach > 0.7f || camera.isOrthographic());
        }
    }

    void framingIgnoresWhatHasNoPlace()
    {
        EditorCamera camera;
        camera.frame({}, 1.0f);
        camera.frame({zero, glm::vec3(std::numeric_limits<float>::infinity())}, 1.0f);
        QVERIFY(camera.view().toWorld == EditorCamera().view().toWorld);
    }

    void orbitKeepsThePivotAndLookKeepsTheEye()
    {
        EditorCamera camera;
        camera.orbit({70, 500});
        VERIFY_NEAR(camera.eye(), z * camera.distance(), 1e-4f);
        camera.look({20, -60});
        camera.reach(3.0f);
        VERIFY_NEAR(camera.eye(), z * 10.0f, 1e-4f);
    }

    void panCarriesThePivotsPlaneWithThePointer()
    {
        EditorCamera camera;
        camera.pan(glm::vec2(90, -30) / pictureSize.y);
        VERIFY_NEAR(*pictureFrom(camera).project(zero), glm::vec2(490, 270), 0.01f);
    }

    void sidesAreOrthographicUntilTurned()
    {
        VERIFY_NEAR(pictureFrom(Side::Front).view().forward(), y, 1e-6f);
        VERIFY_NEAR(pictureFrom(Side::Right).view().forward(), -x, 1e-6f);
        VERIFY_NEAR(glm::vec3(pictureFrom(Side::Top).view().toWorld[1]), y, 1e-6f);

        EditorCamera camera;
        camera.lookFrom(Side::Top);
        QVERIFY(camera.isOrthographic());
        camera.orbit({5, 0});
        QVERIFY(!camera.isOrthographic());
        camera.setOrthographic(true);
        camera.lookFrom(Side::Left);
        camera.orbit({5, 0});
        QVERIFY(camera.isOrthographic());
    }

    void adoptsAnyView()
    {
        for (const glm::vec3 target : {glm::vec3(4, -2, 1), glm::vec3(1, 2, -5), glm::vec3(1, 2, 9)}) {
            const View other = View::lookingAt({1, 2, 3}, target);
            EditorCamera camera;
            camera.adopt(other);
            VERIFY_NEAR(camera.view().toWorld, other.toWorld, 1e-4f);
        }
    }

    void compassShowsEachSideInFrontWhenSeenFromIt()
    {
        for (const Side side : {Side::Right, Side::Left, Side::Back, Side::Front, Side::Top, Side::Bottom}) {
            const Compass compass(pictureFrom(side));
            QVERIFY(compass.knobAt(compass.center()) == side);
            QVERIFY(compass.knobs().front().side == opposite(side));
        }
    }

    void gizmoHasOneSizeAtAnyDistance()
    {
        for (const float factor : {0.001f, 1.0f, 1000.0f}) {
            EditorCamera camera;
            camera.lookFrom(Side::Front);
            camera.setOrthographic(false);
            camera.zoom(factor);
            const auto handleAt = [&](float right) {
                return Gizmo().handleAt(pictureFrom(camera), {400 + right, 300});
            };
            QVERIFY(handleAt(0) == Handle());
            QVERIFY(handleAt(Gizmo::size) == axisHandle(0));
            QVERIFY(!handleAt(Gizmo::size + 12));
        }
    }

    void everyArrowheadIsFreeInTheFirstView()
    {
        const Projection picture = pictureFrom(EditorCamera());
        for (int axis = 0; axis < 3; ++axis) {
            const glm::vec3 head = glm::mat3(1.0f)[axis] * 0.85f * Gizmo::size * picture.metresPerPixel(zero);
            QVERIFY(Gizmo().handleAt(picture, *picture.project(head)) == axisHandle(axis));
        }
    }

    void handlesThatCannotBeDraggedAreLeftOut()
    {
        std::vector<Handle> handles;
        for (const HandleShape& shape : Gizmo().shapes(pictureFrom(Side::Top)))
            handles.push_back(shape.handle);
        const std::vector<Handle> expected{axisHandle(0), axisHandle(1), {Handle::Kind::Plane, 2}, Handle()};
        QVERIFY(std::ranges::is_permutation(handles, expected));
        QVERIFY((Gizmo{Tool::Move, EditorCamera().eye() * 2.0f}.shapes(pictureFrom(EditorCamera())).empty()));
    }

    void everyMoveHandleStaysUnderThePointer()
    {
        Dice dice(7);
        for (int i = 0; i < 100; ++i) {
            const EditorCamera camera = dice.camera();
            const Projection picture = pictureFrom(camera);
            const glm::mat3 axes(Transform{.rotation = glm::quat(dice.vector(3)), .scale = dice.signs()}.matrix());
            const Gizmo gizmo{Tool::Move, zero, axes};
            for (const HandleShape& shape : gizmo.shapes(picture)) {
                const Handle handle = shape.handle;
                const glm::vec3 axis = handle.kind == Handle::Kind::View ? picture.view().forward() : axes[handle.axis];
                const glm::vec3 any = dice.vector(camera.distance() * 0.15f);
                const glm::vec3 along = axis * glm::dot(any, axis);
                const glm::vec3 way = handle.kind == Handle::Kind::Axis ? along : any - along;
                VERIFY_NEAR(dragged(gizmo, handle, picture, -way * 0.5f, way * 0.5f).change().move, way,
                            picture.metresPerPixel(zero));
            }
        }
    }

    void aMoveStopsAtTheHorizon()
    {
        const Projection picture = pictureFrom(EditorCamera());
        for (const Handle handle : {axisHandle(1), Handle{Handle::Kind::Plane, 2}}) {
            GizmoDrag drag = dragged({}, handle, picture, zero, y * 5.0f);
            drag.moveTo(*picture.project(y * 1e5f) * 2.0f - *picture.project(zero), false);
            VERIFY_NEAR(drag.change().move, y * 5.0f, 0.02f);
        }
    }

    void snappingFollowsTheZoom()
    {
        EditorCamera camera;
        QCOMPARE(dragged({}, axisHandle(0), pictureFrom(camera), zero, x * 2.3f, true).readout(), "X  2 m");
        camera.zoom(0.01f);
        QCOMPARE(dragged({}, axisHandle(0), pictureFrom(camera), zero, x * 0.023f, true).readout(), "X  0.02 m");
    }

    void aRingCountsWholeTurns()
    {
        const Projection picture = pictureFrom(EditorCamera());
        GizmoDrag drag({Tool::Rotate}, axisHandle(2), picture, *picture.project(x));
        for (const glm::vec3 point : arc(zero, x, y, 0.0f, glm::radians(410.0f), 20))
            drag.moveTo(*picture.project(point), false);
        QCOMPARE(drag.change().degrees, 410.0f);
        drag.moveTo(*picture.project(x + y * 1.1f), true);
        QCOMPARE(drag.readout(), "Z  405°");
    }

    void aRingTurnsTheSameWayFromBelow()
    {
        QCOMPARE(dragged({Tool::Rotate}, axisHandle(2), pictureFrom(Side::Bottom), x, y).change().degrees, 90.0f);
    }

    void aRingSeenEdgeOnRollsWithThePointer()
    {
        GizmoDrag drag({Tool::Rotate}, axisHandle(2), pictureFrom(Side::Front), {400, 300});
        drag.moveTo({400 + Gizmo::size * Gizmo::ringRadius, 340}, false);
        QCOMPARE(drag.change().degrees, 57.3f);
    }

    void scalingCanMirrorButNeverFlattens()
    {
        const auto factor = [](float to) {
            return dragged({Tool::Scale}, axisHandle(0), pictureFrom(Side::Front), x, x * to).change().scale;
        };
        VERIFY_NEAR(factor(2.5f), glm::vec3(2.5f, 1, 1), 1e-6f);
        VERIFY_NEAR(factor(-1.0f), glm::vec3(-1, 1, 1), 1e-6f);
        QVERIFY(factor(0.0f).x != 0.0f);
    }

    void movesInTheWorldUnderAnyParent()
    {
        Dice dice(7);
        for (int i = 0; i < 50; ++i) {
            TestScene test;
            test.add("a", {}, dice.vector(5), dice.vector(180), dice.stretch());
            test.add("b", "a", dice.vector(5), dice.vector(180), dice.stretch());
            test.add("c", "b", dice.vector(5), dice.vector(180), dice.stretch());
            const glm::vec3 way = dice.vector(5);
            const glm::mat4 expected = glm::translate(glm::mat4(1.0f), way) * test.world("c");
            test.change({"c"}, {.move = way});
            VERIFY_NEAR(test.world("c"), expected, 2e-3f);
        }
    }

    void turnsSeveralAboutTheirMiddleUnderMirroredParents()
    {
        Dice dice(7);
        for (int i = 0; i < 50; ++i) {
            TestScene test;
            test.add("parent", {}, dice.vector(5), dice.vector(180), dice.signs() * 2.0f);
            test.add("a", "parent", dice.vector(5), dice.vector(180), dice.stretch());
            test.add("b", {}, dice.vector(5), dice.vector(180), dice.stretch());
            test.add("follower", "b", x);
            const TransformChange turn{.turnAxis = glm::normalize(dice.vector(1)), .degrees = dice.between(-400, 400)};
            const glm::vec3 middle((test.world("a")[3] + test.world("b")[3]) * 0.5f);
            const glm::mat4 change = glm::translate(
                glm::rotate(glm::translate(glm::mat4(1.0f), middle), glm::radians(turn.degrees), turn.turnAxis),
                -middle);
            const glm::mat4 a = change * test.world("a");
            const glm::mat4 follower = change * test.world("follower");

            test.change({"follower", "a", "b"}, turn);
            VERIFY_NEAR(test.world("a"), a, 2e-3f);
            VERIFY_NEAR(test.world("follower"), follower, 2e-3f);
        }
    }

    void aLocalTurnUnderAStretchedParentIsAboutTheObjectsOwnAxis()
    {
        TestScene test;
        test.add("parent", {}, x, {10, 20, 30}, {3, 1, 0.5f});
        test.add("child", "parent", y, {0, 25, 40}, {1, 2, 3});
        test.change({"child"}, {.turnAxis = worldAxes(test.scene(), "child")[0], .degrees = 30});
        VERIFY_NEAR(test.local("child").euler(), glm::vec3(30, 25, 40), 1e-2f);
        VERIFY_NEAR(test.local("child").scale, glm::vec3(1, 2, 3), 0.0f);
        VERIFY_NEAR(test.local("child").position, y, 0.0f);
    }

    void scalesSeveralAlongTheGizmosAxis()
    {
        TestScene test;
        test.add("a", {}, x);
        test.add("b", {}, x * 3.0f, {0, 0, 90});
        test.change({"a", "b"}, {.scale = {2, 1, 1}});
        VERIFY_NEAR(test.local("a").position, zero, 1e-5f);
        VERIFY_NEAR(test.local("a").scale, glm::vec3(2, 1, 1), 1e-5f);
        VERIFY_NEAR(test.local("b").position, x * 4.0f, 1e-5f);
        VERIFY_NEAR(test.local("b").scale, glm::vec3(1, 2, 1), 1e-5f);
    }

    void aChildOfAFlattenedParentStaysAsItIs()
    {
        TestScene test;
        test.add("parent", {}, zero, zero, {1, 1, 0});
        test.add("child", "parent", y);
        test.change({"child"}, {.move = z});
        test.apply(alignToView(test.scene(), "child", View()));
        VERIFY_NEAR(test.local("child").matrix(), Transform{.position = y}.matrix(), 0.0f);
    }

    void alignsToAViewUnderAnyParent()
    {
        Dice dice(7);
        for (int i = 0; i < 50; ++i) {
            TestScene test;
            test.add("rig", {}, dice.vector(5), dice.vector(180), dice.stretch());
            test.add("eye", "rig", dice.vector(5), dice.vector(180), dice.stretch());
            const View view = View::lookingAt(dice.vector(9), dice.vector(1));
            test.apply(alignToView(test.scene(), "eye", view));
            VERIFY_NEAR(glm::vec3(test.world("eye")[3]), view.position(), 1e-3f);
            VERIFY_NEAR(-glm::normalize(glm::vec3(test.world("eye")[2])), view.forward(), 1e-3f);
        }
    }

    void onlyCrowdedMarkersShrink()
    {
        std::vector<Marker> markers(20);
        markers.push_back({.position = x * 3.0f});
        markers.push_back({.position = z * 500.0f});
        markers.push_back({.position = glm::vec3(std::numeric_limits<float>::infinity())});
        const std::vector<MarkerShape> shapes = markerShapes(markers, pictureFrom(EditorCamera()));
        QCOMPARE(shapes.size(), 21U);
        QVERIFY(shapes.front().isDot && !shapes.back().isDot);
    }

    void aBoxCatchesMiddlesButNotTheBackdrop()
    {
        const Projection picture = pictureFrom(EditorCamera());
        const ScreenBox box = ScreenBox::between({480, 380}, {320, 220});
        QVERIFY(box.catches({glm::vec3(-0.5f), glm::vec3(0.5f)}, picture));
        QVERIFY(!box.catches({glm::vec3(3.0f), glm::vec3(4.0f)}, picture));
        QVERIFY(!box.catches({{-50, -50, -1}, {50, 50, 0}}, picture));
        QVERIFY(!box.catches({}, picture));
    }
};

QTEST_APPLESS_MAIN(ViewportMathTest)
#include "ViewportMathTest.moc"
