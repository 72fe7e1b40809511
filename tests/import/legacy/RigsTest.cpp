#include "OldGame.h"
#include "core/files/FileIo.h"
#include "import/ImportFixture.h"

#include <glm/gtc/matrix_transform.hpp>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

/// The armature "Rig", whose bones "Upper" and "Lower" stand on each other, each 1 m long with its Z along -Y. The
/// empty "Tip" is on the lower one's tail. From frame 0 to 24, the action "Bow" turns the upper bone 90 degrees about
/// X, "Wave" turns the lower one as far about Z, "Rise" lifts an object by 2.4 m, and "Leap" does both of the last two.
class Rigged : public OldGame {
public:
    Rigged() : rig(object("Rig").set("type", 25))
    {
        const glm::mat4 upright = glm::rotate(glm::mat4(1.0f), glm::half_pi<float>(), {1, 0, 0});
        Node& data = blend.add("AR", "bArmature", "Rig");
        Node& first = data.append("bonebase", "Bone").text("name", "Upper").set("arm_mat", upright).set("length", 1.0);
        Node& second = first.append("childbase", "Bone").text("name", "Lower").set("length", 1.0).set("flag", 16);
        second.set("arm_mat", glm::translate(upright, {0, 1, 0}));
        Node& pose = rig.point("data", data).own("pose", "bPose");
        upper = &pose.append("chanbase", "bPoseChannel").text("name", "Upper");
        lower = &pose.append("chanbase", "bPoseChannel").text("name", "Lower");
        for (Node* channel : {upper, lower})
            channel->set("rotmode", 1).set("size", glm::vec3(1.0f));
        onBone("Tip", {});

        const auto quarter = glm::half_pi<double>();
        key(blend.add("AC", "bAction", "Bow"), "pose.bones[\"Upper\"].rotation_euler", 0, quarter);
        key(blend.add("AC", "bAction", "Wave"), "pose.bones[\"Lower\"].rotation_euler", 2, quarter);
        rise = &blend.add("AC", "bAction", "Rise");
        key(*rise, "location", 2, 2.4);
        Node& leap = blend.add("AC", "bAction", "Leap");
        key(leap, "pose.bones[\"Lower\"].rotation_euler", 2, quarter);
        key(leap, "location", 2, 2.4);
    }

    Node& onBone(const std::string& name, glm::vec3 place)
    {
        return object(name, place).point("parent", rig).set("partype", 7).text("parsubstr", "Lower");
    }

    /// Gives its data.
    static Node& constrain(Node& channel, const std::string& name, int type, const std::string& kind, int space = 0)
    {
        Node& added = channel.append("constraints", "bConstraint").text("name", name).set("type", type);
        return added.set("enforce", 1.0).set("ownspace", space).own("data", kind);
    }

    Node& reachFor(const Node& target)
    {
        return constrain(*lower, "IK", 3, "bKinematicConstraint").point("tar", target).set("flag", 33);
    }

    /// Runs a script that asserts, with `near(a, b)` for rows of numbers. Gives what went wrong.
    std::string check(const std::string& source, int ticks)
    {
        script(rig,
               concat("def near(a, b): assert len(a) == len(b) and all(abs(x - y) < 2e-3 for x, y in zip(a, b)), a\n",
                      source, "\nown['done'] = tick"));
        play().run(ticks);
        return play().reports() + (value("Rig", "done") == std::to_string(ticks) ? "" : "it did not finish");
    }

    Node& rig;
    Node* upper;
    Node* lower;
    Node* rise;

private:
    static void key(Node& action, const std::string& path, int index, double last)
    {
        Node& curve = action.append("curves", "FCurve").bytes("rna_path", path).set("array_index", index);
        for (const auto& [frame, value] : {std::pair(0.0, 0.0), std::pair(24.0, last)}) {
            curve.element("bezt", "BezTriple")
                .set("ipo", 1)
                .numbers("vec", "float", {frame - 8, value, 0, frame, value, 0, frame + 8, value, 0});
        }
        curve.set("totvert", 2);
    }
};

using Node = BlendWriter::Node;

} // namespace

class RigsTest : public QObject {
    Q_OBJECT

private slots:
    void aChildHangsOnItsBonesTail()
    {
        Rigged game;
        game.rig.set("loc", glm::vec3(10, 0, 0)).set("size", glm::vec3(2.0f));
        game.lower->set("eul", glm::vec3(0, 0, glm::half_pi<float>()));
        Node& hat = game.onBone("Hat", {0, 0, 1})
                        .set("size", glm::vec3(3.0f))
                        .set("rot", glm::vec3(0, 0, glm::half_pi<float>()));
        hat.set("parentinv", glm::translate(glm::mat4(1.0f), {1, 0, 0}));
        game.object("Feather", {1, 0, 0}).point("parent", hat);
        game.onBone("Lost", {1, 0, 0}).text("parsubstr", "Nothing");
        const auto report = game.import();
        VERIFY_OK(report);
        VERIFY_CONTAINS(report->text(false), "no bone 'Nothing'");
        game.play().run(1);
        VERIFY_NEAR(game.position("Tip"), 8, 0, 2);
        VERIFY_NEAR(game.position("Hat"), 8, -2, 4);
        VERIFY_NEAR(game.position("Feather"), 2, -2, 4);
        VERIFY_NEAR(game.position("Lost"), 12, 0, 0);
        QCOMPARE(game.play().reports(), ""s);
    }

