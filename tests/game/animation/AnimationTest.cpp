#include "core/components/Animation.h"
#include "core/components/Life.h"
#include "game/animation/Puppet.h"
#include "support/Play.h"
#include "support/TinyModels.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

/// Rows of data write ' for ".
std::string logicKey(std::string logic)
{
    std::ranges::replace(logic, '\'', '"');
    return "logic = '''\n" + logic + "\n'''\n";
}

/// The puppet is `a`, and the objects `hips` and `hand` are attached to those bones.
class Show : public Play {
public:
    explicit Show(const std::string& logic, std::string_view keys = {})
        : Play(concat("[objects.a]\n", logicKey(logic), "Mesh.model = 'puppet.gltf'\nproperties.n = 0\n", keys,
                      "\n[objects.hips]\nparent = 'a'\nAttachment.bone = 'Hips'"
                      "\n[objects.hand]\nparent = 'a'\nAttachment.bone = 'Hand'"),
               {{"puppet.gltf", puppetGltf()}, {"rising.gltf", risingTriangleGltf}})
    {}

    /// The hips' X in tenths of a metre, after each tick.
    std::string trace(int ticks)
    {
        StringList steps;
        for (int i = 0; i < ticks; ++i) {
            run(1);
            steps.push_back(std::to_string(std::lround(position("hips").x * 10)));
        }
        return join(steps, " ");
    }

    /// The ticks on which `n` rises.
    std::string counted(int ticks)
    {
        StringList found;
        for (int tick = 1; tick <= ticks; ++tick) {
            const std::string before = property("a", "n");
            run(1);
            if (property("a", "n") != before)
                found.push_back(std::to_string(tick));
        }
        return join(found, " ");
    }

    Bounds drawn(float blend = 1.0f)
    {
        game().stage().loadAll();
        game().stage().extractor().extract(0.0f, blend);
        return game().stage().extractor().boundsOf(object("a").slot());
    }
};

/// The object `a`, and a path called Road through `points`.
std::string roadScene(const std::string& logic, std::string_view pathKeys, const StringList& points,
                      std::string_view keys = {})
{
    std::string scene = concat("[objects.a]\n", logicKey(logic), keys, "\n[objects.road]\nname = 'Road'\n", pathKeys);
    for (std::size_t i = 0; i < points.size(); ++i)
        scene += concat("\n[objects.p", i, "]\nparent = 'road'\nTransform.position = ", points[i]);
    return scene;
}

} // namespace

class AnimationTest : public QObject {
    Q_OBJECT

