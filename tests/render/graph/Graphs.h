#pragma once

#include "core/base/Text.h"

#include <algorithm>

// These texts are here since moc misreads them.

namespace kiln::test {

/// A node's table, from lines that bars part. Backticks stand for double quotes.
inline std::string node(std::string_view id, std::string_view kind, std::string lines = {})
{
    std::ranges::replace(lines, '|', '\n');
    std::ranges::replace(lines, '`', '"');
    return concat("[nodes.", id, "]\nkind = \"", kind, "\"\n", lines, lines.empty() ? "" : "\n");
}

inline std::string customNode(std::string_view id, std::string_view code, std::string_view lines = {})
{
    return node(id, "custom", concat("code = '''|", code, "|'''|", lines));
}

inline const std::string tileScene = R"([objects.tile]
Mesh.primitive = "plane"
Material.surface = "a.graph"
Material.base_color = [0, 1, 0]
Transform.scale = [4, 4, 1]
properties.health = 0.25
)";

inline const std::string untidyGraph = R"(# About the graph.
format=1
[nodes]
n = {scale = 5.0, kind = 'noise', layers = 2.0, at = [1.0, 2]}
[nodes.r]
value = "n" # Beside.
stops = [[1, 1, 0, 0, 0.5], [0.0, 0, 0, 0, 1]]
kind = "ramp"
# From a later version.
[nodes."a.b"]
kind = "hologram"
fine = [0.123456789012, 2]
deep.er = true
[nodes.output]
kind = "output"
albedo = "r.color"
roughness = 0.5
# The end.
)";

inline const std::string tidyGraph = R"(# About the graph.
format = 1

[nodes.n]
kind = "noise"
at = [1, 2]
layers = 2

[nodes.r]
kind = "ramp"
stops = [
    [0, 0, 0, 0],
    [1, 1, 0, 0, 0.5],
]
value = "n" # Beside.

# From a later version.
[nodes."a.b"]
kind = "hologram"
fine = [0.123456789012, 2]
deep.er = true

[nodes.output]
kind = "output"
albedo = "r.color"
roughness = 0.5

# The end.
)";

inline const std::string readableGraph =
    node("speed", "number_parameter", "doc = `How fast.`") + node("time", "time", "speed = `speed`")
    + node("add", "add", "a = `time`|b = 1") + node("n7", "multiply", "label = `Slow pulse`|a = `add`|b = 2")
    + node("unused", "voronoi") + node("noise", "noise", "layers = 1|scale = `n7`") + node("material", "material")
    + node("output", "output", "albedo = `noise`|roughness = `noise`|emission = `material.albedo`|double_sided = true");

inline const std::string readableShader = R"(#include "kiln:noise.glsl"
#pragma double_sided

uniform float speed = 0.5; // @range(0, 1) How fast.

void surface(inout Surface s)
{
    float slow_pulse = (time * speed + 1.0) * 2.0;
    float noise_value = noise(s.localPosition * slow_pulse);
    vec3 material_albedo = s.albedo;

    s.albedo = vec3(noise_value);
    s.roughness = noise_value;
    s.emission = material_albedo;
}
)";

inline const std::string hostileGraph =
    node("p", "color_parameter", R"(label = `x; } */ \n#error no`|doc = `a\n#error no @range(1) \\`)")
    + node("float", "number_parameter") + node("gl_9", "add", "a = `p`|b = `float`")
    + node("s", "sine", "value = `gl_9`") + node("\"\xC3\xA9\"", "add", "a = `s`|b = `s`")
    + node("vec3", "add", "a = `\xC3\xA9`|b = `\xC3\xA9`") + node("output", "output", "albedo = `vec3`|alpha = `vec3`");

} // namespace kiln::test
