#include "render/Studio.h"

#include "core/assets/Primitives.h"
#include "core/light/SkyMap.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <random>

using namespace kiln;
using namespace kiln::test;

namespace {

const glm::mat4 wholeFloor = placed({0, 0, 0}, glm::vec3(40.0f));
/// From the left, at 45 degrees.
constexpr glm::vec3 slant(0.7071f, 0.0f, -0.7071f);

MaterialData chalk()
{
    return {.surface = {.roughness = 1.0f, .specular = 0.0f}};
}

Color encoded(glm::vec3 light)
{
    return glm::round(glm::convertLinearToSRGB(light, 2.4f) * 255.0f);
}

Color grey(float light)
{
    return encoded(glm::vec3(light));
}

/// A floor of chalk, whose light is shown with no tone curve.
struct Yard : Studio {
    Yard()
    {
        list.environment.toneMap = ToneMap::None;
        add(square(), chalk(), wholeFloor);
    }

    std::uint32_t addCube(glm::vec3 position, glm::vec3 size = glm::vec3(1.0f))
    {
        return add(primitiveMesh(Primitive::Cube), chalk(), placed(position, size));
    }

    void addCastingSun(glm::vec3 direction = slant)
    {
        addSun(direction, 1.0f);
        list.lights.back().castsShadow = true;
    }

    void setSky(const std::function<glm::vec3(glm::vec3)>& light)
    {
        list.sky.map = std::make_shared<SkyMap>(32, light);
    }
};

int largestDifference(const Image& a, const Image& b)
{
    int most = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index)
        most = std::max(most, std::abs(a.pixels[index] - b.pixels[index]));
    return most;
}

} // namespace

class LightTest : public QObject {
    Q_OBJECT

private slots:
    void clustersLoseNoneOfAThousandLights()
    {
        for (const bool hasPerspective : {false, true}) {
            Yard yard;
            if (hasPerspective)
                yard.view = View::lookingAt({1, -5, 2.5f}, {0, 0, 0});
            std::mt19937 random(3);
            const auto between = [&](float low, float high) {
                return std::uniform_real_distribution(low, high)(random);
            };
            for (int index = 0; index < 1100; ++index) {
                yard.list.lights.push_back({.kind = index % 3 == 0 ? LightKind::Spot : LightKind::Point,
                                            .position = {between(-6, 6), between(-6, 6), between(0.3f, 0.8f)},
                                            .direction = glm::normalize(glm::vec3(between(-1, 1), between(-1, 1), -1)),
                                            .intensity = glm::vec3(0.02f),
                                            .range = between(0.5f, 1.5f),
                                            .cosInner = 0.9f,
                                            .cosOuter = between(0.2f, 0.8f)});
            }
            yard.draw();

            for (int index = 0; index < Studio::side * Studio::side; index += 7) {
                const glm::ivec2 pixel(index % Studio::side, index / Studio::side);
                const Segment ray = yard.view.rayThrough(
                    ((glm::vec2(pixel) + 0.5f) / (Studio::side / 2.0f) - 1.0f) * glm::vec2(1, -1), 1.0f);
                const glm::vec3 point = glm::mix(ray.from, ray.to, ray.from.z / (ray.from.z - ray.to.z));
                float sum = 0.0f;
                for (const DrawLight& light : yard.list.lights) {
                    const glm::vec3 way = light.position - point;
                    const float distance = glm::length(way);
                    const float cone =
                        (glm::dot(way, -light.direction) / distance - light.cosOuter) / (0.9f - light.cosOuter);
                    const float fade = std::max(1.0f - std::pow(distance / light.range, 4.0f), 0.0f)
                                       * (light.kind == LightKind::Spot ? std::clamp(cone, 0.0f, 1.0f) : 1.0f);
                    sum += 0.02f * fade * fade * way.z / std::pow(distance, 3.0f);
                }
                if (ray.to.z < 0.0f)
                    COMPARE_COLOR(Color(pixelOf(yard.picture(), pixel)), grey(std::min(sum, 1.0f)));
            }
        }
    }

