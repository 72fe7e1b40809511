#include "OldGame.h"
#include "core/input/DeviceRequests.h"
#include "support/TinyModels.h"

#include <QTest>

using namespace kiln;
using namespace kiln::test;
using Node = BlendWriter::Node;

/// The scripts assert, and print something once they are through.
class LegacyScriptsTest : public QObject {
    Q_OBJECT

    static std::string said(OldGame& game, int ticks)
    {
        game.play().run(ticks);
        return game.play().reports() + game.play().printed;
    }

    static inline const std::string near =
        "from mathutils import *\nimport math\n"
        "def near(a, b): assert (Vector(a) - Vector(b)).length < 1e-3, (tuple(a), tuple(b))\n";

private slots:
    void placesWriteThrough()
    {
        OldGame game;
        Node& arm = game.object("Arm", {1, 0, 0}).set("size", glm::vec3(2.0f));
        game.object("Hand", {0, 1, 0}).point("parent", arm);
        game.script(arm, near
                             + "hand = own.children['Hand']\n"
                               "own.worldPosition.z += 3\n"
                               "near(hand.worldPosition, (1, 2, 3))\n"
                               "own.applyRotation((0, 0, math.pi / 2))\n"
                               "own.applyMovement((1, 0, 0), True)\n"
                               "near(hand.position, (-1, 1, 3))\n"
                               "near(hand.worldTransform * Vector((1, 0, 0)), (-1, 3, 3))\n"
                               "near(own.getVectTo('Hand')[2], (0, 1, 0))\n"
                               "hand.removeParent()\n"
                               "near(hand.localScale, (2, 2, 2))\n"
                               "own.alignAxisToVect((0, 0, 5), 1)\n"
                               "near(own.getAxisVect((0, 1, 0)), (0, 0, 1))\n"
                               "own.worldOrientation = (0, 0, math.pi)\n"
                               "near(own.worldOrientation.col[0], (-1, 0, 0))\n"
                               "own.setParent(hand)\n"
                               "hand.setParent(own)\n"
                               "assert own.parent is hand and hand.parent is None and hand.childrenRecursive == [own]\n"
                               "print('done')\n");
        QCOMPARE(said(game, 1), "done\n");
    }

    void propertiesKeepTheirTypeOrHoldAnything()
    {
        OldGame game;
        Node& box = game.object("Box");
        OldGame::property(box, "n", 1);
        OldGame::property(box, "words", "");
        game.script(box, "own['n'] += 1.7\n"
                         "own['words'] = 5\n"
                         "own['list'] = [own]\n"
                         "own['new'] = 0.5\n"
                         "assert (own['n'], own['words'], own['list'][0], own.get('none', 3)) == (2, '5', own, 3)\n"
                         "assert {'list', 'n', 'new'} <= set(own.getPropertyNames())\n"
                         "del own['new']\n"
                         "assert 'new' not in own\n"
                         "print('done')\n");
        QCOMPARE(said(game, 1), "done\n");
        QCOMPARE(game.value("Box", "n"), "2");
    }

    void aSubclassStandsForItsObject()
    {
        OldGame game;
        Node& hero = game.object("Hero");
        game.script(hero, "class Hero(bge.types.KX_GameObject):\n"
                          "    def __init__(self, old): self.lives = 3\n"
                          "if tick == 1: Hero(own)\n"
                          "else: print('done' if own.lives == 3 and scene.objects['Hero'] is own else 'lost')\n");
        QCOMPARE(said(game, 2), "done\n");
    }

