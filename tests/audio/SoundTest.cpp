#include "audio/Sound.h"
#include "audio/Signals.h"
#include "audio/output/Mixer.h"
#include "core/components/Life.h"
#include "game/Reloaders.h"
#include "support/Play.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

#define COMPARE_WITHIN(actual, expected, tolerance)                                                                    \
    do {                                                                                                               \
        const double measured = (actual);                                                                              \
        QVERIFY2(std::abs(measured - (expected)) <= (tolerance), concat(measured, " is not ", (expected)).c_str());    \
    } while (false)

namespace {

constexpr double silence = 1e-3;
constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

/// Half a second of 480 Hz, in both ears.
const Play::Files& beep()
{
    static const Play::Files files{{"a.wav", encode(tone(480), 0.5, {.channels = 2})}};
    return files;
}

/// An object called `a` with more keys and this logic, in which ' stands for ".
std::string withLogic(std::string logic, std::string_view keys = {})
{
    std::ranges::replace(logic, '\'', '"');
    return concat("[objects.a]\n", keys, "\nlogic = '''\n", logic, "\n'''\n");
}

/// A game whose sound is mixed into memory, in step with its ticks.
class Listening : public Play {
public:
    explicit Listening(const std::string& scene, const Files& files = beep()) : Play(scene, files)
    {
        if (const Result<> opened = mixer().openLoopback(mixRate); !opened)
            qFatal("%s", opened.error().text().c_str());
    }

    audio::Mixer& mixer() { return game().globals().world().service<audio::Mixer>(); }

    /// With no tick.
    Recording record(double seconds)
    {
        Recording recording;
        recording.frames.resize(std::lround(seconds * mixRate));
        mixer().render({&recording.frames[0].x, recording.frames.size() * 2});
        return recording;
    }

    Recording hear(int ticks)
    {
        Recording all;
        for (int i = 0; i < ticks; ++i) {
            run(1);
            std::ranges::copy(record(1.0 / ticksPerSecond).frames, std::back_inserter(all.frames));
        }
        return all;
    }

    /// After two ticks in which changes settle.
    Recording hearSteady(int ticks = 6)
    {
        hear(2);
        return hear(ticks);
    }

    /// For each tick, `#` if its end is heard and `.` if not. A sound that is cut off fades during one more tick.
    std::string chart(int ticks)
    {
        std::string marks;
        for (int i = 0; i < ticks; ++i) {
            Recording tick = hear(1);
            tick.frames.erase(tick.frames.begin(), tick.frames.end() - 200);
            marks += tick.amplitude() > silence ? '#' : '.';
        }
        return marks;
    }
};

/// What a 3D sound with these keys gives a listener at the origin who faces +Y.
Recording heard3d(std::string_view keys, std::string_view others = {})
{
    return Listening(concat("[objects.a]\nSound.file = 'a.wav'\nSound.space = '3d'\n", keys, '\n', others))
        .hearSteady();
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    /// This driver writes to a file, and has been given none: so no test can reach a real device.
    void initTestCase() { qputenv("ALSOFT_DRIVERS", "wave"); }

    void aLoopTakesUpItsFileWhenThatIsSaved()
    {
        Listening game("[objects.a]\nSound.file = 'a.wav'", {});
        const auto save = [&game](const std::string& bytes) {
            game.folder.write("a.wav", bytes);
            game.game().globals().world().service<Reloaders>().sounds();
            return game.hearSteady().amplitude();
        };
        QVERIFY(game.hearSteady().amplitude() < silence);
        VERIFY_CONTAINS(game.reports(), "a.wav: there is no such file");

        COMPARE_WITHIN(save(encode(tone(480, 0.5), 0.5, {.channels = 2})), 0.5, 0.02);
        QCOMPARE(game.reports(), ""s);
        COMPARE_WITHIN(save(encode(tone(480, 0.25), 1.0, {.channels = 2})), 0.25, 0.02);
        COMPARE_WITHIN(save("RIFF"), 0.25, 0.02);
        VERIFY_CONTAINS(game.reports(), "a.wav: warning: ");
    }

    void eachFormatPlays_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("format");
        QTest::addColumn<double>("seconds");
        QTest::newRow("wav") << "été #1/木.wav" << (SF_FORMAT_WAV | SF_FORMAT_PCM_24) << 0.5;
        QTest::newRow("float wav") << "a.wav" << (SF_FORMAT_WAV | SF_FORMAT_FLOAT) << 0.5;
        QTest::newRow("ogg") << "a.ogg" << vorbis << 0.5;
        QTest::newRow("flac") << "a.flac" << flac << 0.5;
        QTest::newRow("mp3") << "a.mp3" << mp3 << 0.5;
        QTest::newRow("streamed wav") << "a.wav" << Encoding().format << 10.5;
        QTest::newRow("streamed ogg") << "a.ogg" << vorbis << 10.5;
        QTest::newRow("streamed flac") << "a.flac" << flac << 10.5;
        QTest::newRow("streamed mp3") << "a.mp3" << mp3 << 10.5;
    }

