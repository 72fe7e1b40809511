#include "core/assets/Pose.h"
#include "core/assets/Primitives.h"
#include "support/Check.h"
#include "support/Scenes.h"

using namespace kiln;
using namespace kiln::test;

class GeometryTest : public QObject {
    Q_OBJECT

    using Target = AnimationChannel::Target;
    using Interpolation = AnimationChannel::Interpolation;

    /// Where a child 1 m along X ends up when its parent is animated.
    static glm::vec3 childAt(const AnimationChannel& channel, float seconds)
    {
        Model model;
        model.nodes = {{"parent"}, {"child", 0, {.position = {1, 0, 0}}}};
        const AnimationClip clip{"clip", 3, {channel}};
        Pose pose;
        pose.evaluate(model, &clip, seconds);
        return pose.matrix(1)[3];
    }

private slots:
    void primitivesAreClosedAndFaceOutwards()
    {
        constexpr auto pi = glm::pi<float>();
        const std::pair<Primitive, float> volumes[] = {
            {Primitive::Cube, 1},          {Primitive::Plane, 0},      {Primitive::Sphere, pi / 6},
            {Primitive::Cylinder, pi / 4}, {Primitive::Cone, pi / 12}, {Primitive::Capsule, pi / 6 + pi / 4}};
        for (const auto& [primitive, expected] : volumes) {
            const MeshData& mesh = *primitiveMesh(primitive);
            float volume = 0;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                const auto corner = [&](std::size_t n) { return mesh.positions[mesh.indices[i + n]]; };
                const glm::vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
                QVERIFY(glm::dot(glm::normalize(normal), mesh.normals[mesh.indices[i]]) > 0.95f);
                volume += glm::dot(corner(0), normal) / 6;
            }
            QVERIFY(std::abs(volume - expected) < 0.02f);
            QVERIFY(near(mesh.bounds.center(), {0, 0, 0}));
            QCOMPARE(mesh.bounds.max.x, 0.5f);
        }
    }

    void keysAreBlendedAndHeld()
    {
        AnimationChannel channel{0, Target::Position, Interpolation::Linear, {1, 3}, {0, 0, 2, 0, 0, 6}};
        QVERIFY(near(childAt(channel, 0), {1, 0, 2}));
        QVERIFY(near(childAt(channel, 1.5), {1, 0, 3}));
        QVERIFY(near(childAt(channel, 9), {1, 0, 6}));
        channel.interpolation = Interpolation::Step;
        QVERIFY(near(childAt(channel, 2.9f), {1, 0, 2}));
        QVERIFY(near(childAt(channel, 3), {1, 0, 6}));
    }

    void aSplineFollowsItsTangents()
    {
        // z = t * t from t = 1 to 3, which a cubic reproduces exactly.
        const AnimationChannel channel{0,
                                       Target::Position,
                                       Interpolation::CubicSpline,
                                       {1, 3},
                                       {0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 6, 0, 0, 9, 0, 0, 0}};
        QVERIFY(near(childAt(channel, 1.5), {1, 0, 2.25}));
    }

    void rotationsTakeTheShortWay()
    {
        const float half = std::sqrt(0.5f);
        const AnimationChannel channel{
            0, Target::Rotation, Interpolation::Linear, {0, 3}, {0, 0, 0, 1, 0, 0, -half, -half}};
        QVERIFY(near(childAt(channel, 1), {std::sqrt(0.75f), 0.5, 0}));
    }
};

QTEST_APPLESS_MAIN(GeometryTest)
#include "GeometryTest.moc"