    void copiesAreThereAtOnce()
    {
        OldGame game;
        Node& gun = game.object("Gun", {1, 2, 3});
        Node& shot = game.object("Shot", {}, 2);
        OldGame::property(shot, "power", 4);
        game.script(shot, "own['ran'] = True").set("state_mask", 2);
        Node& fire = OldGame::actuator(gun, "Fire", 10);
        fire.own("data", "bEditObjectActuator");
        game.script(gun,
                    "fire = cont.actuators['Fire']\n"
                    "if tick == 1:\n"
                    "    logic.shot = scene.addObject('Shot', own, 2)\n"
                    "    logic.shot.state = logic.KX_STATE2\n"
                    "    assert logic.shot['power'] == scene.objectsInactive['Shot']['power'] == 4\n"
                    "    assert tuple(logic.shot.worldPosition) == (1, 2, 3) and 'Shot' in scene.objects\n"
                    "if tick == 3: assert logic.shot['ran']\n"
                    "if tick == 6:\n"
                    "    assert logic.shot.invalid and fire.object is None\n"
                    "    fire.object = 'Shot'\n"
                    "    cont.activate(fire)\n"
                    "if tick == 7:\n"
                    "    first = fire.objectLastCreated\n"
                    "    fire.instantAddObject()\n"
                    "    assert first.name == 'Shot' and fire.objectLastCreated is not first\n"
                    "    try: logic.shot.worldPosition.x\n"
                    "    except SystemError: print('done')\n",
                    {}, {&fire});
        QCOMPARE(said(game, 7), "done\n");
    }

    void anActuatorChangesForOneObject()
    {
        OldGame game;
        Node& car = game.object("Car", {}, 2);
        Node& drive = OldGame::actuator(car, "drive on", 0);
        drive.own("data", "bObjectActuator").set("dloc", glm::vec3(0, 1, 0)).set("flag", 4);
        game.script(game.object("Maker"),
                    "if tick == 1: scene.addObject('Car'), scene.addObject('Car').__setitem__('fast', 1)");
        game.script(car,
                    near
                        + "drive = cont.actuators['drive on']\n"
                          "if tick == 1: cont.activate(drive)\n"
                          "if tick == 2 and 'fast' in own:\n"
                          "    near(drive.dLoc, (0, 1, 0))\n"
                          "    drive.dLoc[1] = 5\n"
                          "if tick == 4: cont.deactivate(drive)\n"
                          "if tick == 6:\n"
                          "    near(own.worldPosition, (0, 11 if 'fast' in own else 3, 0))\n"
                          "    print('fast' if 'fast' in own else 'slow')\n",
                    {}, {&drive});
        QCOMPARE(said(game, 7), "slow\nfast\n");
    }

    void aSensorChangesInPlay()
    {
        OldGame game;
        Node& clock = game.object("Clock");
        Node& key = OldGame::sensor(clock, "Key", 3);
        key.own("data", "bKeyboardSensor").set("key", 'a');
        Node& beat = OldGame::always(clock);
        game.script(clock,
                    "beat, key = cont.sensors['Always'], cont.sensors['Key']\n"
                    "if tick == 1:\n"
                    "    assert key.key == bge.events.AKEY and not beat.usePosPulseMode\n"
                    "    beat.usePosPulseMode, beat.skippedTicks, key.key = True, 3, bge.events.BKEY\n"
                    "if tick == 3: beat.usePosPulseMode = False\n"
                    "print(round(logic.getFrameTime() * 60), key.status)\n",
                    {&key, &beat});
        game.play().input("3 down A\n12 down B\n13 up B\n");
        QCOMPARE(said(game, 14), "1 0\n5 0\n9 0\n12 1\n13 3\n");
    }

    void sensorsSayWhatTheyFound()
    {
        OldGame game;
        Node& eye = game.object("Eye");
        OldGame::property(game.cube("Wall", {0, 4, 0}), "wall", true);
        Node& ray = OldGame::sensor(eye, "Ray", 9);
        ray.own("data", "bRaySensor").set("range", 10.0).text("propname", "wall");
        Node& mail = OldGame::sensor(eye, "Mail", 10);
        game.controller(eye, 0, {&ray, &mail}, {});
        game.script(eye,
                    near
                        + "ray, mail = own.sensors['Ray'], own.sensors['Mail']\n"
                          "if tick == 1: own.sendMessage('hello', 'there', 'Eye')\n"
                          "if tick == 2:\n"
                          "    assert (ray.hitObject.name, ray.propName, mail.subjects, mail.bodies) == ('Wall', "
                          "'wall', ['hello'], ['there'])\n"
                          "    near(ray.hitPosition, (0, 3, 0))\n"
                          "    near(ray.hitNormal, (0, -1, 0))\n"
                          "    ray.range = 2\n"
                          "if tick == 3: print('done' if not ray.positive and ray.hitObject is None else 'still')\n");
        QCOMPARE(said(game, 3), "done\n");
    }

