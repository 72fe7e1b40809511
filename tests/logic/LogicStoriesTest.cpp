#include "Rig.h"
#include "core/components/FieldPath.h"
#include "core/world/WorldSpace.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// What is true after a tick. The subject is an id, a dot, and a property, a field, `world` or `alive`.
struct Fact {
    int tick = 0;
    const char* subject = nullptr;
    const char* value = nullptr;
};

struct Story {
    const char* name = nullptr;
    std::string objects;
    std::vector<Fact> facts;
    const char* reports = "";
    Rig::Files files;
};

/// Numbers have three places at most.
std::string spell(const std::optional<Value>& value)
{
    const auto rounded = [](double number) { return concat(std::round(number * 1000) / 1000 + 0.0); };
    if (!value)
        return "none";
    if (const auto* text = value->getIf<std::string>())
        return *text;
    if (const std::optional<double> number = value->number())
        return rounded(*number);
    const auto* vector = value->getIf<glm::vec3>();
    return vector ? concat(rounded(vector->x), ' ', rounded(vector->y), ' ', rounded(vector->z)) : value->toml();
}

std::string lookUp(Rig& rig, const std::string& subject)
{
    const std::string id = subject.substr(0, subject.find('.'));
    const std::string rest = subject.substr(id.size() + 1);
    const Object object = id == "game" ? rig.globals : rig.object(id);
    if (!object || rest == "alive")
        return object ? "true" : "false";
    if (rest == "world")
        return spell(worldPosition(object));
    const Result<FieldPath> path = FieldPath::parse(rest);
    return spell(object.get(path ? path->key : FieldKey::property(rest)));
}

/// Rules that add `mark`, a moment and its tick to game.log, for all moments but `update`, which `n` counts.
std::string diary(const std::string& mark = {})
{
    std::string rules = "property game.log = \"\"\nproperty n = 0\n";
    for (const char* moment : {"destroyed", "deinit", "sleep", "awake", "init", "created"}) {
        rules += concat("when Lifecycle(on: \"", moment, R"(") -> Property(name: "log", target: game, add: ")", mark,
                        moment, "\" + round(time() * 60) + \" \")\n");
    }
    return rules + "when Lifecycle(on: \"update\") -> Property(name: \"n\", add: 1)\n";
}

/// A Swarm with `logic`, a Gate, and A, B and C, which share a name. B is hit on ticks 3 to 6, and C from tick 5 on.
std::string fireflies(const std::string& logic)
{
    const auto fly = [](const char* id, int x, const std::string& delay) {
        const std::string hurts = concat("when Delay(", delay, R"() -> Property(name: "hit", level: true))");
        return concat("[objects.", id, "]\nname = \"Fly\"\ntags = [\"flies\"]\nTransform.position = [", x,
                      ", 0, 0]\nproperties = {hit = false, glow = 0}\nlogic = '", hurts, "'\n");
    };
    return objectText("Swarm", logic, "Transform.position = [2.1, 0, 0]\n") + objectText("Gate", "")
           + fly("A", 1, "ticks: 99") + fly("B", 2, "ticks: 2, duration: 4") + fly("C", 3, "ticks: 4");
}

const std::string anyHit = R"(when Property(name: "hit", equals: true, target: any("flies")) -> )";