    void aShadowStartsAtItsCasterAndEndsWhereItShould_data()
    {
        QTest::addColumn<int>("quality");
        QTest::addColumn<float>("mirror");
        QTest::newRow("low") << static_cast<int>(Quality::Low) << 1.0f;
        QTest::newRow("medium, mirrored") << static_cast<int>(Quality::Medium) << -1.0f;
        QTest::newRow("high") << static_cast<int>(Quality::High) << 1.0f;
    }

    void aShadowStartsAtItsCasterAndEndsWhereItShould()
    {
        QFETCH(int, quality);
        QFETCH(float, mirror);
        Yard yard;
        yard.renderer().setQuality(static_cast<Quality>(quality));
        yard.addCube({0, 0, 0.5f}, {mirror, 1, 1});
        yard.addCastingSun();
        yard.draw();
        COMPARE_COLOR(yard.at(0.53f, 0), black);
        COMPARE_COLOR(yard.at(1.4f, 0), black);
        for (const glm::vec2 lit : {glm::vec2(1.6f, 0), {0, 0}, {-0.6f, 0}, {1, 0.6f}})
            COMPARE_COLOR(yard.at(lit.x, lit.y), grey(0.7071f));
        QCOMPARE(yard.reported(), std::string());
    }

    void aShadowIsAsDarkInEveryCascade()
    {
        for (const Quality quality : {Quality::Low, Quality::High}) {
            for (const float fov : {20.0f, 80.0f}) {
                Yard yard;
                yard.renderer().setQuality(quality);
                yard.add(square(), chalk(), placed({0, 0, 9}, glm::vec3(200.0f)));
                yard.addCastingSun({0, 0, -1});
                yard.view = View::lookingAt({0, -18, 4}, {0, 0, 0});
                yard.view.fov = fov;
                yard.draw();
                for (int index = Studio::side * Studio::side / 2; index < Studio::side * Studio::side; ++index)
                    COMPARE_COLOR(Color(pixelOf(yard.picture(), {index % Studio::side, index / Studio::side})), black);
            }
        }
    }

    void noSurfaceShadowsItself()
    {
        for (const LightKind kind : {LightKind::Sun, LightKind::Point, LightKind::Spot}) {
            for (const float height : {0.1f, 0.5f, 1.0f, 3.0f}) {
                Yard yard;
                yard.view = View::lookingAt({1, -4, 2}, {0, 0, 0});
                const glm::vec3 place = glm::vec3(-1.0f, 0.6f, height) * 2.0f;
                yard.list.lights = {
                    {kind, place, -glm::normalize(place), glm::vec3(kind == LightKind::Sun ? 1 : 8), 30, 0.8f, 0.7f}};
                yard.draw();
                const Image unshadowed = yard.picture();
                yard.list.lights[0].castsShadow = true;
                QVERIFY(yard.draw().shadowMapsDrawn > 0);
                QVERIFY2(largestDifference(yard.picture(), unshadowed) <= 1, qPrintable(QString::number(height)));
            }
        }
    }

    void lampsCastInEveryDirectionAndShineOutOfTheirBulbs()
    {
        Yard yard;
        yard.addCube({0, 0, 0.5f}, glm::vec3(0.2f));
        const std::array<glm::vec2, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
        for (const glm::vec2 way : ways)
            yard.addCube({way * 0.8f, 0.3f}, {0.2f, 0.2f, 0.6f});
        yard.list.lights = {{.position = {0, 0, 0.5f}, .intensity = glm::vec3(3), .range = 20, .castsShadow = true}};
        yard.draw();
        for (const glm::vec2 way : ways) {
            COMPARE_COLOR(yard.at(1.5f * way.x, 1.5f * way.y), black);
            QVERIFY(yard.at(way.x + way.y, way.y - way.x).r > 100);
        }

        yard.list.lights = {{.kind = LightKind::Spot,
                             .position = {-3, 0.8f, 1.5f},
                             .direction = glm::normalize(glm::vec3(2, 0, -1)),
                             .intensity = glm::vec3(20),
                             .range = 20,
                             .cosInner = 0.9f,
                             .cosOuter = 0.8f,
                             .castsShadow = true}};
        yard.draw();
        COMPARE_COLOR(yard.at(0.8f, 0.8f), black);
        QVERIFY(yard.at(0.8f, 1.3f).r > 100);
    }