    void inputIsPolled()
    {
        OldGame game;
        Node& hands = game.object("Hands");
        game.script(
            hands,
            "space = bge.events.SPACEKEY\n"
            "logic.seen = getattr(logic, 'seen', []) + [logic.keyboard.events[space]]\n"
            "if tick == 2: assert logic.keyboard.inputs[space].activated and logic.mouse.position == (0.25, 0.5)\n"
            "if tick == 6: assert logic.mouse.position == (0.75, 0.5), logic.mouse.position\n"
            "if tick > 2: bge.render.setMousePosition(160, 120)\n"
            "if tick == 6: print(logic.seen, bge.events.EventToString(space), logic.joysticks[0])\n");
        game.play().input("1 mouse 80 120\n2 down Space\n4 up Space\n6 mouse 160 120\n");
        QCOMPARE(said(game, 6), "[0, 1, 2, 3, 0, 0] SPACEKEY None\n");
        QVERIFY(game.play().game().globals().world().service<DeviceRequests>().cursor == CursorMode::Captured);
    }

    void scenesReachEachOther()
    {
        OldGame game;
        Node& level = game.object("Level");
        Node& score = OldGame::put(game.addScene("HUD"), game.looseObject("Score"));
        score.set("type", 4).point("data", game.blend.add("CU", "Curve", "Score").bytes("str", "0").set("fsize", 1.0));
        game.script(level, "if tick == 1: logic.addScene('HUD')\n"
                           "if tick == 2:\n"
                           "    logic.hud = logic.getSceneList()[1]\n"
                           "    assert logic.hud.name == 'HUD' and logic.hud.objects['Score'].text == '0'\n"
                           "    logic.hud.objects['Score'].text = '12'\n"
                           "    logic.hud.suspend()\n"
                           "if tick == 3:\n"
                           "    assert logic.hud.suspended and logic.hud.objects[0].text == '12'\n"
                           "    logic.hud.end()\n"
                           "if tick == 4: print('done' if logic.hud.invalid and logic.getInactiveSceneNames() == "
                           "['HUD'] else 'still')\n");
        QCOMPARE(said(game, 4), "done\n");
    }

    void aCameraProjects()
    {
        OldGame game;
        Node& lens = game.blend.add("CA", "Camera", "Eye").set("lens", 16.0).set("clipsta", 0.1).set("clipend", 50.0);
        Node& eye = game.object("Eye", {0, 0, 10}).set("type", 11).point("data", lens);
        game.cube("Box", {5, 0, 0});
        game.script(
            eye,
            near
                + "assert scene.active_camera is own and abs(own.lens - 16) < 1e-3 and abs(own.fov - 90) < 1e-3\n"
                  "near(own.getScreenPosition('Box'), (0.75, 0.5))\n"
                  "near(own.getScreenVect(1, 0.5), Vector((-1, 0, 1)).normalized())\n"
                  "assert own.getScreenRay(0.75, 0.5, 30).name == 'Box'\n"
                  "assert own.sphereInsideFrustum((0, 0, 20), 1) == own.OUTSIDE and own.pointInsideFrustum((0, 0, 0))\n"
                  "print('done')\n");
        QCOMPARE(said(game, 1), "done\n");
    }

    void groupMembersKnowTheirInstance()
    {
        OldGame game;
        Node& group = game.blend.add("GR", "Group", "Pair").set("layer", 1);
        Node& member = game.looseObject("Member", {0, 1, 0});
        group.append("gobject", "GroupObject").point("ob", member);
        game.object("Instance", {3, 0, 0}).set("transflag", 256).point("dup_group", group);
        game.script(member, near
                                + "group = own.groupObject\n"
                                  "assert group.name == 'Instance' and own.parent is None and not group.children and "
                                  "group.groupMembers == [own]\n"
                                  "near(own.localPosition, (3, 1, 0))\n"
                                  "group.setParent(own)\n"
                                  "assert group.parent is own and own.groupObject is group\n"
                                  "print('done')\n");
        QCOMPARE(said(game, 1), "done\n");
    }

