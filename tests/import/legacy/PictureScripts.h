#pragma once

// The scripts of PicturesTest. See OldGame::script() for the names that they start with.
namespace kiln::test::scripts {

constexpr const char* sharedShader = R"(
VERTEX = """
void main() {
    gl_Position = ftransform();
    gl_TexCoord[0] = gl_MultiTexCoord0;
}"""
FRAGMENT = """
uniform sampler2D first, second;
void main() {
    vec2 uv = gl_TexCoord[0].st;
    gl_FragColor = texture2D(first, uv) * texture2D(second, uv) + vec4(0, 0, step(0.5, uv.t), 0);
}"""
mesh = own.meshes[0]
material = mesh.materials[1]
shader = material.getShader()
if tick == 1:
    assert [str(each) for each in mesh.materials] == ["MARed", "MAShaded"] and material.getMaterialIndex() == 1
    assert material.textures[2].name == "yellow.png" and material.textures[1] is None
    assert not shader.isValid() and not own.hasSource()
    shader.setSource(VERTEX, FRAGMENT, 1)
    shader.setSampler("second", 2)
assert shader.isValid() and shader.getVertexProg() == VERTEX and material.hasUniform("first") and own.hasSource("vertex")
if tick == 2:
    scene.addObject("Late", own).worldPosition = (2, -1, 0)
if tick == 5:
    shader.enabled = False
)";

constexpr const char* uniforms = R"(
from mathutils import Matrix
shader = own.meshes[0].materials[0].getShader()
shader.setSourceList({"vertex": """#version 120
attribute vec4 Tangent;
uniform mat4 model, view;
varying vec4 tangent;
void main() { gl_Position = gl_ProjectionMatrix * view * model * gl_Vertex; tangent = Tangent; }
""", "fragment": """#version 120
uniform float time, timer, eye, list[2];
uniform vec2 two; uniform vec3 three, camera; uniform vec4 four;
uniform int whole; uniform ivec3 wholes; uniform bool flag;
uniform mat3 small; uniform mat4 large, back;
varying vec4 tangent;
float height(vec3 camera) { return camera.z; }
void main() {
    bool right = time == 14.0 && timer > 0.0 && timer < 0.1 && eye == 0.0 && list[1] == 3.0 && two == vec2(1, 2)
        && three.z == 3.0 && four.w == 4.0 && whole == -5 && wholes.y == 2 && flag && small[0][1] == 2.0
        && large[3].xyz == vec3(1, 2, 3) && distance(back[3].xy, vec2(-1, -2)) < 0.01 && height(camera) == 10.0
        && distance(tangent, vec4(1, 0, 0, 1)) < 0.01;
    gl_FragColor = right ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);
}"""}, True)
shader.setAttrib(logic.SHD_TANGENT)
for name, kind in [("model", logic.MODELMATRIX), ("view", logic.VIEWMATRIX), ("camera", logic.CAM_POS),
                   ("timer", logic.CONSTANT_TIMER), ("back", logic.MODELMATRIX_INVERSE)]:
    shader.setUniformDef(name, kind)
shader.setUniform1f("time", 7 * tick)
shader.setUniformEyef("eye")
shader.setUniform1f("list[1]", 3)
shader.setUniform2f("two", 1, 2)
shader.setUniformfv("three", [1, 2, 3])
shader.setUniform4f("four", 1, 2, 3, 4)
shader.setUniform1i("whole", -5)
shader.setUniform3i("wholes", 1, 2, 3)
shader.setUniform1i("flag", 7)
shader.setUniformMatrix3("small", [[1, 2, 3], [4, 5, 6], [7, 8, 9]], True)
shader.setUniformMatrix4("large", Matrix.Translation((1, 2, 3)))
shader.setUniform1f("absent", tick)
)";

