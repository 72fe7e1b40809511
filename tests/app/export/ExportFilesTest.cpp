// Which of a project's files reach its export, and what is said of those that cannot.

#include "Shipped.h"

#include "support/TinyModels.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

const std::string square = "[objects.a]\nMesh.primitive = 'plane'\nMaterial.shading = 'unlit'\n"
                           "Material.base_color = [1, 1, 1]\n";

std::string runs(const std::string& function)
{
    return "logic = 'when Always() run Python(function: \"" + function + "\")'\n";
}

} // namespace

class ExportFilesTest : public QObject {
    Q_OBJECT

private slots:
    void modelsScriptsQmlAndSoundAreExportedFromAndToUnusualFolders()
    {
        Shipped game("[objects.a]\nMesh.model = 'été #2/100%.obj'\nMaterial.shading = 'unlit'\n"
                     "Hud.source = 'été #2/hud.qml'\nSound = {file = 'été #2/音 100%.wav', loop = false}\n"
                         + runs("hero.greet"),
                     "title = \"Jeu d'été\"", "Jeu d'été #1 (100%)/игра/");
        game.putModel("été #2/100%", "木.png");
        game.paint("été #2/木.png", Qt::green);
        game.paint("été #2/空.png", Qt::blue);
        game.put("été #2/音 100%.wav", silentWav());
        game.put("été #2/hud.qml", "import QtQuick 2.15\nItem { Badge {} }\n");
        game.put("été #2/Badge.qml", "import QtQuick 2.15\nImage { source: '空.png' }\n");
        game.put("scripts/hero.py", "def greet(c):\n    c.owner['said'] = open('слово.txt').read()\n");
        game.put("слово.txt", "привет");
        VERIFY_EXPORTS(game.exportTo());

        game.leaveOnlyTheExport("Jeux: l'été #1 (100%) $HOME;/игра");
        const Outcome played = game.play();
        QCOMPARE(played.errors, ""s);
        VERIFY_CONTAINS(played.output, "привет");
        QCOMPARE(game.shown(), QColor(Qt::green));
        QCOMPARE(game.shown(3, 3), QColor(Qt::blue));
    }

