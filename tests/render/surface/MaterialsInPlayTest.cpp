#include "render/Studio.h"

#include "ShadedScenes.h"
#include "core/glsl/MaterialAccess.h"
#include "support/Play.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// A game, drawn as Studio sees it.
class Shown {
public:
    explicit Shown(const std::string& scene, Play::Files files = {}) : play(scene, withShadedFiles(std::move(files))) {}

    Color at(float x, float y = 0.0f)
    {
        stage().loadAll();
        studio.renderer().draw(stage().extractor().drawList(), studio.view, studio.target());
        studio.readBack();
        return studio.at(x, y);
    }

    void save(const std::string& file, const std::string& text)
    {
        play.folder.write(file, text);
        stage().reloadChanged();
    }

    Stage& stage() { return play.game().stage(); }
    std::string reports() const { return play.reports() + studio.reported(); }

    Studio studio;
    Play play;
};

std::string texturesOf(const MaterialInfo& info)
{
    std::string text;
    for (const auto& [name, file] : info.textures)
        text += concat(name, '=', file, ' ');
    return text;
}

} // namespace

class MaterialsInPlayTest : public QObject {
    Q_OBJECT

private slots:
    void anObjectsUniformsAndPropertiesOverrideItsMaterials()
    {
        Shown shown(
            tile("a", -1) + tile("b", 0, "uniforms.tint = [0, 0, 1]")
            + tile("c", 1, "properties.health = 1", "when Delay(ticks: 2) -> Property(name: \"health\", set: 0)"));
        COMPARE_COLOR(shown.at(-1), green);
        COMPARE_COLOR(shown.at(0), blue);
        COMPARE_COLOR(shown.at(1), green);
        shown.play.run(5);
        COMPARE_COLOR(shown.at(1), black);
        COMPARE_COLOR(shown.at(-1), green);
        QCOMPARE(shown.studio.renderer().stats().drawCalls, 1);
        QCOMPARE(shown.reports(), std::string());
    }

    void aUniformChangesGraduallyFromTheMaterialsValue()
    {
        Shown shown(tile("a", 0, "properties.seen = 0.0",
                         "when Always() -> Set(field: \"uniforms.tint\", to: [0, 0, 1], seconds: 1)\n"
                         "when Always(pulse: true) -> Property(name: \"seen\", set: uniforms.tint.g)"));
        shown.play.run(31);
        const Color halfway = shown.at(0);
        QVERIFY(halfway.r == 0 && std::abs(halfway.g - 188) < 8 && std::abs(halfway.b - 188) < 8);
        QVERIFY(std::abs(*shown.play.object("a").get(FieldKey::property("seen"))->number() - 0.5) < 0.05);
        shown.play.run(40);
        COMPARE_COLOR(shown.at(0), blue);
        QCOMPARE(shown.reports(), std::string());
    }

    void aMisspeltUniformIsFoundBeforeItIsSet()
    {
        const Shown shown(tile("a", 0, "", R"(when Keyboard(key: "A") -> Set(field: "uniforms.levle", to: 1))"));
        VERIFY_CONTAINS(shown.reports(), "the shader of 'a' has no uniform 'levle'; did you mean 'level'?");
    }

    void theShaderOfOneObjectOrOfAWholeMaterialIsSwapped()
    {
        Shown shown(tile("a", -1, "", swappingLogic) + tile("b", 1));
        shown.play.input("2 down A\n4 down B\n6 down C\n");
        shown.play.run(3);
        COMPARE_COLOR(shown.at(-1), red);
        COMPARE_COLOR(shown.at(1), green);
        shown.play.run(2);
        COMPARE_COLOR(shown.at(1), blue);
        shown.play.run(2);
        COMPARE_COLOR(shown.at(1), white);
        COMPARE_COLOR(shown.at(-1), red);
        QCOMPARE(shown.reports(), std::string());
        QCOMPARE(shown.play.folder.read("tint.material"), withShadedFiles({}).at("tint.material"));
    }

    void aSwapIsKeptByASavedGameAndEndedByARestart()
    {
        Shown shown(tile("a", -1, "uniforms.level = 0", swappingLogic) + tile("b", 1));
        shown.play.input("2 down B\n3 up B\n4 down S\n5 up S\n8 down R\n9 up R\n12 down L\n13 up L\n");
        shown.play.run(10);
        COMPARE_COLOR(shown.at(1), green);
        shown.play.run(5);
        QCOMPARE(shown.play.reports(), std::string());
        COMPARE_COLOR(shown.at(1), blue);
        QCOMPARE(shown.play.object("a").get(FieldKey::uniform("level"))->toml(), std::string("0"));
    }

