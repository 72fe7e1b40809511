#include "core/assets/Primitives.h"
#include "render/Glslang.h"
#include "render/Studio.h"
#include "render/glsl/CustomSource.h"
#include "render/topology/MeshIndices.h"
#include "support/Play.h"

#include "StageTexts.h"

using namespace kiln;
using namespace kiln::test;

Q_DECLARE_METATYPE(kiln::test::StageTexts)

namespace {

using Indices = std::vector<std::uint32_t>;

constexpr const char* noTessellation = "this driver has no tessellation";

MaterialData withStages(const StageTexts& texts, MaterialData material = unlit(glm::vec4(1.0f)))
{
    const auto stage = [](const char* file, const std::string& text) {
        return ShaderSource{text.empty() ? "" : file, text};
    };
    CustomShader shader{stage("a.vert", texts.vertex), stage("a.geom", texts.geometry), stage("a.frag", texts.fragment),
                        stage("a.tesc", texts.control), stage("a.tese", texts.evaluation)};
    shader.readParameters();
    material.shader = std::make_shared<CustomShader>(std::move(shader));
    return material;
}

MaterialData drawnAs(DrawAs drawAs, MaterialData material = unlit(glm::vec4(1.0f)))
{
    material.surface.drawAs = drawAs;
    return material;
}

/// Needs a current context.
bool canDraw(const StageTexts& texts)
{
    return DriverLimits::current().hasTessellation || (texts.control.empty() && texts.evaluation.empty());
}

/// With every varying that the built-in fragment stage has.
std::string strictFaultsIn(const StageTexts& texts)
{
    using enum Feature;
    const Result<CustomSource> custom = assembleCustomSource(
        *withStages(texts).shader, {Pbr, Normals, Tangents, Colors, NormalMap, SecondUv, Emission, Skin, Morph, Mask});
    return custom ? faultsIn(custom->source) : custom.error().text();
}

/// How many points, lines or triangles a frame rasterises.
int primitivesDrawn(Studio& studio)
{
    const GlQuery query(studio.gl());
    studio.gl().glBeginQuery(GL_PRIMITIVES_GENERATED, query.id());
    studio.draw();
    studio.gl().glEndQuery(GL_PRIMITIVES_GENERATED);
    GLint count = 0;
    studio.gl().glGetQueryObjectiv(query.id(), GL_QUERY_RESULT, &count);
    return count;
}

bool showsNear(const Studio& studio, float x, float y, Color color)
{
    for (int index = 0; index < 9; ++index) {
        if (Color(pixelOf(studio.picture(), Studio::pixelAt(x, y) + glm::ivec2(index % 3, index / 3) - 1)) == color)
            return true;
    }
    return false;
}

void drawGame(Studio& studio, Play& play, RenderPass pass = RenderPass::Lit)
{
    studio.renderer().draw(play.game().stage().extractor().extract(), studio.view, studio.target(), {.pass = pass});
    studio.readBack();
}

std::string asFromWindows(std::string_view text)
{
    std::string converted = "\xEF\xBB\xBF";
    for (const std::string_view line : split(text, '\n'))
        converted += concat(line, "\r\n");
    return converted;
}

} // namespace

class StagesTest : public QObject {
    Q_OBJECT

private slots:
    void tessellationSaysWhenItIsUnavailable()
    {
        Studio studio;
        if (qEnvironmentVariable("MESA_GL_VERSION_OVERRIDE").startsWith("3.3")) {
            QCOMPARE(QOpenGLContext::currentContext()->format().version(), qMakePair(3, 3));
            QVERIFY(!DriverLimits::current().hasTessellation);
            QCOMPARE(studio.gl().glCreateShader(GL_COMPUTE_SHADER), 0U);
            QCOMPARE(studio.gl().glGetError(), GLenum{GL_INVALID_ENUM});
        }
        studio.add(square(), withStages({.evaluation = triangleEvaluation()}));
        studio.add(square(), withStages({.evaluation = triangleEvaluation()}, {}), placed({1, 1, 0}));
        studio.draw();
        const bool has = DriverLimits::current().hasTessellation;
        COMPARE_COLOR(studio.at(0, 0), has ? white : magenta);
        QCOMPARE(studio.reported(), std::string(has ? ""
                                                    : "a.tese:1: tessellation is unavailable: the graphics driver has "
                                                      "neither OpenGL 4.0 nor GL_ARB_tessellation_shader\n"));
    }

