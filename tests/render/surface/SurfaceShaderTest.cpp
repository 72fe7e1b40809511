#include "render/Studio.h"

#include "Surfaces.h"
#include "core/assets/Primitives.h"
#include "core/base/Text.h"
#include "render/Glslang.h"
#include "render/shader/ShaderFiles.h"
#include "render/surface/SurfaceSource.h"

#include <random>

using namespace kiln;
using namespace kiln::test;

namespace {

template <std::size_t Count> void addRows(const NamedSurface (&surfaces)[Count])
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("fault");
    for (const NamedSurface& each : surfaces)
        QTest::newRow(each.name) << QByteArray::fromStdString(each.text) << QByteArray(each.fault);
}

MaterialData withValue(MaterialData material, Name name, Value value)
{
    material.uniforms.push_back({name, std::move(value), {}, {"a.material", 4}});
    return material;
}

/// With every texture and number that a material can have.
MaterialData ornate()
{
    MaterialData material{
        .surface = {.baseColor = {0.9f, 0.6f, 0.3f, 1.0f}, .metallic = 0.5f, .emission = {0.1f, 0, 0}}};
    for (Texture& texture : material.textures)
        texture = textureOf(2, {{200, 128, 220, 255}, {180, 160, 255, 255}});
    return material;
}

} // namespace

class SurfaceShaderTest : public QObject {
    Q_OBJECT

private slots:
    void draws_data() { addRows(greenSurfaces); }

    void draws()
    {
        QFETCH(QByteArray, text);
        Studio studio;
        studio.list.time = 2.0f;
        studio.add(square(), withSurface(unlit(glm::vec4(1.0f)), text.toStdString()), placed({1, 1, 0}));
        studio.draw();
        QCOMPARE(studio.reported(), std::string());
        COMPARE_COLOR(studio.at(1, 1), green);
        COMPARE_COLOR(studio.at(0, 0), black);
    }

    void aFaultNamesItsLine_data() { addRows(brokenSurfaces); }