    TempFolder m_home;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().string().c_str()); }

    void modes_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("expected");
        const QString tap = "2 down K\n4 up K";
        const QString hold = "2 down K\n7 up K";
        const QString twice = tap + "\n6 down K\n7 up K";
        QTest::newRow("play") << "" << tap << "0 3 6 9 10 10 10 10 10 10";
        QTest::newRow("play, held") << "" << hold << "0 3 6 9 10 10 10 10 10 10";
        QTest::newRow("play, again") << "" << twice << "0 3 6 9 10 3 6 9 10 10";
        QTest::newRow("frames") << ", fps: 10, start: 2, end: 9" << tap << "0 5 8 9 9 9 9 9 9 9";
        QTest::newRow("backwards") << ", start: 0.8, end: 0.1" << tap << "0 5 2 1 1 1 1 1 1 1";
        QTest::newRow("no length") << ", start: 0.4, end: 0.4, mode: 'ping_pong'" << tap << "0 4 4 4 4 4 4 4 4 4";
        QTest::newRow("loop_end") << ", mode: 'loop_end'" << hold << "0 3 6 9 2 5 8 10 10 10";
        QTest::newRow("loop_stop") << ", mode: 'loop_stop'" << hold << "0 3 6 9 2 5 5 5 5 5";
        QTest::newRow("continue") << ", mode: 'loop_stop'" << twice << "0 3 6 6 6 9 9 9 9 9";
        QTest::newRow("no continue") << ", mode: 'loop_stop', continue: false" << twice << "0 3 6 6 6 3 3 3 3 3";
        QTest::newRow("flipper") << ", mode: 'flipper'" << hold << "0 3 6 9 10 10 7 4 1 0";
        QTest::newRow("flipper, turned") << ", mode: 'flipper'" << tap + "\n5 down K" << "0 3 6 3 6 9 10 10 10 10";
        QTest::newRow("ping_pong") << ", mode: 'ping_pong'" << "2 down K" << "0 3 6 9 8 5 2 1 4 7";
        QTest::newRow("ping_pong, released") << ", mode: 'ping_pong'" << hold << "0 3 6 9 8 5 2 0 0 0";
        QTest::newRow("property") << ", mode: 'property', fps: 10, time: n * 2" << hold << "0 4 6 8 10 10 10 10 10 10";
    }

    /// The clip moves 0.3 m a tick, and `n` counts the ticks.
    void modes()
    {
        QFETCH(QString, fields);
        QFETCH(QString, input);
        QFETCH(QString, expected);
        Show show("when Always(pulse: true) -> Property(name: 'n', add: 1)\n"
                  "when Keyboard(key: 'K') -> Animation(clip: 'Slide', speed: 18"
                  + fields.toStdString() + ")");
        show.input(input.toStdString());
        QCOMPARE(show.trace(10), expected.toStdString());
        QCOMPARE(show.reports(), ""s);
    }

    void sharingALayer_data()
    {
        QTest::addColumn<QString>("logic");
        QTest::addColumn<QString>("expected");
        const QString walk = "when Always() -> Animation(clip: 'Slide', speed: 6, mode: 'loop_stop', priority: 1)\n";
        const QString jump =
            "when Delay(ticks: 2, duration: 1) -> Animation(speed: 6, start: 0.9, end: 0.7, priority: ";
        QTest::newRow("a lower number wins") << walk + jump + "0)" << "1 2 8 7 1 2";
        QTest::newRow("so does an equal one") << walk + jump + "1)" << "1 2 8 7 1 2";
        QTest::newRow("a higher one does not") << walk + jump + "2)" << "1 2 3 4 5 6";
        QTest::newRow("it waits while held") << "when Always() -> Animation(speed: 6, end: 0.2),"
                                                " Animation(speed: 6, start: 0.7, priority: 1)"
                                             << "1 2 8 9 10 10";
        QTest::newRow("leaving a state halts") << "state one {\nwhen Always() -> Animation(speed: 6)\n"
                                                  "when Delay(ticks: 2) -> State(set: 'two')\n}\nstate two {\n}"
                                               << "1 2 3 3 3 3";
        QTest::newRow("a speed below 0") << "when Always() -> Animation(speed: -18, mode: 'loop_end')" << "7 4 1 8 5 2";
        QTest::newRow("the speed follows") << "when Always(pulse: true) -> Property(name: 'n', add: 1),"
                                              " Animation(speed: 6 * n)"
                                           << "1 3 6 10 5 10";
    }

    void sharingALayer()
    {
        QFETCH(QString, logic);
        QFETCH(QString, expected);
        Show show(logic.toStdString());
        QCOMPARE(show.trace(6), expected.toStdString());
        QCOMPARE(show.reports(), ""s);
    }

    void layers_data()
    {
        QTest::addColumn<QString>("actuators");
        QTest::addColumn<QVector3D>("hand");
        const QString lean = "Animation(clip: 'Lean'), ";
        QTest::newRow("apart") << lean + "Animation(clip: 'Lift', layer: 1)" << QVector3D(3, 0, 2);
        QTest::newRow("on top") << "Animation(clip: 'Sway', layer: 2), Animation(clip: 'Lean')" << QVector3D(-1, 0, 1);
        QTest::newRow("weight") << lean + "Animation(clip: 'Sway', layer: 1, weight: 0.25)" << QVector3D(2, 0, 1);
        QTest::newRow("add") << lean + "Animation(clip: 'Lean', layer: 1, blend: 'add', weight: 0.5)"
                             << QVector3D(4, 0, 1);
        QTest::newRow("added turns") << "Animation(clip: 'Turn'), Animation(clip: 'Turn', layer: 1, blend: 'add')"
                                     << QVector3D(0, 1, 1);
        QTest::newRow("mask") << "Animation(clip: 'Both', mask: 'Chest')" << QVector3D(3, 0, 1);
        QTest::newRow("mask from the root") << "Animation(clip: 'Both', mask: 'Hips')" << QVector3D(3, 0, 2);
        QTest::newRow("fading in") << "Animation(clip: 'Lean', blend_in: 2)" << QVector3D(1.5, 0, 1);
    }

    /// After half a second.
    void layers()
    {
        QFETCH(QString, actuators);
        QFETCH(QVector3D, hand);
        Show show("when Always() -> " + actuators.toStdString());
        show.run(30);
        VERIFY_NEAR(show.position("hand"), hand.x(), hand.y(), hand.z());
        QCOMPARE(show.reports(), ""s);
    }

    void anInterruptedCrossFadeNeverJumps()
    {
        Show show("when Always() -> Animation(clip: 'Lean', mode: 'loop_stop')\n"
                  "when Delay(ticks: 10) -> Animation(clip: 'Sway', mode: 'loop_stop', blend_in: 1)\n"
                  "when Delay(ticks: 25) -> Animation(clip: 'Lift', mode: 'loop_stop', blend_in: 1)");
        show.run(25);
        VERIFY_NEAR(show.position("hand"), 2, 0, 1);
        for (int i = 0; i < 70; ++i) {
            const glm::vec3 before = show.position("hand");
            show.run(1);
            QVERIFY(near(show.position("hand"), before, 0.1f));
        }
        VERIFY_NEAR(show.position("hand"), 1, 0, 2);
    }

    void aFinishedClipGivesWayToTheComponentUnlessItHolds()
    {
        for (const bool holds : {false, true}) {
            Show show(
                concat("when Always() -> Animation(clip: 'Lean', blend_out: 1, hold: ", holds ? "true)" : "false)"),
                "Animation.clip = 'Sway'");
            show.run(90);
            VERIFY_NEAR(show.position("hand"), holds ? 3 : 1, 0, 1);
            show.run(40);
            VERIFY_NEAR(show.position("hand"), holds ? 3 : -1, 0, 1);
        }
    }

    void aSavedGameKeepsAClipUnderWayAndAHeldPose()
    {
        for (const int savedAt : {20, 100}) {
            Show show(concat("when Keyboard(key: 'K') -> Animation(clip: 'Lean', hold: true)\n",
                             "when Keyboard(key: 'S') -> Game(save: 'a')\nwhen Keyboard(key: 'L') -> Game(load: 'a')"),
                      "Animation.clip = 'Sway'");
            show.input(concat("1 down K\n2 up K\n", savedAt, " down S\n200 down L"));
            show.run(savedAt + 5);
            const glm::vec3 expected = show.position("hand");
            show.run(200 - savedAt);
            QVERIFY(near(show.position("hand"), expected));
            show.run(100);
            VERIFY_NEAR(show.position("hand"), 3, 0, 1);
            QCOMPARE(show.reports(), "");
        }
    }

    void changingTheComponentsClipCrossFades()
    {
        Show show("when Delay(ticks: 15) -> Set(field: 'Animation.clip', to: 'Lift')", "Animation.fade = 1");
        show.run(45);
        VERIFY_NEAR(show.position("hips"), 0.375, 0, 0.5); // The first clip has played on to 0.75.
        show.run(40);
        VERIFY_NEAR(show.position("hips"), 0, 0, 1);
        show.object("a").write<Animation>() = {.clip = "Lean"};
        show.run(1);
        VERIFY_NEAR(show.position("hand"), 3, 0, 1);
    }

    void theFramePropertyAndTheActuatorSensorFollow()
    {
        Show show("actuator go = Animation(fps: 24, start: 6, frame_property: 'frame')\nproperty frame = 0\n"
                  "when Always() -> go\nwhen Actuator(name: 'go', pulse: true) -> Property(name: 'n', add: 1)");
        show.run(16);
        QCOMPARE(show.property("a", "frame"), "12"s);
        show.run(40);
        QCOMPARE(show.property("a", "frame"), "24"s);
        QCOMPARE(show.property("a", "n"), "45"s);
    }

    void sleepPausesAndAnEndedOwnerHaltsItsLoop()
    {
        Show sleeper("when Always() -> Animation(speed: 6, mode: 'loop_stop', continue: false)");
        QCOMPARE(sleeper.trace(2), "1 2"s);
        sleeper.object("a").write<Life>().asleep = true;
        QCOMPARE(sleeper.trace(3), "2 2 2"s);
        sleeper.object("a").write<Life>().asleep = false;
        QCOMPARE(sleeper.trace(2), "3 4"s);

        Show led("", "name = 'Puppet'\n[objects.master]\n"
                         + logicKey("when Always() -> Animation(speed: 6, mode: 'loop_end', target: object('Puppet'))\n"
                                    "when Delay(ticks: 3) -> EndObject()"));
        QCOMPARE(led.trace(6), "1 2 3 3 3 3"s);
    }

    void events_data()
    {
        QTest::addColumn<QString>("player");
        QTest::addColumn<QString>("moment");
        QTest::addColumn<QString>("ticks");
        const QString loop = "Animation(mode: 'loop_stop', speed: ";
        QTest::newRow("once") << "Animation(speed: 15)" << "at: 0.4" << "3";
        QTest::newRow("a frame") << "Animation(speed: 15)" << "fps: 24, at: 15" << "4";
        QTest::newRow("the end") << "Animation(speed: 15, end: 0.6)" << "" << "4";
        QTest::newRow("outside the stretch") << "Animation(speed: 15, end: 0.6)" << "at: 0.8" << "";
        QTest::newRow("another clip") << "Animation(clip: 'Lift', speed: 15)" << "" << "";
        QTest::newRow("the seam's start") << loop + "15)" << "at: 0" << "2 5 9 13";
        QTest::newRow("the seam's end") << loop + "15)" << "at: 1" << "5 9 13";
        QTest::newRow("backwards") << loop + "-15)" << "at: 0.6" << "3 7 11";
        QTest::newRow("backwards over the seam") << loop + "-15)" << "at: 0" << "5 9 13";
        QTest::newRow("very fast") << loop + "150)" << "at: 0.3" << "2 3 4 5 6 7 8 9 10 11 12 13";
        QTest::newRow("there and back") << "Animation(mode: 'ping_pong', speed: 15)" << "at: 0.4" << "3 8 11";
        QTest::newRow("at the turn") << "Animation(mode: 'ping_pong', speed: 15)" << "at: 1" << "5 13";
        QTest::newRow("component") << "Set(field: 'Animation.speed', to: 15)" << "at: 0" << "2 5 9 13";
        QTest::newRow("component, backwards") << "Set(field: 'Animation.speed', to: -15)" << "at: 0.6" << "3 7 11";
    }

    /// Sensors see a tick's movement on the next.
    void events()
    {
        QFETCH(QString, player);
        QFETCH(QString, moment);
        QFETCH(QString, ticks);
        Show show(concat("when Always() -> ", player.toStdString(), "\nwhen AnimationEvent(", moment.toStdString(),
                         ") -> Property(name: 'n', add: 1)"));
        QCOMPARE(show.counted(13), ticks.toStdString());
        QCOMPARE(show.reports(), ""s);
    }

    void noEventIsLostOrDoubledOverManyLaps()
    {
        for (const char* speed : {"6", "-6", "7.3", "-41.7"}) {
            Show show(concat("when Always() -> Animation(mode: 'loop_stop', speed: ", speed,
                             ")\nwhen AnimationEvent(at: 0.5) -> Property(name: 'n', add: 1)"));
            show.run(601);
            QCOMPARE(show.property("a", "n"), std::to_string(std::lround(std::abs(*parseNumber(speed)) * 10)));
        }
    }

    void anAttachmentHasItsOwnOffsetAndScale()
    {
        Show show("when Always() -> Animation(clip: 'Turn')",
                  "Transform.position = [10, 0, 0]\n[objects.sword]\nparent = 'a'\nTransform.scale = [2, 2, 2]\n"
                  "Attachment = {bone = 'Hand', position = [1, 0, 0.5], rotation = [0, 0, 90]}");
        VERIFY_NEAR(show.position("sword"), 12, 0, 1.5);
        show.run(60);
        VERIFY_NEAR(show.position("sword"), 10, 2, 1.5);
        VERIFY_NEAR(worldRotation(show.object("sword")) * glm::vec3(1, 0, 1), -1, 0, 1);
        VERIFY_NEAR(show.object("sword").read<Transform>().scale, 2, 2, 2);
    }

    void logicPicksUpAndDrops()
    {
        Show show("when Always() -> Animation()",
                  "name = 'Puppet'\n[objects.cup]\n"
                      + logicKey("when Delay(ticks: 10) -> Parent(to: object('Puppet'), bone: 'Hand')\n"
                                 "when Delay(ticks: 30) -> Parent(remove: true)"));
        show.run(15);
        VERIFY_NEAR(show.position("cup"), 1.25, 0, 1);
        show.run(45);
        VERIFY_NEAR(show.position("cup"), 1.5, 0, 1);
    }

    void aSceneThatIsOnlyShownDrawsAttachmentsOnTheirBones()
    {
        const TempFolder folder;
        folder.write("puppet.gltf", puppetGltf());
        ImportProcess importer;
        Diagnostics diagnostics;
        Document document(ProjectFiles(folder.path()),
                          sceneFrom("[objects.a]\nMesh.model = 'puppet.gltf'\nAnimation.time = 0.5\n"
                                    "[objects.b]\nparent = 'a'\nMesh = {}\nAttachment.bone = 'Hand'"));
        AssetCache assets(document.files(), importer, diagnostics);
        Stage stage(document, assets, diagnostics);
        const auto drawnAt = [&] {
            stage.loadAll();
            return stage.extractor().boundsOf(stage.world().find("b").slot()).center();
        };
        VERIFY_NEAR(drawnAt(), 1.5, 0, 1);
        VERIFY_NEAR(worldPosition(stage.world().find("b")), 0, 0, 0);
        VERIFY_OK(document.apply(SetField{"a", {"Animation", "clip"}, "Lean"}));
        VERIFY_NEAR(drawnAt(), 3, 0, 1);
        VERIFY_OK(document.apply(SetField{"b", {"Attachment", "bone"}, ""}));
        VERIFY_NEAR(drawnAt(), 0, 0, 0);
    }

    void skinsMorphsAndNodesAreDrawnBetweenTicks_data()
    {
        QTest::addColumn<QString>("logic");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QVector3D>("corner");
        QTest::newRow("skin") << "when Always() -> Animation(speed: 12)" << "" << QVector3D(1.3, 0, 2);
        QTest::newRow("component") << "" << "Animation.speed = 12" << QVector3D(1.3, 0, 2);
        QTest::newRow("over the seam") << "" << "Animation.speed = 48" << QVector3D(1.2, 0, 2);
        QTest::newRow("morph") << "when Always() -> Animation(clip: 'Swell', speed: 12)" << "" << QVector3D(1.3, 0, 2);
        QTest::newRow("fade") << "when Always() -> Animation(clip: 'Lift', blend_in: 0.1)" << ""
                              << QVector3D(1, 0, 2.25);
        QTest::newRow("node") << "when Always() -> Set(field: 'Mesh.model', to: 'rising.gltf'), Animation(speed: 12)"
                              << "" << QVector3D(1, 0, 2.3);
    }

    /// Half-way through the second tick.
    void skinsMorphsAndNodesAreDrawnBetweenTicks()
    {
        QFETCH(QString, logic);
        QFETCH(QString, keys);
        QFETCH(QVector3D, corner);
        Show show(logic.toStdString(), keys.toStdString());
        for (int i = 0; i < 2; ++i) {
            show.game().stage().extractor().beginTick();
            show.run(1);
        }
        VERIFY_NEAR(show.drawn(0.5f).max, corner.x(), corner.y(), corner.z());
        const Bounds atTheEnd = show.drawn(1.0f);
        show.game().stage().extractor().beginTick(); // No tick follows, as in a scene that is suspended.
        QVERIFY(near(show.drawn(0.5f).max, atTheEnd.max));
    }

    void whatRestsCostsNothing()
    {
        Show show("when Always() -> Animation(speed: 30)");
        show.run(5);
        show.drawn();
        const DrawList& list = show.game().stage().extractor().drawList();
        ChangeSet::Reader reader;
        list.moved.any(reader);
        show.run(5);
        show.drawn();
        QVERIFY(!list.moved.any(reader));

        Play headless("[objects.a]\nMesh.model = 'unread.glb'\nAnimation.fade = 1");
        headless.run(5);
        QCOMPARE(headless.reports(), ""s);
    }

    void faults_data()
    {
        QTest::addColumn<QString>("logic");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("message");
        QTest::newRow("clip") << "when Always(pulse: true) -> Animation(clip: 'Slid')" << "" << "main.scene:3:"
                              << "did you mean 'Slide'?";
        QTest::newRow("event") << "when AnimationEvent(clip: 'Lfit') -> EndObject()" << "Animation = {}"
                               << "main.scene:3:" << "did you mean 'Lift'?";
        QTest::newRow("mask") << "when Always() -> Animation(mask: 'Chets')" << "" << "main.scene:3:"
                              << "no bone called 'Chets'; did you mean 'Chest'?";
        QTest::newRow("no model") << "when Always() -> Animation(target: object('B'))" << "[objects.b]\nname = 'B'"
                                  << "main.scene:3:" << "'B' has no Mesh.model";
        QTest::newRow("bone") << "" << "[objects.b]\nparent = 'a'\nAttachment.bone = 'Hnad'" << "main.scene:9:"
                              << "did you mean 'Hand'?";
        QTest::newRow("no parent") << "" << "[objects.b]\nAttachment.bone = 'Hand'" << "main.scene:8:"
                                   << "needs a parent with a Mesh.model";
        QTest::newRow("missing model") << "when Always() -> Animation(target: object('B'))"
                                       << "[objects.b]\nname = 'B'\nMesh.model = 'none.glb'" << "main.scene:9:"
                                       << "warning: none.glb";
    }

    void faults()
    {
        QFETCH(QString, logic);
        QFETCH(QString, keys);
        QFETCH(QString, place);
        QFETCH(QString, message);
        Show show(logic.toStdString(), keys.toStdString());
        VERIFY_CONTAINS(show.reports(), place.toStdString());
        VERIFY_CONTAINS(show.reports(), message.toStdString());
        show.run(3);
        QCOMPARE(show.diagnostics.all().size(), 1U);
    }

    void paths_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<QVector3D>("place");
        QTest::addColumn<QVector3D>("ahead");
        const QVector3D y(0, 1, 0);
        QTest::newRow("round a corner") << "" << "" << 150 << QVector3D(4, 1, 0) << y;
        QTest::newRow("it arrives") << "" << "" << 300 << QVector3D(4, 3, 0) << y;
        QTest::newRow("it faces") << ", face: 'level'" << "" << 60 << QVector3D(2, 0, 0) << QVector3D(1, 0, 0);
        QTest::newRow("an open loop") << ", mode: 'loop'" << "" << 240 << QVector3D(1, 0, 0) << y;
        QTest::newRow("a closed loop") << ", mode: 'loop', face: 'along'" << "Path.closed = true" << 285
                                       << QVector3D(2, 1.5, 0) << QVector3D(-0.8, -0.6, 0);
        QTest::newRow("ping-pong") << ", mode: 'ping_pong', face: 'level'" << "" << 240 << QVector3D(4, 2, 0) << -y;
        QTest::newRow("backwards") << ", mode: 'loop', speed: -1, face: 'level'" << "" << 60 << QVector3D(4, 2, 0)
                                   << -y;
        QTest::newRow("a scaled path") << "" << "Transform.scale = [0.5, 1, 1]" << 90 << QVector3D(2, 1, 0) << y;
        QTest::newRow("uphill") << ", face: 'along'" << "Transform.rotation = [0, -45, 0]" << 30
                                << QVector3D(1, 0, 1).normalized() << QVector3D(1, 0, 1).normalized();
        QTest::newRow("no length") << ", mode: 'ping_pong', face: 'along'"
                                   << "Transform.scale = [0, 0, 0]\nPath.closed = true" << 5 << QVector3D() << y;
    }

    void paths()
    {
        QFETCH(QString, fields);
        QFETCH(QString, keys);
        QFETCH(int, ticks);
        QFETCH(QVector3D, place);
        QFETCH(QVector3D, ahead);
        Play play(roadScene("when Always() -> FollowPath(path: object('Road')" + fields.toStdString() + ")",
                            "Path.smooth = false\n" + keys.toStdString(), {"[0, 0, 0]", "[4, 0, 0]", "[4, 3, 0]"}));
        play.run(ticks);
        VERIFY_NEAR(play.position("a"), place.x(), place.y(), place.z());
        VERIFY_NEAR(worldRotation(play.object("a")) * glm::vec3(0, 1, 0), ahead.x(), ahead.y(), ahead.z());
        QCOMPARE(play.reports(), ""s);
    }

    void aSmoothPathHasASteadySpeedAndNoCorners()
    {
        Play play(roadScene("when Always() -> FollowPath(path: object('Road'), mode: 'loop', speed: 3)",
                            "Path = {smooth = true, closed = true}",
                            {"[0, 0, 0]", "[2, 0, 0]", "[2, 0, 0]", "[9, 5, 1]", "[0, 6, 0]"}));
        play.run(1);
        glm::vec3 lastStep = play.position("a");
        float nearest = 1.0f;
        for (int i = 0; i < 600; ++i) {
            const glm::vec3 before = play.position("a");
            play.run(1);
            const glm::vec3 step = play.position("a") - before;
            QVERIFY(std::abs(glm::length(step) - 0.05f) < 5e-4f);
            QVERIFY(glm::dot(glm::normalize(step), glm::normalize(std::exchange(lastStep, step))) > 0.95f);
            nearest = std::min(nearest, glm::distance(play.position("a"), {9, 5, 1}));
        }
        QVERIFY(nearest < 0.03f);
    }

    void aFollowerPausesArrivesAndMindsMovedPoints()
    {
        Play play(roadScene("property n = 0\nactuator go = FollowPath(path: object('Road'), speed: 6)\n"
                            "when Keyboard(key: 'K') -> go\n"
                            "when not Actuator(name: 'go') -> Property(name: 'n', add: 1)",
                            "Path = {}", {"[0, 0, 0]", "[4, 0, 0]"}, "PathFollower.distance = 1"));
        play.input("1 down K\n11 up K\n21 down K");
        play.run(20);
        VERIFY_NEAR(play.position("a"), 2, 0, 0);
        play.game().post(SetField{"p1", {"Transform", "position"}, glm::vec3(0, 0, 5)});
        play.run(10);
        VERIFY_NEAR(play.position("a"), 0, 0, 3);
        QCOMPARE(play.property("a", "n"), "1"s);
        play.run(25);
        QCOMPARE(play.property("a", "n"), "2"s);
    }

    void aKinematicFollowerCarriesWhatStandsOnIt()
    {
        Play play(roadScene("when Always() -> FollowPath(path: object('Road'), speed: 1)", "Path = {}",
                            {"[0, 0, 0]", "[0, 0, 1]", "[2, 0, 1]"},
                            "Mesh = {}\nTransform.scale = [3, 3, 1]\nBody.kind = 'kinematic'\n"
                            "[objects.crate]\nMesh = {}\nTransform.position = [0, 0, 1]\nBody.kind = 'dynamic'"));
        play.run(300);
        VERIFY_NEAR(play.position("a"), 2, 0, 1);
        QVERIFY(near(play.position("crate"), {2, 0, 2}, 0.2f));
    }

    void aPathThatIsNoneIsReportedOnce()
    {
        const std::string logic = "when Always(pulse: true) -> FollowPath(path: object('Road'))";
        for (const auto& [keys, message] :
             {std::pair("", "'Road' has no Path component"), std::pair("Path = {}", "has no children"),
              std::pair("Path = {}\nparent = 'a'", "would move along")}) {
            Play play(roadScene(logic, keys, {}));
            play.run(3);
            VERIFY_CONTAINS(play.reports(), message);
            QCOMPARE(play.diagnostics.all().size(), 1U);
        }
    }
};

QTEST_GUILESS_MAIN(AnimationTest)
#include "AnimationTest.moc"
