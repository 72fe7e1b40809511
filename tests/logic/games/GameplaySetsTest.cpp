#include "core/components/Mesh.h"
#include "logic/CheckLogic.h"
#include "logic/LogicSummary.h"
#include "support/Play.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// A cube with a body of `kind`, unless that is empty, and some sets of the library.
std::string thing(const std::string& id, glm::vec3 position, const std::string& kind, const StringList& sets,
                  const std::string& keys = {})
{
    StringList paths;
    for (const std::string& set : sets)
        paths.push_back(concat("kiln:", set, ".logic"));
    return concat("[objects.", id, "]\nname = \"", id,
                  "\"\nMesh.primitive = \"cube\"\nTransform.position = ", Value(position).toml(),
                  "\nlogic_sets = ", Value(paths).toml(), '\n',
                  kind.empty() ? "" : concat("Body.kind = \"", kind, "\"\n"), keys, '\n');
}

/// A floor from y = -10 to 30, and on it a player whom W and S walk along Y at 6 m/s.
std::string level(const StringList& playerSets = {"health"}, const std::string& playerKeys = {})
{
    return "format = 1\n" + thing("floor", {0, 10, -0.5}, "static", {}, "Transform.scale = [20, 40, 1]")
           + thing("player", {0, 0, 0.5}, "character", playerSets,
                   R"(tags = ["player"]
logic = 'when Always() -> Character(walk: [0, 6 * axis("back", "forward"), 0])'
)" + playerKeys);
}

/// Notes the subject and body of all mail that is sent to all.
const std::string listener = R"([objects.ear]
properties.heard = ""
logic = 'when Message() -> Property(name: "heard", add: hit.subject + "[" + hit.body + "]")'
)";

const std::string wide = "Transform.scale = [4, 0.2, 2]\n";

const Play::Files slime{{"slime.prefab", "format = 1\n[objects.slime]\nname = \"Slime\"\ntags = [\"slimes\"]\n"}};

std::string postman(const std::string& key, const std::string& fields)
{
    return concat("[objects.sender", key, "]\nlogic = 'when Keyboard(key: \"", key, "\") -> Message(", fields, ")'\n");
}

std::vector<Object> named(Play& play, std::string_view name)
{
    std::vector<Object> found;
    World& world = play.game().world();
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        if (world.at(slot).name() == name)
            found.push_back(world.at(slot));
    }
    return found;
}

std::string score(Play& play)
{
    return play.game().globals().get(FieldKey::property("score"))->toml();
}

} // namespace

#define VERIFY_AT(actual, x, y, z)                                                                                     \
    QVERIFY2(glm::distance(actual, glm::vec3(x, y, z)) < 0.1f, Value(actual).toml().c_str())

class GameplaySetsTest : public QObject {
    Q_OBJECT

private slots:
    void areCanonicalAndDocumented()
    {
        installModules();
        const ProjectFiles files(".");
        for (const char* set :
             {"pickup", "health", "damage", "shooter", "spawner", "door", "moving_platform", "checkpoint"}) {
            const std::string text = *files.readText(concat("kiln:", set, ".logic"));
            QCOMPARE(*formatLogic(text, {}), text);
            const LogicSummary summary = LogicSummary::of(text);
            QVERIFY2(!summary.doc.empty() && !summary.parameters.empty(), set);
            for (const LogicSummary::Parameter& parameter : summary.parameters)
                QVERIFY2(!parameter.doc.empty(), parameter.name.text().c_str());
        }
    }

    void pickupsScoreHealAndSendMail()
    {
        Play play(
            level({"health"}, "properties = {health = 50, max_health = 100}") + listener
            + thing("coin", {0, 2, 0.5}, "trigger", {"pickup"})
            + thing("gem", {0, 2, 0.5}, "trigger", {"pickup"}, "properties = {points = 10, pickup_message = 'gem'}")
            + thing("kit", {0, 4, 0.5}, "trigger", {"pickup"}, "properties = {points = 0, healing = 70}")
            + thing("other", {0, 4, 0.5}, "trigger", {"pickup"}, "properties.collector = 'dog'"));
        play.input("10 down W\n70 up W");
        play.run(90);
        QCOMPARE(play.reports(), "");
        QCOMPARE(score(play), "11");
        QCOMPARE(play.property("player", "health"), "100");
        QCOMPARE(play.property("ear", "heard"), "\"gem[]\"");
        QVERIFY(!play.object("coin") && !play.object("kit") && play.object("other"));
    }

