#pragma once

// Kept apart from the tests, as moc misreads some raw strings.

namespace kiln::test {

inline constexpr const char* glowFragment = R"(#version 330 core
uniform float amount = 0.25;       // @range(0, 2) How much it glows.
uniform vec3 glow = vec3(4, 1, 0); // @color
uniform vec4 tint = vec4(1);       // @color
uniform float health = 1.0;        // @property(life)
uniform ivec2 cells = ivec2(2, 3);
uniform bool lit = true;
uniform sampler2D bark;
uniform float weights[2];
out vec4 color;
void main()
{
    color = tint * texture(bark, vec2(cells)) * vec4(glow * amount * health + weights[0], lit);
}
)";

inline constexpr const char* glowMaterial = R"(format = 1
fragment = "glow.frag"

[uniforms]
amount = 1.5
tint = [1, 0.5, 0]
"weights[0]" = 0.5
)";

inline constexpr const char* glowScene = R"(format = 1
[objects.box]
name = "Box"
Mesh.primitive = "cube"
[objects.lamp]
name = "Lamp"
Transform.position = [2, 0, 0]
Mesh.primitive = "sphere"
Material.fragment = "glow.frag"
[objects.ball]
name = "Ball"
Transform.position = [-2, 0, 0]
Mesh.primitive = "sphere"
Mesh.material = "glow.material"
uniforms.amout = 3
[objects.eye]
name = "Eye"
Transform.position = [0, -8, 0]
Transform.rotation = [90, 0, 0]
Camera.fov = 60
)";

} // namespace kiln::test