constexpr const char* additions = R"(
if tick == 1:
    shader = own.meshes[0].materials[0].getShader()
    shader.setSource("", "uniform float side; void main() { gl_FragColor = vec4(-side, side, 0, 1); }", True)
    assert not shader.hasSource("geometry")
    shader.setGeometrySource("""#version 330
        layout(triangles) in;
        layout(triangle_strip, max_vertices = 3) out;
        void main() {
            for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position - vec4(0, 1, 0, 0); EmitVertex(); }
        }""")
    assert shader.hasSource("geometry") and "EmitVertex" in shader.getGeometryProg()
    scene.objects["Third"].meshes[0].materials[0].useShader(shader)

    def place(drawn, shader=shader):
        if drawn.name != "Second":
            shader.setUniform1f("side", drawn.worldPosition.x)
    shader.objectCallbacks.append(place)

    second = scene.objects["Second"]
    second.useShader("//tint.frag").setUniform3f("tint", 0, 1, 1)
    assert second.hasUniform("tint") and not own.hasUniform("tint")
)";

constexpr const char* faulty = R"(
own.meshes[0].materials[0].getShader().setSource("", "void main()\n{\n    gl_FragColor = tnit;\n}", True)
)";

constexpr const char* blending = R"(
material = own.meshes[0].materials[0]
material.diffuseColor = (1, 0, 1)
material.diffuseColor.r = 0
material.setBlending(logic.BL_ONE, logic.BL_ONE)
assert tuple(material.diffuseColor) == (0, 0, 1) and material.blending == (1, 1) and material.alpha == 1
)";

constexpr const char* vertices = R"(
from mathutils import Matrix, Vector
mesh = own.meshes[0]
corners = [mesh.getVertex(0, index) for index in range(mesh.getVertexArrayLength(0))]
if tick == 1:
    assert (mesh.name, mesh.numMaterials, mesh.numPolygons, len(corners)) == ("Square", 1, 2, 4)
    assert mesh.getTextureName(0) == "IMPicture.png" and mesh is scene.objects["Second"].meshes[0]
    for corner in corners:
        assert (corner.XYZ.xy - (corner.getUV() * 2 - Vector((1, 1)))).length < 1e-5
        assert (corner.normal - Vector((0, 0, 1))).length < 1e-5
        corner.XYZ.y += 1
    mesh.transform(-1, Matrix.Translation((0, 0.5, 0)))
    assert abs(own.cullingBox.max.y - 2.5) < 1e-5 and len(mesh.getPolygon(1).vertices) == 3
    assert abs(mesh.constructBvh().ray_cast((0.2, 2.3, 4), (0, 0, -1))[3] - 4) < 1e-5
    third = scene.objects["Third"]
    third.replaceMesh("Spare")
    assert third.meshes[0].name == "Spare" and third.meshes[0].getMaterialName(0) == "MAGreen"
elif tick < 5:
    for corner in corners:
        corner.u += 0.125
else:
    mesh.transformUV(0, Matrix.Translation((0.125, 0, 0)), 0)
)";

/// Inverts what is near, and paints the rest blue.
constexpr const char* filter = R"(
uniform sampler2D bgl_RenderedTexture;
uniform sampler2D bgl_DepthTexture;
uniform sampler2D bgl_LuminanceTexture;
uniform float bgl_RenderedTextureWidth;
uniform float bgl_RenderedTextureHeight;
uniform vec2 bgl_TextureCoordinateOffset[9];
uniform float amount;

float width = bgl_RenderedTextureWidth;
vec2 texcoord = vec2(gl_TexCoord[0]).st;

void main(void)
{
    vec4 sample[9];
    vec4 sum = vec4(0);
    for (int i = 0; i < 9; i++) {
        sample[i] = texture2D(bgl_RenderedTexture, texcoord + bgl_TextureCoordinateOffset[i]);
        sum += sample[i] / 9;
    }
    float dark = texture2D(bgl_LuminanceTexture, gl_TexCoord[3].st).r;
    if (texture2D(bgl_DepthTexture, gl_TexCoord[0].xy).r > 0.99 && dark < 0.01f)
        gl_FragColor = vec4(0, 0, width / bgl_RenderedTextureHeight, 1);
    else
        gl_FragColor = mix(sum, 1.0 - sum, amount);
}
)";

