#pragma once

#include <utility>

// Kept apart from the test, as moc misreads some raw strings.

namespace kiln::test {

/// The camera is 10 m from the origin and looks along +Y. It sees 10 m to each side there, at 10 pixels a metre.
inline constexpr const char* emptySet = R"(format = 1
[objects.eye]
Transform.position = [0, -10, 0]
Transform.rotation = [90, 0, 0]
Camera.fov = 90
Camera.near = 1
Camera.far = 100
Environment.background = [0, 0, 1]
[objects.it]
name = "It"
)";

inline constexpr std::pair<const char*, const char*> plantedFiles[] = {
    {"aside.vert", "uniform float shift = 0.0;\n"
                   "void main() { gl_Position = qt_ModelViewProjectionMatrix * (qt_Vertex + vec4(shift, 0, 0, 0)); }"},
    {"deep.vert", "void main() { gl_Position = vec4(qt_Vertex.xy, 3.0, 2.0); }"},
    {"zero.vert", "uniform float unset;\nvoid main() { gl_Position = qt_Vertex * unset; }"},
    {"short.geom", "#version 330\nlayout(triangles) in;\nlayout(triangle_strip, max_vertices = 3) out;\n"
                   "void main() { for (int i = 0; i < 2; ++i) { gl_Position = gl_in[i].gl_Position; EmitVertex(); } }"},
    {"lines.geom", "#version 330\nlayout(triangles) in;\nlayout(line_strip, max_vertices = 2) out;\n"
                   "void main() { for (int i = 0; i < 2; ++i) { gl_Position = gl_in[i].gl_Position; EmitVertex(); } }"},
    {"discard.frag", "void main() { gl_FragColor = vec4(1.0); if (gl_FragCoord.x > 0.0) discard; }"},
    {"clear.frag", "void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 0.0); }"},
    {"typo.frag", "void main()\n{\n    gl_FragColor = tnit;\n}"},
    {"lift.surface", "uniform float lift = 0.0;\nvoid vertex(inout Vertex v) { v.position.z += lift; }\n"
                     "void surface(inout Surface s) {}"},
    {"silent.surface", "layout(triangle_strip, max_vertices = 3) out;\n"
                       "void geometry(Vertex corners[3]) { emit(corners[0]); endStrip(); }\n"
                       "void surface(inout Surface s) {}"},
    {"clear.surface", "void surface(inout Surface s) { s.alpha = 0.0; }"},
    {"typo.surface", "void surface(inout Surface s)\n{\n    s.albedo = tnit;\n}"},
};

struct HiddenObject {
    const char* title;
    const char* keys; ///< Of the object "it", and then any further objects.
    const char* cause;
    const char* words;
};

#define CUBE "Mesh.primitive = 'cube'\n"
#define WALL "[objects.wall]\nname = 'Wall'\nMesh.primitive = 'cube'\nTransform.position = [0, -3, 0]\n"

