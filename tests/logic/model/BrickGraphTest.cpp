#include "app/modules/Modules.h"
#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"
#include "core/scene/SceneInstance.h"
#include "logic/CheckLogic.h"
#include "logic/LogicSummary.h"
#include "logic/Rig.h"
#include "logic/model/BrickText.h"
#include "logic/model/LogicMaker.h"
#include "logic/model/Mistakes.h"
#include "logic/model/PieceFields.h"
#include "logic/model/Surroundings.h"
#include "logic/model/Transitions.h"
#include "logic/model/edit/Excerpts.h"
#include "logic/model/edit/PieceEdits.h"
#include "logic/model/edit/PieceNames.h"
#include "logic/model/edit/Wiring.h"

using namespace kiln;
using namespace kiln::logic;
using namespace kiln::test;

namespace {

/// A text that is read anew after each change, as in the editor.
struct Bricks {
    explicit Bricks(std::string start) : text(std::move(start)), graph(readBricks(text).graph) {}

    /// By name, or else by type.
    PieceIndex operator[](const std::string& word) const
    {
        const std::vector<PieceIndex> all = graph.inOrder();
        const auto found = std::ranges::find_if(all, [&](PieceIndex index) {
            return graph.pieces[index].name == word || graph.pieces[index].type() == word;
        });
        if (found == all.end())
            qFatal("There is no '%s' in:\n%s", word.c_str(), text.c_str());
        return *found;
    }

    const std::string& written()
    {
        text = writeBricks(graph);
        graph = readBricks(text).graph;
        return text;
    }

    const std::string& mute(const std::string& word, bool muted = true)
    {
        graph.pieces[(*this)[word]].muted = muted;
        return written();
    }

    std::string text;
    BrickGraph graph;
};

void editAtRandom(BrickGraph& graph, LogicMaker& dice)
{
    const std::vector<PieceIndex> all = graph.inOrder();
    const PieceIndex one = all[dice.below(all.size())];
    const PieceIndex other = all[dice.below(all.size())];
    const Piece piece = graph.pieces[one];
    switch (dice.below(11)) {
    case 0: graph.pieces[one].muted = piece.isBrick() && !piece.muted; break;
    case 1: graph.pieces[one].place = glm::ivec2(dice.below(900), -7); break;
    case 2: setGroup(graph, {one, other}, "A \"group\" # 1", dice.below(2) == 0); break;
    case 3: removePieces(graph, {one}); break;
    case 4: addPiece(graph, starterBrick(static_cast<PieceKind>(dice.below(3)), "Nor"), one); break;
    case 5: reorderPiece(graph, one, other, dice.below(2) == 0); break;
    case 6: std::ignore = renamePiece(graph, one, concat("renamed", dice.below(99))); break;
    case 7: insertExcerpt(graph, excerptOf(graph, withWholeRules(graph, {one, other}))); break;
    case 8: removeWire(graph, one, piece.actuators.empty() ? other : piece.actuators.front()); break;
    case 9: removeWire(graph, piece.sensors.empty() ? other : piece.sensors.back(), one); break;
    default:
        if (checkWire(graph, one, other))
            addWire(graph, one, other);
    }
}

std::string mistakesIn(const std::string& logic, const std::string& keys = {}, const std::string& others = {},
                       const Rig::Files& files = {})
{
    const TempFolder folder;
    for (const auto& [name, text] : files)
        folder.write(name, text);
    Diagnostics diagnostics;
    const Document document(
        ProjectFiles(folder.path()),
        *parseScene("format = 1\n" + objectText("a", logic, keys) + others, "main.scene", diagnostics));
    SceneInstance instance(document.scene());
    const BrickGraph graph = readBricks(logic).graph;
    Surroundings::OtherFiles otherFiles;
    std::string all;
    for (const Mistake& each : findMistakes(graph, Surroundings(document, instance.world(), "a", otherFiles)))
        all +=
            concat(graph.pieces[each.piece].type(), each.severity == Severity::Error ? "! " : "? ", each.message, '\n');
    return all;
}

} // namespace

class BrickGraphTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installModules(); }

    void generatedTextComesBackUnchanged()
    {
        for (unsigned seed = 0; seed < 1000; ++seed) {
            const Result<std::string> text = formatLogic(LogicMaker(seed).text(), {});
            VERIFY_OK(text);
            QVERIFY2(Bricks(*text).written() == *text,
                     concat("Seed ", seed, ":\n", *text, "---\n", Bricks(*text).written()).c_str());
        }
    }

    void theLibraryComesBackUnchanged()
    {
        const ProjectFiles files(ProjectFiles::libraryRoot());
        int sets = 0;
        for (const std::string& path : ProjectFiles::libraryFiles()) {
            if (assetKindOf(path) != AssetKind::Logic)
                continue;
            ++sets;
            QCOMPARE(Bricks(*files.readText(path)).written(), *formatLogic(*files.readText(path), {}));
        }
        QVERIFY(sets > 10);
    }

    void whateverIsEditedSurvivesReadingAndFormatting()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            LogicMaker maker(seed);
            BrickGraph graph = readBricks(maker.text()).graph;
            for (int step = 0; step < 25 && !graph.passages.empty(); ++step) {
                editAtRandom(graph, maker);
                const std::string text = writeBricks(graph);
                ReadBricks read = readBricks(text);
                const std::string story =
                    concat("Seed ", seed, ", step ", step, ":\n", text, "---\n", writeBricks(read.graph));
                QVERIFY2(read.errors.empty() && writeBricks(read.graph) == text, story.c_str());
                QVERIFY2(*formatLogic(text, {}) == text, story.c_str());
                QVERIFY2(read.graph.inOrder().size() == graph.inOrder().size(), story.c_str());
                graph = std::move(read.graph);
            }
        }
    }

    void halfWiredBricksAreCommentsUntilTheyMakeARule()
    {
        Bricks bricks("");
        addPiece(bricks.graph, starterBrick(PieceKind::Sensor, "Keyboard"));
        addPiece(bricks.graph, starterBrick(PieceKind::Controller, "Or"));
        addPiece(bricks.graph, starterBrick(PieceKind::Actuator, "Sleep"));
        QCOMPARE(bricks.written(),
                 "#@ sensor Keyboard(key: \"Space\")\n#@ when nothing() run Or()\n#@ actuator Sleep()\n");
        addWire(bricks.graph, bricks["Keyboard"], bricks["Or"]);
        addWire(bricks.graph, bricks["Or"], bricks["Sleep"]);
        QCOMPARE(bricks.written(), "when Keyboard(key: \"Space\") run Or() -> Sleep()\n");
        const PieceIndex always = addPiece(bricks.graph, starterBrick(PieceKind::Sensor, "Always"));
        addWire(bricks.graph, always, bricks["Or"]);
        QCOMPARE(bricks.written(), "when Keyboard(key: \"Space\") or Always() -> Sleep()\n");
        removeWire(bricks.graph, bricks["Or"], bricks["Sleep"]);
        QCOMPARE(bricks.written(), "#@ when Keyboard(key: \"Space\") or Always() -> nothing()\n#@ actuator Sleep()\n");
        QVERIFY(!checkWire(bricks.graph, bricks["Always"], bricks["Or"]));
        QVERIFY(!checkWire(bricks.graph, bricks["Sleep"], bricks["Or"]));
    }

    void sharingAnActuatorNamesItAndKeepsTheOrderOfActing()
    {
        Bricks bricks("when Always() -> Wake(), Sleep(), EndObject()\nwhen n > 1 run Xor()\n");
        addWire(bricks.graph, bricks["Xor"], bricks["Sleep"]);
        QCOMPARE(bricks.written(), "actuator wake = Wake()\nactuator sleep = Sleep()\n"
                                   "when Always() -> wake, sleep, EndObject()\nwhen n > 1 run Xor() -> sleep\n");
    }

    void mutedBricksDoNotRunAndComeBackWired()
    {
        const std::string start = "property n = 0\nsensor key = Keyboard(key: \"K\")\n"
                                  "when Always() and key -> Property(name: \"n\", add: 1), EndObject()  # Note.\n";
        Bricks bricks(start);
        bricks.mute("key");
        QCOMPARE(bricks.mute("EndObject"),
                 "property n = 0\n#@ muted sensor key = Keyboard(key: \"K\")\n"
                 "#@ when Always() and key -> Property(name: \"n\", add: 1), muted(EndObject())\n"
                 "when Always() -> Property(name: \"n\", add: 1)  # Note.\n");
        Rig rig(objectText("a", bricks.text));
        rig.run(3);
        QCOMPARE(rig.reports(), "");
        QCOMPARE(rig.property("a", "n"), "1");

        bricks.mute("And");
        QVERIFY(bricks.text.find("\nwhen") == std::string::npos);
        for (const char* word : {"key", "And", "EndObject"})
            bricks.mute(word, false);
        QCOMPARE(bricks.text, start);
    }

    void aRuleEditedBelowItsDraftWins()
    {
        Bricks bricks("#@ when Always() -> Wake(), muted(Sleep())\nwhen Always() -> EndObject()\n");
        QCOMPARE(bricks.written(), "#@ muted when Always() -> Wake(), muted(Sleep())\nwhen Always() -> EndObject()\n");
    }

    void marksThatMakeNoSenseStayComments()
    {
        const std::string text =
            "#@ at 1,x\n#@ at 99999999999,0\n#@ group\n#@ when\n#@ sensor \"\n#@\nwhen Always() -> Wake()\n"
            "#@ at 1,2\n";
        QCOMPARE(Bricks(text).written(), text);
        QCOMPARE(LogicSummary::of("# Metres.\n#@ at 1,2\nproperty n = 1\n").parameters.at(0).doc, "Metres.");
    }

    void aConditionIsAFormulaOverItsSensors()
    {
        Bricks bricks("when Always() and Delay() -> Wake()\n");
        QVERIFY(!setFormula(bricks.graph.pieces[bricks["And"]], "1 and 3"));
        QVERIFY(!setFormula(bricks.graph.pieces[bricks["And"]], "1 + 2"));
        VERIFY_OK(setFormula(bricks.graph.pieces[bricks["And"]], "1 or not 2"));
        const PieceIndex test = addPiece(bricks.graph, starterBrick(PieceKind::Sensor, "Expression"));
        setArgument(bricks.graph.pieces[test], "test", *parseExpression("a or b"));
        addWire(bricks.graph, test, bricks["Condition"]);
        QCOMPARE(bricks.written(), "when (Always() or not Delay()) and Expression(a or b) -> Wake()\n");
        removePieces(bricks.graph, {bricks["Always"]});
        QCOMPARE(bricks.written(), "when not Delay() and Expression(a or b) -> Wake()\n");
    }

    void renamingFollowsEveryUse()
    {
        Bricks bricks("property n = 0\nsensor s = Always()\nactuator a = Property(name: \"n\", add: n)\n"
                      "when s, Actuator(name: \"a\") run Expression(s and n) -> a, State(set: \"x\")\nstate x {\n}\n");
        QVERIFY(!renamePiece(bricks.graph, bricks["s"], "n"));
        QVERIFY(!renamePiece(bricks.graph, bricks["s"], "two words"));
        QVERIFY(!renamePiece(bricks.graph, bricks["s"], "and"));
        QVERIFY(!renamePiece(bricks.graph, bricks["s"], ""));
        for (const std::string name : {"n", "s", "a", "x"})
            VERIFY_OK(renamePiece(bricks.graph, bricks[name], name + '2'));
        QCOMPARE(bricks.written(),
                 "property n2 = 0\nsensor s2 = Always()\nactuator a2 = Property(name: \"n2\", add: n2)\n"
                 "when s2, Actuator(name: \"a2\") run Expression(s2 and n2) -> a2, State(set: \"x2\")\n"
                 "state x2 {\n}\n");
    }

    void aHeadingOutlivesTheRuleBelowIt()
    {
        Bricks bricks("# All.\n\n# First.\nwhen Always() -> Wake()\nwhen n > 1 run Xor()\n");
        removePieces(bricks.graph, withWholeRules(bricks.graph, {bricks["And"]}));
        QCOMPARE(bricks.written(), "# All.\n\nwhen n > 1 run Xor()\n");
    }

    void aGroupTakesTheBricksThatOnlyItsRulesUse()
    {
        Bricks bricks("sensor s = Always()\nwhen s run Xor()\n\nwhen s or Delay() -> Wake()\n");
        VERIFY_OK(renamePiece(bricks.graph, bricks["Delay"], "d"));
        setGroup(bricks.graph, {bricks["Wake"]}, "G", true);
        QCOMPARE(bricks.written(),
                 "sensor s = Always()\nwhen s run Xor()\n\n#@ group \"G\" folded\nsensor d = Delay()\n"
                 "#@ group \"G\" folded\nwhen s or d -> Wake()\n");
    }

    void aRuleTravelsWithItsStateAndItsProperties()
    {
        Bricks from("property n = 1\nproperty m = 2\nsensor s = Always()\nwhen s run Xor()\n"
                    "state x {\n  when s or n > 1 -> State(set: \"y\")\n}\nstate y {\n}\n");
        Bricks to("sensor s = Delay()\n");
        const PieceSet chosen{from["Or"]};
        insertExcerpt(to.graph, excerptOf(from.graph, withWholeRules(from.graph, chosen)));
        QCOMPARE(to.written(), "property n = 1\nsensor s = Delay()\nsensor s2 = Always()\n"
                               "state x {\n  when s2 or n > 1 -> State(set: \"y\")\n}\nstate y {\n}\n");
        QCOMPARE(transitionsOf(to.graph).at(0).condition, "when s2 or n > 1");
        removeWholeRules(from.graph, chosen);
        QCOMPARE(from.written(), "property n = 1\nproperty m = 2\nsensor s = Always()\nwhen s run Xor()\n"
                                 "state x {\n}\nstate y {\n}\n");
    }

    void keysOutlastAnEditOfTheText()
    {
        const Bricks before("when Always() -> Wake()\nwhen Delay(ticks: 1) -> Sleep()\n");
        Bricks after("when Delay(ticks: 2) -> Sleep()\nwhen Always() -> EndObject(), Wake()\n");
        after.graph.adoptKeys(before.graph);
        for (const char* word : {"Always", "Delay", "Wake", "Sleep"})
            QCOMPARE(after.graph.pieces[after[word]].key, before.graph.pieces[before[word]].key);
        QCOMPARE(after.graph.pieces[after["EndObject"]].key, 7);
    }

    void eachMistakeIsFoundOnItsOwnBrick()
    {
        QCOMPARE(mistakesIn("when Always() -> Wake(), Sound(), Sleep()"), "Sound! Sound needs 'file:'\n");
        QCOMPARE(mistakesIn("sensor s = Always()\n#@ muted sensor Unknown()"),
                 "Always? this sensor is wired to nothing\n");
        QCOMPARE(mistakesIn("when Always() run Xor()"), "Xor? this controller is wired to no actuator\n");

        const std::string touches = "when Collision() -> Wake()";
        QCOMPARE(mistakesIn(touches), "Collision? this object has no Body, so it touches nothing\n");
        QCOMPARE(mistakesIn(touches, "Body = {}\n"), "");
        QCOMPARE(mistakesIn("when Collision(target: object(\"b\")) -> Wake()", "Body = {}\n", objectText("b", "")),
                 "Collision? 'b' has no Body, so it touches nothing\n");

        const std::string sends = "when Always() -> Message(subject: \"opne\")";
        QCOMPARE(mistakesIn(sends, {}, objectText("b", "when Message(subject: \"open\") -> Wake()")),
                 "Message? nobody hears the message 'opne'; did you mean 'open'?\n");
        QCOMPARE(mistakesIn(sends, {}, objectText("b", "when Message(subject: \"opne\") -> Wake()")), "");
        QCOMPARE(mistakesIn(sends, {}, objectText("b", "when Message() -> Wake()")), "");
        QCOMPARE(mistakesIn(sends, "logic_sets = [\"kiln:door.logic\"]\nproperties.door_key = \"opne\"\n"), "");
        QCOMPARE(mistakesIn(sends, {}, {}, {{"hud.qml", "if (subject === 'opne')"}}), "");
    }
};

QTEST_GUILESS_MAIN(BrickGraphTest)
#include "BrickGraphTest.moc"
