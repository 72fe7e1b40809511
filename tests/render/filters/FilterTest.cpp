#include "core/components/Filter.h"
#include "FilterRig.h"
#include "core/files/FileIo.h"
#include "render/Glslang.h"
#include "render/filter/FilterSource.h"
#include "render/pass/Readback.h"
#include "render/shader/ShaderFiles.h"
#include "tools/Check.h"

#include <QImage>

using namespace kiln;
using namespace kiln::test;

namespace {

using Kernel = std::array<float, 9>;

/// One pixel of a picture, counted from the top left, with channels from 0 to 1.
struct Spot {
    const Image& image;
    glm::ivec2 pixel;

    glm::vec3 at(glm::ivec2 place) const
    {
        return glm::vec3(pixelOf(image, glm::clamp(place, 0, Studio::side - 1))) / 255.0f;
    }
    glm::vec3 around(int index) const { return at(pixel + glm::ivec2(index % 3, index / 3) - 1); }
    glm::vec3 own() const { return at(pixel); }
    float brightness() const { return glm::dot(own(), glm::vec3(0.299f, 0.587f, 0.114f)); }

    glm::vec3 convolved(const Kernel& kernel) const
    {
        glm::vec3 sum(0.0f);
        for (int index = 0; index < 9; ++index)
            sum += kernel[index] * around(index);
        return sum;
    }

    glm::vec3 slope(float middle) const
    {
        const glm::vec3 x = convolved({-1, 0, 1, -middle, 0, middle, -1, 0, 1});
        const glm::vec3 y = convolved({-1, -middle, -1, 0, 0, 0, 1, middle, 1});
        return glm::sqrt(x * x + y * y);
    }

    glm::vec3 extreme(float sign) const
    {
        glm::vec3 greatest = sign * own();
        for (int index = 0; index < 9; ++index)
            greatest = glm::max(greatest, sign * around(index));
        return sign * greatest;
    }
};

using Formula = glm::vec3 (*)(const Spot&);

const std::map<std::string, Formula> formulas{
    {"motion_blur", [](const Spot& spot) { return spot.own(); }},
    {"blur", [](const Spot& spot) { return spot.convolved({1, 2, 1, 2, 1, 2, 1, 2, 1}) / 13.0f; }},
    {"sharpen", [](const Spot& spot) { return spot.convolved({-1, -1, -1, -1, 9, -1, -1, -1, -1}); }},
    {"dilate", [](const Spot& spot) { return spot.extreme(1); }},
    {"erode", [](const Spot& spot) { return spot.extreme(-1); }},
    {"laplacian", [](const Spot& spot) { return spot.convolved({-1, -1, -1, -1, 8, -1, -1, -1, -1}); }},
    {"sobel", [](const Spot& spot) { return spot.slope(2); }},
    {"prewitt", [](const Spot& spot) { return spot.slope(1); }},
    {"grey", [](const Spot& spot) { return glm::vec3(spot.brightness()); }},
    {"sepia", [](const Spot& spot) { return spot.brightness() * glm::vec3(1.2f, 1.0f, 0.8f); }},
    {"invert", [](const Spot& spot) { return 1.0f - spot.own(); }},
    {"vignette",
     [](const Spot& spot) {
         const float outwards = glm::length(glm::vec2(spot.pixel) - 31.5f) / glm::length(glm::vec2(32.0f));
         return spot.own() * (1.0f - 0.8f * glm::smoothstep(0.35f, 1.0f, outwards));
     }},
    {"pixelate", [](const Spot& spot) { return spot.at(spot.pixel / 8 * 8 + glm::ivec2(4, 3)); }},
};

/// Says where a picture first differs from the formula of another.
std::string differenceFrom(const Image& picture, const Image& input, Formula formula)
{
    for (int index = 0; index < Studio::side * Studio::side; ++index) {
        const glm::ivec2 pixel(index % Studio::side, index / Studio::side);
        const Color expected(glm::round(255.0f * glm::clamp(formula({input, pixel}), 0.0f, 1.0f)));
        const std::string difference = colorDifference(pixelOf(picture, pixel), expected);
        if (!difference.empty() || pixelOf(picture, pixel).a != 255)
            return concat("at ", pixel.x, ", ", pixel.y, ": ", difference);
    }
    return {};
}

std::string faultsInFilter(const DrawFilter& filter)
{
    const Result<FilterSource> made = assembleFilterSource(filter.material->shader->fragment);
    return made ? faultsIn(made->source) : made.error().text();
}

std::string giving(const std::string& color, const std::string& before = {})
{
    return concat(before, "void main() { gl_FragColor = vec4(", color, ", 0.0); }\n");
}

int framebuffersIn(Gl& gl)
{
    int count = 0;
    for (GLuint id = 1; id < 500; ++id)
        count += gl.glIsFramebuffer(id);
    return count;
}

} // namespace

