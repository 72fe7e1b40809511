#include "Texts.h"
#include "Theatre.h"
#include "core/components/Camera.h"
#include "core/textures/Canvas.h"
#include "core/textures/Canvases.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const std::string redPaint = "Material.base_color = [1, 0, 0]";
const std::string watchEye = "kind = 'camera'\ncamera = 'eye'\nwidth = 32\nheight = 32\n";
const std::string book = "kind = 'flip_book'\nimage = 'sheet.png'\ncolumns = 2\nrows = 2\nfps = 10\n";

/// Far from the studio, a camera sees a red square in its top left quarter and a blue one in its bottom right.
std::string watchedScene()
{
    return screenAt("screen", {0, 0, 0}, "view.texture") + cameraAt("eye", 50)
           + squareAt("red", {49.5, 0.5, 0}, redPaint)
           + squareAt("blue", {50.5, -0.5, 0}, "Material.base_color = [0, 0, 1]");
}

Play::Files paintingFiles()
{
    return {{"board.texture", "kind = 'canvas'"}, {"book.texture", book}, {"sheet.png", quartersPng(8)}};
}

std::string paintingScene()
{
    return screenAt("board", {0, 0, 0}, "board.texture", texts::painter)
           + screenAt("book", {2.5, 0, 0}, "book.texture");
}

} // namespace

class TexturesTest : public QObject {
    Q_OBJECT

private slots:
    void aCameraIsShownUpright_data()
    {
        QTest::addColumn<QString>("more");
        QTest::newRow("smooth edges") << "";
        QTest::newRow("hard edges") << "antialias = false";
    }

    void aCameraIsShownUpright()
    {
        QFETCH(QString, more);
        Theatre theatre(watchedScene(), {{"view.texture", watchEye + more.toStdString()}});
        QCOMPARE(theatre.draw().texturesDrawn, 1);
        COMPARE_COLOR(theatre.at(-0.5f, 0.5f), red);
        COMPARE_COLOR(theatre.at(0.5f, -0.5f), blue);
        COMPARE_COLOR(theatre.at(0.5f, 0.5f), theatre.at(1.5f, 1.5f)); // The background, through sRGB and back.

        const RenderStats again = theatre.draw();
        QCOMPARE(again.bytesUploaded, 0U); // Neither view's queue was sent again.
        QVERIFY(!again.isAnimated);
        QCOMPARE(theatre.allReports(), "");
    }

    void aCameraIsDrawnOnlyWhenSeenAndAtItsRate()
    {
        Theatre theatre(watchedScene(), {{"view.texture", watchEye + "rate = 10"}});
        int pictures = 0;
        for (int tick = 0; tick < 30; ++tick, theatre.run(1))
            pictures += theatre.draw().texturesDrawn;
        QCOMPARE(pictures, 5);
        QVERIFY(theatre.studio.renderer().stats().isAnimated);

        theatre.object("screen").write<Transform>().position.y = 20;
        QCOMPARE(theatre.draw().texturesDrawn, 0);
        QVERIFY(!theatre.draw().isAnimated);
    }

    void aCameraThatSeesItsScreenGetsTheLastFrame()
    {
        Theatre theatre(screenAt("screen", {0, 0, 0}, "view.texture") + squareAt("red", {-0.5, 0.5, 0.01}, redPaint)
                            + cameraAt("eye", -0.5f),
                        {{"view.texture", watchEye}});
        // The camera is half a metre to the left, so each picture has what the last had that much farther right.
        theatre.draw();
        COMPARE_COLOR(theatre.at(0.25f, 0.5f), red);
        COMPARE_COLOR(theatre.at(0.75f, 0.5f), black);
        theatre.draw();
        COMPARE_COLOR(theatre.at(0.75f, 0.5f), red);
    }

    void aScreenThatOnlyACameraSeesIsDrawnFirst()
    {
        Theatre theatre(screenAt("near", {0, 0, 0}, "first.texture") + cameraAt("one", 20)
                            + screenAt("far", {20, 0, 0}, "second.texture")
                            + cameraAt("two", 50, "Camera.priority = -2") + cameraAt("main", 0, "")
                            + squareAt("red", {49.5, 0.5, 0}, redPaint),
                        {{"first.texture", "kind = 'camera'\ncamera = 'one'"},
                         {"second.texture", "kind = 'camera'\ncamera = 'two'"}});
        QCOMPARE(theatre.draw().texturesDrawn, 2);
        COMPARE_COLOR(theatre.at(-0.5f, 0.5f), red);
        QCOMPARE(theatre.allReports(), "");
    }

