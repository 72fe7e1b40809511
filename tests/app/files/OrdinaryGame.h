#pragma once

#include "support/RunKiln.h"
#include "support/TempFolder.h"

#include <map>

namespace kiln::test {

/// One text file of each kind, each with an accent, and each with an effect on the state or on the picture.
inline const std::map<std::string, std::string> ordinaryFiles{
    {"project.kiln", R"(format = 1
title = "Café"
start_scene = "main.scene"

[window]
width = 96
height = 96

[input]
jump = ["Space"]
)"},
    {"main.scene", R"(format = 1

[objects.hero]
name = "Café"
Transform.position = [-1.5, 0, 0]
Mesh.primitive = "cube"
Mesh.material = "art/red.material"
logic_sets = ["art/rules.logic"]
logic = '''
when Always() -> Animation(clip: "art/tilt.clip")
when Always() run Python(function: "hero.greet")
'''

[objects.crate]
prefab = "art/new.prefab"

[objects.surface]
Transform.position = [0, 1.5, 0]
Mesh = {}
Material.surface = "art/glow.surface"

[objects.fragment]
Mesh = {}
Material.fragment = "art/blue.frag"

[objects.graph]
Transform.position = [0, -1.5, 0]
Mesh = {}
Material.surface = "art/sun.graph"

[objects.eye]
Transform.position = [0, 0, 5]
Camera = {}
Hud.source = "hud.qml"
)"},
    {"art/new.prefab", R"(format = 1

[objects.root]
name = "Café"
Transform.position = [1.5, 0, 0]
Mesh.primitive = "sphere"
)"},
    {"art/red.material", R"(format = 1
# Café
base_color = [1, 0, 0]
)"},
    {"art/rules.logic", R"(property said = ""
property jumps = 0
when Input(action: "jump") -> Property(name: "jumps", add: 1)
when Keyboard(key: "E") -> Property(name: "said", set: "Café")
)"},
    {"art/tilt.clip", R"(format = 1
# Café
[tracks]
Transform.position = [
    { time = 0, value = [-1.5, 0, 0] },
    { time = 1, value = [-1.5, 6, 0] },
]
)"},
    {"art/glow.surface", R"(// Café: “glow” – it’s bright
#include "tint.glsl"
void surface(inout Surface s)
{
    s.emission = tint();
}
)"},
    {"art/tint.glsl", R"(/* Café
=======
*/
vec3 tint() { return vec3(0.0, 1.0, 0.0); }
)"},
    {"art/blue.frag", R"(#version 330 core
out vec4 color; // Café
void main()
{
    color = vec4(0.0, 0.0, 1.0, 1.0);
}
)"},
    {"art/sun.graph", R"(format = 1

[nodes.tint]
kind = "color_parameter"
label = "Café"
value = [1, 1, 0]

[nodes.output]
kind = "output"
emission = "tint"
)"},
    {"hud.qml", R"(import QtQuick 2.15
Item {
    Text { text: "Café"; color: "white" }
    Badge {}
}
)"},
    {"Badge.qml", R"(import QtQuick 2.15
Item {
    Text { y: 70; text: "Café"; color: "white" }
}
)"},
    {"scripts/hero.py", R"(def greet(controller):
    controller.owner["greeting"] = "Café"
)"},
    {"play.input", R"(2 down Space
3 down E
3 text "Café"
)"},
};

struct OrdinaryGame : TempFolder {
    OrdinaryGame()
    {
        for (const auto& [name, text] : ordinaryFiles)
            write(name, text);
    }

    /// Replaces the first `from` in a file. Returns whether there was one.
    bool change(const std::string& name, const std::string& from, const std::string& to) const
    {
        std::string text = read(name);
        const std::size_t at = text.find(from);
        if (at != std::string::npos)
            write(name, text.replace(at, from.size(), to));
        return at != std::string::npos;
    }

    Outcome play(const QStringList& options = {}) const
    {
        QProcessEnvironment environment = noDisplay();
        environment.insert("QT_HASH_SEED", "0"); // It decides the last bits of a HUD's letters.
        const QStringList words{"play", ".", "--headless", "--ticks", "4", "--input", "play.input", "--state", "-"};
        return runKiln(path(), words + options, environment);
    }

    /// All that a run gives: its messages, its state and its picture.
    std::string impression() const
    {
        const Outcome played = play({"--screenshot", "shot.png"});
        const std::size_t picture = std::hash<std::string>()(read("shot.png"));
        return played.errors + played.output + "picture " + std::to_string(picture);
    }
};

} // namespace kiln::test