    void aFaultNamesItsLine()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, fault);
        Studio studio;
        studio.add(square(), withSurface({}, text.toStdString()));
        studio.draw();
        VERIFY_CONTAINS(studio.reported(), fault.constData());
        QCOMPARE(std::ranges::count(studio.reported(), '\n'), 1);
        COMPARE_COLOR(studio.at(0, 0), magenta);
    }

    void theBuiltInMaterialIsASurfaceShader()
    {
        std::vector<Image> pictures;
        for (const MaterialData& material : {ornate(), withSurface(ornate(), shaderFile("standard.surface"))}) {
            Studio studio;
            studio.addSun({-1, -1, -2}, 1.0f);
            studio.list.ambient = glm::vec3(0.2f);
            studio.add(primitiveMesh(Primitive::Sphere), material, placed({}, glm::vec3(3.0f)));
            studio.draw();
            QCOMPARE(studio.reported(), std::string());
            pictures.push_back(studio.picture());
        }
        QVERIFY(pixelOf(pictures[0], {40, 24}).r > 50);
        for (std::size_t index = 0; index < pictures[0].pixels.size(); ++index)
            QVERIFY(std::abs(pictures[0].pixels[index] - pictures[1].pixels[index]) <= 1);
    }

    void whatItSetsIsLitAsAMaterialsNumbersAre()
    {
        Studio studio;
        studio.addSun({-1, 0, -2}, 1.0f);
        studio.list.ambient = glm::vec3(0.2f);
        const MaterialData numbers{.surface = {.baseColor = {1, 0.5f, 0, 1}, .metallic = 1, .roughness = 0.4f}};
        const MaterialData matte{.surface = {.roughness = 1}};
        studio.add(square(), numbers, placed({-1, 0, 0}));
        studio.add(square(), matte, placed({0, 1, 0}));
        studio.add(square(),
                   withSurface(matte, "void surface(inout Surface s) { s.albedo = vec3(1, 0.5, 0); s.metallic = 2.0; "
                                      "s.roughness = 0.4; s.normal *= 3.0; }"),
                   placed({1, 0, 0}));
        studio.draw();
        COMPARE_COLOR(studio.at(1, 0), studio.at(-1, 0));
        QVERIFY(studio.at(1, 0) != studio.at(0, 1));
    }

    void objectsThatDifferInParametersShareOneCallAndOneProgram()
    {
        Studio studio;
        const auto mesh = std::make_shared<const MeshData>(square());
        const MaterialData material = withSurface(unlit(glm::vec4(1.0f)), tintSurface);
        studio.add(mesh, material, placed({-1, 0, 0}));
        studio.add(mesh, withValue(material, "tint", glm::vec3(0, 1, 0)), placed({0, 0, 0}));
        studio.add(mesh, withValue(material, "tint", glm::vec3(0, 0, 1)), placed({1, 0, 0}));
        const RenderStats& stats = studio.draw();
        QCOMPARE(stats.drawCalls, 1);
        QCOMPARE(stats.programsLinked, 1);
        COMPARE_COLOR(studio.at(-1, 0), red);
        COMPARE_COLOR(studio.at(0, 0), green);
        COMPARE_COLOR(studio.at(1, 0), blue);
    }

    void aValueThatDoesNotFitIsIgnoredWithAWarning()
    {
        Studio studio;
        const MaterialData material = withSurface(unlit(glm::vec4(1.0f)), tintSurface);
        studio.add(square(), withValue(withValue(material, "tint", 2), "levl", 0));
        studio.draw();
        VERIFY_CONTAINS(studio.reported(),
                        "a.material:4: warning: the uniform 'tint' needs a list of 3 numbers, not 2");
        VERIFY_CONTAINS(studio.reported(), "the shader has no uniform 'levl'; did you mean 'level'?");
        COMPARE_COLOR(studio.at(0, 0), red);
    }

    void onlyASamplerWithTheHintIsDecoded()
    {
        Studio studio;
        MaterialData material = withSurface(unlit(glm::vec4(1.0f)),
                                            "uniform sampler2D paint; // @color\nuniform sampler2D heights;\n"
                                            "void surface(inout Surface s) { s.albedo = vec3(texture(paint, s.uv).r, "
                                            "texture(heights, s.uv).r, 0); }");
        for (const Name name : {"paint", "heights"})
            material.uniforms.push_back({name, "grey.png", textureOf(1, {{128, 128, 128, 255}})});
        studio.add(square(), material);
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), Color(128, 188, 0));
    }

    void verticesMoveAfterSkinningAndAreNotCulled()
    {
        Studio studio;
        MeshData mesh = square();
        mesh.joints[0].assign(4, {0, 0, 0, 0});
        mesh.weights[0].assign(4, {1, 0, 0, 0});
        const MaterialData material = withValue(withSurface(unlit({0, 1, 0, 1}), raisingSurface), "shift", 51);
        const std::uint32_t item = studio.add(mesh, material, placed({-50, 0, 0}));
        studio.pose(item, {.joints = {placed({0, 1, 0})}});
        studio.move(item, placed({-50, 0, 0}));
        studio.draw();
        COMPARE_COLOR(studio.at(1, 1), green);
        QCOMPARE(
            studio.renderer().pick(studio.list, studio.view, glm::ivec2(Studio::side), Studio::pixelAt(1, 1))->owner,
            item);
    }

    void aMirroredObjectShowsItsOuterFaces_data()
    {
        QTest::addColumn<bool>("twoSided");
        QTest::addColumn<bool>("hasGeometry");
        for (const int row : {0, 1, 2, 3})
            QTest::addRow("%d sides, %s", 1 + row % 2, row < 2 ? "vertex" : "geometry") << (row % 2 == 1) << (row >= 2);
    }

    void aMirroredObjectShowsItsOuterFaces()
    {
        QFETCH(bool, twoSided);
        QFETCH(bool, hasGeometry);
        Studio studio;
        studio.addSun({0, 0, -1}, 0.5f);
        const MaterialData material =
            withSurface({.surface = {.doubleSided = twoSided}}, hasGeometry ? facesSurface : raisingSurface);
        const std::uint32_t item = studio.add(primitiveMesh(Primitive::Cube), material, placed({-1, 0, 0}));
        studio.draw();
        const Color lit = studio.at(-1, 0);
        QVERIFY(lit.r > 100);

        studio.move(item, placed({-1, 0, 0}, {-1, 1, 1}));
        studio.draw();
        COMPARE_COLOR(studio.at(-1, 0), lit);
        COMPARE_COLOR(studio.at(1.2f, 1.2f), hasGeometry ? lit : black);
        const auto hit =
            studio.renderer().pick(studio.list, studio.view, glm::ivec2(Studio::side), Studio::pixelAt(-1, 0));
        QVERIFY(hit && std::abs(hit->position.z - 0.5f) < 0.01f);
        studio.draw(RenderPass::Normal);
        COMPARE_COLOR(studio.at(-1, 0), encodedNormal({0, 0, 1}));
    }

    void everyStageIsValidGlsl()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 2 * std::ssize(greenSurfaces); ++round) {
            Features features;
            for (int index = 0; index < static_cast<int>(Feature::Count); ++index) {
                const auto feature = static_cast<Feature>(index);
                const bool isRare = feature == Feature::AlbedoPass || feature == Feature::NormalPass;
                features.add(feature, feature != Feature::ErrorColor && random() % (isRare ? 8 : 2) == 0);
            }
            const NamedSurface& surface = greenSurfaces[round / 2];
            features = essentialForSurface(features);
            const Result<CustomSource> custom = assembleSurfaceSource(*withSurface({}, surface.text).shader, features);
            VERIFY_OK(custom);
            const std::string faults = faultsIn(custom->source);
            QVERIFY2(faults.empty(), concat(surface.name, '\n', features.defines(), faults).c_str());
        }
    }

    void damagedTextIsTakenApartSafely()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 200; ++round) {
            std::string text = greenSurfaces[2 + round % 4].text;
            for (int cut = 0; cut < 4; ++cut)
                text.erase(random() % text.size(), random() % 12);
            const Result<CustomSource> custom = assembleSurfaceSource(*withSurface({}, text).shader, {});
            QVERIFY(custom ? !custom->source.fragment.empty() : custom.error().location.line > 0);
        }
    }
};

QTEST_MAIN(SurfaceShaderTest)
#include "SurfaceShaderTest.moc"