    void oneFileInAnotherLetterCaseIsUsedAndSeveralAreAFault()
    {
        const Shipped game("[objects.a]\nMesh.material = 'wood.material'\n");
        game.put("wood.material",
                 "format = 1\nshading = 'unlit'\nbase_color = [1, 1, 1]\nbase_color_texture = 'Wood.PNG'\n");
        game.paint("wood.png", Qt::green);
        const Outcome exported = game.exportTo();
        VERIFY_EXPORTS(exported);
        QCOMPARE(exported.errors,
                 "wood.material:4: warning: 'Wood.PNG' has another letter case than the file 'wood.png'\n"s);
        QCOMPARE(game.play().status, 0);
        QCOMPARE(game.shown(), QColor(Qt::green));

        game.paint("WOOD.png", Qt::red);
        const Outcome refused = game.exportTo();
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "wood.material:4: Wood.PNG: it could be 'WOOD.png' or 'wood.png'");
    }

    void filesOutsideTheProjectDataFilesAndImportedModulesAreTakenAlong()
    {
        Shipped game(square + "Material.base_color_texture = '../art/wood.png'\nHud.source = '../../hud/hud.qml'\n"
                     + runs("hero.greet"));
        game.paint("../art/wood.png", Qt::green);
        game.paint("../art/private.png", Qt::red);
        game.put("../../hud/hud.qml", "import QtQuick 2.15\nItem { Badge {} }\n");
        game.put("../../hud/Badge.qml", "import QtQuick 2.15\nRectangle { width: 8; height: 8; color: 'blue' }\n");
        game.put("tools/make_art.py", "import bpy, numpy\n");
        game.put("data/levels/one.json", R"({"gold": 41})");
        game.put("scripts/rules/__init__.py", "from .sums import bonus\n");
        game.put("scripts/rules/sums.py", "import decimal\ndef bonus(n):\n    return int(decimal.Decimal(n) + 1)\n");
        game.put("scripts/hero.py",
                 "import json, pathlib, rules\n"
                 "def greet(c):\n"
                 "    file = pathlib.Path(__file__).parents[1] / 'data' / 'levels' / ('one' + '.json')\n"
                 "    c.owner['gold'] = rules.bonus(json.loads(file.read_text())['gold'])\n");
        const Outcome exported = game.exportTo();
        VERIFY_EXPORTS(exported);
        VERIFY_CONTAINS(exported.errors, "main.scene:6: takes in ../art/wood.png from outside the project");

        game.leaveOnlyTheExport();
        std::filesystem::remove_all(game.path() / "hud");
        const Outcome played = game.play();
        QCOMPARE(played.errors, ""s);
        VERIFY_CONTAINS(played.output, "\"gold\":42");
        QCOMPARE(game.shown(), QColor(Qt::green));
        QCOMPARE(game.shown(3, 3), QColor(Qt::blue));
        QVERIFY(game.listing("out/game").find("private") == std::string::npos && !game.has("lib/python/numpy"));
    }

    void aTextureThatIsNamedByItsWholePathIsTakenAlong()
    {
        Shipped game("");
        const std::string whole = game.path() / "work/art/wood.png";
        game.put("main.scene",
                 game.read(game.home + "main.scene") + square + "Material.base_color_texture = '" + whole + "'");
        game.paint("../art/wood.png", Qt::green);
        VERIFY_EXPORTS(game.exportTo());
        game.leaveOnlyTheExport();
        QCOMPARE(game.play().errors, ""s);
        QCOMPARE(game.shown(), QColor(Qt::green));
    }

    void allThatCannotBeIncludedIsNamedAndNothingIsWritten()
    {
        const Shipped game(square + "Material.base_color_texture = 'gone.png'\n" + runs("hero.greet")
                               + "[objects.b]\nMesh.model = 'broken.glb'\nSound.file = 'drafts/tune.wav'\n"
                                 "[objects.c]\nMesh.model = 'boat.obj'\n",
                           "export.exclude = ['drafts/', 'cheats.py']");
        game.put("broken.glb", "glTF, or not");
        game.putModel("boat", "sail.png");
        game.put("drafts/tune.wav", silentWav());
        game.put("cheats.py", "");
        const std::string notes = game.write("notes.json", "{}");
        game.put("hero.py",
                 "import cheats\nimport no_such_module\ntry:\n    import optional\nexcept ImportError:\n    pass\n"
                 "def greet(c):\n    open('"
                     + notes + "')\n");
        const Outcome refused = game.exportTo("deep/out");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "main.scene:6: gone.png: there is no such file");
        VERIFY_CONTAINS(refused.errors, "main.scene:9: broken.glb cannot be cooked");
        VERIFY_CONTAINS(refused.errors,
                        "main.scene:10: drafts/tune.wav is named here, but export.exclude leaves it out");
        VERIFY_CONTAINS(refused.errors, "cannot use the texture 'sail.png'");
        VERIFY_CONTAINS(refused.errors, "hero.py:1: cheats.py is imported here, but export.exclude leaves it out");
        VERIFY_CONTAINS(refused.errors,
                        "hero.py:2: the module 'no_such_module' is neither in the project nor installed");
        VERIFY_CONTAINS(refused.errors, "hero.py:8: '" + notes + "' will not be on a player's machine");
        QVERIFY(refused.errors.find("optional") == std::string::npos);
        QCOMPARE(refused.output, ""s);
        QVERIFY(!std::filesystem::exists(game.path() / "deep"));

        QCOMPARE(game.exportTo("out", {"--force", "--no-self-test", "--server"}).status, 0);
        QVERIFY(game.has("play"));
    }

    void onlyWhatAGameCanUseIsShipped()
    {
        const Shipped game("[objects.a]\nMesh.model = 'boat.obj'\n[objects.b]\nMesh.material = 'a.material'\n",
                           "export.exclude = ['*.secret', '/drafts', 'typo']\nexport.keep = ['drafts/kept.txt']");
        game.putModel("boat", "sail.png");
        game.paint("sail.png", Qt::green);
        game.put("a.material", "format = 1\nbase_color_texture = 'wood.png'\n");
        game.paint("wood.png", Qt::green);
        game.paint("unnamed.png", Qt::green);
        for (const char* name : {"data/words.txt", "data/drafts/a.txt", "data/key.secret", "drafts/kept.txt",
                                 "drafts/broken.scene", ".git/config", "tool.py", "unused.cpp", "boat.blend1",
                                 "typings/kiln.pyi", "build/CMakeCache.txt", "build/a.o"})
            game.put(name, QString(name).endsWith(".py") ? "pass" : "[");
        std::filesystem::create_directory_symlink("..", game.path() / game.home / "data/loop");
        std::filesystem::create_symlink("nowhere", game.path() / game.home / "data/lost");
        std::filesystem::create_directory(game.path() / game.home / "data/empty");
        const Outcome exported = game.exportTo("work/game/dist", {"--server"});
        VERIFY_EXPORTS(exported);
        QCOMPARE(exported.errors, "data/lost: warning: this link leads nowhere, so it is left out\n"
                                  "project.kiln: warning: no file matches 'typo'\n"s);
        VERIFY_CONTAINS(exported.output, "Left out as unneeded: boat.blend1, boat.mtl, sail.png, tool.py, unused.cpp.");
        QVERIFY(std::filesystem::is_directory(game.path() / "work/game/dist/game/data/empty"));
        const std::string expected = "a.material\nboat.obj\ndata/drafts/a.txt\ndata/words.txt\ndrafts/kept.txt\n"
                                     "main.scene\nproject.kiln\nunnamed.png\nunnamed.png.cooked\nwood.png\n";
        QCOMPARE(game.listing("work/game/dist/game"), expected);
        QVERIFY(game.read("work/game/dist/game/wood.png") != game.read("work/game/wood.png"));

        // Earlier exports in the project's folder are no data.
        QCOMPARE(game.exportTo("work/game/old.zip", {"--server", "--no-self-test"}).status, 0);
        QCOMPARE(game.exportTo("out", {"--server", "--no-self-test"}).status, 0);
        QCOMPARE(game.listing("out/game"), expected);
    }

    void aModelKeepsItsAnimationAndItsCustomProperties()
    {
        Shipped game("[objects.a]\nMesh.model = 'up.gltf'\nAnimation.clip = 'Rise'\n");
        game.put("up.gltf", QString(risingTriangleGltf)
                                .replace(R"([{"mesh": 0}])", R"([{"mesh": 0, "extras": {"gold": 7}}])")
                                .toStdString());
        VERIFY_EXPORTS(game.exportTo("out", {"--ticks", "30"}));
        game.leaveOnlyTheExport();
        VERIFY_CONTAINS(game.play().output, "\"gold\":7");

        std::string cooked = game.read("out/game/up.gltf");
        cooked[cooked.size() / 2] ^= 1;
        game.write("out/game/up.gltf", cooked);
        VERIFY_CONTAINS(game.play().errors, "up.gltf: this file of the game is damaged");
    }
};

QTEST_GUILESS_MAIN(ExportFilesTest)
#include "ExportFilesTest.moc"
