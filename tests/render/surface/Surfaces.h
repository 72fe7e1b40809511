#pragma once

// Surface shaders for the tests. They are in a header because moc misreads such raw strings.

#include "core/assets/MaterialData.h"

namespace kiln::test {

struct NamedSurface {
    const char* name;
    std::string text;
    const char* fault = "";
};

/// Each draws a square green, in its own way.
inline const NamedSurface greenSurfaces[] = {
    {"albedo", "void surface(inout Surface s) { s.albedo = vec3(0, 1, 0); }"},
    {"emission", "void surface(inout Surface s) { s.albedo = vec3(0); s.emission.g = 1.0; }"},
    {"defaults of every type", R"(
uniform float a = .5f, b = 5e-1;
uniform int count = -2;
uniform uint mask = 3u;
uniform bool on = true;
uniform vec3 tint = vec3(0, 1.0, 0);
uniform ivec2 cell = ivec2(4);
uniform vec4 zero;
uniform float half_ = 1.0 / 2.0;
uniform float weights[2] = float[2](0.25, 0.75);
uniform sampler2D image;
void surface(inout Surface s)
{
    bool holds = a + b == 1.0 && count == -2 && mask == 3u && on && cell.y == 4 && zero.w == 0.0 && half_ == 0.5;
    s.albedo = holds ? tint * texture2D(image, s.uv).rgb * (weights[0] + weights[1]) : vec3(1, 0, 0);
})"},
    {"what is supplied", R"(
uniform float time;
void surface(inout Surface s)
{
    bool holds = time == 2.0 && camera.position.z == 10.0 && camera.resolution.x == 64.0 && s.frontFacing
              && object.position == vec3(1, 1, 0) && s.toEye.z > 0.99 && s.meshNormal.z > 0.99 && s.color == vec4(1)
              && distance(s.position, s.localPosition + object.position) < 0.01
              && distance(s.uv, vec2(0.5 + s.localPosition.x, 0.5 - s.localPosition.y)) < 0.01 && s.uv2 == vec2(0)
              && distance(normalFromMap(s, vec3(1, 0.5, 0.5), 1.0), vec3(1, 0, 0)) < 0.01;
    s.albedo = holds ? vec3(0, 1, 0) : vec3(1, 0, 0);
})"},
    {"names that Kiln has too", R"(
#define position oops
uniform float ambient = 1.0, roughness = 0.0, length = 1.0;
uniform sampler2D material;
const float camera = 1.0;
struct Shading { float direct; };
float toneMap(float x) { return x; }
void surface(inout Surface s)
{
    s.roughness = roughness;
    s.albedo = vec3(0, toneMap(ambient * camera * length) * Shading(1.0).direct * texture(material, s.uv).g, 0);
})"},
    {"functions that only one stage can have", R"(
#define SLOPE(x) slope(x)
varying vec3 paint;
flat varying float steps;
varying int id;
layout(triangle_strip, max_vertices = 3) out;
void tint(inout Surface s);
float twice(float x) { return 2.0 * x; }
float slope(float x) { if (x > 9.0) discard; return dFdx(x); }
float half_(float x) { return 0.5 * x; }
float unused() { return dFdy(half_(1.0)); }
void unusedToo(Vertex v) { emit(v); }
void copy(Vertex v) { v.paint.g += twice(0.25); emit(v); }
void vertex(inout Vertex v) { v.paint.g = half_(1.0); v.steps = 2.0; v.id = 7; }
void geometry(Vertex corners[3]) { for (int i = 0; i < 3; ++i) copy(corners[i]); endStrip(); }
void surface(inout Surface s) { tint(s); }
void tint(inout Surface s) { s.albedo = s.id == 7 ? s.paint * twice(s.steps) / 4.0 + SLOPE(1.0) : vec3(1, 0, 0); })"},
    {"no surface function", "void vertex(inout Vertex v) { v.color = vec4(0, 1, 0, 1); }"},
    {"BOM and CRLF", "\xEF\xBB\xBFuniform float g = 1.0; // @range(0, 1)\r\n"
                     "void surface(inout Surface s)\r\n{\r\n    s.albedo = vec3(0, g, 0);\r\n}\r\n"},
};

inline const NamedSurface brokenSurfaces[] = {
    {"unknown name", "\nvoid surface(inout Surface s) {\n    s.albedo = missing;\n}", "a.surface:3: `missing'"},
    {"BOM and CRLF", "\xEF\xBB\xBF// One\r\n\r\nvoid surface(inout Surface s) { oops; }\r\n", "a.surface:3: "},
    {"in vertex()", "void surface(inout Surface s) {}\nvoid vertex(inout Vertex v) { v.size = 1; }", "a.surface:2: "},
    {"in a function that is never called", "void surface(inout Surface s) {}\nfloat f() { return g; }",
     "a.surface:2: "},
    {"open brace", "void surface(inout Surface s) {\n    s.alpha = 1.0;\n", "a.surface:2: "},
    {"missing semicolon", "uniform vec3 a = vec3(1)\nvoid surface(inout Surface s) {}", "a.surface:2: "},
    {"empty", "", "a.surface:1: a surface shader needs a function 'void surface(inout Surface s)'"},
    {"a whole stage", "\nvoid main() {}", "a.surface:2: a surface shader has 'void surface(inout Surface s)' in place"},
    {"misspelt function", "void surface(inout Surface s) {}\nvoid vertx(inout Vertex v) {}",
     "a.surface:2: nothing calls 'vertx'; did you mean 'vertex'?"},
    {"no inout", "void surface(Surface s) {}", "a.surface:1: write this as 'void surface(inout Surface s)'"},
    {"five corners", "void geometry(Vertex c[5]) { emit(c[0]); }", "a.surface:1: write this as 'void geometry("},
    {"nothing emitted", "\nvoid geometry(Vertex c[3]) {}", "a.surface:2: geometry() never calls emit()"},
    {"other primitives", "\nvoid geometry(Vertex c[1]) { emit(c[0]); }", "takes points"},
    {"a varying's name", "varying vec3 normal;\nvoid surface(inout Surface s) {}",
     "a.surface:1: Vertex or Surface has"},
    {"a varying's type", "varying mat4 m;\nvoid surface(inout Surface s) {}", "a.surface:1: a varying is one of"},
};

inline const std::string tintSurface = R"(
uniform vec3 tint = vec3(1, 0, 0); // @color
uniform float level = 1.0;         // @property(health)
void surface(inout Surface s) { s.albedo = tint * level; })";

inline const std::string raisingSurface = R"(
uniform float shift;
void vertex(inout Vertex v) { v.position.x += shift; })";

/// Paints each face with the normal that its corners give, and draws a new triangle that faces up beside it.
inline const std::string facesSurface = R"(
layout(triangle_strip, max_vertices = 6) out;
void geometry(Vertex c[3])
{
    vec3 face = normalize(cross(c[1].position - c[0].position, c[2].position - c[0].position));
    for (int i = 0; i < 3; ++i) {
        c[i].normal = face;
        emit(c[i]);
    }
    endStrip();
    for (int i = 0; i < 3; ++i) {
        c[i].position = vec3(i == 1 ? 2.0 : 1.0, i == 2 ? 2.0 : 1.0, 0.0);
        c[i].normal = vec3(0, 0, 1);
        emit(c[i]);
    }
})";

inline MaterialData withSurface(MaterialData material, const std::string& text)
{
    CustomShader shader{.surface = {"a.surface", text}};
    shader.readParameters();
    material.shader = std::make_shared<CustomShader>(std::move(shader));
    return material;
}

} // namespace kiln::test