constexpr const char* filterManager = R"(
filters = scene.filterManager
if tick == 3:
    assert filters.getFilter(0).enabled and filters.getFilter(1) is None
    filters.addFilter(1, logic.RAS_2DFILTER_INVERT)
    filters.addFilter(2, logic.RAS_2DFILTER_SOBEL).enabled = False
    filters.addFilter(3, logic.RAS_2DFILTER_GRAYSCALE)
    filters.removeFilter(3)
    own_filter = filters.addFilter(4, logic.RAS_2DFILTER_CUSTOMFILTER, """
        uniform sampler2D bgl_RenderedTexture;
        uniform mat3 kept;
        uniform float time;
        void main() { gl_FragColor.rgb = kept * texture2D(bgl_RenderedTexture, gl_TexCoord[0].st).rgb * time; }""")
    own_filter.setUniformMatrix3("kept", [[1, 0, 0], [0, 1, 0], [0, 0, 0]])
    own_filter.setUniform1f("time", 1)
)";

constexpr const char* images = R"(
from bge import texture
if tick == 1:
    own["file"] = texture.Texture(own, texture.materialID(own, "IMA.png"))
    own["file"].source = texture.ImageFFmpeg(logic.expandPath("//other.png"))
    own["file"].refresh(False)
    assert bytes(texture.imageToArray(own["file"].source, "BGR1")) == bytes([0, 255, 255, 255])

    buffer = texture.ImageBuff(16, 16)
    buffer.plot(bytes([255, 0, 255, 255] * 144), 12, 12, -4, -4)
    buffer.plot(bytes([0, 255, 255, 255] * 64), 8, 8, 8, 8, texture.IMB_BLEND_ADD)
    own["buffer"] = texture.Texture(own, texture.materialID(own, "MAB"))
    own["buffer"].source = buffer
    own["buffer"].refresh(True)
if tick == 3:
    own["file"].close()
    del own["buffer"]
)";

constexpr const char* otherScene = R"(
from bge import texture
if tick == 1:
    logic.addScene("Studio", 0)
if tick == 3:
    studio = logic.getSceneList()["Studio"]
    own["view"] = texture.Texture(own, 0)
    own["view"].source = texture.ImageRender(studio, studio.objects["Lens"])
    own["view"].source.background = (0, 255, 255, 255)
    own["view"].refresh(True)
)";

constexpr const char* mirror = R"(
from bge import texture
if tick == 1:
    own["view"] = texture.Texture(own, 0)
    own["view"].source = texture.ImageMirror(scene, scene.objects["Eye"], own, 0)
    own["view"].source.background = (0, 0, 255, 255)
own["view"].refresh(True)
)";

constexpr const char* video = R"(
from bge import texture
if tick == 1:
    own["film"] = texture.Texture(own, 0)
    own["film"].source = film = texture.VideoFFmpeg(logic.expandPath("//film.avi"))
    assert film.status == texture.SOURCE_READY and film.size == (16, 16)
    film.repeat = 1
    film.play()
own["film"].refresh(True)
if tick in (100, 140):
    assert own["film"].source.status == (texture.SOURCE_PLAYING if tick == 100 else texture.SOURCE_STOPPED)
)";

constexpr const char* refusals = R"(
import contextlib, io
from bge import texture
mesh = own.meshes[0]
material = mesh.materials[0]
for error, call in [
        (NotImplementedError, lambda: texture.VideoFFmpeg("0", 0)),
        (NotImplementedError, lambda: texture.ImageRender(scene, scene.active_camera).image),
        (NotImplementedError, lambda: texture.FilterBlueScreen()),
        (NotImplementedError, lambda: material.textures[0].bindCode),
        (NotImplementedError, lambda: scene.filterManager.addFilter(0, logic.RAS_2DFILTER_BLUR).addOffScreen(1)),
        (ValueError, lambda: scene.filterManager.addFilter(0, logic.RAS_2DFILTER_BLUR)),
        (ValueError, lambda: mesh.getVertex(0, 4)),
        (ValueError, lambda: own.replaceMesh("Absent")),
        (ValueError, lambda: material.setBlending(5, 6)),
        (ValueError, lambda: texture.ImageBuff(10 ** 6, 10 ** 6)),
        (RuntimeError, lambda: texture.materialID(own, "MAAbsent")),
        (Exception, lambda: material.useShader("absent.frag"))]:
    try:
        call()
    except error:
        continue
    raise AssertionError(call.__code__.co_firstlineno)
with contextlib.redirect_stderr(io.StringIO()):
    assert texture.VideoFFmpeg("//absent.avi").status == texture.ImageFFmpeg("//absent.png").status == -1
own["done"] = True
)";

} // namespace kiln::test::scripts
