#include "core/files/Installation.h"
#include "game/Reloaders.h"
#include "script/Samples.h"
#include "support/Play.h"
#include "support/RunKiln.h"

using namespace kiln;
using namespace kiln::test;

class ModulesTest : public QObject {
    Q_OBJECT

    TempFolder m_cache;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().c_str()); }

    void pythonReachesTheWholeGame()
    {
        Play play(
            samples::scene,
            {{"a.py", samples::tour},
             {"scripts/helpers.py", "def twice(n): return 2 * n\n"},
             {"coin.prefab", "[objects.coin]\nname = 'Coin'\n"},
             {"glow.surface", "uniform float level;\nvoid surface(inout Surface s) { s.emission = vec3(level); }\n"}});
        play.input("2 down Space\n");
        play.run(2);
        QCOMPARE(play.reports(), "");
        QCOMPARE(play.property("hero", "done"), "true");
        QCOMPARE(*play.game().globals().get(FieldKey::property("score")), Value(8));
        play.run(10);
        QCOMPARE(play.object("hat").read<Transform>().scale, glm::vec3(2));
    }

    void mistakesInPythonAreExplained_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("fault");
        QTest::newRow("property") << "o['score'] = 1; o['scoer']"
                                  << "a.py:4: 'Hero' has no property 'scoer'; did you mean 'score'?";
        QTest::newRow("field") << "o.Mesh.visibel" << "a.py:4: Mesh has no field 'visibel'; did you mean 'visible'?";
        QTest::newRow("component") << "o.Light.range" << "a.py:4: 'Hero' has no Light";
        QTest::newRow("limit") << "o.Light.range = -1" << "a.py:4: Light.range must be";
        QTest::newRow("not a number") << "o.position = (0, 0, float('nan'))"
                                      << "a.py:4: position needs 3 ordinary numbers";
        QTest::newRow("a part") << "o.position.x += 1" << "a.py:4: AttributeError: a Vector cannot be changed";
        QTest::newRow("type") << "o['n'] = {}" << "a.py:4: TypeError: Kiln has no place for a dict";
        QTest::newRow("actuator") << "c.activate('hop')" << "a.py:4: this rule has no actuator 'hop'; it has none";
        QTest::newRow("deed") << "o.do.AddObject(prefab='none.prefab')" << "a.py:4: none.prefab";
        QTest::newRow("deed's field") << "o.do.Motion(mvoe=1)"
                                      << "a.py:4: Motion has no field 'mvoe'; did you mean 'move'?";
        QTest::newRow("text stays text") << "o.do.Motion(axes='\"), x')" << "a.py:4: Motion.axes is one of";
        QTest::newRow("words that vary") << "raise ValueError(kiln.tick())" << "a.py:4: ValueError: 1";
        QTest::newRow("attribute") << "o.postion" << "did you mean 'position'?";
        QTest::newRow("generator") << "yield" << "a.py:2: a controller runs to its end";
        QTest::newRow("exit") << "raise SystemExit(3)" << "a.py:4: SystemExit: 3";
        QTest::newRow("recursion") << "step(c)" << ": RecursionError";
        QTest::newRow("at loading") << "pass\nkiln.find('Hero')"
                                    << "a.py:5: the game can be used only while a controller runs";
        QTest::newRow("no function") << "pass\ndel step" << "a.py: it has no function 'step'";
    }

    void mistakesInPythonAreExplained()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, fault);
        Play play(samples::scene,
                  {{"a.py", "import kiln\ndef step(c):\n    o = c.owner\n    " + line.toStdString() + '\n'}});
        play.run(2);
        VERIFY_CONTAINS(play.reports(), fault.toStdString());
        QCOMPARE(play.diagnostics.all().size(), 1U);
    }

    void anOldScriptMaySuspendTheOnlySceneWhileASoundWaits()
    {
        Play play("[objects.a]\nlogic = 'when Always() run Bge(script: \"a.py\")'\n",
                  {{"a.py", "import aud, bge\naud.device().play(aud.Factory('//a.py').delay(9))\n"
                            "bge.logic.getCurrentScene().suspend()\n"}});
        play.run(3);
        QCOMPARE(play.reports(), "");
    }

    void twoGamesKeepTheirOwnModulesAndAnImportIsReloaded()
    {
        const std::string scene = "[objects.a]\nlogic = 'when Always(pulse: true) run Python(function: \"a.step\")'\n";
        const std::string module = "from tuning import SPEED\ndef step(c): c.owner['speed'] = SPEED\n";
        Play one(scene, {{"a.py", module}, {"tuning.py", "SPEED = 1\n"}});
        Play other(scene, {{"a.py", module}, {"tuning.py", "SPEED = 2\n"}});
        one.run(1);
        other.run(1);
        one.folder.write("tuning.py", "SPEED = 30\n");
        one.game().globals().world().service<Reloaders>().code();
        one.run(1);
        other.run(1);
        QCOMPARE(one.property("a", "speed") + ' ' + other.property("a", "speed") + one.reports() + other.reports(),
                 "30 2");
    }

    void onlyPlayingRunsCodeAndACrashNamesItsModule()
    {
        const TempFolder folder;
        folder.write("main.scene", samples::everyLanguage);
        folder.write("a.py", "open('ran', 'w')\ndef step(): pass\n");
        folder.write("a.cpp", samples::marks);
        folder.write("A.java", "public class A { static { new java.io.File(\"ran\").mkdir(); }\npublic static void "
                               "step(kiln.Controller c) {} }\n");
        folder.write("A.cs", "public class A { static A() { System.IO.File.Create(\"ran\"); }\npublic static void "
                             "Step(Kiln.Controller c) {} }\n");
        for (const QStringList& command :
             {QStringList{"check", "."}, {"fmt", "."}, {"modules", "."}, {"render", "main.scene", "-o", "a.png"}}) {
            QCOMPARE(runKiln(folder.path(), command).errors, "");
            QVERIFY(!exists(folder.path() / "ran"));
        }
        folder.write("A.cs", "public class A { public static void Step(Kiln.Controller c) {} }\n");
        folder.write("A.java", "public class A { public static void step(kiln.Controller c) {} }\n");
        folder.write("a.input", "3 down X\n");
        const Outcome outcome =
            runKiln(folder.path(), {"play", "main.scene", "--headless", "--ticks", "9", "--input", "a.input"});
        QVERIFY(exists(folder.path() / "ran") && outcome.status == -1);
        VERIFY_CONTAINS(outcome.errors, "a.cpp: the game crashed in a.step\n");
    }

    void anEndlessLoopNamesItsModule()
    {
        const TempFolder folder;
        folder.write("a.py", "def step():\n    while True: pass\n");
        QProcess game;
        game.start(QString::fromStdString(programPath("kiln")),
                   {"play", QString::fromStdString(folder.write("main.scene", samples::scene)), "--headless"});
        game.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(game.canReadLine(), 60'000);
        game.kill();
        game.waitForFinished();
        QCOMPARE(game.readLine(), "a.py: the game stands still, because a.step does not return\n");
    }

    void whatIsMissingOrTooNewIsSaid()
    {
        const TempFolder folder;
        folder.write("main.scene", samples::everyLanguage);
        for (const char* file : {"A.java", "A.cs", "a.cpp"})
            folder.write(file, samples::laterVersion);
        const QStringList play{"play", "main.scene", "--headless", "--ticks", "1"};
        QProcessEnvironment bare = noDisplay();
        bare.insert("PATH", "/nowhere");
        bare.remove("JAVA_HOME");
        const Outcome outcome = runKiln(folder.path(), play, bare);
        for (const char* part : {"install default-jdk-headless", "install libmonosgen-2.0-1 and mono-mcs",
                                 "install g++", "there is no a.py"})
            VERIFY_CONTAINS(outcome.errors, part);
        VERIFY_CONTAINS(runKiln(folder.path(), play).errors, "a.cpp: it is for version 99 of the interface");
    }

    void theStubsLetATypeCheckerFindMistakes()
    {

        const TempFolder folder;
        folder.write("main.scene", samples::scene);
        folder.write(
            "a.py",
            "import kiln\ndef step(c: kiln.Controller) -> None:\n    c.owner.Light.range = kiln.action('jump')\n"
            "    c.owner.do.Sound(file='a.ogg')\n    c.owner.position += (1, 0, 0)\n    c.owner.Light.rang = 1\n");
        runKiln(folder.path(), {"modules", "."});
        QProcess mypy;
        mypy.setWorkingDirectory(QString::fromStdString(folder.path()));
        mypy.start("/usr/bin/python3", {"-m", "mypy", "a.py"});
        QVERIFY(mypy.waitForFinished(120'000));
        const std::string said = mypy.readAll().toStdString();
        VERIFY_CONTAINS(said, "a.py:6: error: ");
        VERIFY_CONTAINS(said, "Found 1 error in 1 file");
    }
};

QTEST_GUILESS_MAIN(ModulesTest)
#include "ModulesTest.moc"
