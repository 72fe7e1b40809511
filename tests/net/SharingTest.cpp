#include "Party.h"
#include "audio/Voices.h"
#include "core/input/DeviceRequests.h"
#include "core/world/ActiveCamera.h"
#include "game/animation/Animators.h"
#include "net/Side.h"
#include "net/transport/Transport.h"
#include "support/Manual.h"
#include "support/TinyModels.h"

using namespace kiln;
using namespace kiln::test;

class SharingTest : public QObject {
    Q_OBJECT

    static std::string withLogic(const std::string& object, const std::string& logic)
    {
        return concat(object, "logic = '''\n", logic, "\n'''\n");
    }

    static std::string shared(const std::string& id, const std::string& logic, const std::string& more = {})
    {
        return withLogic(concat("[objects.", id, "]\nname = \"", id, "\"\nNetworked = {}\n", more), logic);
    }

    static std::string local(const std::string& id, const std::string& logic)
    {
        return withLogic(concat("[objects.", id, "]\nname = \"", id, "\"\n"), logic);
    }

    static inline const std::string untilX =
        "property on = true\nwhen Keyboard(key: \"X\") -> Property(name: \"on\", set: false)\n";

    static int countNamed(Play& play, const std::string& name)
    {
        int count = 0;
        World& world = play.game().world();
        for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot))
            count += world.at(slot).name() == name ? 1 : 0;
        return count;
    }

