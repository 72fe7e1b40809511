#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "game/animation/Puppet.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"
#include "support/TinyModels.h"

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr const char* cubeScene = R"(format = 1

[objects.eye]
Transform.position = [0, 0, 3]
Camera = {}

[objects.cube]
name = "Cube"
Mesh.primitive = "cube"
Mesh.material = "a.material"
properties.n = 0
logic = '''
when Keyboard(key: "Space") -> Property(name: "n", add: 1), Motion(move: [0, 6, 0])
'''
)";

struct Folder : TempFolder {
    Outcome kiln(const QString& arguments, const QProcessEnvironment& environment = noDisplay()) const
    {
        return runKiln(path(), QProcess::splitCommand(arguments), environment);
    }

    QImage image(const std::string& name) const { return QImage(QString::fromStdString(path() / name)); }

    void writeCubeGame(const std::string& material = "shading = 'unlit'\nbase_color = [0, 1, 0]\n") const
    {
        write("main.scene", cubeScene);
        write("a.material", material);
    }
};

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelp()
    {
        for (const QString command : {"", "new", "play", "render", "check", "graph", "shaders", "material",
                                      "why-hidden", "fmt", "reference", "bench"}) {
            const Outcome help = Folder().kiln(command + " --help");
            QCOMPARE(help.status, 0);
            VERIFY_CONTAINS(help.output, ("Usage: kiln " + command).toStdString());
        }
    }

    void badUsageExitsWithTwo()
    {
        for (const char* line : {"play", "play a --ticks -1", "play a --size 0x5", "play a --fast", "render a",
                                 "render a -o b --look-at=1,2", "render a -o b --pass depth", "render a.glb -o a.glb",
                                 "render a -o b.jpg", "play a.scene --state a.scene", "bench nothing", "paly a"}) {
            const Outcome outcome = Folder().kiln(line);
            QVERIFY2(outcome.status == 2 && outcome.output.empty() && !outcome.errors.empty(), line);
        }
        VERIFY_CONTAINS(Folder().kiln("paly a").errors, "did you mean 'play'?");
    }

    void aMaterialIsPrintedWithItsSourcesUniformsAndTextures()
    {
        const Folder folder;
        folder.write("a.surface", "uniform float level = 2.0;\nuniform sampler2D mask;\n"
                                  "void surface(inout Surface s) { s.albedo = level * texture(mask, s.uv).rgb; }");
        folder.writeCubeGame("surface = 'a.surface'\nnormal_texture = 'bumps.png'\nuniforms.mask = 'mask.png'\n");
        const QJsonDocument report = QJsonDocument::fromJson(folder.kiln("material a.material").output.c_str());
        QCOMPARE(report["shader"].toString(), "a.surface");
        QCOMPARE(report["uniforms"]["level"].toDouble(), 2.0);
        QCOMPARE(report["textures"]["mask"].toString(), "mask.png");
        QCOMPARE(report["textures"]["normal_texture"].toString(), "bumps.png");
        VERIFY_CONTAINS(report.toJson().toStdString(), "void surface");

        const Outcome nobody = folder.kiln("material main.scene Nobody");
        QCOMPARE(nobody.status, 1);
        VERIFY_CONTAINS(nobody.errors, "Nobody");
    }

    void aTextureFileIsCheckedFormattedAndBaked()
    {
        const Folder folder;
        folder.write("a.texture", "\xEF\xBB\xBFheight = 2\r\nfragment = 'a.frag'\r\nuniforms.green = 1\r\n");
        folder.write("a.frag", "uniform float green;\nvoid main() { gl_FragColor = vec4(0, gren, 0, 1); }");
        for (const char* line : {"check .", "render a.texture -o a.png"}) {
            const Outcome outcome = folder.kiln(line);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.errors, "a.frag:2: ");
        }
        QVERIFY(folder.image("a.png").isNull());

        folder.write("a.frag", "uniform float green;\nvoid main() { gl_FragColor = vec4(0, green, 0, 1); }");
        for (const char* line : {"check .", "fmt .", "render a.texture -o a.png"})
            QCOMPARE(folder.kiln(line).errors, "");
        QCOMPARE(folder.read("a.texture"), "format = 1\nfragment = \"a.frag\"\nheight = 2\n\n[uniforms]\ngreen = 1\n");
        QCOMPARE(folder.image("a.png").size(), QSize(256, 2));
        QCOMPARE(folder.image("a.png").pixelColor(9, 1), QColor(Qt::green));
    }

    void aMissingPathExitsWithOne()
    {
        for (const char* line :
             {"no.scene", "play no.scene --headless", "render no.scene -o a.png", "check no.scene", "fmt no.scene"}) {
            const Outcome outcome = Folder().kiln(line);
            QVERIFY2(outcome.status == 1 && outcome.errors.starts_with("no.scene: "), line);
        }
    }

    void aNewProjectIsCleanAndPlaysUnderAnOddPath()
    {
        const Folder folder;
        const std::string name = "Jeu d'été #1 (100%)/игра";
        const QString quoted = '"' + QString::fromStdString(name) + '"';
        QCOMPARE(folder.kiln("new " + quoted).status, 0);
        VERIFY_CONTAINS(folder.read(name + "/project.kiln"), "title = \"игра\"");
        const std::string scene = folder.read(name + "/main.scene");
        for (const QString command : {"check ", "fmt ", "play --headless --ticks 3 --size 64x64 --screenshot a.png "}) {
            const Outcome outcome = folder.kiln(command + quoted);
            QCOMPARE(outcome.output + outcome.errors, "");
            QCOMPARE(outcome.status, 0);
        }
        QCOMPARE(folder.read(name + "/main.scene"), scene);
        VERIFY_CONTAINS(folder.kiln("new " + quoted).errors, "needs a folder that is new or empty");
        VERIFY_CONTAINS(folder.kiln("new other --template nothing").errors, "there are starter, first-person, ");
        QVERIFY(!exists(folder.path() / "other"));
    }

    void playReportsItsStateAndWritesItsFiles()
    {
        const Folder folder;
        folder.writeCubeGame();
        folder.write("keys.txt", "3 down Space\n6 up Space\n");
        const Outcome outcome = folder.kiln("play main.scene --headless --ticks 12 --seed 4 --input keys.txt --state - "
                                            "--record again.txt --profile time.json --screenshot a.png --size 64x48");
        QCOMPARE(outcome.errors, "");
        const QJsonDocument state = QJsonDocument::fromJson(outcome.output.c_str());
        QCOMPARE(state["tick"].toInt(), 12);
        QCOMPARE(state["stats"]["programs_linked"].toInt(), 1);
        QCOMPARE(state["objects"][1]["properties"]["n"].toInt(), 1);
        QVERIFY(std::abs(state["objects"][1]["position"][1].toDouble() - 0.3) < 1e-5);
        QCOMPARE(folder.read("again.txt"),
                 "# Replay with --seed 4 --ticks 12\n1 size 64 48\n3 down Space\n6 up Space\n");
        VERIFY_CONTAINS(folder.read("time.json"), "\"Logic\"");
        QCOMPARE(folder.image("a.png").size(), QSize(64, 48));
        QCOMPARE(folder.image("a.png").pixelColor(32, 20), QColor("lime"));
    }

    void aWindowPlaysAsHeadlessDoes()
    {
        const Folder folder;
        folder.writeCubeGame();
        folder.write("keys.txt", "3 down Space\n6 up Space\n");
        const QString line = "play main.scene --ticks 12 --input keys.txt --size 64x48 --state - --screenshot ";
        const Outcome windowed = folder.kiln(line + "a.png", QProcessEnvironment::systemEnvironment());
        QCOMPARE(windowed.errors, "");
        QCOMPARE(windowed.output, folder.kiln(line + "b.png --headless").output);
        QCOMPARE(folder.image("a.png"), folder.image("b.png"));
    }

    void aMissingTextureIsAWarningInPlayAndAFaultToCheck()
    {
        const Folder folder;
        folder.writeCubeGame("\nbase_color_texture = 'wood.png'\n");
        const Outcome played = folder.kiln("play main.scene --headless --ticks 1");
        QCOMPARE(played.errors, "a.material:2: warning: wood.png: there is no such file\n");
        QCOMPARE(played.status, 0);
        const Outcome checked = folder.kiln("check .");
        QCOMPARE(checked.errors, "a.material:2: wood.png: there is no such file\n");
        QCOMPARE(checked.status, 1);
    }

    void theNetworksFilesAreCheckedAndFollowAMove()
    {
        const Folder folder;
        folder.write("project.kiln", "format = 1\n[network]\nplayer = 'hero.prefab'\nmenu = 'menu.scene'\n");
        folder.write("main.scene", "");
        QCOMPARE(folder.kiln("check .").errors, "project.kiln:3: network.player: hero.prefab: there is no such file\n"
                                                "project.kiln:4: network.menu: menu.scene: there is no such file\n");
        folder.write("hero.prefab", "[objects.hero]\n");
        folder.write("menu.scene", "");
        QCOMPARE(folder.kiln("mv hero.prefab player.prefab").status, 0);
        QCOMPARE(folder.kiln("mv menu.scene lobby.scene").status, 0);
        QCOMPARE(folder.kiln("check .").errors, "");
    }

    void aDamagedSoundIsAWarningInPlayAndAFaultToCheck()
    {
        const Folder folder;
        folder.write("main.scene", "[objects.a]\nSound.file = 'a.wav'");
        folder.write("a.wav", "RIFF, but no more than that");
        const Outcome played = folder.kiln("play main.scene --headless --ticks 3");
        VERIFY_CONTAINS(played.errors, "main.scene:2: warning: a.wav: it is damaged");
        QCOMPARE(played.status, 0);
        const Outcome checked = folder.kiln("check .");
        VERIFY_CONTAINS(checked.errors, "main.scene:2: a.wav: it is damaged");
        QCOMPARE(checked.status, 1);
    }

    /// The top of the triangle is 2 m to the right in one clip, and 2 m to the left in the other.
    void aSkinnedMeshIsDrawnInTheMiddleOfACrossFade()
    {
        const Folder folder;
        folder.write("puppet.gltf", puppetGltf());
        folder.write("main.scene",
                     "[objects.eye]\nCamera.fov = 90\nTransform = {position = [0, -2, 1], rotation = [90, 0, 0]}\n"
                     "[objects.a]\nMesh.model = 'puppet.gltf'\nMaterial = {shading = 'unlit', base_color = [0, 1, 0]}\n"
                     "Animation.clip = 'Lean'\nlogic = 'when Always() -> Animation(clip: \"Sway\", blend_in: 1)'");
        for (const auto& [ticks, top] : {std::pair(15, 1.0), std::pair(45, -1.0), std::pair(30, 0.0)}) {
            const QString line = "play main.scene --headless --size 128x128 --screenshot a.png --ticks %1";
            QCOMPARE(folder.kiln(line.arg(ticks)).errors, "");
            const QImage image = folder.image("a.png");
            const auto isCovered = [&](double x, double z) {
                return image.pixelColor(qRound(64 + 32 * x), qRound(64 - 32 * (z - 1))) == QColor("lime");
            };
            const double middle = 0.75 * top + 0.125; // Three quarters of the way up, it is 0.25 m wide.
            QVERIFY(isCovered(0.5, 0.1) && isCovered(middle, 1.5));
            QVERIFY(!isCovered(middle - 0.25, 1.5) && !isCovered(middle + 0.25, 1.5));
        }
    }

    void checkFindsEveryKindOfFaultAndRunsNothing()
    {
        const Folder folder;
        folder.write(
            "main.scene",
            "[objects.a]\nMesh.model = 'cut.gltf'\nHud.source = 'ok.qml'\nlogic = 'when Allways() -> EndObject()'\n");
        folder.write("cut.gltf", std::string(risingTriangleGltf).substr(0, 200));
        folder.write("ok.qml", "import QtQuick 2.15\nItem { Component.onCompleted: console.log('RAN') }");
        folder.write("ui/bad.qml", "import QtQuick 2.15\nItem {\n colour: 1 }");
        folder.write("window.qml", "import QtQuick.Window 2.15\n\nWindow { visible: true }");
        folder.write("qt6.qml", "import QtQuick\nItem {}");
        folder.write("unused.material", "fragment = 'a.frag'");
        folder.write("a.frag", "void main() {\n gl_FragColor = missing;\n}");
        folder.write("unused.logic", "\nwhen ->");
        const Outcome outcome = folder.kiln("check .");
        QCOMPARE(outcome.status, 1);
        for (const char* place : {"main.scene:2: cut.gltf", "main.scene:4: ", "ui/bad.qml:3: ", "window.qml:3: a HUD",
                                  "qt6.qml:1: Qt 5 needs a version", "a.frag:2: ", "unused.logic:2: "})
            VERIFY_CONTAINS(outcome.errors, place);
        QVERIFY(outcome.errors.find("RAN") == std::string::npos);
    }

    void fmtRewritesGoodFilesAndLeavesBadOnes()
    {
        const Folder folder;
        folder.write("good.scene", "\xef\xbb\xbfobjects.a.name='A' # kept\r\n");
        folder.write("bad.scene", "objects.a.name=5\n");
        const Outcome outcome = folder.kiln("fmt .");
        QCOMPARE(outcome.errors, "bad.scene:1: name needs text in quotes, not 5\n");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(folder.read("bad.scene"), "objects.a.name=5\n");
        QCOMPARE(folder.read("good.scene"), "format = 1\n\n[objects.a]\nname = \"A\" # kept\n");
    }

    void renderPosesAModel()
    {
        const Folder folder;
        folder.write("t.gltf", risingTriangleGltf);
        const QString line =
            "render t.gltf -o a.png --size 64x64 --camera-pos=0.2,-9,0.5 --look-at=0.2,0,0.5 --fov 40 --pass normal";
        QCOMPARE(folder.kiln(line).errors, "");
        const QColor normal = folder.image("a.png").pixelColor(32, 32);
        QVERIFY(normal.alpha() == 255 && normal.green() == 0 && std::abs(normal.red() - 128) <= 1);
        QCOMPARE(folder.kiln(line + " --animation 0 --time 5").errors, "");
        QCOMPARE(folder.image("a.png").pixelColor(32, 32).alpha(), 0);
        QCOMPARE(folder.kiln(line + " --animation 1").errors,
                 "t.gltf: there is no animation 1: it has 1, counted from 0\n");
    }

    void renderOfADamagedModelWritesNothing()
    {
        const Folder folder;
        folder.write("t.gltf", std::string(risingTriangleGltf).substr(0, 200));
        const Outcome outcome = folder.kiln("render t.gltf -o a.png");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.starts_with("t.gltf:") && outcome.errors.find("warning") == std::string::npos,
                 outcome.errors.c_str());
        QVERIFY(!exists(folder.path() / "a.png"));
    }

    void noDisplayAndNoOpenGlAreMessages()
    {
        const Folder folder;
        folder.writeCubeGame();
        const Outcome blind = folder.kiln("play main.scene");
        QCOMPARE(blind.status, 1);
        VERIFY_CONTAINS(blind.errors, "no display");

        for (const auto& [name, value] :
             {std::pair{"MESA_GL_VERSION_OVERRIDE", "2.1"}, {"LIBGL_DRIVERS_PATH", "/nowhere"}}) {
            QProcessEnvironment crippled = QProcessEnvironment::systemEnvironment();
            crippled.insert(name, value);
            crippled.insert("__GLX_VENDOR_LIBRARY_NAME", "mesa");
            for (const char* line : {"play main.scene --ticks 1", "render main.scene -o a.png"}) {
                const Outcome outcome = folder.kiln(line, crippled);
                VERIFY_CONTAINS(outcome.errors, "no usable OpenGL");
                QCOMPARE(outcome.status, 1);
            }
        }
    }

    void tenThousandMaterialFilesOnOneShaderLinkItOnceAndSayNothing()
    {
        const Folder folder;
        folder.write("glow.frag", "uniform float amount;\nvoid main() { gl_FragColor = vec4(amount, 1, 0, 1); }\n");
        std::string scene = "[objects.eye]\nTransform.position = [0, 0, 3]\nCamera = {}\n";
        for (int each = 0; each < 10'000; ++each) {
            const std::string file = concat("materials/", each, ".material");
            folder.write(file, concat("fragment = 'glow.frag'\nuniforms.amount = ", each / 1e4));
            scene += concat("[objects.o", each, "]\nTransform.position = [", each % 100 * 2, ", ", each / 100 * 2,
                            ", 0]\nMesh.material = '", file, "'\n");
        }
        folder.write("main.scene", scene);
        const Outcome outcome =
            folder.kiln("play main.scene --headless --ticks 1 --size 32x32 --screenshot a.png --state -");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(QJsonDocument::fromJson(outcome.output.c_str())["stats"]["programs_linked"].toInt(), 1);
        QCOMPARE(folder.image("a.png").pixelColor(16, 16), QColor(Qt::green));
    }

    void shadersListsAndDumpsPrograms()
    {
        const Folder folder;
        folder.writeCubeGame("fragment = 'my glow.frag'\npin_shader = true\n");
        folder.write("main.scene", std::string(cubeScene) + "[objects.ball]\nMesh.primitive = 'sphere'\n");
        folder.write("my glow.frag", "void main() { gl_FragColor = vec4(1); }\n");
        const Outcome listed = folder.kiln("shaders . --json --dump out/glsl");
        QCOMPARE(listed.errors, "");
        QStringList seen;
        for (const QJsonValue program : QJsonDocument::fromJson(listed.output.c_str())["programs"].toArray()) {
            seen << QStringLiteral("%1 %2%3")
                        .arg(program["names"][0].toString())
                        .arg(program["users"].toInt())
                        .arg(program["pinned"].toBool() ? " pinned" : "");
            QProcess validator;
            validator.setWorkingDirectory(QString::fromStdString(folder.path()));
            validator.start("glslangValidator", {"-l", program["files"][0].toString(), program["files"][1].toString()});
            QVERIFY(validator.waitForFinished());
            QVERIFY2(validator.exitCode() == 0, validator.readAll());
        }
        seen.sort();
        QCOMPARE(seen, (QStringList{"my glow.frag 1 pinned", "standard 1"}));

        folder.write("my glow.frag", "void main()\n{ oops; }\n");
        const Outcome broken = folder.kiln("shaders a.material");
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(broken.errors, "my glow.frag:2: ");
        VERIFY_CONTAINS(broken.output, "failed");
        VERIFY_CONTAINS(folder.kiln("shaders main.scene --dump main.scene").errors, "cannot be written");
    }

    void theManualsReferenceIsUpToDate()
    {
        QCOMPARE(*readText("../../docs/reference.md"), Folder().kiln("reference").output);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "CommandsTest.moc"
