#include "Studio.h"

#include "core/assets/Primitives.h"
#include "render/batch/DrawTicket.h"
#include "render/cull/Frustum.h"
#include "render/cull/SpaceIndex.h"
#include "render/gl/Driver.h"

#include <glm/gtc/matrix_transform.hpp>

#include <map>
#include <random>

using namespace kiln;
using namespace kiln::test;

namespace {

using Items = std::vector<std::uint32_t>;

struct Dice : std::mt19937 {
    float between(float low, float high) { return std::uniform_real_distribution(low, high)(*this); }
    glm::vec3 within(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
};

/// Two squares side by side. Its coarse level, which claims an error of 1 cm, is only the left one.
MeshData twoLevels()
{
    MeshData mesh = square();
    for (int corner = 0; corner < 4; ++corner)
        mesh.positions.push_back(mesh.positions[corner] + glm::vec3(1, 0, 0));
    mesh.normals.assign(8, {0, 0, 1});
    mesh.uvs[0].resize(8);
    mesh.bounds.max.x += 1;
    const Items left = mesh.indices;
    for (const std::uint32_t index : left)
        mesh.indices.push_back(index + 4);
    mesh.levels = {{mesh.indices}, {left, 0.01f}};
    return mesh;
}

int pixelsThatDiffer(const Image& a, const Image& b)
{
    int count = 0;
    for (int index = 0; index < a.width * a.height; ++index) {
        const glm::ivec2 pixel(index % a.width, index / a.width);
        count += pixelOf(a, pixel) == pixelOf(b, pixel) ? 0 : 1;
    }
    return count;
}

} // namespace

/// What the renderer leaves out, and the order in which it draws the rest.
class CullingTest : public QObject {
    Q_OBJECT

private slots:
    void theIndexFindsWhatTestingEveryBoxFinds()
    {
        Dice dice;
        SpaceIndex index;
        std::map<std::uint32_t, Bounds> boxes;
        std::size_t mostFound = 0;
        for (int round = 0; round < 60; ++round) {
            const bool isShrinking = round % 20 >= 12;
            for (int step = 0; step < 1000; ++step) {
                const std::uint32_t item = dice() % 3000;
                if (dice() % 10 < (isShrinking ? 9U : 1U)) {
                    index.remove(item);
                    boxes.erase(item);
                    continue;
                }
                // Some are in one spot, and some beyond the curve's cells.
                const glm::vec3 middle = dice.within(std::array{0.0f, 3.0f, 60.0f, 60.0f, 2e6f}[dice() % 5]);
                const glm::vec3 half = glm::abs(dice.within(dice() % 50 == 0 ? 80.0f : 1.0f));
                index.place(item, boxes[item] = {middle - half, middle + half});
            }
            index.settle();

            const glm::mat4 lens = glm::perspective(1.0f, 1.5f, 0.5f, round % 2 == 0 ? 70.0f : 1e4f);
            const Frustum frustum(lens * glm::lookAt(dice.within(50), dice.within(5), {0, 0, 1}));
            Items expected;
            for (const auto& [item, box] : boxes) {
                if (frustum.mayContain(box))
                    expected.push_back(item);
            }
            Items found;
            index.find(frustum, found);
            std::ranges::sort(found);
            QCOMPARE(found, expected);
            mostFound = std::max(mostFound, found.size());
        }
        QVERIFY(mostFound > 1000);
    }

