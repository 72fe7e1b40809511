#include "import/GltfFile.h"

#include <functional>
#include <numeric>
#include <random>
#include <set>

using namespace kiln;
using namespace kiln::test;

namespace {

using Indices = std::vector<std::uint32_t>;
using Numbers = std::vector<float>;

/// A square metre of `side` by `side` cells, whose triangles are in no order.
struct Sheet {
    explicit Sheet(int side = 32) : side(side)
    {
        Indices cells(static_cast<std::size_t>(side) * side);
        std::iota(cells.begin(), cells.end(), 0);
        std::ranges::shuffle(cells, std::mt19937(1));
        for (const std::uint32_t cell : cells) {
            const std::uint32_t low = cell + cell / side;
            const std::uint32_t high = low + side + 1;
            indices.insert(indices.end(), {low, low + 1, high + 1, low, high + 1, high});
        }
    }

    /// An accessor with `of(x, y)` for each vertex.
    int each(const std::function<glm::vec3(float, float)>& of)
    {
        Numbers numbers;
        for (int row = 0; row <= side; ++row) {
            for (int column = 0; column <= side; ++column) {
                const glm::vec2 place = glm::vec2(column, row) / static_cast<float>(side);
                const glm::vec3 value = of(place.x, place.y);
                numbers.insert(numbers.end(), {value.x, value.y, value.z});
            }
        }
        return file.floats(numbers, "VEC3");
    }

    std::string binary(float waveHeight, std::string_view moreAttributes = {}, std::string_view morePrimitive = {})
    {
        const int positions =
            each([=](float x, float y) { return glm::vec3(x, y, waveHeight * std::sin(6 * x) * std::sin(6 * y)); });
        const int normals = each([](float, float) { return glm::vec3(0, 0, 1); });
        file.show(concat("{'attributes':{'POSITION':", positions, ",'NORMAL':", normals, moreAttributes, "},'indices':",
                         file.accessor(std::vector<std::uint16_t>(indices.begin(), indices.end()), "SCALAR"),
                         morePrimitive, '}'));
        return file.binary();
    }

    int side;
    Indices indices;
    GltfFile file;
};

/// How many vertices a GPU that remembers the last 16 must shade.
int cacheMisses(const Indices& indices)
{
    Indices shaded;
    for (const std::uint32_t vertex : indices) {
        if (std::ranges::count(std::span(shaded).last(std::min<std::size_t>(shaded.size(), 16)), vertex) == 0)
            shaded.push_back(vertex);
    }
    return static_cast<int>(shaded.size());
}

std::multiset<Indices> trianglesOf(const Indices& indices)
{
    std::multiset<Indices> triangles;
    for (auto first = indices.begin(); first != indices.end(); first += 3) {
        Indices corners(first, first + 3);
        std::ranges::rotate(corners, std::ranges::min_element(corners));
        triangles.insert(corners);
    }
    return triangles;
}

} // namespace

class DetailLevelsTest : public QObject, ImportFixture {
    Q_OBJECT

    MeshData meshOf(const std::string& bytes)
    {
        const Result<ImportedModel> result = load("a.glb", bytes);
        if (!result)
            qFatal("%s", result.error().text().c_str());
        return *allParts(result->model).at(0).mesh;
    }

private slots:
    void theFirstLevelIsTheSameTrianglesInABetterOrder()
    {
        Sheet sheet;
        const MeshData mesh = meshOf(sheet.binary(0.1f));
        QCOMPARE(mesh.indices, sheet.indices);
        QCOMPARE(mesh.levels.at(0).error, 0.0f);
        QVERIFY(trianglesOf(mesh.levels[0].indices) == trianglesOf(sheet.indices));
        QVERIFY(2 * cacheMisses(mesh.levels[0].indices) < cacheMisses(sheet.indices));
    }

    void eachLevelIsSmallerAndKeepsTheOpenEdges()
    {
        const MeshData mesh = meshOf(Sheet().binary(0.1f));
        QVERIFY(mesh.levels.size() >= 4);
        for (std::size_t level = 1; level < mesh.levels.size(); ++level) {
            const MeshLevel& coarser = mesh.levels[level];
            QVERIFY(coarser.indices.size() < mesh.levels[level - 1].indices.size());
            QVERIFY(coarser.error > 0.0f && coarser.error >= mesh.levels[level - 1].error);
            for (std::uint32_t vertex = 0; vertex <= 32; ++vertex)
                QVERIFY(std::ranges::count(coarser.indices, vertex) > 0);
        }
        QVERIFY(mesh.levels[1].error < 0.002f);
        QVERIFY(mesh.levels[3].error < 0.02f);
        QCOMPARE(meshOf(Sheet().binary(0.1f)).levels.back().indices, mesh.levels.back().indices);
    }

    void whatVerticesCarryCountsAsError()
    {
        QVERIFY(meshOf(Sheet().binary(0)).levels.at(1).error < 1e-4f);

        const auto stripes = [](float x, float /*y*/) { return glm::vec3(std::fmod(std::round(32 * x), 2.0f)); };
        Sheet painted;
        const std::string colors = concat(",'COLOR_0':", painted.each(stripes));
        QVERIFY(meshOf(painted.binary(0, colors)).levels.at(1).error > 0.01f);

        Sheet morphed;
        const std::string targets = concat(",'targets':[{'POSITION':", morphed.each(stripes), "}]");
        QVERIFY(meshOf(morphed.binary(0, {}, targets)).levels.at(1).error > 0.5f);
    }

    void aLevelNeverCrossesALayerBesideIt()
    {
        const auto coarsestUnderACopy = [this](float gap) {
            Sheet sheet;
            sheet.file.add("nodes", concat("{'mesh':0,'translation':[0,0,", gap, "]}"));
            return meshOf(sheet.binary(0.1f)).levels.back();
        };
        const MeshLevel alone = meshOf(Sheet().binary(0.1f)).levels.back();
        QVERIFY(alone.error > 0.01f);
        QCOMPARE(coarsestUnderACopy(1).indices, alone.indices);
        QVERIFY(coarsestUnderACopy(0.004f).error < 0.002f);
        QVERIFY(coarsestUnderACopy(-0.004f).error < 0.002f);
    }

    void aSmallMeshHasNoLevels() { QVERIFY(meshOf(Sheet(8).binary(0.1f)).levels.empty()); }
};

QTEST_GUILESS_MAIN(DetailLevelsTest)
#include "DetailLevelsTest.moc"
