#include "Studio.h"

#include "core/assets/Primitives.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

using namespace kiln;
using namespace kiln::test;

namespace {

const glm::mat4 filling = placed({}, glm::vec3(4.0f));
const glm::mat4 turnedOver = glm::rotate(glm::mat4(1.0f), glm::pi<float>(), {0, 1, 0});

Color srgb(glm::vec3 linear)
{
    return glm::round(glm::convertLinearToSRGB(linear, 2.4f) * 255.0f);
}

/// How a grey between the tone curve's toe and its knee is shown.
Color shown(float light)
{
    return srgb(glm::vec3(light - 0.04f));
}

MaterialData chalk()
{
    return {.surface = {.roughness = 1.0f, .specular = 0.0f}};
}

MaterialData checkered()
{
    MaterialData material = unlit(glm::vec4(1.0f));
    material.textures[BaseColorSlot] =
        textureOf(2, {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {128, 128, 128, 0}});
    return material;
}

} // namespace

class MaterialsTest : public QObject {
    Q_OBJECT

private slots:
    void aFacetThatIsLitOnceLooksAsIfEachPixelWere()
    {
        // White vertex colours change nothing, but call for light at every pixel.
        MeshData painted = *primitiveMesh(Primitive::Cube);
        painted.colors.assign(painted.positions.size(), glm::vec4(1.0f));
        MaterialData material = chalk();
        material.surface.baseColor = {0.9f, 0.4f, 0.1f, 1.0f};
        material.surface.emission = {0.0f, 0.0f, 0.2f};
        material.surface.roughness = 0.3f;

        Studio studio;
        studio.addSun(glm::normalize(glm::vec3(1, 2, -3)), 1.5f);
        const glm::mat4 tilted = glm::rotate(placed({}), 0.9f, {1, 1, 0}) * placed({}, {-1, 1.2f, 0.8f});
        studio.add(primitiveMesh(Primitive::Cube), material, placed({-1, 0, 0}) * tilted);
        studio.add(painted, material, placed({1, 0, 0}) * tilted);
        QCOMPARE(studio.draw().programsLinked, 2);
        for (const glm::vec2 offset : {glm::vec2(0, 0), {0.4f, 0.2f}, {-0.4f, 0.2f}, {0, -0.4f}, {0, 0.45f}}) {
            QVERIFY(studio.at(offset.x - 1, offset.y) != black);
            COMPARE_COLOR(studio.at(offset.x - 1, offset.y), studio.at(offset.x + 1, offset.y));
        }
    }

    void unlitColoursAndTheBackgroundAreAsChosen()
    {
        Studio studio;
        studio.list.background = {0.002f, 0.1f, 0.9f};
        studio.add(square(), unlit({1.0f, 0.5f, 0.01f, 1.0f}));
        studio.draw();
        QVERIFY(studio.at(0, 0) == srgb({1.0f, 0.5f, 0.01f}));
        QVERIFY(studio.at(1, 1) == srgb(studio.list.background));
        QCOMPARE(studio.reported(), std::string());
    }

    void sunAndAmbientAddUp()
    {
        for (const Shading shading : {Shading::Pbr, Shading::Phong}) {
            Studio studio;
            MaterialData material = chalk();
            material.surface.shading = shading;
            studio.add(square(), material);
            studio.list.ambient = glm::vec3(0.1f);
            studio.addSun({0.8f, 0.0f, -0.6f}, 0.5f);
            studio.draw();
            COMPARE_COLOR(studio.at(0, 0), shown(0.1f + 0.5f * 0.6f));

            studio.addSun({0.0f, 0.0f, -1.0f}, 0.2f);
            studio.draw();
            COMPARE_COLOR(studio.at(0, 0), shown(0.6f));
        }
    }