    void stagesThatChangeNothingLeaveThePicture_data()
    {
        QTest::addColumn<StageTexts>("texts");
        const std::pair<const char*, StageTexts> ends[] = {
            {"lit", {}},
            {"supplied varyings", {.fragment = suppliedFragment}},
            {"own varyings", {.vertex = varyingVertex, .fragment = varyingFragment}}};
        const std::pair<const char*, StageTexts> middles[] = {
            {"control", {.control = controlOf(3)}},
            {"evaluation", {.evaluation = triangleEvaluation()}},
            {"quads", {.evaluation = quadEvaluation}},
            {"all", {.control = controlOf(4), .evaluation = quadEvaluation, .geometry = triangleGeometry}},
            {"adjacency", {.geometry = geometryOf("triangles_adjacency", "triangle_strip", 3, 0, 2)}}};
        for (const auto& [endName, end] : ends) {
            for (const auto& [name, middle] : middles) {
                QTest::addRow("%s, %s", name, endName)
                    << StageTexts{end.vertex, middle.control, middle.evaluation, middle.geometry, end.fragment};
            }
        }
    }

    void stagesThatChangeNothingLeaveThePicture()
    {
        QFETCH(StageTexts, texts);
        Studio studio;
        if (!canDraw(texts))
            QSKIP(noTessellation);
        QCOMPARE(strictFaultsIn(texts), std::string());

        // Two instances of a coloured mesh, each moved by its skin.
        MeshData mesh = square();
        mesh.colors = {{1, 0.25f, 1, 1}, {0.25f, 0.25f, 1, 1}, {0.25f, 1, 1, 1}, {1, 1, 1, 1}};
        mesh.joints[0].assign(4, glm::u16vec4(0));
        mesh.weights[0].assign(4, {1, 0, 0, 0});
        const auto shared = std::make_shared<const MeshData>(mesh);
        MaterialData base;
        base.textures[BaseColorSlot] = textureOf(2, {{255, 255, 255, 255}, {255, 128, 64, 255}});
        studio.list.lights.push_back({.position = {0, 1, 2}, .intensity = glm::vec3(2.0f), .range = 10.0f});
        const MaterialData plain =
            texts.fragment.empty() ? base : withStages({.vertex = texts.vertex, .fragment = texts.fragment}, base);
        for (const float x : {-1.0f, 1.0f})
            studio.pose(studio.add(shared, plain, placed({x, 0, 0}, glm::vec3(2.0f))), {{placed({0, x / 2, 0})}, {}});
        studio.draw();
        const Image expected = studio.picture();
        QVERIFY(studio.at(1, 1.5f) != black && studio.at(1, -0.5f) == black);

        for (const std::uint32_t item : {0, 1})
            studio.setMaterial(item, withStages(texts, base));
        QCOMPARE(studio.draw().drawCalls, 1);
        QCOMPARE(studio.reported(), std::string());
        for (int index = 0; index < Studio::side * Studio::side; ++index) {
            const glm::ivec2 pixel(index % Studio::side, index / Studio::side);
            COMPARE_COLOR(pixelOf(studio.picture(), pixel), pixelOf(expected, pixel));
        }
    }

    void eachStageReadsWhatAnyEarlierOneWrote()
    {
        Studio studio;
        if (!canDraw(relay))
            QSKIP(noTessellation);
        QCOMPARE(strictFaultsIn(relay), std::string());
        studio.add(square(), withStages(relay));
        studio.draw();
        QCOMPARE(studio.reported(), std::string());
        COMPARE_COLOR(studio.at(1, 0), Color(64, 128, 255));
        QVERIFY(studio.renderer().pick(studio.list, studio.view, studio.target().size, Studio::pixelAt(1, 0)));
    }

    void aVertexStageMayRedeclareItsOutputs()
    {
        QCOMPARE(strictFaultsIn({.vertex = redeclaringVertex}), std::string());
    }

    void aStageCanGiveANewNormal()
    {
        for (StageTexts texts : normalWriters) {
            Studio studio;
            if (!canDraw(texts))
                continue;
            QCOMPARE(strictFaultsIn(texts), std::string());
            studio.add(square(), withStages(texts, {}), placed({-1, 0, 0}));
            texts.fragment = "varying vec3 v_normal; void main() { gl_FragColor = vec4(v_normal, 1); }";
            studio.add(square(), withStages(texts), placed({1, 0, 0}));
            studio.draw(RenderPass::Normal);
            COMPARE_COLOR(studio.at(-1, 0), encodedNormal({1, 0, 1}));
            COMPARE_COLOR(studio.at(1, 0), Color(255, 0, 255));
            QCOMPARE(studio.reported(), std::string());
        }
    }