    void holesPosesAndFlagsShapeAShadow()
    {
        Yard yard;
        yard.addCastingSun();
        MaterialData fence = chalk();
        fence.surface.alphaMode = AlphaMode::Mask;
        fence.textures[BaseColorSlot] = textureOf(2, {{255, 255, 255, 255}, {255, 255, 255, 0}});
        const std::uint32_t roof = yard.add(square(), fence, placed({-1, 1, 2}));

        MeshData limb = square();
        limb.joints[0].assign(4, glm::u16vec4(0));
        limb.weights[0].assign(4, {1, 0, 0, 0});
        yard.pose(yard.add(limb, chalk()), {{placed({-1, -1, 2})}, {}});
        yard.draw();
        COMPARE_COLOR(yard.at(0.75f, 1), black);
        COMPARE_COLOR(yard.at(1.25f, 1), grey(0.7071f));
        COMPARE_COLOR(yard.at(1, -1), black);

        yard.list.items[roof].castsShadow = false;
        yard.list.replaced.mark(roof);
        yard.draw();
        COMPARE_COLOR(yard.at(0.75f, 1), grey(0.7071f));
    }

    void anUnlitDomeLetsTheSunIn()
    {
        Yard yard;
        yard.addCastingSun();
        MeshData dome = *primitiveMesh(Primitive::Sphere);
        std::ranges::reverse(dome.indices);
        yard.add(dome, unlit(glm::vec4(1.0f)), placed({0, 0, 0}, glm::vec3(60.0f)));
        yard.draw();
        COMPARE_COLOR(yard.at(0, 0), grey(0.7071f));
    }

    void aMapIsDrawnAgainOnlyWhenSomethingInItChanges()
    {
        Yard yard;
        const std::uint32_t near = yard.addCube({0, 0, 0.5f}, glm::vec3(0.5f));
        const std::uint32_t far = yard.addCube({0, 900, 0.5f});
        yard.addCastingSun();
        yard.list.lights.push_back({.position = {0, -1.5f, 1}, .range = 6, .castsShadow = true, .owner = 7});
        QVERIFY(yard.draw().shadowMapsDrawn >= 6);
        QCOMPARE(yard.draw().shadowMapsDrawn, 0);
        yard.move(far, placed({5, 900, 0.5f}));
        yard.view.toWorld[3].x += 0.001f;
        QCOMPARE(yard.draw().shadowMapsDrawn, 0);

        yard.move(near, placed({-1, 0.5f, 0.5f}, glm::vec3(0.5f)));
        QVERIFY(yard.draw().shadowMapsDrawn > 0);
        const Image patched = yard.picture();
        yard.draw(RenderPass::Albedo); // It lets go of the maps.
        yard.draw();
        QCOMPARE(largestDifference(yard.picture(), patched), 0);

        yard.remove(near);
        yard.draw();
        QVERIFY(yard.at(-0.4f, 0.5f).r > 200);
    }

    void shadowsStayStillWhileTheCameraMoves()
    {
        Yard yard;
        yard.renderer().setQuality(Quality::Medium);
        yard.add(primitiveMesh(Primitive::Sphere), chalk(), placed({-5, 0, 5}));
        yard.addCastingSun();
        yard.draw();
        const Image before = yard.picture();
        constexpr int shift = 16;
        yard.view.toWorld[3].x += 4.0f * shift / Studio::side;
        QVERIFY(yard.draw().shadowMapsDrawn > 0);
        int inBetween = 0;
        for (int index = 0; index < (Studio::side - shift) * Studio::side; ++index) {
            const glm::ivec2 pixel(index / Studio::side, index % Studio::side);
            const Color now = pixelOf(yard.picture(), pixel);
            COMPARE_COLOR(now, Color(pixelOf(before, pixel + glm::ivec2(shift, 0))));
            inBetween += now.r > 20 && now.r < 200 ? 1 : 0;
        }
        QVERIFY(inBetween > 4);
    }