    void aCameraThatSleepsOrEndsLeavesItsLastPicture()
    {
        Theatre theatre(watchedScene(), {{"view.texture", watchEye}});
        World& world = theatre.game().world();
        theatre.draw();
        world.setAsleep(theatre.object("eye").slot(), true);
        world.destroy(theatre.object("red"));
        QCOMPARE(theatre.draw().texturesDrawn, 0);
        COMPARE_COLOR(theatre.at(-0.5f, 0.5f), red);

        world.setAsleep(theatre.object("eye").slot(), false);
        theatre.draw();
        COMPARE_COLOR(theatre.at(-0.5f, 0.5f), theatre.at(1.5f, 1.5f));
        world.destroy(theatre.object("eye"));
        QCOMPARE(theatre.draw().texturesDrawn, 0);
        COMPARE_COLOR(theatre.at(0.5f, -0.5f), blue);
        QCOMPARE(theatre.allReports(), "");
    }

    void aScreensCameraIsNotTheGamesBySurprise()
    {
        Theatre theatre(screenAt("screen", {0, 0, 0}, "view.texture") + cameraAt("eye", 5, "")
                            + cameraAt("main", 0, ""),
                        {{"view.texture", watchEye}});
        theatre.draw();
        VERIFY_CONTAINS(theatre.reports(), "view.texture:3: warning: the game is seen through 'eye' too");
    }

    void aFragmentStageIsBakedOnceAndAgainOnAChange()
    {
        const std::string head = "fragment = 'a.frag'\nwidth = 64\nheight = 16\n";
        Theatre theatre(screenAt("screen", {0, 0, 0}, "a.texture"), {{"a.texture", head}, {"a.frag", texts::gradient}});
        QCOMPARE(theatre.draw().texturesDrawn, 1);
        const Image image = theatre.read("a.texture");
        QCOMPARE(glm::ivec2(image.width, image.height), glm::ivec2(64, 16));
        COMPARE_COLOR(pixelOf(image, {0, 0}), Color(2, 8, 0));
        COMPARE_COLOR(pixelOf(image, {63, 15}), Color(253, 247, 0));
        QVERIFY(std::abs(pixelOf(image, {0, 0}).a - 128) <= 1);

        theatre.run(5);
        theatre.game().stage().assets().image("missing.png", {}); // Any other file's arrival.
        QCOMPARE(theatre.draw().texturesDrawn, 0);
        QVERIFY(!theatre.draw().isAnimated);

        theatre.game().post(Edit(SetMaterialField{"a.texture", FieldKey::uniform("blue"), 1.0}));
        QCOMPARE(theatre.draw().texturesDrawn, 1);
        QCOMPARE(theatre.at(0, 0).b, 255);
        theatre.rewrite("a.frag", "uniform float blue; void main() { gl_FragColor = vec4(0, blue, 0, 1); }");
        theatre.draw();
        COMPARE_COLOR(theatre.at(0, 0), green);
    }

    void aSurfaceGivesItsAlbedoAndAlphaOrItsNormal()
    {
        Theatre theatre("", {{"a.surface", texts::halves},
                             {"color.texture", "surface = 'a.surface'\nheight = 8\nuniforms.top = [0, 1, 0]"},
                             {"normal.texture", "surface = 'a.surface'\noutput = 'normal'"}});
        const Image color = theatre.read("color.texture");
        QCOMPARE(pixelOf(color, {0, 0}), glm::ivec4(green, 255));
        COMPARE_COLOR(pixelOf(color, {255, 7}), Color(128));
        QVERIFY(std::abs(pixelOf(color, {255, 7}).a - 128) <= 1);
        COMPARE_COLOR(pixelOf(theatre.read("normal.texture"), {9, 9}), encodedNormal({0, 1, 1}));
        QCOMPARE(theatre.allReports(), "");
    }

    void aGraphDrawsATexture()
    {
        Theatre theatre("", {{"a.texture", "surface = 'kiln:starter.graph'\nuniforms.tint = [0, 0.2158, 1]"}});
        COMPARE_COLOR(pixelOf(theatre.read("a.texture"), {9, 9}), Color(0, 128, 255));
        QCOMPARE(theatre.allReports(), "");
    }