    void aMaterialSetsTheLevel()
    {
        Studio studio;
        if (!DriverLimits::current().hasTessellation)
            QSKIP(noTessellation);
        const std::uint32_t item = studio.add(square(), {});
        const auto drawn = [&](const std::string& evaluation, std::optional<Value> level, DrawAs as = DrawAs::Mesh) {
            MaterialData material = drawnAs(as, withStages({.evaluation = evaluation}));
            if (level)
                material.uniforms.push_back({"tess_level", *level, {}, {"a.material", 4}});
            studio.setMaterial(item, material);
            return primitivesDrawn(studio);
        };
        QCOMPARE(drawn(quadEvaluation, {}), 2 * 8 * 8);
        QCOMPARE(drawn(quadEvaluation, 3), 2 * 3 * 3);
        QCOMPARE(drawn(quadEvaluation, -1.0), 2);
        QCOMPARE(drawn(quadEvaluation + "\nuniform float tess_level = 4.0;", {}), 2 * 4 * 4);
        QCOMPARE(drawn(lineEvaluation, 3, DrawAs::Lines), 5 * 3);
        QCOMPARE(strictFaultsIn({.evaluation = lineEvaluation}), std::string());
        QCOMPARE(studio.reported(), std::string());
        QCOMPARE(drawn(quadEvaluation, "fine"), 2 * 8 * 8);
        VERIFY_CONTAINS(studio.reported(), "a.material:4: warning: the uniform 'tess_level' needs a number");
    }

    void aMeshIsDrawnAsItsEdgesOrVertices()
    {
        Studio studio;
        const auto mesh = std::make_shared<const MeshData>(square());
        studio.add(mesh, drawnAs(DrawAs::Lines), placed({-1, 1, 0}));
        studio.add(mesh, drawnAs(DrawAs::Points), placed({1, 1, 0}));
        studio.add(mesh, drawnAs(DrawAs::Mesh), placed({-1, -1, 0}));
        for (int frame = 0; frame < 2; ++frame) {
            QCOMPARE(primitivesDrawn(studio), 5 + 4 + 2);
            QVERIFY(showsNear(studio, -0.5f, 1, white) && !showsNear(studio, -0.75f, 0.75f, white));
            QVERIFY(showsNear(studio, 1.5f, 1.5f, white) && !showsNear(studio, 1.5f, 1, white));
            COMPARE_COLOR(studio.at(-0.75f, -1.25f), white);
        }
        QCOMPARE(studio.renderer().stats().meshes, std::size_t{1});
        QCOMPARE(studio.renderer().stats().triangles, std::size_t{2});
    }

    void facesThatAreMadeFromPointsCanBeDoubleSided()
    {
        Studio studio;
        MaterialData material = drawnAs(DrawAs::Points, withStages({.geometry = backwardSprites}));
        studio.add(square(), material, placed({-1, 0, 0}));
        material.surface.doubleSided = true;
        studio.add(square(), material, placed({1, 0, 0}));
        studio.draw();
        QCOMPARE(studio.reported(), std::string());
        COMPARE_COLOR(studio.at(-0.4f, 0.4f), black);
        COMPARE_COLOR(studio.at(0.4f, 0.4f), white);
    }

    void adjacencyFindsASilhouette()
    {
        Studio studio;
        const std::uint32_t item =
            studio.add(primitiveMesh(Primitive::Cube), withStages({.geometry = silhouetteGeometry}),
                       glm::mat4_cast(glm::quat(glm::vec3(0.5f, 0.6f, 0.0f))));
        QCOMPARE(primitivesDrawn(studio), 6); // Three faces show, and the hard edges between them are not marked.
        studio.remove(item);
        studio.add(square(), withStages({.geometry = silhouetteGeometry}));
        QCOMPARE(primitivesDrawn(studio), 4); // Open edges count.
        QCOMPARE(studio.reported(), std::string());
    }

