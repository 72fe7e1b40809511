#include "core/components/Transform.h"
#include "core/files/FileWatch.h"
#include "core/formats/InlineCodec.h"
#include "game/debug/DebuggedGame.h"

#include <set>

using namespace kiln;
using namespace kiln::test;

namespace {

const Play::Files files{
    {"ball.prefab", "[objects.ball]\nname = \"Ball\"\nMesh.primitive = \"sphere\"\nBody.kind = \"dynamic\"\n"
                    "[objects.tip]\nparent = \"ball\"\nTransform.position = [0, 0, 1]\n"},
    {"dice.py", "import os, random\ncalls = 0\n"
                "def roll(c):\n    global calls\n    calls += 1\n    c.owner['sum'] += calls + random.randint(1, 6)\n"
                "def peek(c):\n    c.owner['sum'] = int.from_bytes(os.urandom(4), 'big')\n"}};

/// Physics, spawning, ending, sleep, random numbers, input and a script with state of its own.
std::string busyScene()
{
    return objectWith("floor", "", "Mesh.primitive = \"cube\"\nBody.kind = \"static\"\nTransform.scale = [40, 40, 1]")
           + objectWith("tap",
                        "property sum = 0\n"
                        "when Always(pulse: true, skip: 20) -> AddObject(prefab: \"ball.prefab\", life: 3)\n"
                        "when Keyboard(key: \"K\") -> Motion(move: [0.3, 0.1, 0])\n"
                        "when Random(pulse: true) run Python(function: \"dice.roll\")",
                        "Transform.position = [0, 0, 5]")
           + objectWith("moth", "when Delay(ticks: 100) -> Parent(to: \"Tap\")\nwhen Delay(ticks: 150) -> Sleep()")
           + objectWith("fly", "when Delay(ticks: 200) -> EndObject()");
}

constexpr const char* keys = "30 down K\n90 up K\n2000 down K\n2100 up K\n3900 down K\n";

/// All that a listener is meant to know of a World.
std::string pictureOf(World& world)
{
    std::set<std::string> lines;
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        const Object object = world.at(slot);
        const glm::ivec3 place = glm::round(worldPosition(object) * 100.0f);
        lines.insert(concat(object.id(), " in ", object.parent() ? object.parent().id() : ObjectId(), ' ', place.x, ' ',
                            place.y, ' ', place.z, world.isAsleep(slot) ? " asleep" : ""));
    }
    return join(StringList(lines.begin(), lines.end()), "\n");
}

/// Of the quickest of many ticks. A profile is of real time, so any row can top a tick in which the process is held up.
std::vector<ProfileRow> profileOf(const std::string& culprit)
{
    std::string scene = busyScene() + culprit;
    DebuggedGame play(scene, {files.begin(), files.end()});
    play.folder.write("slow.py", "def think():\n    sum(range(400_000))\n");
    play.runTo(10);
    Profiler::start();
    play.debugger->takeProfile(1);
    std::map<std::int64_t, std::vector<ProfileRow>> byDuration;
    for (std::uint64_t tick = 11; tick <= 50; ++tick) {
        const std::int64_t start = Profiler::nowNanoseconds();
        play.runTo(tick);
        const std::int64_t duration = Profiler::nowNanoseconds() - start;
        byDuration[duration] = play.debugger->takeProfile(1);
    }
    Profiler::stop();
    return byDuration.begin()->second;
}

ProfileRow topOf(const std::vector<ProfileRow>& rows, const std::string& group = {})
{
    const auto found = std::ranges::find_if(
        rows, [&group](const ProfileRow& row) { return group.empty() ? row.isCode() : row.group == group; });
    return found == rows.end() ? ProfileRow() : *found;
}

} // namespace

class RewindTest : public QObject {
    Q_OBJECT

private slots:
    void tracingChangesNothing()
    {
        std::string plainState;
        {
            Play plain(busyScene(), files, 7);
            plain.input(keys);
            plain.run(400);
            QCOMPARE(plain.reports(), "");
            plainState = stateReport(plain.game(), {});
        }
        DebuggedGame traced(busyScene(), files);
        traced.runTo(400, keys);
        QCOMPARE(traced.state(), plainState);
    }

    void playingOnWithTheSameInputReachesTheSameState()
    {
        DebuggedGame play(busyScene(), files);
        play.runTo(200, keys);
        const std::string early = play.state();
        play.runTo(4000, keys);
        const std::string late = play.state();

        play.debugger->rewind(200);
        QCOMPARE(play.state(), early);
        play.debugger->rewind(4000);
        QCOMPARE(play.state(), late);
        play.debugger->rewind(200);
        QCOMPARE(play.debugger->ask({{"ask", "state"}})["differs"].get<int>(), 0);
        play.runTo(4000, keys);
        QCOMPARE(play.state(), late);
    }

    void aChangeAfterARewindMakesAnotherFutureThatCanBeRewoundToo()
    {
        DebuggedGame play(
            objectWith("hero", "property n = 0\nwhen Always(pulse: true) -> Property(name: \"n\", add: 1)"));
        const auto count = [&play] { return play.game().world().find("hero").get(FieldKey::property("n"))->toml(); };
        play.runTo(100);
        play.debugger->rewind(40);
        play.debugger->playOn();
        play.game().post(Edit(SetField{"hero", FieldKey::bare("logic"),
                                       "property n = 0\nwhen Always(pulse: true) -> Property(name: \"n\", add: 10)"}));
        play.runTo(50);
        QCOMPARE(count(), "140");
        play.debugger->rewind(45);
        QCOMPARE(count(), "90");
        QCOMPARE(play.debugger->ask({{"ask", "state"}})["last"].get<int>(), 50);
    }

