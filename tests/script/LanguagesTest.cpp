#include "script/Languages.h"
#include "core/files/FileIo.h"
#include "core/input/ThreadedResults.h"
#include "game/Reloaders.h"
#include "game/StateReport.h"
#include "support/Play.h"
#include "support/RunKiln.h"

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr int patienceMs = 90'000;

std::string sceneWith(std::string_view rule)
{
    return concat("[objects.hero]\nname = 'Hero'\nproperties = {n = 0, word = '', mail = 0}\nlogic = '''\n"
                  "sensor key = Keyboard(key: \"Space\")\nactuator walk = Motion(move: [0, 6, 0])\n"
                  "when Message(subject: \"tap\") -> Property(name: \"mail\", add: 1)\n",
                  rule,
                  "\n'''\n"
                  "[objects.lamp]\nname = 'Lamp'\nLight = {}\n[objects.bulb]\nname = 'Bulb'\nparent = 'lamp'\n");
}

std::string onEveryTick(const Language& language)
{
    return sceneWith("when Always(pulse: true) run " + language.controller());
}

const Language& current()
{
    QFETCH_GLOBAL(const int, index);
    return languages[index];
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

    TempFolder m_cache;

private slots:
    void initTestCase_data() { addLanguageRows(); }
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().c_str()); }

    void oneControllerGivesOneStateThreadedAndNot()
    {
        const Language& language = current();
        const TempFolder folder;
        const std::string project = "Jeu d'été #1 (100%)/игра/";
        folder.write(
            project + language.file,
            "\xEF\xBB\xBF"
                + QByteArray::fromStdString(language.source(language.example)).replace('\n', "\r\n").toStdString());
        folder.write("taps.input", "3 down Space\n6 up Space\n10 down Space\n12 up Space\n");
        for (const bool threaded : {false, true}) {
            const auto scene = folder.write(
                project + "main.scene", sceneWith("when key run " + language.controller(threaded)
                                                  + " -> walk\n"
                                                    "property range = 0.0\nwhen Always(pulse: true) -> Property(name: "
                                                    "\"range\", set: object(\"Lamp\").Light.range)"));
            const Outcome outcome = runKiln(folder.path(), {"play", QString::fromStdString(scene), "--headless",
                                                            "--ticks", "20", "--input", "taps.input", "--state", "-"});
            QCOMPARE(outcome.errors, "");
            QCOMPARE(outcome.status, 0);
            for (const char* part :
                 {R"("position":[1.0,0.5)", R"("n":2)", R"("word":"é木é木")", R"("mail":2)", R"("range":5.0)"})
                VERIFY_CONTAINS(outcome.output, part);
        }
    }

    void anExceptionIsSaidOnceWithItsPlaceAndPlayGoesOn()
    {
        const Language& language = current();
        for (const bool threaded : {false, true}) {
            Play play(sceneWith("when Always(pulse: true) run " + language.controller(threaded)
                                + "\n"
                                  "when Always(pulse: true) -> Property(name: \"n\", add: 1)"),
                      {{language.file, language.source(language.raise)}});
            play.run(5);
            QVERIFY2(play.reports().starts_with(language.file + ":4: ") && play.diagnostics.all().size() == 1,
                     play.reports().c_str());
            VERIFY_CONTAINS(play.reports(), concat("(in ", language.function, ", for 'Hero')"));
            QCOMPARE(play.property("hero", "n"), "5");
        }
    }

    void anObjectThatHasEndedIsAnErrorToUse()
    {
        const Language& language = current();
        Play play(onEveryTick(language), {{language.file, language.source(language.endTwice)}});
        play.run(1);
        QVERIFY(!play.object("lamp") && !play.object("bulb"));
        QCOMPARE(play.reports(), "");
        play.game().world().create("newcomer"); // It takes one of their slots.
        play.game().world().create("another");
        play.run(2);
        VERIFY_CONTAINS(play.reports(), language.file + ":6: that object has ended");
    }

    void aBrokenEditKeepsTheLastGoodVersionUntilItIsFixed()
    {
        const Language& language = current();
        Play play(onEveryTick(language), {{language.file, language.adding(1)}});
        play.run(1);
        const auto reload = play.game().globals().world().service<Reloaders>().code;
        const auto gain = [&play] {
            const int before = std::stoi(play.property("hero", "n"));
            play.run(1);
            return std::stoi(play.property("hero", "n")) - before;
        };

        // No tick runs meanwhile, as in a pause.
        play.folder.write(language.file, language.source("    1 +* ;"));
        reload();
        QTRY_VERIFY2_WITH_TIMEOUT(play.reports().starts_with(language.file + ":4: "), play.reports().c_str(),
                                  patienceMs);
        QCOMPARE(gain(), 1);
        play.folder.write(language.file, language.adding(100));
        reload();
        int last = 0;
        const auto hasReloaded = [&] { // It is asked once more after it holds.
            last = last == 100 ? last : gain();
            return last == 100;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasReloaded(), patienceMs);
        QCOMPARE(play.reports(), "");
    }

    void theGameTicksOnWhileAThreadWorksAndItsRecordingReplays()
    {
        const Language& language = current();
        const std::string scene =
            sceneWith("when Always() run " + language.controller(true) + "\nwhen n == 0 -> Motion(move: [1, 0, 0])");
        const TempFolder gate;
        const QString body = QString::fromStdString(language.waitForFile).arg((gate.path() / "open").c_str())
                             + QString::fromStdString(language.add).arg(1);
        const Play::Files files{{language.file, language.source(body.toStdString())}};
        Play play(scene, files);
        play.game().globals().world().service<ThreadedResults>().arrival = ThreadedResults::Arrival::WhenReady;
        play.game().startRecording();
        for (int tick = 0; tick < 10; ++tick) {
            play.run(1);
            QTest::qSleep(10);
        }
        gate.write("open", "");
        QCOMPARE(play.property("hero", "n"), "0");
        QTRY_VERIFY_WITH_TIMEOUT((play.run(1), play.property("hero", "n") == "1"), patienceMs);
        play.run(3);
        QCOMPARE(play.reports(), "");

        Play replay(scene, files);
        replay.game().globals().world().service<ThreadedResults>().arrival = ThreadedResults::Arrival::AsRecorded;
        replay.input(inputFileText(play.game().recording()));
        replay.run(static_cast<int>(play.game().ticks()));
        QCOMPARE(stateReport(replay.game(), {}), stateReport(play.game(), {}));
    }

    void aMissingModuleIsWrittenAndRunsAsItIs()
    {
        const Language& language = current();
        const TempFolder folder;
        folder.write("main.scene", sceneWith("when key, n < 5 run " + language.controller()
                                             + " -> walk, Property(name: \"n\", add: 1)"));
        folder.write("taps.input", "3 down Space\n8 up Space\n");
        VERIFY_CONTAINS(runKiln(folder.path(), {"check", "."}).errors, "`kiln modules` can create it");
        VERIFY_CONTAINS(runKiln(folder.path(), {"modules", "."}).output, language.file + '\n');
        QCOMPARE(runKiln(folder.path(), {"check", "."}).errors, "");
        const Outcome outcome = runKiln(folder.path(), {"play", "main.scene", "--headless", "--ticks", "20", "--input",
                                                        "taps.input", "--state", "-"});
        QCOMPARE(outcome.errors, "");
        VERIFY_CONTAINS(outcome.output, R"("position":[0.0,0.5)");

        const std::map<std::string, QString> builds{{"Python", "/usr/bin/python3 -m mypy --strict scripts"},
                                                    {"Cpp", "cmake -B .build/cpp -G Ninja && cmake --build .build/cpp"},
                                                    {"Java", "ant"},
                                                    {"CSharp", "xbuild"}};
        QProcess build;
        build.setProcessChannelMode(QProcess::MergedChannels);
        build.setWorkingDirectory(QString::fromStdString(folder.path()));
        build.start("sh", {"-c", builds.at(language.brick)});
        QVERIFY2(build.waitForFinished(120'000) && build.exitCode() == 0, build.readAll());

        folder.write(language.file, "\xEF\xBB\xBF" + language.source("    1 +* ;"));
        QVERIFY(runKiln(folder.path(), {"modules", "."}).output.find(language.file) == std::string::npos);
        VERIFY_CONTAINS(runKiln(folder.path(), {"check", "."}).errors, language.file + ":4: ");
    }
};

QTEST_GUILESS_MAIN(LanguagesTest)
#include "LanguagesTest.moc"