const std::vector<Story> lives{
    {"all seven moments",
     objectText("Cube", diary() + "when Delay(ticks: 3) -> Sleep()")
         + objectText("Keeper", R"(when Delay(ticks: 5) -> Wake(target: object("Cube"))
                                   when Delay(ticks: 8) -> EndObject(target: object("Cube")))"),
     {{6, "Cube.n", "4"},
      {8, "Cube.n", "6"},
      {9, "Cube.alive", "false"},
      {12, "game.log", "created1 init1 awake1 sleep4 awake7 sleep9 deinit9 destroyed9 "}}},
    {"a life spent asleep",
     objectText("Cube", diary(), "Life.asleep = true\n")
         + objectText("Keeper", R"(when Delay(ticks: 3) -> EndObject(target: object("Cube")))"),
     {{3, "Cube.n", "0"}, {5, "game.log", "created1 init1 deinit4 destroyed4 "}}},
    {"a life of one tick",
     objectText("Cube", diary() + "when Always() -> EndObject(), EndObject()"),
     {{2, "game.log", "created1 init1 awake1 sleep1 deinit1 destroyed1 "}}},
    {"a child shares its parent's fate",
     objectText("Root", "when Delay(ticks: 1) -> Sleep()") + objectText("Leaf", diary(), "parent = \"Root\"\n")
         + objectText("Keeper", R"(when Delay(ticks: 2) -> Wake(target: object("Leaf"))
                                   when Delay(ticks: 4) -> Wake(target: object("Root"))
                                   when Delay(ticks: 6) -> EndObject(target: object("Root")))"),
     {{8, "game.log", "created1 init1 awake1 sleep2 awake6 sleep7 deinit7 destroyed7 "}}},
    {"a lifetime that ends with EndObject",
     objectText("Cube", diary() + "when Delay(ticks: 5) -> EndObject()", "Life.remaining = 0.1\n"),
     {{5, "Cube.alive", "true"}, {7, "game.log", "created1 init1 awake1 sleep6 deinit6 destroyed6 "}}},
    {"sleep holds motion, timers, tweens and the lifetime",
     objectText("Cube", R"(timer t = 0
         when Always() -> Motion(move: [0, 6, 0])
         when Lifecycle(on: "created") -> Set(field: "Light.strength", from: 0, to: 12, seconds: 0.2))",
                "Life.remaining = 0.1\n")
         + objectText("Keeper", R"(when Delay(ticks: 2) -> Sleep(target: object("Cube"))
                                   when Delay(ticks: 19) -> Wake(target: object("Cube")))"),
     {{20, "Cube.world", "0 0.3 0"},
      {20, "Cube.t", "0.05"},
      {20, "Cube.Light.strength", "3"},
      {22, "Cube.world", "0 0.5 0"},
      {22, "Cube.Light.strength", "5"},
      {23, "Cube.alive", "false"}}},
    {"a sleeper hears and watches nothing",
     objectText("Cube", R"(property n = 0
         when Message() -> Property(name: "n", add: 1)
         when Lifecycle(on: "destroyed", target: object("Crier")) -> Property(name: "n", add: 1))",
                "Life.asleep = true\n")
         + objectText("Crier", "when Always() -> Message(), EndObject()"),
     {{3, "Cube.n", "0"}}},
    {"last words are heard, and may end more",
     objectText("First", R"(when Always() -> EndObject()
                            when Lifecycle(on: "destroyed") -> EndObject(target: object("Second")))")
         + objectText("Second", R"(when Lifecycle(on: "destroyed") -> Message(subject: "gone", body: self.name))")
         + objectText("Heir", R"(when Message() -> Property(name: "heard", set: hit.body + " is " + hit.subject))"),
     {{1, "Second.alive", "false"}, {2, "Heir.heard", "Second is gone"}}},
    {"what is dropped at the last moment lives on",
     objectText("Thief", R"(when Always() -> EndObject()
                            when Lifecycle(on: "deinit") -> Parent(remove: true, target: object("Key")))")
         + objectText("Key", R"(when Delay(ticks: 4) -> EndObject()
                                when Lifecycle(on: "deinit") -> Property(name: "last", set: time() * 60, target: game))",
                      "parent = \"Thief\"\n"),
     {{4, "Key.alive", "true"}, {5, "game.last", "5"}}},
    {"a set starts and stops",
     objectText("Cube", R"(when Delay(ticks: 2) -> LogicSet(on: "diary.logic")
                           when Delay(ticks: 5) -> LogicSet(off: "./diary.logic")
                           when Delay(ticks: 8) -> LogicSet(toggle: "diary.logic"))",
                "logic_sets = [\"diary.logic\"]\nlogic_sets_off = [\"diary.logic\"]\n"),
     {{3, "Cube.n", "0"}, {9, "Cube.n", "3"}, {11, "Cube.n", "5"}, {11, "game.log", "init4 deinit6 init10 "}},
     "",
     {{"diary.logic", diary()}}},
    {"a set is given to another object, whose logic goes on",
     objectText("Cube", R"(property n = 0
                           when Always() -> Property(name: "n", add: 1))")
         + objectText("Giver", R"(when Delay(ticks: 1) -> LogicSet(on: "walk.logic", target: object("Cube"))
                                  when Delay(ticks: 4) -> LogicSet(toggle: "walk.logic", target: object("Cube")))"),
     {{9, "Cube.world", "0 0.3 0"}, {9, "Cube.n", "1"}},
     "",
     {{"walk.logic", "property speed = 6\nwhen Always() -> Motion(move: [0, speed, 0])"}}},
    {"a loop within a tick is stopped",
     objectText("Cube", R"(property n = 0
         when Always() or Next(name: "a") -> Property(name: "n", add: 1),
           Next(name: "a", same_tick: true)
         when Delay(ticks: 2) -> Property(name: "later", set: true))"),
     {{1, "Cube.n", "1001"}, {3, "Cube.later", "true"}},
     "main.scene:7: Next of 'Cube': 'a' is in a loop, which was stopped after 1000 steps in one tick; leave out "
     "'same_tick' to spread them over ticks\n"},
    {"a follow-up crosses objects",
     objectText("Caller", R"(property gift = 4
                             when Always() -> Next(name: "a", same_tick: true, target: object("Callee")))")
         + objectText("Callee",
                      R"(when Next(name: "a") -> Property(name: "got", set: hit.gift), EndObject(target: hit))")
         + objectText("Other", R"(when Next(name: "a") -> EndObject())"),
     {{1, "Callee.got", "4"}, {1, "Caller.alive", "false"}, {3, "Other.alive", "true"}}},
};

