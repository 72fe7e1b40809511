#include "OldGame.h"
#include "core/components/Camera.h"
#include "core/components/Environment.h"
#include "core/components/Light.h"
#include "core/world/ActiveCamera.h"
#include "support/RunKiln.h"

#include <QTest>

#include <nlohmann/json.hpp>
#include <random>

using namespace kiln;
using namespace kiln::test;
using Node = BlendWriter::Node;

class LegacyFilesTest : public QObject {
    Q_OBJECT

    /// A cube that counts its ticks, and a script.
    static void fill(OldGame& game)
    {
        Node& cube = game.cube("Cube", {1, 2, 3});
        OldGame::property(cube, "n", 0);
        OldGame::property(cube, "speed", 1.5);
        OldGame::property(cube, "greeting", "grüß");
        Node& add = OldGame::actuator(cube, "Count", 6);
        add.own("data", "bPropertyActuator").set("type", 1).text("name", "n").text("value", "1");
        game.controller(cube, 0, {&OldGame::always(cube, true)}, {&add});
    }

    static std::string refusalOf(const std::string& bytes)
    {
        installModules();
        const TempFolder folder;
        const auto report = legacy::importGame(folder.write("game.blend", bytes), folder.path() / "project");
        return exists(folder.path() / "project") ? "it wrote a project" : report ? "" : report.error().message;
    }

private slots:
    void everyEncodingIsRead()
    {
        for (const int choice : {0, 1, 2, 3, 4, 7}) {
            OldGame game;
            fill(game);
            VERIFY_OK(game.import({259, (choice & 1) != 0 ? 4U : 8U, (choice & 2) != 0, (choice & 4) != 0}));
            game.play().run(3);
            QCOMPARE(game.position("Cube"), glm::vec3(1, 2, 3));
            QCOMPARE(game.value("Cube", "n") + game.value("Cube", "speed") + game.value("Cube", "greeting"),
                     "31.5\"grüß\"");
            QCOMPARE(game.play().reports(), "");
        }
    }

    void otherFilesAreRefusedWithTheCause()
    {
        OldGame game;
        fill(game);
        VERIFY_CONTAINS(refusalOf(game.blend.bytes({.version = 280})), "Use it as a model");
        VERIFY_CONTAINS(refusalOf("\x28\xb5\x2f\xfd and so on"), "Use it as a model");
        VERIFY_CONTAINS(refusalOf(game.blend.bytes({.version = 249})), "open it in Blender 2.79");
        VERIFY_CONTAINS(refusalOf(""), "not a .blend file");
        VERIFY_CONTAINS(refusalOf(BlendWriter().bytes()), "it has no scene");
        VERIFY_CONTAINS(refusalOf(gzipped(game.blend.bytes().substr(0, 12) + std::string(140 << 20, '\0'))),
                        "unpacks to more than");
    }

    void everyTruncationIsRefused()
    {
        OldGame game;
        fill(game);
        for (const bool isGzipped : {false, true}) {
            const std::string bytes = game.blend.bytes({.isGzipped = isGzipped});
            for (std::size_t size = 12; size < bytes.size() - 24; size += 97)
                VERIFY_CONTAINS(refusalOf(bytes.substr(0, size)), "cut short");
        }
    }