    /// The game stalls while two seams go by.
    void eachFormatPlays()
    {
        QFETCH(QString, name);
        QFETCH(int, format);
        QFETCH(double, seconds);
        const Signal both = [](double time, int channel) { return tone(channel == 0 ? 480 : 720)(time, 0); };
        Listening game(concat("[objects.a]\nSound.file = '", name.toStdString(), "'"),
                       {{name.toStdString(), encode(both, seconds, {format, 2, 24000})}});
        game.hear(6);
        const Recording heard = game.record(2 * seconds);
        QCOMPARE(game.reports(), ""s);
        COMPARE_WITHIN(heard.amplitude(0), 0.5, 0.03);
        COMPARE_WITHIN(heard.amplitude(1), 0.5, 0.03);
        COMPARE_WITHIN(heard.hertz(0), 480, 0.6);
        COMPARE_WITHIN(heard.hertz(1), 720, 1.1);
        COMPARE_WITHIN(heard.roughness(480), 0, format == vorbis || format == mp3 ? 0.05 : 0.003);
    }

    void volumeAndPitchCanBeTweened()
    {
        Listening game(withLogic("when Delay(ticks: 10) -> Set(field: 'Sound.volume', to: 1.5, seconds: 0.5),"
                                 " Set(field: 'Sound.pitch', to: 12, seconds: 0.5)",
                                 "Sound = {file = 'a.wav', volume = 0.5}"));
        COMPARE_WITHIN(game.hearSteady().amplitude(), 0.25, 0.005);
        game.hear(16);
        const Recording midway = game.hear(2);
        COMPARE_WITHIN(midway.amplitude(), 0.5, 0.03);
        COMPARE_WITHIN(midway.hertz(), 679, 25);
        game.hear(20);
        const Recording after = game.hear(6);
        COMPARE_WITHIN(after.amplitude(), 0.75, 0.01);
        COMPARE_WITHIN(after.hertz(), 960, 2);
    }

    void aComponentSaysWhenItHasEndedAndCanStartAgain()
    {
        Listening game("[objects.a]\nSound = {file = 'a.wav', loop = false, pitch = 24}");
        QCOMPARE(game.chart(7), "#######"s);
        QVERIFY(game.object("a").read<audio::Sound>().playing);
        QCOMPARE(game.chart(3), "..."s);
        QVERIFY(!game.object("a").read<audio::Sound>().playing);
        game.game().post(SetField{"a", {"Sound", "pitch"}, 0.0});
        game.object("a").write<audio::Sound>().playing = true;
        QCOMPARE(game.chart(3), "###"s);
        game.object("a").write<audio::Sound>().playing = false;
        QCOMPARE(game.chart(2), "#."s);
    }

