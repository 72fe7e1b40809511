#pragma once

#include <string>

namespace kiln::test::texts {

/// Red grows to the right and green downwards.
inline const std::string gradient = R"(uniform float blue = 0.0;
varying vec2 v_uv;
void main() { gl_FragColor = vec4(v_uv, blue, 0.5); }
)";

inline const std::string clock = R"(uniform float time;
void main() { gl_FragColor = vec4(time, 0.0, 0.0, 1.0); }
)";

/// Ten levels more red than its source.
inline const std::string brighten = R"(uniform sampler2D source;
varying vec2 v_uv;
void main() { gl_FragColor = vec4(texture2D(source, v_uv).rgb + vec3(10.0 / 255.0, 0.0, 0.0), 1.0); }
)";

inline const std::string copy = R"(uniform sampler2D source;
varying vec2 v_uv;
void main() { gl_FragColor = texture2D(source, v_uv); }
)";

inline const std::string smallestMipmap = R"(#version 330
uniform sampler2D source;
out vec4 color;
void main() { color = textureLod(source, vec2(0.0), 20.0); }
)";

inline const std::string halves = R"(uniform vec3 top = vec3(1, 0, 0); // @color
void surface(inout Surface s)
{
    s.albedo = s.uv.y < 0.5 ? top : vec3(0.2158);
    s.alpha = s.uv.x < 0.5 ? 1.0 : 0.5;
    s.normal = normalize(vec3(0, 1, 1));
}
)";

inline const std::string ownImage = R"(uniform sampler2D paint; // @color @image("a.texture")
void surface(inout Surface s) { s.albedo = texture(paint, s.uv).rgb; }
)";

inline const std::string painter = R"(
when Keyboard(key: "D") -> Paint(texture: "board.texture", at: [0.25, 0.25], width: 40, color: [1, 0, 0])
when Keyboard(key: "L") -> Paint(texture: "./board.texture", shape: "line", at: [0, 1], to: [1, 0], color: [0, 1, 0], width: 24)
when Keyboard(key: "R") -> Paint(texture: "board.texture", shape: "rectangle", at: [9, 9], to: [0.5, 0.5], color: [0, 0, 1])
when Keyboard(key: "F") -> Paint(texture: "board.texture", shape: "fill")
when Keyboard(key: "C") -> Paint(texture: "board.texture", shape: "clear")
when Keyboard(key: "H") -> FlipBook(texture: "book.texture", frame: 2, play: false)
when Keyboard(key: "P") -> FlipBook(texture: "book.texture", frame: 1)
when Keyboard(key: "S") -> Game(save: "x")
when Keyboard(key: "O") -> Game(load: "x")
when Keyboard(key: "N") -> Scene(change: "main.scene")
when Keyboard(key: "W") -> Paint(texture: "book.texture"), FlipBook(texture: "board.texture")
)";

} // namespace kiln::test::texts
