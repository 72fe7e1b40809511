#pragma once

// Kept apart from the tests, as moc misreads some raw strings.

namespace kiln::test::samples {

inline constexpr const char* scripts = R"(import kiln

class Counter(kiln.Script):
    step = 1
    mood: str = kiln.field("calm", choices=["calm", "angry"])
    tint = kiln.field((1, 0, 0), color=True)
    LIMIT = 5

    def start(self):
        self.seen = 0
        self.owner["starts"] = self.owner.get("starts", 0) + 1

    def update(self):
        self.seen += self.step
        self.owner["seen"] = self.seen

    def double(self):
        self.step *= 2

    def end(self):
        kiln.game["last"] = self.seen

class Fast(Counter):
    step = 10

def poke():
    kiln.find("A").Counter.double()
)";

inline constexpr const char* scripted = R"(
[objects.a]
name = "A"
Counter.step = 2
logic = '''
when Keyboard(key: "D", tap: true) -> Set(field: "Counter.step", to: 100)
when Keyboard(key: "E") -> EndObject()
when Keyboard(key: "P") run Python(function: "things.poke")
'''

[objects.b]
prefab = "fast.prefab"

[objects.sleeper]
Counter = {}
Life.asleep = true
)";

inline constexpr const char* allBricks = R"(#include <kiln/plugin.hpp>
using namespace kiln::plugin;
struct Fill {
    static constexpr bool lasting = true;
    int amount = 1;
    std::string into = "n";
    static void describe(Type<Fill>& type)
    {
        type.name("Fill").doc("A \"quoted\"\nline.");
        type.field("amount", &Fill::amount).max(50);
        type.field("into", &Fill::into).choices({"n", "m"});
    }
    void act(Object target) const { target.set(into, target.get(into).as<int>() + amount); }
};
struct Never {
    static void describe(Type<Never>& type) { type.name("Unless"); }
    void control(Controller& controller) const { if (!controller.sensor("key").positive) controller.activate("mark"); }
};
KILN_PLUGIN(plugin) { plugin.add<Fill>(); plugin.add<Never>(); }
)";

inline constexpr const char* pluginScene = R"(
[objects.car]
name = "Car"
Fuel.litres = 4
properties = {n = 0, m = 0, rate = 3, marked = false}
logic = '''
sensor key = Keyboard(key: "H")
actuator mark = Property(name: "marked", set: true)
when key -> Hop(height: rate * 2, target: object("Flag")), Fill(amount: rate)
when key run Unless() -> mark
when RunsDry() -> Fill(into: "m")
when Always() run Python(function: "a.step")
'''

[objects.flag]
name = "Flag"
Mesh.model = "flag.tri"
)";

inline constexpr const char* futurePlugin =
    R"(extern "C" [[gnu::visibility("default")]] int kiln_plugin_version() { return 99; }
)";

inline constexpr const char* crashingPlugin = R"(#include <kiln/plugin.hpp>
KILN_PLUGIN(plugin) { std::abort(); }
)";

inline constexpr const char* editingScene = R"(format = 1

# Keep me.
[objects.lamp]
name = "Lamp"
tags = ["lights"]
Transform.position = [1, 0, 0]
Light.range = 4

[objects.junk]
name = "Junk"
)";

inline constexpr const char* editingScript = R"(import kiln
for scene in kiln.editor.scenes:
    kiln.editor.open(scene)
    for lamp in kiln.objects("lights"):
        lamp.Light.range *= 2
        lamp["tuned"] = True
kiln.editor.open("main.scene")
coin = kiln.editor.add('A "coin"', prefab="coin.prefab")
coin.position = (3, 0, 0)
coin.parent = kiln.find("Lamp")
kiln.find("Junk").end()
kiln.editor.material("red.material")["roughness"] = 0.25
print(coin["value"], coin.Transform.position, end="")
)";

} // namespace kiln::test::samples