    void aSurfaceShaderIsFedInTheSameWay()
    {
        Studio studio;
        const std::uint32_t item = studio.add(square(), {});
        const auto drawn = [&](int corners, DrawAs drawAs) {
            MaterialData material = drawnAs(drawAs);
            material.shader = std::make_shared<CustomShader>(
                CustomShader{.surface = {concat(corners, ".surface"),
                                         concat("layout(points, max_vertices = 1) out;\nvoid geometry(Vertex at[",
                                                corners, "]) { emit(at[", corners - 1, "]); }")}});
            studio.setMaterial(item, material);
            return primitivesDrawn(studio);
        };
        QCOMPARE(drawn(1, DrawAs::Points), 4);
        QCOMPARE(drawn(4, DrawAs::Lines), 5);
        QCOMPARE(drawn(6, DrawAs::Mesh), 2);
        QCOMPARE(studio.reported(), std::string());
        drawn(2, DrawAs::Mesh);
        VERIFY_CONTAINS(studio.reported(), "2.surface:2: this geometry stage takes lines, but the mesh is made of");
    }

    void indicesComeInTheDocumentedOrder()
    {
        using enum PrimitiveKind;
        QCOMPARE(indicesAs(square(), TrianglesAdjacency), (Indices{0, 2, 1, 0, 2, 3, 0, 1, 2, 0, 3, 2}));
        QCOMPARE(indicesAs(square(), LinesAdjacency),
                 (Indices{2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 3, 0, 2, 3, 0, 2, 3, 0, 2}));
        QCOMPARE(indicesAs(square(), Quads), (Indices{0, 1, 2, 3}));

        MeshData mesh = square();
        mesh.indices = {0, 1, 2};
        QCOMPARE(indicesAs(mesh, Quads), (Indices{0, 1, 2, 2}));
        mesh.topology = Topology::Lines;
        mesh.positions.push_back(mesh.positions[1]);
        mesh.normals.clear();
        mesh.indices = {0, 1, 2, 4, 2, 3};
        QCOMPARE(indicesAs(mesh, LinesAdjacency), (Indices{0, 0, 1, 2, 3, 2, 4, 0, 4, 2, 3, 3}));
        QCOMPARE(indicesAs(mesh, Points), (Indices{0, 1, 2, 3}));

        mesh = square();
        mesh.positions[1].x = std::numeric_limits<float>::quiet_NaN();
        QCOMPARE(indicesAs(mesh, Lines).size(), std::size_t{10});
    }

    void closedShapesHaveNoOpenEdges()
    {
        using enum Primitive;
        for (const Primitive shape : {Cube, Sphere, Cylinder, Cone, Capsule}) {
            const MeshData& mesh = *primitiveMesh(shape);
            const Indices edges = indicesAs(mesh, PrimitiveKind::LinesAdjacency);
            for (std::size_t first = 0; first < edges.size(); first += 4)
                QVERIFY(edges[first] != edges[first + 3]);
            QCOMPARE(edges.size() / 4, mesh.indices.size() / 2);
        }
        QCOMPARE(indicesAs(*primitiveMesh(Cube), PrimitiveKind::Points).size(), std::size_t{8} * 3);
        QCOMPARE(indicesAs(*primitiveMesh(Cube), PrimitiveKind::Quads).size(), std::size_t{6} * 4);
    }

    void aReadyMadeUniformIsInEveryStage_data()
    {
        QTest::addColumn<StageTexts>("texts");
        for (std::size_t index = 0; const StageTexts& texts : readyMadeReaders())
            QTest::newRow(std::string(CustomShader::parts[index++].field).c_str()) << texts;
    }

    void aReadyMadeUniformIsInEveryStage()
    {
        QFETCH(StageTexts, texts);
        Studio studio;
        if (!canDraw(texts))
            QSKIP(noTessellation);
        QCOMPARE(strictFaultsIn(texts), std::string());
        studio.view.toWorld = View::lookingAt({0, -1, 10}, {0, 0, 0}).toWorld;
        studio.view.nearClip = 0.5f;
        studio.list.time = 3.0f;
        studio.list.ambient = glm::vec3(0.25f);
        studio.addSun({0, 0, -1}, 2.0f);
        const auto mesh = std::make_shared<const MeshData>(square());
        for (const glm::vec3 place : {glm::vec3(-1, 0, 0), {1, -1, 0}, {1, 1, 0}})
            studio.add(mesh, withStages(texts), placed(place, {place.x, 2, 1}));
        QCOMPARE(studio.draw().drawCalls, 2); // One for each winding.
        QCOMPARE(studio.reported(), std::string());
        for (const float x : {-1.0f, 1.0f})
            COMPARE_COLOR(studio.at(x, 0.5f), green);
    }

