#pragma once

#include "core/assets/Surface.h"
#include "core/base/Text.h"

namespace kiln::test {

/// An empty one is a stage that the material does not give.
struct StageTexts {
    std::string vertex;
    std::string control;
    std::string evaluation;
    std::string geometry;
    std::string fragment;
};

/// Stages that change nothing. The fragment stage shows all kinds of varying, which the others do not pass on.
const std::string varyingVertex = R"(#version 330
out vec2 place; flat out int count; out float steps[2];
void main() {
    place = qt_Vertex.xy + 0.5; count = 2; steps[0] = 0.0; steps[1] = place.x;
    gl_Position = qt_ModelViewProjectionMatrix * qt_Vertex;
})";

const std::string varyingFragment = R"(#version 330
in vec2 place; flat in int count; in float steps[2]; out vec4 result;
void main() { result = vec4(place.y, steps[1], float(count) / 4.0, 1); })";

const std::string suppliedFragment = R"(varying vec2 v_uv; varying vec3 v_position, v_normal;
void main() { gl_FragColor = vec4(v_uv.x, v_position.y / 4.0 + 0.5, v_normal.z * gl_TexCoord[0].y, 1) * gl_Color; })";

inline std::string controlOf(int vertices)
{
    return concat("#version 400\nlayout(vertices = ", vertices, R"() out;
void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    barrier();
    if (gl_InvocationID > 0) return;
    gl_TessLevelOuter = float[4](3, 3, 3, 3);
    gl_TessLevelInner = float[2](3, 3);
})");
}

inline std::string triangleEvaluation(std::string_view layout = "triangles", std::string_view more = "")
{
    return concat("#version 330\nlayout(", layout, R"() in;
void main() {
    vec3 w = gl_TessCoord;
    gl_Position = gl_in[0].gl_Position * w.x + gl_in[1].gl_Position * w.y + gl_in[2].gl_Position * w.z;)",
                  more, '}');
}

const std::string quadEvaluation = R"(#version 400
layout(quads) in;
void main() {
    float u = gl_TessCoord.x;
    gl_Position = mix(mix(gl_in[0].gl_Position, gl_in[1].gl_Position, u),
                      mix(gl_in[3].gl_Position, gl_in[2].gl_Position, u), gl_TessCoord.y);
})";

const std::string lineEvaluation = R"(
layout(isolines) in;
void main() { gl_Position = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x); })";

/// Emits the vertices from `first`, every `step`-th.
inline std::string geometryOf(std::string_view input, std::string_view output, int count, int first = 0, int step = 1)
{
    return concat("#version 330\nlayout(", input, ") in;\nlayout(", output, ", max_vertices = ", count,
                  ") out;\nvoid main() { for (int n = 0; n < ", count, "; ++n) { gl_Position = gl_in[", first,
                  " + n * ", step, "].gl_Position; EmitVertex(); } }");
}

const std::string triangleGeometry = geometryOf("triangles", "triangle_strip", 3);

/// Marks each edge between a triangle that faces the viewer and one that does not.
const std::string silhouetteGeometry = R"(#version 330
layout(triangles_adjacency) in;
layout(line_strip, max_vertices = 6) out;
bool faces(int a, int b, int c) {
    return cross((gl_in[b].gl_Position - gl_in[a].gl_Position).xyz, (gl_in[c].gl_Position - gl_in[a].gl_Position).xyz).z > 1e-6;
}
void main() {
    for (int n = 0; n < 6; n += 2) {
        if (!faces(0, 2, 4) || faces(n, n + 1, (n + 2) % 6)) continue;
        gl_Position = gl_in[n].gl_Position; EmitVertex();
        gl_Position = gl_in[(n + 2) % 6].gl_Position; EmitVertex();
        EndPrimitive();
    }
})";

/// A square of 0.5 m at each point, which faces away from the viewer.
const std::string backwardSprites = R"(#version 330
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
void main() {
    for (int n = 0; n < 4; ++n) { gl_Position = gl_in[0].gl_Position + (vec4(n / 2, n % 2, 0.5, 0.5) - 0.5) / 4.0; EmitVertex(); }
})";