    void aSkyLightsEachSideAndIsSeenBehindAndInMirrors()
    {
        Yard yard;
        yard.remove(0);
        yard.setSky([](glm::vec3 way) { return glm::vec3(way.x > 0 ? 0.8f : 0.0f, way.z < 0 ? 0.5f : 0.0f, 0.0f); });
        const std::uint32_t ball = yard.add(primitiveMesh(Primitive::Sphere), chalk(), placed({0, 0, 0}, glm::vec3(2)));
        yard.draw();
        COMPARE_COLOR(yard.at(1.9f, 0), encoded({0.8f, 0.5f, 0}));
        COMPARE_COLOR(yard.at(-1.9f, 0), encoded({0, 0.5f, 0}));
        QVERIFY(std::abs(yard.at(0.6f, 0).r - grey(0.8f * 0.8f).r) <= 3);

        yard.setMaterial(ball, {{.metallic = 1.0f, .roughness = 0.0f}});
        yard.list.sky.turn = glm::pi<float>() / 2;
        yard.draw();
        QVERIFY(yard.at(0, 0.3f).r > 220 && yard.at(0, -0.3f).r < 10);
        QVERIFY(yard.at(0, 0.3f).g < 10 && yard.at(0, 0.9f).g > 170);
    }

    void inAWhiteFurnaceNothingIsBrighterThanItsWalls_data()
    {
        QTest::addColumn<bool>("isSky");
        QTest::newRow("a sky") << true;
        QTest::newRow("suns from all round") << false;
    }

