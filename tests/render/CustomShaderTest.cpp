#include "Dialects.h"
#include "FixedPipeline.h"
#include "Studio.h"
#include "core/base/Text.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const std::string plainVertex = R"(attribute vec4 qt_Vertex;
uniform mat4 qt_ModelViewProjectionMatrix;
void main() { gl_Position = qt_ModelViewProjectionMatrix * qt_Vertex; })";

const std::string colourFragment = "uniform vec4 qt_Colour; void main() { gl_FragColor = qt_Colour; }";

/// Moves each triangle 1 m to the right.
const std::string shiftingGeometry = R"(#version 330
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
void main() {
    for (int corner = 0; corner < 3; ++corner) {
        gl_Position = gl_in[corner].gl_Position + vec4(0.5, 0, 0, 0);
        EmitVertex();
    }
    EndPrimitive();
})";

MaterialData custom(const std::string& vertex, const std::string& geometry, const std::string& fragment)
{
    const auto stage = [](const char* file, const std::string& text) {
        return text.empty() ? ShaderSource{} : ShaderSource{file, text};
    };
    MaterialData material = unlit(glm::vec4(1.0f));
    material.shader = std::make_shared<CustomShader>(
        CustomShader{stage("a.vert", vertex), stage("a.geom", geometry), stage("a.frag", fragment)});
    return material;
}

MaterialData withUniforms(MaterialData material, std::initializer_list<std::pair<Name, Value>> values)
{
    for (const auto& [name, value] : values)
        material.uniforms.push_back({name, value, {}, {"a.material", static_cast<int>(material.uniforms.size()) + 1}});
    return material;
}

void addRow(const char* name, const std::string& vertex, const std::string& geometry, const std::string& fragment,
            const char* expected = "")
{
    QTest::newRow(name) << QByteArray::fromStdString(vertex) << QByteArray::fromStdString(geometry)
                        << QByteArray::fromStdString(fragment) << QByteArray(expected);
}

void addColumns()
{
    for (const char* name : {"vertex", "geometry", "fragment", "expected"})
        QTest::addColumn<QByteArray>(name);
}

MaterialData fetchMaterial()
{
    QFETCH(QByteArray, vertex);
    QFETCH(QByteArray, geometry);
    QFETCH(QByteArray, fragment);
    return custom(vertex.toStdString(), geometry.toStdString(), fragment.toStdString());
}

} // namespace

class CustomShaderTest : public QObject {
    Q_OBJECT

private slots:
    void everyDialectDraws_data()
    {
        addColumns();
        for (const Dialect& dialect : dialects)
            addRow(dialect.name, dialect.vertex, dialect.geometry, dialect.fragment);
    }

    void everyDialectDraws()
    {
        Studio studio;
        MeshData mesh = square();
        mesh.colors.assign(4, {1, 1, 0, 1});
        MaterialData material = fetchMaterial();
        material.surface.baseColor = {0, 1, 1, 1};
        material.textures[BaseColorSlot] = textureOf(1, {{255, 255, 255, 255}});
        studio.add(mesh, material, placed({1, 1, 0}));
        studio.draw();
        QCOMPARE(studio.reported(), std::string());
        COMPARE_COLOR(studio.at(1, 1), green);
        COMPARE_COLOR(studio.at(0, 0), black);
    }