    void aBodyOnABoneIsSolidWithASlowParentToo()
    {
        constexpr int slowlyOnBone = 7 | 16;
        Rigged game;
        game.cube("Shield").point("parent", game.rig).set("partype", slowlyOnBone).text("parsubstr", "Lower");
        const auto report = game.import();
        VERIFY_OK(report);
        const Result<std::string> scene = readText(game.project() / "scenes/Scene.scene");
        VERIFY_OK(scene);
        VERIFY_CONTAINS(*scene, "Attachment.solid = true");
    }

    void constraints_data()
    {
        QTest::addColumn<int>("type");
        QTest::addColumn<QVector3D>("tip");
        QTest::newRow("track to") << 2 << QVector3D(0, 1, 1);
        QTest::newRow("ik") << 3 << QVector3D(0, 1, 1);
        QTest::newRow("limit rotation") << 5 << QVector3D(-0.5, 0, 1 + std::sqrt(0.75f));
        QTest::newRow("copy rotation") << 8 << QVector3D(0, 1, 1);
        QTest::newRow("copy location, connected") << 9 << QVector3D(-1, 0, 1);
        QTest::newRow("locked track") << 13 << QVector3D(0, 1, 1);
        QTest::newRow("stretch to") << 15 << QVector3D(0, 1, 1);
        QTest::newRow("damped track") << 21 << QVector3D(0, 1, 1);
        QTest::newRow("copy transforms") << 23 << QVector3D(0, 1, 1);
    }

    /// The file was saved with the lower bone along -X, which a limit must not take for its rest.
    void constraints()
    {
        QFETCH(int, type);
        QFETCH(QVector3D, tip);
        Rigged game;
        game.lower->set("eul", glm::vec3(0, 0, glm::half_pi<float>()));
        Node& data = Rigged::constrain(*game.lower, "Const", type, "bAnyConstraint", type == 5 ? 1 : 0);
        data.point("tar", game.object("Ball", {0, 1, 1}))
            .set("flag", type == 3 ? 33 : 7)
            .set("zmax", glm::radians(30.0));
        data.set("reserved1", 1).set("reserved2", 2).set("trackflag", 1).set("lockflag", 0).set("orglength", 1.0);
        game.play().run(1);
        QCOMPARE(game.play().reports(), ""s);
        VERIFY_NEAR(game.position("Tip"), tip.x(), tip.y(), tip.z());
    }

    void whatIsLeftOutOrDiffersIsReported()
    {
        Rigged game;
        Rigged::constrain(*game.upper, "Ground", 16, "bMinMaxConstraint");
        Rigged::constrain(*game.upper, "Look", 21, "bDampTrackConstraint")
            .point("tar", game.rig)
            .text("subtarget", "Eye");
        game.upper->append("constraints", "bConstraint").text("name", "Empty").set("type", 3);
        game.reachFor(game.object("Ball"));
        game.lower->set("stiffness", glm::vec3(0.5f));
        const auto report = game.import();
        VERIFY_OK(report);
        for (const char* line :
             {"constraint 'Ground' of bone 'Upper'", "no Floor constraint", "no bone 'Eye'", "no stiffness"})
            VERIFY_CONTAINS(report->text(false), line);
        game.play().run(1);
        QCOMPARE(game.play().reports(), ""s);
    }

    void bricksSwitchAConstraintAndSenseItsError()
    {
        Rigged game;
        game.reachFor(game.object("Far", {5, 0, 0}));
        game.lower->set("ikflag", 3);
        const auto name = [](Node& data) -> Node& {
            return data.text("posechannel", "Lower").text("constraint", "IK");
        };
        Node& missed = OldGame::sensor(game.rig, "Missed", 14);
        name(missed.own("data", "bArmatureSensor")).set("type", 2).set("value", 2.5);
        Node& retarget = OldGame::actuator(game.rig, "Retarget", 23);
        name(retarget.own("data", "bArmatureActuator")).set("type", 3).point("target", game.object("Near", {1, 0, 1}));
        game.controller(game.rig, 0, {&missed}, {&retarget});
        game.play().run(5);
        QCOMPARE(game.play().reports(), ""s);
        VERIFY_NEAR(game.position("Tip"), 1, 0, 1);
    }