Q_DECLARE_METATYPE(std::string)
Q_DECLARE_METATYPE(Formula)

class FilterTest : public QObject {
    Q_OBJECT

private slots:
    void builtInsMatchTheirFormulas_data()
    {
        QTest::addColumn<std::string>("kind");
        for (const std::string& kind : std::span(Filter::kindNames()).subspan(1))
            QTest::newRow(kind.c_str()) << kind;
    }

    void builtInsMatchTheirFormulas()
    {
        QFETCH(std::string, kind);
        FilterRig rig(filterObject("a", kind));
        rig.draw();
        QCOMPARE(rig.running(), kind);
        QCOMPARE(differenceFrom(rig.studio.picture(), rig.unfiltered, formulas.at(kind)), "");
        QCOMPARE(faultsInFilter(rig.studio.list.filters.front()), "");
        QCOMPARE(rig.reports(), "");
    }

    void everyDialectGetsItsInputs_data()
    {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<Formula>("formula");
        const auto row = [](const char* name, const std::string& text, Formula formula) {
            QTest::newRow(name) << text << formula;
        };
        const Formula place = [](const Spot& spot) {
            return glm::vec3(spot.pixel.x + 0.5, 63.5 - spot.pixel.y, 0) / 64.0f;
        };
        const Formula inverse = formulas.at("invert");

        row("gl_TexCoord", giving("gl_TexCoord[0].st, 0.0"), place);
        row("Blender's canvas coordinates", giving("gl_TexCoord[3].st * gl_Color.r, 0.0"), place);
        row("a varying of any name", giving("vUv, 0.0", "precision mediump float;\nvarying vec2 vUv;\n"), place);
        row("the size", giving("gl_FragCoord.xy / screenSize, 0.0"), place);
        row("Blender's size, in globals",
            giving("gl_FragCoord.xy / size, 0.0",
                   "uniform float bgl_RenderedTextureWidth, bgl_RenderedTextureHeight;\n"
                   "vec2 size = vec2(bgl_RenderedTextureWidth, bgl_RenderedTextureHeight);\n"),
            place);
        row("Blender's offsets",
            "uniform sampler2D bgl_RenderedTexture;\nuniform vec2 bgl_TextureCoordinateOffset[9];\n"
            "void main(void) { vec4 sample[9];\nfor (int i = 0; i < 9; i++)\n"
            "sample[i] = texture2D(bgl_RenderedTexture, gl_TexCoord[0].st + bgl_TextureCoordinateOffset[i]);\n"
            "gl_FragColor = vec4(sample[0].r, sample[1].g, sample[5].b, 1.0); }",
            [](const Spot& spot) { return glm::vec3(spot.around(6).r, spot.around(3).g, spot.around(1).b); });
        row("Blender's luminance",
            giving("texture2D(bgl_LuminanceTexture, gl_TexCoord[0].st).rgb",
                   "uniform sampler2D bgl_LuminanceTexture;\n"),
            formulas.at("grey"));
        row("Blender's depth",
            giving("vec3(texture2D(bgl_DepthTexture, gl_TexCoord[0].st).r)", "uniform sampler2D bgl_DepthTexture;\n"),
            [](const Spot&) { return glm::vec3(9.9f / 99.9f); });
        row("version 330, with a BOM and CRLF",
            "\xEF\xBB\xBF#version 330 core\r\nin vec2 uv;\r\nout vec3 c;\r\nuniform sampler2D screenTexture;\r\n"
            "void main() { c = 1.0 - texture(screenTexture, uv).rgb; }\r\n",
            inverse);
        row("gl_FragData", "void main() { gl_FragData[0] += 1.0 - neighbour(0, 0); }", inverse);
        row("Kiln's names for other things",
            giving("neighbour(screenSize)",
                   "const float screenSize = 1.0;\n"
                   "vec3 neighbour(float x) { return x - texture(screenTexture, screenUv).rgb; }\n"),
            inverse);
        row("colour spaces", giving("toSrgb(toLinear(1.0 - neighbour(0, 0).rgb))"), inverse);
        row("discard", "void main() { if (screenUv.x > 0.5) discard; gl_FragColor = vec4(1.0); }",
            [](const Spot& spot) { return spot.pixel.x < 32 ? glm::vec3(1.0f) : spot.own(); });
    }

