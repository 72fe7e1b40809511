#include "core/terrain/Terrain.h"

#include "core/components/Transform.h"
#include "core/formats/TerrainFile.h"
#include "core/terrain/TerrainBrush.h"
#include "game/terrain/TerrainChunks.h"
#include "physics/bodies/Yard.h"
#include "support/Manual.h"

#include <random>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

Heightmap shaped(int cells, const std::function<float(float x, float y)>& height)
{
    Heightmap map(cells);
    for (int y = 0; y <= cells; ++y) {
        for (int x = 0; x <= cells; ++x)
            map.heights[map.indexOf({x, y})] = height(x, y);
    }
    return map;
}

Heightmap hills(int cells)
{
    return shaped(cells, [](float x, float y) { return 2 * std::sin(x / 5) * std::cos(y / 7) + x / 20; });
}

Result<Heightmap> parsed(const std::string& text)
{
    Diagnostics ignored;
    return parseTerrain(text, "a.terrain", ignored);
}

/// A cell is a metre for a map of 32.
std::string land(const std::string& fields = {})
{
    return thing("land", "Terrain.file = 'a.terrain'; Terrain.size = 32; Body.kind = 'static'; " + fields);
}

Play::Files holding(const Heightmap& map)
{
    return {{"a.terrain", terrainText(map)}};
}

