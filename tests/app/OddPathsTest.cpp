// Whole games whose files have unusual names, or name each other as another computer would.

#include "core/base/Text.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/SmallGame.h"
#include "support/TinyModels.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

struct OddGame : SmallGame {
    explicit OddGame(const std::string& objects) : SmallGame(objects, {}, "Jeu d'été #1 (100%)/игра/") {}

    Outcome check() const { return runKiln(path(), {"check", QString::fromStdString(home)}); }

    Outcome play() const
    {
        return runKiln(path(), {"play", QString::fromStdString(home), "--headless", "--ticks", "5", "--screenshot",
                                "shot.png", "--state", "-"});
    }
};

} // namespace

class OddPathsTest : public QObject {
    Q_OBJECT

private slots:
    void modelsScriptsQmlAndSoundWorkUnderUnusualNames()
    {
        const OddGame game("[objects.a]\nMesh.model = 'été #2/100%.obj'\nMaterial.shading = 'unlit'\n"
                           "Hud.source = 'été #2/50%25 ?.qml'\nSound = {file = 'été #2/音 100%.wav', loop = false}\n"
                           "logic = 'when Always() run Python(function: \"hero.greet\")'\n");
        game.putModel("été #2/100%", "木.png");
        game.paint("été #2/木.png", Qt::green);
        game.paint("été #2/空.png", Qt::blue);
        game.put("été #2/音 100%.wav", silentWav());
        game.put("été #2/50%25 ?.qml", "import QtQuick 2.15\nItem { Badge {} }\n");
        game.put("été #2/Badge.qml", "import QtQuick 2.15\nImage { source: '空.png' }\n");
        game.put("scripts/words.py", "HELLO = 'привет'\n");
        game.put("scripts/hero.py", "import words\ndef greet(c):\n    c.owner['said'] = words.HELLO\n");

        const Outcome checked = game.check();
        QCOMPARE(checked.errors, ""s);
        QCOMPARE(checked.status, 0);
        const Outcome played = game.play();
        QCOMPARE(played.errors, ""s);
        VERIFY_CONTAINS(played.output, "привет");
        QCOMPARE(game.shown(), QColor(Qt::green));
        QCOMPARE(game.shown(3, 3), QColor(Qt::blue));
    }

    void oneFileInAnotherLetterCaseIsUsedAndSeveralAreAFault()
    {
        const OddGame game("[objects.a]\nMesh.material = 'wood.material'\n");
        game.put("wood.material",
                 "format = 1\nshading = 'unlit'\nbase_color = [1, 1, 1]\nbase_color_texture = 'Wood.PNG'\n");
        game.paint("wood.png", Qt::green);
        const Outcome played = game.play();
        QCOMPARE(played.errors,
                 "wood.material:4: warning: 'Wood.PNG' has another letter case than the file 'wood.png'\n"s);
        QCOMPARE(played.status, 0);
        QCOMPARE(game.shown(), QColor(Qt::green));

        game.paint("WOOD.png", Qt::green);
        const Outcome checked = game.check();
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.errors, "wood.material:4: Wood.PNG: it could be 'WOOD.png' or 'wood.png'");
    }

    void accentsMatchInAnyCaseAndInEitherForm()
    {
        const OddGame game("[objects.a]\nMesh.material = 'Ель.material'\n");
        game.put("ель.material", "shading = 'unlit'\nbase_color = [1, 1, 1]\nbase_color_texture = 'caf\u00e9.png'\n");
        game.paint("cafe\u0301.png", Qt::green);
        const Outcome played = game.play();
        VERIFY_CONTAINS(played.errors,
                        "warning: 'Ель.material' has another letter case than the file 'ель.material'\n");
        QCOMPARE(std::ranges::count(played.errors, '\n'), 1);
        QCOMPARE(game.shown(), QColor(Qt::green));
    }

    void aFaultInAnIncludedFileIsNamedFromEitherFolder()
    {
        const OddGame game("[objects.a]\nMesh.primitive = 'cube'\nMaterial.surface = 'shaders/a.surface'\n");
        game.put("shaders/part.glsl", "<<<<<<< ours\nfloat a;\n=======\nfloat b;\n>>>>>>> theirs\n");
        for (const char* path : {"part.glsl", "shaders/part.glsl"}) {
            game.put("shaders/a.surface", concat("#include \"", path, "\"\nvoid surface(inout Surface s) {}\n"));
            const std::string errors = game.check().errors;
            VERIFY_CONTAINS(errors, "shaders/a.surface:1: shaders/part.glsl:1: ");
            QVERIFY2(errors.find("no such file") == std::string::npos, errors.c_str());
        }
    }

    void everyKindOfFileWarnsOfItsLetterCase()
    {
        const OddGame game("[objects.a]\nMesh = {model = 'A.obj', material = 'A.material'}\nHud.source = 'A.qml'\n"
                           "Sound.file = 'A.wav'\nlogic_sets = ['A.logic']\n"
                           "logic = 'when Keyboard(key: \"A\") -> Scene(change: \"A.scene\")'\n"
                           "[objects.b]\nprefab = 'A.prefab'\n[objects.c]\nText = {text = 'a', font = 'A.ttf'}\n");
        game.put("a.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        game.put("a.qml", "import QtQuick 2.15\nItem {}\n");
        game.put("a.wav", silentWav());
        game.put("a.prefab", "format = 1\n[objects.root]\n");
        for (const char* name : {"a.material", "a.scene", "a.logic", "a.ttf"})
            game.put(name, "");
        const std::string errors = game.play().errors;
        for (const char* ending : {"obj", "material", "qml", "wav", "logic", "scene", "prefab", "ttf"})
            VERIFY_CONTAINS(errors, concat("'A.", ending, "' has another letter case than the file 'a.", ending, "'"));
    }

    void aTextureNamedAsOnAnotherComputerIsFoundOrStoodInFor()
    {
        const OddGame game("[objects.a]\nMesh.model = 'models\\boat.obj'\nMaterial.shading = 'unlit'\n");
        game.putModel("models/boat", "D:\\art\\wood.png");
        VERIFY_CONTAINS(game.play().errors, "models/boat.mtl:2: cannot use the texture 'D:\\art\\wood.png'");
        QVERIFY(game.shown().green() < 50 && game.shown().red() > 50);

        game.paint("models/tex/wood.png", Qt::green);
        QCOMPARE(game.play().errors, ""s);
        QCOMPARE(game.shown(), QColor(Qt::green));
    }
};

QTEST_GUILESS_MAIN(OddPathsTest)
#include "OddPathsTest.moc"