    void brightLightRollsOffTowardsWhite()
    {
        Studio studio;
        MaterialData material = chalk();
        material.surface.baseColor = {1.0f, 0.5f, 0.25f, 1.0f};
        studio.add(square(), material);
        studio.list.ambient = glm::vec3(2.0f);
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), srgb({0.96f, 0.5341f, 0.3211f}));
    }

    void pointLightsFallOffAndEnd()
    {
        Studio studio;
        studio.add(square(), chalk(), filling);
        studio.list.lights.push_back({.position = {0, 0, 2}, .intensity = glm::vec3(2.0f), .range = 100.0f});
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), shown(0.5f));
        COMPARE_COLOR(studio.at(1.47f, 0), shown(2.0f / 6.16f * 2.0f / std::sqrt(6.16f)));

        studio.list.lights[0].range = 2.4f;
        studio.draw();
        QVERIFY(studio.at(0, 0).r > 50);
        COMPARE_COLOR(studio.at(1.47f, 0), black);
    }

    void aSpotLightsOnlyItsCone()
    {
        Studio studio;
        studio.add(square(), chalk(), filling);
        studio.list.lights.push_back({.kind = LightKind::Spot,
                                      .position = {1, 0, 1},
                                      .intensity = glm::vec3(0.5f),
                                      .range = 100.0f,
                                      .cosInner = 0.9f,
                                      .cosOuter = 0.8f});
        studio.draw();
        COMPARE_COLOR(studio.at(1, 0), shown(0.5f));
        COMPARE_COLOR(studio.at(0, 0), black);
    }

    void everyOneOfManyLightsCounts()
    {
        Studio studio;
        studio.add(square(), chalk());
        studio.list.lights.assign(2000, {.position = {0, 0, 2}, .intensity = glm::vec3(0.001f), .range = 100.0f});
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), shown(0.5f));
    }

    void shininessNarrowsTheHighlight()
    {
        Studio studio;
        const auto glossy = [](float shininess) {
            return MaterialData{{.shading = Shading::Phong, .baseColor = {0, 0, 0, 1}, .shininess = shininess}};
        };
        const std::uint32_t ball = studio.add(primitiveMesh(Primitive::Sphere), glossy(4.0f), filling);
        studio.addSun({0, 0, -1}, 1.0f);
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), shown(0.5f));
        QVERIFY(studio.at(1, 0).r > 100);

        studio.setMaterial(ball, glossy(100.0f));
        studio.draw();
        QVERIFY(studio.at(0, 0).r > 150);
        COMPARE_COLOR(studio.at(1, 0), black);
    }

    void roughWhiteSurfacesNeitherGainNorLoseLight()
    {
        for (const float metallic : {0.0f, 0.5f, 1.0f}) {
            Studio studio;
            studio.add(primitiveMesh(Primitive::Sphere), {{.metallic = metallic, .roughness = 1.0f}}, filling);
            studio.list.ambient = glm::vec3(0.5f);
            studio.draw();
            COMPARE_COLOR(studio.at(0, 0), shown(0.5f));
            COMPARE_COLOR(studio.at(1.8f, 0), shown(0.5f));
        }
    }

    void polishedMetalShowsItsShapeInAmbientLight()
    {
        Studio studio;
        studio.add(primitiveMesh(Primitive::Sphere), {{.metallic = 1.0f, .roughness = 0.1f}}, filling);
        studio.list.ambient = glm::vec3(0.4f);
        studio.draw();
        QVERIFY(studio.at(1.8f, 0).r > 40);
        QVERIFY(studio.at(0, 0).r > studio.at(1.8f, 0).r + 60);
    }

    void aSpecialisedProgramDrawsAsTheGeneralOneDoes()
    {
        Studio studio;
        const auto& ball = primitiveMesh(Primitive::Sphere);
        studio.add(ball, {{.baseColor = {0.8f, 0.3f, 0.1f, 1.0f}, .roughness = 1.0f}}, filling);
        studio.list.ambient = glm::vec3(0.2f);
        studio.addSun({0.8f, 0.0f, 0.2f}, 2.0f);
        studio.draw();
        const Image specialised = studio.picture();

        studio.add(ball, {{.metallic = 1.0f, .roughness = 0.2f, .emission = glm::vec3(1.0f)}}, placed({50, 0, 0}));
        QCOMPARE(studio.draw().programsLinked, 2);
        for (int x = 0; x < Studio::side; ++x)
            COMPARE_COLOR(pixelOf(studio.picture(), {x, 32}), pixelOf(specialised, {x, 32}));
    }

    void texturesStartAtTheTopLeftAndKeepTheirColours()
    {
        Studio studio;
        studio.add(square(), checkered(), filling);
        studio.draw();
        COMPARE_COLOR(studio.at(-1, 1), red);
        COMPARE_COLOR(studio.at(1, 1), green);
        COMPARE_COLOR(studio.at(-1, -1), blue);
        COMPARE_COLOR(studio.at(1, -1), Color(128));
    }

    void texturesHaveTheirOwnSetTransformAndWrap()
    {
        MeshData mesh = square();
        mesh.uvs[1].assign(4, {0.25f, 0.25f});
        const std::tuple<TextureWrap, float, Color> wraps[] = {
            {TextureWrap::Repeat, 1.0f, red},   {TextureWrap::Clamp, 1.0f, green}, {TextureWrap::Mirror, 1.0f, green},
            {TextureWrap::Repeat, 1.5f, green}, {TextureWrap::Clamp, 1.5f, green}, {TextureWrap::Mirror, 1.5f, red}};
        for (const auto& [wrap, shift, expected] : wraps) {
            Studio studio;
            MaterialData material = checkered();
            Texture& texture = material.textures[BaseColorSlot];
            texture.uvSet = 1;
            texture.wrapU = wrap;
            texture.uvTransform[2] = {shift, 0.0f};
            studio.add(mesh, material, filling);
            studio.draw();
            COMPARE_COLOR(studio.at(-1, -1), expected);
        }
    }

    void occlusionEmissionAndMetalMapsApply()
    {
        Studio studio;
        studio.list.ambient = glm::vec3(0.5f);
        MaterialData material = chalk();
        material.textures[OcclusionSlot] = textureOf(2, {{255, 0, 0, 255}, {0, 0, 0, 255}});
        material.surface.emission = glm::vec3(0.2f);
        material.textures[EmissionSlot] = textureOf(1, {{255, 255, 255, 255}, {0, 0, 0, 255}});
        const std::uint32_t item = studio.add(square(), material, filling);
        studio.draw();
        COMPARE_COLOR(studio.at(-1, 1), shown(0.7f));
        COMPARE_COLOR(studio.at(1, 1), shown(0.2f));
        COMPARE_COLOR(studio.at(1, -1), black);

        material = chalk();
        material.surface.metallic = 1.0f;
        material.textures[MetallicRoughnessSlot] = textureOf(2, {{0, 255, 0, 255}, {0, 0, 255, 255}});
        studio.setMaterial(item, material);
        studio.list.ambient = {};
        studio.addSun({0.8f, 0.0f, -0.6f}, 0.5f);
        studio.draw();
        COMPARE_COLOR(studio.at(-1, 0), shown(0.3f));
        COMPARE_COLOR(studio.at(1, 0), black); // A mirror that does not point at the sun.
    }

    void vertexColoursMultiplyTheBaseColour()
    {
        Studio studio;
        MeshData mesh = square();
        mesh.colors.assign(4, {0.5f, 1.0f, 0.0f, 1.0f});
        studio.add(mesh, {{.baseColor = {0.5f, 0.5f, 1.0f, 1.0f}}});
        studio.draw(RenderPass::Albedo);
        COMPARE_COLOR(studio.at(0, 0), srgb({0.25f, 0.5f, 0.0f}));
    }

    void normalMapsFollowTheImage_data()
    {
        QTest::addColumn<bool>("withTangents");
        QTest::newRow("given tangents") << true;
        QTest::newRow("derived tangents") << false;
    }

    void normalMapsFollowTheImage()
    {
        QFETCH(bool, withTangents);
        MeshData mesh = square();
        if (withTangents)
            mesh.tangents.assign(4, {1, 0, 0, 1});
        const glm::vec3 tilt = glm::normalize(glm::vec3(1, 2, 3));
        MaterialData material{{.doubleSided = true}};
        material.textures[NormalSlot] = textureOf(1, {glm::u8vec4(encodedNormal(tilt), 255)});

        Studio studio;
        studio.add(mesh, material, placed({-1, 1, 0}));
        studio.add(mesh, material, placed({1, 1, 0}, {-1, 1, 1}));
        studio.add(mesh, material, placed({-1, -1, 0}) * turnedOver);
        studio.draw(RenderPass::Normal);
        COMPARE_COLOR(studio.at(-1, 1), encodedNormal(tilt));
        COMPARE_COLOR(studio.at(1, 1), encodedNormal({-1, 2, 3}));
        COMPARE_COLOR(studio.at(-1, -1), encodedNormal({1, -2, 3}));
    }

    void meshesWithoutNormalsAreFlat()
    {
        Studio studio;
        MeshData mesh = square();
        mesh.normals.clear();
        const glm::mat4 tilted = glm::rotate(glm::mat4(1.0f), glm::radians(45.0f), {0, 1, 0});
        studio.add(mesh, {}, placed({-1, 0, 0}) * tilted);
        studio.add(mesh, {{.doubleSided = true}}, placed({1, 0, 0}) * tilted * turnedOver);
        studio.draw(RenderPass::Normal);
        COMPARE_COLOR(studio.at(-1, 0), encodedNormal({1, 0, 1}));
        COMPARE_COLOR(studio.at(1, 0), encodedNormal({1, 0, 1}));
    }

    void backFacesNeedADoubleSidedMaterial()
    {
        Studio studio;
        studio.add(square(), {}, placed({-1, 0, 0}) * turnedOver);
        studio.add(square(), {{.doubleSided = true}}, placed({1, 0, 0}) * turnedOver);
        studio.draw(RenderPass::Normal);
        COMPARE_COLOR(studio.at(-1, 0), black);
        COMPARE_COLOR(studio.at(1, 0), encodedNormal({0, 0, 1}));
    }

    void aMirroredObjectShowsItsOutside()
    {
        for (const bool doubleSided : {false, true}) {
            Studio studio;
            const auto cube = studio.add(primitiveMesh(Primitive::Cube), {{.doubleSided = doubleSided}}, placed({}));
            studio.draw();
            studio.move(cube, placed({}, {-1, 1, 1}));
            studio.draw(RenderPass::Normal);
            COMPARE_COLOR(studio.at(0, 0), encodedNormal({0, 0, 1}));
            const auto hit = studio.renderer().pick(studio.list, studio.view, studio.target().size, {32, 32});
            QVERIFY(hit && std::abs(hit->position.z - 0.5f) < 0.001f);
        }
    }

    void unevenScaleKeepsNormalsUpright()
    {
        Studio studio;
        const glm::mat4 tilted = glm::rotate(glm::mat4(1.0f), glm::radians(45.0f), {0, 1, 0});
        studio.add(square(), {}, placed({}, {4, 1, 1}) * tilted);
        studio.draw(RenderPass::Normal);
        COMPARE_COLOR(studio.at(0, 0), encodedNormal({1, 0, 4}));
    }

    void aMaskCutsHoles()
    {
        Studio studio;
        MaterialData material = checkered();
        material.surface.alphaMode = AlphaMode::Mask;
        studio.add(square(), material, filling);
        studio.draw();
        COMPARE_COLOR(studio.at(-1, 1), red);
        COMPARE_COLOR(studio.at(1, -1), black);
    }

    void blendedItemsAreDrawnFromBackToFront()
    {
        Studio studio;
        const auto glass = [](glm::vec3 color) {
            MaterialData material = unlit({color, 0.5f});
            material.surface.alphaMode = AlphaMode::Blend;
            return material;
        };
        const std::uint32_t first = studio.add(square(), glass({1, 0, 0}), placed({0, 0, 2}));
        studio.add(square(), glass({0, 1, 0}), placed({0, 0, 1}));
        studio.add(square(), unlit({0, 0, 1, 1}));
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), Color(128, 64, 64));
        QCOMPARE(pixelOf(studio.picture(), {32, 32}).a, 255);

        studio.move(first, placed({0, 0, 0.5f}));
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), Color(64, 128, 64));
    }

    void aBrokenMaterialIsMagenta()
    {
        Studio studio;
        studio.add(square(), {.surface = {.baseColor = {}, .alphaMode = AlphaMode::Blend}, .broken = true}, turnedOver);
        studio.draw();
        COMPARE_COLOR(studio.at(0, 0), magenta);
    }

    void anOversizedImageIsScaledDown()
    {
        Studio studio;
        const int width = glInteger(studio.gl(), GL_MAX_TEXTURE_SIZE) + 100;
        Image image{width, 1, {}};
        for (int x = 0; x < width; ++x)
            image.pixels.insert(image.pixels.end(), {0, static_cast<std::uint8_t>(x < width / 2 ? 0 : 255), 255, 255});
        MaterialData material = unlit(glm::vec4(1.0f));
        material.textures[BaseColorSlot].image = std::make_shared<Image>(std::move(image));
        studio.add(square(), material, filling);
        studio.draw();
        COMPARE_COLOR(studio.at(-1, 0), blue);
        COMPARE_COLOR(studio.at(1, 0), Color(0, 255, 255));
        VERIFY_CONTAINS(studio.reported(), "is scaled down");
    }
};

QTEST_MAIN(MaterialsTest)
#include "MaterialsTest.moc"