    void aMaterialTellsItsSourcesUniformsAndEveryTexture()
    {
        Shown shown(tile("a", 0, "Material.emission_texture = \"glow.png\"\nuniforms.second = \"own.png\""),
                    texturedFiles);
        MaterialAccess& access = *MaterialAccess::of(shown.stage().world());
        const Result<MaterialInfo> info = access.describe("tint.material");
        VERIFY_OK(info);
        QCOMPARE(info->shader->name(), std::string("textured.surface"));
        VERIFY_CONTAINS(info->shader->sources().at(0)->text, "void surface");
        QCOMPARE(info->uniforms.find("level")->toml(), std::string("2.0"));
        QCOMPARE(info->uniforms.find("scale")->toml(), std::string("[3, 4]"));
        QCOMPARE(texturesOf(*info),
                 std::string("base_color_texture=a.png normal_texture=n.png first=f.png second=s.png "));
        QCOMPARE(texturesOf(access.describe(shown.play.object("a")).at(0)),
                 std::string("base_color_texture=a.png normal_texture=n.png emission_texture=glow.png first=f.png "
                             "second=own.png "));
        QVERIFY(!access.describe("none.material"));
        VERIFY_CONTAINS(access.change("tint.material", FieldKey::bare("roughnes"), 1).error().message, "'roughness'?");
    }

    void aSurfaceBringsItsModesUnlessTheMaterialHasItsOwn_data()
    {
        QTest::addColumn<QByteArray>("pragma");
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<int>("level");
        QTest::addColumn<QByteArray>("warning");
        const auto row = [](const char* name, const char* pragma, const char* fields, int level,
                            const char* warning = "") {
            QTest::newRow(name) << QByteArray(pragma) << QByteArray(fields) << level << QByteArray(warning);
        };
        row("setting alpha blends", "shading unlit", "", 64);
        row("mask", "alpha_mode mask", "Material.shading = \"unlit\"", 0);
        row("the material's own", "shading unlit", "Material.alpha_mode = \"opaque\"", 255);
        row("a slip", "alpha_mode blnd", "Material.shading = \"unlit\"", 64,
            "m.surface:1: warning: alpha_mode is one of");
    }

    void aSurfaceBringsItsModesUnlessTheMaterialHasItsOwn()
    {
        QFETCH(QByteArray, pragma);
        QFETCH(QByteArray, fields);
        QFETCH(int, level);
        QFETCH(QByteArray, warning);
        Shown shown(tile("a", 0, "Material.surface = \"m.surface\"\n" + fields.toStdString()),
                    {{"m.surface", faintSurface(pragma.toStdString())}, {"tint.material", ""}});
        COMPARE_COLOR(shown.at(0), Color(level));
        VERIFY_CONTAINS(shown.reports(), warning.constData());
        QCOMPARE(shown.reports().empty(), warning.isEmpty());
    }

    void aBrokenEditKeepsTheLastGoodShader_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(brokenEdits); ++index)
            QTest::newRow(brokenEdits[index].name) << index;
    }

    void aBrokenEditKeepsTheLastGoodShader()
    {
        QFETCH(int, index);
        const BrokenEdit& edit = brokenEdits[index];
        Shown shown(tile("a", 0) + tile("b", 1, "Mesh.primitive = \"sphere\"\nMesh.visible = false"), includingFiles);
        COMPARE_COLOR(shown.at(0), green);

        shown.save(edit.file, edit.text);
        COMPARE_COLOR(shown.at(0), green);
        VERIFY_CONTAINS(shown.reports(), edit.fault);
        QCOMPARE(std::ranges::count(shown.reports(), '\n'), 1);
        shown.play.object("b").set({"Mesh", "visible"}, true);
        COMPARE_COLOR(shown.at(1), green);

        shown.save(edit.file, includingFiles.at(edit.file));
        shown.save("shaders/lib/colors.glsl", "const vec3 paint = vec3(0, 0, 1);");
        COMPARE_COLOR(shown.at(0), blue);
    }
};

QTEST_MAIN(MaterialsInPlayTest)
#include "MaterialsInPlayTest.moc"
