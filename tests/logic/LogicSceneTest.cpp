#include "Rig.h"
#include "core/components/Identity.h"
#include "core/components/Life.h"
#include "core/components/Logic.h"
#include "core/components/Transform.h"
#include "logic/BrickRegistry.h"
#include "logic/MentionedFiles.h"
#include "logic/SetTexts.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// A brick from outside the logic folder, which counts how often it is read.
struct TiltSensor {
    float above = 0.0f;
    static inline int readings = 0;

    static void describe(TypeBuilder<TiltSensor>& type)
    {
        type.name("Tilt").doc("Is positive while its target leans.");
        type.field("above", &TiltSensor::above).doc("In degrees.");
    }

    void link(logic::Linker& linker) const { linker.wakeOn(linker.world().column<Transform>().changes()); }

    logic::Reading sense(logic::BrickCall&, const logic::Probe& probe) const
    {
        ++readings;
        return {.positive = probe.target.read<Transform>().euler().x > above};
    }
};

/// Takes a tag, as the sensors of physics do.
struct SniffSensor {
    logic::Param<std::string> with;

    static void describe(TypeBuilder<SniffSensor>& type)
    {
        type.name("Sniff").doc("Is never positive.");
        type.field("with", &SniffSensor::with).doc("A tag.");
    }

    void link(logic::Linker& linker) const { linker.expectTag("with", with); }
    static logic::Reading sense(logic::BrickCall&, const logic::Probe&) { return {}; }
};

/// Shows how many compiled texts that use it are alive.
struct CountedSensor {
    static inline const std::shared_ptr<int> all = std::make_shared<int>();
    std::shared_ptr<int> share;

    static void describe(TypeBuilder<CountedSensor>& type) { type.name("Counted").doc("Is never positive."); }

    void link(logic::Linker& /*linker*/) { share = all; }
    static logic::Reading sense(logic::BrickCall&, const logic::Probe&) { return {}; }
};

const Rig::Files walkerFiles{{"walk.logic", R"(property walk_speed = 5.0
                                               property prey = "plover"
                                               when Sniff(with: prey) -> EndObject())"},
                             {"fox.glb", ""}};

/// Fly1 to Fly3 with `n = 0`, of which the second tires on tick 3 and the third on tick 6, and a Swarm with `logic`.
std::string swarm(const std::string& logic)
{
    const std::string keys = "tags = [\"flies\"]\nproperties.n = 0\nproperties.tired = false\n";
    const auto tires = [](int ticks) {
        return concat("when Delay(ticks: ", ticks, R"() -> Property(name: "tired", set: true))");
    };
    return objectText("Swarm", logic) + objectText("Fly1", "", keys) + objectText("Fly2", tires(2), keys)
           + objectText("Fly3", tires(5), keys);
}

std::string counts(Rig& rig)
{
    return rig.property("Fly1", "n") + rig.property("Fly2", "n") + rig.property("Fly3", "n");
}

} // namespace

class LogicSceneTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        BrickRegistry::instance().add<TiltSensor>();
        BrickRegistry::instance().add<SniffSensor>();
        BrickRegistry::instance().add<CountedSensor>();
    }

    void everyBrickAndFieldIsDocumented()
    {
        for (const BrickType& brick : BrickRegistry::instance().all()) {
            QVERIFY2(!brick.type->doc.empty(), brick.type->name.text().c_str());
            for (const FieldInfo& field : brick.type->fields) {
                QVERIFY2(!field.doc.empty(), field.name.text().c_str());
                QVERIFY(field.name != "target");
                QVERIFY(brick.kind != BrickKind::Sensor || !BrickRegistry::sensorOptions().find(field.name));
            }
        }
    }

    void aSensorIsReadOnlyWhenWoken()
    {
        const std::string logic = "property n = 0\nwhen Tilt(above: 10) -> Property(name: \"n\", add: 1)";
        Rig rig(objectText("A", logic) + objectText("B", logic));
        rig.run(20);
        QCOMPARE(TiltSensor::readings, 2);
        rig.object("B").write<Transform>().setEuler({20, 0, 0});
        rig.run(20);
        QCOMPARE(TiltSensor::readings, 3);
        QCOMPARE(rig.property("A", "n") + rig.property("B", "n"), "01");
    }

    void idleObjectsLeaveTheirColumnsUntouched()
    {
        const std::string logic = R"(property n = 0
            when Keyboard(key: "K") or Message(subject: "go") or n > 5 -> Property(name: "n", add: 1))";
        Rig rig(objectText("A", logic, "Life.persistent = true\n") + objectText("B", logic, "Life.remaining = 9\n"));
        rig.run(2);
        ChangeSet::Reader reader;
        const ChangeSet& changes = rig.world().column<Life>().changes();
        changes.any(reader);
        rig.run(5);
        std::vector<Slot> changed;
        changes.drain(reader, [&](Slot slot) { changed.push_back(slot); });
        QVERIFY(changed == std::vector{rig.object("B").slot()});
        rig.run(1, {{"K", 8, 8}});
        QCOMPARE(rig.property("A", "n") + rig.property("B", "n"), "11");
    }

    void drawsFromADistribution_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<double>("mean");
        QTest::addColumn<double>("spread");
        const auto row = [](const char* fields, const char* start, double mean, double spread) {
            QTest::newRow(fields) << start << mean << spread;
        };
        row("chance: 0.2", "false", 0.2, 0.4);
        row("min: 1, max: 6", "0", 3.5, 1.71);
        row("min: 2, max: 4", "0.0", 3, 0.58);
        row(R"(distribution: "normal", mean: 5, spread: 2)", "0.0", 5, 2);
        row(R"(distribution: "poisson", mean: 4)", "0", 4, 2);
        row(R"(distribution: "exponential", mean: 2)", "0.0", 2, 2);
    }

    void drawsFromADistribution()
    {
        QFETCH(QString, start);
        QFETCH(double, mean);
        QFETCH(double, spread);
        Rig rig(objectText("Die", concat("property x = ", start.toStdString(), R"(
            property sum = 0.0
            property squares = 0.0
            when Always(pulse: true) -> Random(name: "x", )",
                                         QTest::currentDataTag(), R"(),
              Property(name: "sum", add: number(x)), Property(name: "squares", add: number(x) ** 2))")));
        constexpr int draws = 2000;
        rig.run(draws);
        QCOMPARE(rig.reports(), "");
        const double average = *parseNumber(rig.property("Die", "sum")) / draws;
        const double deviation = std::sqrt(*parseNumber(rig.property("Die", "squares")) / draws - average * average);
        QVERIFY2(std::abs(average - mean) < 0.1 * spread, concat(average).c_str());
        QVERIFY2(std::abs(deviation - spread) < 0.1 * spread, concat(deviation).c_str());
    }

    void drawsFollowTheGamesSeedOrTheirOwn()
    {
        const auto tosses = [](int ownSeed, std::uint64_t gameSeed) {
            Rig rig(
                objectText("Coin", concat("property log = \"\"\nwhen Random(skip: 1, seed: ", ownSeed,
                                          R"() -> Property(name: "log", add: round(time() * 60) % 2 + "@" + time()))")),
                {}, gameSeed);
            rig.run(60);
            return rig.property("Coin", "log");
        };
        QCOMPARE(tosses(0, 1), tosses(0, 1));
        QVERIFY(tosses(0, 1) != tosses(0, 2));
        QCOMPARE(tosses(7, 1), tosses(7, 2));
        QVERIFY(tosses(7, 1).find("0@") == std::string::npos); // With `skip: 1`, it tosses on odd ticks only.
    }

    void aSavedObjectGoesOnInItsStateWithItsTweens()
    {
        const std::string scene = objectText("Door", R"(property n = 0
            when Lifecycle(on: "created") -> Property(name: "n", add: 100)
            state shut { when Always() -> State(set: "open"), Set(field: "Transform.position.z", to: 3, seconds: 9) }
            state open { when Always() -> Property(name: "n", add: 1) })");
        Rig saved(scene);
        saved.run(5);
        Record record = saved.object("Door").snapshot();
        saved.logic.save(saved.object("Door"), record);

        Rig loaded(scene);
        loaded.logic.restore(loaded.object("Door"), record);
        loaded.run(1);
        QCOMPARE(loaded.property("Door", "n"), "1");
        saved.run(1);
        QCOMPARE(loaded.object("Door").read<Transform>().position.z, saved.object("Door").read<Transform>().position.z);
    }

    void setsRunInEachObjectsOwnOrder()
    {
        Rig rig(objectText("A", "property n = 3", "logic_sets = [\"add.logic\", \"double.logic\"]\n")
                    + objectText("B", R"(when Always() -> Property(name: "n", set: -n))",
                                 "logic_sets = [\"double.logic\", \"add.logic\"]\n")
                    + objectText("C", "", "properties.n = 0\nlogic_sets = [\"add.logic\"]\n"),
                {{"add.logic", "property n = 10\nwhen Always() -> Property(name: \"n\", add: 1)"},
                 {"double.logic", "\xEF\xBB\xBFwhen Always() ->\r\n  Property(name: \"n\", set: n * 2)\r\n"}});
        QCOMPARE(rig.property("B", "n"), "10"); // Declared, and nothing has run.
        rig.run(1);
        QCOMPARE(rig.reports(), "");
        QCOMPARE(rig.property("A", "n"), "8");
        QCOMPARE(rig.property("B", "n"), "-21");
        QCOMPARE(rig.property("C", "n"), "1");
    }

    void aBrokenTextStopsOnlyItself()
    {
        const std::string broken = "when Always() -> Property(name: \"n\", add: 100)\nwhen Alwys() -> EndObject()";
        const std::string sets = "logic_sets = [\"count.logic\", \"bad.logic\", \"gone.logic\"]\n";
        Rig rig(objectText("A", broken, sets) + objectText("B", broken),
                {{"count.logic", "property n = 0\nwhen Always() -> Property(name: \"n\", add: 1)"},
                 {"bad.logic", "\nwhen"}});
        const std::string reports = rig.reports();
        VERIFY_CONTAINS(reports, "bad.logic:2: expected a value");
        VERIFY_CONTAINS(reports, "main.scene:4: cannot load the logic set gone.logic");
        VERIFY_CONTAINS(reports, "main.scene:7: there is no sensor 'Alwys'; did you mean 'Always'?");
        VERIFY_CONTAINS(reports, "main.scene:13: there is no sensor 'Alwys'");
        rig.run(2);
        QCOMPARE(rig.property("A", "n"), "1");
        QCOMPARE(rig.reports(), reports);
    }

    void misspeltNamesAreReportedBeforePlay()
    {
        Rig rig(objectText("Cube", R"(property score = 0
            sensor jump = Always()
            when jmp -> Property(name: "scor", add: 1)
            when jump -> EndObject(target: object("Dor")), State(set: "opn", target: object("Door"))
            when jump -> EndObject(target: all("door")), Message(to: "Doors")
            when Always or game.scre > 1 or object("Door").lockd -> Sleep()
            property game.score = 0)")
                + objectText("Door", "property locked = true\nstate open {}", "tags = [\"doors\"]\n"));
        const std::string expected =
            "main.scene:7: the test 'jmp' of 'Cube': 'Cube' has no property 'jmp'; did you mean 'jump'?\n"
            "main.scene:7: Property of 'Cube': 'Cube' has no property 'scor'; did you mean 'score'?\n"
            "main.scene:8: EndObject of 'Cube': no object is named 'Dor'; did you mean 'Door'?\n"
            "main.scene:8: State of 'Cube': 'Door' has no state 'opn'; did you mean 'open'?\n"
            "main.scene:9: warning: EndObject of 'Cube': no object has the tag 'door'; did you mean 'doors'?\n"
            "main.scene:9: Message of 'Cube': no object is named 'Doors'; did you mean 'Door'?\n"
            "main.scene:10: the test 'Always' of 'Cube': 'Cube' has no property 'Always'; did you mean 'Always()'?\n"
            "main.scene:10: the test 'game.scre > 1' of 'Cube': 'game' has no property 'scre'; did you mean 'score'?\n"
            "main.scene:10: the test 'object(\"Door\").lockd' of 'Cube': 'Door' has no property 'lockd'; did you mean "
            "'locked'?\n";
        QCOMPARE(rig.reports(), expected);
        rig.run(3);
        QCOMPARE(rig.reports(), expected);
    }

    void aNewPropertyThatLooksLikeASlipIsAWarning()
    {
        Rig rig(objectText("Cube", R"(property score = 0
            when Always() -> Property(name: "scroe", set: 1), Property(name: "score2", set: 1))"));
        rig.run(1);
        QCOMPARE(rig.reports(), "main.scene:6: warning: Property of 'Cube': this gives 'Cube' a new property 'scroe'; "
                                "did you mean 'score'?\n");
        QCOMPARE(rig.property("Cube", "scroe"), "1");
    }

    void slipsAreReportedOnceBeforePlay_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("parameter") << "properties.walk_sped = 1" << ""
                                   << "6: warning: no logic uses the property 'walk_sped'; did you mean 'walk_speed'?";
        QTest::newRow("used property") << "properties.walk_sped = 1" << "when walk_sped > 1 -> EndObject()" << "";
        QTest::newRow("parameter is set too") << "properties.walk_sped = 1\nproperties.walk_speed = 2" << "" << "";
        QTest::newRow("unlike property") << "properties.talk_speed = 1" << "" << "";
        QTest::newRow("text for number")
            << "properties.walk_speed = \"fast\"" << ""
            << "6: warning: the parameter 'walk_speed' of walk.logic needs a number, not \"fast\"";
        QTest::newRow("tag") << "properties.prey = \"playr\"" << ""
                             << "6: warning: the property 'prey' of 'A' is 'playr', but no object has that tag; "
                                "did you mean 'player'?";
        QTest::newRow("name for a tag") << "properties.prey = \"a\"" << ""
                                        << "6: warning: the property 'prey' of 'A' is 'a', but no object has that tag; "
                                           "add it to the tags of 'A'";
        QTest::newRow("unlike tag") << "properties.prey = \"ghost\"" << "" << "";
        QTest::newRow("Set of a property")
            << "" << "when Always() -> Set(field: \"properties.walk_sped\", to: 5)"
            << "8: warning: Set of 'A': this gives 'A' a new property 'walk_sped'; did you mean 'walk_speed'?";
        QTest::newRow("Set of a file")
            << "" << R"(when Always() -> Set(field: "Mesh.model", to: "fxo.glb", target: hit))"
            << "8: warning: Set of 'A': fxo.glb: there is no such file; did you mean 'fox.glb'?";
        QTest::newRow("LogicSet")
            << "" << "when Always() -> LogicSet(on: \"wlak.logic\")"
            << "8: LogicSet of 'A': wlak.logic: there is no such file; did you mean 'walk.logic'?";
        QTest::newRow("Next") << "properties.n = 0" << R"(when Next(name: "start") -> Next(name: "strat"))"
                              << "8: warning: Next of 'A': no Next sensor waits for 'strat'; did you mean 'start'?";
        QTest::newRow("unlike Next") << "" << R"(when Next(name: "start") -> Next(name: "done"))" << "";
        QTest::newRow("game-wide") << "" << "when Always() -> Property(name: \"game.n\", set: 1, target: parent)"
                                   << "8: 'game.n' is game-wide, so it takes no other target";
    }

    void slipsAreReportedOnceBeforePlay()
    {
        QFETCH(const QString, keys);
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const std::string reports = expected.isEmpty() ? "" : concat("main.scene:", expected.toStdString(), '\n');
        const std::string allKeys =
            concat("tags = [\"player\", \"plover\"]\nlogic_sets = [\"walk.logic\"]\n", keys.toStdString(), '\n');
        Rig rig(objectText("A", text.toStdString(), allKeys), walkerFiles);
        QCOMPARE(rig.reports(), reports);
        rig.run(3);
        QCOMPARE(rig.reports(), reports);
    }

    void aFileThatSetNamesIsKnownBeforePlay()
    {
        Rig rig(objectText("A", R"(when Delay(ticks: 9) -> Set(field: "Mesh.model", to: "fox.glb"))"), walkerFiles);
        const auto files = rig.world().service<MentionedFiles>().all();
        QCOMPARE(files.size(), 1U);
        QCOMPARE(files.front().path, "fox.glb");
    }

    void aGameWidePropertyCanBeNamedAsInExpressions()
    {
        Rig rig(objectText("A", R"(property game.score = 0
            when Always() -> Property(name: "game.score", set: 5), Property(name: "game.score", add: 2)
            when Property(name: "game.score", equals: "7") -> Property(name: "seen", set: game.score))"));
        rig.run(3);
        QCOMPARE(rig.reports(), "");
        QCOMPARE(rig.property("A", "seen"), "7");
        QCOMPARE(rig.property("A", "game.score"), "none");
    }

    void aPropertyThatPlayAddsIsNoFault()
    {
        Rig rig(objectText("A", R"(when Property(name: "seen", equals: "true") -> Property(name: "n", set: 1))")
                + objectText("B", R"(when Always() -> Property(name: "seen", set: true, target: object("A")))"));
        rig.run(2);
        QCOMPARE(rig.reports(), "");
        QCOMPARE(rig.property("A", "n"), "1");
    }

    void editedLogicRestartsForThatObjectOnly()
    {
        const std::string logic =
            "property n = 0\nwhen Always() -> Property(name: \"n\", add: 1), Motion(move: [6, 0, 0])";
        Rig rig(objectText("A", logic) + objectText("B", logic));
        rig.run(2);
        rig.object("A").write<Logic>().text = R"(when Always() -> Property(name: "n", add: 10))";
        rig.object("B").write<Logic>();
        rig.run(3);
        QCOMPARE(rig.property("A", "n"), "11");
        QCOMPARE(rig.property("B", "n"), "1");
        QCOMPARE(rig.object("A").read<Transform>().position.x, 0.2f);
        QCOMPARE(rig.object("B").read<Transform>().position.x, 0.5f);
    }

    void aNewObjectInheritsNothingFromAnEndedOne()
    {
        Rig rig(objectText("Old", R"(property n = 0
            state young { when Delay(ticks: 2) -> Property(name: "n", add: 1), State(set: "old") }
            state old {
              when Always() -> Motion(move: [6, 0, 0])
              when Delay(ticks: 1) -> EndObject(), EndObject()
            })") + objectText("Child", "when Always() -> Motion(move: [1, 0, 0])", "parent = \"Old\"\n"));
        const Logic logic = rig.object("Old").read<Logic>();
        rig.run(5);
        QCOMPARE(rig.world().size(), 0U);
        for (const char* id : {"New", "Newer"})
            rig.world().create(id).write<Logic>() = logic;
        rig.run(3);
        for (const char* id : {"New", "Newer"}) {
            QCOMPARE(rig.property(id, "n"), "1");
            QCOMPARE(rig.object(id).read<Transform>().position.x, 0.0f);
        }
    }

    void reachesTargets_data()
    {
        QTest::addColumn<QString>("sensor");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("expected");
        const char* anyTired = R"(Property(name: "tired", equals: true, target: any("flies")))";
        QTest::newRow("object") << "Always()" << R"(object("Fly2"))" << "010";
        QTest::newRow("all") << "Always()" << R"(all("flies"))" << "111";
        QTest::newRow("each new source") << anyTired << "source" << "011";
        QTest::newRow("others") << anyTired << R"(others("flies"))" << "211";
        QTest::newRow("pulses reach every source")
            << R"(Expression(test: tired, pulse: true, target: any("flies")))" << "source" << "052";
        QTest::newRow("each target has a memory")
            << R"(Property(name: "tired", changed: true, target: any("flies")))" << "source" << "011";
        QTest::newRow("all are needed") << R"(Expression(test: tired, target: all("flies")))" << "source" << "000";
        QTest::newRow("all are there") << R"(Expression(test: n == 0, target: all("flies")))" << "source" << "111";
        QTest::newRow("a named source") << R"(Expression(test: tired, target: object("Fly3")))" << "source" << "001";
    }

    void reachesTargets()
    {
        QFETCH(QString, sensor);
        QFETCH(QString, target);
        QFETCH(QString, expected);
        Rig rig(swarm(concat("when ", sensor.toStdString(), R"( -> Property(name: "n", add: 1, target: )",
                             target.toStdString(), ")")));
        rig.run(8);
        QCOMPARE(rig.reports(), "");
        QCOMPARE(counts(rig), expected.toStdString());
    }

    void anActuatorPicksAnyOneAtRandom()
    {
        Rig rig(swarm(R"(when Always(pulse: true) -> Property(name: "n", add: 1, target: any("flies")))"));
        rig.run(60);
        int total = 0;
        for (const char* id : {"Fly1", "Fly2", "Fly3"}) {
            QVERIFY(rig.property(id, "n") != "0");
            total += std::stoi(rig.property(id, "n"));
        }
        QCOMPARE(total, 60);
    }

    void aGroupFollowsTheWorld()
    {
        Rig rig(swarm(R"(when Expression(test: tired, target: all("flies")) -> Property(name: "done", set: true))"));
        rig.run(8);
        QCOMPARE(rig.property("Swarm", "done"), "none");
        rig.object("Fly1").write<Identity>().tags.clear();
        rig.run(1);
        QCOMPARE(rig.property("Swarm", "done"), "true");
    }

    void aNameMeansTheNearestInTheTree()
    {
        std::string objects;
        for (const std::string box : {"A", "B"})
            objects += concat("[objects.", box, "]\n[objects.Lid", box, "]\nname = \"Lid\"\nparent = \"", box, "\"\n");
        Rig rig(objects
                + objectText("Latch", R"(when Always() -> EndObject(target: object("Lid")))", "parent = \"B\"\n"));
        rig.run(1);
        QVERIFY(rig.object("LidA"));
        QVERIFY(!rig.object("LidB"));
    }

    void distanceFollowsParentsAndOutlivesItsObject()
    {
        Rig rig(objectText("Cart", "when Always() -> Motion(move: [60, 0, 0])")
                + objectText("Rider", "", "parent = \"Cart\"\n")
                + objectText("Mine", R"(when distance(object("Rider")) < 0.5 -> EndObject(target: object("Rider")))",
                             "Transform.position = [5, 0, 0]\n"));
        rig.run(5);
        QVERIFY(rig.object("Rider"));
        rig.run(1);
        QVERIFY(!rig.object("Rider"));
        rig.run(2);
        QCOMPARE(rig.reports(), "");
    }

    void mailReachesItsAddressAndNamesItsSender()
    {
        const std::string answers = R"(property n = 0
            when Message(subject: "ping") -> Property(name: "n", add: 1), Property(name: "heard", set: n, target: hit))";
        Rig rig(objectText("A", answers) + objectText("B", answers)
                + objectText("Caller", R"(when Always() -> Message(subject: "ping", body: "at " + 2, to: "B"))"));
        rig.run(1);
        QVERIFY(rig.outbox == std::vector<Message>({{"ping", "at 2", "B", "Caller"}}));
        rig.run(2);
        QCOMPARE(rig.property("A", "n") + rig.property("B", "n") + rig.property("Caller", "heard"), "011");

        rig.outbox = {{.subject = "ping"}, {.subject = "pong"}}; // As from a HUD.
        rig.run(2);
        QCOMPARE(rig.property("A", "n") + rig.property("B", "n") + rig.property("Caller", "heard"), "121");
    }

    void anEditedSetLeavesNothingBehind()
    {
        const auto version = [](int number) {
            return concat("property n = 0\nwhen Counted() or Delay(ticks: 5) or n < 0 -> Sleep()\n",
                          R"(when Keyboard(key: "K") -> Property(name: "n", add: )", number, ")\n");
        };
        const std::string keys = "logic_sets = [\"a.logic\"]\n";
        Rig rig(objectText("A", R"(when Keyboard(key: "K") -> Property(name: "n", set: n * 2))", keys)
                    + objectText("B", "", keys),
                {{"a.logic", version(0)}});
        auto& sets = rig.globals.world().service<SetTexts>();
        for (int number = 1; number <= 20; ++number) {
            rig.run(number % 2); // It may have an alarm set, or not have run yet.
            sets.edited["a.logic"] = version(number);
            ++sets.revision;
            rig.logic.refresh();
            QCOMPARE(CountedSensor::all.use_count(), 2);
        }
        rig.run(4, {{"K", 12, 12}});
        QCOMPARE(rig.property("A", "n"), "40"); // Its own text still runs after the set.
        QCOMPARE(rig.property("B", "n"), "20");
        QCOMPARE(rig.reports(), "");
    }

    void anEditedTextLeavesNothingBehind()
    {
        const auto version = [](int number) {
            return concat("property n = 0\nwhen Counted() or Delay(ticks: 2) -> Property(name: \"n\", add: ", number,
                          ")\n");
        };
        Rig rig(objectText("A", version(100)) + objectText("B", version(100)));
        for (int number = 1; number <= 20; ++number) {
            rig.object("A").write<Logic>().text = version(number);
            rig.run(1);
            QCOMPARE(CountedSensor::all.use_count(), 3); // B still has the first text.
        }
        rig.run(4);
        QCOMPARE(rig.property("A", "n"), "20");
        QCOMPARE(rig.property("B", "n"), "100");
        QCOMPARE(rig.reports(), "");
    }

    void anIdInPlaceOfANameIsToldApart()
    {
        const Rig rig("[objects.d1]\nname = \"Door\"\n[objects.d2]\n" + objectText("Cube", R"(property goal = "d1"
            when Always() -> Wake(target: object("d1")), Wake(target: object("d2")), Wake(target: object(goal)))"));
        VERIFY_CONTAINS(rig.reports(), "no object is named 'd1'; that is the id of the object named 'Door'\n");
        VERIFY_CONTAINS(rig.reports(), "no object is named 'd2'; that is the id of an object with no name\n");
        VERIFY_CONTAINS(rig.reports(), "but no object has that name; that is the id of the object named 'Door'\n");
    }

    void oneObjectChangesAnothersState()
    {
        Rig rig(objectText("Door", "state shut {}\nstate open { when Always() -> EndObject() }")
                + objectText("Lever", R"(when Delay(ticks: 3) -> State(set: "open", target: object("Door")))"));
        rig.run(4);
        QVERIFY(rig.object("Door"));
        rig.run(1);
        QVERIFY(!rig.object("Door"));
    }
};

QTEST_APPLESS_MAIN(LogicSceneTest)
#include "LogicSceneTest.moc"