    void aFaultIsSaidOnceAndDrawnInMagenta_data()
    {
        addColumns();
        addRow("unknown name", plainVertex, "", "void main() {\n    gl_FragColor = missing;\n}", "a.frag:2: ");
        addRow("BOM, CRLF and comments", "", "",
               "\xEF\xBB\xBF#version 120\r\n/* caf\xC3\xA9\r\n*/\r\n#define A \\\r\n 1\r\nvoid main() { oops; }\r\n",
               "a.frag:6: ");
        addRow("syntax", "attribute vec4 qt_Vertex;\n\nvoid main() { gl_Position = = qt_Vertex; }", "", "",
               "a.vert:3: ");
        addRow("missing semicolon", "attribute vec4 qt_Vertex\nuniform float a;\nvoid main() {}", "", "", "a.vert:2: ");
        addRow("open brace", "void main() {\n    gl_Position = gl_Vertex;\n", "", "", "a.vert:2: ");
        addRow("preprocessor", "", "", "\n#error not yet\nvoid main() {}", "a.frag:2: ");
        addRow("extension", "", "", "\n\n#extension GL_KILN_none : require\nvoid main() {}", "a.frag:3: ");
        addRow("version", "", "", "#version 990\nvoid main() {}", "a.frag:1: ");
        addRow("no colour", "", "", "\nvoid main() { vec4 c = vec4(1); }",
               "a.frag:2: this fragment stage never sets gl_FragColor");
        addRow("no main", "", "", "void mian() {}", "a.frag:1: this shader has no main()");
        addRow("geometry", "", shiftingGeometry + "\nfloat f() { return nothing; }", "", "a.geom:11: ");
        addRow("no layout", "", "void main() { EmitVertex(); }", "", "a.geom:1: a geometry stage must say");
        addRow("unwritten varying", plainVertex, "", "\nvarying vec4 tint;\nvoid main() { gl_FragColor = tint; }",
               "a.frag:2: ");
        addRow("varying of two types", "varying vec3 tint;\nvoid main() { tint = vec3(1); gl_Position = gl_Vertex; }",
               "", "varying vec4 tint;\nvoid main() { gl_FragColor = tint; }", "a.vert:1: ");
        addRow("wrong primitive", "",
               "#version 150\nlayout(lines) in; layout(points, max_vertices = 1) out;"
               "void main() { gl_Position = vec4(0); EmitVertex(); }",
               "", "a.geom:2: this geometry stage takes lines, but the mesh is made of triangles");
        addRow("misspelt matrix",
               "\nuniform mat4 qt_ModelViewProjectionMatirx;\n"
               "void main() { gl_Position = qt_ModelViewProjectionMatirx * qt_Vertex; }",
               "", "",
               "a.vert:2: nothing sets the matrix 'qt_ModelViewProjectionMatirx'; "
               "did you mean 'qt_ModelViewProjectionMatrix'?");
        addRow("another engine's matrices", R"(#version 330
               layout(location = 0) in vec3 place;
               uniform mat4 model, view, projection;
               void main() { gl_Position = projection * view * model * vec4(place, 1); })",
               "", "", "a.vert:3: nothing sets the matrix 'model'; Kiln sets only qt_WorldMatrix, ");
        addRow("matrices in a later stage", "", "",
               "\nuniform mat3x4 inverse[2];\nvoid main() { gl_FragColor = inverse[1][0]; }",
               "a.frag:2: nothing sets the matrix 'inverse'");
        addRow("misspelt colour", "", "", colourFragment,
               "a.frag:1: nothing sets the uniform 'qt_Colour'; did you mean 'qt_Color'?");
        addRow("no position", "attribute vec4 qt_Vertex;\nattribute vec4 place;\nvoid main() { gl_Position = place; }",
               "", "", "a.vert:2: meshes have no attribute 'place', and this stage never reads their position");
    }

    void aFaultIsSaidOnceAndDrawnInMagenta()
    {
        QFETCH(QByteArray, expected);
        Studio studio;
        const std::uint32_t item = studio.add(square(), fetchMaterial(), placed({50, 0, 0}));
        studio.renderer().prepare(studio.list);
        const std::string said = studio.reported();
        QVERIFY2(said.starts_with(expected.toStdString()), said.c_str());
        QVERIFY2(std::ranges::count(said, '\n') == 1 && said.find("kiln_") == std::string::npos, said.c_str());

        studio.move(item, placed({}));
        studio.add(square(), fetchMaterial(), placed({1, 1, 0}));
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), magenta);
        COMPARE_COLOR(studio.at(1, 1), magenta);
        QCOMPARE(studio.reported(), said);
    }

    void aFileInTheWrongPlaceIsPointedOut_data()
    {
        addColumns();
        const std::string fragment = "void main() { gl_FragColor = vec4(1); }";
        addRow("swapped", fragment, "", plainVertex,
               "; a.vert seems to be a fragment stage, but the material has it as 'vertex'\n");
        addRow("swapped, modern", "#version 330\nin vec4 tint; out vec4 result; void main() { result = tint; }", "",
               "#version 330\nin vec4 place; out vec4 tint; void main() { gl_Position = tint = place; }",
               "; a.frag seems to be a vertex stage, but the material has it as 'fragment'\n");
        addRow("geometry", shiftingGeometry, "", fragment,
               "; a.vert seems to be a geometry stage, but the material has it as 'vertex'\n");
        addRow("one stray word", "void main() { gl_Position = gl_FragCoord; }", "", fragment);
    }

    void aFileInTheWrongPlaceIsPointedOut()
    {
        QFETCH(QByteArray, expected);
        Studio studio;
        studio.add(square(), fetchMaterial());
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), magenta);
        const std::string said = studio.reported();
        QCOMPARE(said.substr(std::min(said.find("; a."), said.size())), expected.toStdString());
    }

    void uniformsThatDoNoHarmAreLeftAlone()
    {
        Studio studio;
        const std::string vertex = R"(#version 120
            uniform mat4 unused, turn = mat4(1), nothing = mat4(0);
            void main() { gl_Position = (turn + nothing) * ftransform(); })";
        const std::string fragment = R"(#version 120
            struct material { vec4 tint; mat4 unused; };
            uniform material surface; uniform mat4 turn; uniform float qt_Opacity; uniform sampler2D qt_Colors;
            void main() { gl_FragColor = turn[1] * texture2D(qt_Colors, vec2(qt_Opacity)) + surface.tint; })";
        studio.add(square(), custom(vertex, "", fragment));
        studio.add(square(), withUniforms(custom("", "", colourFragment), {{"qt_Colour", glm::vec3(1, 0, 0)}}),
                   placed({1, 1, 0}));
        studio.draw();
        QCOMPARE(studio.reported(), std::string());
        COMPARE_COLOR(studio.at(0, 0), green);
        COMPARE_COLOR(studio.at(1, 1), red);
    }

    void equalSourcesShareAProgramAndItemsShareACall()
    {
        Studio studio;
        const auto mesh = std::make_shared<const MeshData>(square());
        const std::string fragment = "void main() { gl_FragColor = gl_Color; }";
        MaterialData material = custom(plainVertex, "", fragment);
        for (const float x : {-1.0f, 1.0f}) {
            material.surface.baseColor = {0.5f, x, 0, 1};
            studio.add(mesh, material, placed({x, 0, 0}));
        }
        QCOMPARE(studio.draw().drawCalls, 1);
        COMPARE_COLOR(studio.at(-1, 0), Color(128, 0, 0));
        COMPARE_COLOR(studio.at(1, 0), Color(128, 255, 0));

        studio.add(mesh, custom(plainVertex, "", fragment), placed({}));
        QCOMPARE(studio.draw().drawCalls, 1);

        material.shader =
            std::make_shared<CustomShader>(CustomShader{{"b.vert", plainVertex}, {}, {"b.frag", fragment}});
        studio.add(mesh, material, placed({}));
        QCOMPARE(studio.draw().programsLinked, 1);
    }

    void valuesDoNotLeakBetweenMaterials()
    {
        Studio studio;
        const MaterialData shared = custom("", "", R"(#version 120
            uniform float amount = 0.5; uniform vec4 tint; uniform int count; uniform bool on; uniform float steps[2];
            uniform sampler2D picture;
            void main() { gl_FragColor = tint + vec4(amount, float(count) * steps[1], on, 0) * texture2D(picture, vec2(0)); })");
        MaterialData first = withUniforms(shared, {{"amount", 1}, {"count", 2}, {"on", true}, {"steps[1]", 0.25}});
        first.uniforms.push_back({"picture", "grey.png", textureOf(1, {{128, 255, 255, 255}})});
        studio.add(square(), first, placed({-1, 0, 0}));
        studio.add(square(), withUniforms(shared, {{"tint", glm::vec3(0, 0, 0.25f)}}), placed({0, 0, 0}));
        studio.add(square(), shared, placed({1, 0, 0}));
        for (int frame = 0; frame < 2; ++frame) {
            QCOMPARE(studio.draw().programsLinked, 1);
            COMPARE_COLOR(studio.at(-1, 0), Color(128, 128, 255));
            COMPARE_COLOR(studio.at(0, 0), Color(128, 0, 64));
            COMPARE_COLOR(studio.at(1, 0), Color(128, 0, 0));
        }
        QCOMPARE(pixelOf(studio.picture(), Studio::pixelAt(1, 0)).a, 255);
        QCOMPARE(studio.reported(), std::string());
    }

    void aValueThatDoesNotFitIsWarnedAbout()
    {
        Studio studio;
        const MaterialData material =
            custom("", "", R"(uniform vec2 size; uniform int count; uniform float unused, time;
            void main() { gl_FragColor = vec4(size, float(count) + time, 1); })");
        studio.add(square(), withUniforms(material, {{"sise", 1}, {"size", 1}, {"count", 1.5}, {"unused", 1}}));
        studio.list.time = 0.5f;
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), Color(0, 0, 128));
        QCOMPARE(studio.reported(),
                 std::string("a.material:1: warning: the shader has no uniform 'sise'; did you mean 'size'?\n"
                             "a.material:2: warning: the uniform 'size' needs a list of 2 numbers, not 1\n"
                             "a.material:3: warning: the uniform 'count' needs a whole number, not 1.5\n"));
    }

    void valuesWithNoShaderAreWarnedAbout()
    {
        Studio studio;
        studio.add(square(), withUniforms({}, {{"speed", 1}}));
        studio.draw();
        VERIFY_CONTAINS(studio.reported(), "a.material:1: warning: uniforms have no effect");
    }

    void anUnknownAttributeIsWarnedAbout()
    {
        for (const char* vertex : {"\nattribute vec3 lift; void main() { gl_Position = ftransform() + lift.x; }",
                                   "#version 330\nin vec3 lift; layout(location = 0) in vec4 at; void main() { "
                                   "gl_Position = at + lift.x; }"}) {
            Studio studio;
            studio.add(square(), custom(vertex, "", ""));
            studio.draw();
            VERIFY_CONTAINS(studio.reported(), "a.vert:2: warning: meshes have no attribute 'lift'");
            COMPARE_COLOR(studio.at(0, 0), white);
        }
    }

    void varyingsCrossAGeometryStageCornerByCorner()
    {
        Studio studio;
        const std::string vertex =
            "varying vec2 uv; void main() { uv = gl_MultiTexCoord0.xy; gl_Position = ftransform(); }";
        studio.add(square(),
                   custom(vertex, shiftingGeometry, "varying vec2 uv; void main() { gl_FragColor = vec4(uv, 0, 1); }"),
                   placed({-1, 0, 0}, glm::vec3(4.0f)));
        studio.draw();
        COMPARE_COLOR(studio.at(-1, 1), Color(66, 66, 0));
        COMPARE_COLOR(studio.at(1, -1), Color(193, 193, 0));
    }

    void laterStagesGetEachItemsMatrices()
    {
        Studio studio;
        const auto mesh = std::make_shared<const MeshData>(square());
        const MaterialData material = custom("", "", "void main() { gl_FragColor = qt_WorldMatrix[3]; }");
        studio.add(mesh, material, placed({1, 0, 0}));
        studio.add(mesh, material, placed({0, 1, 0}));
        studio.draw();
        COMPARE_COLOR(studio.at(1, 0), red);
        COMPARE_COLOR(studio.at(0, 1), green);
    }

    void withoutAFragmentStageTheMaterialIsLitWhereItEndsUp()
    {
        const auto litPicture = [](MaterialData material, float x) {
            Studio studio;
            studio.list.lights.push_back({.position = {1, 0, 1}, .intensity = glm::vec3(0.5f), .range = 10.0f});
            material.surface = {.baseColor = {1, 0.5f, 0, 1}};
            studio.add(square(), material, placed({x, 0, 0}, glm::vec3(2.0f)));
            studio.draw();
            return studio.at(1.5f, 0.5f);
        };
        const Color expected = litPicture({}, 1.0f);
        QVERIFY(expected.r > 100);
        COMPARE_COLOR(litPicture(custom("", shiftingGeometry, ""), 0.0f), expected);
        COMPARE_COLOR(
            litPicture(custom("void main() { gl_Position = ftransform() + vec4(0.5, 0, 0, 0); }", "", ""), 0.0f),
            expected);
    }

    void alphaModesApply()
    {
        Studio studio;
        MaterialData material = custom("", "", "void main() { gl_FragData[0] = vec4(1, 0, 0, 0.25); }");
        for (const AlphaMode mode : {AlphaMode::Opaque, AlphaMode::Mask, AlphaMode::Blend}) {
            material.surface.alphaMode = mode;
            studio.add(square(), material, placed({static_cast<int>(mode) - 1, 0, 0}));
        }
        studio.draw();
        COMPARE_COLOR(studio.at(-1, 0), red);
        COMPARE_COLOR(studio.at(0, 0), black);
        COMPARE_COLOR(studio.at(1, 0), Color(64, 0, 0));
    }

    void theFixedStateIsSupplied_data()
    {
        addColumns();
        for (const auto& [name, condition] : fixedFacts) {
            const std::string verdict = concat(condition, " ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);");
            addRow(concat(name, " in a vertex stage").c_str(),
                   concat(closeFunction, "void main() { gl_Position = ftransform(); gl_FrontColor = ", verdict, '}'),
                   "", "void main() { gl_FragColor = gl_Color; }");
            addRow(concat(name, " after a geometry stage").c_str(), "", passingGeometry,
                   concat(closeFunction, "void main() { gl_FragColor = ", verdict, '}'));
        }
    }

    void theFixedStateIsSupplied()
    {
        Studio studio;
        studio.addSun({1, 0, 0}, 0.5f);
        studio.list.lights.push_back(
            {.kind = LightKind::Spot, .position = {1, 2, 3}, .intensity = {8, 4, 0}, .range = 9, .cosOuter = 0.5f});
        studio.list.ambient = glm::vec3(0.5f);
        studio.list.environment.fog = 0.1f;
        studio.list.environment.fogColor = {1, 0, 0};
        MaterialData material = fetchMaterial();
        material.surface = {.shading = Shading::Phong,
                            .baseColor = {0.2f, 0.4f, 0.6f, 1},
                            .specular = 0.25f,
                            .shininess = 50,
                            .emission = {0.5f, 0, 0}};
        studio.add(square(), material);
        studio.draw();
        QCOMPARE(studio.reported(), std::string());
        COMPARE_COLOR(studio.at(0, 0), green);
    }

    void theFogCoordinateIsWrittenOrSupplied()
    {
        const std::string fragment = "void main() { gl_FragColor = vec4(gl_FogFragCoord / 50.0, 0, 0, 1); }";
        Studio studio;
        studio.add(square(), custom("", "", fragment));
        studio.add(square(),
                   custom("void main() { gl_Position = ftransform(); gl_FogFragCoord = 50.0; }", "", fragment),
                   placed({1, 1, 0}));
        studio.draw();
        QCOMPARE(studio.reported(), std::string());
        COMPARE_COLOR(studio.at(0, 0), Color(51, 0, 0));
        COMPARE_COLOR(studio.at(1, 1), red);
    }

    void aBlenderStageCountsFromTheBottom()
    {
        const std::string pragma = "#pragma kiln_blender\n";
        MaterialData material = custom(
            pragma + "varying vec2 uv; void main() { gl_Position = ftransform(); uv = gl_MultiTexCoord0.st; }", "",
            pragma
                + "uniform sampler2D image; varying vec2 uv;"
                  "void main() { gl_FragColor = vec4(texture2D(image, uv).r, step(0.5, uv.y), "
                  "texture2DProj(image, vec3(0.2, 0.2, 2.0)).b, 1); }");
        material.textures[BaseColorSlot] = textureOf(1, {{255, 0, 0, 255}, {0, 0, 255, 255}});
        Studio studio;
        studio.add(square(), material);
        studio.draw();
        QCOMPARE(studio.reported(), std::string());
        COMPARE_COLOR(studio.at(0, 0.25f), white);
        COMPARE_COLOR(studio.at(0, -0.25f), blue);
    }

    void aMatrixIsSetByItsColumns()
    {
        Studio studio;
        studio.add(square(),
                   withUniforms(custom("", "", "uniform mat2 m; void main() { gl_FragColor = vec4(m[0], m[1]); }"),
                                {{"m[0]", glm::vec2(0, 1)}, {"m[1]", glm::vec2(1, 1)}}));
        studio.draw();
        QCOMPARE(studio.reported(), std::string());
        COMPARE_COLOR(studio.at(0, 0), Color(0, 255, 255));
    }

    void aPosedItemIsPickedAndOutlinedWhereItsStagesPutIt()
    {
        Studio studio;
        MeshData mesh = square();
        mesh.morphTargets = {{std::vector(4, glm::vec3(0, 1, 0))}};
        const std::uint32_t item =
            studio.add(mesh, custom(plainVertex, shiftingGeometry, "void main() { gl_FragColor = vec4(1, 0, 0, 1); }"));
        studio.pose(item, {{}, {1.0f}});
        studio.list.items[item].bounds = mesh.bounds;
        studio.draw();
        studio.renderer().drawOutline(studio.list, studio.view, studio.target(), {&item, 1}, {0, 1, 0, 1}, 2.0f);
        studio.readBack();
        COMPARE_COLOR(studio.at(1, 1), red);
        COMPARE_COLOR(studio.at(1.55f, 1), green);
        QVERIFY(studio.renderer().pick(studio.list, studio.view, studio.target().size, Studio::pixelAt(1, 1)));
        QVERIFY(!studio.renderer().pick(studio.list, studio.view, studio.target().size, Studio::pixelAt(0, 0)));
    }
};

QTEST_MAIN(CustomShaderTest)
#include "CustomShaderTest.moc"
