#include "Dialects.h"
#include "Glslang.h"

#include "core/base/Text.h"
#include "render/glsl/CustomSource.h"
#include "render/shader/ShaderFiles.h"
#include "render/shader/ShaderLog.h"
#include "support/Check.h"

#include <random>
#include <set>

using namespace kiln;
using namespace kiln::test;

namespace {

CustomShader shaderOf(const Dialect& dialect)
{
    const auto stage = [](const char* file, const std::string& text) {
        return ShaderSource{text.empty() ? "" : file, text};
    };
    return {stage("a.vert", dialect.vertex), stage("a.geom", dialect.geometry), stage("a.frag", dialect.fragment)};
}

Features everythingBut(Features left)
{
    Features all;
    for (int index = 0; index < static_cast<int>(Feature::Count); ++index)
        all.add(static_cast<Feature>(index));
    return all.without(left
                       | Features{Feature::ErrorColor, Feature::DepthPass, Feature::AlbedoPass, Feature::NormalPass});
}

} // namespace

class GlslTest : public QObject {
    Q_OBJECT

private slots:
    void builtInVariantsAreValid()
    {
        std::set<Features> variants{
            {},
            {Feature::Pbr, Feature::Normals},
            {Feature::Pbr, Feature::Normals, Feature::Facets},
            {Feature::Pbr, Feature::Normals, Feature::Facets, Feature::Emission, Feature::Sky, Feature::Glow,
             Feature::Mask},
            everythingBut({Feature::Phong, Feature::Facets, Feature::Mask}),
            everythingBut({Feature::Phong, Feature::Facets, Feature::Blend, Feature::Lightmap})};
        std::mt19937 random(1);
        while (variants.size() < 30) {
            Features features;
            for (int index = 0; index < static_cast<int>(Feature::Count); ++index) {
                const auto feature = static_cast<Feature>(index);
                const bool hidesOthers = !everythingBut({}).has(feature);
                features.add(feature, random() % (hidesOthers ? 8 : 2) == 0);
            }
            variants.insert(features.essential());
        }
        for (const Features features : variants) {
            const std::string faults = faultsIn(surfaceSource(features));
            QVERIFY2(faults.empty(), (features.defines() + faults).c_str());
        }
    }

    void theStepsOfLightAreValid()
    {
        const std::pair<const char*, std::string> steps[] = {
            {"light/sky.frag", everythingBut({}).defines()},
            {"light/sky.frag", Features{Feature::Fog}.defines()},
            {"light/prefilter.frag", ""},
            {"effects/occlusion.frag", ""},
            {"effects/occlusion-blur.frag", ""},
            {"effects/bloom.frag", "#define KILN_FIRST_STEP 1\n#define KILN_LAST_STEP 0\n"},
            {"effects/bloom.frag", "#define KILN_FIRST_STEP 0\n#define KILN_LAST_STEP 1\n"}};
        for (const auto& [file, defines] : steps)
            QCOMPARE(faultsIn({builtInStage("cover/cover.vert"), {}, builtInStage(file, defines)}), std::string());
    }

    void outlineStepsAreValid()
    {
        for (const char* step : {"outline/coverage.frag", "outline/rows.frag", "outline/line.frag"}) {
            const std::string fragment = builtInStage(step, "#define SAMPLES 4\n#define REACH 2\n");
            QCOMPARE(faultsIn({builtInStage("cover/cover.vert"), {}, fragment}), std::string());
        }
    }

    void upgradedStagesAreValid()
    {
        for (const Dialect& dialect : dialects) {
            const Result<CustomSource> custom =
                assembleCustomSource(shaderOf(dialect), everythingBut({Feature::Phong, Feature::Blend}));
            VERIFY_OK(custom);
            const std::string faults = faultsIn(custom->source);
            QVERIFY2(faults.empty(), concat(dialect.name, ": ", faults).c_str());
        }
    }

    void damagedTextKeepsItsLines()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 300; ++round) {
            CustomShader shader = shaderOf(dialects[round % 7]);
            std::string& text = round % 2 == 0 ? shader.vertex.text : shader.fragment.text;
            for (int cut = 0; cut < 3; ++cut)
                text.erase(random() % text.size(), random() % 6);
            const auto lines = std::ranges::count(text, '\n');
            text += "\nlastLine main";

            const Result<CustomSource> custom = assembleCustomSource(shader, {});
            if (!custom) {
                VERIFY_CONTAINS(custom.error().message, "no earlier stage writes");
                continue;
            }
            const std::string& stage = round % 2 == 0 ? custom->source.vertex : custom->source.fragment;
            const std::size_t first = stage.rfind("\n#line 1\n") + 9;
            QCOMPARE(std::ranges::count(stage.substr(first, stage.find("lastLine") - first), '\n'), lines + 1);
        }
    }

    void eachDriversLogGivesItsFirstError_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<int>("line");
        QTest::newRow("Mesa") << "0:3(1): warning: unused\n0:12(20): error: cause\n0:13(1): error: later\n" << 12;
        QTest::newRow("Mesa preprocessor") << "0:12(1): preprocessor error: cause\n" << 12;
        QTest::newRow("Mesa link") << "error: cause\n" << 0;
        QTest::newRow("NVIDIA") << "0(2) : warning C7533: old\n0(12) : error C1008: cause\n" << 12;
        QTest::newRow("NVIDIA link") << "Fragment info\n-------------\n(0) : error C5145: cause\n" << 0;
        QTest::newRow("AMD") << "Fragment shader failed to compile with the following errors:\r\n"
                                "ERROR: 0:12: error(#143) cause\r\nERROR: error(#273) 1 compilation errors.\r\n"
                             << 12;
        QTest::newRow("Apple") << "WARNING: 0:1: extension\nERROR: 0:12: cause\n" << 12;
        QTest::newRow("Apple link") << "ERROR: cause\n" << 0;
        QTest::newRow("unknown") << " cause\n" << 0;
    }

    void eachDriversLogGivesItsFirstError()
    {
        QFETCH(QString, log);
        QFETCH(int, line);
        const ShaderFault fault = firstFault(log.toStdString());
        QCOMPARE(fault.line, line);
        QCOMPARE(fault.message, std::string("cause"));
    }
};

QTEST_APPLESS_MAIN(GlslTest)
#include "GlslTest.moc"
