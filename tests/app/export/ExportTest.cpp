// The export as a whole: its place on disk, its self-test, and what a player finds in it.

#include "Shipped.h"

#include "core/files/Installation.h"
#include "core/programs/Programs.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace fs = std::filesystem;

namespace {

const std::string counter =
    "[objects.a]\nname = 'Clock'\n"
    "logic = '''\nproperty n = 0\nwhen Always(pulse: true) -> Property(name: \"n\", add: 1)\n'''\n";
const QStringList quickly{"--server", "--no-self-test"};

[[maybe_unused]] std::uintmax_t bytesBelow(const fs::path& folder)
{
    std::uintmax_t total = 0;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        total += entry.is_regular_file() ? entry.file_size() : 0;
    return total;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aGameWithAHudIsSmallAndComesWithAllThatAPlayerNeeds()
    {
        Shipped game(counter + "Hud.source = 'hud.qml'\n",
                     "title = 'Cat & \"Mouse\" 100%'\nversion = '1.2'\nicon = 'icon.png'");
        game.paint("icon.png", Qt::red);
        game.put("hud.qml",
                 "import QtQuick 2.15\nimport Kiln.Controls 1.0\n"
                 "Item { Caption { text: ['ö', 'z', 'a'].sort((a, b) => a.localeCompare(b)).join('').toUpperCase() }\n"
                 "Component.onCompleted: console.log('hello') }");
        const Outcome exported = game.exportTo("ship.tar.gz");
        VERIFY_EXPORTS(exported);
        for (const char* row : {"  Game ", "  Player ", "  Qt ", "  Total ", "  Archive "})
            VERIFY_CONTAINS(exported.output, row);
        QCOMPARE(runProgramIn(game.path(), findProgram("tar"), {"xf", "ship.tar.gz"}).status, 0);
        game.out = "ship";
#ifndef __SANITIZE_ADDRESS__ // It makes the player ten times as large.
        QVERIFY(fs::file_size(game.path() / "ship.tar.gz") < 35'000'000);
        QVERIFY(bytesBelow(game.path() / "ship") < 90'000'000);
#endif

        const QString files = QString::fromStdString(game.listing("ship"));
        for (const char* unused :
             {"kiln-import", "kiln-editor", "assimp", "embree", "python", "Widgets", "Controls.2", "qjpeg"})
            QVERIFY2(!files.contains(unused), unused);
        QCOMPARE(QImage(QString::fromStdString(game.path() / "ship/icon.png")).pixelColor(9, 9), QColor(Qt::red));
        VERIFY_CONTAINS(game.read("ship/licences/qtbase-opensource-src.txt"),
                        "source package qtbase-opensource-src, version 5.15");
        VERIFY_CONTAINS(game.read("ship/licences/common-licenses/LGPL-3"), "LESSER GENERAL PUBLIC LICENSE");
        VERIFY_CONTAINS(game.read("ship/licences/Kiln.txt"), "MIT");
        VERIFY_CONTAINS(game.read("ship/README.txt"), "log.txt");

        VERIFY_CONTAINS(game.run({"--version"}).output, "Cat & \"Mouse\" 100% 1.2, made with Kiln");
        QCOMPARE(game.run({"--bogus"}).status, 2);
        VERIFY_CONTAINS(game.play().output, "\"n\":5");
        QCOMPARE(game.run({"--headless", "--ticks", "1"}).errors, ""s); // As under `kiln play`, no HUD runs then.
        const std::string logs = "home/.local/share/kiln/Cat & _Mouse_ 100%/";
        VERIFY_CONTAINS(game.read(logs + "log.txt"), "Ended with status 0");
        VERIFY_CONTAINS(game.read(logs + "previous-log.txt"), "100% 1.2, made with Kiln");
        VERIFY_CONTAINS(game.read(logs + "previous-log.txt"), "hello");

        const std::string installed = "home/.local/share/applications/kiln-cat-mouse-100.desktop";
        QCOMPARE(game.run({"--add-to-menu"}).status, 0);
        VERIFY_CONTAINS(game.read(installed), "Icon=" + (game.path() / "ship/icon.png").string());
        for (const std::string& entry : {installed, "ship/cat-mouse-100.desktop"s}) {
            const Outcome checked = runProgramIn(game.path(), findProgram("desktop-file-validate"), {entry.c_str()});
            QVERIFY2(checked.status == 0 && checked.output.empty(), checked.output.c_str());
        }
    }

    void aDedicatedServerHasNoGraphicsLibrary()
    {
        Shipped game(counter + "Hud.source = 'hud.qml'\nMesh.model = 'a.obj'\nBody.kind = 'dynamic'\n");
        game.put("hud.qml", "import QtQuick 2.15\nItem {}");
        game.put("a.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 1\nf 1 2 3\nf 1 2 4\n");
        VERIFY_EXPORTS(game.exportTo("out", {"--server"}));
        game.leaveOnlyTheExport();
        const std::string linked = runProgramIn(game.path(), findProgram("ldd"), {"out/bin/kiln-server"}).output;
        VERIFY_CONTAINS(linked, "libBullet");
        const QString all = QString::fromStdString(game.listing("out/lib") + game.listing("out/share") + linked);
        for (const char* name : {"Qt5", "libGL", "libEGL", "libX", "xcb", "font", "SDL"})
            QVERIFY2(!all.contains(name), name);
        VERIFY_CONTAINS(game.run({"--ticks", "3", "--state", "-"}).output, "\"n\":3");
        VERIFY_CONTAINS(game.play().errors, "a dedicated server draws nothing");
    }

    void aFailedExportLeavesTheLastOneWholeAndANewOneKeepsWhatWasAdded()
    {
        const Shipped game(counter);
        game.put("old.txt", "");
        QCOMPARE(game.exportTo("out", quickly).status, 0);
        QCOMPARE(game.exportTo("out.zip", quickly).status, 0);
        game.write("out/manual.pdf", "mine");
        const std::string before = game.listing("") + game.read("out.zip");

        for (const char* output : {"out", "out.zip"}) {
            const Outcome cramped =
                runProgramIn(game.path(), "/bin/sh",
                             {"-c", R"(ulimit -f 2000 && exec "$@")", "sh", programPath("kiln").c_str(), "export",
                              "work/game", "--server", "-o", output});
            QCOMPARE(cramped.status, 1);
            VERIFY_CONTAINS(cramped.errors, "cannot be written: File too large");
        }
        QVERIFY(game.listing("") + game.read("out.zip") == before);

        fs::remove(game.path() / game.home / "old.txt");
        QCOMPARE(game.exportTo("out/", quickly).status, 0);
        QVERIFY(!game.has("game/old.txt") && game.has("game/main.scene"));
        QCOMPARE(game.read("out/manual.pdf"), "mine"s);
    }

    void nothingOfTheUsersIsReplaced()
    {
        const Shipped game(counter);
        game.write("papers/thesis.txt", "years");
        game.write("papers.zip", "years");
        const std::string before = game.listing("");
        VERIFY_CONTAINS(game.exportTo("papers").errors, "papers: this folder is neither empty nor an earlier export");
        VERIFY_CONTAINS(game.exportTo("papers.zip").errors, "papers.zip: this exists and is no earlier export");
        VERIFY_CONTAINS(game.exportTo("papers/thesis.txt").errors, "this is a file");
        VERIFY_CONTAINS(game.exportTo("work").errors, "the project is in this folder");
        VERIFY_CONTAINS(game.exportTo("work/game").errors, "the project is in this folder");
        VERIFY_CONTAINS(runKiln(game.path(), {"export", "papers", "-o", "out"}).errors,
                        "only a project can be exported");
        VERIFY_CONTAINS(game.exportTo("out", {"--input", "none.input"}).errors, "none.input: cannot be read");
        VERIFY_CONTAINS(game.exportTo("out.rar").errors, "out.rar: Kiln writes a folder, or an archive");
        QCOMPARE(game.exportTo("out", {"--platform", "amiga"}).status, 2);
        QCOMPARE(game.listing(""), before);
    }

    void theSelfTestFindsWhatOnlyTheProjectCanReach()
    {
        const Shipped game("[objects.a]\nname = 'Hero'\nHud.source = 'hud.qml'\n"
                           "logic = 'when Keyboard(key: \"A\") run Python(function: \"hero.look\")'\n");
        const std::string home = game.path() / game.home;
        game.put("hero.py", "import os\ndef look(c):\n    c.owner['sees'] = os.path.exists('" + home
                                + "' + 'hero' + '.' + 'py')\n");
        game.put("hud.qml", "import QtQuick 2.15\nItem { Image { source: '../' + 'sky' + '.' + 'png' } }");
        game.paint("../sky.png", Qt::blue);
        game.write("press.input", "2 down A\n");
        const Outcome refused = game.exportTo("out", {"--input", "press.input", "--ticks", "3"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "property sees of 'Hero' (a) is true in the project, and false in the export");
        VERIFY_CONTAINS(refused.errors, "self-test: the frame differs in 64 pixels, from 0,0 to 7,7");
        VERIFY_CONTAINS(refused.errors, "self-test: only the export says: hud.qml:2: warning: ");
        QVERIFY(!game.has(""));
    }

    void aGameThatIsNeverTheSameTwiceIsExportedWithAWarning()
    {
        const Shipped game("[objects.a]\nlogic = 'when Always() run Python(function: \"hero.look\")'\n");
        game.put(
            "hero.py",
            "import time\ndef look(c):\n    c.owner['now'] = str(time.time_ns())\n    open('scores', 'w').close()\n");
        const Outcome exported = game.exportTo("out", {"--server"});
        QCOMPARE(exported.status, 0);
        VERIFY_CONTAINS(exported.errors, "warning: self-test: property now of a is");
        VERIFY_CONTAINS(exported.errors, "it differs from run to run");
        VERIFY_CONTAINS(exported.errors, "Read-only file system: 'scores'");
        QVERIFY(!game.has("game/scores") && !fs::exists(game.path() / game.home / "scores"));

        // That excuses no other difference.
        game.put("hero.py", "import os, time\ndef look(c):\n    c.owner['now'] = str(time.time_ns())\n"
                            "    c.owner['files'] = len(os.listdir('data'))\n");
        game.put("data/old.bak", "");
        game.put("data/new.txt", "");
        const Outcome refused = game.exportTo("out", {"--server"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "\nLeft out as unneeded: data/old.bak. Add any that the game opens");
    }

    void fontsAreShippedOrWarnedOf()
    {
        const Shipped game("[objects.a]\nHud.source = 'hud.qml'\n");
        const auto exportWith = [&game](const std::string& face) {
            game.put("hud.qml", "import QtQuick 2.15\nItem { property string face: " + face
                                    + "\nText { text: 'Will'; color: 'white'; font.family: parent.face } }");
            return game.exportTo();
        };
        QCOMPARE(exportWith("'DejaVu Sans Mono'").errors, ""s);
        QVERIFY(game.has("share/fonts/DejaVuSansMono.ttf"));
        const Outcome hidden = exportWith("'DejaVu ' + 'Sans ' + 'Mono'");
        QCOMPARE(hidden.status, 0);
        VERIFY_CONTAINS(hidden.errors, "some text needs a font of this system");
    }

    void aRecordingBringsItsOwnLengthAndSeed()
    {
        const Shipped game(counter);
        runKiln(game.path(), {"play", "work/game", "--headless", "--ticks", "77", "--record", "work/game/tour.input"});
        VERIFY_CONTAINS(game.exportTo("out", {"--server", "--input", "work/game/tour.input"}).output,
                        "passed: the same state after 77 ticks");
    }

    void aGameIsAssembledFromThisSystemsTemplate()
    {
        Shipped game(counter + "Hud.source = 'hud.qml'\n");
        game.put("hud.qml", "import QtQuick 2.15\nimport QtQuick.Controls 2.15\nItem { Button { text: 'Go' } }");
        const Outcome packed = runKiln(game.path(), {"pack-player", "-o", "player.tar"});
        QVERIFY2(packed.status == 0, packed.errors.c_str());
        VERIFY_EXPORTS(game.exportTo("out", {"--template", "player.tar"}));
        QVERIFY(game.has("lib/qt/qml/QtQuick/Controls.2/qmldir"));
        QVERIFY(!game.has("lib/qt/qml/QtQuick/Layouts") && !game.has("lib/python") && !game.has("bin/kiln-server"));
    }

    void otherSystemsGetTheirLayoutAndTheirLimitsAreNamed()
    {
        const Shipped game(counter, "title = \"Fox's <game>\"\nversion = '2.0'");
        const std::string release = runKiln(game.path(), {"--version"}).output.substr(5);
        const auto label = [&](const std::string& platform, std::string_view version) {
            game.write("t/template.toml", concat("format = 1\nplatform = '", platform, "'\nkiln = '", version, "'\n"));
        };
        const auto assemble = [&game](const char* platform) {
            return game.exportTo("out", {"--platform", platform, "--template", "t"});
        };
        VERIFY_CONTAINS(game.exportTo("out", {"--platform", "macos"}).errors, "needs that system's player template");
        VERIFY_CONTAINS(game.exportTo("out", {"--template", "work/game/main.scene"}).errors, "cannot be unpacked");
        label("macos", "0.0.1");
        VERIFY_CONTAINS(assemble("macos").errors, "this template is from Kiln 0.0.1");
        label("macos", trim(release));
        VERIFY_CONTAINS(assemble("windows").errors, "this template is for macos, not windows");
        game.write("t/base/play", "#!/bin/sh\necho \"started with $1\"\n");
        VERIFY_CONTAINS(assemble("macos").errors, "t: this template has nothing for a game with a window");

        game.write("t/player/bin/kiln-player", "");
        game.write("t/player/Frameworks/Qt.framework/Versions/5/Qt", "code");
        fs::create_symlink("Versions/5/Qt", game.path() / "t/player/Frameworks/Qt.framework/Qt");
        VERIFY_CONTAINS(assemble("macos").output, "Self-test: skipped, since a game for macos does not run here");
        const std::string contents = "Fox's _game_.app/Contents/";
        VERIFY_CONTAINS(game.read("out/" + contents + "Info.plist"), "<string>Fox's &lt;game&gt;</string>");
        QVERIFY(game.read("out/" + contents + "Resources/icon.icns").starts_with("icns"));
        QVERIFY(game.has(contents + "Resources/game/main.scene") && game.has(contents + "Resources/kiln-export.toml"));
        QVERIFY(fs::is_symlink(game.path() / "out" / contents / "Resources/Frameworks/Qt.framework/Qt"));
        QCOMPARE(game.run({"a b"}).output, "started with a b\n"s);

        label("windows", trim(release));
        for (const char* name : {"why?.txt", "aux.txt", "Word.txt", "word.txt"})
            game.put(name, "");
        game.put("plugins/none.cpp", "#include <kiln/plugin.hpp>\nKILN_PLUGIN(plugin) {}\n");
        const Outcome refused = assemble("windows");
        VERIFY_CONTAINS(refused.errors, "why?.txt: Windows allows no file of this name");
        VERIFY_CONTAINS(refused.errors, "aux.txt: Windows allows no file of this name");
        VERIFY_CONTAINS(refused.errors, "word.txt: on windows this is the same file as Word.txt");
        VERIFY_CONTAINS(refused.errors, "plugins/none.cpp: C++ is built for this system alone");
        QVERIFY(game.has(contents));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "ExportTest.moc"