const std::vector<Story> targets{
    {"the one that is hit glows",
     fireflies(anyHit + R"(Set(field: "Light.strength", from: 0, to: 6, seconds: 0.1, target: source))"),
     {{7, "A.Light.strength", "none"}, {7, "B.Light.strength", "4"}, {7, "C.Light.strength", "2"}}},
    {"all glow",
     fireflies(anyHit + R"(Property(name: "glow", set: target.glow + 1, target: all("flies")))"),
     {{3, "A.glow", "0"}, {4, "A.glow", "1"}, {12, "A.glow", "2"}, {12, "C.glow", "2"}}},
    {"the others glow",
     fireflies(anyHit + R"(Property(name: "glow", add: source.position.x, target: others("flies")))"),
     {{12, "A.glow", "5"}, {12, "B.glow", "3"}, {12, "C.glow", "2"}}},
    {"another object ends",
     fireflies(anyHit + R"(EndObject(target: object("Gate")))"),
     {{3, "Gate.alive", "true"}, {4, "Gate.alive", "false"}}},
    {"each source ends",
     fireflies(anyHit + "EndObject(target: source)"),
     {{4, "B.alive", "false"}, {5, "C.alive", "true"}, {6, "C.alive", "false"}, {9, "A.alive", "true"}}},
    {"each source moves while it is hit",
     fireflies(anyHit + "Motion(move: [0, 6, 0], target: source)"),
     {{12, "A.world", "1 0 0"}, {12, "B.world", "2 0.4 0"}, {12, "C.world", "3 0.7 0"}}},
    {"a tapped source moves once",
     fireflies(
         R"(when Expression(test: hit, tap: true, target: any("flies")) -> Motion(move: [0, 6, 0], target: source))"),
     {{12, "B.world", "2 0.1 0"}, {12, "C.world", "3 0.1 0"}}},
    {"a source and a key",
     fireflies(R"(when Delay(ticks: 9) and Expression(test: hit, target: any("flies")) -> EndObject(target: source))"),
     {{12, "B.alive", "true"}, {12, "C.alive", "false"}}},
    {"an inverted group is positive while none is",
     fireflies(R"(when Expression(test: hit, invert: true, target: any("flies")) -> Motion(move: [0, 6, 0]))"),
     {{12, "Swarm.world", "2.1 0.3 0"}}},
    {"a test of a target can read its owner",
     fireflies(R"(property reach = 1
         when Expression(test: distance(self) < self.reach, target: any("flies")) -> Sleep(target: source))"),
     {{1, "A.Life.asleep", "none"}, {1, "B.Life.asleep", "true"}, {1, "C.Life.asleep", "true"}}},
    {"the end of each member is seen",
     fireflies(anyHit + R"(EndObject(target: source)
         property sum = 0
         when Lifecycle(on: "destroyed", target: any("flies")) -> Property(name: "sum", add: source.position.x)
         when count("flies") == 1 -> EndObject(target: nearest("flies")))"),
     {{4, "Swarm.sum", "2"}, {6, "Swarm.sum", "5"}, {7, "Swarm.sum", "6"}}},
    {"mail for a target passes its namesakes by",
     fireflies(anyHit + R"(Message(subject: "ow", target: source)
         when Message(subject: "ow", target: any("flies")) -> Property(name: "glow", add: 1, target: source))"),
     {{12, "A.glow", "0"}, {12, "B.glow", "1"}, {12, "C.glow", "1"}}},
    {"of namesakes, the closest is meant",
     fireflies(R"(when Always() -> EndObject(target: object("Fly")))"),
     {{1, "A.alive", "true"}, {1, "B.alive", "false"}, {1, "C.alive", "true"}}},
    {"of namesakes, the highest in the branch is meant",
     objectText("Chest", R"(when Always() -> EndObject(target: object("Lid")))")
         + "[objects.Jar]\nparent = \"Chest\"\n[objects.Inner]\nname = \"Lid\"\nparent = \"Jar\"\n"
           "[objects.Outer]\nname = \"Lid\"\nparent = \"Chest\"\nTransform.position = [9, 0, 0]\n",
     {{1, "Inner.alive", "true"}, {1, "Outer.alive", "false"}}},
    {"a parent, a name from a property, and self",
     objectText("Root", R"(when Delay(ticks: 1) -> Property(name: "on", set: true, target: self))")
         + objectText("Leaf", R"(property victim = "Gate"
             when Property(name: "on", equals: true, target: parent) -> EndObject(target: object(victim)),
               Property(name: "thanked", set: true, target: parent))",
                      "parent = \"Root\"\n")
         + objectText("Gate", ""),
     {{2, "Gate.alive", "true"}, {3, "Gate.alive", "false"}, {3, "Root.thanked", "true"}}},
    {"game-wide properties",
     objectText("A", R"(property game.score = 5
                        when Always(pulse: true) -> Property(name: "score", add: 1, target: game))")
         + objectText("B", R"(property game.score = 5
                              when game.score >= 7 -> Property(name: "seen", set: game.score)
                              when Property(name: "score", equals: 8, target: game) -> EndObject(target: object("A")),
                                Set(field: "properties.fade", from: 1.0, to: 0.0, seconds: 0.1, target: game))"),
     {{9, "B.score", "none"}, {9, "B.seen", "8"}, {9, "game.score", "9"}, {9, "game.fade", "0"}}},
};

