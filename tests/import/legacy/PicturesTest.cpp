#include "OldGame.h"
#include "PictureScripts.h"
#include "import/legacy/assets/media/Png.h"
#include "support/RunKiln.h"

#include <QImage>
#include <QProcess>
#include <QStandardPaths>

using namespace kiln;
using namespace kiln::test;

namespace {

using Node = OldGame::Node;

/// 16 pixels square: red at the top left, green at the top right, blue below the red, and white.
std::string quartersPng()
{
    Image image{16, 16};
    for (int index = 0; index < 16 * 16; ++index) {
        const bool isRight = index % 16 >= 8;
        const bool isLow = index / 16 >= 8;
        for (const bool isOn : {isRight == isLow, isRight, isLow, true})
            image.pixels.push_back(isOn ? 255 : 0);
    }
    return legacy::assets::pngOf(image);
}

std::string yellowPng()
{
    return legacy::assets::pngOf({1, 1, {255, 255, 0, 255}});
}

/// A game that is seen from above, on black: 8 m by 6 m around the origin.
class Gallery : public OldGame {
public:
    Gallery() { furnish(scene, "Camera"); }

    void furnish(Node& room, const std::string& cameraName)
    {
        Node& lens = blend.add("CA", "Camera", cameraName).set("type", 1).set("ortho_scale", 8.0);
        room.point("camera", put(room, looseObject(cameraName, {0, 0, 10}).set("type", 11).point("data", lens)));
        room.point("world", blend.add("WO", "World", cameraName).set("horr", 0.0).set("horg", 0.0).set("horb", 0.0));
    }

    /// Shadeless.
    Node& material(const std::string& name, glm::vec3 color = glm::vec3(1.0f))
    {
        return blend.add("MA", "Material", name).set("mode", 4).set("r", color.r).set("g", color.g).set("b", color.b);
    }

    /// `influence` 1 is the colour.
    Node& addImage(Node& material, int slot, const std::string& name, const std::string& png, int influence = 1)
    {
        Node& image = blend.add("IM", "Image", name).text("name", "//" + name);
        image.own("packedfile", "PackedFile").set("size", static_cast<int>(png.size())).bytes("data", png);
        Node& use = blend.add("DATA", "MTex", name).set("texco", 16).set("mapto", influence).set("colfac", 1.0);
        use.point("tex", blend.add("TE", "Tex", name).set("type", 8).set("extend", 3).point("ima", image));
        return material.point("mtex", use.set("size", glm::vec3(1.0f)), slot);
    }

    Node& quartered(const std::string& name) { return addImage(material(name), 0, name + ".png", quartersPng()); }

    /// A square of 2 m for each material, in a row towards +X. Each has the whole of an image.
    Node& squares(const std::string& name, const std::vector<Node*>& materials)
    {
        const int count = static_cast<int>(materials.size());
        Node& mesh = blend.add("ME", "Mesh", name).set("totvert", 4 * count).set("totloop", 4 * count);
        for (int index = 0; index < 4 * count; ++index) {
            const glm::vec2 uv((index + 1) >> 1 & 1, index >> 1 & 1);
            mesh.element("mvert", "MVert").set("co", glm::vec3(uv * 2.0f + glm::vec2(index / 4 * 2 - 1, -1), 0));
            mesh.element("mloop", "MLoop").set("v", index);
            mesh.element("mloopuv", "MLoopUV").numbers("uv", "float", {uv.x, uv.y});
        }
        for (int index = 0; index < count; ++index) {
            mesh.element("mpoly", "MPoly").set("loopstart", 4 * index).set("totloop", 4).set("mat_nr", index);
            mesh.link("mat", materials[index]);
        }
        return mesh.set("totpoly", count).set("totcol", count);
    }

    Node& show(const std::string& name, Node& mesh, glm::vec3 place = {}, int layer = 1)
    {
        return object(name, place, layer).set("type", 1).point("data", mesh);
    }

    /// Plays it in the real player, and gives what that complains of.
    std::string photograph(int ticks)
    {
        if (const auto imported = exists(project()) ? legacy::ImportReport() : import(); !imported)
            return imported.error().text();
        const Outcome outcome = runKiln(folder.path(), {"play", "project", "--headless", "--ticks",
                                                        QString::number(ticks), "--screenshot", "shot.png"});
        m_picture = QImage(QString::fromStdString((folder.path() / "shot.png").string()));
        return outcome.errors;
    }

    /// Of the game in this process.
    const DrawList& drawList() { return play().game().stage().extractor().drawList(); }

    /// The colour at a place in metres, by its first letter; k is black, and ? is any mixture.
    char at(float x, float y) const
    {
        const QColor color = m_picture.pixelColor(160 + qRound(40 * x), 120 - qRound(40 * y));
        int bits = 0;
        for (const int level : {color.blue(), color.green(), color.red()}) {
            if (level > 24 && level < 230)
                return '?';
            bits = 2 * bits + level / 128;
        }
        return "krgybmcw"[bits];
    }