    void wildPointersAndCountsAreRefused()
    {
        const auto refusalAfter = [](const std::function<void(OldGame&)>& damage) {
            OldGame game;
            damage(game);
            return refusalOf(game.blend.bytes());
        };
        VERIFY_CONTAINS(refusalAfter([](OldGame& game) { game.scene.append("base", "Base").pointNowhere("object"); }),
                        "Base.object points to nothing");
        VERIFY_CONTAINS(refusalAfter([](OldGame& game) { OldGame::always(game.object("A")).pointNowhere("next"); }),
                        "leads to nothing");
        VERIFY_CONTAINS(refusalAfter([](OldGame& game) {
                            Node& sensor = OldGame::always(game.object("A"));
                            sensor.point("next", sensor);
                        }),
                        "never ends");
        VERIFY_CONTAINS(refusalAfter([](OldGame& game) {
                            game.object("A").set("type", 1).point("data",
                                                                  game.cubeMesh("A").set("totvert", 2'000'000'000));
                        }),
                        "longer than it is");
        VERIFY_CONTAINS(refusalAfter([](OldGame& game) {
                            Node& object = game.object("A");
                            object.point("parent", object);
                        }),
                        "its own parent");
    }

    void randomDamageIsRefusedOrGivesAProject()
    {
        OldGame game;
        fill(game);
        const std::string whole = game.blend.bytes();
        std::mt19937 random(12);
        int refused = 0;
        for (int round = 0; round < 150; ++round) {
            std::string bytes = whole;
            for (int count = 0; count < 4; ++count)
                bytes[random() % bytes.size()] = static_cast<char>(random());
            const TempFolder folder;
            const auto report = legacy::importGame(folder.write("game.blend", bytes), folder.path() / "project");
            QCOMPARE(exists(folder.path() / "project/project.kiln"), static_cast<bool>(report));
            refused += report ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < 150);
    }

    void namesCannotLeaveTheProject()
    {
        OldGame game;
        for (const std::string name :
             {"../../escaped", "/tmp/escaped", "..", "C:\\x", "NUL", "a\"\n[b]", "same", "SAME"}) {
            OldGame::put(game.addScene(name), game.cube(name, {}, 0, 2));
            Node& runner = game.object(name);
            OldGame::property(runner, name, name);
            game.controller(runner, 3, {&OldGame::sensor(runner, name, 0)}, {})
                .own("data", "bPythonCont")
                .point("text", game.text(name, "pass"));
            game.text(name + ".txt", "a note");
        }
        VERIFY_OK(game.import());
        QCOMPARE(std::distance(std::filesystem::directory_iterator(game.folder.path()), {}), 2);
        QVERIFY(!std::filesystem::exists("/tmp/escaped.scene"));
        const Outcome checked = runKiln(game.project(), {"check", "."});
        QCOMPARE(checked.errors, "");
        game.play().run(2);
        QCOMPARE(game.play().reports(), "");
    }

    void theCommandReportsAndRunsNothing()
    {
        OldGame game;
        fill(game);
        const std::string trace = (game.folder.path() / "ran").string();
        Node& odd = game.object("Odd");
        game.script(odd, concat("open('", trace, "', 'w')"));
        OldGame::actuator(odd, "Strange", 77);
        game.folder.write("game.blend", game.blend.bytes());

        const Outcome imported = runKiln(game.folder.path(), {"import", "game.blend", "-o", "project", "--json"});
        QCOMPARE(imported.status, 0);
        const auto report = nlohmann::json::parse(imported.output);
        for (const auto& [key, count] :
             {std::pair("objects", 2), {"sensors", 2}, {"controllers", 2}, {"actuators", 2}, {"properties", 3}})
            QCOMPARE(report[key].get<int>(), count);
        QCOMPARE(report["unsupported"].dump(), "[\"Odd, actuator 'Strange': its type, 77, is unknown\"]");
        VERIFY_CONTAINS(game.folder.read("project/import-report.txt"),
                        "Cube, actuator 'Count': Property(name: \"n\", add: 1)");
        VERIFY_CONTAINS(game.folder.read("project/.gitattributes"), "*.scene text eol=lf merge=kiln");
        QCOMPARE(runKiln(game.project(), {"check", "."}).status, 0);
        QVERIFY(!std::filesystem::exists(trace));

        const Outcome again = runKiln(game.folder.path(), {"import", "game.blend", "-o", "project"});
        QCOMPARE(again.status, 1);
        VERIFY_CONTAINS(again.errors, "not empty");
    }

    void layersAndParentsDecideWhatIsLive()
    {
        OldGame game;
        Node& parent = game.object("Parent", {1, 0, 0}).set("rot", glm::vec3(0, 0, glm::radians(90.0f)));
        game.object("Child", {2, 0, 0}).point("parent", parent);
        game.object("Stray", {}, 2).point("parent", parent);
        game.object("Spare", {}, 2);
        const auto report = game.import();
        VERIFY_OK(report);
        QVERIFY(glm::distance(game.position("Child"), glm::vec3(1, 2, 0)) < 1e-4f);
        QVERIFY(!game.find("Stray") && !game.find("Spare"));
        QVERIFY(exists(game.project() / "prefabs/Spare.prefab"));
        VERIFY_CONTAINS(report->text(false), "Stray: it and its parent");
    }

    void groupsComeFromLibrariesAndMissingOnesLeaveAPlaceholder()
    {
        OldGame library;
        Node& group = library.blend.add("GR", "Group", "Tree").set("layer", 1).set("dupli_ofs", glm::vec3(0, 0, 1));
        group.append("gobject", "GroupObject").point("ob", library.looseObject("Leaf", {0, 0, 4}));
        group.append("gobject", "GroupObject").point("ob", library.looseObject("Hidden").set("lay", 2));
        group.append("gobject", "GroupObject")
            .point("ob", library.looseObject("Again").set("transflag", 256).point("dup_group", group));
        OldGame game;
        game.folder.write("Parts/trees.blend", library.blend.bytes({.pointerSize = 4, .isBigEndian = true}));
        game.object("Oak", {5, 0, 0})
            .set("transflag", 256)
            .point("dup_group", game.blend.linked("//parts\\trees.blend", "GR", "Tree"));
        OldGame::put(game.scene, game.blend.linked("//gone.blend", "OB", "Ghost"));
        const auto report = game.import();
        VERIFY_OK(report);
        QCOMPARE(game.position("Leaf"), glm::vec3(5, 0, 3));
        QVERIFY(game.find("Ghost") && !game.find("Hidden"));
        VERIFY_CONTAINS(report->text(false), "Ghost: the library //gone.blend cannot be used");
        VERIFY_CONTAINS(report->text(false), "Again, group: 'Tree' holds an instance of itself");
        QCOMPARE(game.play().reports(), "");
    }

    void camerasLampsAndTheWorldCarryOver()
    {
        OldGame game;
        game.object("Other").set("type", 11).point("data", game.blend.add("CA", "Camera", "Other").set("lens", 50.0));
        Node& lens = game.blend.add("CA", "Camera", "Eye").set("lens", 16.0).set("clipsta", 0.5).set("clipend", 80.0);
        game.scene.point("camera", game.object("Eye").set("type", 11).point("data", lens));
        Node& lamp = game.blend.add("LA", "Lamp", "Spot")
                         .set("type", 2)
                         .set("energy", 2.0)
                         .set("dist", 20.0)
                         .set("spotsize", 1.0);
        game.object("Spot").set("type", 10).point("data", lamp);
        game.scene.point(
            "world", game.blend.add("WO", "World", "World").set("mode", 1).set("miststa", 10.0).set("mistdist", 20.0));

        World& world = game.play().game().world();
        QCOMPARE(world.at(findActiveCamera(world)).name(), "Eye");
        QVERIFY(std::abs(game.find("Eye").read<Camera>().fov - 73.74f) < 0.01f); // 90 degrees across 320 by 240.
        const auto& light = game.find("Spot").read<Light>();
        QCOMPARE(glm::vec3(light.strength, light.halfDistance, light.angle), glm::vec3(2, 20, 57.2958f));
        QCOMPARE(game.find("Scene settings").read<Environment>().fogStart, 17.0f);
    }

    void onlyTheFilesThatScriptsNameComeAlong()
    {
        OldGame game;
        game.folder.write("tools/maths.py", "def twice(n):\n    return 2 * n\n");
        game.folder.write("levels/one.txt", "21");
        game.folder.write("private.py", "secret = 1");
        game.folder.write("diary.txt", "secret");
        game.text("Notes", "Remember the milk.");
        game.script(game.object("Reader"),
                    "from tools import maths\nown['n'] = maths.twice(int(open(logic.expandPath('//Levels/' + 'one.' + "
                    "'txt')).read()))");
        game.play().run(1);
        QCOMPARE(game.play().reports(), "");
        QCOMPARE(game.value("Reader", "n"), "42");
        QVERIFY(!exists(game.project() / "private.py") && !exists(game.project() / "diary.txt"));
        QCOMPARE(game.folder.read("project/texts/Notes.txt"), "Remember the milk.\n");
    }

    void anImportedGameExports()
    {
        OldGame game;
        game.cube("Coin", {}, 0, 2);
        game.script(game.object("Mint"), "import mathutils, GameLogic\nif tick < 3: scene.addObject('Coin', "
                                         "own).worldPosition = mathutils.Vector((tick, 0, 0))");
        VERIFY_OK(game.import());
        const Outcome exported = runKiln(game.folder.path(), {"export", "project", "-o", "out", "--server"});
        QVERIFY2(exported.status == 0, exported.errors.c_str());
        const Outcome played = runProgramIn(game.folder.path(), game.folder.path() / "out/play",
                                            {"--headless", "--ticks", "5", "--state", "-"});
        QCOMPARE(played.errors, "");
        const auto objects = nlohmann::json::parse(played.output)["objects"];
        QCOMPARE(std::ranges::count_if(objects, [](const auto& each) { return each["name"] == "Coin"; }), 2);
    }
};

QTEST_GUILESS_MAIN(LegacyFilesTest)
#include "LegacyFilesTest.moc"