    void aParameterThatIsResetInPlayHasItsDefault()
    {
        Play play(level() + thing("coin", {0, 2, 0.5}, "trigger", {"pickup"}, "properties.points = 50"));
        play.input("5 down W");
        play.run(2);
        play.game().post(Edit(SetField{"coin", FieldKey::property("points"), std::nullopt}));
        play.run(40);
        QCOMPARE(score(play), "1");
        QCOMPARE(play.reports(), "");
    }

    void aPickupComesBack()
    {
        Play play(level() + thing("coin", {0, 2, 0.5}, "trigger", {"pickup"}, "properties.pickup_return = 1"));
        play.input("1 down W\n45 up W\n100 down S\n150 up S");
        play.run(50);
        QVERIFY(score(play) == "1" && !play.object("coin").read<Mesh>().visible);
        play.run(45);
        QVERIFY(score(play) == "1" && play.object("coin").read<Mesh>().visible);
        play.run(60);
        QCOMPARE(score(play), "2");
        QCOMPARE(play.reports(), "");
    }

    void damageRepeatsUntilDeath()
    {
        Play play(level({"health"}, "properties.bounty = 7") + listener
                  + thing("lava", {0, 2, 0}, "trigger", {"damage"}, "Transform.scale = [2, 2, 1]"));
        play.input("1 down W\n20 up W");
        std::vector<std::uint64_t> hits;
        for (std::string health = "100"; play.game().ticks() < 200 && play.object("player"); play.run(1)) {
            if (std::exchange(health, play.property("player", "health")) != play.property("player", "health"))
                hits.push_back(play.game().ticks());
        }
        play.run(1);
        QCOMPARE(hits.size(), 4U);
        QCOMPARE(hits.back() - hits.front(), 90U);
        QCOMPARE(play.property("ear", "heard"), "\"died[player]\"");
        QCOMPARE(score(play), "7");
        QCOMPARE(play.reports(), "");
    }

    void hitsAddUpUnlessThereIsMercy()
    {
        const std::string hits = postman("A", R"(subject: "damage", body: 10, target: object("player"))")
                                 + postman("B", R"(subject: "damage", body: 1, target: object("player"))");
        const char* input = "2 down A\n2 down B\n3 up A\n10 down A\n11 up A\n40 down A";
        for (const auto& [mercy, left] : {std::pair("0", "69"), std::pair("0.5", "79")}) {
            Play play(level({"health"}, concat("properties.mercy_time = ", mercy)) + hits);
            play.input(input);
            play.run(45);
            QCOMPARE(play.property("player", "health"), left);
        }
    }

    void aFallCostsALifeAndLeadsToTheLastCheckpoint()
    {
        Play play(level({"health"}, "properties = {lives = 2, lowest_z = -3, death_ends = false}") + listener
                  + thing("first", {0, 10, 0.5}, "trigger", {"checkpoint"})
                  + thing("second", {0.5, 25, 0.5}, "trigger", {"checkpoint"}));
        play.input("1 down W\n330 up W\n500 down W");
        play.run(150);
        QCOMPARE(play.property("first", "reached"), "true");
        play.run(340);
        QCOMPARE(play.property("first", "reached") + play.property("second", "reached"), "falsetrue");
        QCOMPARE(play.property("player", "lives") + ' ' + play.property("player", "health"), "1 100");
        VERIFY_AT(play.position("player"), 0.5, 25, 0.5);
        play.run(200);
        QCOMPARE(play.property("player", "lives") + ' ' + play.property("player", "health"), "0 0");
        QCOMPARE(play.property("ear", "heard"), "\"checkpoint_reached[]checkpoint_reached[]died[player]\"");
        QCOMPARE(play.reports(), "");
    }