    void inAWhiteFurnaceNothingIsBrighterThanItsWalls()
    {
        QFETCH(bool, isSky);
        constexpr float walls = 0.5f;
        constexpr int suns = 3000;
        Yard yard;
        yard.remove(0);
        if (isSky)
            yard.setSky([](glm::vec3) { return glm::vec3(walls); });
        for (int index = 0; !isSky && index < suns; ++index) {
            const float height = 2 * (index + 0.5f) / suns - 1;
            const float angle = 2.39996323f * index;
            yard.addSun({glm::vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1 - height * height), height},
                        4 * walls / suns);
        }
        const std::uint32_t ball = yard.add(primitiveMesh(Primitive::Sphere), {}, placed({0, 0, 0}, glm::vec3(2)));
        for (const float metallic : {0.0f, 0.5f, 1.0f}) {
            // Suns stand for an even light only where a highlight is wider than the gaps between them.
            for (const float roughness : {isSky ? 0.0f : 0.3f, 0.45f, 0.6f, 0.8f, 1.0f}) {
                yard.setMaterial(ball, {{.metallic = metallic, .roughness = roughness}});
                yard.draw();
                for (const float radius : {0.0f, 0.4f, 0.7f, 0.9f, 0.96f}) {
                    const float share = glm::convertSRGBToLinear(glm::vec3(yard.at(radius, 0)) / 255.0f).r / walls;
                    QVERIFY2(
                        share < 1.02f && share > (isSky ? 0.98f : 0.85f),
                        qPrintable(QString("%1 at %2, %3, %4").arg(share).arg(metallic).arg(roughness).arg(radius)));
                }
            }
        }
    }

    void aProbeMirrorsItsRoomOnceUnlessItIsOutOfDate()
    {
        Yard yard;
        yard.setMaterial(0, {{.metallic = 1.0f, .roughness = 0.0f}});
        yard.view.toWorld = placed({0, 0, 1.5f});
        const glm::mat4 ceiling = glm::rotate(placed({1, 0, 2}), glm::pi<float>(), {0, 1, 0});
        const std::uint32_t lamp = yard.add(square(), unlit({1, 0, 0, 1}), ceiling);
        yard.list.probes = {{{-0.5f, 0, 1}, {4, 4, 1}}};
        yard.draw();
        COMPARE_COLOR(yard.at(1, 0), red);
        COMPARE_COLOR(yard.at(0, 0), black);

        yard.setMaterial(lamp, unlit({0, 1, 0, 1}));
        yard.draw();
        COMPARE_COLOR(yard.at(1, 0), red);
        ++yard.list.probes[0].revision;
        yard.draw();
        COMPARE_COLOR(yard.at(1, 0), green);
    }

    void fogThickensWithDistanceAndDepth()
    {
        Yard yard;
        Environment& air = yard.list.environment;
        air.fogColor = glm::vec3(1.0f);
        air.fog = 0.05f;
        yard.add(square(), unlit({0, 0, 0, 1}), placed({0, 0.8f, 5}));
        yard.draw();
        COMPARE_COLOR(yard.at(0, 0), grey(1 - std::exp(-0.5f)));
        COMPARE_COLOR(yard.at(0, 0.4f), grey(1 - std::exp(-0.25f)));

        air.fog = 0.0f;
        air.heightFog = 0.4f;
        air.fogFalloff = 1.0f;
        yard.draw();
        COMPARE_COLOR(yard.at(0, 0), grey(1 - std::exp(-0.4f)));
        COMPARE_COLOR(yard.at(0, 0.4f), grey(0.4f * std::exp(-5.0f)));
    }

    void exposureAndCurvesShapeThePicture()
    {
        Yard yard;
        yard.list.ambient = glm::vec3(0.1f);
        yard.list.environment.exposure = 2.0f;
        yard.draw();
        COMPARE_COLOR(yard.at(0, 0), grey(0.4f));
        yard.list.environment.toneMap = ToneMap::Neutral;
        yard.draw();
        COMPARE_COLOR(yard.at(0, 0), grey(0.36f));
        yard.list.environment.toneMap = ToneMap::Filmic;
        yard.list.environment.exposure = 5.0f;
        yard.draw();
        QVERIFY(yard.at(0, 0).r > 235 && yard.at(0, 0).r < 250);
    }

    void onlyWhatIsBrightBloomsAndWhatIsOffIsNotDrawn()
    {
        Yard yard;
        const std::uint32_t lamp = yard.add(square(), unlit(glm::vec4(1.0f)), placed({0, 0, 1}, glm::vec3(0.5f)));
        QCOMPARE(yard.draw().drawCalls, 2);
        const Image plain = yard.picture();
        yard.list.environment.bloom = 1.0f;
        QVERIFY(yard.draw().drawCalls > 2);
        QVERIFY(largestDifference(yard.picture(), plain) <= 1);

        yard.setMaterial(lamp, {{.emission = {8, 0, 0}}});
        yard.draw();
        QVERIFY(yard.at(0.4f, 0).r > 40 && yard.at(0.4f, 0).r > 2 * yard.at(0.4f, 0).g);
        QVERIFY(yard.at(0.4f, 0).r > yard.at(0.8f, 0).r);
        yard.list.environment.bloom = 0.0f;
        QCOMPARE(yard.draw().drawCalls, 2);
    }

    void occlusionDarkensCornersButNotDirectLight()
    {
        Yard yard;
        yard.renderer().setQuality(Quality::High);
        yard.addCube({0, 0, 0.2f}, {1, 3, 0.4f});
        yard.list.ambient = glm::vec3(0.5f);
        yard.list.environment.occlusion = 1.0f;
        yard.draw();
        QVERIFY(yard.at(0.58f, 0).r < grey(0.45f).r);
        COMPARE_COLOR(yard.at(1.6f, 0), grey(0.5f));
        COMPARE_COLOR(yard.at(0, 0), grey(0.5f));

        yard.list.ambient = {};
        yard.addSun({0, 0, -1}, 0.5f);
        yard.draw();
        COMPARE_COLOR(yard.at(0.58f, 0), grey(0.5f));
    }
};

QTEST_MAIN(LightTest)
#include "LightTest.moc"
