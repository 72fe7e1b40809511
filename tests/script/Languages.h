#pragma once

#include "core/base/Text.h"

#include <QtTest>

namespace kiln::test {

/// A module in one language whose function is `body`, which begins on line 4.
struct Language {
    std::string brick;
    std::string function;
    std::string file;
    std::string before;
    std::string after;
    std::string example; ///< The body of one controller, the same in each.
    std::string add;     ///< Adds "%1" to the property n.
    std::string raise;
    std::string endTwice;
    std::string waitForFile; ///< Goes on until the file "%1" exists.

    std::string source(std::string_view body) const { return concat(before, body, '\n', after); }
    std::string adding(int amount) const { return source(QString::fromStdString(add).arg(amount).toStdString()); }
    std::string controller(bool threaded = false) const
    {
        return concat(brick, "(function: \"", function, threaded ? "\", threaded: true)" : "\")");
    }
};

inline const std::array<Language, 4> languages{{
    {"Python", "player.step", "scripts/player.py", "import os\nimport kiln\ndef step(controller):\n", "",
     R"(    owner = controller.owner
    if controller.sensors["key"].positive:
        owner["n"] += 1
        owner["word"] += "é木"
        owner.position += (0.5, 0, 0)
        kiln.find("Lamp").Light.range = owner["n"] * 2.5
        kiln.send("tap", "x")
        controller.activate("walk")
    else:
        controller.deactivate("walk"))",
     R"(    controller.owner["n"] += %1)", R"(    raise ValueError("boom"))",
     R"(    global kept
    if controller.owner["n"] == 0: kept = kiln.find("Bulb"); kiln.find("Lamp").end(); kept.end(); controller.owner["n"] = 1
    else: kept.position)",
     "    while not os.path.exists('%1'): sum(n for n in range(100_000))\n"},
    {"Cpp", "player.step", "scripts/player.cpp",
     "#include <kiln/module.hpp>\n#include <unistd.h>\nusing namespace kiln::module; KILN_CONTROLLER(step)(Controller& "
     "controller) {\n",
     "}\n",
     R"(const Object owner = controller.owner();
if (controller.sensor("key").positive) {
    owner.set("n", owner.get("n").as<int>() + 1);
    owner.set("word", owner.get("word").as<std::string>() + "é木");
    owner.setPosition(owner.position() + Vector{0.5, 0, 0});
    find("Lamp").as<Object>().setField("Light.range", owner.get("n").as<double>() * 2.5);
    send("tap", "x");
    controller.activate("walk");
} else {
    controller.deactivate("walk");
})",
     R"(controller.owner().set("n", controller.owner().get("n").as<int>() + %1);)",
     R"(throw Error("boom", Place::current());)",
     R"(static Object kept(0);
if (controller.owner().get("n").as<int>() == 0) { kept = find("Bulb").as<Object>(); find("Lamp").as<Object>().end(); kept.end(); controller.owner().set("n", 1); }
else kept.position();)",
     "while (access(\"%1\", F_OK) != 0) usleep(1000);\n"},
    {"Java", "Player.step", "scripts/Player.java",
     "import kiln.*;\npublic class Player { static GameObject kept;\npublic static void step(Controller controller) "
     "throws Exception {\n",
     "} }\n",
     R"(GameObject owner = controller.owner();
if (controller.sensor("key").positive()) {
    owner.set("n", owner.getLong("n") + 1);
    owner.set("word", owner.get("word") + "é木");
    owner.setPosition(owner.position().plus(new Vector(0.5, 0, 0)));
    Game.find("Lamp").setField("Light.range", owner.getLong("n") * 2.5);
    Game.send("tap", "x");
    controller.activate("walk");
} else {
    controller.deactivate("walk");
})",
     R"(controller.owner().set("n", controller.owner().getLong("n") + %1);)", R"(String boom = null; boom.length();)",
     R"(
if (controller.owner().getLong("n") == 0) { kept = Game.find("Bulb"); Game.find("Lamp").end(); kept.end(); controller.owner().set("n", 1); }
else kept.position();)",
     "while (!new java.io.File(\"%1\").exists()) Thread.sleep(1);\n"},
    {"CSharp", "Player.Step", "scripts/Player.cs",
     "using Kiln;\npublic static class Player { public static GameObject kept;\npublic static void Step(Controller "
     "controller) {\n",
     "} }\n",
     R"(GameObject owner = controller.Owner;
if (controller.Sensor("key").Positive) {
    owner["n"] = owner.Get<int>("n") + 1;
    owner["word"] += "é木";
    owner.Position += new Vector(0.5, 0, 0);
    Game.Find("Lamp").SetField("Light.range", owner.Get<int>("n") * 2.5);
    Game.Send("tap", "x");
    controller.Activate("walk");
} else {
    controller.Deactivate("walk");
})",
     R"(controller.Owner["n"] = controller.Owner.Get<int>("n") + %1;)", R"(throw new System.Exception("boom");)",
     R"(
if (controller.Owner.Get<int>("n") == 0) { kept = Game.Find("Bulb"); Game.Find("Lamp").End(); kept.End(); controller.Owner["n"] = 1; }
else controller.Owner.Position = kept.Position;)",
     "while (!System.IO.File.Exists(\"%1\")) System.Threading.Thread.Sleep(1);\n"},
}};

inline void addLanguageRows()
{
    QTest::addColumn<int>("index");
    for (int index = 0; index < std::ssize(languages); ++index)
        QTest::newRow(languages[index].brick.c_str()) << index;
}

} // namespace kiln::test
