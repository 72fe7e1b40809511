#include "Studio.h"

#include "core/assets/Primitives.h"
#include "render/gl/Driver.h"
#include "render/pass/Readback.h"

#include <random>

using namespace kiln;
using namespace kiln::test;

namespace {

const MaterialData plainRed = unlit({1, 0, 0, 1});
const MaterialData plainBlue = unlit({0, 0, 1, 1});

/// Each vertex follows eight of the joints from `firstJoint` equally.
MeshData skinnedSquare(int firstJoint)
{
    MeshData mesh = square();
    for (const int set : {0, 1}) {
        mesh.joints[set].assign(4, glm::ivec4(0, 1, 2, 3) + firstJoint + 4 * set);
        mesh.weights[set].assign(4, glm::vec4(0.125f));
    }
    return mesh;
}

/// Its left half is a hole.
MaterialData halfMasked()
{
    MaterialData material = plainRed;
    material.surface.alphaMode = AlphaMode::Mask;
    material.textures[BaseColorSlot] = textureOf(2, {{255, 255, 255, 0}, {255, 255, 255, 255}});
    return material;
}

int ownerAt(Studio& studio, float x, float y)
{
    const auto hit = studio.renderer().pick(studio.list, studio.view, studio.target().size, Studio::pixelAt(x, y));
    return hit ? static_cast<int>(hit->owner) : -1;
}

void outline(Studio& studio, std::uint32_t owner)
{
    studio.draw();
    studio.renderer().drawOutline(studio.list, studio.view, studio.target(), {&owner, 1}, {0, 1, 0, 1}, 2.0f);
    studio.readBack();
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

private slots:
    void needsAContext()
    {
        Diagnostics diagnostics;
        const auto renderer = Renderer::create(diagnostics);
        QVERIFY(!renderer);
        VERIFY_CONTAINS(renderer.error().text(), "needs OpenGL 3.3");
    }

    void linesAreFaintWhereHidden()
    {
        Studio studio;
        studio.add(square(), plainBlue);
        QCOMPARE(studio.draw().drawCalls, 1);

        const float pixel = 4.0f / Studio::side;
        const auto across = [](float y, float z) { return DrawLine{{{-2, y, z}, {1, 0, 0}}, {{2, y, z}, {1, 0, 0}}}; };
        studio.list.lines = {across(4.5f * pixel, 0), across(-4.5f * pixel, -1)};
        QCOMPARE(studio.draw().drawCalls, 3);
        COMPARE_COLOR(studio.at(0, 4.5f * pixel), red);
        COMPARE_COLOR(studio.at(0, -4.5f * pixel), Color(64, 0, 191));
        COMPARE_COLOR(studio.at(1.5f, -4.5f * pixel), red);
        COMPARE_COLOR(studio.at(0, 0), blue);
    }

    void tenThousandMaterialsAreOneBatch()
    {
        Studio studio;
        for (int index = 0; index < 10'000; ++index) {
            const float share = static_cast<float>(index) / 10'000.0f;
            const MaterialData material{{.baseColor = glm::vec4(share), .metallic = share, .roughness = 1 - share}};
            studio.add(primitiveMesh(Primitive::Cube), material, placed({share, 0, 0}, glm::vec3(0.01f)));
        }
        const RenderStats& stats = studio.draw();
        QCOMPARE(stats.itemsDrawn, 10'000);
        QCOMPARE(stats.triangles, std::size_t{120'000});
        QVERIFY(stats.drawCalls <= (isSoftwareRasteriser(studio.gl()) ? 12 : 1)); // It gets a picture in pieces.
        QCOMPARE(stats.programsLinked, 1);

        QCOMPARE(studio.draw().bytesUploaded, std::size_t{0});
        studio.move(5000, placed({-1, 0, 0}));
        const std::size_t sent = studio.draw().bytesUploaded;
        QVERIFY(sent > 0 && sent <= 2048);
    }

    void onlyWhatIsInViewIsDrawn()
    {
        Studio studio;
        studio.add(square(), plainRed, placed({2.4f, 0, 0}));
        const std::uint32_t outside = studio.add(square(), plainBlue, placed({2.6f, 0, 0}));
        studio.add(square(), plainBlue, placed({0, 0, 11}));
        QCOMPARE(studio.draw().itemsDrawn, 1);
        COMPARE_COLOR(studio.at(1.97f, 0), red);

        studio.move(outside, placed({}));
        QCOMPARE(studio.draw().itemsDrawn, 2);
        studio.view.toWorld = placed({0, 0, 20});
        QCOMPARE(studio.draw().itemsDrawn, 3);
    }

    void whatIsNoLongerUsedIsFreedButProgramsStay()
    {
        Studio studio;
        const auto mesh = std::make_shared<const MeshData>(square());
        const MaterialData material = halfMasked();
        studio.add(mesh, material, placed({}));
        studio.add(mesh, material, placed({}));
        studio.draw();
        studio.remove(0);
        QCOMPARE(studio.draw().meshes, std::size_t{1});
        QCOMPARE(studio.draw().textures, std::size_t{1});
        studio.remove(1);
        QCOMPARE(studio.draw().meshes, std::size_t{0});
        QCOMPARE(studio.draw().textures, std::size_t{0});
        QCOMPARE(mesh.use_count(), 1);

        studio.add(mesh, material, placed({}));
        QCOMPARE(studio.draw().programsLinked, 1);
    }

    void anyHistoryOfChangesDrawsAsAFreshListDoes()
    {
        Studio studio;
        std::mt19937 random(7);
        const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
        const auto somewhere = [&] {
            return placed({between(-3, 3), between(-3, 3), between(-3, 3)}, {between(-1, 1), 0.5f, 0.5f});
        };
        const auto someMaterial = [&] {
            MaterialData material = unlit({between(0, 1), between(0, 1), between(0, 1), between(0, 1)});
            material.surface.alphaMode = static_cast<AlphaMode>(random() % 3);
            return material;
        };
        Diagnostics diagnostics;
        const auto other = Renderer::create(diagnostics);
        for (int step = 0; step < 400; ++step) {
            const std::uint32_t item = random() % (studio.list.items.size() + 1);
            if (item == studio.list.items.size() || !studio.list.items[item].mesh)
                studio.add(primitiveMesh(step % 2 ? Primitive::Cube : Primitive::Cone), someMaterial(), somewhere());
            else if (step % 4 == 0)
                studio.remove(item);
            else if (step % 4 == 1)
                studio.setMaterial(item, someMaterial());
            else
                studio.move(item, somewhere());
            if (step % 7 != 0)
                continue;
            studio.draw();
            const Image followed = studio.picture();
            (*other)->prepare(DrawList());
            (*other)->draw(studio.list, studio.view, studio.target());
            studio.readBack();
            QVERIFY(studio.picture().pixels == followed.pixels);
        }
    }

    void assumesNothingOfTheStateItFinds()
    {
        Studio studio;
        studio.add(square(), halfMasked());
        Gl& gl = studio.gl();
        for (const GLenum capability : {GL_SCISSOR_TEST, GL_BLEND, GL_STENCIL_TEST, GL_RASTERIZER_DISCARD})
            gl.glEnable(capability);
        gl.glScissor(0, 0, 1, 1);
        gl.glDepthMask(GL_FALSE);
        gl.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        gl.glCullFace(GL_FRONT_AND_BACK);
        gl.glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1);
        studio.renderer().draw(studio.list, studio.view, studio.target());
        QCOMPARE(glInteger(gl, GL_VERTEX_ARRAY_BINDING), 0);
        for (int unit = 0; unit < 16; ++unit) {
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            QCOMPARE(glInteger(gl, GL_SAMPLER_BINDING), 0);
        }
        studio.readBack();
        COMPARE_COLOR(studio.at(0.25f, 0), red);
    }

    void linesAndPointsShowTheirColour()
    {
        Studio studio;
        MeshData mesh = square();
        mesh.normals.clear();
        mesh.topology = Topology::Lines;
        mesh.indices = {0, 1};
        studio.add(mesh, {}, placed({0, 1.47f, 0}));
        mesh.topology = Topology::Points;
        studio.add(mesh, {});
        QCOMPARE(studio.draw().triangles, std::size_t{0});
        COMPARE_COLOR(studio.at(0, 0.97f), white);
        COMPARE_COLOR(studio.at(0.5f, -0.5f), white);
        COMPARE_COLOR(studio.at(0, -0.5f), black);
    }

    void skinsHaveEightWeightsAndAnyNumberOfJoints()
    {
        Studio studio;
        const auto mesh = std::make_shared<const MeshData>(skinnedSquare(2000));
        for (const float y : {-1.0f, 1.0f}) {
            std::vector joints(2008, glm::mat4(1.0f));
            joints.back() = placed({8 * y, 0, 0});
            studio.pose(studio.add(mesh, plainRed, placed({0, y, 0})), {joints});
        }
        QCOMPARE(studio.draw().drawCalls, 1);
        COMPARE_COLOR(studio.at(-1, -1), red);
        COMPARE_COLOR(studio.at(1, 1), red);
        COMPARE_COLOR(studio.at(0, 1), black);

        studio.pose(1, {std::vector(2008, placed({-1, 0, 0}, {-1, 1, 1}))});
        studio.draw();
        COMPARE_COLOR(studio.at(-1, 1), red);
    }

    void morphingComesBeforeSkinning()
    {
        Studio studio;
        MeshData mesh = skinnedSquare(0);
        mesh.morphTargets.assign(100, {std::vector(4, glm::vec3(0, 9, 0))});
        mesh.morphTargets[99] = {std::vector(4, glm::vec3(1, 0, 0)), std::vector(4, glm::vec3(0, 2, 0))};
        std::vector weights(100, 0.0f);
        weights[99] = 0.5f;
        studio.pose(studio.add(mesh, {}), {std::vector(8, placed({}, glm::vec3(2.0f))), weights});
        studio.draw(RenderPass::Normal);
        COMPARE_COLOR(studio.at(1.9f, 0), encodedNormal({0, 1, 1}));
        COMPARE_COLOR(studio.at(-0.1f, 0), black);
    }

    void picksWhatIsSeen()
    {
        Studio studio;
        studio.add(square(), halfMasked(), placed({0, 1, 1}));
        studio.add(square(), plainBlue, placed({0, 1, 0}, {3, 1, 1}));
        studio.pose(studio.add(skinnedSquare(0), plainRed), {std::vector(8, placed({1, -1, 0}))});
        QCOMPARE(ownerAt(studio, 0.47f, 1), 0);
        QCOMPARE(ownerAt(studio, 0.53f, 1), 1);
        QCOMPARE(ownerAt(studio, -0.25f, 1), 1);
        QCOMPARE(ownerAt(studio, 1, -1), 2);
        QCOMPARE(ownerAt(studio, 0, 0), -1);
        QCOMPARE(ownerAt(studio, 9, 0), -1);

        studio.view = View::lookingAt({0.25f, -3, 5}, {0.25f, 1, 1});
        const auto hit = studio.renderer().pick(studio.list, studio.view, {1001, 501}, {500, 250});
        QVERIFY(hit && glm::distance(hit->position, {0.25f, 1, 1}) < 0.001f);
    }

    void anOutlineShowsThroughWhatIsInFront()
    {
        Studio studio;
        const std::uint32_t hidden = studio.add(square(), halfMasked(), placed({}, glm::vec3(2.0f)));
        studio.add(square(), plainBlue, placed({0, 0, 1}, glm::vec3(4.0f)));
        outline(studio, hidden);
        const float pixel = 1.0f / 16.0f;
        for (const glm::vec2 outwards : {glm::vec2(1, 0), glm::vec2(-1, 0), glm::vec2(0, 1), glm::vec2(0, -1)}) {
            const auto beyondEdge = [&](float pixels) {
                const glm::vec2 point = glm::vec2(0.5f, 0) + outwards * (glm::vec2(0.5f, 1) + pixels * pixel);
                return studio.at(point.x, point.y);
            };
            COMPARE_COLOR(beyondEdge(-0.5f), blue);
            COMPARE_COLOR(beyondEdge(0.5f), green);
            COMPARE_COLOR(beyondEdge(1.5f), green);
            COMPARE_COLOR(beyondEdge(2.5f), blue);
        }
    }

    void anOutlineIsSmoothAndLeavesNoTrail()
    {
        Studio studio;
        const std::uint32_t item = studio.add(square(), plainRed, placed({0.3f, 0, 0}));
        outline(studio, item);
        studio.move(item, placed({1.0f / 32.0f, 0, 0})); // Half a pixel.
        outline(studio, item);
        COMPARE_COLOR(studio.at(0.5f + 2.5f / 16.0f, 0), Color(0, 128, 0));
        COMPARE_COLOR(studio.at(0.5f + 3.5f / 16.0f, 0), black);
    }

    void anOutlineOwesNothingToTheOneBefore_data()
    {
        QTest::addColumn<int>("samples");
        QTest::newRow("plain") << 1;
        QTest::newRow("multisampled") << 4;
    }

    void anOutlineOwesNothingToTheOneBefore()
    {
        QFETCH(int, samples);
        Studio studio;
        const std::uint32_t item = studio.add(square(), plainRed);
        const Result<Framebuffer> buffer = Framebuffer::create(studio.gl(), {64, 64}, {.samples = samples});
        const RenderTarget target{buffer->id(), buffer->size()};
        for (const float size : {3.5f, 1.0f}) {
            studio.move(item, placed({}, glm::vec3(size)));
            studio.renderer().draw(studio.list, studio.view, target);
            studio.renderer().drawOutline(studio.list, studio.view, target, {&item, 1}, {0, 1, 0, 1}, 2.0f);
        }
        const Result<Image> image = readImage(studio.gl(), *buffer);
        COMPARE_COLOR(pixelOf(*image, {41, 32}), green);
        for (int index = 0; index < 64 * 64; ++index) {
            const glm::ivec2 pixel(index % 64, index / 64);
            if (std::min(pixel.x, pixel.y) < 22 || std::max(pixel.x, pixel.y) > 41)
                QVERIFY2(Color(pixelOf(*image, pixel)) == black,
                         qPrintable(QString("%1, %2").arg(pixel.x).arg(pixel.y)));
        }
    }

    void aTargetMayBeMultisampled()
    {
        Studio studio;
        const std::uint32_t item = studio.add(square(), plainRed);
        const Result<Framebuffer> buffer = Framebuffer::create(studio.gl(), {64, 64}, {.samples = 4});
        const RenderTarget target{buffer->id(), buffer->size()};
        studio.renderer().draw(studio.list, studio.view, target);
        studio.renderer().drawOutline(studio.list, studio.view, target, {&item, 1}, {0, 1, 0, 1}, 2.0f);
        QCOMPARE(glInteger(studio.gl(), GL_DRAW_FRAMEBUFFER_BINDING), static_cast<int>(buffer->id()));
        const Result<Image> image = readImage(studio.gl(), *buffer);
        COMPARE_COLOR(pixelOf(*image, {39, 32}), red);
        COMPARE_COLOR(pixelOf(*image, {40, 32}), green);
    }

    void anImagesAlphaIsCoverage()
    {
        Studio studio;
        MaterialData material = plainRed;
        material.surface.baseColor.a = 0.25f;
        material.surface.alphaMode = AlphaMode::Blend;
        studio.add(square(), material, placed({1.0f / 32.0f, 1, 0}));
        const Result<Image> image =
            studio.renderer().drawImage(studio.list, studio.view, {64, 64}, {RenderPass::Albedo, true});
        VERIFY_OK(image);
        QVERIFY(pixelOf(*image, {32, 16}) == glm::ivec4(red, 255));
        QVERIFY(pixelOf(*image, {32, 48}) == glm::ivec4(0));
        COMPARE_COLOR(pixelOf(*image, {40, 16}), red);
        QVERIFY(std::abs(pixelOf(*image, {40, 16}).a - 128) <= 1);
    }

    void albedoIsAveragedInLinearLight()
    {
        Studio studio;
        studio.add(square(), plainRed, placed({1.0f / 32.0f, 0, 1}));
        studio.add(square(), plainBlue, placed({}, glm::vec3(4.0f)));
        const Result<Image> image =
            studio.renderer().drawImage(studio.list, studio.view, {64, 64}, {RenderPass::Albedo});
        COMPARE_COLOR(pixelOf(*image, {40, 32}), Color(188, 0, 188));
    }

    void anImpossibleImageIsRefused()
    {
        Studio studio;
        for (const glm::ivec2 size : {glm::ivec2(0, 10), glm::ivec2(1'000'000, 10)}) {
            const Result<Image> image = studio.renderer().drawImage(studio.list, studio.view, size);
            QVERIFY(!image);
            VERIFY_CONTAINS(image.error().text(), "allows sides from 1 to");
        }
    }
};

QTEST_MAIN(RendererTest)
#include "RendererTest.moc"