    void aLogicSetThatIsEditedOrSavedInPlayTakesEffect()
    {
        const auto adding = [](int step) {
            return concat("property n = 0\nwhen Always(pulse: true) -> Property(name: \"n\", add: ", step, ")\n");
        };
        DebuggedGame play(objectWith("hero", "", "logic_sets = [\"count.logic\"]"), {{"count.logic", adding(1)}});
        const auto count = [&play] { return play.game().world().find("hero").get(FieldKey::property("n"))->toml(); };
        play.game().document().files().watch().start();
        play.runTo(2);
        play.game().post(Edit(SetFileText{"count.logic", adding(10)}));
        play.runTo(4);
        QCOMPARE(count(), "22");
        play.debugger->rewind(3);
        QCOMPARE(count(), "12");

        const auto hasErrorsNow = [&play] {
            play.debugger->playthrough().pickUpSavedFiles();
            return play.diagnostics.hasErrors();
        };
        play.folder.write("count.logic", "when when");
        QTRY_VERIFY_WITH_TIMEOUT(hasErrorsNow(), 60'000);
        play.runTo(4);
        QCOMPARE(count(), "22");
        VERIFY_CONTAINS(reported(play.diagnostics), "count.logic:1");
        play.folder.write("count.logic", adding(100));
        QTRY_VERIFY_WITH_TIMEOUT(!hasErrorsNow(), 60'000);
        play.runTo(5);
        QCOMPARE(count(), "122");
    }

    void aKeyThatWasHeldThenIsNotHeldNow()
    {
        DebuggedGame play(objectWith("hero", "when Keyboard(key: \"K\") -> Motion(move: [60, 0, 0])"));
        play.runTo(50, "1 down K\n40 up K");
        play.debugger->rewind(10);
        play.runTo(50);
        QCOMPARE(qRound(worldPosition(play.game().world().find("hero")).x), 10);
    }

    void playingOnFromAMenusPauseEndsThatPause()
    {
        DebuggedGame play(objectWith("hero", ""));
        play.runTo(50, "10 game pause\n40 game resume");
        play.debugger->rewind(20);
        QVERIFY(play.game().isHeld());
        play.runTo(21);
        QVERIFY(!play.game().isHeld());
    }

    void aScriptThatLooksOutsideIsFoundOut()
    {
        DebuggedGame play(
            objectWith("spy", "property sum = 0\nwhen Delay(ticks: 20) run Python(function: \"dice.peek\")"), files);
        play.runTo(60);
        play.debugger->rewind(50);
        QCOMPARE(play.debugger->ask({{"ask", "state"}})["differs"].get<int>(), 30);
    }

    void aFeedKeepsAnotherWorldTheSameThroughRewinds()
    {
        DebuggedGame play(busyScene(), files);
        const Scene scene = play.game().document().scene();
        SceneInstance mirror(scene);
        for (const std::uint64_t tick : {5, 70, 120, 180, 230, 400, 160, 0, 210, 90}) {
            if (tick > play.game().ticks())
                play.runTo(tick, keys);
            else
                play.debugger->rewind(tick);
            const nlohmann::json answer = play.debugger->ask({{"ask", "world"}});
            for (const nlohmann::json& each : answer["news"])
                ObjectNews{each["kind"], each.value("id", ""), each.value("parent", ""), each["asleep"],
                           *decodeRecord(each.value("values", ""))}
                    .applyTo(mirror.world());
            QCOMPARE(pictureOf(mirror.world()), pictureOf(play.game().world()));
        }
        QVERIFY(play.debugger->ask({{"ask", "world"}})["news"].empty());
    }

    void aFeedTellsOfEveryObjectInTurn()
    {
        World world;
        for (int index = 0; index < 10; ++index)
            world.create(concat(index));
        WorldFeed feed;
        feed.follow(world);
        std::set<std::string> told;
        for (int round = 0; round < 4; ++round) {
            for (Slot slot = 0; slot < world.slotCount(); ++slot)
                world.at(slot).write<Transform>().position.x += 1;
            const std::vector<ObjectNews> news = feed.take(3);
            QCOMPARE(news.size(), 3U);
            for (const ObjectNews& each : news)
                told.insert(each.id.text());
        }
        QCOMPARE(told.size(), 10U);
    }

    void aSlowBrickTopsTheProfile()
    {
        std::string crowd;
        for (int index = 0; index < 3000; ++index)
            crowd += concat("[objects.o", index, "]\ntags = [\"crowd\"]\n");
        std::string test = "0";
        for (int term = 0; term < 100; ++term)
            test += " + distance(nearest(\"crowd\"))";
        const std::vector<ProfileRow> rows =
            profileOf(crowd + objectWith("snail", "\nsensor slow = " + test + " < 0\nwhen slow -> EndObject()"));
        VERIFY_CONTAINS(topOf(rows).name, "slow");
        QCOMPARE(topOf(rows).object.text(), "snail");
        QCOMPARE(topOf(rows).place.line, 2);
        QCOMPARE(topOf(rows, "Object").name, "Snail");
    }

    void aSlowModuleTopsTheProfile()
    {
        const std::vector<ProfileRow> rows =
            profileOf(objectWith("snail", "when Always(pulse: true) run Python(function: \"slow.think\")"));
        QCOMPARE(topOf(rows).group, "Module");
        QCOMPARE(topOf(rows).name, "slow.think");
        QCOMPARE(topOf(rows).place.file, "slow.py");
    }
};

QTEST_GUILESS_MAIN(RewindTest)
#include "RewindTest.moc"
