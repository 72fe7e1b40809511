#include "core/components/Material.h"
#include "core/files/FileIo.h"
#include "core/formats/SettingsFile.h"
#include "support/Check.h"
#include "support/Scenes.h"

#include <random>

using namespace kiln;
using namespace kiln::test;

class SceneFileTest : public QObject {
    Q_OBJECT

    static std::string rewritten(std::string_view text)
    {
        Diagnostics ignored;
        const Result<Scene> scene = parseScene(text, "main.scene", ignored);
        return scene ? canonicalText(*scene) : scene.error().text();
    }

private slots:
    void canonicalTextIsKeptByteForByte()
    {
        const std::string text = *readText("scenes/canonical.scene");
        QCOMPARE(rewritten(text), text);
    }

    void anySpellingBecomesCanonical()
    {
        QCOMPARE(rewritten(*readText("scenes/untidy.scene")), *readText("scenes/tidied.scene"));
    }

    void anyTextSurvives()
    {
        for (const std::string text : {"a'''b\n", "ends\nin'", "\"quoted\"", "tab\there\r\n\x01", "木 \\ #", "\n\n"}) {
            Scene scene;
            VERIFY_OK(scene.insert({text, {}, {{FieldKey::bare("logic"), text}, {FieldKey::property(text), text}}}));
            const Scene again = sceneFrom(canonicalText(scene));
            QCOMPARE(again.find(text)->valueOf(FieldKey::bare("logic"))->get<std::string>(), text);
            QCOMPARE(again.find(text)->valueOf(FieldKey::property(text))->get<std::string>(), text);
        }
    }

    void logicIsLocatedAtItsFirstLine()
    {
        const Scene scene = sceneFrom("[objects.a]\nlogic = '''\n# one\n'''\n[objects.b]\nlogic = '# two'\n");
        QCOMPARE(scene.locate("a", FieldKey::bare("logic")).line, 3);
        QCOMPARE(scene.locate("b", FieldKey::bare("logic")).line, 6);
        QCOMPARE(scene.locate("b", {"Mesh", "model"}).line, 5);
    }