    void aSurfacesOwnImageMayBeATextureFile()
    {
        Theatre theatre(squareAt("a", {0, 0, 0}, "Material.surface = 'a.surface'"),
                        {{"a.surface", texts::ownImage}, {"a.texture", "kind = 'canvas'\ncolor = [0, 0, 1]"}});
        theatre.draw();
        COMPARE_COLOR(theatre.at(0, 0), blue);
    }

    void aShaderThatReadsTimeAnimatesThePictureWhileInView()
    {
        Theatre theatre(squareAt("a", {0, 0, 0}, "Material.fragment = 'clock.frag'")
                            + squareAt("b", {1, 0, 0}, "Material.fragment = 'still.frag'"),
                        {{"clock.frag", texts::clock}, {"still.frag", texts::gradient}});
        QVERIFY(theatre.draw().isAnimated);
        theatre.object("a").write<Transform>().position.y = 20;
        QVERIFY(!theatre.draw().isAnimated);
    }

    void aTextureThatFollowsTimeHoldsWhenTimeDoes()
    {
        Theatre theatre(screenAt("screen", {0, 0, 0}, "a.texture"),
                        {{"a.texture", "fragment = 'a.frag'\nredraw = 'every_frame'"}, {"a.frag", texts::clock}});
        theatre.draw();
        theatre.run(30);
        QVERIFY(theatre.draw().isAnimated);
        COMPARE_COLOR(theatre.at(0, 0), Color(128, 0, 0));
        QCOMPARE(theatre.draw().texturesDrawn, 0);
    }

    void inputsAreDrawnFirstAndACycleReadsTheLastFrame()
    {
        const std::string head = "fragment = 'more.frag'\nwidth = 4\nheight = 4\n";
        Theatre theatre(screenAt("chain", {-1, 0, 0}, "a.texture") + screenAt("self", {1, 0, 0}, "self.texture"),
                        {{"more.frag", texts::brighten},
                         {"a.texture", head + "uniforms.source = 'b.texture'"},
                         {"b.texture", head + "uniforms.source = 'c.texture'"},
                         {"c.texture", head + "uniforms.source = 'a.texture'"},
                         {"self.texture", head + "redraw = 'every_frame'\nuniforms.source = 'self.texture'"}});
        for (int frame = 1; frame <= 3; ++frame, theatre.run(1)) {
            QCOMPARE(theatre.draw().texturesDrawn, frame == 1 ? 4 : 1);
            COMPARE_COLOR(theatre.at(-1, 0), Color(30, 0, 0));
            COMPARE_COLOR(theatre.at(1, 0), Color(10 * frame, 0, 0));
        }
        QCOMPARE(theatre.allReports(), "");
    }

    void oneTextureIsReadAsSrgbAndAsLinear()
    {
        Theatre theatre(
            screenAt("srgb", {-1, 0, 0}, "grey.texture")
                + squareAt("linear", {1, 0, 0}, "Material.fragment = 'a.frag'"),
            {{"grey.texture", "kind = 'canvas'\ncolor = [0.2158, 0.2158, 0.2158]"}, {"a.frag", texts::copy}});
        theatre.draw();
        theatre.object("linear").set(FieldKey::uniform("source"), "grey.texture"); // Only after its first picture.
        theatre.draw();
        COMPARE_COLOR(theatre.at(-1, 0), Color(128));
        COMPARE_COLOR(theatre.at(1, 0), Color(128));
    }

    void paintReplacesPixelsAndSendsOnlyThose()
    {
        Theatre theatre(paintingScene(), paintingFiles());
        theatre.draw();
        COMPARE_COLOR(theatre.at(-0.5f, 0.5f), white);
        theatre.press("D");
        QCOMPARE(theatre.draw().bytesUploaded, 4U * 4 * Canvas::tileSide * Canvas::tileSide); // Where four tiles meet.
        COMPARE_COLOR(theatre.at(-0.5f, 0.5f), red);
        COMPARE_COLOR(theatre.at(-0.25f, 0.5f), white);
        QCOMPARE(theatre.draw().bytesUploaded, 0U);

        theatre.press("L");
        theatre.press("R");
        theatre.draw();
        COMPARE_COLOR(theatre.at(-0.49f, -0.49f), green);
        COMPARE_COLOR(theatre.at(0.5f, -0.5f), blue);
        COMPARE_COLOR(theatre.at(0.8f, 0.2f), white);
        theatre.press("F");
        theatre.draw();
        COMPARE_COLOR(theatre.at(0.8f, 0.2f), black);
        theatre.press("C");
        theatre.draw();
        COMPARE_COLOR(theatre.at(0.5f, -0.5f), white);
        QCOMPARE(theatre.allReports(), "");

        theatre.press("W");
        VERIFY_CONTAINS(theatre.reports(), "book.texture: this is not a .texture file whose kind is \"canvas\"");
        VERIFY_CONTAINS(theatre.reports(), "board.texture: this is not a .texture file whose kind is \"flip_book\"");
    }

