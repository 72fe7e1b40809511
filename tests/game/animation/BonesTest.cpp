#include "app/bench/Allocations.h"
#include "core/bones/BoneConstraint.h"
#include "game/animation/Puppet.h"
#include "support/Play.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

/// "Upper", "Lower" and "Hand" stand on each other, 1 m apart. Each has its Y up and its Z along Kiln's -Y. "Goal" is
/// loose at (1, 0, 1), and the clip "Away" takes it to (2, 0, 0) in 1 s.
std::string armGltf()
{
    GltfFile file;
    file.triangle();
    file.add("nodes", "{'name':'Upper','children':[1]}");
    file.add("nodes", "{'name':'Lower','translation':[0,1,0],'children':[2]}");
    file.add("nodes", "{'name':'Hand','translation':[0,1,0]}");
    file.add("nodes", "{'name':'Goal','translation':[1,1,0]}");
    file.add("nodes", "{'name':'Body','mesh':0}");
    const int times = file.floats({0, 1}, "SCALAR");
    const int places = file.floats({1, 1, 0, 2, 0, 0}, "VEC3");
    file.add("animations", concat("{'name':'Away','samplers':[{'input':", times, ",'output':", places,
                                  "}],'channels':[{'sampler':0,'target':{'node':3,'path':'translation'}}]}"));
    return file.text();
}

std::string constraint(const std::string& id, const std::string& fields)
{
    return concat("[objects.", id, "]\nname = '", id, "'\nparent = 'arm'\nBoneConstraint = {", fields, "}\n");
}

/// The objects `elbow` and `hand` are attached to the arm, and `mark` is 1 m along X from the hand.
class Arm : public Play {
public:
    explicit Arm(const std::string& objects, const std::string& keys = {})
        : Play(
              concat("[objects.arm]\nname = 'Arm'\nMesh.model = 'arm.gltf'\n", keys,
                     "\n[objects.elbow]\nparent = 'arm'\nAttachment.bone = 'Lower'"
                     "\n[objects.hand]\nparent = 'arm'\nAttachment.bone = 'Hand'"
                     "\n[objects.mark]\nparent = 'hand'\nTransform.position = [1, 0, 0]"
                     "\n[objects.ball]\nname = 'Ball'\nTransform.position = [1, 0, 1]\nTransform.rotation = [90, 0, 90]"
                     "\n[objects.pole]\nname = 'Pole'\nTransform.position = [0, 5, 0]\n",
                     objects),
              {{"arm.gltf", armGltf()}, {"puppet.gltf", puppetGltf()}})
    {}

    /// Of the object `c`.
    const BoneConstraint& seen() { return object("c").read<BoneConstraint>(); }
};

const std::string reaching = "bone = 'Lower', length = 1, ";
const std::string dressed = "[objects.a]\nMesh.model = 'puppet.gltf'\nAnimation.clip = 'Lift'\n"
                            "[objects.coat]\nparent = 'a'\nMesh.model = 'puppet.gltf'\nParentPose = {}\n";

} // namespace

class BonesTest : public QObject {
    Q_OBJECT

