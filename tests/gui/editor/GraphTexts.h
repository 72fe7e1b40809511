#pragma once

// Kept out of the test's own file, where moc would misread them.

namespace kiln::test::graphs {

constexpr const char* plainScene = R"(format = 1

[objects.ball]
name = "Ball"
Mesh.primitive = "cube"
Transform.scale = [4, 4, 4]
Material.shading = "unlit"
)";

constexpr const char* usesGraph = "Material.surface = \"a.graph\"\n";

constexpr const char* ramp = R"(format = 1

[nodes.ramp]
kind = "ramp"
at = [-480, 0]
stops = [[0, 0, 0, 1], [1, 0, 1, 0]]
value = 0

[nodes.time]
kind = "time"
at = [-720, 0]

[nodes.output]
kind = "output"
at = [0, 0]
albedo = "ramp.color"
)";

constexpr const char* custom = R"(format = 1

[nodes.level]
kind = "time"

[nodes.custom]
kind = "custom"
code = "vec3 shade(float amount) { return vec3(0, 1, 0); }"
amount = "level"

[nodes.output]
kind = "output"
albedo = "custom"
)";

} // namespace kiln::test::graphs