    void theLastDeathRestartsTheScene()
    {
        Play play(level({"health"}, "properties.death_restarts = true")
                  + thing("coin", {0, 2, 0.5}, "trigger", {"pickup"})
                  + thing("spikes", {0, 5, 0}, "trigger", {"damage"}, "properties.damage = 100"));
        play.input("1 down W\n48 up W");
        play.run(35);
        QVERIFY(!play.object("coin"));
        play.run(60);
        QVERIFY(play.object("coin"));
        QCOMPARE(play.property("player", "health"), "100");
        QCOMPARE(play.reports(), "");
    }

    void bulletsPassCoinsAndKillOnlyWhatTheyHit()
    {
        const auto crate = [](const char* id, float y) {
            std::string text = thing(id, {0, y, 0.5}, "static", {"health"}, "properties = {health = 50, bounty = 3}");
            return text.replace(text.find(concat('"', id, '"')), 3, "\"Crate\"");
        };
        Play play(level({"health", "shooter"}, "properties.ammo = 3")
                  + thing("coin", {0, 3, 0.5}, "trigger", {"pickup"}) + crate("a", 6) + crate("b", 9));
        play.input("10 down MouseLeft");
        play.run(24);
        QCOMPARE(play.property("player", "ammo"), "2");
        play.run(1);
        QCOMPARE(play.property("player", "ammo"), "1");
        play.run(75);
        QCOMPARE(play.reports(), "");
        QVERIFY(!play.object("a") && play.object("coin") && named(play, "Bullet").empty());
        QCOMPARE(play.property("b", "health"), "25");
        QCOMPARE(play.property("player", "health"), "100");
        QCOMPARE(score(play), "3");
    }

    void aCameraFiresWhereItLooks()
    {
        Play play("format = 1\n"
                  + thing("eye", {0, 0, 2}, "", {"shooter"},
                          "Camera.fov = 60\nTransform.rotation = [90, 0, 90]\nproperties.bullet_life = 1"));
        play.input("1 down MouseLeft\n2 up MouseLeft");
        play.run(30);
        QCOMPARE(named(play, "Bullet").size(), 1U);
        VERIFY_AT(worldPosition(named(play, "Bullet").front()), -11, 0, 2);
        play.run(31);
        QVERIFY(named(play, "Bullet").empty());
        QCOMPARE(play.reports(), "");
    }

    void aTurretHitsAPlayerInRange()
    {
        Play play(level()
                  + thing("turret", {4, 12, 3}, "static", {"shooter"},
                          "Transform.rotation = [0, 0, 40]\n"
                          "properties = {shoots_at = 'player', fire_range = 8, fire_rate = 1, muzzle_distance = 1.2}"));
        play.input("1 down MouseLeft\n60 down W\n120 up W");
        play.run(100);
        QVERIFY(named(play, "Bullet").empty());
        play.run(180);
        QVERIFY(std::stoi(play.property("player", "health")) <= 50);
        QCOMPARE(play.reports(), "");
    }

    void aSpawnerWaitsForMailAndForRoom()
    {
        Play play("format = 1\n" + postman("A", R"(subject: "ambush")") + postman("B", R"(subject: "other")")
                      + thing("nest", {5, 5, 1}, "", {"spawner"},
                              "properties = {spawn_prefab = 'slime.prefab', spawn_interval = 0.25, spawn_count = 3, "
                              "spawn_tag = 'slimes', spawn_limit = 2, spawn_spread = 2, spawn_life = 2, "
                              "spawn_message = 'ambush'}"),
                  slime);
        play.input("2 down B\n18 down A");
        std::string counts;
        for (const int ticks : {19, 1, 14, 1, 100, 10, 15, 200}) {
            play.run(ticks);
            counts += concat(named(play, "Slime").size());
            for (const Object each : named(play, "Slime")) {
                const glm::vec3 off = glm::abs(worldPosition(each) - glm::vec3(5, 5, 1));
                QVERIFY(off.x > 0 && off.x <= 2 && off.y <= 2 && off.z == 0);
            }
        }
        QCOMPARE(counts, "01122210");
        QCOMPARE(play.reports(), "");
    }