    void modes_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("expected");
        const QString tap = "2 down K\n4 up K";
        const QString hold = "2 down K\n8 up K";
        const QString twice = tap + "\n5 down K\n6 up K";
        QTest::newRow("play") << "" << tap << ".####.........";
        QTest::newRow("play, held") << "" << hold << ".####.........";
        QTest::newRow("play, again") << "" << twice << ".#######......";
        QTest::newRow("play_stop") << ", mode: 'play_stop'" << tap << ".###..........";
        QTest::newRow("loop_stop") << ", mode: 'loop_stop'" << hold << ".#######......";
        QTest::newRow("loop_end") << ", mode: 'loop_end'" << hold << ".########.....";
        QTest::newRow("ping_pong_stop") << ", mode: 'ping_pong_stop'" << "2 down K\n13 up K" << ".############.";
        QTest::newRow("ping_pong_end") << ", mode: 'ping_pong_end'" << tap << ".########.....";
        QTest::newRow("an octave down") << ", pitch: -12" << tap << ".########.....";
    }

    /// The sound lasts four ticks.
    void modes()
    {
        QFETCH(QString, fields);
        QFETCH(QString, input);
        QFETCH(QString, expected);
        Listening game(withLogic("when Keyboard(key: 'K') -> Sound(file: 'a.wav'" + fields.toStdString() + ")"),
                       {{"a.wav", encode(tone(480), 4.0 / 60)}});
        game.input(input.toStdString());
        QCOMPARE(game.chart(14), expected.toStdString());
        QCOMPARE(game.reports(), ""s);
    }

    void pulsesRestartNothingUnlessTheyOverlap()
    {
        const Play::Files files{{"a.wav", encode(ramp(1), 1, {.channels = 2})}};
        Listening single(withLogic("when Always(pulse: true) -> Sound(file: 'a.wav')"), files);
        COMPARE_WITHIN(single.hear(30).last(), 0.5, 0.005);
        Listening many(withLogic("when Always(pulse: true, skip: 14) -> Sound(file: 'a.wav', overlap: true)"), files);
        COMPARE_WITHIN(many.hear(30).last(), 0.5 + 0.3, 0.005);
    }

    void pingPongRunsBackAndStreamsFinishTheirLap_data()
    {
        QTest::addColumn<double>("seconds");
        QTest::newRow("in memory") << 2.0;
        QTest::newRow("streamed") << 12.0;
    }

    void pingPongRunsBackAndStreamsFinishTheirLap()
    {
        QFETCH(double, seconds);
        const Signal leftOnly = [=](double time, int channel) { return channel == 0 ? ramp(seconds)(time, 0) : 0; };
        Listening game(withLogic("when Delay(duration: 2) -> Sound(file: 'a.flac', mode: 'ping_pong_end')"),
                       {{"a.flac", encode(leftOnly, seconds, {flac, 2, 8000})}});
        game.run(1);
        COMPARE_WITHIN(game.record(0.75 * seconds).last(), 0.7, 0.005);
        const Recording turning = game.record(0.5 * seconds);
        COMPARE_WITHIN(turning.last(), 0.7, 0.005);
        COMPARE_WITHIN(turning.amplitude(1), 0, silence);
        COMPARE_WITHIN(game.record(0.625 * seconds).last(), 0.2, 0.005);
        game.run(3); // The negative event comes when a stream has its next lap decoded already.
        COMPARE_WITHIN(game.record(0.0625 * seconds).last(), 0.15, 0.005);
        game.record(0.0625 * seconds + 0.01);
        COMPARE_WITHIN(game.record(0.5).amplitude(), 0, silence);
    }

    void directionFollowsTheCameraOrTheListener()
    {
        const char* onTheRight = "Transform.position = [3, 0, 0]";
        const char* turnedCamera = "[objects.eye]\nCamera = {}\nTransform.rotation = [90, 0, 180]\n";
        const char* listener = "[objects.ear]\nTransform.position = [6, 0, 0]\nListener.turn_with_camera = ";
        const auto isRight = [](const Recording& heard) { return heard.amplitude(1) > 3 * heard.amplitude(0); };
        const auto isLeft = [](const Recording& heard) { return heard.amplitude(0) > 3 * heard.amplitude(1); };
        QVERIFY(isRight(heard3d(onTheRight)));
        QVERIFY(isLeft(heard3d(onTheRight, turnedCamera)));
        QVERIFY(isRight(heard3d(onTheRight, concat(turnedCamera, listener, "true"))));
        QVERIFY(isLeft(heard3d(onTheRight, concat(turnedCamera, listener, "false"))));
        const Recording ahead = heard3d("Transform.position = [0, 3, 0]");
        COMPARE_WITHIN(ahead.amplitude(0), ahead.amplitude(1), 0.005);
    }

    void distanceAndConeLowerTheLevel_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<double>("share");
        const QString cone = "Transform.position = [0, 4, 0]\nSound.cone_inner = 60\nSound.cone_outer = 300\n"
                             "Sound.cone_volume = 0.2\nTransform.rotation = ";
        QTest::newRow("at the near distance") << "Transform.position = [0, 5, 0]" << 1.0;
        QTest::newRow("farther") << "Transform.position = [0, 10, 0]\nSound.far = 25" << 0.375;
        QTest::newRow("out of range") << "Transform.position = [0, 26, 0]\nSound.far = 25" << 0.0;
        QTest::newRow("facing") << cone + "[-90, 0, 0]" << 1.0;
        QTest::newRow("sideways") << cone + "[0, 0, 0]" << 0.6;
        QTest::newRow("turned away") << cone + "[90, 0, 0]" << 0.2;
        QTest::newRow("too far for floats") << "Transform.position = [3e38, 3e38, 0]" << 0.0;
    }

    void distanceAndConeLowerTheLevel()
    {
        QFETCH(QString, keys);
        QFETCH(double, share);
        const double full = heard3d("Transform.position = [0, 1, 0]").amplitude();
        QVERIFY(full > 0.2);
        COMPARE_WITHIN(heard3d(keys.toStdString()).amplitude() / full, share, 0.01);
    }

    void movementBendsThePitch()
    {
        const std::string moving = "Transform.position = [0, 20, 0]\nlogic = 'when Always() -> Motion(move: [0, ";
        COMPARE_WITHIN(heard3d(moving + "-34.3, 0])'").hertz(), 480 / 0.9, 2);
        COMPARE_WITHIN(heard3d(moving + "34.3, 0])'").hertz(), 480 / 1.1, 2);
        COMPARE_WITHIN(heard3d(moving + "34.3, 0])'\nSound.doppler = 0").hertz(), 480, 2);
    }

    void busesScaleAndFade()
    {
        Listening game(withLogic("when Delay(ticks: 10) -> Volume(bus: 'effects', to: 0), Volume(to: 0.5)\n"
                                 "when Delay(ticks: 20) -> Volume(bus: 'radio', to: 0, seconds: 1)",
                                 "Sound = {file = 'a.wav', bus = 'radio'}"));
        COMPARE_WITHIN(game.hearSteady(8).amplitude(), 0.5, 0.005);
        COMPARE_WITHIN(game.hearSteady(8).amplitude(), 0.25, 0.005);
        game.hear(29);
        COMPARE_WITHIN(game.hear(1).amplitude(), 0.125, 0.005);
        game.hear(30);
        COMPARE_WITHIN(game.hear(1).amplitude(), 0, silence);
    }

    void theProjectsVolumeScalesEverything()
    {
        Play::Files files = beep();
        files["project.kiln"] = "volume = 0.5";
        Listening game(withLogic("", "Sound.file = 'a.wav'"), files);
        COMPARE_WITHIN(game.hearSteady(8).amplitude(), 0.25, 0.005);
    }

    void aFadeKeepsItsPaceWithSeveralScenesAndNoTimeScale()
    {
        Play::Files files = beep();
        files["menu.scene"] = "[objects.m]";
        Listening game(withLogic("when Always() -> Scene(overlay: 'menu.scene'), Scene(time_scale: 0),"
                                 " Volume(to: 0, seconds: 1)",
                                 "Sound.file = 'a.wav'"),
                       files);
        game.hear(29);
        const Recording midway = game.hear(1);
        COMPARE_WITHIN(midway.amplitude(), 0.25, 0.015);
        COMPARE_WITHIN(midway.hertz(), 480, 2);
        QCOMPARE(game.reports(), ""s);
    }

    void musicOnAPersistentObjectGoesOnIntoTheNextScene()
    {
        const Signal rightOnly = [](double, int channel) { return 0.1 * channel; };
        Listening game(withLogic("when Delay(ticks: 10) -> Scene(change: 'next.scene')", "Sound.file = 'right.wav'")
                           + "[objects.music]\nLife.persistent = true\nSound = {file = 'ramp.wav', bus = 'music'}",
                       {{"ramp.wav", encode(ramp(1), 1, {.channels = 2})},
                        {"right.wav", encode(rightOnly, 0.1, {.channels = 2})},
                        {"next.scene", "[objects.b]"}});
        const glm::vec2 before = game.hear(5).frames.back();
        COMPARE_WITHIN(before.y - before.x, 0.1, 0.005);
        const glm::vec2 after = game.hear(25).frames.back();
        QVERIFY(game.object("b"));
        COMPARE_WITHIN(after.x, 0.5, 0.005);
        COMPARE_WITHIN(after.y, 0.5, 0.005);
    }

    void aPauseMenuSilencesTheGameButNotTheClicks()
    {
        const std::string click = "Sound(file: 'click.wav'), ";
        Play::Files files = beep();
        files["click.wav"] = encode(tone(480), 2.0 / 60);
        files["menu.scene"] = withLogic("when Delay(ticks: 4) -> " + click + "Scene(remove: 'menu.scene')");
        Listening game(
            withLogic("when Delay(ticks: 2) -> " + click + "Scene(overlay: 'menu.scene'), Scene(suspend: 'main')",
                      "Sound.file = 'a.wav'"),
            files);
        QCOMPARE(game.chart(12), "####...##..."s);
        QCOMPARE(game.reports(), ""s);
    }

    void whatOutlivesItsObject_data()
    {
        QTest::addColumn<QString>("logic");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("ticks");
        const QString play = "when Always() -> Sound(file: 'a.wav'";
        const QString endLater = "\nwhen Delay(ticks: 5) -> EndObject()";
        QTest::newRow("a coin") << play + "), EndObject()" << "" << 30;
        QTest::newRow("a 3D coin") << play + ", space: '3d'), EndObject()" << "" << 30;
        QTest::newRow("a coin that sleeps") << play + "), Sleep()" << "" << 30;
        QTest::newRow("last words") << "when Lifecycle(on: 'destroyed') -> Sound(file: 'a.wav')\n"
                                       "when Always() -> EndObject()"
                                    << "" << 30;
        QTest::newRow("a component") << "when Always() -> EndObject()" << "Sound = {file = 'a.wav', loop = false}"
                                     << 30;
        QTest::newRow("a loop") << play + ", mode: 'loop_end')" + endLater << "" << 6;
        QTest::newRow("a looping component") << endLater << "Sound.file = 'a.wav'" << 6;
        QTest::newRow("music") << play + ", bus: 'music')" + endLater << "" << 6;
    }

    void whatOutlivesItsObject()
    {
        QFETCH(QString, logic);
        QFETCH(QString, keys);
        QFETCH(int, ticks);
        Listening game(withLogic(logic.toStdString(), keys.toStdString()));
        QCOMPARE(game.chart(35), std::string(ticks, '#') + std::string(35 - ticks, '.'));
    }

    void sleepAndSuspensionPause_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<double>("seconds");
        const QString actuator = withLogic("when Always() -> Sound(file: 'a.wav', mode: 'loop_stop')").c_str();
        QTest::newRow("component") << "[objects.a]\nSound.file = 'a.wav'" << 2.0;
        QTest::newRow("actuator") << actuator << 2.0;
        QTest::newRow("stream") << actuator << 10.5;
    }

    void sleepAndSuspensionPause()
    {
        QFETCH(QString, scene);
        QFETCH(double, seconds);
        Listening game(scene.toStdString(), {{"a.wav", encode(ramp(seconds), seconds, {.channels = 2, .rate = 8000})}});
        const auto levelAfter = [&](int ticks) { return ramp(seconds)(ticks / 60.0, 0); };
        game.hear(30);
        game.object("a").write<Life>().asleep = true;
        QCOMPARE(game.chart(30), std::string(30, '.'));
        game.object("a").write<Life>().asleep = false;
        COMPARE_WITHIN(game.hear(30).last(), levelAfter(60), 0.008);

        game.game().setPaused(true);
        COMPARE_WITHIN(game.record(1).last(), 0, silence);
        game.game().setPaused(false);
        COMPARE_WITHIN(game.hear(30).last(), levelAfter(90), 0.008);
    }

    void aSoundThatBeganWithAPauseIsHeardToItsEnd_data()
    {
        QTest::addColumn<int>("ticksBefore");
        QTest::addColumn<double>("level");
        QTest::newRow("as a message opens a menu") << 2 << 0.5;
        QTest::newRow("earlier") << 3 << 0.0;
    }

    void aSoundThatBeganWithAPauseIsHeardToItsEnd()
    {
        QFETCH(int, ticksBefore);
        QFETCH(double, level);
        const Signal steady = [](double, int) { return 0.5; };
        Listening game(withLogic("when Always() -> Sound(file: 'a.wav')"),
                       {{"a.wav", encode(steady, 1, {.channels = 2})}});
        game.hear(ticksBefore);
        game.game().setPaused(true);
        COMPARE_WITHIN(game.record(0.5).last(), level, 0.008);
    }

    void theQuietestVoicesWaitAndComeInOnTime()
    {
        std::string scene = "[objects.quiet]\nSound = {file = 'ramp.wav', volume = 0.5}\n";
        for (std::size_t i = 0; i < audio::Mixer::maxChannels; ++i)
            scene += concat("[objects.loud", i, "]\nSound.file = 'right.wav'\n");
        const Signal rightOnly = [](double, int channel) { return 0.01 * channel; };
        Listening game(scene, {{"ramp.wav", encode(ramp(1), 1, {.channels = 2})},
                               {"right.wav", encode(rightOnly, 0.1, {.channels = 2})}});
        const Recording crowded = game.hear(20);
        COMPARE_WITHIN(crowded.amplitude(0), 0, silence);
        COMPARE_WITHIN(crowded.frames.back().y, 0.64, 0.005);
        game.object("loud7").write<audio::Sound>().playing = false;
        COMPARE_WITHIN(game.hear(10).last(), 0.5 * 0.5, 0.005);
    }

    void logicSeesTheSameWithAndWithoutADevice()
    {
        const std::string scene = withLogic("property n = 0\nactuator beep = Sound(file: 'a.wav')\n"
                                            "when Always() -> beep\n"
                                            "when Actuator(name: 'beep', pulse: true) -> Property(name: 'n', add: 1)");
        Play headless(scene, beep());
        headless.run(40);
        QCOMPARE(headless.property("a", "n"), "30"s);
        QVERIFY(!headless.game().globals().world().service<audio::Mixer>().isOpen());

        Listening slow(scene);
        slow.run(2);
        slow.record(3);
        QCOMPARE(slow.chart(38), std::string(38, '.')); // The device has played it, and does not play it again.
        QCOMPARE(slow.property("a", "n"), "30"s);
    }

    void aDeviceIsSoughtOnlyForSoundsAndMayBeMissing()
    {
        const TempFolder folder;
        folder.write("a.wav", beep().at("a.wav"));
        std::string said;
        Diagnostics diagnostics([&](const Diagnostic& each) { said += each.text(); });
        ImportProcess importer;
        Game game({ProjectFiles(folder.path()), sceneFrom("[objects.a]\nSound.loop = false")}, importer, diagnostics,
                  {.usesDevices = true});
        game.tick();
        QCOMPARE(said, ""s);
        game.post(SetField{"a", {"Sound", "file"}, "a.wav"});
        for (int i = 0; i < 30; ++i)
            game.tick();
        QCOMPARE(said, "no sound device could be opened, so the game is silent"s);
        QVERIFY(diagnostics.all().empty());
        QVERIFY(!game.world().find("a").read<audio::Sound>().playing);
    }

    void aBadFileIsOneWarningBeforeAnyTick_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("reason");
        QTest::newRow("missing") << "none.wav" << "there is no such file";
        QTest::newRow("text") << "text.ogg" << "it is damaged, or is not";
        QTest::newRow("empty") << "empty.wav" << "it has no sound in it";
        QTest::newRow("cut") << "short.flac" << "cut short";
        QTest::newRow("cut stream") << "long.flac" << "cut short";
    }

    void aBadFileIsOneWarningBeforeAnyTick()
    {
        QFETCH(QString, file);
        QFETCH(QString, reason);
        const auto half = [](const std::string& bytes) { return bytes.substr(0, bytes.size() / 2); };
        const Play::Files files{{"text.ogg", "This is no sound at all."},
                                {"empty.wav", encode(tone(480), 0)},
                                {"short.flac", half(encode(tone(480), 1, {flac}))},
                                {"long.flac", half(encode(tone(480), 11, {flac, 1, 8000}))}};
        const std::string name = file.toStdString();
        for (const std::string& scene : {concat("[objects.a]\nSound.file = '", name, "'"),
                                         withLogic(concat("when Always(pulse: true) -> Sound(file: '", name, "')"))}) {
            Listening game(scene, files);
            VERIFY_CONTAINS(game.reports(), name);
            VERIFY_CONTAINS(game.reports(), reason.toStdString());
            QCOMPARE(game.chart(3), "..."s);
            QCOMPARE(game.diagnostics.all().size(), 1U);
            QVERIFY(!game.diagnostics.hasErrors());
        }
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "SoundTest.moc"