    void everyDialectGetsItsInputs()
    {
        QFETCH(std::string, text);
        QFETCH(Formula, formula);
        FilterRig rig(filterObject("a", "a.frag"), {{"a.frag", text}});
        rig.draw();
        QCOMPARE(rig.reports(), "");
        QCOMPARE(differenceFrom(rig.studio.picture(), rig.unfiltered, formula), "");
        QCOMPARE(faultsInFilter(rig.studio.list.filters.front()), "");
    }

    void theEditorsStarterWorks()
    {
        const Result<std::string> text = readText(ProjectFiles::libraryRoot() / "../starters/starter-filter.frag");
        VERIFY_OK(text);
        FilterRig rig(filterObject("a", "a.frag"), {{"a.frag", *text}});
        rig.fill({1, 1, 1});
        COMPARE_COLOR(rig.draw(), Color(170, 255, 188));
        QCOMPARE(faultsInFilter(rig.studio.list.filters.front()), "");
    }

    void theCopyingStagesAreStrictGlsl()
    {
        for (const char* name : {"color", "luminance", "depth", "sample-depth"}) {
            QCOMPARE(faultsIn({.vertex = builtInStage("cover/cover.vert"),
                               .fragment = builtInStage(concat("cover/", name, ".frag"))}),
                     "");
        }
    }

    void depthComesInMetres()
    {
        FilterRig rig(filterObject("a", "a.frag"), {{"a.frag", giving("vec3(metresAt(screenUv) / 255.0)")}});
        COMPARE_COLOR(rig.draw(), Color(10));
        rig.studio.view.orthographicHeight = 0.0f;
        rig.studio.move(rig.backdrop, placed({0, 0, -30}, glm::vec3(4.0f)));
        COMPARE_COLOR(rig.draw(), Color(40));
        COMPARE_COLOR(rig.studio.at(1.9f, 1.9f), Color(100));
    }

    void filtersRunByPassAndThenInSceneOrder()
    {
        FilterRig rig(filterObject("a", "half.frag", "Filter.pass = 7") + filterObject("b", "invert")
                          + filterObject("c", "sepia") + filterObject("d", "blur", "Filter.enabled = false")
                          + filterObject("e", "blur", "Life.asleep = true") + filterObject("f", "custom"),
                      {{"half.frag", giving("neighbour(0, 0).rgb / 2.0")}});
        rig.fill({1, 0, 0});
        QCOMPARE(rig.running(), "invert sepia half");
        COMPARE_COLOR(rig.draw(), Color(107, 89, 72));

        rig.play.game().world().setParent(rig.play.object("b"), rig.play.object("c"));
        QCOMPARE(rig.running(), "sepia invert half");
        COMPARE_COLOR(rig.draw(), Color(82, 89, 97));
        QCOMPARE(rig.reports(), "");
    }

    void setFadesAFilter()
    {
        FilterRig rig(logicObject("a", "when Always() -> Set(field: \"Filter.strength\", to: 1, seconds: 1)\n",
                                  "Filter.kind = \"invert\"\nFilter.strength = 0"));
        rig.fill({1, 0, 0});
        COMPARE_COLOR(rig.draw(), red);
        rig.play.run(30);
        COMPARE_COLOR(rig.draw(), Color(128));
        rig.play.run(31);
        COMPARE_COLOR(rig.draw(), Color(0, 255, 255));
    }