    void aDoorLetsThePlayerThroughAndCloses()
    {
        Play play(level() + thing("door", {0, 5, 1}, "kinematic", {"door"}, wide));
        play.input("1 down W\n150 up W");
        play.run(20);
        VERIFY_AT(play.position("door"), 0, 5, 1);
        play.run(50);
        VERIFY_AT(play.position("door"), 0, 5, 3.5);
        play.run(130);
        QVERIFY(play.position("player").y > 12);
        VERIFY_AT(play.position("door"), 0, 5, 1);
        QCOMPARE(play.reports(), "");
    }

    void aLockedDoorNeedsItsKeyAndItsScore()
    {
        Play play(level()
                  + thing("door", {0, 3, 1}, "kinematic", {"door"},
                          wide + "properties = {door_key = 'red', door_score = 2, door_closes = false}")
                  + thing("key", {0, -3, 0.5}, "trigger", {"pickup"}, "properties.pickup_message = 'red'")
                  + thing("coin", {0, -8, 0.5}, "trigger", {"pickup"}));
        play.input(
            "1 down W\n60 up W\n60 down S\n115 up S\n115 down W\n220 up W\n220 down S\n325 up S\n325 down W\n560 up W");
        play.run(220);
        QVERIFY(!play.object("key") && play.object("coin"));
        QVERIFY(play.position("player").y > 2 && play.position("player").y < 3);
        play.run(400);
        QVERIFY(play.position("player").y > 10);
        QCOMPARE(play.property("door", "open"), "true");
        QCOMPARE(play.reports(), "");
    }

    void aDoorSlidesAndSwingsByMail()
    {
        Play play(level() + postman("O", R"(subject: "open")") + postman("C", R"(subject: "close", to: "door")")
                  + postman("K", R"(subject: "lever")")
                  + thing("gate", {0, 9, 1}, "kinematic", {"door"}, "properties = {opener = '', door_key = 'lever'}")
                  + thing("door", {0, 1.5, 1}, "kinematic", {"door"},
                          "Transform.rotation = [0, 0, 180]\n"
                          "properties = {opener = '', door_rise = 0, door_slide = 3, door_swing = 90}"));
        play.input("5 down K\n60 down O\n120 down C");
        play.run(59);
        VERIFY_AT(play.position("gate"), 0, 9, 3.5);
        VERIFY_AT(play.position("door"), 0, 1.5, 1);
        play.run(60);
        VERIFY_AT(play.position("door"), -3, 1.5, 1);
        VERIFY_AT(worldRotation(play.object("door")) * glm::vec3(1, 0, 0), 0, -1, 0);
        play.run(60);
        VERIFY_AT(play.position("door"), 0, 1.5, 1);
        VERIFY_AT(play.position("gate"), 0, 9, 3.5);
        QCOMPARE(play.reports(), "");
    }

    void aLiftWaitsForItsRiderAndCarriesIt()
    {
        Play play(level()
                  + thing("lift", {0, 3, 0}, "kinematic", {"moving_platform"},
                          "Transform.scale = [3, 3, 0.2]\n"
                          "properties = {rider = 'player', travel_z = 3, travel_time = 2, travel_pause = 1}"));
        play.input("100 down W\n130 up W");
        play.run(100);
        VERIFY_AT(play.position("lift"), 0, 3, 0);
        play.run(220);
        VERIFY_AT(play.position("lift"), 4, 3, 3);
        const glm::vec3 rider = play.position("player");
        QVERIFY2(glm::distance(rider, {4, 3, 3.6}) < 0.5f, Value(rider).toml().c_str());
        QCOMPARE(play.reports(), "");
    }

    void platformsKeepTheirRhythm()
    {
        Play play("format = 1\n" + thing("a", {1, 0, 0}, "kinematic", {"moving_platform"})
                  + thing("b", {1, 5, 0}, "kinematic", {"moving_platform"}, "properties.travel_clock = 3.5"));
        play.run(120);
        VERIFY_AT(play.position("a"), 3, 0, 0);
        play.run(90 + 3 * 420);
        VERIFY_AT(play.position("a"), 5, 0, 0);
        VERIFY_AT(play.position("b"), 1, 5, 0);
        QCOMPARE(play.reports(), "");
    }
};

QTEST_GUILESS_MAIN(GameplaySetsTest)
#include "GameplaySetsTest.moc"