    TempFolder m_home;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().string().c_str()); }

    void kinds_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("part");
        QTest::addColumn<QVector3D>("place");
        const auto row = [](const char* name, const std::string& fields, const char* part, QVector3D place) {
            QTest::newRow(name) << QString::fromStdString(fields) << part << place;
        };
        const float half = std::sqrt(0.5f);
        const std::string track = "kind = 'track', bone = 'Lower', object = 'Ball'";
        const std::string place = "kind = 'copy_position', bone = 'Hand', object = 'Ball'";
        row("ik", reaching + "object = 'Ball'", "hand", {1, 0, 1});
        row("ik, own bone", reaching + "target_bone = 'Goal'", "hand", {1, 0, 1});
        row("ik, straight at it", reaching + "target_bone = 'Upper', target_offset = 1", "hand", {0, 0, 1});
        row("ik, out of reach", reaching + "object = 'Pole'", "hand", {0, 2, 0});
        row("ik, pole", reaching + "object = 'Ball', pole = 'Pole'", "elbow", {0.5, half, 0.5});
        row("ik, pole angle", reaching + "object = 'Ball', pole = 'Pole', pole_angle = 90", "elbow", {0.5, half, 0.5});
        row("ik, one bone", reaching + "object = 'Ball', chain = 1, influence = 0.5", "hand", {half, 0, 1 + half});
        row("ik, rotation", "bone = 'Hand', chain = 3, object = 'Ball', match_rotation = true", "mark", {1, 1, 1});
        row("ik, no target", reaching + "chain = 2", "hand", {0, 0, 2});
        row("off", reaching + "object = 'Ball', enabled = false", "hand", {0, 0, 2});
        row("track", track, "hand", {1, 0, 1});
        row("track, backwards", track + ", axis = '-y'", "hand", {-1, 0, 1});
        row("track, up", track + ", up = 'x'", "mark", {1, 0, 2});
        row("track, locked", "kind = 'track', bone = 'Hand', object = 'Pole', axis = 'x', up = 'y', locked = true",
            "mark", {0, 1, 2});
        row("stretch", "kind = 'stretch', bone = 'Upper', length = 1, object = 'Pole'", "elbow", {0, 5, 0});
        row("position", place, "hand", {1, 0, 1});
        row("position, axes", place + ", axes = [-1, 1, 0]", "hand", {-1, 0, 2});
        row("position, added", place + ", add = true, influence = 0.5", "hand", {0.5, 0, 2.5});
        row("position, local", place + ", space = 'local'", "hand", {1, -1, 2});
        row("rotation", "kind = 'copy_rotation', bone = 'Hand', object = 'Ball'", "mark", {0, 1, 2});
        row("transform", "kind = 'copy_transform', bone = 'Hand', object = 'Ball'", "mark", {1, 1, 1});
        row("scale", "kind = 'copy_scale', bone = 'Lower', object = 'Ball', add = true, axes = [0, 3, 0]", "hand",
            {0, 0, 4});
        row("child", "kind = 'child_of', bone = 'Upper', object = 'Pole'", "hand", {0, 5, 2});
        row("limit position", "kind = 'limit_position', bone = 'Hand', most = [0, 0, 1.5]", "hand", {0, 0, 1.5});
        row("limit rotation",
            "kind = 'limit_rotation', bone = 'Lower', space = 'local', least = [0, 0, 90], most = [0, 0, 120]", "hand",
            {-1, 0, 1});
        row("limit scale", "kind = 'limit_scale', bone = 'Upper', least = [2, 2, 2], most = [3, 3, 3]", "hand",
            {0, 0, 4});
    }

    void kinds()
    {
        QFETCH(QString, fields);
        QFETCH(QString, part);
        QFETCH(QVector3D, place);
        Arm arm(constraint("c", fields.toStdString()));
        arm.run(1);
        QCOMPARE(arm.reports(), ""s);
        VERIFY_NEAR(arm.position(part.toStdString()), place.x(), place.y(), place.z());
    }

    void constraintsActInOrderAfterClips()
    {
        Arm arm(constraint("first", "kind = 'pose', bone = 'Upper'") + "Transform.position = [1, 0, 0]\n"
                    + constraint("c", reaching + "target_bone = 'Goal'"),
                "Animation.loop = false");
        arm.run(30);
        VERIFY_NEAR(arm.position("hand"), 1.5, 0, 0.5);
        QVERIFY(std::abs(glm::distance(arm.position("elbow"), glm::vec3(1, 0, 0)) - 1) < 1e-3f);
        arm.game().world().destroy(arm.object("c"));
        arm.run(1);
        VERIFY_NEAR(arm.position("hand"), 1, 0, 2);
    }

    void aBoneMayBeGivenAnotherRest()
    {
        Arm arm(constraint("c", "kind = 'limit_position', bone = 'Hand', space = 'local'")
                + constraint("rest", "kind = 'rest', bone = 'Hand'") + "Transform.position = [0, 3, 0]");
        arm.run(1);
        VERIFY_NEAR(arm.position("hand"), 0, 0, 4);
    }

    void anAttachmentMayGrowWithItsBone()
    {
        Arm arm(constraint("c", "kind = 'pose', bone = 'Hand'")
                + "Transform.scale = [1, 3, 1]\n"
                  "[objects.hat]\nparent = 'arm'\nAttachment = {bone = 'Hand', position = [0, 0, 1]}\nBoneScale.scale "
                  "= [2, 2, 2]");
        const Object hat = arm.object("hat");
        arm.run(2);
        VERIFY_NEAR(arm.position("hat"), 0, 0, 5);
        VERIFY_NEAR(hat.read<Transform>().scale, 2, 2, 6);
        hat.write<Transform>().scale = glm::vec3(1.0f);
        arm.run(2);
        VERIFY_NEAR(hat.read<Transform>().scale, 1, 1, 3);
    }

    void aHingeBendsOneWay()
    {
        for (const float way : {-1.0f, 1.0f}) {
            const std::string range = way < 0 ? "least = [0, 0, -150]" : "most = [0, 0, 150]";
            Arm arm(constraint("c", reaching + "object = 'Ball'")
                    + constraint("elbowLimit", "kind = 'ik_limit', bone = 'Lower', " + range)
                    + constraint("shoulderLimit", "kind = 'ik_limit', bone = 'Upper', axes = [1, 1, 0]"));
            arm.run(1);
            VERIFY_NEAR(arm.position("hand"), 1, 0, 1);
            VERIFY_NEAR(arm.position("elbow"), way < 0 ? 0 : 1, 0, way < 0 ? 1 : 0);
        }
    }

    void logicSteersAConstraintAndReadsItsErrors()
    {
        Arm arm(
            constraint("c", reaching + "object = 'Ball'"),
            "Transform.scale = [2, 2, 2]\nTransform.rotation = [0, 0, 40]\nproperties.far = false\nlogic = '''\n"
            "when Keyboard(key: \"P\") -> Set(field: \"BoneConstraint.object\", to: \"Pole\", target: object(\"c\"))\n"
            "when Keyboard(key: \"K\") -> Set(field: \"BoneConstraint.enabled\", to: false, target: object(\"c\"))\n"
            "when object(\"c\").BoneConstraint.position_error > 0.5 -> Property(name: \"far\", set: true)\n'''");
        arm.input("3 down P\n6 down K");
        arm.run(1);
        QCOMPARE(arm.reports(), ""s);
        VERIFY_NEAR(arm.position("hand"), 1, 0, 1);
        setWorldPosition(arm.object("arm"), {0, -1, 0});
        arm.run(1);
        VERIFY_NEAR(arm.position("hand"), 1, 0, 1);
        QVERIFY(arm.seen().positionError < 1e-3f);
        QCOMPARE(arm.property("arm", "far"), "false"s);
        arm.run(2);
        QVERIFY(std::abs(arm.seen().positionError - 2) < 1e-3f);
        QCOMPARE(arm.property("arm", "far"), "true"s);
        arm.run(2);
        QCOMPARE(arm.seen().positionError, 0.0f);
        VERIFY_NEAR(arm.position("hand"), 0, -1, 4);

        Arm half(constraint("c", "kind = 'track', bone = 'Lower', object = 'Ball', influence = 0.5"));
        half.run(1);
        QVERIFY(std::abs(half.seen().rotationError - 45) < 0.01f);
    }

    void aTargetMayBeAnotherModelsBoneOrEndOrHaveNoSize()
    {
        Arm arm(constraint("c", "kind = 'copy_position', bone = 'Hand', object = 'Other', target_bone = 'Hand'")
                + "[objects.other]\nname = 'Other'\nMesh.model = 'puppet.gltf'\nAnimation.clip = 'Slide'\n"
                  "Transform.position = [0, 3, 0]");
        arm.run(30);
        VERIFY_NEAR(arm.position("hand"), 1.5, 3, 1);
        arm.object("arm").write<Transform>().scale = glm::vec3(0.0f);
        arm.run(1);
        VERIFY_NEAR(arm.position("hand"), 0, 0, 0);
        arm.object("arm").write<Transform>().scale = glm::vec3(1.0f);
        arm.game().world().destroy(arm.object("other"));
        arm.run(1);
        VERIFY_NEAR(arm.position("hand"), 0, 0, 2);
        QCOMPARE(arm.reports(), ""s);
    }

    void aFollowerHasItsParentsBonesAndItsOwnMorphs()
    {
        Play play(dressed
                      + "Animation.clip = 'Swell'\n"
                        "[objects.c]\nparent = 'a'\nTransform.position = [0, 0, -2]\n"
                        "BoneConstraint = {kind = 'pose', bone = 'Chest'}\n"
                        "[objects.badge]\nparent = 'coat'\nMesh.model = 'puppet.gltf'\nParentPose = {}\n"
                        "[objects.pin]\nparent = 'badge'\nAttachment.bone = 'Hand'",
                  {{"puppet.gltf", puppetGltf()}});
        Extractor& extractor = play.game().stage().extractor();
        const auto drawn = [&](ObjectId id, float blend) {
            play.game().stage().loadAll();
            extractor.extract(0.0f, blend);
            return extractor.boundsOf(play.object(id).slot());
        };
        play.run(30);
        VERIFY_NEAR(drawn("coat", 1).max, 1.5, 2, 3);
        VERIFY_NEAR(play.position("pin"), 1, 2, 2);

        extractor.beginTick();
        play.object("c").write<Transform>().position.z = -4;
        play.run(1);
        VERIFY_NEAR(play.position("pin"), 1, 4, 2);
        VERIFY_NEAR(drawn("badge", 0.5f).max, 1, 3, 3);

        play.game().world().setParent(play.object("coat"), {});
        play.run(1);
        VERIFY_NEAR(play.position("pin"), 1, 0, 1);
        QCOMPARE(play.reports(), ""s);
    }

    void aSceneThatIsOnlyShownFollowsAndConstrains()
    {
        const TempFolder folder;
        folder.write("puppet.gltf", puppetGltf());
        ImportProcess importer;
        Diagnostics diagnostics;
        Document document(
            ProjectFiles(folder.path()),
            sceneFrom(dressed
                      + "[objects.c]\nparent = 'a'\nBoneConstraint = {kind = 'copy_position', bone = 'Hips', "
                        "object = 'Ball', axes = [0, 1, 0]}\n[objects.ball]\nname = 'Ball'"));
        AssetCache assets(document.files(), importer, diagnostics);
        Stage stage(document, assets, diagnostics);
        const auto corner = [&] {
            stage.loadAll();
            return stage.extractor().boundsOf(stage.world().find("coat").slot()).max;
        };
        VERIFY_NEAR(corner(), 1, 0, 3);
        VERIFY_OK(document.apply(SetField{"ball", {"Transform", "position"}, glm::vec3(0, 2, 0)}));
        VERIFY_NEAR(corner(), 1, 2, 3);
        VERIFY_OK(document.apply(SetField{"a", {"Animation", "clip"}, "Slide"}));
        VERIFY_NEAR(corner(), 1, 2, 2);
        VERIFY_OK(document.apply(SetField{"coat", {"ParentPose", "enabled"}, false}));
        VERIFY_NEAR(corner(), 1, 0, 2);
    }

    void restCostsNoPoseAndPlayNoMemory()
    {
        const std::string objects = constraint("c", reaching + "target_bone = 'Goal', pole = 'Pole'")
                                    + "[objects.sleeve]\nparent = 'arm'\nMesh.model = 'arm.gltf'\nParentPose = {}\n"
                                      "[objects.cuff]\nparent = 'sleeve'\nAttachment.bone = 'Hand'\n";
        Arm still(objects);
        const DrawList& list = still.game().stage().extractor().drawList();
        ChangeSet::Reader reader;
        for (const bool moves : {true, false}) {
            still.run(5);
            still.game().stage().loadAll();
            QCOMPARE(list.moved.any(reader), moves);
        }

        const auto countWith = [](const std::string& added) {
            Arm arm(added, "Animation = {}");
            arm.run(20);
            const std::size_t before = allocationsSoFar();
            arm.run(60);
            return allocationsSoFar() - before;
        };
        QCOMPARE(countWith(objects), countWith(""));
    }

    void faults_data()
    {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const std::string& objects, const char* message) {
            QTest::newRow(name) << QString::fromStdString(objects) << message;
        };
        row("bone", constraint("c", "bone = 'Lowre'"), "did you mean 'Lower'?");
        row("target", constraint("c", reaching + "object = 'Bal'"), "no object called 'Bal'; did you mean 'Ball'?");
        row("target's bone", constraint("c", reaching + "target_bone = 'Gaol'"), "did you mean 'Goal'?");
        row("target's model", constraint("c", reaching + "pole = 'Pole', pole_bone = 'A'"), "'Pole' has no Mesh.model");
        row("no parent", "[objects.c]\nBoneConstraint.bone = 'A'", "BoneConstraint needs a parent with a Mesh.model");
        row("no leader", "[objects.c]\nparent = 'ball'\nParentPose = {}",
            "ParentPose needs a parent with a Mesh.model");
    }

    void faults()
    {
        QFETCH(QString, objects);
        QFETCH(QString, message);
        Arm arm(objects.toStdString());
        arm.run(3);
        VERIFY_CONTAINS(arm.reports(), "main.scene:");
        VERIFY_CONTAINS(arm.reports(), message.toStdString());
        QCOMPARE(arm.diagnostics.all().size(), std::size_t{1});
        VERIFY_NEAR(arm.position("hand"), 0, 0, 2);
    }
};

QTEST_GUILESS_MAIN(BonesTest)
#include "BonesTest.moc"