    void actions_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("ticks");
        const auto row = [](const char* name, int ticks, const std::string& source) {
            QTest::newRow(name) << QString::fromStdString("tip = scene.objects['Tip'].worldPosition\n" + source)
                                << ticks;
        };
        row("once", 63,
            "if tick == 1:\n"
            "  assert (own.isPlayingAction(), own.getActionName(), own.getActionFrame()) == (False, '', 0)\n"
            "  own.playAction('Bow', 0, 24)\n"
            "assert own.getActionFrame() == round(min(tick - 1, 60) * 0.4, 4) and own.getActionName() == 'Bow'\n"
            "assert own.isPlayingAction() == (tick <= 60)\n"
            "if tick > 60: near(tip, (0, -2, 0))");
        row("on every tick", 20,
            "own.playAction('Bow', 4, 8, speed=2)\nnear([own.getActionFrame()], [4 + (tick - 1) % 5 * 0.8])");
        row("backwards", 6, "own.playAction('Bow', 12, 0)\nnear([own.getActionFrame()], [12.4 - tick * 0.4])");
        row("loop", 90,
            "if tick == 1: own.playAction('Bow', 0, 24, play_mode=logic.KX_ACTION_MODE_LOOP)\n"
            "if tick == 76: near([own.getActionFrame()], [6]); own.setActionFrame(12); own.stopAction()\n"
            "assert own.isPlayingAction() == (tick < 76)\n"
            "if tick > 76: near(tip, (0, -2 ** 0.5, 2 ** 0.5)); assert own.getActionName() == ''");
        row("ping-pong", 131,
            "own.playAction('Bow', 0, 24, play_mode=logic.KX_ACTION_MODE_PING_PONG)\n"
            "near([own.getActionFrame()], [24 - abs((tick - 1) % 120 - 60) * 0.4])");
        row("priority", 12,
            "if tick == 1: own.playAction('Bow', 0, 4, priority=1)\n"
            "own.playAction('Wave', 0, 24, priority=2)\n"
            "assert own.getActionName() == ('Bow' if tick <= 10 else 'Wave')");
        row("layers", 3,
            "own.playAction('Bow', 24, 24, play_mode=1)\n"
            "own.playAction('Wave', 24, 24, layer=1, play_mode=1, layer_weight=2 / 3)\n"
            "if tick > 1: near(tip, (-0.5, -1 - 0.75 ** 0.5, 0))");
        row("over, above another", 9,
            "if tick == 1: own.playAction('Bow', 0, 24); own.playAction('Wave', 0, 2, 3)\n"
            "if tick > 6: assert (own.getActionFrame(3), own.getActionName(3)) == (2, 'Wave') and abs(tip.x) < 1e-4");
        row("blend in", 6,
            "if tick == 1: own.playAction('Bow', 24, 24, play_mode=1, blendin=4)\n"
            "if tick == 6: near(tip, (0, -2 ** 0.5, 2 ** 0.5))");
        row("the object", 31,
            "own.playAction('Rise', 0, 24)\nassert own.getActionName() == 'Rise'\n"
            "near(own.worldPosition, (0, 0, (tick - 1) * 0.04))");
        row("both", 5,
            "if tick == 1: own.playAction('Leap', 0, 24, speed=0); own.setActionFrame(24)\n"
            "if tick == 2: near(tip, (-1, 0, 3.4)); own.playAction('Bow', 0, 0)\n"
            "if tick > 2: near(tip, (0, 0, 4.4))");
        row("only time", 4,
            "other = scene.objects['Tip']\nother.playAction('Bow', 0, 24)\n"
            "near([other.getActionFrame()], [(tick - 1) * 0.4])");
    }

    void actions()
    {
        QFETCH(QString, source);
        QFETCH(int, ticks);
        QCOMPARE(Rigged().check(source.toStdString(), ticks), ""s);
    }

    void objectsThatShareAnActionKeepTheirOwnPlaces()
    {
        Rigged game;
        game.object("Left", {-3, 0, 0}).own("adt", "AnimData").point("action", *game.rise);
        game.object("Right", {3, 0, 0}).own("adt", "AnimData").point("action", *game.rise);
        QCOMPARE(game.check("for each in (scene.objects['Left'], scene.objects['Right']):\n"
                            "  each.playAction('Rise', 24, 24)\n"
                            "  assert each.getActionName() == 'Rise'",
                            2),
                 ""s);
        VERIFY_NEAR(game.position("Left"), -3, 0, 2.4);
        VERIFY_NEAR(game.position("Right"), 3, 0, 2.4);
    }

    void scriptsShareLayersWithActuators()
    {
        Rigged game;
        Node& action = game.blend.add("AC", "bAction", "Wait");
        Node& actuator = OldGame::actuator(game.rig, "Wait", 15);
        actuator.own("data", "bActionActuator").point("act", action).set("type", 4).set("end", 24.0).set("priority", 1);
        action.append("curves", "FCurve")
            .bytes("rna_path", "pose.bones[\"Upper\"].location")
            .set("totvert", 1)
            .element("bezt", "BezTriple")
            .numbers("vec", "float", {0, 0, 0, 0, 0, 0, 0, 0, 0});
        game.controller(game.rig, 0, {&OldGame::always(game.rig)}, {&actuator});
        QCOMPARE(game.check("if tick == 3: own.playAction('Wave', 0, 24, priority=2)\n"
                            "if tick == 5: own.playAction('Bow', 0, 2)\n"
                            "if tick > 1: assert own.getActionName() == ('Bow' if 5 <= tick <= 10 else 'Wait')",
                            14),
                 ""s);
    }

    void channelsAreReadAndSet()
    {
        Rigged game;
        game.lower->set("eul", glm::vec3(0, 0, 0.5));
        const std::string faults =
            game.check("from math import pi\n"
                       "upper, lower = own.channels\n"
                       "tip = scene.objects['Tip'].worldPosition\n"
                       "if tick == 1:\n"
                       "  assert own.channels['Lower'] is lower and lower.parent is upper and not upper.parent\n"
                       "  assert [each.name for each in own.children] == ['Tip']\n"
                       "  bone = lower.bone\n"
                       "  assert bone.connected and bone.length == 1 and upper.bone.children[0] is bone\n"
                       "  near(bone.head, (0, 0, 0)); near(bone.tail, (0, 1, 0)); near(bone.arm_tail, (0, 0, 2))\n"
                       "  near(bone.arm_mat.translation, (0, 0, 1)); near(lower.rotation_euler, (0, 0, 0.5))\n"
                       "  assert lower.rotation_mode == logic.ROT_MODE_XYZ and not lower.has_ik\n"
                       "  lower.rotation_euler = [0, 0, 2.5 * pi]\n"
                       "  upper.location = [0, 0, 1]\n"
                       "  own.update()\n"
                       "if tick == 2:\n"
                       "  near(tip, (-1, -1, 1)); near(lower.pose_tail, tip); near(lower.pose_head, (0, -1, 1))\n"
                       "  near(lower.rotation_euler, (0, 0, 2.5 * pi)); near(lower.joint_rotation, (0, 0, pi / 2))\n"
                       "  near(upper.channel_matrix.translation, (0, 0, 1)); near(upper.location, (0, 0, 1))\n"
                       "  near(lower.pose_matrix.translation, (0, -1, 1))\n"
                       "  upper.scale = [2, 2, 2]\n"
                       "  lower.joint_rotation = [pi / 2, 0, 0]\n"
                       "if tick == 3:\n"
                       "  near(tip, (0, -3, 2)); near(lower.rotation_quaternion, (0.5 ** 0.5, 0.5 ** 0.5, 0, 0))\n"
                       "  own.playAction('Wave', 0, 0)\n"
                       "if tick == 6: near(tip, (0, -1, 4)); lower.rotation_quaternion = [0, 2, 0, 0]\n"
                       "if tick == 8: near(tip, (0, -1, 0))",
                       8);
        QCOMPARE(faults, ""s);
    }

    void scriptsSteerConstraints()
    {
        Rigged game;
        game.reachFor(game.object("Ball", {1, 0, 1}));
        game.object("Spare", {}, 2);
        QCOMPARE(
            game.check("ik = own.constraints['Lower:IK']\n"
                       "tip = scene.objects['Tip'].worldPosition\n"
                       "if tick == 1:\n"
                       "  assert ik.active and ik.enforce == 1 and ik.type == logic.CONSTRAINT_TYPE_KINEMATIC\n"
                       "  assert ik.target is scene.objects['Ball'] and not ik.subtarget and own.channels[0].has_ik\n"
                       "  near(tip, (1, 0, 1))\n"
                       "  scene.addObject('Spare', own)\n"
                       "  ik.target = own['far'] = scene.addObject('Spare', own)\n"
                       "  own['far'].worldPosition = (0, 5, 0)\n"
                       "if tick == 2:\n"
                       "  assert ik.target is own['far']\n"
                       "  near([*tip, ik.lin_error], (0, 2, 0, 3))\n"
                       "  ik.enforce = 0.5\n"
                       "if tick == 3: near(tip, (0, 2 ** 0.5, 2 ** 0.5)); ik.active = False\n"
                       "if tick == 4: near(tip, (0, 0, 2))",
                       4),
            ""s);
    }
};

QTEST_GUILESS_MAIN(RigsTest)
#include "RigsTest.moc"
