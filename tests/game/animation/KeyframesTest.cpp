#include "app/bench/Allocations.h"
#include "core/components/Light.h"
#include "core/formats/ClipFile.h"
#include "core/keyframes/Channel.h"
#include "support/Manual.h"
#include "support/Play.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

/// Data writes ' for ".
std::string withQuotes(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string clipOf(const std::string& tracks)
{
    return withQuotes("format = 1\n[tracks]\n" + tracks + '\n');
}

/// X goes from 0 to `metres` in so many ticks.
std::string slide(int metres, int ticks)
{
    return clipOf(concat("Transform.position = [{time = 0, value = [0, 0, 0]}, {time = ", ticks / 60.0, ", value = [",
                         metres, ", 0, 0]}]"));
}

std::string sceneWith(const std::string& logic, std::string_view keys = {})
{
    return concat("[objects.a]\nlogic = '''\n", withQuotes(logic), "\n'''\nproperties.n = 0\n", keys, '\n');
}

/// The X of `a` after each tick.
std::string trace(Play& play, int ticks)
{
    StringList steps;
    for (int i = 0; i < ticks; ++i) {
        play.run(1);
        steps.push_back(concat(std::round(play.position("a").x * 10.0) / 10 + 0.0));
    }
    return join(steps, " ");
}

keyframes::Channel channelOf(const std::string& track)
{
    return *keyframes::Channel::of(keyframes::parseClip(clipOf(track), "a.clip")->tracks.at(0), "a.clip");
}

} // namespace

class KeyframesTest : public QObject {
    Q_OBJECT

private slots:
    void theCanonicalFormSortsKeysAndKeepsComments()
    {
        const std::string untidy = withQuotes("# Top\nformat = 1\n[tracks] # All\n# Of the lamp\nGone.size = [\n"
                                              "{value=2, time=1.5, interpolation='step'}, # Late\n# Early\n"
                                              "{time=0,value=0.5,interpolation='linear'}]\n"
                                              "name = []\nGone.'a b' = [{time=0,value='x'}]\n# End\n");
        const std::string tidy =
            withQuotes("# Top\nformat = 1\n\n[tracks] # All\n# Of the lamp\nGone.size = [\n"
                       "    # Early\n    { time = 0, value = 0.5 },\n"
                       "    { time = 1.5, value = 2, interpolation = 'step' }, # Late\n]\n"
                       "name = [\n]\nGone.'a b' = [\n    { time = 0, value = 'x' },\n]\n\n# End\n");
        for (const std::string& text : {untidy, tidy}) {
            const Result<keyframes::Clip> clip = keyframes::parseClip(text, "a.clip");
            VERIFY_OK(clip);
            QCOMPARE(canonicalText(*clip), tidy);
        }
    }