    void codeReadsAndWritesACanvasWithoutDrawing()
    {
        Play play("format = 1",
                  {{"a.texture", "format = 1\nkind = 'canvas'\nimage = 'a.png'"}, {"a.png", quartersPng(2)}});
        const Result<Canvas*> found = play.game().world().service<Canvases>().find("a.texture");
        VERIFY_OK(found);
        Canvas& canvas = **found;
        QCOMPARE(canvas.size(), glm::ivec2(4));
        QCOMPARE(canvas.pixel({3, 0}), Canvas::Pixel(0, 255, 0, 255));
        QCOMPARE(canvas.pixel({4, 0}), Canvas::Pixel(0));

        const std::vector<std::uint8_t> bytes{1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4};
        QVERIFY(!canvas.write({0, 0}, {2, 3}, bytes));
        constexpr int most = std::numeric_limits<int>::max();
        canvas.fill({most, most}, {most, most}, Canvas::Pixel(9));
        canvas.drawLine({NAN, 0}, {1, 1}, 3, Canvas::Pixel(9));
        canvas.drawLine({1e30, 1e30}, {2e30, 1e30}, 3, Canvas::Pixel(9));
        QVERIFY(!canvas.isPainted());
        VERIFY_OK(canvas.write({-1, 3}, {2, 2}, bytes));
        QCOMPARE(canvas.pixel({0, 3}), Canvas::Pixel(2));
        canvas.drawLine({2, 2}, {2, 2}, 0, Canvas::Pixel(7));
        QCOMPARE(canvas.pixel({2, 2}), Canvas::Pixel(7));
        QCOMPARE(canvas.pixel({3, 3}), Canvas::Pixel(255));
    }

    void whatPlayDidIsSavedAndEndsWithTheScene()
    {
        Theatre theatre(paintingScene(), paintingFiles());
        for (const char* key : {"D", "L", "H", "S"})
            theatre.press(key);
        const Image saved = theatre.read("board.texture");
        theatre.press("N");
        theatre.draw();
        COMPARE_COLOR(theatre.at(-0.5f, 0.5f), white);
        COMPARE_COLOR(theatre.at(1.8f, 0), red);

        theatre.press("R");
        theatre.press("O");
        theatre.run(7);
        theatre.draw();
        QVERIFY(theatre.read("board.texture").pixels == saved.pixels);
        COMPARE_COLOR(theatre.at(-0.5f, 0.5f), red);
        COMPARE_COLOR(theatre.at(1.8f, 0), blue);
        theatre.press("P");
        theatre.run(5);
        theatre.draw();
        COMPARE_COLOR(theatre.at(1.8f, 0), blue);
        theatre.run(6);
        theatre.draw();
        COMPARE_COLOR(theatre.at(1.8f, 0), white);
        QCOMPARE(theatre.allReports(), "");
    }

    void aFlipBookPlaysOnGameTime_data()
    {
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("frames");
        QTest::addColumn<bool>("goesOn");
        QTest::newRow("loop") << "" << "01230123" << true;
        QTest::newRow("fewer frames") << "frames = 3" << "01201201" << true;
        QTest::newRow("once") << "playback = 'once'" << "01233333" << false;
        QTest::newRow("ping-pong") << "playback = 'ping_pong'" << "01232101" << true;
        QTest::newRow("one frame") << "playback = 'ping_pong'\nframes = 1" << "000" << false;
    }