    void globalDictOutlastsARestartAndIsSaved()
    {
        OldGame game;
        Node& keeper = game.object("Keeper");
        game.script(keeper, "if 'runs' not in logic.globalDict:\n"
                            "    logic.globalDict['runs'] = logic.extra = 1\n"
                            "    logic.saveGlobalDict()\n"
                            "    logic.globalDict['runs'] = 2\n"
                            "    logic.restartGame()\n"
                            "else:\n"
                            "    assert logic.globalDict['runs'] == 2 and not hasattr(logic, 'extra')\n"
                            "    logic.loadGlobalDict()\n"
                            "    print('done' if logic.globalDict == {'runs': 1} else 'lost')\n");
        QCOMPARE(said(game, 2), "done\n");
    }

    void otherFilesAreLoadedAndStarted()
    {
        OldGame game;
        OldGame other;
        other.object("Rock");
        other.object("Pebble", {}, 2);
        game.folder.write("levels/two.blend", other.blend.bytes());
        Node& loader = game.object("Loader");
        game.script(loader, "path = logic.expandPath('//levels/two.blend')\n"
                            "if tick == 1:\n"
                            "    logic.LibLoad(path, 'Scene', async=True)\n"
                            "    assert scene.objects['Rock'].parent is None and scene.addObject('Pebble') and "
                            "logic.LibList() == [path]\n"
                            "    logic.LibFree(path)\n"
                            "else:\n"
                            "    print(scene.objects)\n"
                            "    logic.startGame(path)\n");
        QCOMPARE(said(game, 2), "[Loader, __default__cam__]\n");
        QVERIFY(game.find("Rock") && !game.find("Loader"));
    }

    void soundsPlayPauseAndEnd()
    {
        OldGame game;
        game.folder.write("beep.wav", silentWav());
        Node& player = game.object("Player");
        game.script(
            player,
            "import aud\n"
            "if tick == 1: logic.beep = aud.device().play(aud.Factory(logic.expandPath('//beep.wav')).pitch(2))\n"
            "if tick == 16: assert logic.beep.pause() and 0.4 < logic.beep.position < 0.6, logic.beep.position\n"
            "if tick == 50: assert logic.beep.resume()\n"
            "if tick == 60: assert logic.beep.status == aud.AUD_STATUS_PLAYING\n"
            "if tick == 70: print('done' if not logic.beep.status and len(scene.objects) == 2 else 'still')\n");
        QCOMPARE(said(game, 70), "done\n");
    }

    void modulesComponentsAndPriorityKeepTheirOrder()
    {
        OldGame game;
        game.text("parts.py", "import bge, GameLogic\n"
                              "print('imported by', GameLogic.getCurrentController().owner)\n"
                              "def plain(): print('plain')\n"
                              "def first(cont):\n"
                              "    count = cont.name\n"
                              "    global count\n"
                              "    print(count)\n"
                              "class Walker(bge.types.KX_PythonComponent):\n"
                              "    args = {'Speed': 1.0, 'Gait': {'walk'}}\n"
                              "    def start(self, args): print(self.object, args)\n"
                              "    def update(self): print(self.object.components)\n"
                              "    def __repr__(self): return self.name");
        Node& early = game.object("Early");
        Node& component = early.append("components", "PythonComponent").text("module", "parts").text("name", "Walker");
        component.append("properties", "PythonComponentProperty")
            .text("name", "Speed")
            .set("type", 1)
            .set("floatval", 2.5);
        game.controller(early, 3, {&OldGame::always(early)}, {})
            .own("data", "bPythonCont")
            .set("mode", 1)
            .text("module", "parts.plain");
        Node& late = game.object("Late");
        game.controller(late, 3, {&OldGame::always(late)}, {})
            .set("flag", 16)
            .own("data", "bPythonCont")
            .set("mode", 1)
            .text("module", "parts.first");
        QCOMPARE(said(game, 2),
                 "imported by Late\nController\nplain\nEarly {'Speed': 2.5, 'Gait': 'walk'}\n[Walker]\n");
    }

    void faultsNameTheScriptAndWhatIsNotSupported()
    {
        OldGame game;
        game.script(game.object("Painter"), "bge.render.setEyeSeparation(1)");
        QCOMPARE(said(game, 3),
                 "scripts/script1.py:2: NotImplementedError: Kiln does not support bge.render.setEyeSeparation() "
                 "(in script1.py, for 'Painter')\n");
    }
};

QTEST_GUILESS_MAIN(LegacyScriptsTest)
#include "LegacyScriptsTest.moc"