    void faultsNameTheirLine_data()
    {
        QTest::addColumn<QString>("tracks");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* tracks, const char* fault) { QTest::newRow(fault) << tracks << fault; };
        row("Light.range = [", "this is not TOML");
        row("Light.range = 3", "a.clip:3: a track is a whole field and its keys");
        row("Transform.position.z = []", "a.clip:3: a track is a whole field");
        row("Light.range = [\n4]", "a.clip:4: a key needs a time and a value");
        row("Light.range = [\n{time = -1, value = 1}]", "a.clip:4: time needs a number of seconds");
        row("Light.range = [\n{tme = 1, value = 1}]", "a.clip:4: a key has no 'tme'; did you mean 'time'?");
        row("Light.range = [{time = 1, value = 1, interpolation = 2}]", "a.clip:3: interpolation is");
        row("Light.range = [{time = 1, value = 1},\n{time = 1.0, value = 2}]", "a.clip:4: Light.range has two keys");
        row("transform.position = []", "a.clip:3: there is no component 'transform'; did you mean 'Transform'?");
        row("Light.rang = []", "a.clip:3: Light has no field 'rang'; did you mean 'range'?");
        row("Light.range = [\n{time = 0, value = 'far'}]", "a.clip:4: Light.range needs a number, not 'far'");
        row("properties.p = [{time = 0, value = 1},\n{time = 1, value = true}]",
            "a.clip:4: properties.p needs a whole");
        row("prefab = []", "a.clip:3: prefab cannot have keys");
        row("[other]", "a.clip:3: a clip has a format and a [tracks] table");
    }

    void faultsNameTheirLine()
    {
        QFETCH(QString, tracks);
        QFETCH(QString, fault);
        Play play(sceneWith("when Always() -> Animation(clip: 'a.clip')"), {{"a.clip", clipOf(tracks.toStdString())}});
        play.run(2);
        VERIFY_CONTAINS(play.reports(), fault.toStdString());
    }

    void aMissingFileAMaskAndANewerFormatAreReported()
    {
        const Play::Files files{{"lift.clip", slide(1, 6)}, {"new.clip", "format = 2"}};
        const auto reportsOf = [&](const std::string& fields) {
            return Play(sceneWith("when Always() -> Animation(" + fields + ")"), files).reports();
        };
        VERIFY_CONTAINS(reportsOf("clip: 'lif.clip'"), "main.scene:3: ");
        VERIFY_CONTAINS(reportsOf("clip: 'lif.clip'"), "did you mean 'lift.clip'?");
        VERIFY_CONTAINS(reportsOf("clip: 'lift.clip', mask: 'Hips'"), "has no bones");
        VERIFY_CONTAINS(reportsOf("clip: 'new.clip'"), "new.clip:1: this file has format 2");
    }

    void keysAreInterpolatedEachInItsOwnWay()
    {
        const keyframes::Channel channel =
            channelOf("properties.p = [{time = 1, value = 0.0}, {time = 2, value = 4, interpolation = 'step'},"
                      "{time = 3, value = 8, interpolation = 'smooth'}, {time = 4, value = 0}]");
        for (const auto& [time, value] :
             {std::pair(0.0, 0.0), {1.25, 1}, {2.9, 4}, {3, 8}, {3.25, 6.75}, {3.5, 4}, {9, 0}})
            QCOMPARE(channel.at(time).value().toml(), Value(value).toml());

        const keyframes::Channel curve =
            channelOf("properties.p = [{time = 0, value = 0.0, interpolation = 'smooth'},"
                      "{time = 1, value = 9, interpolation = 'smooth'}, {time = 2, value = 10}]");
        for (int step = 0; step < 200; ++step)
            QVERIFY(curve.at(step * 0.01).numbers.x < curve.at((step + 1) * 0.01).numbers.x);
        QVERIFY(curve.at(1.01).numbers.x - curve.at(0.99).numbers.x > 0.05); // It does not stop at the middle key.
    }

    void movedKeysStopAtZeroAndReplaceOthers()
    {
        keyframes::Clip clip;
        const FieldKey field = FieldKey::property("p");
        for (const double time : {0.0, 0.1, 0.4})
            clip.setKey({field, time}, time);
        QVERIFY(clip.moveKeys(std::vector<keyframes::KeyId>{{field, 0.1}, {field, 0.4}}, -5)
                == (std::vector<keyframes::KeyId>{{field, 0.0}, {field, 0.3}}));
        VERIFY_CONTAINS(canonicalText(clip), "[\n    { time = 0, value = 0.1 },\n    { time = 0.3, value = 0.4 },\n]");
    }

    void eachModePlays_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("expected"); // The key is down for six ticks.
        const auto row = [](const char* fields, const char* xs) { QTest::newRow(fields) << fields << xs; };
        row("mode: 'play'", "1 2 3 4 4 4 4 4 4 4 4");
        row("mode: 'loop_end'", "1 2 3 4 1 2 3 4 4 4 4");
        row("mode: 'loop_stop'", "1 2 3 4 1 2 2 2 2 2 2");
        row("mode: 'flipper'", "1 2 3 4 4 4 3 2 1 0 0");
        row("mode: 'ping_pong'", "1 2 3 4 3 2 1 0 0 0 0");
        row("mode: 'property', time: n + 3, fps: 60", "3 3 3 3 3 3 3 3 3 3 3");
        row("start: 3, end: 1, fps: 60", "2 1 1 1 1 1 1 1 1 1 1");
        row("speed: 2", "2 4 4 4 4 4 4 4 4 4 4");
        row("weight: 0.5", "5.5 6 6.5 7 7 7 7 7 7 7 7");
        row("blend: 'add'", "11 12 13 14 14 14 14 14 14 14 14");
        row("blend_in: 2 / 60", "5.5 2 3 4 4 4 4 4 4 4 4");
    }

    void eachModePlays()
    {
        QFETCH(QString, fields);
        QFETCH(QString, expected);
        Play play(sceneWith("when Keyboard(key: 'K') -> Animation(clip: 'a.clip', " + fields.toStdString() + ")",
                            "Transform.position = [10, 0, 0]"),
                  {{"a.clip", slide(4, 4)}});
        play.input("1 down K\n7 up K");
        QCOMPARE(trace(play, 11), expected.toStdString());
        QCOMPARE(play.reports(), "");
    }

    void anyKindOfValueIsKeyed()
    {
        Play play(sceneWith("when Always() -> Animation(clip: 'a.clip')"),
                  {{"a.clip", clipOf("Light.color = [{time = 0, value = [0, 0, 0]}, {time = 1, value = [1, 0, 2]}]\n"
                                     "Light.kind = [{time = 0, value = 'sun'}, {time = 0.5, value = 'spot'}]\n"
                                     "properties.n = [{time = 0, value = 0.0}, {time = 1, value = 10.4}]\n"
                                     "uniforms.glow = [{time = 0, value = 0}, {time = 1, value = 1}]\n"
                                     "tags = [{time = 0, value = []}, {time = 0.5, value = ['lit']}]")}});
        play.run(29);
        QCOMPARE(play.object("a").get({"Light", "kind"})->toml(), withQuotes("'sun'"));
        play.run(1);
        QCOMPARE(play.object("a").get({"Light", "kind"})->toml(), withQuotes("'spot'"));
        QCOMPARE(play.object("a").get(FieldKey::bare("tags"))->toml(), withQuotes("['lit']"));
        QVERIFY(near(play.object("a").read<Light>().color, {0.5, 0, 1}));
        QCOMPARE(play.property("a", "n"), "5"s);
        QVERIFY(std::abs(*play.object("a").get(FieldKey::uniform("glow"))->number() - 0.5) < 1e-5);
        QCOMPARE(play.reports(), "");
    }

    void aClipThatIsOverGivesWayToALowerLayerOrLeavesItsFieldsAlone()
    {
        Play play(sceneWith("when Always() -> Animation(clip: 'a.clip')\n"
                            "when Delay(ticks: 1) -> Animation(clip: 'b.clip', layer: 1, blend: 'add')\n"
                            "when Delay(ticks: 7) -> Set(field: 'Transform.position.x', to: 9)"),
                  {{"a.clip", slide(6, 6)}, {"b.clip", slide(20, 2)}});
        QCOMPARE(trace(play, 10), "1 12 23 4 5 6 6 9 9 9"s);
    }

    void theManualsDoorSlidesAndSaysSo()
    {
        Play play(manualExample("keyframes.md", "while E is held.")
                      + sceneWith("when Message(subject: 'ajar') -> Property(name: 'n', add: 1)"),
                  {{"clips/slide.clip", manualExample("keyframes.md", "# clips/slide.clip")}});
        play.input("1 down E\n80 up E");
        play.run(70);
        QVERIFY(near(play.position("door"), {4, 0, 2}));
        QCOMPARE(play.property("door", "open") + play.property("a", "n"), "true1"s);
        play.run(80);
        QVERIFY(near(play.position("door"), {4, 0, 0}));
        QCOMPARE(play.property("door", "open") + play.property("a", "n"), "false2"s);
        QCOMPARE(play.reports(), "");
    }

    void anEditReachesALoopAndABadOneIsPassedOver()
    {
        Play play(sceneWith("when Always() -> Animation(clip: './a.clip', mode: 'loop_end')"),
                  {{"a.clip", slide(4, 4)}});
        QCOMPARE(trace(play, 2), "1 2"s);
        play.game().post(Edit(SetFileText{"a.clip", slide(16, 8)}));
        QCOMPARE(play.position("a").x, 4.0f); // Even before the next tick, as when the game is paused.
        QCOMPARE(trace(play, 7), "6 8 10 12 14 16 2"s);
        play.game().post(Edit(SetFileText{"a.clip", "["}));
        QCOMPARE(trace(play, 2), "4 6"s);
        VERIFY_CONTAINS(play.reports(), "a.clip:1: ");
        play.game().post(Edit(SetFileText{"a.clip", slide(6, 6)}));
        QCOMPARE(play.reports(), "");
    }

    void aSavedGameKnowsWhatAClipAddsTo()
    {
        Play play(sceneWith("when Keyboard(key: 'K') -> Animation(clip: 'a.clip', blend: 'add')\n"
                            "when Keyboard(key: 'S') -> Game(save: 'a')\nwhen Keyboard(key: 'L') -> Game(load: 'a')",
                            "Transform.position = [100, 0, 0]"),
                  {{"a.clip", slide(60, 60)}});
        play.input("1 down K\n2 up K\n20 down S\n100 down L");
        play.run(105);
        QVERIFY(near(play.position("a"), {125, 0, 0}, 1e-3f));
        play.run(60);
        QVERIFY(near(play.position("a"), {160, 0, 0}, 1e-3f));
        QCOMPARE(play.reports(), "");
    }

    void playingAllocatesNothing()
    {
        const auto countWith = [](const std::string& logic) {
            Play play(sceneWith(logic),
                      {{"a.clip", slide(4, 7)
                                      + withQuotes("Light.range = [{time = 0, value = 1}, {time = 0.1, value = 2}]\n"
                                                   "properties.n = [{time = 0, value = 1}, {time = 0.1, value = 9}]\n"
                                                   "name = [{time = 0, value = 'too long to be a short string'}]")}});
            play.run(20);
            const std::size_t before = allocationsSoFar();
            play.run(60);
            return allocationsSoFar() - before;
        };
        QCOMPARE(countWith("when Always() -> Animation(clip: 'a.clip', mode: 'ping_pong')"),
                 countWith("when Always() -> Motion(move: [1, 0, 0])"));
    }
};

QTEST_GUILESS_MAIN(KeyframesTest)
#include "KeyframesTest.moc"