    void motionBlurFollowsGameTime_data()
    {
        QTest::addColumn<int>("frames");
        QTest::addColumn<float>("strength");
        QTest::newRow("30 a second") << 3 << 1.0f;
        QTest::newRow("240 a second") << 24 << 1.0f;
        QTest::newRow("240 a second, at half strength") << 24 << 0.5f;
    }

    void motionBlurFollowsGameTime()
    {
        QFETCH(int, frames);
        QFETCH(float, strength);
        FilterRig rig(filterObject("a", "motion_blur", concat("Filter.amount = 0.9\nFilter.strength = ", strength)));
        rig.fill({1, 1, 1});
        COMPARE_COLOR(rig.draw(), white);
        rig.fill({0, 0, 0});
        const Color expected(static_cast<int>(255 * strength * std::pow(0.9, 6)));
        for (int frame = 1; frame <= frames; ++frame) {
            rig.studio.list.time = 0.1f * static_cast<float>(frame) / static_cast<float>(frames);
            rig.draw();
        }
        COMPARE_COLOR(rig.studio.at(0, 0), expected);
        COMPARE_COLOR(rig.draw(), expected); // Paused.
        QVERIFY(rig.studio.renderer().stats().isAnimated);
        rig.studio.list.time = 0.0f; // An earlier game was loaded.
        COMPARE_COLOR(rig.draw(), black);

        rig.fill({1, 0, 0});
        rig.studio.list.time = 0.01f;
        rig.studio.renderer().draw(rig.studio.list, rig.studio.view, rig.studio.target(), {.keepsPast = false});
        rig.studio.readBack();
        COMPARE_COLOR(rig.studio.at(0, 0), red);
    }

    void uniformsComeFromTheObject()
    {
        const std::string text =
            "#include \"common.glsl\"\nuniform int level;\nuniform float other; // @property(hurt)\n";
        FilterRig rig(
            filterObject("a", "a.frag", "uniforms.tint = 0.2\nproperties.level = 2.7\nproperties.hurt = true"),
            {{"a.frag", giving("tint + time, float(level) / 10.0, other", text)},
             {"common.glsl", "uniform float tint = 1.0;\n"}});
        COMPARE_COLOR(rig.draw(), Color(51, 51, 255));
        const int linked = rig.studio.renderer().stats().programsLinked;
        const Object object = rig.play.object("a");
        object.set(FieldKey::property("level"), 8);
        object.set(FieldKey::property("hurt"), false);
        rig.studio.list.time = 0.4f;
        COMPARE_COLOR(rig.draw(), Color(153, 204, 0));
        object.set(FieldKey::property("time"), 0.2);
        COMPARE_COLOR(rig.draw(), Color(102, 204, 0));
        QCOMPARE(rig.studio.renderer().stats().programsLinked, linked);
        QCOMPARE(rig.reports(), "");

        object.set(FieldKey::uniform("tnit"), 1.0);
        rig.draw();
        VERIFY_CONTAINS(rig.reports(), "no uniform 'tnit'; did you mean 'tint'?");
    }

