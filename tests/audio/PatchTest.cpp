#include "audio/files/ClipLibrary.h"
#include "support/Manual.h"
#include "support/Play.h"

using namespace kiln;
using namespace kiln::test;

class PatchTest : public QObject {
    Q_OBJECT

    TempFolder m_cache;

    static std::string beep() { return manualExample("pure-data.md", "#N canvas 0 0 450 300 12;"); }

    static std::shared_ptr<const audio::Clip> clipOf(Play& play, const char* path)
    {
        return play.game().globals().world().service<audio::ClipLibrary>().find(
            path, play.object("a"), {}, play.game().document().files(), play.diagnostics);
    }

    /// Of one channel, from how often it rises through zero.
    static long hertzOf(const audio::Clip& clip, int channel)
    {
        int rises = 0;
        for (std::size_t at = channel + 2; at < clip.samples.size(); at += 2)
            rises += clip.samples[at - 2] < 0 && clip.samples[at] >= 0 ? 1 : 0;
        return std::lround(rises / clip.seconds() / 10) * 10;
    }

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_cache.path().c_str()); }

    void itsParametersAreTheReceiversThatNothingSendsTo()
    {
        const Result<audio::Patch> patch =
            audio::Patch::parse(beep()
                                + "#X obj 0 0 r inner;\n#X msg 0 0 \\; inner 1;\n#X obj 0 0 r \\$0-own;\n#X obj 0 0 "
                                  "receive\ndepth, f 20;\n#X obj 0 0 r start;\n");
        VERIFY_OK(patch);
        using Parameter = audio::Patch::Parameter;
        QCOMPARE(patch->parameters.size(), 3U);
        QCOMPARE(*patch->parameters[0].initial, 0.5);
        QVERIFY(patch->parameters[1] == (Parameter{"hertz", 440.0, std::pair(100.0, 2000.0), "How high the beep is."}));
        QVERIFY(patch->parameters[2] == Parameter{"depth"});
    }

    void itIsRenderedWithTheObjectsPropertiesAndCached()
    {
        Play play("[objects.a]\nSound.file = 'a b/beep;1.pd'\nSound.loop = false\n", {{"a b/beep;1.pd", beep()}});
        play.run(29);
        QCOMPARE(*play.object("a").get({"Sound", "playing"}), Value(true));
        play.run(3);
        QCOMPARE(*play.object("a").get({"Sound", "playing"}), Value(false));
        const auto low = clipOf(play, "a b/beep;1.pd");
        QCOMPARE(play.reports(), "");
        QCOMPARE(low->frames, 22050);
        QVERIFY(hertzOf(*low, 0) == 440 && hertzOf(*low, 1) == 440
                && std::abs(std::ranges::max(low->samples) - 16384) < 20);

        play.object("a").set(FieldKey::property("hertz"), 1000);
        play.object("a").set(FieldKey::property("duration"), 2);
        const auto high = clipOf(play, "a b/beep;1.pd");
        QVERIFY(hertzOf(*high, 0) == 1000 && high->seconds() == 2);

        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", "/nowhere");
        World game;
        audio::ClipLibrary fresh(game);
        const auto cached =
            fresh.find("a b/beep;1.pd", play.object("a"), {}, play.game().document().files(), play.diagnostics);
        play.object("a").set(FieldKey::property("hertz"), 999);
        clipOf(play, "a b/beep;1.pd");
        qputenv("PATH", path);
        QVERIFY(cached && cached->file == high->file);
        VERIFY_CONTAINS(play.reports(), "install puredata-core");
    }

    void anAbstractionMayPlayOnOneChannel()
    {
        Play play(
            "[objects.a]\n",
            {{"main.pd", "#N canvas 0 0 9 9 12;\n#X obj 0 0 voice 300;\n"},
             {"voice.pd", "#N canvas 0 0 9 9 12;\n#X obj 0 0 osc~ \\$1;\n#X obj 0 0 dac~ 2;\n#X connect 0 0 1 0;\n"}});
        const auto clip = clipOf(play, "main.pd");
        QCOMPARE(play.reports(), "");
        QVERIFY(hertzOf(*clip, 0) == 0 && hertzOf(*clip, 1) == 300);
    }

    void faultsAreSaidAndAnUntrustedPatchIsNotRun()
    {
        Play play(
            "[objects.a]\n",
            {{"odd.pd", "#N canvas 0 0 9 9 12;\n#X obj 0 0 wobble~ 3;\n"}, {"text.pd", "hello"}, {"beep.pd", beep()}});
        QVERIFY(!clipOf(play, "odd.pd") && !clipOf(play, "text.pd"));
        play.object("a").set(FieldKey::property("duration"), 1e6);
        QVERIFY(!clipOf(play, "beep.pd"));
        for (const char* part :
             {"odd.pd: warning: Pure Data has no object [wobble~ 3]", "text.pd: warning: it is not a Pure Data patch",
              "its duration must be from 0.01 to 120 seconds"})
            VERIFY_CONTAINS(play.reports(), part);

        play.diagnostics.clear();
        play.object("a").set(FieldKey::property("duration"), 1);
        play.game().document().files().setTrusted(false);
        QVERIFY(!clipOf(play, "beep.pd"));
        QCOMPARE(play.reports(), "");
    }
};

QTEST_GUILESS_MAIN(PatchTest)
#include "PatchTest.moc"