/// Each stage reads what one before the last wrote, and adds to it.
const StageTexts relay{
    R"(#version 330
out float first; out vec3 color;
void main() { first = 0.25; color = vec3(0.5); })",
    R"(#version 400
layout(vertices = 3) out;
in vec3 v_position[]; out vec3 corner[]; out float second[]; patch out float whole;
void main() {
    corner[gl_InvocationID] = v_position[gl_InvocationID]; second[gl_InvocationID] = 0.5; whole = 0.25;
    gl_TessLevelOuter = float[4](2, 2, 2, 2); gl_TessLevelInner[0] = 2.0;
})",
    R"(#version 400
layout(triangles) in;
in vec3 corner[]; in float first[]; patch in float whole; out float third;
void main() {
    third = first[0] + whole;
    gl_Position = kiln_ViewProjectionMatrix * vec4(mat3(corner[0], corner[1], corner[2]) * gl_TessCoord + vec3(1, 0, 0), 1);
})",
    R"(#version 330
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
in vec3 color[]; in float second[]; out Data { vec3 color; } data;
void main() {
    for (int n = 0; n < 3; ++n) { data.color = color[n] * second[n]; gl_Position = gl_in[n].gl_Position; EmitVertex(); }
})",
    R"(#version 330
in Data { vec3 color; } data; in float second, third; in vec3 v_position; out vec4 result;
void main() { result = vec4(data.color.r, second * third + 0.25, step(0.5, v_position.x), 1); })"};

/// GLSL allows this only if no code before it names gl_Position.
const std::string redeclaringVertex = R"(#version 410
out gl_PerVertex { vec4 gl_Position; };
void main() { gl_Position = ftransform(); })";

/// Each turns the normal to (1, 0, 1).
const StageTexts normalWriters[] = {
    {.vertex = "void main() { gl_Position = ftransform(); kiln_Normal = vec3(1, 0, 1); }",
     .geometry = triangleGeometry},
    {.evaluation = triangleEvaluation("triangles", "kiln_Normal = vec3(1, 0, 1);"), .geometry = triangleGeometry},
    {.geometry = R"(layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;
        void main() {
            for (int n = 0; n < 3; ++n) { kiln_Normal = vec3(1, 0, 1); gl_Position = gl_in[n].gl_Position; EmitVertex(); }
        })"}};

/// Whether every ready-made uniform is right for the camera of aReadyMadeUniformIsInEveryStage().
const std::string readyMadeCheck = R"(
uniform mat4 kiln_ViewMatrix; uniform vec3 kiln_CameraPosition;
bool near(vec3 a, vec3 b) { return distance(a, b) < 0.01; }
bool undoes(mat4 a, mat4 b) { return distance(a * b * vec4(1, 2, 3, 1), vec4(1, 2, 3, 1)) < 0.01; }
float check() {
    vec3 origin = kiln_ObjectPosition;
    return float(abs(origin.x) == 1.0 && near((kiln_WorldMatrix * vec4(1, 1, 0, 1)).xyz, origin + vec3(origin.x, 2, 0))
        && kiln_Mirrored == (origin.x < 0.0) && near(kiln_WorldNormalMatrix * vec3(0, 1, 0), vec3(0, 0.5, 0))
        && undoes(kiln_WorldMatrix, kiln_WorldMatrixInverse) && undoes(kiln_ViewMatrix, kiln_ViewMatrixInverse)
        && undoes(kiln_ProjectionMatrix, kiln_ProjectionMatrixInverse)
        && undoes(kiln_ProjectionMatrix * kiln_ViewMatrix, kiln_ViewProjectionMatrixInverse)
        && undoes(kiln_ViewProjectionMatrix, kiln_ViewProjectionMatrixInverse)
        && near(kiln_CameraPosition, vec3(0, -1, 10)) && near(kiln_ViewMatrixInverse[3].xyz, kiln_CameraPosition)
        && near(kiln_CameraDirection, normalize(-kiln_CameraPosition)) && kiln_ViewportSize == vec2(64)
        && near(vec3(kiln_NearClip, kiln_FarClip, kiln_Time), vec3(0.5, 100, 3)) && near(kiln_ToSun, vec3(0, 0, 1))
        && near(kiln_SunColor, vec3(2)) && near(kiln_AmbientColor, vec3(0.25)));
}
)";

