#include "core/project/ProjectTypes.h"
#include "game/Reloaders.h"
#include "script/TypeSamples.h"
#include "support/Manual.h"
#include "support/Play.h"
#include "support/RunKiln.h"

using namespace kiln;
using namespace kiln::test;

class ScriptComponentsTest : public QObject {
    Q_OBJECT

    static Play::Files files()
    {
        return {{"scripts/things.py", samples::scripts}, {"fast.prefab", "[objects.root]\nFast.mood = 'angry'\n"}};
    }

private slots:
    void theyStartUpdateAndEndWithTheirFields()
    {
        Play play(samples::scripted, files());
        play.input("4 down P\n6 down D\n8 down E\n");
        play.run(3);
        QCOMPARE(play.reports(), "");
        QCOMPARE(play.property("a", "seen") + ' ' + play.property("b", "seen") + ' ' + play.property("sleeper", "seen"),
                 "6 30 none");
        QCOMPARE(*play.object("b").get({"Fast", "mood"}), Value("angry"));
        play.run(4);
        QCOMPARE(play.property("a", "seen") + ' ' + play.property("a", "starts"), "214 1");
        play.run(1);
        QVERIFY(!play.object("a"));
        QCOMPARE(*play.game().globals().get(FieldKey::property("last")), Value(214));
        QCOMPARE(play.reports(), "");
    }

    void theyAreComponentsOnlyWhileTheirProjectIsOpen()
    {
        {
            Play play(samples::scripted, files());
            const TypeInfo& type = *ComponentRegistry::instance().find(Name("Counter"))->type;
            QCOMPARE(type.fieldNames(), (StringList{"step", "mood", "tint"}));
            QVERIFY(type.find("tint")->hint == FieldHint::Color);
            QVERIFY(type.source == (Location{"scripts/things.py", 3}));
        }
        QVERIFY(!ComponentRegistry::instance().find(Name("Counter")));
        VERIFY_CONTAINS(Play("[objects.a]\nCounter.step = 2\n").reports(), "the component 'Counter' is unknown");
    }

    void aReloadKeepsValuesAndAttributesAndABrokenOneKeepsAll()
    {
        Play play(samples::scripted, files());
        const auto save = [&play](const QString& text) {
            play.folder.write("scripts/things.py", text.toStdString());
            play.game().globals().world().service<Reloaders>().code();
            play.run(1);
        };
        play.run(1);
        save(QString(samples::scripts) + "class (:\n");
        VERIFY_CONTAINS(play.reports(), "scripts/things.py:28: SyntaxError");
        QCOMPARE(play.property("a", "seen"), "4");
        save(QString(samples::scripts)
                 .replace("LIMIT = 5", "bonus = 50")
                 .replace("+= self.step", "+= self.step + self.bonus"));
        QCOMPARE(play.reports(), "");
        QCOMPARE(play.property("a", "seen") + ' ' + play.property("a", "starts"), "56 1");
        QCOMPARE(*play.object("a").get({"Counter", "bonus"}), Value(50));
    }

    void oneThatIsRemovedAndAddedStartsAgain()
    {
        Play play(samples::scripted, files());
        play.run(2);
        play.object("a").set(FieldKey::component("Counter"), std::nullopt);
        play.run(2);
        QCOMPARE(play.property("a", "seen"), "4");
        play.object("a").set(FieldKey::component("Counter"), true);
        play.run(1);
        QCOMPARE(play.property("a", "seen") + ' ' + play.property("a", "starts") + play.reports(), "1 2");
    }

    void mistakesAreExplained_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("fault");
        QTest::newRow("limit") << "n = kiln.field(5, max=2)" << "a.py:3: Thing.n must be at most 2, not 5";
        QTest::newRow("option") << "n = kiln.field(5, maxi=2)" << "a.py:3: kiln.field() has no option 'maxi'";
        QTest::newRow("computed") << "n = kiln.field(len('a'))" << "a.py:3: kiln.field() takes one default";
        QTest::newRow("colour") << "n = kiln.field(1, color=True)" << "a.py:3: Thing.n is a colour";
        QTest::newRow("taken") << "pass\nclass Light(kiln.Script): pass"
                               << "a.py:4: Kiln has the component 'Light' already";
        QTest::newRow("case") << "def Update(self): pass" << "a.py:3: the game calls only a plain 'def update(self)'";
        QTest::newRow("exception") << "def update(self): 1 / 0"
                                   << "a.py:3: ZeroDivisionError: division by zero (in a.Thing.update, for 'A')";
    }

    void mistakesAreExplained()
    {
        QFETCH(const QString, body);
        QFETCH(const QString, fault);
        Play play("[objects.a]\nname = 'A'\nThing = {}\n",
                  {{"a.py", "import kiln\nclass Thing(kiln.Script):\n    " + body.toStdString() + '\n'}});
        play.run(3);
        VERIFY_CONTAINS(play.reports(), fault.toStdString());
    }

    void theManualsExampleRuns()
    {
        Play play("[objects.a]\nBob.height = 2\n",
                  {{"scripts/bob.py", manualExample("python.md", "# scripts/bob.py")}});
        play.run(15);
        QCOMPARE(play.reports(), "");
        QVERIFY(std::abs(play.position("a").z - 2) < 1e-3f);
    }

    void checkAndFmtKnowThemAndRunNothing()
    {
        const TempFolder folder;
        folder.write("scripts/things.py", std::string(samples::scripts) + "open('ran', 'w')\n");
        folder.write("scripts/helper.py", "def f(:\n");
        folder.write("main.scene", "format = 1\n\n[objects.a]\nCounter.mood = \"cross\"\n");
        const std::string said = runKiln(folder.path(), {"check", "."}).errors;
        VERIFY_CONTAINS(said, "main.scene:4: Counter.mood is one of calm, angry");
        VERIFY_CONTAINS(said, "scripts/helper.py:1: SyntaxError");
        folder.write("main.scene", "format = 1\n\n[objects.a]\nCounter.step = 1\n");
        QCOMPARE(runKiln(folder.path(), {"fmt", "."}).errors, "");
        QCOMPARE(folder.read("main.scene"), "format = 1\n\n[objects.a]\nCounter = {}\n");
        QVERIFY(!exists(folder.path() / "ran"));
    }
};

QTEST_GUILESS_MAIN(ScriptComponentsTest)
#include "ScriptComponentsTest.moc"
