#include "core/input/ThreadedResults.h"
#include "game/Reloaders.h"
#include "script/Languages.h"
#include "support/Play.h"

using namespace kiln;
using namespace kiln::test;

/// Many calls at once, while the game changes all that they could share with it. .ci/sanitize runs this too.
class ThreadsTest : public QObject {
    Q_OBJECT

    TempFolder m_cache;

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().c_str()); }

    void callsOverlapTicksReloadsAndEndings_data() { addLanguageRows(); }

    void callsOverlapTicksReloadsAndEndings()
    {
        QFETCH(const int, index);
        const Language& language = languages[index];
        std::string scene = "[objects.lamp]\nname = 'Lamp'\nLight = {}\nMark = {}\n";
        // Calls arrive in any order, so only an object that outlives the others is sure to set the lamp last.
        for (int number = 0; number <= 12; ++number) {
            const std::string ending = number < 12 ? concat("when n > ", 5 + 5 * number, " -> EndObject()\n") : "";
            scene += concat("[objects.o", number, "]\nproperties = {n = 0, word = ''}\nlogic = '''\n",
                            "sensor key = Always(pulse: true)\nactuator walk = Motion(move: [0, 1, 0])\nwhen key run ",
                            language.controller(true), " -> walk\n", ending, "'''\n");
        }
        const std::string mark =
            "import kiln\nclass Mark(kiln.Script):\n    def update(self): self.owner['t'] = kiln.tick()\n";
        Play play(scene, {{language.file, language.source(language.example)}, {"mark.py", mark}});
        World& game = play.game().globals().world();
        game.service<ThreadedResults>().arrival = ThreadedResults::Arrival::WhenReady;
        for (std::string more; play.game().world().size() > 2; QTest::qSleep(1)) {
            play.run(1);
            if (play.game().ticks() % 10 == 0) {
                play.folder.write("mark.py", mark + (more += concat("    field", play.game().ticks(), " = 1\n")));
                game.service<Reloaders>().code();
            }
            QCOMPARE(play.reports(), "");
        }
        const auto lampFollowsTheSurvivor = [&play] {
            play.run(1);
            const double range = *play.object("lamp").get({"Light", "range"})->number();
            return range == 2.5 * std::stoi(play.property("o12", "n"));
        };
        QTRY_VERIFY_WITH_TIMEOUT(lampFollowsTheSurvivor(), 60'000);
        QCOMPARE(play.reports(), "");
    }

    void javaAndMonoShareAProcess()
    {
        // Each has faults that it turns into exceptions, and Java's machine stops its threads by faults too.
        const Language& java = languages[2];
        const Language& mono = languages[3];
        Play play(concat("[objects.a]\nlogic = '''\nwhen Always(pulse: true) run ", java.controller(true),
                         "\nwhen Always(pulse: true) run ", mono.controller(), "\n'''\n"),
                  {{java.file, java.source("for (int i = 0; i < 2000; ++i) try { (i % 99 == 0 ? null : \"a\" + "
                                           "i).length(); } catch (NullPointerException e) {}")},
                   {mono.file, mono.source("try { kept.End(); } catch (System.NullReferenceException) { "
                                           "controller.Owner[\"caught\"] = true; }")}});
        play.run(3000);
        QCOMPARE(play.reports() + play.property("a", "caught"), "true");
    }

    void eachThreadedCallHasRandomNumbersOfItsOwn()
    {
        const auto draws = [](const char* delay) {
            Play play(
                "[objects.a]\nproperties.n = 0.0\nlogic = 'when Always(pulse: true) run Python(function: \"a.f\", "
                "threaded: true)'\n"
                "[objects.b]\nproperties.n = 0.0\nlogic = 'when Always(pulse: true) run Python(function: \"a.g\")'\n",
                {{"a.py", concat("import time\nfrom random import random\ndef f(c): time.sleep(", delay,
                                 "); c.owner['n'] += random()\n", "def g(c): time.sleep(0.004 - ", delay,
                                 "); c.owner['n'] += random()\n")}});
            play.run(5);
            return play.property("a", "n") + ' ' + play.property("b", "n") + play.reports();
        };
        QCOMPARE(draws("0"), draws("0.004"));
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "ThreadsTest.moc"