const std::vector<Story> fields{
    {"a light, a material and a camera change",
     objectText("Cube", R"(property warm = 0.5
         when Always() -> Set(field: "Light.color", to: [1, warm, 0], seconds: 0.1), Set(field: "Light.kind", to: "spot"),
           Set(field: "Material.emission", to: [6, 0, 0], seconds: 0.2), Set(field: "Material.roughness", to: 0.5),
           Set(field: "Camera.fov", to: 30, seconds: 0.1, ease: "in"), Set(field: "tags", to: ["lit"]))",
                "Light.kind = \"point\"\nCamera.fov = 70\n"),
     {{3, "Cube.Light.color", "1 0.75 0.5"},
      {3, "Cube.Light.kind", "spot"},
      {3, "Cube.Material.emission", "1.5 0 0"},
      {3, "Cube.Material.roughness", "0.5"},
      {3, "Cube.Camera.fov", "60"},
      {3, "Cube.tags", R"(["lit"])"},
      {6, "Cube.Light.color", "1 0.5 0"},
      {20, "Cube.Material.emission", "6 0 0"},
      {20, "Cube.Camera.fov", "30"}}},
    {"eases",
     objectText("Cube", R"(when Always() ->
         Set(field: "Transform.position.x", to: 16, seconds: 0.2, ease: "smooth"),
         Set(field: "Transform.position.y", to: 16, seconds: 0.2, ease: "out"),
         Set(field: "Transform.position.z", to: 16, seconds: 0.2, ease: "bounce"),
         Set(field: "properties.back", to: 1.0, seconds: 0.2, ease: "back"),
         Set(field: "Light.softness", to: 1, seconds: 0.2, ease: "back"))"),
     {{3, "Cube.world", "2.5 7 9.043"},
      {9, "Cube.back", "1.064"},
      {9, "Cube.Light.softness", "1"},
      {12, "Cube.world", "16 16 16"}}},
    {"a turn of more than half a circle",
     objectText("Cube", R"(when Always() -> Set(field: "Transform.rotation.y", to: 270, seconds: 0.1))")
         + objectText("Tip", "", "parent = \"Cube\"\nTransform.position = [1, 0, 0]\n"),
     {{2, "Tip.world", "0 0 -1"}, {4, "Tip.world", "-1 0 0"}, {6, "Tip.world", "0 0 1"}}},
    {"a later Set takes over",
     objectText("Cube", R"(when Always() -> Set(field: "Transform.position", to: [60, 60, 0], seconds: 1)
                           when Delay(ticks: 4) -> Set(field: "Transform.position.x", to: 0, seconds: 0.1))"),
     {{7, "Cube.world", "2 4 0"}, {70, "Cube.world", "0 4 0"}}},
    {"a tween outlives its cause, and not its object",
     objectText("Cause", R"(when Always() -> EndObject(),
                              Set(field: "Transform.position.x", to: 6, seconds: 0.1, target: all("things")))")
         + objectText("Kept", "", "tags = [\"things\"]\n")
         + objectText("Lost", "when Delay(ticks: 1) -> EndObject()", "tags = [\"things\"]\n"),
     {{9, "Kept.world", "6 0 0"}}},
    {"a light comes and goes",
     objectText("Cube", R"(when Delay(ticks: 1) -> Set(field: "Light.strength", to: 61, seconds: 1)
                           when Delay(ticks: 4) -> RemoveComponent(name: "Light"), RemoveComponent(name: "Camera"))"),
     {{1, "Cube.Light.strength", "none"}, {4, "Cube.Light.strength", "4"}, {6, "Cube.Light.strength", "none"}}},
    {"a value that a field refuses",
     objectText("Cube", R"(property wide = 200
                           when Always(pulse: true) -> Set(field: "Camera.fov", to: wide))",
                "Camera.fov = 70\n"),
     {{3, "Cube.Camera.fov", "70"}},
     "main.scene:7: Set of 'Cube': Camera.fov must be from 1 to 179, not 200\n"},
    {"parameters are read on every tick",
     objectText("Cube", R"(property speed = 6
                           when Always() -> Motion(move: [0, speed, 0])
                           when Delay(ticks: 2) -> Property(name: "speed", copy: -1.5))"),
     {{3, "Cube.world", "0 0.3 0"}, {7, "Cube.world", "0 0.2 0"}}},
    {"a parameter of the wrong type",
     objectText("Cube", R"(property speed = "fast"
                           actuator go = Motion(move: speed, turn: [0, 0, 90])
                           when Always() -> go)"),
     {{3, "Cube.Transform.rotation", "0 0 0"}},
     "main.scene:6: actuator 'go' of 'Cube': move needs a list of 3 numbers, not 'fast'\n"},
    {"a subject from a property",
     objectText("Ear", R"(property channel = "b"
                          when Message(subject: channel) -> Property(name: "heard", set: number(hit.body)))")
         + objectText("Mouth", R"(property n = 0
             when Always(pulse: true) -> Property(name: "n", add: 1), Message(subject: if(n == 3, "b", "a"), body: n))"),
     {{3, "Ear.heard", "none"}, {9, "Ear.heard", "3"}}},
    {"motion in the world's axes, and velocities",
     objectText("A", R"(when Always() -> Motion(move: [6, 0, 0], axes: "world"))", "Transform.rotation = [0, 0, 90]\n")
         + objectText("B", R"(when Always() -> Motion(velocity: [0, 4, 0], velocity_axes: "local", ramp: 4))",
                      "Transform.rotation = [0, 0, 90]\n")
         + objectText("C", "when Always() -> Motion(spin: [0, 0, 5], add: true)"),
     {{2, "A.world", "0.2 0 0"},
      {2, "B.Velocity.linear", "-2 0 0"},
      {2, "C.Velocity.angular", "0 0 10"},
      {9, "B.Velocity.linear", "-4 0 0"}}},
    {"an object is carried and let go",
     objectText("Cart", "when Always() -> Motion(move: [0, 6, 0])", "Transform.rotation = [0, 0, 90]\n")
         + objectText("Box", R"(when Delay(ticks: 2) -> Parent(to: "Cart")
                                when Delay(ticks: 6) -> Parent(remove: true)
                                when Movement(along: [-1, 0, 0], pulse: true) -> Property(name: "n", add: 1)
                                property n = 0)",
                      "Transform.position = [1, 2, 3]\n"),
     {{3, "Box.world", "1 2 3"}, {12, "Box.world", "0.6 2 3"}, {12, "Box.n", "4"}}},
    {"an object cannot carry its own parent",
     objectText("Root", R"(when Always() -> Parent(to: object("Leaf")))")
         + objectText("Leaf", "", "parent = \"Root\"\n"),
     {{2, "Leaf.alive", "true"}},
     "main.scene:5: Parent of 'Root': 'Root' cannot be carried by 'Leaf', which is part of it\n"},
    {"meshes are hidden and replaced",
     objectText("Root", R"(when Always() -> Visibility(visible: false)
                           when Delay(ticks: 1) -> Visibility(visible: 1 > 2, children: true)
                           when Delay(ticks: 2) -> Visibility(), ReplaceMesh(model: "rock.obj", material: "a.material")
                           when Delay(ticks: 3) -> ReplaceMesh(primitive: "cone"))",
                "Mesh.primitive = \"sphere\"\n")
         + objectText("Leaf", "", "parent = \"Root\"\nMesh.primitive = \"cube\"\n"),
     {{1, "Root.Mesh.visible", "false"},
      {1, "Leaf.Mesh.visible", "true"},
      {3, "Leaf.Mesh.visible", "false"},
      {3, "Root.Mesh.visible", "true"},
      {3, "Root.Mesh.model", "rock.obj"},
      {4, "Root.Mesh.model", ""},
      {4, "Root.Mesh.primitive", "cone"},
      {4, "Root.Mesh.material", "a.material"}},
     "",
     {{"rock.obj", ""}, {"a.material", ""}}},
};

} // namespace

Q_DECLARE_METATYPE(const Story*)

class LogicStoriesTest : public QObject {
    Q_OBJECT

private slots:
    void plays_data()
    {
        QTest::addColumn<const Story*>("story");
        for (const std::vector<Story>* stories : {&lives, &targets, &fields}) {
            for (const Story& story : *stories)
                QTest::newRow(story.name) << &story;
        }
    }

    void plays()
    {
        QFETCH(const Story*, story);
        Rig rig(story->objects, story->files);
        int ticks = 0;
        std::string found;
        std::string expected;
        for (const auto& [tick, subject, value] : story->facts) {
            rig.run(tick - std::exchange(ticks, tick));
            if (const std::string actual = lookUp(rig, subject); actual != value) {
                found += concat("tick ", tick, ": ", subject, " = ", actual, "; ");
                expected += concat("tick ", tick, ": ", subject, " = ", value, "; ");
            }
        }
        QCOMPARE(rig.reports(), story->reports);
        QCOMPARE(found, expected);
    }
};

QTEST_APPLESS_MAIN(LogicStoriesTest)
#include "LogicStoriesTest.moc"
