#include "core/assets/AssetCache.h"
#include "game/Reloaders.h"
#include "script/TypeSamples.h"
#include "support/Manual.h"
#include "support/Play.h"
#include "support/RunKiln.h"

using namespace kiln;
using namespace kiln::test;

class PluginsTest : public QObject {
    Q_OBJECT

    TempFolder m_cache;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().c_str()); }

    void theManualsBricksComponentsAndImporterWorkAndReload()
    {
        Play::Files files{{"plugins/more.cpp", samples::allBricks},
                          {"flag.tri", "5"},
                          {"a.py", "def step(c): c.owner.do.Fill(amount=40, into='m'); c.owner.Fuel.litres += 2\n"}};
        for (const std::string file : {"plugins/hop.cpp", "plugins/fuel.cpp", "plugins/triangles.cpp"})
            files[file] = manualExample("plugins.md", "// " + file);
        Play play(samples::pluginScene, files);
        play.input("2 down H\n5 up H\n");
        play.run(4);
        QCOMPARE(play.reports(), "");
        QCOMPARE(play.position("flag").z, 6.0f);
        QCOMPARE(*play.object("car").get({"Fuel", "litres"}), Value(2.0));
        QCOMPARE(play.property("car", "marked"), "false");
        play.run(4);
        QCOMPARE(play.property("car", "n") + ' ' + play.property("car", "m") + ' ' + play.property("car", "marked"),
                 "9 42 true");
        QVERIFY(play.game().stage().assets().modelNow("flag.tri", {}).data);

        play.folder.write("bad.tri", "five");
        QVERIFY(play.game().stage().assets().modelNow("bad.tri", {}).failed);
        VERIFY_CONTAINS(play.reports(), "bad.tri: warning: plugins/triangles.cpp: it holds no number");

        play.folder.write("plugins/more.cpp",
                          QString(samples::allBricks).replace("+ amount", "- 1000 * amount").toStdString());
        play.game().globals().world().service<Reloaders>().code();
        QTRY_VERIFY_WITH_TIMEOUT((play.run(1), play.property("car", "m").starts_with('-')), 120'000);
    }

    void onlyPlayingOrTrustRunsOneAndThenItIsKnown()
    {
        const TempFolder folder;
        folder.write("plugins/hop.cpp", manualExample("plugins.md", "// plugins/hop.cpp")
                                            + "#include <fstream>\nstd::ofstream mark(\"ran\");\n");
        folder.write("main.scene", "[objects.a]\nlogic = 'when Always() -> Hop(hieght: 1)'\n");
        folder.write("look.py", "");
        VERIFY_CONTAINS(runKiln(folder.path(), {"check", "."}).errors,
                        "plugins/hop.cpp: what this plugin adds is unknown until it has run");
        for (const QStringList& command : {QStringList{"fmt", "."},
                                           {"modules", "."},
                                           {"script", "look.py", "main.scene"},
                                           {"render", "main.scene", "-o", "a.png"}})
            runKiln(folder.path(), command);
        QVERIFY(!exists(folder.path() / "ran"));

        VERIFY_CONTAINS(runKiln(folder.path(), {"check", ".", "--trust"}).errors,
                        "has no field 'hieght'; did you mean 'height'?");
        QVERIFY(remove(folder.path() / "ran"));
        VERIFY_CONTAINS(runKiln(folder.path(), {"reference", "."}).output,
                        "### Hop actuator\n\n*One-shot.* Lifts its target.");
        QVERIFY(!exists(folder.path() / "ran"));
    }

    void oneThatCannotBeUsedSaysWhyAndTheGameGoesOn()
    {
        const TempFolder folder;
        folder.write("plugins/future.cpp", samples::futurePlugin);
        folder.write("plugins/crash.cpp", samples::crashingPlugin);
        folder.write("plugins/typo.cpp", "\nint x = y;\n");
        folder.write("plugins/text.so", "no library");
        folder.write("main.scene", "[objects.a]\n");
        const Outcome outcome =
            runKiln(folder.path(), {"play", "main.scene", "--headless", "--ticks", "2", "--state", "-"});
        for (const char* part :
             {"plugins/future.cpp: it is for version 99 of the interface for plugins, and this Kiln has version 1",
              "plugins/crash.cpp: it crashed (Aborted)",
              "plugins/typo.cpp:2: ", "plugins/text.so: it cannot be loaded"})
            VERIFY_CONTAINS(outcome.errors, part);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.output, "\"tick\":2");
    }
};

QTEST_GUILESS_MAIN(PluginsTest)
#include "PluginsTest.moc"
