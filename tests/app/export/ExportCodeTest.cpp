// Games whose code needs a compiler, a run time or another program, which a player does not have.

#include "Shipped.h"

#include "support/Manual.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

class ExportCodeTest : public QObject {
    Q_OBJECT

private slots:
    void aModuleIsShippedWithItsOwnRunTimeAlone_data()
    {
        QTest::addColumn<QString>("controller");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("runtime");
        QTest::newRow("Python") << R"(Python(function: "hero.run"))" << "scripts/hero.py"
                                << "import importlib, sqlite3, multiprocessing\n"
                                   "numpy = importlib.import_module('numpy')\n"
                                   "'日'.encode('shift_jis')\n"
                                   "def run(c):\n"
                                   "    six = sqlite3.connect(':memory:').execute('select 6').fetchone()[0]\n"
                                   "    c.owner['sum'] = int(numpy.dot([six], [7]))\n"
                                << "python";
        QTest::newRow("C++") << R"(Cpp(function: "hero.run"))" << "scripts/hero.cpp"
                             << "#include <kiln/module.hpp>\n"
                                "KILN_CONTROLLER(run)(kiln::module::Controller& c) { c.owner().set(\"sum\", 6 * 7); }\n"
                             << "";
        QTest::newRow("Java") << R"(Java(function: "Hero.run"))" << "scripts/Hero.java"
                              << "public class Hero { public static void run(kiln.Controller c) {\n"
                                 "    java.util.logging.Logger.getGlobal().fine(\"sum\");\n"
                                 "    c.owner().set(\"sum\", 40 + String.format(java.util.Locale.GERMANY, \"%.1f\", "
                                 "10.0).indexOf(',')); } }\n"
                              << "java";
        QTest::newRow("C#")
            << R"(CSharp(function: "Hero.Run"))" << "scripts/Hero.cs"
            << "using System.Linq; using System.IO.Compression;\n"
               "public static class Hero { public static void Run(Kiln.Controller c) {\n"
               "    new GZipStream(System.IO.Stream.Null, CompressionMode.Compress).Close();\n"
               "    c.Owner[\"sum\"] = new[] {40, System.IO.File.ReadAllText(\"two.txt\").Length}.Sum(); } }\n"
            << "mono";
    }

    void aModuleIsShippedWithItsOwnRunTimeAlone()
    {
        QFETCH(QString, controller);
        QFETCH(QString, file);
        QFETCH(QString, source);
        QFETCH(QString, runtime);
        Shipped game("[objects.a]\nlogic = 'when Always() run " + controller.toStdString() + "'\n");
        game.put(file.toStdString(), source.toStdString());
        game.put("two.txt", "..");
        const Outcome exported = game.exportTo("out", {"--server"});
        VERIFY_EXPORTS(exported);
        QCOMPARE(exported.errors, ""s);
        for (const char* each : {"python", "java", "mono"})
            QCOMPARE(game.has("lib/"s + each), runtime == each);
        QCOMPARE(game.read("out/game/" + file.toStdString()) == source.toStdString(), runtime == "python");

        game.leaveOnlyTheExport("Jeu d'été #1 (100%)/игра");
        const Outcome played = game.run({"--ticks", "2", "--state", "-"});
        QCOMPARE(played.errors, ""s);
        VERIFY_CONTAINS(played.output, "\"sum\":42");
    }

    void pluginsScriptComponentsPatchesAndFormsWork()
    {
        Shipped game(
            "[objects.a]\nlogic = 'when Always() -> Hop(height: 2)'\nSound.file = 'beep.pd'\nHud.source = 'a.ui'\n"
            "[objects.b]\nBob.height = 3\n");
        game.put("plugins/hop.cpp", manualExample("plugins.md", "// plugins/hop.cpp"));
        game.put("scripts/bob.py", manualExample("python.md", "# scripts/bob.py"));
        game.put("beep.pd", manualExample("pure-data.md", "#N canvas 0 0 450 300 12;"));
        game.put("a.ui", R"(<ui version="4.0"><widget class="QWidget" name="form"><layout class="QVBoxLayout"><item>)"
                         R"(<widget class="QPushButton" name="go"/></item></layout></widget></ui>)");
        VERIFY_EXPORTS(game.exportTo());
        game.leaveOnlyTheExport();
        const Outcome played = game.play();
        QCOMPARE(played.errors, ""s);
        VERIFY_CONTAINS(played.output, "\"position\":[0.0,0.0,2.0]");
        QVERIFY(!std::filesystem::is_empty(game.path() / "home/.cache/kiln/patches"));
    }

    void aCrashIsInTheLog()
    {
        const Shipped game("[objects.a]\nlogic = 'when Delay(ticks: 5) run Cpp(function: \"hero.run\")'\n");
        game.put("hero.cpp", "#include <kiln/module.hpp>\n#include <csignal>\n"
                             "KILN_CONTROLLER(run)(kiln::module::Controller&) { std::raise(SIGSEGV); }\n");
        VERIFY_CONTAINS(game.exportTo("out", {"--server"}).errors, "self-test: the project itself crashed");
        VERIFY_EXPORTS(game.exportTo("out", {"--server", "--ticks", "2"}));
        QCOMPARE(game.run({"--ticks", "9"}).status, -1);
        VERIFY_CONTAINS(game.read("home/.local/share/kiln/game/log.txt"), "hero.cpp: the game crashed in hero.run");
    }
};

QTEST_GUILESS_MAIN(ExportCodeTest)
#include "ExportCodeTest.moc"