    /// Those of a square's quarters, as a page is read.
    std::string quarters(float x, float y) const
    {
        return {at(x - 0.5f, y + 0.5f), at(x + 0.5f, y + 0.5f), at(x - 0.5f, y - 0.5f), at(x + 0.5f, y - 0.5f)};
    }

private:
    QImage m_picture;
};

const std::string none;

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aShaderShowsOnItsMaterialsFacesEverywhere()
    {
        Gallery game;
        Node& shaded = game.addImage(game.quartered("Shaded"), 2, "yellow.png", yellowPng(), 0);
        game.script(game.show("Pair", game.squares("Pair", {&game.material("Red", {1, 0, 0}), &shaded}), {-3, 2, 0}),
                    scripts::sharedShader);
        game.show("Late", game.squares("Late", {&shaded}), {}, 2);
        QCOMPARE(game.photograph(3), none);
        QCOMPARE(game.quarters(-3, 2), std::string("rrrr"));
        // The image times yellow, with blue where v is high.
        QCOMPARE(game.quarters(-1, 2), std::string("mcky"));
        QCOMPARE(game.quarters(2, -1), std::string("mcky"));
        QCOMPARE(game.photograph(6), none);
        QCOMPARE(game.quarters(2, -1), std::string("rgbw"));

        // With a picture after every tick, as in a window.
        std::string shadedItems;
        for (int tick = 1; tick <= 5; ++tick) {
            game.play().run(1);
            game.play().game().stage().loadAll();
            const auto isShaded = [](const DrawItem& item) { return item.mesh && item.material->shader; };
            shadedItems += concat(std::ranges::count_if(game.drawList().items, isShaded));
        }
        QCOMPARE(shadedItems, std::string("12220"));
        QCOMPARE(game.play().reports(), none);
    }

    void everyKindOfUniformArrives()
    {
        Gallery game;
        game.script(game.show("Square", game.squares("Square", {&game.material("Plain")}), {1, 2, 0}),
                    scripts::uniforms);
        QCOMPARE(game.photograph(2), std::string("Plain: the uniform 'absent' is not in the shader\n"));
        QCOMPARE(game.quarters(1, 2), std::string("gggg"));
    }

    void shadersAreSharedTakenFromFilesAndGivenGeometry()
    {
        Gallery game;
        Node& mesh = game.squares("Square", {&game.material("Plain")});
        game.script(game.show("First", mesh, {-3, 2, 0}), scripts::additions);
        game.show("Second", mesh, {0, 2, 0});
        game.show("Third", game.squares("Third", {&game.material("Other")}), {3, 2, 0});
        VERIFY_OK(game.import());
        game.folder.write("project/tint.frag", "uniform vec3 tint; void main() { gl_FragColor = vec4(tint, 1); }");
        QCOMPARE(game.photograph(2), none);
        // The geometry stage moves them down by 3 m, and the callback colours each by its place.
        QCOMPARE(std::string({game.at(-3, 2), game.at(-3, -1), game.at(0, 2), game.at(3, -1)}), std::string("krcg"));
    }

    void aFaultNamesTheMaterialAndTheLine()
    {
        Gallery game;
        game.script(game.show("Square", game.squares("Square", {&game.material("Water")})), scripts::faulty);
        VERIFY_CONTAINS(game.photograph(1), "Water (fragment shader):3: ");
        QCOMPARE(game.at(0, 0), 'm');
    }

    void materialsChangeAndBlend()
    {
        Gallery game;
        game.show("Floor", game.squares("Floor", {&game.quartered("Floor")}), {0, 0, -1});
        game.script(game.show("Glass", game.squares("Glass", {&game.material("Glass")})), scripts::blending);
        QCOMPARE(game.photograph(1), none);
        QCOMPARE(game.quarters(0, 0), std::string("mcbw"));
    }

    void verticesAreReadAndWritten()
    {
        Gallery game;
        Node& mesh = game.squares("Square", {&game.quartered("Picture")});
        game.script(game.show("First", mesh, {-2, 0, 0}), scripts::vertices);
        game.show("Second", mesh, {2, 0, 0});
        game.show("Third", game.squares("Third", {&game.material("Blue", {0, 0, 1})}), {0, -3, 0});
        game.squares("Spare", {&game.material("Green", {0, 1, 0})});
        QCOMPARE(game.photograph(5), none);
        QCOMPARE(game.quarters(-2, 1.5f), std::string("grwb"));
        QCOMPARE(game.quarters(2, 1.5f), std::string("grwb"));
        QCOMPARE(game.at(0, -2.5f), 'g');

        // A mesh that has been drawn is never written again, and a new start has the model's own.
        game.play().run(2);
        game.play().game().stage().loadAll();
        const auto isMoved = [](const DrawItem& item) { return item.mesh && item.bounds.max.y > 2; };
        const std::shared_ptr<const MeshData> drawn = std::ranges::find_if(game.drawList().items, isMoved)->mesh;
        const glm::vec2 uv = drawn->uvs[0][0];
        game.play().run(1);
        game.play().game().stage().loadAll();
        QVERIFY(drawn->uvs[0][0] == uv);
        QCOMPARE(std::ranges::find_if(game.drawList().items, isMoved)->mesh->uvs[0][0].x, uv.x + 0.125f);
        VERIFY_OK(game.play().game().scenes().startAgain(""));
        game.play().run(1);
        game.play().game().stage().loadAll();
        QVERIFY(std::ranges::none_of(game.drawList().items, isMoved));
    }