    void samplersTakeImages()
    {
        FilterRig rig(filterObject("a", "a.frag"), {{"a.frag", giving("vec3(0.0)")}});
        QImage image(1, 64, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QVERIFY(image.save((rig.play.folder.path() / "plain.png").c_str()));
        for (int row = 0; row < 32; ++row)
            image.setPixelColor(0, row, Qt::red);
        QVERIFY(image.save((rig.play.folder.path() / "flag.png").c_str()));
        rig.rewrite("a.frag",
                    giving("texture(card, imageUv).rgb", "uniform sampler2D card; // @image(\"flag.png\")\n"));
        rig.draw();
        COMPARE_COLOR(rig.studio.at(0, 1), red);
        COMPARE_COLOR(rig.studio.at(0, -1), blue);
        rig.play.object("a").set(FieldKey::uniform("card"), "plain.png");
        rig.draw();
        COMPARE_COLOR(rig.studio.at(0, 1), blue);
        QCOMPARE(rig.reports(), "");
    }

    void samplersTakeLiveTextures()
    {
        FilterRig rig(filterObject("a", "a.frag", "uniforms.card = 'a.texture'"),
                      {{"a.frag", giving("texture(card, imageUv).rgb", "uniform sampler2D card;\n")},
                       {"a.texture", "format = 1\nsurface = \"b.surface\"\n"},
                       {"b.surface", "void surface(inout Surface s) { s.albedo = vec3(0, 1, 0); }"}});
        COMPARE_COLOR(rig.draw(), green);
        QCOMPARE(rig.reports(), "");
    }

    void aMeshAndAFilterShareTheirObjectsUniforms()
    {
        FilterRig rig(
            filterObject("a", "a.frag",
                         "Mesh.primitive = \"cube\"\nMaterial.fragment = \"b.frag\"\nuniforms.r = 1\nuniforms.g = 1"),
            {{"a.frag", giving("r, 0, 0", "uniform float r;\n")}, {"b.frag", giving("0, g, 0", "uniform float g;\n")}});
        COMPARE_COLOR(rig.draw(), red);
        rig.studio.renderer().prepare(rig.play.game().stage().extractor().drawList());
        QCOMPARE(rig.reports(), "");
    }

    void aBrokenFilterIsReportedOnceAndSkipped_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("report");
        QTest::newRow("a typo") << "void main() {\r\ngl_FragColor = oops;\r\n}" << "a.frag:2: ";
        QTest::newRow("in an include") << "\n\n#include \"bad.glsl\"\nvoid main() { gl_FragColor = vec4(1); }"
                                       << "bad.glsl:2: ";
        QTest::newRow("no include") << "\n#include \"none.glsl\"\n" << "a.frag:2: ";
        QTest::newRow("empty") << "" << "a.frag:1: this shader has no main()";
        QTest::newRow("no colour") << "void main() {}" << "a.frag:1: this filter gives no colour";
        QTest::newRow("a varying") << "\nvarying float f;\nvoid main() { gl_FragColor = vec4(f); }"
                                   << "a.frag:2: nothing writes 'f'";
    }

    void aBrokenFilterIsReportedOnceAndSkipped()
    {
        QFETCH(QString, text);
        QFETCH(QString, report);
        FilterRig rig(filterObject("a", "a.frag") + filterObject("b", "invert"),
                      {{"a.frag", text.toStdString()}, {"bad.glsl", "\nfloat x = oops;\n"}});
        rig.draw();
        rig.draw();
        QCOMPARE(differenceFrom(rig.studio.picture(), rig.unfiltered, formulas.at("invert")), "");
        const std::string reports = rig.reports();
        QVERIFY2(reports.starts_with(report.toStdString()) && std::ranges::count(reports, '\n') == 1, reports.c_str());
    }

    void aMisspeltBlenderNameIsReported()
    {
        FilterRig rig(filterObject("a", "a.frag"), {{"a.frag", giving("texture2D(bgl_RenderTexture, screenUv).rgb",
                                                                      "uniform sampler2D bgl_RenderTexture;\n")}});
        rig.draw();
        QCOMPARE(rig.reports(),
                 "a.frag:1: warning: Kiln does not set 'bgl_RenderTexture'; did you mean 'bgl_RenderedTexture'?\n");
    }

    void aBrokenEditKeepsTheLastGoodFilter()
    {
        FilterRig rig(filterObject("a", "a.frag"), {{"a.frag", giving("1, 0, 0")}});
        COMPARE_COLOR(rig.draw(), red);
        rig.rewrite("a.frag", giving("0, oops, 0", "\n\n"));
        COMPARE_COLOR(rig.draw(), red);
        VERIFY_CONTAINS(rig.reports(), "a.frag:3: ");
        rig.rewrite("a.frag", giving("0, 0, 1"));
        COMPARE_COLOR(rig.draw(), blue);
    }