private slots:
    void eachPlayerSteersTheirOwnCopy()
    {
        Party party("");
        Play& second = party.join();
        Play& third = party.join();
        second.game().post(BindEvent{{"forward", *parseControls(StringList{"I"})}});
        party.run(70);
        press(second, "I");
        press(third, "S");
        party.run(60);
        press(second, "I", false);
        press(third, "S", false);
        party.run(90);

        QVERIFY(std::abs(worldPosition(avatarOn(party.host(), 1)).y) < 0.01f);
        QVERIFY(std::abs(worldPosition(avatarOn(party.host(), 2)).y - 5) < 0.3f);
        QVERIFY(std::abs(worldPosition(avatarOn(party.host(), 3)).y + 5) < 0.3f);
        QCOMPARE(party.differences(second) + party.differences(third), "");
        QCOMPARE(party.host().reports() + second.reports(), "");

        party.remove(second);
        QVERIFY(party.runUntil([&] { return countNamed(third, "Player") == 2; }));
        QCOMPARE(party.differences(third), "");
    }

    void aGuestCanTakeALiveEditAsLateAsTheNewsOfIt()
    {
        Party party("");
        const auto adding = [](const char* id) {
            return Edit(AddObjects{{{id, {}, {{FieldKey::component("Networked"), true}}}}});
        };
        Play& guest = party.add();
        Edits onTheirWay{adding("early")};
        party.host().game().post(onTheirWay.back());
        Party::sessionOf(guest).setNewsHook([&] {
            for (const Edit& edit : std::exchange(onTheirWay, {}))
                guest.game().post(edit);
        });
        VERIFY_OK(Party::sessionOf(guest).join({party.address()}));
        QVERIFY(party.runUntil([&] { return guest.object("early") && Party::sessionOf(guest).isGuest(); }));

        party.host().game().post(onTheirWay.emplace_back(adding("late")));
        QVERIFY(party.runUntil([&] { return guest.object("late") && guest.object("late").standing().isCopy(); }));
        QCOMPARE(party.differences(guest) + guest.reports(), "");
    }

    void aCameraAndTheCursorServeOnlyTheirPlayer()
    {
        const std::string prefab =
            withLogic(Party::walker, "when Keyboard(key: \"C\") -> Cursor(mode: \"captured\")\n"
                                     "when Keyboard(key: \"Q\") -> Game(quit: true)")
            + "[objects.eye]\nname = \"Eye\"\nparent = \"player\"\nCamera = {}\n"
            + withLogic("[objects.head]\nname = \"Head\"\nparent = \"player\"\nNetworked.local = true\n",
                        "property mine = false\nwhen is_mine() -> Property(name: \"mine\", set: true)");
        Party party("[objects.overview]\nCamera = {}\n", {{"player.prefab", prefab}});
        Play& guest = party.join();
        press(guest, "C");
        party.run(30);
        for (const auto& [play, player] : {std::pair(&party.host(), 1), {&guest, 2}}) {
            World& world = play->game().world();
            QCOMPARE(world.at(findActiveCamera(world)).parent(), avatarOn(*play, player));
            QCOMPARE(play->game().scenes().main().findByName("Player"), avatarOn(*play, player));
            QCOMPARE(play->game().globals().world().service<DeviceRequests>().cursor,
                     player == 2 ? CursorMode::Captured : CursorMode::Visible);
            for (const int owner : {1, 2})
                QCOMPARE(play->property(concat(avatarOn(*play, owner).id(), "/head"), "mine"),
                         owner == player ? "true" : "false");
        }
        press(guest, "Q");
        party.run(30);
        QVERIFY(guest.game().hasQuit() && !party.host().game().hasQuit());
    }

    void aLocalCameraFollowsAndSteersItsOwnPlayer()
    {
        Party party("[objects.camera]\nCamera = {}\nTransform.rotation = [70, 0, 0]\nlogic_sets = "
                    "[\"kiln:follow_camera.logic\"]\n");
        Play& guest = party.join();
        party.run(10);
        guest.game().post(MotionEvent{{600, 0}}); // A quarter turn to the right.
        party.run(2);
        press(guest, "W");
        party.run(120);
        press(guest, "W", false);
        party.run(90);
        const glm::vec3 place = worldPosition(avatarOn(party.host(), 2));
        QVERIFY2(place.x > 10 && std::abs(place.y) < 0.1f, Value(place).toml().c_str());
        QVERIFY(std::abs(glm::distance(guest.position("camera"), place) - 6) < 0.5f);
        QVERIFY(glm::length(party.host().position("camera")) < 7);
    }

    void aLateGuestGetsThePresentState()
    {
        const std::string scene =
            shared("maker", "property n = 0\nproperty game.score = 0\n"
                            "when Always(pulse: true, skip: 9) and n < 4 -> Property(name: \"n\", add: 1), "
                            "Property(name: \"score\", add: 5, target: game), AddObject(prefab: \"box.prefab\", "
                            "offset: [2 * n, 9, 2])")
            + shared("gone", "when Delay(ticks: 5) -> EndObject()")
            + shared(
                "lamp",
                "when Delay(ticks: 5) -> Set(field: \"Light.color\", to: [0, 1, 0]), Set(field: \"uniforms.tint\", to: "
                "2.5), "
                "Parent(to: object(\"maker\")), RemoveComponent(name: \"Mesh\"), Set(field: \"tags\", to: [\"lit\"])",
                "Light.kind = \"point\"\nMesh.primitive = \"cube\"\nTransform.position = [1, 2, 3]\n")
            + withLogic("[objects.child]\nparent = \"lamp\"\n", "when Delay(ticks: 5) -> EndObject()");
        Party party(scene,
                    {{"box.prefab", "[objects.box]\nname = \"Box\"\nBody.kind = \"dynamic\"\nBody.size = [1, 1, 1]\n"
                                    "[objects.lid]\nparent = \"box\"\n"}});
        Play& early = party.join();
        party.run(300);
        Play& late = party.join();
        party.run(60);
        QCOMPARE(party.host().reports(), "");
        for (Play* guest : {&early, &late}) {
            QCOMPARE(party.differences(*guest) + guest->reports(), "");
            QCOMPARE(countNamed(*guest, "Box"), 4);
            QCOMPARE(guest->object("lamp").parent(), guest->object("maker"));
            QVERIFY(!guest->object("lamp").get({"Mesh", "primitive"}) && !guest->object("child"));
            QVERIFY(guest->game().globals().get(FieldKey::property("score")) == Value(20));
        }
    }

    void theComponentChoosesWhatIsShared()
    {
        Party party(withLogic(
            "[objects.box]\nLight.kind = \"point\"\nNetworked.transform = false\n"
            "Networked.properties = [\"*\", \"!secret_*\"]\nNetworked.fields = [\"Light.color\", \"Light.rnage\"]\n",
            "property open = 0\nproperty secret_code = 0\n"
            "when Always() -> Motion(move: [1, 0, 0]), Property(name: \"open\", set: 1), "
            "Property(name: \"secret_code\", set: 7), Set(field: \"Light.color\", to: [1, 0, 0]), "
            "Set(field: \"Light.strength\", to: 9)"));
        Play& guest = party.join();
        const glm::vec3 first = guest.position("box");
        party.run(60);
        QCOMPARE(guest.position("box"), first);
        QCOMPARE(guest.property("box", "open") + guest.property("box", "secret_code"), "10");
        QVERIFY(guest.object("box").get({"Light", "color"}) == Value(glm::vec3(1, 0, 0)));
        QVERIFY(guest.object("box").get({"Light", "strength"}) != Value(9.0));
        VERIFY_CONTAINS(party.host().reports(), "did you mean 'range'");
    }

    void whatAGuestDoesToSharedObjectsIsUndone()
    {
        Party party(shared("chest", "property gold = 1")
                        + local("cheat",
                                "when not is_host() -> Property(name: \"gold\", set: 99, target: object(\"chest\")), "
                                "Set(field: \"Transform.position.x\", to: 5, target: object(\"chest\")), "
                                "EndObject(target: object(\"chest\")), Scene(restart: true), "
                                "AddObject(prefab: \"coin.prefab\")"),
                    {{"coin.prefab", "[objects.coin]\nNetworked = {}\n"}});
        Play& guest = party.join();
        party.run(3);
        QCOMPARE(guest.property("chest", "gold"), "99");
        party.run(120);
        QCOMPARE(party.host().property("chest", "gold"), "1");
        QCOMPARE(party.differences(guest), "");
    }

    void scenesChangeForAllAndPersistentObjectsComeAlong()
    {
        const std::string scene =
            shared("door", R"x(when Keyboard(key: "N") -> Scene(change: "two.scene", fade: 0.5))x")
            + shared("bag",
                     "property n = 0\nwhen Keyboard(key: \"N\") -> Property(name: \"n\", add: 1)\n"
                     "when Keyboard(key: \"O\") -> Scene(overlay: \"over.scene\"), Scene(time_scale: 0)",
                     "Life.persistent = true\n");
        Party party(scene, {{"two.scene", "[objects.mark]\ntags = [\"player_start\"]\nTransform.position = [7, 0, 1]\n"
                                          "[objects.floor2]\nBody.kind = \"static\"\nBody.size = [50, 50, 0.2]\n"},
                            {"over.scene", "[objects.sign]\n"}});
        Play& early = party.join();
        press(party.host(), "N");
        QVERIFY(party.runUntil([&] { return early.game().scenes().cover(1).a > 0.3f && early.object("door"); }));
        party.run(120);
        press(party.host(), "O");
        party.run(20);
        Play& late = party.join();
        party.run(20);
        for (Play* guest : {&early, &late}) {
            QCOMPARE(guest->game().scenes().main().file(), "two.scene");
            QCOMPARE(guest->property("bag", "n"), "1");
            QCOMPARE(guest->game().scenes().main().timeScale(), 0.0f);
            QVERIFY(guest->game().scenes().find("over.scene"));
            QCOMPARE(party.differences(*guest) + guest->reports(), "");
        }
        QVERIFY(std::abs(worldPosition(avatarOn(early, 2)).x - 8.2f) < 0.01f);
    }

    void animationAndSoundFollow()
    {
        const std::string model = "Mesh.model = \"rise.gltf\"\n";
        Party party(shared("looper",
                           untilX
                               + "when Always() -> Animation(clip: \"Rise\", mode: \"loop_stop\", speed: 0.5)\n"
                                 "when on -> Sound(file: \"hum.wav\", mode: \"loop_stop\")",
                           model)
                        + shared("idler", "", model + "Animation.clip = \"Rise\"\n")
                        + shared("coin", R"x(when Keyboard(key: "C") -> Sound(file: "hum.wav"), EndObject())x"),
                    {{"rise.gltf", risingTriangleGltf}, {"hum.wav", silentWav()}});
        party.run(100);
        Play& guest = party.join();
        party.run(100);
        const auto progressOn = [](Play& play) {
            const auto* layers =
                play.game().world().service<animation::Animators>().layersOf(play.object("looper").slot());
            return layers ? layers->on(0)->playhead.progress : -1.0;
        };
        QVERIFY(std::abs(progressOn(guest) - progressOn(party.host())) < 0.15);
        QVERIFY(
            std::abs(guest.object("idler").read<Animation>().time - party.host().object("idler").read<Animation>().time)
            < 0.3);

        const auto& voices = guest.game().world().service<audio::Voices>();
        QCOMPARE(voices.count(), 1U);
        press(party.host(), "C");
        party.run(20);
        QVERIFY(!guest.object("coin"));
        QCOMPARE(voices.count(), 2U);
        press(party.host(), "X");
        party.run(80);
        QCOMPARE(voices.count(), 0U);
        QCOMPARE(guest.reports(), "");
    }

    void mailReachesTheHostOnePlayerOrAll()
    {
        const std::string logic =
            "property heard = \"\"\nproperty seen = \"\"\n"
            "when Message() -> Property(name: \"heard\", set: heard + hit.subject + hit.body)\n"
            "when Message(subject: \"h\") -> Property(name: \"heard\", set: heard + \"<\" + player_of(hit))\n"
            "when Network(on: \"joined\") -> Property(name: \"seen\", set: seen + \"+\" + hit.body)\n"
            "when Network(on: \"left\") -> Property(name: \"seen\", set: seen + \"-\" + hit.subject)\n"
            "when Keyboard(key: \"1\") -> Tell(subject: \"h\", body: 1)\n"
            "when Keyboard(key: \"2\") -> Tell(subject: \"a\", body: 2, to: \"all\")\n"
            "when Keyboard(key: \"3\") -> Tell(subject: \"a\", body: 3, player: 3)\n"
            "when Keyboard(key: \"4\") -> Tell(subject: \"cheat\")\n"
            "when Keyboard(key: \"5\") -> Leave()";
        Party party(local("post", logic)
                        + shared("bell", R"x(when Keyboard(key: "B") -> Message(subject: "ring"), EndObject())x"),
                    {}, "network.messages = [\"h\", \"a\"]\n", {.name = "Red"});
        Play& second = party.join({.name = "Bl\nue"});
        Play& third = party.join();
        for (const char* key : {"1", "2", "3", "4"}) {
            press(second, key);
            party.run(20);
        }
        press(party.host(), "B");
        party.run(20);
        third.game().post(Message{"a", "hud"});
        party.run(20);
        QCOMPARE(party.host().property("post", "heard"), "\"h1<2a2ringahud\"");
        QCOMPARE(second.property("post", "heard"), "\"a2ring\"");
        QCOMPARE(third.property("post", "heard"), "\"a2a3ringahud\"");
        VERIFY_CONTAINS(second.reports(), "only if network.messages in project.kiln lists it");

        press(second, "5");
        QVERIFY(party.runUntil([&] { return third.property("post", "seen").ends_with("-2\""); }));
        QCOMPARE(party.host().property("post", "seen"), "\"+Red+Blue+Player 3-2\"");
        QCOMPARE(Party::sessionOf(second).stateName(), "alone");
    }

    void theManualsExamplesWork()
    {
        Party party(local("menu", manualExample("multiplayer.md", "# A menu with no QML.")
                                      + "when Keyboard(key: \"G\") run Python(function: \"chat.greet\")\n"
                                        "when Message(subject: \"chat\") -> Property(name: \"note\", set: hit.body)"),
                    {{"chat.py", manualExample("multiplayer.md", "# chat.py")}}, "network.messages = [\"chat\"]\n");
        Play& guest = party.join({.name = "Blue"});
        party.run(20);
        QCOMPARE(party.host().property("menu", "note"), "\"Blue is here\"");
        press(guest, "G");
        party.run(20);
        QCOMPARE(party.host().property("menu", "note"), "\"Hello from Blue\"");
        QCOMPARE(party.host().reports() + guest.reports(), "");
    }

    void stillObjectsCostNothingAndTooManyTakeTurns()
    {
        std::string scene;
        for (int index = 0; index < 1500; ++index)
            scene +=
                shared(concat("m", index),
                       "property game.go = false\n"
                       "when game.go -> Motion(move: [random(-9.0, 9.0), 3, 0], turn: [50, 0, random(0.0, 200.0)])");
        Party party(scene);
        Play& guest = party.join();
        const auto kilobytesASecond = [&] {
            party.run(90);
            const net::Transport& line = *Party::sessionOf(guest).side()->transport();
            const std::uint64_t before = line.bytesReceived();
            party.run(120);
            return static_cast<double>(line.bytesReceived() - before) / 2000;
        };
        QVERIFY(kilobytesASecond() < 0.5);
        party.host().game().globals().set(FieldKey::property("go"), true);
        const double busy = kilobytesASecond();
        QVERIFY2(busy > 40 && busy < 64, qPrintable(QString::number(busy)));
        for (const char* id : {"m0", "m700", "m1499"})
            QVERIFY(glm::distance(guest.position(id), party.host().position(id)) < 2);
        party.host().game().globals().set(FieldKey::property("go"), false);
        QVERIFY(party.runUntil([&] { return party.differences(guest).empty(); }));
    }

    void aLaunchByTheHostCorrectsThePrediction()
    {
        Party party(shared("pad", "when Keyboard(key: \"L\") -> Set(field: \"Velocity.linear\", to: [3, 0, 8], target: "
                                  "object(player_object(2)))"));
        Play& guest = party.join();
        party.run(30);
        press(party.host(), "L");
        party.run(40);
        const glm::vec3 flying = worldPosition(avatarOn(party.host(), 2));
        const glm::vec3 predicted = worldPosition(avatarOn(guest, 2));
        QVERIFY2(flying.z > 3 && glm::distance(predicted, flying) < 0.3f,
                 (Value(flying).toml() + Value(predicted).toml()).c_str());
        party.run(150);
        QCOMPARE(party.differences(guest), "");
    }

    void bodiesThatAreNoCharactersArePredictedToo_data()
    {
        QTest::addColumn<QString>("prefab");
        QTest::newRow("car") << "Transform.scale = [1, 2, 0.4]\nMesh.primitive = \"cube\"\nBody.kind = \"dynamic\"\n"
                                "Body.mass = 1000\nVehicle = {}\nlogic_sets = [\"kiln:vehicle.logic\"]\n";
        QTest::newRow("no body")
            << "logic = 'when Keyboard(key: \"W\") -> Motion(move: [0, 4, 0], turn: [0, 0, 30])'\n";
    }

    void bodiesThatAreNoCharactersArePredictedToo()
    {
        QFETCH(QString, prefab);
        Party party(shared("flap", "",
                           "Transform.position = [-9, 0, 3]\nBody.kind = \"dynamic\"\nBody.size = [1, 1, 1]\n"
                           "Body.damping = 0.9\nJoint.kind = \"fixed\"\n")
                        + shared("wind", "when Keyboard(key: \"L\") -> Set(field: \"Transform.position.x\", to: 30, "
                                         "target: object(player_object(2)))"),
                    {{"player.prefab", "[objects.player]\nTransform.position = [0, 0, 1]\n" + prefab.toStdString()}});
        Play& guest = party.join();
        party.run(90);
        press(guest, "W");
        party.run(60);
        QVERIFY(glm::distance(worldPosition(avatarOn(guest, 2)), worldPosition(avatarOn(party.host(), 2))) < 0.5f);
        press(party.host(), "L");
        party.run(30);
        press(guest, "W", false);
        party.runUntil([&] { return party.differences(guest).empty(); });
        QCOMPARE(party.differences(guest) + guest.reports(), "");
        const glm::vec3 place = worldPosition(avatarOn(guest, 2));
        QVERIFY2(place.x > 25 && place.y > 2, Value(place).toml().c_str());
    }

    void aBadLinkLeavesOwnMovementPromptAndOthersSmooth()
    {
        const std::string looker =
            "[objects.eye]\nname = \"Camera\"\nparent = \"player\"\nCamera = {}\nTransform.rotation = [90, 0, 0]\n";
        std::string prefab = Party::walker + looker;
        prefab.replace(prefab.find("third"), 5, "first");
        Party party(shared("cart", untilX + "when on -> Motion(move: [3, 0, 0])"), {{"player.prefab", prefab}});
        Play& guest = party.join({party.openBadLine()});
        QVERIFY(Party::sessionOf(guest).isGuest());
        party.run(120);

        const Object own = avatarOn(guest, 2);
        const glm::vec3 start = worldPosition(own);
        press(guest, "W");
        party.run(1);
        QVERIFY(worldPosition(own).y > start.y + 0.01f);
        QVERIFY(worldPosition(avatarOn(party.host(), 2)).y < start.y + 0.001f);

        party.run(10);
        int smoothOwn = 0;
        int smoothCart = 0;
        for (int tick = 0; tick < 180; ++tick) {
            const glm::vec2 before = worldPosition(own);
            const float cart = guest.position("cart").x;
            guest.game().post(MotionEvent{{2, 1}});
            press(guest, "Space", tick % 70 == 10);
            party.run(1);
            smoothOwn += std::abs(glm::distance(glm::vec2(worldPosition(own)), before) * 60 - 5) < 1.5f ? 1 : 0;
            smoothCart += std::abs((guest.position("cart").x - cart) * 60 - 3) < 0.6f ? 1 : 0;
        }
        QVERIFY2(smoothOwn > 160 && smoothCart > 150, qPrintable(QString("%1 %2").arg(smoothOwn).arg(smoothCart)));
        press(guest, "W", false);
        press(party.host(), "X");
        party.runUntil([&] { return party.differences(guest).empty(); });
        QCOMPARE(party.differences(guest), "");
    }
};

QTEST_GUILESS_MAIN(SharingTest)
#include "SharingTest.moc"