    void oldFiltersRun()
    {
        Gallery game;
        Node& square = game.show("Square", game.squares("Square", {&game.quartered("Picture")}));
        OldGame::property(square, "amount", 1.0);
        Node& filter = OldGame::actuator(square, "Filter", 19);
        filter.own("data", "bTwoDFilterActuator").set("type", 12).point("text", game.text("old.glsl", scripts::filter));
        game.controller(square, 0, {&OldGame::always(square)}, {&filter});
        game.script(square, scripts::filterManager);
        QCOMPARE(game.photograph(2), none);
        QCOMPARE(game.quarters(0, 0) + game.at(3, 2), std::string("cmykb"));
        QCOMPARE(game.photograph(4), none);
        QCOMPARE(game.quarters(0, 0) + game.at(3, 2), std::string("rgkyy"));
    }

    void imagesAndBuffersReplaceATexture()
    {
        Gallery game;
        game.folder.write("other.png", yellowPng());
        game.script(game.show("Pair", game.squares("Pair", {&game.quartered("A"), &game.quartered("B")})),
                    scripts::images);
        QCOMPARE(game.photograph(2), none);
        QCOMPARE(game.quarters(0, 0) + game.quarters(2, 0), std::string("yyyykcmk"));
        QCOMPARE(game.photograph(4), none);
        QCOMPARE(game.quarters(0, 0) + game.quarters(2, 0), std::string("rgbwrgbw"));
    }

    void aCameraOfAnotherSceneIsShown()
    {
        Gallery game;
        Node& studio = game.addScene("Studio");
        game.furnish(studio, "Lens");
        OldGame::put(studio, game.looseObject("Model", {-2, 1.5f, -1}))
            .set("type", 1)
            .set("size", glm::vec3(2.0f))
            .point("data", game.squares("Model", {&game.material("Red", {1, 0, 0})}));
        game.script(game.show("Screen", game.squares("Screen", {&game.quartered("Screen")}), {2, -1, 0}),
                    scripts::otherScene);
        QCOMPARE(game.photograph(4), none);
        QCOMPARE(game.quarters(2, -1), std::string("rccc"));
    }

    void aMirrorShowsWhatIsBeforeIt()
    {
        Gallery game;
        // From the eye, the way to this by the mirror passes through the mirror's top left quarter.
        game.show("Thing", game.squares("Thing", {&game.material("Red", {1, 0, 0})}), {-3, 2, 15})
            .set("size", glm::vec3(0.5f))
            .set("rot", glm::vec3(glm::pi<float>(), 0, 0));
        game.object("Eye", {1.0f / 3, 0, 5});
        game.script(game.show("Mirror", game.squares("Mirror", {&game.quartered("Mirror")})), scripts::mirror);
        QCOMPARE(game.photograph(2), none);
        QCOMPARE(game.quarters(0, 0), std::string("rbbb"));
    }

    void aVideoFollowsTheGamesTime()
    {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg is not installed");
        Gallery game;
        const Outcome made = runProgramIn(game.folder.path(), QStandardPaths::findExecutable("ffmpeg").toStdString(),
                                          {"-nostdin", "-filter_complex",
                                           "color=red:16x16:d=0.5[a];color=blue:16x16:d=0.5[b];[a][b]concat", "-c:v",
                                           "png", "film.avi"});
        QCOMPARE(made.status, 0);
        game.script(game.show("Screen", game.squares("Screen", {&game.quartered("Screen")})), scripts::video);
        for (const auto& [ticks, color] : {std::pair{20, 'r'}, {45, 'b'}, {80, 'r'}, {150, 'b'}}) {
            QCOMPARE(game.photograph(ticks), none);
            QCOMPARE(game.quarters(0, 0), std::string(4, color));
        }
    }

    void whatCannotBeDoneRaises()
    {
        Gallery game;
        game.script(game.show("Square", game.squares("Square", {&game.quartered("Picture")})), scripts::refusals);
        game.play().run(1);
        QCOMPARE(game.play().reports(), none);
        QCOMPARE(game.value("Square", "done"), std::string("true"));
    }
};

QTEST_GUILESS_MAIN(PicturesTest)
#include "PicturesTest.moc"