    void aFaultIsNamedAndItsTextKept_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* line, const char* message) {
            QTest::newRow(line) << QByteArray(line) << QByteArray(message);
        };
        row("Transform.position = \"far\"", "Transform.position needs a list of 3 numbers, not 'far'");
        row("Transform.scale = [1, 2]", "Transform.scale needs a list of 3 numbers, not [1, 2]");
        row("Transform.scale = [1, nan, 1]", "Transform.scale needs a list of 3 numbers, not [1, nan, 1]");
        row("Transform.postion = [1, 2, 3]", "Transform has no field 'postion'; did you mean 'position'?");
        row("Camera.fov = 200", "Camera.fov must be from 1 to 179, not 200");
        row("Light.range = 1e+60", "Light.range needs a number of ordinary size");
        row("Light.kind = \"spt\"", "Light.kind is one of sun, point, spot, not 'spt'; did you mean 'spot'?");
        row("Light = 5", "Light needs a dot and a name after it, or the value {}");
        row("name = {first = 1}", "name needs text in quotes, not {first = 1}");
        row("properties.n = [1, 2]", "properties.n needs true, false, a number or text, not [1, 2]");
        row("parent = 7", "parent needs an object's id in quotes, not 7");
        row("parent = \"cub\"", "the parent 'cub' is not the id of any object; did you mean 'cube'?");
        row("parent = \"cube\"", "parent cycle: cube -> cube");
        row("Ligth.range = 1",
            "warning: the component 'Ligth' is unknown, so it is kept but has no effect; did you mean 'Light'?");
    }

    void aFaultIsNamedAndItsTextKept()
    {
        QFETCH(const QByteArray, line);
        QFETCH(const QByteArray, message);
        const std::string text = "format = 1\n\n[objects.cube]\n" + line.toStdString() + '\n';
        Diagnostics diagnostics;
        const Result<Scene> scene = parseScene(text, "main.scene", diagnostics);
        VERIFY_OK(scene);
        QCOMPARE(reported(diagnostics), "main.scene:4: " + message.toStdString() + '\n');
        QCOMPARE(canonicalText(*scene), text);
    }

    void aCycleIsBrokenOnceAndEveryObjectKept()
    {
        Diagnostics diagnostics;
        const Result<Scene> scene = parseScene(
            "[objects.leaf]\nparent = 'a'\n[objects.a]\nparent = 'b'\n[objects.b]\nparent = 'a'\n", "s", diagnostics);
        QCOMPARE(reported(diagnostics), "s:4: parent cycle: a -> b -> a\n");
        QCOMPARE(scene->subtree({}).size(), 3U);
        VERIFY_CONTAINS(canonicalText(*scene), "[objects.a]\nparent = \"b\"");
    }

    void aKeptValueNeverMakesTheFileInvalid()
    {
        Diagnostics diagnostics;
        Result<Scene> scene = parseScene("[objects.a]\nLight = 5\n", "s", diagnostics);
        VERIFY_OK(scene->exchange("a", {"Light", "range"}, 3));
        QCOMPARE(canonicalText(*scene), "format = 1\n\n[objects.a]\n# Light = 5\nLight.range = 3\n");
    }

    void someFilesAreRefused()
    {
        std::string deep = "[objects.a]\nkey";
        for (int part = 0; part < 200'000; ++part)
            deep += ".a";
        QCOMPARE(rewritten(deep + " = 1"), "main.scene:2: a key may have at most 16 parts");
        VERIFY_CONTAINS(rewritten("[objects.a]\nname = 'caf\xe9'\n"), "main.scene:2: this is not UTF-8 text");
        VERIFY_CONTAINS(rewritten("format = 2\n"), "main.scene:1: this file has format 2 and needs a newer Kiln");
        VERIFY_CONTAINS(rewritten("\n[objects.a]\nname = \"open\n"), "main.scene:3: this is not TOML");
        VERIFY_CONTAINS(rewritten("[objects.a]\n[objects.a]\n"), "main.scene:2: an id or a key is given twice");
        VERIFY_CONTAINS(rewritten("[objects.a]\nname = Cube\n"), "text goes in quotes");
        VERIFY_CONTAINS(rewritten("[objects.a]\n<<<<<<< HEAD\n"), "main.scene:2: a Git conflict starts here");
        VERIFY_CONTAINS(rewritten("[[objects]]\nname = 'a'\n"), "main.scene:1: each object needs a table of its own");
    }

    void whateverOpensIsSavedAsTextThatOpensAgain()
    {
        const std::string sound = *readText("scenes/canonical.scene") + *readText("scenes/untidy.scene");
        const std::string letters = "[]{}.=,#\"'\\\n 1e-a\xff";
        std::mt19937 random(1);
        int opened = 0;
        for (int round = 0; round < 3000; ++round) {
            std::string text = *readText(round % 2 == 0 ? "scenes/canonical.scene" : "scenes/untidy.scene");
            for (int slip = 0; slip <= round % 3; ++slip) {
                const std::string typed = round % 5 == 0 ? sound.substr(random() % sound.size(), 12)
                                                         : letters.substr(random() % letters.size(), random() % 2);
                text.replace(random() % text.size(), random() % 3, typed);
            }
            Diagnostics ignored;
            if (const Result<Scene> scene = parseScene(text, "main.scene", ignored)) {
                ++opened;
                const Result<Scene> again = parseScene(canonicalText(*scene), "main.scene", ignored);
                VERIFY_OK(again);
                QCOMPARE(canonicalText(*again), canonicalText(*scene));
            }
        }
        QVERIFY(opened > 500);
    }

    void aMaterialKeepsItsUniformsAndComments()
    {
        Diagnostics diagnostics;
        const Result<SettingsFile> file = SettingsFile::parse(
            typeOf<Material>(),
            "uniforms.b = 2 # two\nroughness = 0.5\nuniforms.a = [1, 2]\nbase_color = [1, 0, 0, 1]\n", "m",
            diagnostics);
        QCOMPARE(reported(diagnostics), "");
        QCOMPARE(file->canonicalText(), "format = 1\nbase_color = [1, 0, 0]\n\n[uniforms]\na = [1, 2]\nb = 2 # two\n");
        Material material;
        file->applyTo(&material);
        QVERIFY(material.baseColor == glm::vec4(1, 0, 0, 1));
    }

    void aMisspeltMaterialFieldIsAnError()
    {
        Diagnostics diagnostics;
        VERIFY_OK(SettingsFile::parse(typeOf<Material>(), "\nbase_colour = [1, 0, 0]\n", "m", diagnostics));
        QCOMPARE(reported(diagnostics), "m:2: Material has no field 'base_colour'; did you mean 'base_color'?\n");
    }
};

QTEST_APPLESS_MAIN(SceneFileTest)
#include "SceneFileTest.moc"
