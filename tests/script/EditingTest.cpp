#include "script/TypeSamples.h"
#include "support/Check.h"
#include "support/Manual.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

using namespace kiln;
using namespace kiln::test;

class EditingTest : public QObject {
    Q_OBJECT

    static void fill(const TempFolder& folder)
    {
        folder.write("project.kiln", "format = 1\n");
        folder.write("main.scene", samples::editingScene);
        folder.write("levels/two.scene", samples::editingScene);
        folder.write("odd.scene", "[objects.a]\nname='Untouched'");
        folder.write("coin.prefab", "[objects.coin]\nproperties.value = 5\n");
        folder.write("red.material", "format = 1\n");
    }

private slots:
    void aScriptEditsScenesAndMaterials()
    {
        const TempFolder folder;
        fill(folder);
        const TempFolder elsewhere;
        const Outcome outcome =
            runKiln(folder.path() / "levels", {"script", elsewhere.write("tune.py", samples::editingScript).c_str()});
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.output, "5 Vector(2.0, 0.0, 0.0)\n");
        const std::string scene = folder.read("main.scene");
        for (const char* part : {"# Keep me.\n", "Light.range = 8\n", "properties.tuned = true\n",
                                 "parent = \"lamp\"\n", "prefab = \"coin.prefab\"\n"})
            VERIFY_CONTAINS(scene, part);
        QVERIFY(scene.find("Junk") == std::string::npos);
        VERIFY_CONTAINS(folder.read("levels/two.scene"), "Light.range = 8\n");
        VERIFY_CONTAINS(folder.read("red.material"), "roughness = 0.25\n");
        QCOMPARE(folder.read("odd.scene"), "[objects.a]\nname='Untouched'");
    }

    void oneThatFailsWritesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("fault");
        QTest::newRow("exception") << "1 / 0" << "a.py:3: ZeroDivisionError";
        QTest::newRow("syntax") << "def (" << "a.py:3: SyntaxError";
        QTest::newRow("exit") << "raise SystemExit(2)" << "a.py:3: SystemExit: 2";
        QTest::newRow("limit") << "lamp.Light.range = -1" << "a.py:3: Light.range must be";
        QTest::newRow("cycle") << "lamp.parent = lamp" << "a.py:3: ";
        QTest::newRow("play") << "lamp.do.Motion()" << "a.py:3: 'Motion' needs a running game";
        QTest::newRow("other scene") << "kiln.editor.open('odd.scene'); lamp.name"
                                     << "a.py:3: that object has ended, or is in another scene";
        QTest::newRow("no scene") << "kiln.editor.open('none.scene')" << "a.py:3: none.scene";
    }

    void oneThatFailsWritesNothing()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, fault);
        const TempFolder folder;
        fill(folder);
        folder.write("a.py",
                     "import kiln\nlamp = kiln.find('Lamp'); lamp.name = 'Changed'\n" + line.toStdString() + '\n');
        const Outcome outcome = runKiln(folder.path(), {"script", "a.py"});
        VERIFY_CONTAINS(outcome.errors, fault.toStdString());
        QCOMPARE(outcome.status, 1);
        QCOMPARE(folder.read("main.scene"), samples::editingScene);
    }

    void theManualsExampleAndTheStarterRun()
    {
        const TempFolder folder;
        fill(folder);
        folder.write("a.py", manualExample("python.md", "# tools/dim.py"));
        QCOMPARE(runKiln(folder.path(), {"script", "a.py"}).errors, "");
        VERIFY_CONTAINS(folder.read("levels/two.scene"), "Light.range = 2\n");
        QCOMPARE(runKiln(folder.path(), {"script", dataPath("assets/starters/tool.py").c_str(), "odd.scene"}).errors,
                 "");
        QCOMPARE(QByteArray::fromStdString(folder.read("odd.scene")).count("name = \"Cube\""), 12);
    }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "EditingTest.moc"