/// By stage: puts check() into the varying `ok`, or shows it.
inline std::vector<StageTexts> readyMadeReaders()
{
    const std::string head = "#version 330\n" + readyMadeCheck;
    const std::string shows = "varying float ok; void main() { gl_FragColor = vec4(1.0 - ok, ok, 0, 1); }";
    return {
        {.vertex = head + "out float ok; void main() { ok = check(); gl_Position = ftransform(); }", .fragment = shows},
        {.control = head + R"(layout(vertices = 3) out; out float ok[];
            void main() { ok[gl_InvocationID] = check(); gl_TessLevelOuter = float[4](1, 1, 1, 1); gl_TessLevelInner[0] = 1.0; })",
         .fragment = shows},
        {.evaluation = head + "out float ok;" + triangleEvaluation("triangles", "ok = check();").substr(12),
         .fragment = shows},
        {.geometry = head + R"(layout(triangles) in; layout(triangle_strip, max_vertices = 3) out; out float ok;
            void main() { for (int n = 0; n < 3; ++n) { ok = check(); gl_Position = gl_in[n].gl_Position; EmitVertex(); } })",
         .fragment = shows},
        {.geometry = triangleGeometry,
         .fragment = head + "out vec4 result; void main() { result = vec4(0, check(), 0, 1); }"},
    };
}

inline std::string fragmentWithSamplers(int count)
{
    std::string declarations;
    std::string sum;
    for (int index = 0; index < count; ++index) {
        declarations += concat("uniform sampler2D map", index, ";\n");
        sum += concat(" + texture2D(map", index, ", gl_FragCoord.xy)");
    }
    return concat(declarations, "void main() { gl_FragColor = ", sum, "; }");
}

struct StageFault {
    const char* name;
    StageTexts texts;
    const char* expected; ///< The start of the message.
    DrawAs drawAs = DrawAs::Mesh;
};