    void theActuatorFillsSwitchesAndEmptiesPasses()
    {
        FilterRig rig(filterObject("own", "sepia", "Filter.pass = 5")
                      + logicObject("a", onKey("A", R"(Filter(kind: "blur", pass: 9), Filter(kind: "grey"))")
                                             + onKey("B", "Filter(kind: \"invert\", pass: 9)")
                                             + onKey("D", "Filter(disable: 9), Filter(disable: 5), Filter(disable: 1)")
                                             + onKey("E", "Filter(enable: 9), Filter(enable: 5), Filter(enable: 1)")
                                             + onKey("R", "Filter(remove: 9), Filter(remove: 5)")
                                             + onKey("O", "Filter(kind: \"erode\", pass: 5)")
                                             + onKey("X", "Scene(restart: true)") + onKey("Q", "EndObject()")));
        const std::pair<const char*, const char*> story[] = {{"A", "grey sepia blur"},
                                                             {"B", "grey sepia invert"},
                                                             {"D", "grey"},
                                                             {"E", "grey sepia invert"},
                                                             {"R", "grey"},
                                                             {"E", "grey"},
                                                             {"X", "sepia"},
                                                             {"O", "erode"},
                                                             {"Q", "erode"}};
        for (const auto& [key, running] : story) {
            rig.press(key);
            QCOMPARE(concat(key, ": ", rig.running()), concat(key, ": ", running));
        }
        QCOMPARE(rig.reports(), "");
    }

    void aPlacedFilterFollowsItsOwnerAndIsSaved()
    {
        FilterRig rig(logicObject("a",
                                  onKey("A", "Filter(shader: \"a.frag\", pass: 3), Filter(remove: 0)")
                                      + onKey("U", "Property(name: \"level\", add: 0.2)")
                                      + onKey("Q", "Property(name: \"level\", set: 1.0), EndObject()"),
                                  "properties.level = 0.2\nuniforms.green = 0.4")
                          + logicObject("b", onKey("S", "Game(save: \"x\")") + onKey("L", "Game(load: \"x\")")
                                                 + onKey("G", "Filter(kind: \"grey\", pass: 4)")
                                                 + onKey("X", "Game(restart: true)"))
                          + filterObject("c", "blur"),
                      {{"a.frag", giving("level, green, 0", "uniform float level;\nuniform float green;\n")}});
        rig.press("A");
        COMPARE_COLOR(rig.draw(), Color(51, 102, 0));
        for (const char* key : {"S", "U", "U", "G", "L", "U"})
            rig.press(key);
        QCOMPARE(rig.running(), "a");
        COMPARE_COLOR(rig.draw(), Color(102, 102, 0));

        for (const char* key : {"Q", "S", "X"})
            rig.press(key);
        QCOMPARE(rig.running(), "blur");
        rig.press("L");
        COMPARE_COLOR(rig.draw(), Color(255, 102, 0));
        QCOMPARE(rig.reports(), "");
    }

    void checkFindsFaultsWithoutRunning_data()
    {
        QTest::addColumn<std::string>("object");
        QTest::addColumn<QString>("report");
        const auto brick = [](const char* fields, const char* report) {
            QTest::newRow(fields) << logicObject("a", onKey("A", concat("Filter(", fields, ')')),
                                                 "properties.file = \"bad.frag\"")
                                  << report;
        };
        brick("kind: \"blur\", pass: 100", "main.scene:4: Filter.pass must be from 0 to 99, not 100");
        brick("remove: -1", "main.scene:4: Filter.remove must be from 0 to 99, not -1");
        brick("kind: \"gray\"", "did you mean 'grey'?");
        brick("shader: \"none.frag\"", "main.scene:4: Filter of 'a': none.frag: ");
        brick("shader: \"bad.frag\"", "bad.frag:2: ");
        brick("shader: file", "bad.frag:2: ");
        brick("pass: 1", "main.scene:4: Filter needs one of");
        brick(R"(kind: "blur", shader: "bad.frag")", "main.scene:4: Filter needs one of");
        brick("enable: 1, pass: 1", "main.scene:4: 'pass:' goes with");
        brick("kind: \"blur\", amount: 1", "main.scene:4: 'amount:' goes with");
        QTest::newRow("a disabled component")
            << filterObject("a", "bad.frag", "Filter.enabled = false") << "bad.frag:2: ";
        QTest::newRow("a component's file") << filterObject("a", "none.frag") << "main.scene:3: none.frag: ";
        QTest::newRow("a component's pass") << filterObject("a", "blur", "Filter.pass = 100") << "main.scene:4: ";
    }

