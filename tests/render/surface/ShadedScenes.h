#pragma once

// Files for the tests. They are in a header because moc misreads such raw strings.

#include "Surfaces.h"
#include "core/base/Text.h"

#include <map>

namespace kiln::test {

using ShadedFiles = std::map<std::string, std::string>;

/// A square with the material "tint.material", under a black sky.
inline std::string tile(const std::string& id, int x, const std::string& keys = {}, const std::string& logic = {})
{
    return concat("[objects.", id, "]\nTransform.position = [", x, ", 0, 0]\nEnvironment.background = [0, 0, 0]\n",
                  keys.starts_with("Mesh.primitive") ? "" : "Mesh.primitive = \"plane\"\n",
                  "Mesh.material = \"tint.material\"\n", keys, "\nlogic = '''\n", logic, "\n'''\n");
}

/// Adds those that `files` lacks.
inline ShadedFiles withShadedFiles(ShadedFiles files)
{
    files.merge(ShadedFiles{
        {"tint.surface", tintSurface},
        {"tint.material", "shading = \"unlit\"\nsurface = \"tint.surface\"\n[uniforms]\ntint = [0, 1, 0]\n"},
        {"red.frag", "void main() { gl_FragColor = vec4(1, 0, 0, 1); }"},
        {"blue.surface", "void surface(inout Surface s) { s.albedo = vec3(0, 0, 1); }"},
    });
    return files;
}

inline const std::string swappingLogic = R"(
when Keyboard(key: "A") -> Shader(fragment: "red.frag")
when Keyboard(key: "B") -> Shader(material: "tint.material", surface: "blue.surface")
when Keyboard(key: "C") -> Shader(material: "tint.material", surface: "")
when Keyboard(key: "S") -> Game(save: "slot")
when Keyboard(key: "L") -> Game(load: "slot")
when Keyboard(key: "R") -> Scene(restart: true))";

inline const ShadedFiles texturedFiles{
    {"textured.surface", R"(
uniform float level;
uniform vec2 scale = vec2(3, 4);
uniform sampler2D first; // @image("f.png")
uniform sampler2D second, unset;
void surface(inout Surface s) {})"},
    {"tint.material", R"(
base_color_texture = "a.png"
normal_texture = "n.png"
surface = "textured.surface"
[uniforms]
level = 2
second = "s.png")"},
};

inline std::string faintSurface(const std::string& pragma)
{
    return concat("#pragma ", pragma, "\nvoid surface(inout Surface s) { s.alpha = 0.25; }");
}

inline const ShadedFiles includingFiles{
    {"tint.material", "shading = \"unlit\"\nsurface = \"shaders/a.surface\"\n"},
    {"shaders/a.surface", R"(#include "lib/paint.glsl"
#include "shaders/lib/colors.glsl" // Again, and from the project's folder.
#if 0
#include "nowhere.glsl"
#endif
/*
#include "nowhere.glsl"
*/
void surface(inout Surface s) { s.albedo = painted(); })"},
    {"shaders/lib/paint.glsl", "\xEF\xBB\xBF#include \"colors.glsl\"\r\n#include <paint.glsl>\r\n"
                               "#include \"kiln:noise.glsl\"\r\nvec3 painted() { return paint; }\r\n"},
    {"shaders/lib/colors.glsl", "const vec3 paint = vec3(0, 1, 0);"},
};

struct BrokenEdit {
    const char* name;
    const char* file;
    const char* text;
    const char* fault;
};

inline const BrokenEdit brokenEdits[] = {
    {"after an include", "shaders/a.surface",
     "#include \"lib/paint.glsl\"\nuniform float added = 1.0;\nvoid surface(inout Surface s) { oops; }",
     "shaders/a.surface:3: "},
    {"in an include of an include", "shaders/lib/colors.glsl", "\xEF\xBB\xBF// One\r\nconst vec3 paint = oops;\r\n",
     "shaders/lib/colors.glsl:2: "},
    {"a missing include", "shaders/lib/paint.glsl", "\n#include \"colours.glsl\"",
     "shaders/lib/paint.glsl:2: shaders/lib/colours.glsl: there is no such file; did you mean "
     "'shaders/lib/colors.glsl'?"},
    {"an include with no name", "shaders/a.surface", "#include\n", "shaders/a.surface:1: #include needs a file's name"},
    {"emptied", "shaders/a.surface", "", "shaders/a.surface:1: a surface shader needs"},
    {"the material", "tint.material", "\nsurface = ", "tint.material:2: "},
};

} // namespace kiln::test