const StageFault stageFaults[] = {
    {"points from triangles",
     {.geometry = geometryOf("points", "points", 1)},
     "a.geom:2: this geometry stage takes points, but the mesh is made of triangles; give the material draw_as = "
     "\"points\"\n"},
    {"adjacent lines from triangles",
     {.geometry = geometryOf("lines_adjacency", "points", 1)},
     "a.geom:2: this geometry stage takes lines_adjacency, but the mesh is made of triangles; give the material "
     "draw_as = \"lines\"\n"},
    {"triangles from lines",
     {.geometry = triangleGeometry},
     "a.geom:2: this geometry stage takes triangles, but the material draws the mesh as lines; give the material "
     "draw_as = \"mesh\"\n",
     DrawAs::Lines},
    {"no EmitVertex",
     {.geometry =
          "layout(triangles) in; layout(points, max_vertices = 1) out;\nvoid main() { gl_Position = vec4(1); }"},
     "a.geom:2: this geometry stage never calls EmitVertex(), so nothing would be drawn\n"},
    {"no position from the geometry stage",
     {.geometry = "layout(triangles) in; layout(points, max_vertices = 1) out;\n"
                  "void main() { vec4 place = gl_in[0].gl_Position; EmitVertex(); }"},
     "a.geom:2: this geometry stage never writes gl_Position"},
    {"no position from the vertex stage",
     {.vertex = "\nvoid main() {}"},
     "a.vert:2: this vertex stage never writes gl_Position"},
    {"too many vertices",
     {.geometry =
          "#define MOST 100000\nlayout(triangles) in;\nlayout(points, max_vertices = MOST) out; void main() {}"},
     "a.geom:3: max_vertices is 100000, but the graphics driver allows only "},
    {"misspelt ready-made uniform",
     {.fragment = "\nvoid main() { gl_FragColor = vec4(kiln_CameraPositon, 1); }"},
     "a.frag:2: `kiln_CameraPositon' undeclared; did you mean 'kiln_CameraPosition'?\n"},
    {"misspelt and declared",
     {.fragment = "uniform float kiln_time; void main() { gl_FragColor = vec4(kiln_time); }"},
     "a.frag:1: nothing sets the uniform 'kiln_time'; did you mean 'kiln_Time'?\n"},
    {"isolines from triangles",
     {.evaluation = lineEvaluation},
     "a.tese:2: this tessellation stage takes lines, but the mesh is made of triangles; give the material draw_as = "
     "\"lines\"\n"},
    {"geometry after tessellation",
     {.evaluation = triangleEvaluation("triangles, point_mode"), .geometry = triangleGeometry},
     "a.geom:2: this geometry stage takes triangles, but tessellation makes points; write 'layout(points) in;'\n"},
    {"no evaluation stage",
     {.control = controlOf(4)},
     "a.tesc:2: a control stage that makes patches of 4 needs an evaluation stage"},
    {"no domain", {.evaluation = triangleEvaluation("ccw")}, "a.tese:1: an evaluation stage must take just one of"},
    {"no patch size", {.control = "void main() {}"}, "a.tesc:1: a control stage must say what it makes"},
    {"a small patch",
     {.control = controlOf(1), .evaluation = triangleEvaluation()},
     "a.tesc:2: Kiln carries what later stages need in the first 3 vertices of a patch, so 'vertices' cannot be 1\n"},
    {"no levels",
     {.control = "layout(vertices = 3) out;\nvoid main() {}"},
     "a.tesc:2: this tessellation control stage never sets gl_TessLevelOuter"},
    {"syntax in a control stage", {.control = controlOf(3) + "\n\nfloat f() { return nothing; }"}, "a.tesc:11: "},
    {"unwritten varying",
     {.evaluation = triangleEvaluation() + "\nin float lost[]; float f() { return lost[0]; }"},
     "a.tese:6: no earlier stage writes the varying 'lost'\n"},
    {"swapped",
     {.control = triangleEvaluation(), .evaluation = controlOf(3)},
     "a.tesc:1: a control stage must say what it makes, such as 'layout(vertices = 3) out;'; a.tesc seems to be a "
     "tessellation evaluation stage, but the material has it as 'tess_control'\n"},
};

/// A fault on the third line of a file that the stage includes. Both get a BOM and CRLF.
struct IncludedFault {
    const char* field;
    const char* stage; ///< What follows the #include.
    const char* included;
    const char* expected;
};

constexpr IncludedFault includedFaults[] = {
    {"fragment", "void main() { gl_FragColor = f(); }", "vec4 f() { return missing; }", "`missing' undeclared"},
    {"fragment", "void main() { gl_FragColor = tint; }", "varying vec4 tint;", "no earlier stage writes"},
    {"vertex", "void main() { gl_Position = model * gl_Vertex; }", "uniform mat4 model;", "nothing sets the matrix"},
    {"vertex", "void main() { gl_Position = place; }", "attribute vec4 place;", "meshes have no attribute"},
    {"vertex", "void main() { gl_Position = f(); }", "vec4 f();", "unresolved reference"},
    {"geometry", "void main() { gl_Position = vec4(1); EmitVertex(); }",
     "layout(lines) in; layout(points, max_vertices = 1) out;", "this geometry stage takes lines"},
    {"geometry", "void main() {}", "layout(triangles) in; layout(points, max_vertices = 99999) out;",
     "max_vertices is"},
    {"tess_evaluation", "void main() { gl_Position = vec4(1); }", "layout(isolines) in;", "this tessellation stage"},
};

const std::string includesLibrary = "#version 330\n#include \"lib/common.glsl\"\n";

const std::string hintedGeometry = R"(#version 330
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform float health = 1.0; // @property
out float shown;
void main() { for (int n = 0; n < 3; ++n) { shown = health; gl_Position = gl_in[n].gl_Position; EmitVertex(); } })";

const std::string hintedFragment = R"(varying float shown;
uniform float glow;
uniform int lives; // @property(spare)
void main() { gl_FragColor = vec4(shown, glow, float(lives) / 4.0, 1); })";

} // namespace kiln::test