    void checkFindsFaultsWithoutRunning()
    {
        QFETCH(std::string, object);
        QFETCH(QString, report);
        installModules();
        const TempFolder folder;
        folder.write("bad.frag", giving("oops", "\n"));
        Studio studio;
        Diagnostics diagnostics;
        ImportProcess importer;
        const auto compile = [&studio](const DrawList& list) { studio.renderer().prepare(list); };
        checkFiles(folder.write("main.scene", "format = 1\n" + object), importer, {compile, {}}, diagnostics);
        const std::string reports = reported(diagnostics) + studio.reported();
        VERIFY_CONTAINS(reports, report.toStdString());
        QVERIFY2(std::ranges::count(reports, '\n') == 1 && reports.find("warning") == std::string::npos,
                 reports.c_str());
    }

    void buffersLastOnlyAsLongAsTheirFilters()
    {
        FilterRig rig(filterObject("a", "blur") + filterObject("b", "motion_blur") + filterObject("c", "grey"));
        Studio& studio = rig.studio;
        const int without = framebuffersIn(studio.gl());
        QCOMPARE(without, 1);
        rig.draw();
        const int with = framebuffersIn(studio.gl());
        QVERIFY(with > without);
        rig.draw();
        QCOMPARE(framebuffersIn(studio.gl()), with);

        studio.renderer().draw(studio.list, studio.view, studio.target(), {.filters = false});
        QCOMPARE(framebuffersIn(studio.gl()), without);
        QCOMPARE(studio.draw(RenderPass::Albedo).drawCalls, 1);

        studio.list.filters.resize(1);
        studio.renderer().draw(studio.list, studio.view, studio.target(), {.keepsDepth = false});
        QCOMPARE(studio.renderer().stats().drawCalls, 2); // The scene, and the filter straight to the target.
    }

    /// An identity filter must leave no trace: not in edges, in what is below, or in the depth that hides lines.
    void theBufferKeepsSamplesDepthAndWhatIsBelow()
    {
        FilterRig rig(filterObject("a", "a.frag"), {{"a.frag", giving("neighbour(0, 0).rgb")}});
        Studio& studio = rig.studio;
        rig.fill({1, 0, 0});
        studio.move(rig.backdrop, glm::rotate(placed({0, 0, 0}, glm::vec3(2.0f)), 0.3f, {0, 0, 1}));
        for (int index = -9; index < 10; ++index) {
            const float y = 0.17f * static_cast<float>(index);
            studio.list.lines.push_back({{{-2, y, -1}, {0, 1, 0}}, {{2, y, -1}, {0, 1, 0}}});
        }
        const auto drawn = [&](glm::ivec2 size) {
            const Result<Framebuffer> target = Framebuffer::create(studio.gl(), size, {.samples = 4});
            studio.gl().glClearColor(0, 0, 1, 1);
            studio.gl().glClear(GL_COLOR_BUFFER_BIT);
            studio.renderer().draw(studio.list, studio.view, {target->id(), size}, {.drawsOver = true});
            return *readImage(studio.gl(), *target);
        };
        const Image direct = drawn({64, 64});
        rig.extract();
        drawn({20, 90});
        const Image buffered = drawn({64, 64});
        QCOMPARE(studio.gl().glGetError(), GLenum{GL_NO_ERROR});

        int blended = 0;
        for (int index = 0; index < 64 * 64; ++index) {
            const Color before = pixelOf(direct, {index % 64, index / 64});
            const Color after = pixelOf(buffered, {index % 64, index / 64});
            blended += before.r > 0 && before.b > 0 ? 1 : 0;
            if (before.g == 0) // A line over an edge is mixed with merged samples.
                COMPARE_COLOR(after, before);
            QVERIFY(std::abs(after.g - before.g) <= 2);
        }
        QVERIFY(blended > 40);
        COMPARE_COLOR(pixelOf(buffered, {0, 0}), blue);
    }

    void anOverlayFiltersWhatIsBelowIt()
    {
        FilterRig rig(filterObject("a", "invert"));
        rig.extract();
        rig.studio.remove(rig.backdrop);
        rig.studio.renderer().draw(rig.studio.list, rig.studio.view, rig.studio.target(), {.drawsOver = true});
        rig.studio.readBack();
        QCOMPARE(differenceFrom(rig.studio.picture(), rig.unfiltered, formulas.at("invert")), "");
    }
};

QTEST_MAIN(FilterTest)
#include "FilterTest.moc"
