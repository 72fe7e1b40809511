#pragma once

// Apart from the tests, since moc misreads raw strings.

namespace kiln::test::samples {

inline constexpr const char* scene = R"(
[objects.hero]
name = "Hero"
tags = ["friends"]
Transform.position = [0, 0, 3]
Mesh.primitive = "cube"
logic = '''
sensor mail = Message(subject: "hello")
when Always(), mail run Python(function: "a.step")
'''

[objects.hat]
name = "Hat"
parent = "hero"
Transform.position = [0, 0, 1]

[objects.floor]
name = "Floor"
Transform.scale = [9, 9, 1]
Mesh.primitive = "cube"
Body.kind = "static"
)";

inline constexpr const char* tour = R"(
import kiln
from kiln import Vector
from helpers import twice

def step(controller):
    hero = controller.owner
    if controller.sensors["mail"].positive:
        assert controller.sensors["mail"].bodies == ["7"] and controller.sensors["mail"].objects == [hero]
        assert kiln.ray_object(hero.position, (0, 0, -1), 9) == kiln.find("Floor") and kiln.action("jump") == 1
        assert kiln.find("Coin").position == (1, 0, 3) and kiln.tick() == 2
        hero["done"] = True
        return
    hat = kiln.find("Hat")
    assert hero.children == [hat] and hat.parent == hero and kiln.objects("friends") == [hero] and not kiln.find("No")
    hat.position += (1, 0, 0)
    assert hat.Transform.position == (1, 0, 1) and hat.position.z == 4 and hero.forward == (0, 1, 0)
    assert (Vector(3, 0, 4).length(), -Vector(1, 2) * 2, Vector(1, 0, 0).cross((0, 1, 0))) == (5, (-2, -4), (0, 0, 1))

    assert not hat.has("Light")
    hat.Light.color = (1, 0.5, 0)
    assert hat.has("Light") and hat.Light.kind == "point"
    hat.remove("Light")
    kiln.game["score"] = twice(4)
    assert "score" in kiln.game and hero.get("none", 1) == 1 and not hat.has("Light")

    assert not hero.has_source()
    hero.use_shader("glow.surface")
    hero.set_uniform("level", 0.5)
    assert hero.has_source("surface") and hero.has_uniform("level") and hero.uniform("level") == 0.5
    assert hero.texture_names == []

    hero.do.AddObject(prefab="coin.prefab", offset=(1, 0, 0))
    hat.do.Set(field="Transform.scale", to=(2, 2, 2), seconds=0.1)
    kiln.send("hello", 7, to=hero)
    print("said", 1)
)";

inline constexpr const char* marks = R"(
#include <kiln/module.hpp>
#include <fstream>
static const bool ran = std::ofstream("ran").good();
KILN_CONTROLLER(step)(kiln::module::Controller& controller)
{
    if (controller.owner().has("crash"))
        *static_cast<volatile int*>(nullptr) = 1;
}
)";

inline constexpr const char* everyLanguage = R"(
[objects.a]
Camera = {}
logic = '''
when Always() run Java(function: "A.step")
when Always() run CSharp(function: "A.Step")
when Always() run Python(function: "a.step")
when Always(pulse: true) run Cpp(function: "a.step")
when Keyboard(key: "X") -> Set(field: "properties.crash", to: true)
'''
)";

inline constexpr const char* laterVersion =
    "extern \"C\" [[gnu::visibility(\"default\")]] int kiln_module_version() { return 99; }\n";

} // namespace kiln::test::samples