    void ticketsSortByBatchThenCutThenDepth()
    {
        Dice dice;
        const auto fieldsOf = [](const DrawTicket& ticket) {
            return std::tuple(ticket.batch, ticket.cut, ticket.depth, ticket.placeInBatch);
        };
        const auto below = [&dice](std::uint32_t end) { return static_cast<std::uint32_t>(dice() % end); };
        std::vector<DrawTicket> tickets(2000);
        std::vector<std::uint64_t> packed;
        for (DrawTicket& ticket : tickets) {
            ticket = {below(3) * 70'000, below(16), below(256), below(2'000'000)};
            packed.push_back(ticket.packed());
        }
        std::vector<std::uint64_t> spare;
        DrawTicket::sort(packed, spare);
        std::ranges::sort(tickets, {}, fieldsOf);
        QVERIFY(std::ranges::equal(
            packed, tickets, {}, [&](std::uint64_t bits) { return fieldsOf(DrawTicket::unpacked(bits)); }, fieldsOf));
    }

    void aCrowdLooksTheSameWithoutItsBackFaces()
    {
        // A mesh that is too large for facings, since it has empty triangles too.
        MeshData padded = *primitiveMesh(Primitive::Cube);
        padded.indices.resize(900);
        const std::array meshes{primitiveMesh(Primitive::Cube), std::make_shared<const MeshData>(padded)};
        Studio studio;
        std::vector<Image> pictures;
        for (const auto& mesh : meshes) {
            Dice dice;
            const auto first = static_cast<std::uint32_t>(studio.list.items.size());
            for (std::uint32_t item = 0; item < first; ++item)
                studio.remove(item);
            for (int cube = 0; cube < 1500; ++cube) {
                const glm::vec3 scale = glm::vec3(0.1f) + glm::abs(dice.within(0.3f));
                const glm::mat4 turned = glm::rotate(placed(dice.within(4)), dice.between(0, 6), dice.within(1));
                studio.add(mesh, {}, glm::scale(turned, scale * glm::vec3(cube % 20 == 0 ? -1 : 1, 1, 1)));
            }
            studio.view = View::lookingAt({5, -6, 3}, {});
            const Result<Image> image =
                studio.renderer().drawImage(studio.list, studio.view, {200, 200}, {RenderPass::Normal});
            pictures.push_back(*image);
            if (first == 0 && isSoftwareRasteriser(studio.gl()))
                QVERIFY(studio.draw().triangles < std::size_t{8} * studio.draw().itemsDrawn);
        }
        QVERIFY(pixelsThatDiffer(pictures[0], pictures[1]) <= 10); // Where two cubes cross, either may win.
        QVERIFY(pixelsThatDiffer(pictures[0], {200, 200, std::vector<std::uint8_t>(160'000)}) > 30'000);
    }

    void ofTwoInOnePlaneTheLaterShowsInAFlatGame()
    {
        Studio studio;
        const auto mesh = std::make_shared<const MeshData>(square());
        studio.add(mesh, unlit({1, 0, 0, 1}), placed({}, glm::vec3(3.0f)));
        studio.add(mesh, unlit({0, 0, 1, 1}), placed({0.5f, 0, 0}));
        for (const float height : {3.0f, 10.0f, 16.0f}) {
            studio.view.toWorld = placed({0, 0, height});
            studio.draw();
            COMPARE_COLOR(studio.at(0.5f, 0), blue);
        }
    }

    void aCoarseLevelIsDrawnOnlyWhereItsErrorIsUnderHalfAPixel()
    {
        Studio studio; // Half a pixel is 3.1 cm.
        const std::uint32_t item = studio.add(twoLevels(), unlit({1, 0, 0, 1}));
        QCOMPARE(studio.draw().triangles, std::size_t{2});
        COMPARE_COLOR(studio.at(0, 0), red);
        COMPARE_COLOR(studio.at(1, 0), black);

        studio.move(item, placed({}, {1, 3.2f, 1}));
        QCOMPARE(studio.draw().triangles, std::size_t{4});
        COMPARE_COLOR(studio.at(1, 0), red);

        studio.move(item, placed({}));
        studio.view = View::lookingAt({0, -0.3f, 0.6f}, {});
        QCOMPARE(studio.draw().triangles, std::size_t{4});
        studio.view = View::lookingAt({0, -3, 6}, {});
        QCOMPARE(studio.draw().triangles, std::size_t{2});
    }

    void everyTriangleIsDrawnWhereALevelWouldShow()
    {
        Studio studio;
        const std::uint32_t item = studio.add(twoLevels(), unlit({1, 0, 0, 1}));
        QCOMPARE(studio.draw(RenderPass::Normal).triangles, std::size_t{4});

        studio.list.items[item].maySimplify = false;
        studio.list.replaced.mark(item);
        QCOMPARE(studio.draw().triangles, std::size_t{4});

        studio.list.items[item].maySimplify = true;
        MaterialData glass = unlit({1, 0, 0, 0.5f});
        glass.surface.alphaMode = AlphaMode::Blend;
        studio.setMaterial(item, glass);
        QCOMPARE(studio.draw().triangles, std::size_t{4});
    }
};

QTEST_MAIN(CullingTest)
#include "CullingTest.moc"