    void anObjectsValuesAndPropertiesReachItsStages()
    {
        Studio studio;
        const std::string common = "Mesh.primitive = 'cube'\nMesh.material = 'a.material'\n";
        Play play(concat("format = 1\n[objects.own]\n", common, "Transform.position = [1, 0, 0]\n",
                         "properties.health = 0.25\nproperties.spare = 2\nuniforms.glow = 1\n", "[objects.plain]\n",
                         common, "Transform.position = [-1, 0, 0]\n"),
                  {{"a.material", "format = 1\ngeometry = 'a.geom'\nfragment = 'a.frag'\n[uniforms]\nglow = 0.5\n"},
                   {"a.geom", hintedGeometry},
                   {"a.frag", hintedFragment}});
        drawGame(studio, play);
        QCOMPARE(play.reports() + studio.reported(), std::string());
        COMPARE_COLOR(studio.at(1, 0), Color(64, 255, 128));
        COMPARE_COLOR(studio.at(-1, 0), Color(255, 128, 0));

        play.object("own").set(FieldKey::property("health"), 0.75);
        drawGame(studio, play);
        COMPARE_COLOR(studio.at(1, 0), Color(191, 255, 128));
    }

    void aFaultIsExplained_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const StageFault& fault : stageFaults)
            QTest::newRow(fault.name) << index++;
    }

    void aFaultIsExplained()
    {
        QFETCH(int, index);
        const StageFault& fault = stageFaults[index];
        Studio studio;
        if (!canDraw(fault.texts))
            QSKIP(noTessellation);
        studio.add(square(), drawnAs(fault.drawAs, withStages(fault.texts)));
        studio.renderer().prepare(studio.list);
        const std::string said = studio.reported();
        QVERIFY2(said.starts_with(fault.expected) && std::ranges::count(said, '\n') == 1, said.c_str());
        studio.draw();
        QVERIFY(showsNear(studio, 0, 0, magenta));
        QCOMPARE(studio.reported(), said);
    }

    void facesCannotBeMadeOfLines()
    {
        Studio studio;
        MeshData mesh = square();
        mesh.topology = Topology::Lines;
        studio.add(mesh, withStages({.geometry = triangleGeometry}));
        studio.draw();
        VERIFY_CONTAINS(studio.reported(), "the mesh is made of lines; 'draw_as' cannot make triangles of lines");
    }

    void theDriversLimitsAreExplained()
    {
        Studio studio;
        const int samplers = DriverLimits::current().samplers.back();
        studio.add(square(), withStages({.fragment = fragmentWithSamplers(samplers)}), placed({1, 0, 0}));
        studio.add(square(), withStages({.fragment = fragmentWithSamplers(samplers + 1)}), placed({-1, 0, 0}));
        studio.draw();
        QCOMPARE(studio.reported(),
                 concat("a.frag:", samplers + 1, ": too many samplers: the graphics driver leaves a ",
                        "fragment stage only ", samplers, '\n'));
        COMPARE_COLOR(studio.at(1, 0), white);
        COMPARE_COLOR(studio.at(-1, 0), magenta);

        const Result<CustomSource> crowded =
            assembleCustomSource(*withStages({.fragment = fragmentWithSamplers(12)}).shader, {}, {.textureUnits = 16});
        QVERIFY(!crowded);
        VERIFY_CONTAINS(crowded.error().message, "samplers in all");

        // The position, a colour, a lit position, a normal, the factors and a block of seven.
        const std::string geometry = geometryOf("points", "points", 64, 0, 0) + "\nout Data { vec3 a; mat2 b; };";
        const Result<CustomSource> wordy =
            assembleCustomSource(*withStages({.geometry = geometry}).shader, {Feature::Pbr, Feature::Normals});
        VERIFY_OK(wordy);
        QCOMPARE(wordy->warnings.size(), std::size_t{1});
        QCOMPARE(wordy->warnings[0].text(),
                 std::string("a.geom:3: max_vertices is 64 and each vertex has 25 numbers, but the graphics driver "
                             "promises only 1024 in all; lower it to 40"));
    }

    void aFaultInAnIncludedFileNamesThatFile_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const IncludedFault& fault : includedFaults)
            QTest::newRow(fault.expected) << index++;
    }

    void aFaultInAnIncludedFileNamesThatFile()
    {
        QFETCH(int, index);
        const IncludedFault& fault = includedFaults[index];
        Studio studio;
        if (std::string_view(fault.field).starts_with("tess") && !DriverLimits::current().hasTessellation)
            QSKIP(noTessellation);
        Play play(concat("format = 1\n[objects.a]\nMesh.primitive = 'cube'\nMaterial.", fault.field, " = 'a.glsl'\n"),
                  {{"a.glsl", asFromWindows(includesLibrary + fault.stage)},
                   {"lib/common.glsl", asFromWindows(concat("/* Two\nlines. */\n", fault.included))}});
        drawGame(studio, play);
        QCOMPARE(play.reports(), std::string());
        VERIFY_CONTAINS(studio.reported(), concat("lib/common.glsl:3: ", fault.expected));
    }

    void aLineAfterAnIncludeKeepsItsNumber()
    {
        Studio studio;
        Play play("format = 1\n[objects.a]\nMesh.primitive = 'cube'\nMaterial.fragment = 'a.frag'\n",
                  {{"a.frag", asFromWindows(includesLibrary + "\nvoid main() { missing; }")},
                   {"lib/common.glsl", asFromWindows("float a;\nfloat b;\nfloat c;")}});
        drawGame(studio, play);
        QVERIFY2(studio.reported().starts_with("a.frag:4: "), studio.reported().c_str());
    }

    void aMirroredObjectShowsItsOutside_data()
    {
        QTest::addColumn<StageTexts>("texts");
        QTest::newRow("vertex") << StageTexts{.vertex = varyingVertex};
        QTest::newRow("geometry") << StageTexts{.geometry = triangleGeometry};
        QTest::newRow("adjacency") << StageTexts{.geometry =
                                                     geometryOf("triangles_adjacency", "triangle_strip", 3, 0, 2)};
        QTest::newRow("control") << StageTexts{.control = controlOf(3)};
        QTest::newRow("quads") << StageTexts{.evaluation = quadEvaluation, .geometry = triangleGeometry};
        QTest::newRow("fragment") << StageTexts{
            .fragment =
                "varying vec3 v_normal; void main() { gl_FragColor = vec4(gl_FrontFacing ? v_normal / 2.0 + 0.5 : "
                "vec3(0), 1); }"};
    }

    void aMirroredObjectShowsItsOutside()
    {
        QFETCH(StageTexts, texts);
        Studio studio;
        if (!canDraw(texts))
            QSKIP(noTessellation);
        Play::Files files{{"a.material", "format = 1\n"}};
        const MaterialData material = withStages(texts);
        for (const CustomShader::Part& part : CustomShader::parts) {
            if (const ShaderSource& source = *material.shader.*part.source) {
                files[source.file] = source.text;
                files["a.material"] += concat(part.field, " = '", source.file, "'\n");
            }
        }
        // Each cube is turned so that it shows its +X side, which the mirror has moved, and its top.
        std::string scene = "format = 1\n";
        for (const int y : {-1, 1}) {
            const std::string cube = concat("Mesh.primitive = 'cube'\nMesh.material = 'a.material'\n",
                                            "Material.double_sided = ", y > 0 ? "true\n" : "false\n");
            const auto mirror = [y](int x) {
                return concat("Transform.position = [", x, ", ", y,
                              ", 0]\nTransform.rotation = [0, 45, 0]\nTransform.scale = [-1, 1, 1]\n");
            };
            scene += concat("[objects.direct", y + 1, "]\n", cube, mirror(-1), "[objects.parent", y + 1, "]\n",
                            mirror(1), "[objects.child", y + 1, "]\nparent = 'parent", y + 1, "'\n", cube);
        }
        Play play(scene, files);
        drawGame(studio, play, RenderPass::Normal);
        QCOMPARE(play.reports() + studio.reported(), std::string());
        for (const glm::vec2 centre : {glm::vec2(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
            for (const float side : {-1.0f, 1.0f})
                COMPARE_COLOR(studio.at(centre.x + side * 0.3f, centre.y), encodedNormal({side, 0, 1}));
        }
    }
};

QTEST_MAIN(StagesTest)
#include "StagesTest.moc"