inline constexpr HiddenObject hiddenObjects[] = {
    {"visible", CUBE, "visible", "It is visible, on 100 pixels."},
    {"half covered", CUBE "[objects.post]\nMesh.primitive = 'cube'\nTransform.position = [0.5, -3, 0]", "visible",
     "on 50 pixels. Another 50 lie behind 'post'"},
    {"no mesh", "", "no_mesh", "has a Mesh"},
    {"by its child", "[objects.kid]\nparent = 'it'\nMesh.visible = false", "hidden", R"("id":"kid")"},
    {"missing model", "Mesh.model = 'lost.glb'", "model_failed", "lost.glb"},
    {"asleep", CUBE "parent = 'bed'\n[objects.bed]\nLife.asleep = true", "asleep", R"("other_id":"bed")"},
    {"scale 0", CUBE "parent = 'pin'\n[objects.pin]\nTransform.scale = [0, 0, 0]", "zero_scale", "'pin'"},
    {"flat but seen", CUBE "Transform.scale = [1, 0, 1]", "visible", "100 pixels"},
    {"behind", CUBE "Transform.position = [0, -15, 0]", "behind", "4.5 m behind"},
    {"far", CUBE "Transform.position = [0, 200, 0]", "beyond_far", "210 m away, and the view ends at 100 m"},
    {"near", CUBE "Transform.position = [0, -9.5, 0]\nTransform.scale = [0.2, 0.2, 0.2]", "too_near", "ends 0.6 m"},
    {"left", CUBE "Transform.position = [-21, 0, 0]", "left", "7.07 m to the left"},
    {"below", CUBE "Transform.position = [0, 0, -21]", "below", "7.07 m below"},
    {"back face", "Mesh.primitive = 'plane'\nTransform.rotation = [-90, 0, 0]", "back_facing", "100 pixels"},
    {"inside", CUBE "Transform.scale = [50, 50, 50]", "back_facing", "40000 pixels"},
    {"mirrored", "Mesh.primitive = 'plane'\nTransform.rotation = [90, 0, 0]\nTransform.scale = [-1, 1, 1]", "visible",
     "100 pixels"},
    {"tiny", CUBE "Transform.scale = [0.01, 0.01, 0.01]", "too_small", "0.1 by 0.1 pixels"},
    {"covered", CUBE WALL, "covered", "100 pixels, and is covered in all of them by 'Wall'"},
    {"under dense glass", CUBE WALL "Material.alpha_mode = 'blend'", "covered", "'Wall'"},
    {"under thin glass", CUBE WALL "Material.alpha_mode = 'blend'\nMaterial.base_color = [1, 1, 1, 0.2]", "visible",
     "100 pixels"},
    {"alpha 0", CUBE "Material.alpha_mode = 'blend'\nMaterial.base_color = [1, 1, 1, 0]", "transparent", "100 pixels"},
    {"masked", CUBE "Material.alpha_mode = 'mask'\nMaterial.base_color = [1, 1, 1, 0.2]", "transparent", "100 pixels"},
    {"as the sky", CUBE "Material.shading = 'unlit'\nMaterial.base_color = [0, 0, 1]", "same_color", "100 pixels"},
    {"missing material", CUBE "Mesh.material = 'lost.material'", "shader_fault", "lost.material"},
    {"points aside", CUBE "Material.draw_as = 'points'\nTransform.position = [21, 0, 0]", "right", "7.07 m"},

    {"stage moves it out", CUBE "Material.vertex = 'aside.vert'\nuniforms.shift = 21", "right", "7.07 m"},
    {"stage moves it in", CUBE "Material.vertex = 'aside.vert'\nuniforms.shift = 21\nTransform.position = [-21, 0, 0]",
     "visible", "100 pixels"},
    {"stage's depth", CUBE "Material.vertex = 'deep.vert'", "bad_depth", "above w"},
    {"stage gives zeros", CUBE "Material.vertex = 'zero.vert'", "no_position", "12 primitives"},
    {"stage emits too few", CUBE "Material.geometry = 'short.geom'", "no_primitives", "0 primitives"},
    {"stage's lines aside", CUBE "Material.geometry = 'lines.geom'\nTransform.position = [0, 0, 21]", "above",
     "7.07 m"},
    {"stage discards", CUBE "Material.fragment = 'discard.frag'", "transparent", "100 pixels"},
    {"stage's alpha", CUBE "Material.fragment = 'clear.frag'\nMaterial.alpha_mode = 'blend'", "transparent",
     "100 pixels"},
    {"stage's fault", CUBE "Material.fragment = 'typo.frag'", "shader_fault", "typo.frag:3: `tnit' undeclared"},

    {"surface lifts it", CUBE "Material.surface = 'lift.surface'\nuniforms.lift = 21", "above", "7.07 m"},
    {"surface emits too few", CUBE "Material.surface = 'silent.surface'", "no_primitives", "0 primitives"},
    {"surface's alpha", CUBE "Material.surface = 'clear.surface'", "transparent", "100 pixels"},
    {"surface's fault", CUBE "Material.surface = 'typo.surface'", "shader_fault", "typo.surface:3"},
};

#undef CUBE
#undef WALL

} // namespace kiln::test