std::size_t trianglesDrawn(Yard& yard)
{
    std::size_t count = 0;
    for (const DrawItem& item : yard.game().stage().extractor().extract().items)
        count += item.mesh ? item.mesh->indices.size() / 3 : 0;
    return count;
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void theManualsFileIsCanonical()
    {
        const std::string text = manualExample("terrain.md", "terrains/mound.terrain");
        const Result<Heightmap> map = parsed(text);
        VERIFY_OK(map);
        QCOMPARE(map->height({2, 2}), 2.25f);
        QCOMPARE(map->shares[1][map->indexOf({2, 2})], 1.0f);
        QCOMPARE(terrainText(*map, text), text);
        QCOMPARE(terrainText(Heightmap()), "format = 1\ncells = 128\n"s);
    }

    void aFileKeepsMillimetresCommentsAndUnknownKeys()
    {
        const std::string old = "# Mine\nformat = 1\ncells = 1\nheights = '''\n1 2\n3  -4e0\n'''\nauthor = \"me\"\n";
        QVERIFY(parsed(old)->heights == (Heightmap::Grid{3, -4, 1, 2}));
        Heightmap map = hills(64);
        map.heights[7] = 7999.999f;
        const std::string text = terrainText(map, old);
        QVERIFY(text.starts_with("# Mine\n") && text.ends_with("author = \"me\"\n"));
        const Heightmap again = *parsed(text);
        for (std::size_t index = 0; index < map.heights.size(); ++index)
            VERIFY_NEAR(again.heights[index], map.heights[index], 0.00051f);
        QCOMPARE(terrainText(again, text), text);
    }

    void namesTheLineOfAFault_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const QString grid = "cells = 1\nheights = '''\n0 0\n%1\n'''\n";
        QTest::newRow("word") << grid.arg("0 tall") << ":4: heights needs numbers, or runs such as 4*0.5, not 'tall'";
        QTest::newRow("nan") << grid.arg("0 nan") << ":4: heights needs numbers";
        QTest::newRow("run") << grid.arg("9223372036854775807*1") << ":4: heights needs numbers";
        QTest::newRow("short") << grid.arg("0") << ":4: a row of heights needs 2 numbers, not 1";
        QTest::newRow("long") << grid.arg("1 900*0") << ":4: a row of heights needs 2 numbers, not 901";
        QTest::newRow("high") << grid.arg("0 9000") << ":4: heights needs numbers from -8000 to 8000, not 9000";
        QTest::newRow("rows") << grid.arg("0 0\n0 0") << ":3: heights needs 2 rows";
        QTest::newRow("share") << "cells = 1\nlayer_4 = '2*3'" << ":2: layer_4 needs numbers from 0 to 1";
        QTest::newRow("odd") << "\ncells = 100" << ":2: cells needs a power of two";
        QTest::newRow("huge") << "cells = 65536" << ":1: cells ";
        QTest::newRow("array") << "heights = [1, 2]" << ":1: heights needs";
        QTest::newRow("slip") << "hieghts = '0'" << "did you mean 'heights'?";
        QTest::newRow("newer") << "format = 2" << ":1: this file has format 2";
    }

    void namesTheLineOfAFault()
    {
        QFETCH(QString, text);
        QFETCH(QString, fault);
        const Result<Heightmap> map = parsed(text.toStdString());
        QVERIFY(!map);
        VERIFY_CONTAINS(map.error().text(), fault.toStdString());
    }

    void brushesWorkWithinTheirRing()
    {
        using enum TerrainBrush::Kind;
        Heightmap map(32);
        TerrainBrush{.kind = Raise, .strength = 0.5f, .rise = 4}.dab(map, {16, 16});
        QCOMPARE(map.height({16, 16}), 2.0f);
        QCOMPARE(map.height({18, 16}), 1.0f);
        QCOMPARE(map.height({19, 19}), 0.0f);
        TerrainBrush{.kind = Smooth}.dab(map, {16, 16});
        QVERIFY(map.height({16, 16}) < 1.8f && map.height({16, 16}) > 1);
        QCOMPARE(map.height({15, 16}), map.height({17, 16}));
        TerrainBrush{.kind = Flatten, .level = 5}.dab(map, {16, 16});
        QCOMPARE(map.height({16, 16}), 5.0f);
        TerrainBrush{.kind = Lower}.dab(map, {0, 32});
        QCOMPARE(map.height({0, 32}), -1.0f);

        TerrainBrush{.kind = Paint, .layer = 1}.dab(map, {8, 8});
        TerrainBrush{.kind = Paint, .strength = 0.25f, .layer = 3}.dab(map, {8, 8});
        QCOMPARE(map.shares[0][map.indexOf({8, 8})], 0.75f);
        QCOMPARE(map.shares[2][map.indexOf({8, 8})], 0.25f);
        const Heightmap before = map;
        TerrainBrush{.kind = Raise}.dab(map, {-50, 1e9f});
        QVERIFY(map == before);
        QVERIFY(map.resampled(64).resampled(32) == map);
    }

    void chunksOfAnyDetailMakeOneSheet()
    {
        // Rough chunks beside flat ones, so that neighbours differ by several levels.
        TerrainChunks chunks;
        chunks.setMap(std::make_shared<const Heightmap>(shaped(
            128, [](float x, float y) { return x > 33 && x < 63 && y > 33 && y < 95 ? 3 * std::sin(x * y) : 0.0f; })));
        int widestGap = 1;
        for (const float height : {2.0f, 60.0f, 300.0f, 1200.0f}) {
            chunks.chooseDetail(glm::mat4(1.0f), std::array{TerrainChunks::Eye{{10, 20, height}}}, 1);
            std::map<std::array<int, 4>, int> edges;
            double area = 0;
            for (const TerrainChunks::Chunk& chunk : chunks.all()) {
                const MeshData& mesh = *chunk.mesh;
                widestGap = std::max(widestGap, chunk.sideSteps.x / chunk.step);
                for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
                    const auto corner = [&](int i) { return mesh.positions[mesh.indices[first + i % 3]]; };
                    const float twice = glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z;
                    QVERIFY(twice > 0);
                    area += twice / 2;
                    for (int i = 0; i < 3; ++i) {
                        const glm::ivec2 from(corner(i));
                        const glm::ivec2 to(corner(i + 1));
                        ++edges[{from.x, from.y, to.x, to.y}];
                    }
                }
            }
            QCOMPARE(area, 128.0 * 128);
            for (const auto& [edge, count] : edges) {
                const bool isRim =
                    (edge[0] == edge[2] && edge[0] % 128 == 0) || (edge[1] == edge[3] && edge[1] % 128 == 0);
                QVERIFY(count == 1 && (isRim || edges.contains({edge[2], edge[3], edge[0], edge[1]})));
            }
        }
        QVERIFY(widestGap >= 8);
    }

    void aChangeRemakesOnlyItsChunks()
    {
        Heightmap map = hills(128);
        TerrainChunks chunks;
        chunks.setMap(std::make_shared<const Heightmap>(map));
        chunks.chooseDetail(glm::mat4(1.0f), {}, 1);
        map.heights[map.indexOf({33, 10})] += 1; // The normals of the chunk to its west depend on it too.
        chunks.setMap(std::make_shared<const Heightmap>(map));
        QCOMPARE(std::ranges::count_if(chunks.all(), [](const auto& chunk) { return !chunk.mesh; }), 2);
    }

    void detailFollowsTheCamera()
    {
        Yard yard(land("Terrain.detail = 1") + thing("eye", "Camera.fov = 60; Transform.position = [0, 0, 5]"),
                  holding(hills(128)));
        const std::size_t close = trianglesDrawn(yard);
        QVERIFY(close > 16'000);
        yard.object("eye").write<Transform>().position.z = 400;
        const std::size_t distant = trianglesDrawn(yard);
        QVERIFY(distant > 0 && distant < close / 8);
        yard.object("land").write<Terrain>().detail = 4;
        QVERIFY(trianglesDrawn(yard) > distant * 2);
        yard.object("land").write<Terrain>().visible = false;
        QCOMPARE(trianglesDrawn(yard), 0u);
        yard.object("land").write<Terrain>().visible = true;
        QVERIFY(trianglesDrawn(yard) > 0);
        yard.game().world().destroy(yard.object("land"));
        QCOMPARE(trianglesDrawn(yard), 0u);
        QCOMPARE(yard.reports(), ""s);
    }

    void raysMeetWhatIsDrawn_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::newRow("plain") << "";
        QTest::newRow("placed") << "Transform.position = [3, 4, 5]; Transform.rotation = [10, 20, 30]; "
                                   "Transform.scale = [2, 0.5, 3]";
        QTest::newRow("mirrored") << "Transform.scale = [-1, 1, 1]";
    }

    void raysMeetWhatIsDrawn()
    {
        QFETCH(QString, fields);
        const Heightmap map = hills(32);
        Yard yard(land(fields.toStdString()), holding(map));
        const glm::mat4 toWorld = yard.game().stage().extractor().extract().items.at(0).transform;
        const auto placed = [&toWorld](glm::vec3 point) { return glm::vec3(toWorld * glm::vec4(point, 1.0f)); };
        std::mt19937 random(1);
        const auto anywhere = [&random](float z) { // On the lines of the grid, as often as not.
            return glm::vec3(glm::vec2(1 + random() % 62, 1 + random() % 62) / 2.0f, z);
        };
        for (int count = 0; count < 300; ++count) {
            const glm::vec3 from = anywhere(40);
            const glm::vec3 to = count % 3 == 0 ? glm::vec3(from.x, from.y, -40) : anywhere(-40);
            const std::optional<glm::vec3> expected = map.hit(from, to - from);
            const std::optional<QueryHit> hit = castRay(yard.physics(), placed(from), placed(to));
            QVERIFY(expected && hit);
            VERIFY_NEAR(hit->point, placed(*expected), 0.01f);
        }
        QVERIFY(!castRay(yard.physics(), placed({33, 5, 40}), placed({33, 5, -40})));
    }

    void bodiesSlideAndRollWithoutTripping()
    {
        Yard yard(land("Body.friction = 0")
                      + block("box", "dynamic", {-12, 0.3f, 0.5f}, "Body.damping = 0; Velocity.linear = [8, 1, 0]")
                      + thing("ball", "Mesh.primitive = 'sphere'; Body.kind = 'dynamic'; Body.damping = 0; "
                                      "Transform.position = [-12, 5.2, 0.5]; Velocity.linear = [8, 1, 0]"),
                  holding(Heightmap(64)));
        for (int tick = 0; tick < 150; ++tick) {
            yard.run(1);
            VERIFY_NEAR(yard.position("box").z, 0.5f, 0.02f);
            VERIFY_NEAR(yard.position("ball").z, 0.5f, 0.02f);
        }
        VERIFY_NEAR(yard.velocity("box"), glm::vec3(8, 1, 0), 0.1f);
        VERIFY_NEAR(yard.velocity("ball"), glm::vec3(8, 1, 0), 0.1f);
    }

    void aBallSettlesInAHollow()
    {
        Yard yard(land()
                      + thing("ball", "Mesh.primitive = 'sphere'; Body.kind = 'dynamic'; Body.damping = 0.5; "
                                      "Transform.position = [5, 3, 6]"),
                  holding(shaped(32, [](float x, float y) { return glm::length(glm::vec2(x, y) - 16.0f) / 2; })));
        yard.run(900);
        VERIFY_NEAR(yard.position("ball"), glm::vec3(0, 0, 0.57f), 0.15f);
    }

    void aCharacterWalksOverHills()
    {
        Yard yard(land()
                      + thing("it",
                              "Mesh.primitive = 'capsule'; Body.kind = 'character'; Transform.position = [-14, 1, 4]",
                              "when Always() -> Character(walk: [4, 0, 0])"),
                  holding(hills(32)));
        yard.run(60);
        for (int step = 0; step < 30; ++step) {
            yard.run(10);
            const glm::vec3 place = yard.position("it");
            VERIFY_NEAR(place.z - yard.heightAt(place.x + 0.6f, place.y), 1.0f, 0.4f);
        }
        QVERIFY(yard.position("it").x > 6);
    }

    void aPathGoesAroundACliff()
    {
        const Heightmap map = shaped(32, [](float x, float y) { return x >= 15 && x <= 17 && y < 24 ? 6.0f : 0.0f; });
        for (const std::string scale : {"[1, 1, 1]", "[-1, 1, 1]"}) {
            Yard yard(
                land("Transform.scale = " + scale)
                    + thing("it", "Transform.position = [-8, 0, 0]",
                            "when Always() -> Steering(mode: \"path\", point: [8, 0, 0], speed: 6, distance: 0.1)"),
                holding(map));
            float north = 0;
            for (int tick = 0; tick < 360; ++tick) {
                yard.run(1);
                north = std::max(north, yard.position("it").y);
            }
            QVERIFY(north > 8);
            VERIFY_NEAR(yard.position("it"), glm::vec3(8, 0, 0), 0.4f);
        }
    }

    void anEditReshapesARunningGame()
    {
        Yard yard(land() + block("box", "dynamic", {0, 0, 0.5f}), holding(Heightmap(32)));
        yard.run(200); // It falls asleep.
        yard.game().post(Edit(SetFileText{"a.terrain", terrainText(shaped(32, [](float, float) { return -2.0f; }))}));
        yard.run(120);
        VERIFY_NEAR(yard.position("box").z, -1.5f, 0.03f);
        VERIFY_NEAR(yard.game().stage().extractor().extract().items.back().bounds.max.z, -2.0f, 0.001f);

        yard.game().post(Edit(SetFileText{"a.terrain", "cells = 3"}));
        yard.run(1);
        VERIFY_CONTAINS(yard.reports(), "a.terrain:1: cells needs a power of two");
        VERIFY_NEAR(yard.heightAt(5, 5), -2.0f, 0.001f);
        yard.object("land").write<Terrain>().size = 8;
        yard.run(1);
        QCOMPARE(yard.heightAt(5, 5), -100.0f);
    }

    void reportsWhatItCannotUse()
    {
        Yard yard(land("Body.shape = 'sphere'"));
        QVERIFY(yard.game().stage().extractor().extract().items.at(0).material->broken);
        VERIFY_CONTAINS(yard.reports(), "main.scene:4: warning: a.terrain: ");
        VERIFY_CONTAINS(yard.reports(), "main.scene:7: warning: a terrain needs a static or kinematic body");

        yard.folder.write("a.terrain", terrainText(Heightmap(32)));
        yard.game().stage().reloadChanged();
        QVERIFY(!yard.game().stage().extractor().extract().items.at(0).material->broken);
        QVERIFY(yard.reports().find("a.terrain") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(TerrainTest)
#include "TerrainTest.moc"