    void aFlipBookPlaysOnGameTime()
    {
        QFETCH(QString, more);
        QFETCH(QString, frames);
        QFETCH(bool, goesOn);
        Theatre theatre(screenAt("screen", {-1, 0, 0}, "a.texture")
                            + squareAt("far", {1, 0, 0}, "Material.fragment = 'a.frag'\nuniforms.source = 'a.texture'"),
                        {{"a.texture", book + more.toStdString()},
                         {"sheet.png", quartersPng(3)},
                         {"a.frag", texts::smallestMipmap}});
        for (const QChar frame : frames) {
            const Color expected = std::array{red, green, blue, white}[frame.digitValue()];
            theatre.draw();
            COMPARE_COLOR(theatre.at(-1.99f, 0.99f), expected);
            COMPARE_COLOR(theatre.at(-0.01f, -0.99f), expected);
            COMPARE_COLOR(theatre.at(1, 0), expected);
            theatre.run(5);
            QCOMPARE(theatre.draw().texturesDrawn, 0);
            theatre.run(1);
        }
        QCOMPARE(theatre.draw().isAnimated, goesOn);
        QCOMPARE(theatre.draw().bytesUploaded, 0U);
        QCOMPARE(theatre.allReports(), "");
    }

    void aSpoiltFileKeepsItsLastPicture()
    {
        Theatre theatre(screenAt("screen", {0, 0, 0}, "a.texture"),
                        {{"a.texture", "kind = 'canvas'\ncolor = [1, 0, 0]"}});
        theatre.draw();
        theatre.rewrite("a.texture", "kind = 'canvas'\r\nwidth = 0\r\n");
        theatre.draw();
        VERIFY_CONTAINS(theatre.reports(), "a.texture:3: width");
        COMPARE_COLOR(theatre.at(0, 0), red);

        theatre.folder.write("sheet.png", quartersPng(1));
        theatre.rewrite("a.texture", "kind = 'canvas'\nimage = 'sheet.png'\nsmooth = false");
        theatre.draw();
        COMPARE_COLOR(theatre.at(0.1f, 0.1f), green);
        QCOMPARE(theatre.reports(), "");

        theatre.game().world().destroy(theatre.object("screen"));
        theatre.draw();
        QCOMPARE(theatre.draw().textures, 0U);
    }

    void faultsAreSaidOnce_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("no file") << "" << "main.scene:8: warning: a.texture: there is no such file";
        QTest::newRow("no TOML") << "kind = " << "a.texture:2: ";
        QTest::newRow("kind") << "kind = 'camra'" << "did you mean 'camera'?";
        QTest::newRow("field") << "kind = 'canvas'\nwidht = 3" << "a.texture:3: Texture has no field 'widht'";
        QTest::newRow("huge") << "kind = 'canvas'\nwidth = 100000" << "a.texture:3: width";
        QTest::newRow("no shader") << "width = 3" << "needs a `surface` or a `fragment`";
        QTest::newRow("lost shader") << "fragment = 'b.frag'" << "b.frag: there is no such file";
        QTest::newRow("bad shader") << "fragment = 'bad.frag'" << "bad.frag:2: ";
        QTest::newRow("uniform") << "fragment = 'a.frag'\nuniforms.bleu = 1"
                                 << "a.texture:3: warning: the shader has no";
        QTest::newRow("camera") << "kind = 'camera'\ncamera = 'eey'"
                                << "a.texture:3: warning: main.scene has no camera";
        QTest::newRow("lost sheet") << "kind = 'flip_book'\nimage = 'b.png'"
                                    << "a.texture:3: warning: b.png: there is no such";
        QTest::newRow("own sheet") << "kind = 'flip_book'\nimage = 'a.texture'" << "not another .texture";
        QTest::newRow("cells") << "kind = 'flip_book'\nimage = 'a.png'\nrows = 9" << "a texture of 2x0 pixels";
        QTest::newRow("frames") << "kind = 'flip_book'\nimage = 'a.png'\nframes = 9"
                                << "a.texture:4: warning: the sheet";
    }

    void faultsAreSaidOnce()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        Theatre theatre(screenAt("screen", {0, 0, 0}, "a.texture") + cameraAt("eye", 9),
                        {{text.isEmpty() ? "other.texture" : "a.texture", text.toStdString()},
                         {"a.png", quartersPng(1)},
                         {"a.frag", texts::gradient},
                         {"bad.frag", "void main() {\ngl_FragColor = nothing; }"}});
        theatre.draw();
        theatre.draw();
        VERIFY_CONTAINS(theatre.allReports(), expected.toStdString());
        QVERIFY2(std::ranges::count(theatre.allReports(), '\n') == 1, theatre.allReports().c_str());
    }
};

QTEST_MAIN(TexturesTest)

#include "TexturesTest.moc"
